//! How hard a puzzle is.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Error, Result, excerpt};

const LEVELS_HINT: &str = "give 0, 1, 2 or 3, or a rising range such as 1-3";

/// How much reasoning a puzzle needs, by its kind's computed measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// For a child of six to eight who reads little. Not every kind has it.
    Zero,
    One,
    Two,
    Three,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Zero, Self::One, Self::Two, Self::Three];
    /// Those that every kind has.
    pub const USUAL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    /// # Errors
    ///
    /// If there is no level with that number.
    pub fn new(number: usize) -> Result<Self> {
        let level = Self::ALL.into_iter().find(|level| level.number() == number);
        level.ok_or_else(|| {
            Error::usage(format!("there is no level {number}")).with_hint("choose 0, 1, 2 or 3")
        })
    }

    pub fn number(self) -> usize {
        self as usize
    }

    /// The one of three choices that belongs to this level. Level 0 shares that of level 1.
    pub fn pick<T>(self, [one, two, three]: [T; 3]) -> T {
        match self {
            Self::Zero | Self::One => one,
            Self::Two => two,
            Self::Three => three,
        }
    }
}

/// One level, or a ramp such as `1-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub struct Levels {
    pub first: Level,
    pub last: Level,
}

impl Levels {
    pub fn range(self) -> &'static [Level] {
        &Level::ALL[self.first.number()..=self.last.number()]
    }

    /// The level of puzzle `step` of `steps`, as they climb from the first level to the last.
    pub fn climb(self, step: usize, steps: usize) -> Level {
        let range = self.range();
        match steps {
            0 | 1 => range[0],
            _ if steps < range.len() => range[step * (range.len() - 1) / (steps - 1)],
            _ => range[step * range.len() / steps],
        }
    }
}

impl Default for Levels {
    fn default() -> Self {
        Level::One.into()
    }
}

impl TryFrom<String> for Levels {
    type Error = String;

    fn try_from(text: String) -> std::result::Result<Self, String> {
        text.parse().map_err(|error: Error| format!("{}; {LEVELS_HINT}", error.message()))
    }
}

impl From<Levels> for String {
    fn from(levels: Levels) -> Self {
        levels.to_string()
    }
}

impl From<Level> for Levels {
    fn from(level: Level) -> Self {
        Self { first: level, last: level }
    }
}

impl FromStr for Levels {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (parse_level(first), parse_level(last)) {
            (Some(first), Some(last)) if first <= last => Ok(Self { first, last }),
            _ => Err(Error::usage(format!("`{}` is not a level", excerpt(text))).with_hint(LEVELS_HINT)),
        }
    }
}

fn parse_level(part: &str) -> Option<Level> {
    Level::new(part.trim().parse().ok()?).ok()
}

impl std::fmt::Display for Levels {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.first.number())?;
        if self.last == self.first { Ok(()) } else { write!(f, "-{}", self.last.number()) }
    }
}
