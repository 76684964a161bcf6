//! The rules of Four Numbers as small pictures, all taken from one game.

use kurbo::{Point, Rect};

use crate::figure::{Figure, Frame, Ink, Mark};
use crate::games::four_numbers::draw::{Nest, known};
use crate::games::four_numbers::rules::Ring;
use crate::locale::Phrase;

fn game() -> Vec<Ring> {
    Ring(vec![7, 3, 1, 5]).history().take(4).collect()
}

/// One side by itself, over its subtraction.
pub fn side_rule() -> Frame<Phrase> {
    let rings = game();
    let numbers = [rings[0].0[0], rings[1].0[0], rings[0].0[1]];
    let sum = format!("{} − {} = {}", numbers[0], numbers[2], numbers[1]);
    let view = Rect::new(-80.0, -30.0, 80.0, 62.0);
    let mut figure = Figure::new(view, Phrase::new("game.four-numbers.title"), Phrase::literal(&sum));
    let places = [-58.0, 0.0, 58.0].map(|x| Point::new(x, 0.0));
    figure.add(Mark::polyline(places).stroke(Ink::Grey, 1.5));
    for (at, number) in places.into_iter().zip(numbers) {
        figure.add(Nest::for_puzzle(1).corner(at, Some(number), false, at == Point::ZERO));
    }
    figure.add(Mark::text(Point::new(0.0, 42.0), 22.0, sum));
    rule("side", figure)
}

pub fn step_rule() -> Frame<Phrase> {
    rule("step", up_to(&game()[..2], 1))
}

pub fn end_rule() -> Frame<Phrase> {
    rule("end", up_to(&game(), 3))
}

/// A small square, and the same numbers in the dashed circles of a larger one.
pub fn copy_rule() -> Frame<Phrase> {
    let start = &game()[0];
    rule("copy", square(start, 21.0, false).leading_to(square(start, 42.0, true)))
}

fn square(ring: &Ring, half_side: f64, is_copy: bool) -> Figure<Phrase> {
    let view = Rect::ZERO.inflate(half_side + 20.0, half_side + 20.0);
    let numbers = Phrase::literal(super::chain(std::slice::from_ref(ring)));
    let mut figure = Figure::new(view, Phrase::new("game.four-numbers.title"), numbers);
    let places = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let places = places.map(|(x, y)| Point::new(x * half_side, y * half_side));
    figure.add(Mark::polygon(places).stroke(Ink::Grey, 1.5));
    for (at, &number) in places.into_iter().zip(&ring.0) {
        figure.add(Nest::for_puzzle(0).corner(at, Some(number), is_copy, false));
    }
    figure
}

/// The first steps of a game, with the last of them standing out.
pub fn up_to(rings: &[Ring], last: usize) -> Figure<Phrase> {
    Nest::for_puzzle(rings.len() - 1).figure(&known(&rings[..=last]), |(step, _)| step == last && step > 0)
}

fn rule(key: &str, figure: Figure<Phrase>) -> Frame<Phrase> {
    Frame { figure, caption: Phrase::new(&format!("four.rules.{key}")) }
}
