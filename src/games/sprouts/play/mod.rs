//! Sprouts in the browser. The page's state is the record and the players' own drawing of it.

mod calls;
mod drawn;
mod players;
mod route_words;

use std::ops::RangeInclusive;

pub use self::drawn::{DrawnGame, Look, State};
use super::rules::{Game, Move};
use crate::error::Result;
use crate::games::call::{AnyCall, Call};
use crate::games::play::BrowserBoard;
use crate::locale::{Gaps, Phrase};

pub struct SproutsBoard;

impl BrowserBoard for SproutsBoard {
    type Game = Game;

    const SIZES: RangeInclusive<usize> = 1..=8;
    const SIZE_NAME: &str = "number of dots";
    const STEPS: u64 = players::STEPS;
    const CALLS: &[&dyn AnyCall] = &[
        &Call { name: "open", run: calls::open },
        &Call { name: "show", run: calls::show },
        &Call { name: "play", run: calls::play },
        &Call { name: "stroke", run: calls::stroke },
        &Call { name: "routes", run: calls::routes },
        &Call { name: "line", run: calls::line },
    ];
    const SCRIPTS: &[&str] = &[
        "engine.js",
        "play/turns.js",
        "play/stage.js",
        "play/panel.js",
        "play/pencil.js",
        "play/sprouts.js",
    ];

    fn parse(record: &str) -> Result<Game> {
        Game::parse(record)
    }

    fn sample() -> Result<String> {
        Ok("3".to_owned())
    }

    fn tell(game: &Game, next: &Move) -> Phrase {
        let [from, to] = game.end_dots(next.ends).map(|dot| dot + 1);
        let held = game.enclosed_dots(next);
        let dots = Phrase::all_of(held.iter().map(|dot| dot + 1));
        let gaps: Gaps = &[("from", &from), ("to", &to), ("dots", &dots)];
        let key = if from == to { "play.sprouts.loop" } else { "play.sprouts.line" };
        match held.len() {
            0 => Phrase::fill(&format!("{key}.plain"), gaps),
            count => Phrase::count(key, count, gaps),
        }
    }
}
