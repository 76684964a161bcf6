//! A stirred triangle, the way its vertices move, and the hunt for the point that does not.

use kurbo::{BezPath, Point, Vec2};

use super::search::{self, VIEW, outline, place, place_of};
use super::titled;
use crate::figure::{Figure, Ink, Mark};
use crate::games::triumph::applications::Search;
use crate::games::triumph::applications::fixed_point::{Stir, Weights};
use crate::games::triumph::draw::{paths, vertex};
use crate::games::triumph::rules::{Colour, Colouring};
use crate::locale::Phrase;

/// The lines that are ruled in each direction, and the points that each is drawn through.
const LINES: u8 = 8;
const SAMPLES: u8 = 32;

fn stir_figure(name: &str, stir: Stir, side: usize) -> Figure<Phrase> {
    let story = Phrase::new(&format!("leads.stirs.{}.story", stir.name()));
    titled(name, VIEW, &[("story", &story), ("side", &side)])
}

fn cross(at: Point) -> Mark {
    let mut cross = BezPath::new();
    for arm in [Vec2::new(4.0, 4.0), Vec2::new(4.0, -4.0)] {
        cross.move_to(at - arm);
        cross.line_to(at + arm);
    }
    Mark::path(cross).stroke(Ink::Pen, 2.0).class("fixed-point")
}

/// A ruled sheet after the stir, lying on its old outline.
pub fn stirred(stir: Stir) -> Figure<Phrase> {
    let mut figure = stir_figure("stirred", stir, LINES.into());
    figure.add(outline().stroke(Ink::Grey, 1.4).dashed(5.0, 5.0));
    for (level, corner) in (0..LINES).rev().flat_map(|level| (0..3).map(move |corner| (level, corner))) {
        let (ink, width) = if level == 0 { (Ink::Pen, 2.2) } else { (Ink::Blue, 1.0) };
        figure.add(Mark::polyline(stirred_line(stir, corner, level)).stroke(ink, width));
    }
    for (corner, colour) in Colour::ALL.into_iter().take(3).enumerate() {
        let moved = stir.apply([0, 1, 2].map(|other| f64::from(u8::from(other == corner))));
        figure.add(vertex(place(moved), 13.0, Some(colour)));
    }
    figure.add(Mark::circle(place(stir.fixed_point()), 8.0).fill(Ink::Highlight));
    figure.add(cross(place(stir.fixed_point())));
    figure
}

/// One ruled line after the stir. It was at `level` on the way to `corner`.
fn stirred_line(stir: Stir, corner: usize, level: u8) -> impl Iterator<Item = Point> {
    let held = f64::from(level) / f64::from(LINES);
    (0..=SAMPLES).map(move |sample| {
        let along = (1.0 - held) * f64::from(sample) / f64::from(SAMPLES);
        let mut point: Weights = [held, along, 1.0 - held - along];
        point.rotate_right(corner);
        place(stir.apply(point))
    })
}

/// Each vertex in its colour, with an arrow that points the way it moves. `name` is that of its strings.
pub fn headings(name: &str, stir: Stir, colouring: &Colouring) -> Figure<Phrase> {
    let grid = colouring.grid();
    let mut figure = stir_figure(name, stir, grid.side());
    figure.add(search::edges(grid));
    for at in grid.vertices() {
        let from = place_of(grid, at);
        let to =
            place(stir.apply([0, 1, 2].map(|corner| grid.weights(at)[corner] as f64 / grid.side() as f64)));
        let heading = (to - from) / (to - from).hypot2().sqrt().max(f64::EPSILON);
        figure.add(Mark::polyline([from, from + heading * 28.0]).stroke(Ink::Pen, 2.2));
        figure.add(paths::arrowhead(from + heading * 35.0, heading, 9.0).fill(Ink::Pen));
        figure.add(vertex(from, 14.0, colouring.get(at)));
    }
    figure
}

/// The walk to a rainbow, with a cross on the true fixed point.
pub fn hunt(stir: Stir, search: &Search) -> Figure<Phrase> {
    let mut figure = stir_figure("hunt", stir, search.board.grid().side());
    figure.marks = search::marks(search);
    figure.add(cross(place(stir.fixed_point())));
    figure
}
