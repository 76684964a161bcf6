//! Finds a missing corner as a pupil does: from a known ring back to the two sides that meet at the
//! corner, and from each of those back to the corner.

use std::collections::BTreeSet;

use super::corner::MissingCorner;
use crate::locale::{Gaps, Phrase};

/// One of the two sides that meet at the missing corner.
pub struct Side {
    /// The corner at its other end.
    pub end: usize,
    /// Where the known ring is the second: the number on the next side, and how far this one's is from it.
    beside: Option<(usize, usize)>,
    /// What its number could be.
    pub numbers: BTreeSet<usize>,
}

impl Side {
    /// What the missing corner could be.
    pub fn corners(&self) -> BTreeSet<usize> {
        self.numbers.iter().flat_map(|&gap| away(self.end, gap)).collect()
    }
}

fn away(from: usize, gap: usize) -> BTreeSet<usize> {
    from.checked_sub(gap).into_iter().chain([from + gap]).collect()
}

pub struct Backwards {
    /// If no ring is shown: the number that the last ring before the zeros has four times.
    equal: Option<usize>,
    pub sides: [Side; 2],
}

impl Backwards {
    /// None for a game so long that nothing is known of its last rings.
    pub fn of(puzzle: &MissingCorner) -> Option<Self> {
        let [a, b, c] = puzzle.others;
        let first = a.abs_diff(b);
        let last = b.abs_diff(c);
        let (step, equal) = match (puzzle.shown, puzzle.steps) {
            (Some(_), step) => (step, None),
            (None, 2) => (1, Some(first)),
            (None, 3) => (2, Some(first.abs_diff(last))),
            _ => return None,
        };
        let known = puzzle.shown.or(equal.map(|number| [number; 4]))?;
        let at = |turn: usize| known[(puzzle.missing + turn) % 4];
        let side = |end, own, next, between| match step {
            1 => Side { end, beside: None, numbers: [at(own)].into() },
            _ => Side { end, beside: Some((next, at(between))), numbers: away(next, at(between)) },
        };
        Some(Self { equal, sides: [side(a, 0, first, 0), side(c, 3, last, 2)] })
    }

    /// The corners in range that suit both sides. Every answer is among them.
    pub fn candidates(&self, largest: usize) -> Vec<usize> {
        let [one, other] = [0, 1].map(|side| self.sides[side].corners());
        one.intersection(&other).copied().filter(|&corner| corner <= largest).collect()
    }

    pub fn told(&self, puzzle: &MissingCorner) -> Phrase {
        let candidates = self.candidates(puzzle.largest);
        let answers = puzzle.answers();
        let ending = say(
            if candidates == answers { "both" } else { "both_and_check" },
            &[
                ("candidates", &Phrase::any_of(&candidates)),
                ("corners", &Phrase::any_of(&answers)),
                ("largest", &puzzle.largest),
            ],
        );
        let equal =
            self.equal.map(|number| say("equal", &[("step", &(puzzle.steps - 1)), ("number", &number)]));
        Phrase::sentences(equal.into_iter().chain(self.sides.iter().map(side_in_words)).chain([ending]))
    }
}

fn side_in_words(side: &Side) -> Phrase {
    let (next, gap) = side.beside.unwrap_or_default();
    let gaps: Gaps = &[
        ("end", &side.end),
        ("next", &next),
        ("gap", &gap),
        ("numbers", &Phrase::any_of(&side.numbers)),
        ("corners", &Phrase::any_of(side.corners())),
    ];
    say(if side.beside.is_some() { "deep_side" } else { "side" }, gaps)
}

fn say(key: &str, gaps: Gaps) -> Phrase {
    Phrase::fill(&format!("kind.four-find.{key}"), gaps)
}
