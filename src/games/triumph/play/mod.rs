//! Triumph in the browser.

pub mod explorer;
mod players;
pub mod requests;

use std::ops::RangeInclusive;

use kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::requests::{MoveRequest, OpenRequest, ShowRequest, State};
use super::draw::{Picture, colour_name, layout, letter, move_name, vertex, vertex_name};
use super::rules::{Board, Colour, Colouring, Game, Grid, Move, Solid, Vertex};
use crate::error::{Error, Result, excerpt};
use crate::figure::{Figure, Mark};
use crate::games::call::{AnyCall, Call, Context};
use crate::games::play::{BrowserBoard, Swatch, Target, View};
use crate::locale::{Gaps, Phrase, Strings};
use crate::rng::Rng;

pub struct TriumphBoard;

impl BrowserBoard for TriumphBoard {
    type Game = Game;

    const SIZES: RangeInclusive<usize> = 4..=10;
    const SIZE_NAME: &str = "side";
    const STEPS: u64 = 400_000;
    const CALLS: &[&dyn AnyCall] = &[
        &Call { name: "open", run: open },
        &Call { name: "show", run: show },
        &Call { name: "play", run: play },
        &Call { name: "border", run: swap_border },
    ];
    const SCRIPTS: &[&str] =
        &["engine.js", "play/turns.js", "play/stage.js", "play/panel.js", "play/triumph.js"];

    fn parse(record: &str) -> Result<Game> {
        Game::parse(Solid::Triangle, record)
    }

    fn sample() -> Result<String> {
        Ok(Board::random(Grid::triangle(5)?, &mut Rng::new(&["play"]))?.to_string())
    }

    fn tell(game: &Game, next: &Move) -> Phrase {
        tell(game, *next, &move_name(*next))
    }

    fn swatches(strings: &Strings) -> Vec<Swatch> {
        swatches(Solid::Triangle, vertex, strings)
    }
}

/// What a move that is called `name` does.
pub fn tell(game: &Game, next: Move, name: &Phrase) -> Phrase {
    match game.board().completed_by(next).len() {
        0 => Phrase::fill("play.triumph.quiet", &[("move", &name)]),
        claims => Phrase::count("play.triumph.claims", claims, &[("move", &name)]),
    }
}

/// Each colour of `solid`, as `draw` shows a vertex.
pub fn swatches(
    solid: Solid,
    draw: fn(Point, f64, Option<Colour>) -> Mark,
    strings: &Strings,
) -> Vec<Swatch> {
    solid.colours().iter().map(|&colour| swatch(draw, strings, colour)).collect()
}

fn swatch(draw: fn(Point, f64, Option<Colour>) -> Mark, strings: &Strings, colour: Colour) -> Swatch {
    let name = colour_name(colour);
    let mut figure = Figure::new(Rect::ZERO.inset(1.15 * layout::RADIUS), name.clone(), name.clone());
    figure.add(draw(Point::ZERO, layout::RADIUS, Some(colour)));
    Swatch {
        letter: colour.to_string(),
        key: strings.render(&letter(colour)),
        name: strings.render(&name),
        svg: figure.to_page_svg(strings),
    }
}

/// A request, and whether the reader is making a border. If so, the vertices to pick are those of the sides.
#[derive(Deserialize, TS)]
#[ts(rename = "TriumphRequest")]
pub struct Request<R> {
    #[serde(flatten)]
    request: R,
    #[serde(default)]
    border: bool,
}

#[derive(Deserialize, TS)]
pub struct SwapRequest {
    state: State,
    vertex: String,
}

#[derive(Serialize, TS)]
pub struct TriumphView {
    #[serde(flatten)]
    view: View,
    state: State,
    svg: String,
    targets: Vec<Target>,
    score: [usize; 2],
    note: Option<String>,
}

fn open(Request { request, border }: Request<OpenRequest>, context: &Context) -> Result<TriumphView> {
    Ok(view(&request.game::<TriumphBoard>(Solid::Triangle)?, border, &context.strings))
}

fn show(Request { request, border }: Request<ShowRequest>, context: &Context) -> Result<TriumphView> {
    Ok(view(&request.game::<TriumphBoard>()?, border, &context.strings))
}

fn play(Request { request, border }: Request<MoveRequest>, context: &Context) -> Result<TriumphView> {
    Ok(view(&request.game::<TriumphBoard>()?, border, &context.strings))
}

/// Gives a vertex on a side the other colour that the side allows, and starts again.
fn swap_border(Request { request, border }: Request<SwapRequest>, context: &Context) -> Result<TriumphView> {
    let mut colouring = Colouring::clone(TriumphBoard::read(&request.state.record)?.start());
    let name = &request.vertex;
    let vertex = Vertex::parse(Solid::Triangle, name).filter(|&vertex| is_on_side(colouring.grid(), vertex));
    let vertex = vertex.ok_or_else(|| Error::new(format!("`{}` is not on a side", excerpt(name))))?;
    let other = colouring.allowed(vertex).into_iter().find(|&colour| Some(colour) != colouring.get(vertex));
    colouring.set(vertex, other);
    Ok(view(&Game::new(Board::new(colouring)?), border, &context.strings))
}

fn is_on_side(grid: Grid, vertex: Vertex) -> bool {
    grid.contains(vertex) && !grid.is_inner(vertex) && !grid.corners().contains(&vertex)
}

fn view(game: &Game, border: bool, strings: &Strings) -> TriumphView {
    let board = game.board();
    let targets = board.grid().vertices().filter(|&vertex| can_pick(board, border, vertex)).map(|vertex| {
        let colour = board.get(vertex).map_or_else(|| Phrase::new("triumph.empty"), colour_name);
        let gaps: Gaps = &[("vertex", &vertex_name(vertex)), ("colour", &colour)];
        let words = strings.fill("play.triumph.vertex", gaps);
        Target { key: vertex.to_string(), at: layout::position(vertex).into(), words }
    });
    TriumphView {
        view: View::of::<TriumphBoard>(game, strings),
        state: State { record: game.to_string() },
        svg: Picture::game(game).figure().to_page_svg(strings),
        targets: targets.collect(),
        score: game.score(),
        note: (game.moves().is_empty() && board.could_tie()).then(|| strings.get("play.triumph.could_tie")),
    }
}

fn can_pick(board: &Board, border: bool, vertex: Vertex) -> bool {
    if border { is_on_side(board.grid(), vertex) } else { board.get(vertex).is_none() }
}
