//! The Four Numbers game on paper.

mod answering;
mod backwards;
mod corner;
mod find;
mod pictures;
mod run;
mod stages;

use super::draw::{Corners, Nest, known};
use super::rules::Ring;
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::locale::Phrase;

pub use self::find::FindCorner;
pub use self::run::RunOut;

/// Every number in a puzzle is below this. Codes depend on it.
const NUMBERS: usize = 100;

/// The rules of the game, for a puzzle book.
pub fn rules() -> Result<Vec<Frame<Phrase>>> {
    Ok(vec![pictures::side_rule(), pictures::step_rule(), pictures::end_rule()])
}

/// A square with just its corners filled in, and room for so many `steps`.
///
/// # Errors
///
/// If `start` is not four numbers that a puzzle can hold.
#[cfg(feature = "app")]
pub fn begun(start: &str, steps: usize) -> Result<Figure<Phrase>> {
    let start = [<RunOut as crate::puzzle::PuzzleKind>::parse(start)?];
    Ok(figures(&known(&start), &start, steps).0)
}

/// The rings of a game, from its start to its zeros.
fn played(ring: &Ring) -> Result<Vec<Ring>> {
    let steps = ring.steps().filter(|_| ring.0.len() == 4);
    let steps = steps.ok_or_else(|| {
        Error::new("a puzzle has four numbers").with_hint("write them clockwise, as in 7,13,24,44")
    })?;
    Ok(ring.history().take(steps + 1).collect())
}

/// The pupil's figure, showing only what is `given` of the first rings, and the key's, showing `rings`.
/// Both have room for `steps`.
fn figures(given: &[Corners], rings: &[Ring], steps: usize) -> (Figure<Phrase>, Figure<Phrase>) {
    let nest = Nest::for_puzzle(steps);
    let given = padded(steps, given.to_vec());
    let key = nest.figure(&padded(steps, known(rings)), |(step, place)| {
        step < rings.len() && given[step][place].is_none()
    });
    (nest.figure(&given, |_| false), key)
}

/// Adds blank rings, until there is one for every step.
fn padded(steps: usize, mut rings: Vec<Corners>) -> Vec<Corners> {
    rings.resize(steps + 1, vec![None; 4]);
    rings
}

/// So many steps, rounded up to whole panels of four.
fn room_for(steps: usize) -> usize {
    steps.max(1).next_multiple_of(4)
}

/// "3, 1, 4, 1 → 2, 3, 3, 2 → …"
fn chain(rings: &[Ring]) -> String {
    rings.iter().map(|ring| ring.to_string().replace(',', ",\u{a0}")).collect::<Vec<_>>().join(" → ")
}
