//! A foul is written as a legal record, the foul's name, and the dots that its line joins:
//!
//! | Written | The line from 1 to 3 |
//! |---|---|
//! | `3+ 1(4)2 no-dot 1-3` | has no new dot |
//! | `4+ 2(5)4 crossing 1-3 at 5` | crosses the line that dot 5 was made on |
//! | `3+ through 1-3 at 2` | runs through dot 2 |
//! | `3+ 1(4)1 1(5)2 fourth-line 1-3` | is a fourth line at dot 1 |

use std::fmt;

use super::{Breach, Foul};
use crate::error::{Error, Result, excerpt};
use crate::games::sprouts::rules::Game;

impl Foul {
    /// # Errors
    ///
    /// If the text is not a legal record followed by one foul that can happen there.
    pub fn parse(text: &str) -> Result<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let (record, ends, breach) = match words.as_slice() {
            [record @ .., "no-dot", ends] => (record, ends, Some(Breach::NoDot)),
            [record @ .., "fourth-line", ends] => (record, ends, Some(Breach::FourthLine)),
            [record @ .., "crossing", ends, "at", at] => (record, ends, parse_dot(at).map(Breach::Crossing)),
            [record @ .., "through", ends, "at", at] => (record, ends, parse_dot(at).map(Breach::Through)),
            _ => return Err(unreadable(text)),
        };
        let ends =
            ends.split_once(['-', '–']).and_then(|(from, to)| Some([parse_dot(from)?, parse_dot(to)?]));
        let (breach, ends) = breach.zip(ends).ok_or_else(|| unreadable(text))?;
        Self::new(Game::parse(&record.join(" "))?, breach, ends)
    }
}

fn parse_dot(word: &str) -> Option<usize> {
    word.parse::<u16>().ok().and_then(|dot| usize::from(dot).checked_sub(1))
}

fn unreadable(text: &str) -> Error {
    Error::new(format!("`{}` is not a Sprouts foul", excerpt(text))).with_hint(
        "after the record write `no-dot 1-3`, `crossing 1-3 at 5`, `through 1-3 at 2` or `fourth-line 1-3`",
    )
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}-{}", self.game, self.breach.name(), self.ends[0] + 1, self.ends[1] + 1)?;
        self.breach.at().map_or(Ok(()), |dot| write!(f, " at {}", dot + 1))
    }
}
