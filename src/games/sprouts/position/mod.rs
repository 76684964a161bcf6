//! Sprouts positions with everything left out that cannot bear on who wins, after Lemoine and
//! Viennot, *Computer analysis of Sprouts with nimbers* (arXiv 1008.2320).

mod drawn;
pub(super) mod land;
mod mover;
pub(super) mod moves;
pub(super) mod naming;
mod notation;
pub(super) mod reduce;
mod sort;

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

pub(super) use drawn::move_to;
pub(super) use mover::{Mover, Naming};
pub(super) use notation::write_land;
pub(super) use sort::sort_few;

use land::{BOUNDARY, FIRST_LETTER, Names, ONE, REGION};
use naming::Namer;

use super::rules::{Game, MAX_DOTS};
use crate::error::{Error, Result};

/// The most bytes in a position string.
const MAX_LENGTH: usize = 10_000;

fn too_large() -> Error {
    Error::new(format!("the position is larger than a game of {MAX_DOTS} dots"))
        .with_hint("give a smaller one")
}

/// A reduced position: a sum of independent lands. Two positions are equal when they differ only in
/// how they were drawn or written.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Exact names, sorted.
    lands: Vec<Vec<u8>>,
}

impl Position {
    /// The start of a game.
    ///
    /// # Errors
    ///
    /// If the number of dots is out of range.
    pub fn start(dots: usize) -> Result<Self> {
        if dots > MAX_DOTS {
            return Err(too_large());
        }
        Ok(Self::from_sketch(&[dots as u8, REGION]))
    }

    pub fn of(game: &Game) -> Self {
        Self::from_regions(&game.regions(), game.lives())
    }

    /// The position of a real drawing that began with at most [`MAX_DOTS`] dots. Each region lists
    /// its boundaries, and each boundary the dots met on a walk around it, dead ones included, as
    /// indices into `lives`. All the walks of one region keep it on the same hand.
    pub fn from_regions(regions: &[Vec<Vec<usize>>], lives: &[u8]) -> Self {
        let mut letters = vec![None; lives.len()];
        let mut unused = FIRST_LETTER..BOUNDARY;
        let mut sketch = Vec::new();
        for region in regions {
            sketch.push(region.iter().flatten().filter(|&&dot| lives[dot] == 3).count() as u8);
            for walk in region {
                for &dot in walk {
                    match lives[dot] {
                        1 => {
                            letters[dot] = letters[dot].or_else(|| unused.next());
                            sketch.push(letters[dot].expect("there are letters for the largest game"));
                        }
                        2 => sketch.push(ONE),
                        _ => {}
                    }
                }
                sketch.push(BOUNDARY);
            }
            sketch.push(REGION);
        }
        Self::from_sketch(&sketch)
    }

    /// A land that a position was printed with, as it is written. This skips the cost of naming it.
    pub(super) fn read_reduced_land(text: &str) -> Result<Vec<u8>> {
        notation::read_land(text.trim_end_matches('!'))
    }

    pub(super) fn from_sketch(sketch: &[u8]) -> Self {
        let mut namer = Namer::default();
        let mut names = Names::default();
        namer.quick(sketch, &[], &mut names);
        Self::sum(names.iter().map(|name| namer.exact(name)))
    }

    /// The sum of some lands, given by their exact names.
    pub(super) fn of_names<'a>(lands: impl IntoIterator<Item = &'a [u8]>) -> Self {
        Self::sum(lands.into_iter().map(<[u8]>::to_vec))
    }

    fn sum(lands: impl Iterator<Item = Vec<u8>>) -> Self {
        let mut lands: Vec<_> = lands.collect();
        sort_few(&mut lands, |a, b| a < b);
        Self { lands }
    }

    pub(super) fn names(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.lands.iter().map(Vec::as_slice)
    }

    /// Whether the two are one game. A move in a merged region (see [`reduce`]) can leave `22` where the
    /// same move on paper leaves `AB|AB`, or the reverse. But every land of two lives is just one move.
    pub fn plays_like(&self, other: &Self) -> bool {
        self.play_name() == other.play_name()
    }

    /// Equal for the positions that play alike.
    pub fn play_name(&self) -> String {
        let lasting: Vec<&[u8]> = self.names().filter(|name| land::lives(name) > 2).collect();
        format!("{} {lasting:?}", self.lands.len())
    }

    /// How many dots this is the start with, if it is one.
    pub fn starting_dots(&self) -> Option<usize> {
        let [land] = &self.lands[..] else { return None };
        matches!(land[..], [_, REGION]).then_some(land[0].into())
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.lands.is_empty()
    }

    /// The lives that can still be used.
    pub fn lives(&self) -> usize {
        self.names().map(land::lives).sum()
    }

    /// The different positions that one move leads to, in a fixed order. Their number doubles with
    /// each unlike boundary in a region.
    pub fn children(&self) -> Vec<Self> {
        let mut mover = Mover::default();
        let mut children = BTreeSet::new();
        for (index, land) in self.lands.iter().enumerate() {
            mover.find_child(land, Naming::Exact, |child| {
                let others = self.lands[..index].iter().chain(&self.lands[index + 1..]).cloned();
                children.insert(Self::sum(others.chain(child.iter().map(<[u8]>::to_vec))));
                false
            });
        }
        children.into_iter().collect()
    }
}

impl FromStr for Position {
    type Err = Error;

    /// Reads a position string. Digits alone are a position here, not a number of dots.
    fn from_str(text: &str) -> Result<Self> {
        if text.len() > MAX_LENGTH {
            return Err(too_large());
        }
        let text = text.trim();
        if text == "!" {
            return Ok(Self::default());
        }
        let mut lands = Vec::new();
        for land in text.strip_suffix('!').unwrap_or(text).split('+') {
            lands.extend(Self::from_sketch(&notation::read_land(land)?).lands);
        }
        Ok(Self::sum(lands.into_iter()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lands: Vec<String> = self.names().map(write_land).collect();
        sort_few(&mut lands, |a, b| a < b);
        let text = lands.join("+");
        let end = if text.bytes().all(|byte| byte.is_ascii_digit()) { "!" } else { "" };
        write!(f, "{text}{end}")
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests;
