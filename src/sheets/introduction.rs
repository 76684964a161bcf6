//! What a sheet shows before the puzzles of a kind: its rules and its worked example, in pictures.

use super::class_set::{Captioned, captioned};
use super::pack::Pack;
use super::{Slot, map_all};
use crate::catalog;
use crate::error::Result;
use crate::figure::Frame;
use crate::locale::{Phrase, Strings};
use crate::puzzle::decode;

/// That of one kind at one level.
pub struct Introduction<F = Captioned> {
    pub slot: Slot,
    pub rules: Vec<F>,
    /// A strip for each position that is worked. A yes-or-no kind has two.
    pub examples: Vec<Vec<F>>,
}

impl Introduction<Frame<Phrase>> {
    /// One for each of `slots`, with the examples that `pack` names.
    ///
    /// # Errors
    ///
    /// Fails if the code of an example is damaged.
    pub fn all(slots: &[Slot], pack: &Pack) -> Result<Vec<Self>> {
        map_all(slots, |&slot| Self::new(slot, &pack.examples)).into_iter().collect()
    }

    fn new(slot: Slot, codes: &[String]) -> Result<Self> {
        let mut examples = Vec::new();
        for code in codes {
            let example = decode(code, catalog::kinds())?;
            if slot == (Slot { kind: example.kind, level: example.level }) {
                examples.push(example.position.worked(slot.level)?);
            }
        }
        Ok(Self { slot, rules: (slot.kind.rules)(slot.level)?, examples })
    }

    pub fn with_strings(&self, strings: &Strings) -> Introduction {
        let worded =
            |frames: &Vec<Frame<Phrase>>| captioned(&Frame::all_with_strings(frames.clone(), strings));
        Introduction {
            slot: self.slot,
            rules: worded(&self.rules),
            examples: self.examples.iter().map(worded).collect(),
        }
    }
}

impl Introduction {
    /// The lines under the pictures of its example.
    pub fn example_captions(&self) -> impl Iterator<Item = &str> {
        self.examples.iter().flatten().map(|frame| frame.caption.as_str())
    }
}
