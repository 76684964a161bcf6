//! What the games that a page can play have in common.
//!
//! A game's computer players are its [`Playable`], and its board is its [`BrowserBoard`]. From those two
//! [`Play::of`] makes the rest: the levels, hints, and the review of a finished game.

mod advice;
mod view;

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Serialize;
use ts_rs::TS;

pub use self::advice::Advice;
pub use self::view::{Swatch, Target, View};
use super::call::{AnyCall, Call};
use crate::budget::Budget;
use crate::error::{Error, Result};
pub use crate::figure::PagePoint as Point;
use crate::locale::{Phrase, Strings};
use crate::rng::Rng;

/// What a tablet can spare for one solver's tables.
const MEMORY: usize = 64 << 20;

/// The budget of a search in the browser.
pub fn budget(steps: u64) -> Budget {
    Budget::default().with_memory(MEMORY).with_steps(steps)
}

/// How the game ends for one player, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PlayOutcome")]
pub enum Outcome {
    Loss,
    Tie,
    Win,
}

/// A game for two players who take turns, displayed as its record. Player 0 moves first.
pub trait Playable: Sized + Display {
    type Move;

    fn size(&self) -> usize;

    fn history(&self) -> &[Self::Move];

    /// The game as it stood before a turn, counted from 0.
    fn before(&self, turn: usize) -> Self;

    /// How the game has ended for `player`, if it has.
    fn outcome(&self, player: usize) -> Option<Outcome>;

    /// A move in the game's notation.
    fn write(&self, next: &Self::Move) -> String;

    /// The easy level's move. This and the two below are asked only while the game goes on.
    fn easy_move(&self, rng: &mut Rng) -> Self::Move;

    /// The medium level's move, which is also the guess where the search runs out.
    fn medium_move(&self, rng: &mut Rng) -> Self::Move;

    /// A move proved best, and how the game then ends for the mover if both play perfectly.
    fn best_move(&self, rng: &mut Rng, budget: &Budget) -> Result<(Self::Move, Outcome)>;
}

/// A game as a page offers it.
pub trait BrowserBoard: 'static {
    type Game: Playable;

    /// The sizes that a page can play, and what they measure.
    const SIZES: RangeInclusive<usize>;
    const SIZE_NAME: &str;

    /// The steps of search allowed for one move: about a second in a browser.
    const STEPS: u64;

    /// `open`, `show` and `play`, whose replies each hold a [`View`], and any others that the board makes.
    const CALLS: &[&dyn AnyCall];

    /// The scripts under `static/` that the `play` widget needs for this game, in order. Without any, the
    /// game is played in a widget of its own.
    const SCRIPTS: &[&str];

    fn parse(record: &str) -> Result<Self::Game>;

    /// The record of a game to show before the reader has started one.
    fn sample() -> Result<String>;

    /// A move in words.
    fn tell(game: &Self::Game, next: &<Self::Game as Playable>::Move) -> Phrase;

    /// The colours that a move chooses among, if it does.
    fn swatches(_: &Strings) -> Vec<Swatch> {
        Vec::new()
    }

    /// Reads a record, and refuses one that is too large for the page.
    fn read(record: &str) -> Result<Self::Game> {
        let game = Self::parse(record)?;
        Self::check_size(game.size())?;
        Ok(game)
    }

    fn check_size(size: usize) -> Result<usize> {
        if Self::SIZES.contains(&size) {
            return Ok(size);
        }
        let (least, most) = Self::SIZES.into_inner();
        Err(Error::new(format!("its {} is {size}", Self::SIZE_NAME))
            .told_as("refusal.size")
            .with_hint(format!("use {least} to {most}")))
    }
}

/// A [`BrowserBoard`] and its computer players, as the catalog lists them.
pub struct Play {
    pub sizes: RangeInclusive<usize>,
    pub scripts: &'static [&'static str],
    pub sample: fn() -> Result<String>,
    /// The size of the game in a record, if a page can play it.
    pub size_of: fn(&str) -> Result<usize>,
    pub swatches: fn(&Strings) -> Vec<Swatch>,
    /// A page puts the game's name before each, as in `sprouts-hint`.
    pub calls: [&'static [&'static dyn AnyCall]; 3],
}

impl Play {
    pub const fn of<B: BrowserBoard>() -> Self {
        let advice: &[&dyn AnyCall] = const {
            &[
                &Call { name: "choose", run: advice::choose::<B> },
                &Call { name: "hint", run: advice::hint::<B> },
            ]
        };
        // Only the `play` widget reviews a game.
        let review: &[&dyn AnyCall] = const {
            if B::SCRIPTS.is_empty() { &[] } else { &[&Call { name: "review", run: advice::review::<B> }] }
        };
        Self {
            sizes: B::SIZES,
            scripts: B::SCRIPTS,
            sample: B::sample,
            size_of: |record| Ok(B::read(record)?.size()),
            swatches: B::swatches,
            calls: [B::CALLS, advice, review],
        }
    }
}
