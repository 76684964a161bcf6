//! What the Lights Out lesson calls for.

use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::draw::{figure, with_verdict};
use super::rules::{Board, Cells};
use super::solver::{Verdict, quiet_patterns, solve};
use crate::error::Result;
use crate::figure::Frame;
use crate::games::exhibit::{AnyExhibit, Exhibit, Fact, Figures, Widget};
use crate::locale::{Phrase, Strings};
use crate::options::options;
use crate::rng::Rng;

pub const ALL: &[&dyn AnyExhibit] = &[
    &Exhibit { name: "lights-play", make: play },
    &Figures { name: "lights-quiet", draw: quiet },
    &Exhibit { name: "lights-chase", make: chase },
    &Figures { name: "lights-mat", draw: super::mat::mat },
];

options! {
    pub struct BoardOptions {
        /// a Lights Out board
        board: String,
    }
}

#[derive(Serialize, TS)]
pub struct LightsData {
    columns: usize,
    /// The lights that each press flips.
    crosses: Vec<Vec<usize>>,
    /// The sets of presses that change nothing.
    quiet: Vec<Vec<usize>>,
    boards: Vec<LightsBoard>,
}

/// With a shortest solution, or else the lights that show why there is none.
#[derive(Serialize, TS)]
pub struct LightsBoard {
    lit: Vec<usize>,
    presses: Option<Vec<usize>>,
    witness: Option<Vec<usize>>,
}

fn list(cells: Cells) -> Vec<usize> {
    cells.iter().collect()
}

fn play(options: BoardOptions, strings: &Strings) -> Result<Widget<LightsData>> {
    const MORE_BOARDS: usize = 24;
    let first: Board = options.board.parse()?;
    let mut rng = Rng::new(&["lights-play", &first.to_string()]);
    let dark = Board::dark(first.rows, first.columns);
    let more =
        (0..MORE_BOARDS).map(|round| dark.pressed((0..3 + round / 3).map(|_| rng.below(dark.cells().end))));
    let possible = matches!(solve(&first), Verdict::Solvable { .. });
    let boards = std::iter::once(first).chain(more.filter(|board| possible && !board.lit.is_empty()));
    let boards = boards.map(|board| {
        let (presses, witness) = match solve(&board) {
            Verdict::Solvable { presses, .. } => (Some(list(presses)), None),
            Verdict::Impossible { witness } => (None, Some(list(witness))),
        };
        LightsBoard { lit: list(board.lit), presses, witness }
    });
    let data = LightsData {
        columns: first.columns,
        crosses: first.cells().map(|cell| list(first.cross(cell))).collect(),
        quiet: quiet_patterns(&first).into_iter().map(list).collect(),
        boards: boards.collect(),
    };
    let figure = if possible { figure(&first) } else { with_verdict(&first, solve(&first)) };
    let caption = strings.get(if possible {
        "widget.lights-play.still"
    } else {
        "widget.lights-play.still_impossible"
    });
    Ok(Widget { data, stills: vec![Frame { figure: figure.with_strings(strings), caption }], scripts: &[] })
}

fn quiet(options: BoardOptions) -> Result<Vec<Frame<Phrase>>> {
    let board: Board = options.board.parse()?;
    Ok(quiet_patterns(&board)
        .into_iter()
        .skip(1)
        .take(3)
        .map(|presses| pattern_frame(&board, presses))
        .collect())
}

fn pattern_frame(board: &Board, presses: Cells) -> Frame<Phrase> {
    Frame {
        figure: with_verdict(board, Verdict::Solvable { presses, unique: false }),
        caption: Phrase::count("lights.presses", presses.len(), &[]),
    }
}

fn chase(options: BoardOptions, _: &Strings) -> Result<Fact> {
    let board: Board = options.board.parse()?;
    let game = board.chase();
    let presses = game.presses.iter().map(|&cell| format!(" {}", board.name(cell))).collect::<String>();
    let dark = Board::dark(board.rows, board.columns);
    Ok(Fact(json!({
        "game": format!("{board}{presses}"),
        "left": columns_left(board),
        "top_row_flips": (0..board.columns).map(|cell| columns_left(dark.pressed([cell]))).collect::<Vec<_>>(),
        "one_in": quiet_patterns(&board).len(),
    })))
}

/// The columns, counted from 1, in which a chase leaves a light on.
fn columns_left(board: Board) -> Vec<usize> {
    board.chase().board().lit.iter().map(|cell| cell % board.columns + 1).collect()
}
