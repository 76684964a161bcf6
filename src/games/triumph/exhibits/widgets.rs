//! The widgets of the lesson on Sperner's lemma.

use std::collections::BTreeMap;

use kurbo::Point;
use serde::Serialize;
use ts_rs::TS;

use super::BoardOptions;
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame, Mark, Palette};
use crate::games::exhibit::Widget;
use crate::games::triumph::draw::layout::RADIUS;
use crate::games::triumph::draw::{self, Picture, cells, lessons};
use crate::games::triumph::rules::{Board, Colour, Colouring, Solid};
use crate::games::triumph::sperner::{self, Route, Walk};
use crate::locale::{Phrase, Strings};

/// On a phone, a larger board has vertices too small to tap.
const MAX_WIDGET_SIDE: usize = 10;

fn full_board(options: &BoardOptions) -> Result<Board> {
    let board = options.board()?;
    if !board.is_full() || board.grid().side() > MAX_WIDGET_SIDE {
        return Err(Error::new("this board does not suit a widget")
            .with_hint(format!("colour every vertex, and use a side of at most {MAX_WIDGET_SIDE}")));
    }
    Ok(board)
}

/// A mark drawn about the origin, for a widget to copy and place.
fn stamp(mark: Mark, strings: &Strings) -> String {
    Figure { marks: vec![mark], ..Figure::new(kurbo::Rect::ZERO, Phrase::default(), Phrase::default()) }
        .to_page_svg(strings)
}

#[derive(Serialize, TS)]
pub struct VertexColour {
    name: String,
    svg: String,
}

/// Each colour's name and its vertex, by its letter in the notation.
fn colours(strings: &Strings) -> BTreeMap<String, VertexColour> {
    Solid::Triangle.colours().iter().map(|&colour| vertex_colour(strings, colour)).collect()
}

fn vertex_colour(strings: &Strings, colour: Colour) -> (String, VertexColour) {
    let svg = stamp(draw::lettered(Point::ZERO, RADIUS, Some(colour)), strings);
    (colour.to_string(), VertexColour { name: strings.render(&draw::colour_name(colour)), svg })
}

#[derive(Serialize, TS)]
pub struct LineData {
    line: &'static str,
    step: f64,
    colours: BTreeMap<String, VertexColour>,
}

pub fn line((): (), strings: &Strings) -> Result<Widget<LineData>> {
    let lines = ["RRRGRGG", "RGRGGRG"];
    let data = LineData { line: lines[0], step: draw::layout::STEP, colours: colours(strings) };
    Ok(Widget {
        data,
        stills: Frame::all_with_strings(lines.map(line_still), strings),
        scripts: &["widgets/tap-vertex.js"],
    })
}

fn line_still(line: &str) -> Frame<Phrase> {
    lessons::line(&line.chars().filter_map(Colour::from_letter).collect::<Vec<_>>())
}

#[derive(Serialize, TS)]
pub struct RecolourData {
    svg: String,
    star: String,
    colours: BTreeMap<String, VertexColour>,
    vertices: BTreeMap<String, RecolourVertex>,
}

#[derive(Serialize, TS)]
pub struct RecolourVertex {
    x: f64,
    y: f64,
    allowed: Vec<char>,
    name: String,
}

pub fn recolour(options: BoardOptions, strings: &Strings) -> Result<Widget<RecolourData>> {
    let board = full_board(&options)?;
    let vertices = board.grid().vertices().map(|at| {
        let place = draw::layout::position(at);
        let allowed = board.allowed(at);
        let allowed: Vec<char> = allowed.into_iter().map(Colour::letter).collect();
        (
            at.to_string(),
            RecolourVertex { x: place.x, y: place.y, allowed, name: strings.render(&draw::vertex_name(at)) },
        )
    });
    let mut stills = vec![recolour_still(strings, &board)];
    // The same board with one vertex changed, in the way that changes the count most.
    let changed = board
        .grid()
        .inner_vertices()
        .flat_map(|at| Solid::Triangle.colours().iter().map(move |&colour| (at, colour)));
    let changed = changed.filter_map(|(at, colour)| {
        let mut other = Colouring::clone(&board);
        other.set(at, Some(colour));
        Board::new(other).ok()
    });
    stills.extend(
        changed
            .max_by_key(|other| other.rainbows().len().abs_diff(board.rainbows().len()))
            .as_ref()
            .map(|board| recolour_still(strings, board)),
    );
    let mut bare = Picture::board(&board);
    bare.unsolved = true;
    let data = RecolourData {
        svg: bare.figure().with_strings(strings).to_svg(Palette::Colour),
        star: stamp(cells::star(Point::ZERO, cells::STAR), strings),
        colours: colours(strings),
        vertices: vertices.collect(),
    };
    Ok(Widget { data, stills, scripts: &["widgets/tap-vertex.js"] })
}

fn recolour_still(strings: &Strings, board: &Board) -> Frame {
    Frame {
        figure: Picture::board(board).figure().with_strings(strings),
        caption: strings.count("triumph.rainbow_count", board.rainbows().len(), &[]),
    }
}

#[derive(Serialize, TS)]
pub struct WalksData {
    svg: String,
    walks: Vec<WalkSummary>,
    tally: RainbowTally,
}

#[derive(Serialize, TS)]
pub struct WalkSummary {
    route: &'static str,
    rooms: usize,
}

#[derive(Serialize, TS)]
pub struct RainbowTally {
    /// By walks from outside.
    reached: usize,
    paired: usize,
    total: usize,
}

pub fn walks(options: BoardOptions, strings: &Strings) -> Result<Widget<WalksData>> {
    let board = full_board(&options)?;
    let every = sperner::walks(&board);
    let from_outside = every.iter().take_while(|walk| walk.entrance().is_some()).count();
    let still = |walks, key: &str| Frame {
        figure: walks_figure(&board, strings, walks),
        caption: strings.get(&format!("triumph.proof.{key}")),
    };
    let stills = vec![still(&every[..from_outside], "outside"), still(&every, "all")];
    let data = WalksData {
        svg: stills[1].figure.to_svg(Palette::Colour),
        walks: every
            .iter()
            .map(|walk| WalkSummary { route: walk.route.name(), rooms: walk.rooms.len() })
            .collect(),
        tally: RainbowTally {
            reached: count_routes(&every, Route::In),
            paired: 2 * count_routes(&every, Route::Between),
            total: board.rainbows().len(),
        },
    };
    Ok(Widget { data, stills, scripts: &[] })
}

fn count_routes(every: &[Walk], route: Route) -> usize {
    every.iter().filter(|walk| walk.route == route).count()
}

fn walks_figure(board: &Board, strings: &Strings, walks: &[Walk]) -> Figure {
    let mut picture = Picture::board(board);
    picture.show_doors();
    // Every outside door gets an arrow, so a walk that comes out again is listed from both ends.
    let entering = sperner::entrances(board).into_iter().map(|door| Walk::entering(board, door));
    picture.walks = entering.chain(walks.iter().filter(|walk| walk.entrance().is_none()).cloned()).collect();
    picture.figure().with_strings(strings)
}
