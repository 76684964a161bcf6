//! What a page is told of a game, whichever game it is.

use serde::Serialize;
use ts_rs::TS;

use super::{BrowserBoard, Outcome, Playable};
use crate::figure::PagePoint as Point;
use crate::locale::Strings;

/// The fields that every game's view has. Each adds a `state`, which the page sends back with its next call.
#[derive(Serialize, TS)]
#[ts(rename = "PlayTurn")]
pub struct View {
    size: usize,
    turns: usize,
    /// The last move in words.
    last: Option<String>,
    over: bool,
    winner: Option<usize>,
}

impl View {
    pub fn of<B: BrowserBoard>(game: &B::Game, strings: &Strings) -> Self {
        let turns = game.history().len();
        Self {
            size: game.size(),
            turns,
            last: game
                .history()
                .last()
                .map(|played| strings.render(&B::tell(&game.before(turns - 1), played))),
            over: game.outcome(0).is_some(),
            winner: (0..2).find(|&player| game.outcome(player) == Some(Outcome::Win)),
        }
    }
}

/// A dot or a vertex that the player can pick.
#[derive(Serialize, TS)]
#[ts(rename = "PlayTarget")]
pub struct Target {
    pub key: String,
    pub at: Point,
    pub words: String,
}

/// A colour as the board draws it, for the button that chooses it.
#[derive(Serialize, TS)]
#[ts(rename = "PlaySwatch")]
pub struct Swatch {
    /// In the notation.
    pub letter: String,
    /// The letter that readers see and type.
    pub key: String,
    pub name: String,
    pub svg: String,
}
