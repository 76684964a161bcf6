//! The rules of these puzzles, as small pictures. Each tick, cross and door is worked out from the colours.

use kurbo::{Point, Rect, Vec2};

use super::blots::{blotted, thick_door};
use super::figures::{frame, unsolved};
use crate::error::Result;
use crate::figure::{Figure, Frame, Ink, Mark};
use crate::games::triumph::draw::layout::{RADIUS, TEXT};
use crate::games::triumph::draw::{Picture, cells, lettered, paths};
use crate::games::triumph::rules::Colour::{Blue, Green, Red};
use crate::games::triumph::rules::{Board, Colour, Solid};
use crate::games::triumph::sperner::is_door;
use crate::locale::Phrase;

/// The corners of a triangle that stands alone.
const CORNERS: [Vec2; 3] = [Vec2::new(0.0, 0.0), Vec2::new(-34.0, 59.0), Vec2::new(34.0, 59.0)];
const MIDDLE: Vec2 = Vec2::new(0.0, 38.0);
const EDGES: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];
/// The apexes of two such triangles, side by side.
const LEFT: Point = Point::new(-60.0, 0.0);
const RIGHT: Point = Point::new(60.0, 0.0);

/// The string `triumph.rule.KEY` under a figure.
pub fn rule(key: &str, figure: Figure<Phrase>) -> Frame<Phrase> {
    frame(figure, caption(key))
}

fn caption(key: &str) -> Phrase {
    Phrase::new(&format!("triumph.rule.{key}"))
}

/// A rule whose picture is no board, and is described by its caption.
pub fn sketch(key: &str, view: Rect, marks: Vec<Mark>) -> Frame<Phrase> {
    rule(key, Figure { marks, ..Figure::new(view, caption(key), caption(key)) })
}

fn pair(key: &str, marks: impl IntoIterator<Item = Mark>) -> Frame<Phrase> {
    sketch(key, Rect::new(-114.0, -20.0, 114.0, 80.0), marks.into_iter().collect())
}

pub fn tick_or_cross(at: Point, is_right: bool) -> Mark {
    let tick = [(-10.0, 0.0), (-3.0, 9.0), (11.0, -10.0)].map(|offset| at + Vec2::from(offset));
    if is_right { Mark::polyline(tick) } else { Mark::cross(at, 8.0) }.stroke(Ink::Answer, 4.0)
}

/// An arrow that points to the right, from before to after.
pub fn arrow(centre: Point) -> Mark {
    Mark::group(vec![
        Mark::polyline([centre - (16.0, 0.0), centre + (8.0, 0.0)]).stroke(Ink::Pen, 3.0),
        paths::arrowhead(centre + (17.0, 0.0), Vec2::new(1.0, 0.0), 12.0).fill(Ink::Pen),
    ])
}

fn is_rainbow(colours: [Colour; 3]) -> bool {
    EDGES.iter().all(|&(a, b)| colours[a] != colours[b])
}

/// A triangle with `inside` painted over its edges and under its corners.
fn triangle(apex: Point, colours: [Option<Colour>; 3], inside: Vec<Mark>) -> Mark {
    let mut marks = inside;
    marks.push(Mark::polygon(CORNERS.map(|corner| apex + corner)).stroke(Ink::Pen, 1.6));
    marks.extend([0, 1, 2].map(|corner| lettered(apex + CORNERS[corner], RADIUS, colours[corner])));
    Mark::group(marks)
}

fn star(apex: Point) -> Vec<Mark> {
    let shading = Mark::polygon(CORNERS.map(|corner| apex + corner)).fill(Ink::Highlight);
    vec![shading, cells::star(apex + MIDDLE, 12.0)]
}

/// A triangle that has a star if it is a rainbow.
fn coloured(apex: Point, colours: [Colour; 3]) -> Mark {
    triangle(apex, colours.map(Some), if is_rainbow(colours) { star(apex) } else { Vec::new() })
}

fn beside(apex: Point) -> Point {
    apex + (38.0, 6.0)
}

pub fn rainbow() -> Frame<Phrase> {
    let judged = [(LEFT, [Red, Green, Blue]), (RIGHT, [Red, Green, Green])]
        .map(|(apex, colours)| [coloured(apex, colours), tick_or_cross(beside(apex), is_rainbow(colours))]);
    pair("rainbow", judged.concat())
}

/// A triangle before and after its last corner makes it a rainbow.
fn finishing(key: &str, inside: Vec<Mark>) -> Frame<Phrase> {
    let before = triangle(LEFT, [None, Some(Green), Some(Blue)], inside);
    pair(key, [before, arrow(Point::new(0.0, 20.0)), coloured(RIGHT, [Red, Green, Blue])])
}

pub fn starred() -> Frame<Phrase> {
    finishing("starred", star(LEFT))
}

pub fn scoring() -> Frame<Phrase> {
    finishing("scoring", Vec::new())
}

/// An empty circle, and the colours that it may be given.
pub fn turns() -> Frame<Phrase> {
    let choices = [(10.0, Red), (50.0, Green), (90.0, Blue)]
        .map(|(x, colour)| lettered(Point::new(x, 30.0), RADIUS, Some(colour)));
    let empty = [lettered(Point::new(-85.0, 30.0), RADIUS, None), arrow(Point::new(-38.0, 30.0))];
    pair("turns", empty.into_iter().chain(choices))
}

pub fn unstarred() -> Frame<Phrase> {
    let judged = [(LEFT, [Green, Green, Blue]), (RIGHT, [Red, Green, Blue])].map(|(apex, colours)| {
        [triangle(apex, colours.map(Some), Vec::new()), tick_or_cross(beside(apex), !is_rainbow(colours))]
    });
    pair("unstarred", judged.concat())
}

/// A door and two walls, as the keys draw them.
pub fn doors_and_walls(key: &str) -> Frame<Phrase> {
    let edges = [(-76.0, [Red, Green]), (0.0, [Red, Blue]), (76.0, [Green, Green])];
    pair(key, edges.map(|(x, colours)| upright_edge(x, colours)))
}

fn upright_edge(x: f64, colours: [Colour; 2]) -> Mark {
    let ends = [Point::new(x, -2.0), Point::new(x, 62.0)];
    let middle = ends[0].midpoint(ends[1]);
    let mut marks = if is_door(colours[0], colours[1]) {
        vec![paths::door(ends[0], ends[1]), arrow(middle)]
    } else {
        vec![Mark::polyline(ends).stroke(Ink::Pen, 3.5), tick_or_cross(middle - (16.0, 0.0), false)]
    };
    marks.extend([0, 1].map(|end| lettered(ends[end], RADIUS, Some(colours[end]))));
    Mark::group(marks)
}

/// What a door is, and what the doors of a triangle tell.
pub fn counting_doors() -> [Frame<Phrase>; 2] {
    let ends = [Point::new(-40.0, 30.0), Point::new(40.0, 30.0)];
    let door =
        vec![thick_door(ends), lettered(ends[0], RADIUS, Some(Red)), lettered(ends[1], RADIUS, Some(Green))];
    let rooms = [room(LEFT, [Red, Green, Blue]), room(RIGHT, [Red, Green, Green])];
    [pair("door", door), pair("one_door", rooms)]
}

/// A triangle with its doors drawn thick, and their number beside it.
fn room(apex: Point, colours: [Colour; 3]) -> Mark {
    let doors = EDGES.into_iter().filter(|&(a, b)| is_door(colours[a], colours[b]));
    let doors: Vec<Mark> = doors.map(|(a, b)| thick_door([apex + CORNERS[a], apex + CORNERS[b]])).collect();
    let number = Mark::text(beside(apex), 1.4 * TEXT, doors.len().to_string()).bold();
    let shading = if is_rainbow(colours) { star(apex) } else { Vec::new() };
    triangle(apex, colours.map(Some), [shading, doors, vec![number]].concat())
}

/// A board with one blot.
pub fn blot(key: &str) -> Result<Frame<Phrase>> {
    let board = Board::parse(Solid::Triangle, "R/RB/G.B/GGGB")?;
    Ok(rule(key, blotted(unsolved(&board).figure(), &board)))
}

/// Sperner's lemma.
pub fn odd_total() -> Result<Frame<Phrase>> {
    let board = Board::parse(Solid::Triangle, "R/RR/GRB/GBGB")?;
    Ok(rule("odd_total", Picture::board(&board).figure()))
}
