//! Several games side by side, each stretched in its own way and lettered.

use kurbo::{Point, Rect, RoundedRect, Shape as _, Vec2};

use super::Measure;
use crate::error::Result;
use crate::figure::{Figure, Ink, Mark};
use crate::games::sprouts::draw::names::{letter, name_among};
use crate::games::sprouts::draw::{Layout, RADIUS};
use crate::games::sprouts::puzzles::figures::{BARE, COUNTED, told_from_the_left};
use crate::games::sprouts::rules::Game;
use crate::locale::Phrase;

const COLUMNS: usize = 2;
/// The side of each picture's box, in the figure's units and on paper.
const BOX: f64 = 38.0 * RADIUS;
const BOX_MM: f64 = 36.0;
/// The width of the whole figure at level 0.
pub const LARGE_MM: f64 = 80.0;

/// The puzzle's figure, and the key's, which frames the `matching` games and writes `measure` on them all.
///
/// # Errors
///
/// If a game cannot be drawn.
pub fn figures(
    games: &[Game],
    matching: &[usize],
    measure: Measure,
) -> Result<(Figure<Phrase>, Figure<Phrase>)> {
    let view = Rect::new(0.0, 0.0, BOX * COLUMNS as f64, BOX * games.len().div_ceil(COLUMNS) as f64);
    let mut figure = Figure::new(view, Phrase::new("kind.sprouts-same.picture"), Phrase::default());
    figure.print_width_mm = BOX_MM * COLUMNS as f64;
    let mut key = figure.clone();
    let mut told = Vec::new();
    for (index, layout) in stretched(games)?.into_iter().enumerate() {
        let corner = corner(index);
        let frame = Mark::path(frame(index).to_path(0.1));
        let thin = frame.clone().stroke(Ink::Grey, 1.2);
        figure.add(boxed(&layout, corner, index, layout.figure(&BARE).marks, thin.clone()));
        let frame =
            if matching.contains(&index) { frame.stroke(Ink::Answer, 7.0).class("answer") } else { thin };
        key.add(boxed(&layout, corner, index, measured(&layout, measure), frame));
        told.push(Phrase::joined([Phrase::literal(letter(index)), told_from_the_left(&layout)], ": "));
    }
    figure.description = Phrase::sentences(told.clone());
    let framed = Phrase::all_of(matching.iter().map(|&index| letter(index)));
    told.push(Phrase::fill("kind.sprouts-same.framed", &[("letters", &framed)]));
    key.description = Phrase::sentences(told);
    Ok((figure, key))
}

/// The drawing of each game.
///
/// # Errors
///
/// If a game cannot be drawn, or is too crowded to stretch.
pub fn stretched(games: &[Game]) -> Result<Vec<Layout>> {
    let mut plain: Vec<Layout> = Vec::new();
    for game in games {
        let known = plain.iter().find(|layout| layout.game() == game).cloned();
        plain.push(known.map_or_else(|| Layout::of(game), Ok)?);
    }
    plain.iter().enumerate().map(|(index, layout)| layout.stretched(index)).collect()
}

/// One game's marks, scaled into its lettered box.
fn boxed(layout: &Layout, corner: Vec2, index: usize, mut marks: Vec<Mark>, frame: Mark) -> Mark {
    let scale = (BOX - 24.0) / layout.view().width();
    marks.iter_mut().for_each(|mark| mark.place(scale, corner + Vec2::new(14.0, 14.0)));
    marks.extend([frame, Mark::text(Point::new(24.0, 26.0) + corner, 32.0, letter(index)).bold()]);
    Mark::group(marks).class("picture").data("letter", letter(index))
}

fn corner(index: usize) -> Vec2 {
    Vec2::new((index % COLUMNS) as f64, (index / COLUMNS) as f64) * BOX
}

/// The box round a picture.
pub fn frame(index: usize) -> RoundedRect {
    Rect::from_origin_size(corner(index).to_point(), (BOX, BOX)).inflate(-4.0, -4.0).to_rounded_rect(12.0)
}

fn measured(layout: &Layout, measure: Measure) -> Vec<Mark> {
    if measure == Measure::Lives {
        return layout.figure(&COUNTED).marks;
    }
    let game = layout.game();
    let mut marks = layout.figure(&BARE).marks;
    marks.extend(
        (0..game.rooms().len()).map(|room| name_among(layout, room, game.dots_in(room).len(), |_| false)),
    );
    marks
}
