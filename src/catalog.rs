//! The table of games. Every command, lesson and browser page finds a game or a kind here.

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::figure::Frame;
use crate::games::call::AnyCall;
#[cfg(feature = "app")]
use crate::games::exhibit::AnyExhibit;
use crate::games::play::Play;
use crate::games::triumph::{applications, tetra};
use crate::games::{AnyDrawing, AnySolving, Verify, four_numbers, lights_out, sprouts, triumph};
use crate::locale::{Phrase, Strings};
use crate::puzzle::answering::HAS_GAMES;
use crate::puzzle::{HAS_PAPER, Kind, PlaySheet, Puzzle, decode};

/// A game. Its name as readers see it is the string `game.NAME.title`.
pub struct Game {
    pub name: &'static str,
    pub solving: &'static dyn AnySolving,
    pub drawing: &'static dyn AnyDrawing,
    /// The rules in three or four small pictures, for play sheets and booklets.
    pub rules: fn() -> Result<Vec<Frame<Phrase>>>,
    /// Each with the number that stands for it in codes, which can never change or be used again.
    pub kinds: &'static [Kind],
    pub play_sheets: &'static [PlaySheet],
    /// Its board in the browser, and its computer players.
    pub play: Option<Play>,
    /// What else its widgets ask of the browser's engine.
    pub calls: &'static [&'static dyn AnyCall],
    #[cfg(feature = "app")]
    pub exhibits: &'static [&'static [&'static dyn AnyExhibit]],
    /// Checks its proof files, if it has any.
    #[cfg(feature = "app")]
    verify: Option<Verify>,
}

pub static GAMES: &[Game] = TABLE;

const TABLE: &[Game] = &[
    Game {
        name: "sprouts",
        solving: &sprouts::solution::SOLVING,
        drawing: &sprouts::draw::DRAWING,
        rules: sprouts::puzzles::rules,
        kinds: &[
            Kind::of::<sprouts::puzzles::CountLives>(0),
            Kind::of::<sprouts::puzzles::CountRooms>(1),
            Kind::of::<sprouts::puzzles::FindFoul>(2),
            Kind::of::<sprouts::puzzles::WhoWins>(3),
            Kind::of::<sprouts::puzzles::WinningMove>(4),
            Kind::of::<sprouts::puzzles::Detective>(15),
            Kind::of::<sprouts::puzzles::SameGame>(16),
            Kind::of::<sprouts::puzzles::FinishIn>(17),
        ],
        play_sheets: &[sprouts::puzzles::SHEET],
        play: if HAS_GAMES { Some(Play::of::<sprouts::play::SproutsBoard>()) } else { None },
        calls: &[],
        #[cfg(feature = "app")]
        exhibits: &[sprouts::exhibits::ALL],
        #[cfg(feature = "app")]
        verify: Some(sprouts::proof::report),
    },
    Game {
        name: "triumph",
        solving: &triumph::solution::TRIANGLE,
        drawing: &triumph::draw::DRAWING,
        rules: triumph::puzzles::rules,
        kinds: &[
            Kind::of::<triumph::puzzles::CheckBorder>(5),
            Kind::of::<triumph::puzzles::CountRainbows>(6),
            Kind::of::<triumph::puzzles::FollowDoors>(7),
            Kind::of::<triumph::puzzles::FillIn>(8),
            Kind::of::<triumph::puzzles::MakeExactly>(18),
            Kind::of::<triumph::puzzles::UnderTheBlot>(19),
            Kind::of::<triumph::puzzles::BestMove>(9),
        ],
        play_sheets: &[triumph::puzzles::SHEET],
        play: if HAS_GAMES { Some(Play::of::<triumph::play::TriumphBoard>()) } else { None },
        calls: &[&triumph::play::explorer::NEW, &triumph::play::explorer::SHOW, &applications::calls::CAKE],
        #[cfg(feature = "app")]
        exhibits: &[triumph::exhibits::ALL, triumph::exhibits::best_play::ALL, applications::exhibits::ALL],
        #[cfg(feature = "app")]
        verify: None,
    },
    Game {
        name: "tetra",
        solving: &triumph::solution::TETRAHEDRON,
        drawing: &tetra::draw::DRAWING,
        rules: tetra::puzzles::rules,
        kinds: &[Kind::of::<tetra::puzzles::BestMove>(10)],
        play_sheets: &[tetra::puzzles::SHEET, tetra::puzzles::NET, tetra::puzzles::STRAWS],
        play: if HAS_GAMES { Some(Play::of::<tetra::play::TetraBoard>()) } else { None },
        calls: &[],
        #[cfg(feature = "app")]
        exhibits: &[tetra::exhibits::ALL],
        #[cfg(feature = "app")]
        verify: None,
    },
    Game {
        name: "lights-out",
        solving: &lights_out::solution::SOLVING,
        drawing: &lights_out::draw::DRAWING,
        rules: lights_out::puzzles::rules,
        kinds: &[
            Kind::of::<lights_out::puzzles::PutOut>(11),
            Kind::of::<lights_out::puzzles::IsPossible>(12),
        ],
        play_sheets: &[],
        play: None,
        calls: &[],
        #[cfg(feature = "app")]
        exhibits: &[lights_out::exhibits::ALL],
        #[cfg(feature = "app")]
        verify: None,
    },
    Game {
        name: "four-numbers",
        solving: &four_numbers::solution::SOLVING,
        drawing: &four_numbers::draw::DRAWING,
        rules: four_numbers::puzzles::rules,
        kinds: &[
            Kind::of::<four_numbers::puzzles::RunOut>(13),
            Kind::of::<four_numbers::puzzles::FindCorner>(14),
        ],
        play_sheets: &[],
        play: None,
        calls: &[&four_numbers::play::RUN],
        #[cfg(feature = "app")]
        exhibits: &[four_numbers::exhibits::ALL],
        #[cfg(feature = "app")]
        verify: None,
    },
];

/// What sheets need of a game.
#[derive(Clone, Copy)]
pub struct PaperGame {
    pub name: &'static str,
    pub rules: fn() -> Result<Vec<Frame<Phrase>>>,
    pub kinds: &'static [Kind],
    pub play_sheets: &'static [PlaySheet],
}

/// Taken from the table while compiling, so that the sheet maker's WebAssembly links no players or widgets.
pub static ON_PAPER: [PaperGame; TABLE.len()] = {
    let mut games = [TABLE[0].on_paper(); TABLE.len()];
    let mut index = 1;
    while index < TABLE.len() {
        games[index] = TABLE[index].on_paper();
        index += 1;
    }
    games
};

/// What pages need of a game.
#[derive(Clone, Copy)]
pub struct ScreenGame {
    pub name: &'static str,
    pub calls: &'static [&'static dyn AnyCall],
    /// Those of its board and its computer players.
    pub board_calls: [&'static [&'static dyn AnyCall]; 3],
}

/// Taken in the same way, so that the pupils' WebAssembly links nothing that only commands and lessons use.
pub static ON_SCREEN: [ScreenGame; TABLE.len()] = {
    let mut games = [TABLE[0].on_screen(); TABLE.len()];
    let mut index = 1;
    while index < TABLE.len() {
        games[index] = TABLE[index].on_screen();
        index += 1;
    }
    games
};

impl Game {
    pub const fn on_paper(&self) -> PaperGame {
        PaperGame {
            name: self.name,
            rules: if HAS_PAPER { self.rules } else { || Ok(Vec::new()) },
            kinds: self.kinds,
            play_sheets: if HAS_PAPER { self.play_sheets } else { &[] },
        }
    }

    const fn on_screen(&self) -> ScreenGame {
        let board_calls = if let Some(play) = &self.play { play.calls } else { [&[] as &[_]; 3] };
        ScreenGame { name: self.name, calls: self.calls, board_calls }
    }
}

impl PaperGame {
    /// The names of its kinds, and then of its play sheets.
    pub fn sheet_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.kinds.iter().map(|kind| kind.name).chain(self.play_sheets.iter().map(|sheet| sheet.name))
    }
}

/// # Errors
///
/// If no game has that name.
pub fn game(name: &str) -> Result<&'static Game> {
    let found = GAMES.iter().find(|game| game.name == name);
    found.ok_or_else(|| Error::unknown("game", name, GAMES.iter().map(|game| game.name)))
}

pub fn kinds() -> impl Iterator<Item = &'static Kind> {
    ON_PAPER.iter().flat_map(|game| game.kinds)
}

pub fn play_sheets() -> impl Iterator<Item = &'static PlaySheet> {
    ON_PAPER.iter().flat_map(|game| game.play_sheets)
}

pub fn play_sheet(name: &str) -> Option<&'static PlaySheet> {
    play_sheets().find(|sheet| sheet.name == name)
}

/// # Errors
///
/// If no kind of puzzle has that name.
pub fn kind(name: &str) -> Result<&'static Kind> {
    kinds().find(|kind| kind.name == name).ok_or_else(|| match play_sheet(name) {
        Some(_) => Error::usage(format!("`{name}` is a blank play sheet, and has no puzzles"))
            .with_hint(format!("print it with `pencilproof worksheet --kind {name} --out DIR`")),
        None => Error::unknown(
            "kind",
            name,
            kinds().map(|kind| kind.name).chain(play_sheets().map(|sheet| sheet.name)),
        ),
    })
}

/// The puzzle that a printed code stands for.
///
/// # Errors
///
/// If the code is mistyped, comes from a newer release, or holds a position that makes no puzzle.
pub fn puzzle(code: &str, strings: &Strings) -> Result<Puzzle> {
    Puzzle::from_code(code, kinds(), strings)
}

/// The kind and the identity of a code's puzzle, without drawing or solving it.
///
/// # Errors
///
/// If the code is mistyped, or comes from a newer release.
pub fn identify(code: &str) -> Result<(&'static Kind, String)> {
    decode(code, kinds()).map(|decoded| (decoded.kind, decoded.position.identity()))
}

/// Checks a proof file of any game, and says what it proves.
///
/// # Errors
///
/// If the file is not a proof, if the proof is wrong, or if the budget runs out.
#[cfg(feature = "app")]
pub fn verify(file: &[u8], budget: &Budget) -> Result<Vec<String>> {
    let outcomes = GAMES.iter().filter_map(|game| game.verify).map(|verify| verify(file, budget));
    outcomes.reduce(Result::or).unwrap_or_else(|| Err(Error::new("no game has proof files")))
}

/// The proof file that is built in.
#[cfg(feature = "app")]
pub fn shipped_proof() -> &'static str {
    sprouts::proof::SHIPPED_PROOF
}

#[cfg(test)]
mod tests;
