//! Puzzles that are answered on screen: a lesson's own, and the practice page.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;
use ts_rs::TS;

use super::tools::tool;
use crate::catalog::{GAMES, Game};
use crate::error::Result;
use crate::games::exhibit::Widget;
use crate::locale::Strings;

/// The widget of a lesson's puzzle.
pub const WIDGET: &str = "puzzle";
pub const SCRIPTS: &[&str] = &[
    "engine.js",
    "play/stage.js",
    "play/pencil.js",
    "play/sprouts.js",
    "answering/fields.js",
    "answering/targets.js",
    "answering/lines.js",
    "answering/pane.js",
    "answering/panel.js",
];

/// The words that all the puzzles of a page share, which it holds once.
#[derive(Serialize, TS)]
#[ts(rename = "PuzzleWords")]
pub struct Shared {
    strings: BTreeMap<String, String>,
    panel: BTreeMap<String, String>,
    /// Those of the boards on which lines are drawn.
    board: BTreeMap<String, String>,
}

impl Shared {
    pub fn of(strings: &Strings) -> Self {
        Self {
            strings: strings.for_engine(),
            panel: owned_section(strings, "widget.panel"),
            board: owned_section(strings, "widget.play"),
        }
    }
}

fn owned_section(strings: &Strings, name: &str) -> BTreeMap<String, String> {
    strings.section(name).into_iter().map(|(key, text)| (key.into(), text.into())).collect()
}

#[derive(Serialize, TS)]
pub struct PracticeData {
    games: Vec<PracticeGame>,
    shared: Shared,
}

#[derive(Serialize, TS)]
pub struct PracticeGame {
    title: String,
    kinds: Vec<PracticeKind>,
}

impl PracticeGame {
    fn of(game: &Game, strings: &Strings) -> Self {
        let kinds = game.kinds.iter().map(|kind| PracticeKind {
            name: kind.name,
            title: kind.string("title", strings),
            lowest_level: kind.levels()[0].number(),
        });
        Self { title: strings.get(&format!("game.{}.title", game.name)), kinds: kinds.collect() }
    }
}

#[derive(Serialize, TS)]
pub struct PracticeKind {
    name: &'static str,
    title: String,
    lowest_level: usize,
}

pub fn practice((): (), strings: &Strings) -> Result<Widget<PracticeData>> {
    const OWN: [&str; 6] = [
        "practice/progress.js",
        "practice/sets.js",
        "practice/menu.js",
        "practice/link-maker.js",
        "practice/endless.js",
        "practice/shared-set.js",
    ];
    static ALL: LazyLock<Vec<&str>> = LazyLock::new(|| [SCRIPTS, &OWN].concat());
    let data = PracticeData {
        games: GAMES.iter().map(|game| PracticeGame::of(game, strings)).collect(),
        shared: Shared::of(strings),
    };
    Ok(Widget { scripts: &ALL, ..tool("practice", data, strings)? })
}
