//! A vertex as a shape with a letter. The shapes differ, so no colour is needed to tell them apart.

use super::layout::TEXT;
use kurbo::{Point, Vec2};

use crate::figure::{Ink, Mark};
use crate::games::triumph::rules::Colour;
use crate::locale::Phrase;

/// A red disc, a green square, a blue diamond or a yellow pentagon, or a ring if it is empty. It has
/// the class `vertex` and `data-colour`, and its letter is 1.16 times `radius` in size.
pub fn vertex(centre: Point, radius: f64, colour: Option<Colour>) -> Mark {
    lettered(centre, radius, colour).class("vertex").data("colour", colour.map_or('.', Colour::letter))
}

/// The same with no class, for a sample that is no part of a board.
pub fn lettered(centre: Point, radius: f64, colour: Option<Colour>) -> Mark {
    let mut marks = vec![shape(centre, radius, colour)];
    marks.extend(colour.map(|colour| letter_mark(centre, radius * 18.0 / 15.5, colour)));
    Mark::group(marks)
}

/// A colour's letter, in the ink that shows on that colour.
pub fn letter_mark(centre: Point, size: f64, colour: Colour) -> Mark {
    let ink = if colour == Colour::Red { Ink::Paper } else { Ink::VertexLetter };
    Mark::phrase(centre, size, letter(colour)).bold().fill(ink)
}

/// A vertex with no letter, for grids too fine to hold one.
pub fn shape(centre: Point, radius: f64, colour: Option<Colour>) -> Mark {
    let shape = match colour {
        None => Mark::circle(centre, radius),
        Some(Colour::Red) => Mark::circle(centre, radius * 0.86),
        Some(Colour::Green) => {
            polygon(centre, radius, &[(-0.76, -0.76), (0.76, -0.76), (0.76, 0.76), (-0.76, 0.76)])
        }
        Some(Colour::Blue) => {
            polygon(centre, radius, &[(0.0, -1.06), (1.06, 0.0), (0.0, 1.06), (-1.06, 0.0)])
        }
        Some(Colour::Yellow) => {
            polygon(centre, radius, &[(0.0, -1.02), (0.97, -0.32), (0.6, 0.83), (-0.6, 0.83), (-0.97, -0.32)])
        }
    };
    shape.fill(colour.map_or(Ink::Paper, ink)).stroke(Ink::Pen, radius * 0.085)
}

fn polygon(centre: Point, radius: f64, corners: &[(f64, f64)]) -> Mark {
    Mark::polygon(corners.iter().map(|&corner| centre + Vec2::from(corner) * radius))
}

pub fn ink(colour: Colour) -> Ink {
    [Ink::VertexRed, Ink::VertexGreen, Ink::VertexBlue, Ink::VertexYellow][colour.index()]
}

/// The colour's name as pupils read it.
pub fn colour_name(colour: Colour) -> Phrase {
    Phrase::new(&format!("colour.{colour}.name"))
}

/// The colour's letter as pupils read it.
pub fn letter(colour: Colour) -> Phrase {
    Phrase::symbol(&format!("colour.{colour}.letter"))
}

/// Their letters, with nothing between.
pub fn letters(colours: impl IntoIterator<Item = Colour>) -> Phrase {
    Phrase::joined(colours.into_iter().map(letter), "")
}

/// The letters of up to three colours, written in the empty vertex at `centre`.
pub fn note(centre: Point, colours: &[Colour]) -> Mark {
    let size = if colours.len() > 2 { 0.8 * TEXT } else { TEXT };
    Mark::phrase(centre, size, letters(colours.iter().copied())).bold().class("vertex-note")
}
