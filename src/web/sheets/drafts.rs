//! Puzzles that one worker has drawn and solved, on their way to the worker that sets the pages.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::catalog;
use crate::error::{Error, Result};
use crate::locale::Strings;
use crate::puzzle::Puzzle;

#[derive(Serialize, Deserialize)]
pub struct Drafts<P = Puzzle> {
    pub examples: Vec<P>,
    /// By the hand's number.
    pub hands: BTreeMap<usize, Vec<P>>,
}

impl Drafts {
    pub fn write(self) -> String {
        let store = |puzzles: Vec<Puzzle>| puzzles.into_iter().map(|puzzle| puzzle.code).collect::<Vec<_>>();
        let hands = self.hands.into_iter().map(|(hand, puzzles)| (hand, store(puzzles))).collect();
        let bytes = postcard::to_extend(&Drafts { examples: store(self.examples), hands }, Vec::new());
        BASE64_STANDARD.encode(bytes.expect("every list has a length"))
    }

    /// Joins what several workers wrote. They all have the same examples.
    pub fn read(texts: &[String], strings: &Strings) -> Result<Self> {
        let restore = |codes: Vec<String>| codes.iter().map(|code| catalog::puzzle(code, strings)).collect();
        let mut all = Self { examples: Vec::new(), hands: BTreeMap::new() };
        for text in texts {
            let stored =
                BASE64_STANDARD.decode(text).ok().and_then(|bytes| postcard::from_bytes(&bytes).ok());
            let Drafts { examples, hands } = stored.ok_or_else(|| Error::usage("these are not drafts"))?;
            let examples: Result<_> = restore(examples);
            all.examples = examples?;
            for (hand, puzzles) in hands {
                all.hands.insert(hand, restore(puzzles)?);
            }
        }
        Ok(all)
    }
}
