//! The calls that serve every game, spelt as on the command line.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::api;
use crate::catalog;
use crate::error::Result;
use crate::figure::{Frame, Palette};
use crate::games::call::{AnyCall, Call, Context};
use crate::games::play::budget;
use crate::locale::Strings;
use crate::options::Options;
use crate::puzzle::{Puzzle, PuzzleJson};

pub const CALLS: &[&dyn AnyCall] = &[
    &Call { name: "solve", run: solve },
    &Call { name: "draw", run: draw },
    &Call { name: "answer", run: answer },
];

#[derive(Deserialize, TS)]
struct GameRequest {
    game: String,
    input: String,
    #[serde(default)]
    #[ts(optional, type = "Record<string, boolean | number | string>")]
    options: BTreeMap<String, Value>,
}

impl GameRequest {
    fn options(&self) -> Options {
        self.options
            .iter()
            .fold(Options::default(), |options, (name, value)| options.with(name, value.clone()))
    }
}

#[derive(Deserialize, TS)]
struct SolveRequest {
    #[serde(flatten)]
    position: GameRequest,
    #[ts(optional)]
    steps: Option<u64>,
}

/// The fields of `solve --json`.
#[derive(Serialize, TS)]
struct SolveReply(#[ts(type = "Record<string, unknown>")] Map<String, Value>);

fn solve(SolveRequest { position, steps }: SolveRequest, _: &Context) -> Result<SolveReply> {
    let mut solver = catalog::game(&position.game)?.solving.start(&position.options())?;
    Ok(SolveReply(solver.solve(&position.input, &budget(steps.unwrap_or(u64::MAX)))?.fields))
}

/// Gives SVG.
fn draw(request: GameRequest, context: &Context) -> Result<String> {
    Ok(api::draw(&request.game, &request.input, &request.options(), &context.strings)?
        .to_svg(Palette::Colour))
}

#[derive(Deserialize, TS)]
struct AnswerRequest {
    code: String,
}

/// A puzzle, with the words that its sheet had above it.
#[derive(Serialize, TS)]
struct AnswerReply {
    #[serde(flatten)]
    puzzle: PuzzleJson,
    title: String,
    instructions: String,
    steps: Vec<AnswerStep>,
}

/// A small picture that goes with the reason.
#[derive(Serialize, TS)]
pub(super) struct AnswerStep {
    svg: String,
    caption: String,
}

fn answer(request: AnswerRequest, context: &Context) -> Result<AnswerReply> {
    let puzzle = catalog::puzzle(&request.code, &context.strings)?;
    let [title, instructions] =
        ["title", "instructions"].map(|key| puzzle.kind.string(key, &context.strings));
    let steps = steps_of(&puzzle, &context.strings)?;
    Ok(AnswerReply { puzzle: puzzle.fields(Palette::Colour), title, instructions, steps })
}

pub(super) fn steps_of(puzzle: &Puzzle, strings: &Strings) -> Result<Vec<AnswerStep>> {
    let step =
        |frame: Frame| AnswerStep { svg: frame.figure.to_svg(Palette::Colour), caption: frame.caption };
    Ok(puzzle.steps(strings)?.into_iter().map(step).collect())
}
