//! The teacher's tools in the browser: the sheet maker and the answer lookup.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::catalog::{self, GAMES, Game};
use crate::error::Result;
use crate::figure::Frame;
use crate::games::exhibit::Widget;
use crate::locale::Strings;
use crate::puzzle::Level;
use crate::sheets::class_list;
use crate::sheets::limits::{
    MAX_BROWSER_SHEETS, MAX_LINES, MAX_POINTS, MAX_PUZZLES_PER_SHEET, MAX_QUESTION_LENGTH, MAX_SIDES,
    MAX_TEXT_LENGTH,
};
use crate::sheets::{Dealer, Paper, Slot};
use crate::site::sheet_maker_scripts;
use crate::web::lookup;

pub const ANSWER_LOOKUP: &str = "answer-lookup";

#[derive(Serialize, TS)]
pub struct SheetMakerData {
    games: Vec<SheetMakerGame>,
    limits: SheetMakerLimits,
    strings: BTreeMap<String, String>,
    /// The name of each size of paper.
    papers: [String; 2],
}

#[derive(Serialize, TS)]
pub struct SheetMakerGame {
    title: String,
    kinds: Vec<SheetMakerKind>,
    play_sheets: Vec<SheetMakerKind>,
}

impl SheetMakerGame {
    fn of(game: &Game, strings: &Strings) -> Self {
        Self {
            title: strings.get(&format!("game.{}.title", game.name)),
            kinds: game.kinds.iter().map(|kind| SheetMakerKind::named(kind.name, strings)).collect(),
            play_sheets: game
                .play_sheets
                .iter()
                .map(|sheet| SheetMakerKind::named(sheet.name, strings))
                .collect(),
        }
    }
}

#[derive(Serialize, TS)]
pub struct SheetMakerKind {
    name: &'static str,
    title: String,
}

impl SheetMakerKind {
    fn named(name: &'static str, strings: &Strings) -> Self {
        Self { name, title: strings.get(&format!("kind.{name}.title")) }
    }
}

#[derive(Serialize, TS)]
pub struct SheetMakerLimits {
    sheets: usize,
    count: usize,
    text: usize,
    list_bytes: usize,
    sides: usize,
    points: usize,
    lines: usize,
    question: usize,
}

pub fn sheet_maker((): (), strings: &Strings) -> Result<Widget<SheetMakerData>> {
    let data = SheetMakerData {
        games: GAMES.iter().map(|game| SheetMakerGame::of(game, strings)).collect(),
        limits: SheetMakerLimits {
            sheets: MAX_BROWSER_SHEETS,
            count: MAX_PUZZLES_PER_SHEET,
            text: MAX_TEXT_LENGTH,
            list_bytes: class_list::MAX_BYTES,
            sides: MAX_SIDES,
            points: MAX_POINTS,
            lines: MAX_LINES,
            question: MAX_QUESTION_LENGTH,
        },
        strings: strings.for_engine(),
        papers: Paper::ALL.map(|paper| paper.label(strings)),
    };
    let scripts = &[
        "engine.js",
        "sheet-maker/controls.js",
        sheet_maker_scripts::LANGUAGES,
        "sheet-maker/class-table.js",
        "sheet-maker/class-list.js",
        "sheet-maker/parts.js",
        "sheet-maker/form.js",
        "sheet-maker/files.js",
        "sheet-maker/packs.js",
        "sheet-maker/lettering.js",
        "sheet-maker/printer.js",
        "sheet-maker/preview.js",
        "sheet-maker/leaving.js",
    ];
    Ok(Widget { scripts, ..tool("sheet-maker", data, strings)? })
}

#[derive(Serialize, TS)]
pub struct LookupData {
    strings: BTreeMap<String, String>,
    /// The engine answers no code without it.
    permit: &'static str,
}

pub fn answer_lookup((): (), strings: &Strings) -> Result<Widget<LookupData>> {
    tool(ANSWER_LOOKUP, LookupData { strings: strings.for_engine(), permit: lookup::PERMIT }, strings)
}

/// Without scripts a tool shows one puzzle, and says where else to turn.
pub(super) fn tool<Data>(name: &str, data: Data, strings: &Strings) -> Result<Widget<Data>> {
    let caption = strings.get(&format!("widget.{name}.no_scripts"));
    let example = catalog::kinds()
        .next()
        .map(|kind| Dealer::new("", strings).deal(&[Slot { kind, level: Level::One }]))
        .transpose()?;
    let stills = example
        .iter()
        .flatten()
        .map(|puzzle| Frame { figure: puzzle.solved.figure.clone(), caption: caption.clone() })
        .collect();
    Ok(Widget { data, stills, scripts: &["engine.js"] })
}
