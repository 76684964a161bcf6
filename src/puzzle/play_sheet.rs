//! Blank sheets to play on, which have no answers.

use super::{Ages, Level};
use crate::error::Result;
use crate::figure::{Figure, Frame};
use crate::locale::{Phrase, Strings};
use crate::rng::Rng;

/// A kind of play sheet. Like a puzzle kind it has `title`, `summary`, `instructions` and `level1` to `level3`
/// under `kind.NAME` in the strings.
#[derive(Debug)]
pub struct PlaySheet {
    pub name: &'static str,
    pub ages: Ages,
    /// Boards a sheet at each level, unless the teacher asks for another number.
    pub boards: [usize; 3],
    /// Makes a sheet with the given number of boards. A higher level has larger ones.
    pub make: fn(Level, usize, &mut Rng) -> Result<PlayPage<Phrase>>,
}

/// What one play sheet shows, from top to bottom.
#[derive(Clone, Debug)]
pub struct PlayPage<W = String> {
    /// The rules, or the steps to follow, in small pictures.
    pub rules: Vec<Frame<W>>,
    pub boards: Vec<Figure<W>>,
    pub record: Option<Record<W>>,
}

impl PlayPage<Phrase> {
    pub fn with_strings(self, strings: &Strings) -> PlayPage {
        PlayPage {
            rules: Frame::all_with_strings(self.rules, strings),
            boards: self.boards.into_iter().map(|board| board.with_strings(strings)).collect(),
            record: self
                .record
                .map(|Record { headings, rows }| Record { headings: strings.render_each(&headings), rows }),
        }
    }
}

/// A table for pupils to fill in.
#[derive(Clone, Debug)]
pub struct Record<W = String> {
    pub headings: Vec<W>,
    /// The numbers already filled in; an empty one is left for the pupil.
    pub rows: Vec<Vec<String>>,
}
