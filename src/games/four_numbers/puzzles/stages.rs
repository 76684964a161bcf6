//! The way back to a missing corner, in two to four pictures. Each shades the circles that its caption speaks of.

use super::backwards::{Backwards, Side};
use super::corner::MissingCorner;
use crate::figure::Frame;
use crate::games::four_numbers::draw::{Corners, Nest};
use crate::games::four_numbers::rules::Ring;
use crate::locale::{Gaps, Phrase};

/// A circle, by its step and its place counted clockwise from the missing corner.
type Circle = (usize, usize);

/// The sides with both their corners, and the circle between them.
const KNOWN_SIDES: [Circle; 3] = [(1, 1), (1, 2), (2, 1)];
const SIDES_OF_THE_CORNER: [Circle; 2] = [(1, 0), (1, 3)];

struct Working {
    missing: usize,
    rings: Vec<Ring>,
    filled: Vec<Corners>,
}

impl Working {
    /// Writes in the numbers of the `circles`, and gives their steps and places in the figure.
    fn write(&mut self, circles: &[Circle]) -> Vec<(usize, usize)> {
        let places: Vec<_> = circles.iter().map(|&(step, turn)| (step, (self.missing + turn) % 4)).collect();
        for &(step, place) in &places {
            self.filled[step][place] = Some(self.rings[step].0[place]);
        }
        places
    }

    /// Writes in the `circles`, and draws the result.
    fn fill(&mut self, circles: &[Circle], key: &str, gaps: Gaps) -> Frame<Phrase> {
        let places = self.write(circles);
        let nest = Nest::for_puzzle(self.rings.len() - 1);
        Frame {
            figure: nest.figure(&self.filled, |place| places.contains(&place)),
            caption: Phrase::fill(&format!("kind.four-find.worked.{key}"), gaps),
        }
    }

    fn beside(&mut self, circles: &[Circle], side: &Side) -> Frame<Phrase> {
        let gaps: Gaps = &[
            ("end", &side.end),
            ("gap", &Phrase::any_of(&side.numbers)),
            ("corners", &Phrase::any_of(side.corners())),
        ];
        self.fill(circles, "beside", gaps)
    }
}

/// The stages that lead to `corner`, which is an answer.
pub fn frames(puzzle: &MissingCorner, corner: usize) -> Vec<Frame<Phrase>> {
    let mut working =
        Working { missing: puzzle.missing, rings: puzzle.rings(corner), filled: puzzle.given() };
    let mut frames = Vec::new();
    match (Backwards::of(puzzle), puzzle.shown, puzzle.steps) {
        (Some(Backwards { sides: [after, before], .. }), Some(_), 1) => {
            frames.push(working.beside(&[(0, 3), (1, 3)], &before));
            frames.push(working.beside(&[(0, 1), (1, 0)], &after));
        }
        (Some(_), Some(_), _) => {
            frames.push(working.fill(&KNOWN_SIDES[..2], "known", &[]));
            frames.push(working.fill(&SIDES_OF_THE_CORNER, "outward", &[]));
        }
        (Some(_), None, last) => {
            frames.push(working.fill(&KNOWN_SIDES[..last], "known", &[]));
            working.write(&whole_rings(last..=last));
            frames.push(working.fill(&whole_rings(last - 1..=last - 1), "alike", &[]));
            frames.extend((last > 2).then(|| working.fill(&SIDES_OF_THE_CORNER, "outward", &[])));
        }
        (None, _, last) => {
            frames.push(working.fill(&[], "try", &[]));
            working.write(&whole_rings(1..=last));
        }
    }
    frames.push(working.fill(&[(0, 0)], "fits", &[("corner", &corner)]));
    frames
}

fn whole_rings(steps: std::ops::RangeInclusive<usize>) -> Vec<Circle> {
    steps.flat_map(|step| (0..4).map(move |place| (step, place))).collect()
}
