//! The calls by which puzzles are answered on screen, and dealt for practice. None takes or gives a code.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::catalog;
use crate::error::Result;
use crate::figure::Palette;
use crate::games::call::{AnyCall, Call, Context};
use crate::locale::Strings;
use crate::puzzle::answering::{Attempt, MarkingJson, Posed, TappedJson};
use crate::puzzle::{Level, OnScreen, Puzzle};
use crate::sheets::{Dealer, Slot};

pub const CALLS: &[&dyn AnyCall] = &[
    &Call { name: "puzzle-tap", run: tap },
    &Call { name: "puzzle-mark", run: mark },
    &Call { name: "practice", run: practice },
];

#[derive(Deserialize, TS)]
struct TapRequest {
    posed: Posed,
    taps: Vec<String>,
}

fn tap(TapRequest { posed, taps }: TapRequest, context: &Context) -> Result<TappedJson> {
    let tapped = catalog::kind(&posed.kind)?.answering()?.tapped;
    Ok(tapped(&posed.input, &taps)?.into_json(&context.strings))
}

#[derive(Deserialize, TS)]
struct MarkRequest {
    posed: Posed,
    attempt: Attempt,
}

fn mark(MarkRequest { posed, attempt }: MarkRequest, context: &Context) -> Result<MarkingJson> {
    let mark = catalog::kind(&posed.kind)?.answering()?.mark;
    Ok(mark(&posed.input, Level::new(posed.level)?, &attempt)?.into_json(&context.strings))
}

#[derive(Deserialize, TS)]
struct PracticeRequest {
    kind: String,
    level: usize,
    seed: String,
    /// The `identity` of each puzzle that is not to come again yet.
    #[serde(default)]
    avoid: Vec<String>,
}

#[derive(Serialize, TS)]
struct PracticePuzzle {
    #[serde(flatten)]
    on_screen: OnScreen,
    identity: String,
    instructions: String,
    question: String,
    svg: String,
    hints: Vec<String>,
    answer: String,
    reason: String,
    answer_svg: String,
    steps: Vec<AnswerStep>,
}

fn practice(request: PracticeRequest, Context { strings, .. }: &Context) -> Result<PracticePuzzle> {
    let slot = Slot { kind: catalog::kind(&request.kind)?, level: Level::new(request.level)? };
    let puzzle = Dealer::new(&request.seed, strings).practice(slot, &request.avoid)?;
    let solved = &puzzle.solved;
    Ok(PracticePuzzle {
        on_screen: puzzle.on_screen(strings)?,
        identity: puzzle.identity.clone(),
        instructions: slot.kind.string("instructions", strings),
        question: solved.question.clone(),
        svg: solved.figure.to_svg(Palette::Colour),
        hints: solved.hints.clone(),
        answer: solved.answer.clone(),
        reason: solved.reason.clone(),
        answer_svg: solved.answer_figure.to_svg(Palette::Colour),
        steps: steps_of(&puzzle, strings)?,
    })
}

/// A small picture that goes with the reason.
#[derive(Serialize, TS)]
pub(super) struct AnswerStep {
    svg: String,
    caption: String,
}

pub(super) fn steps_of(puzzle: &Puzzle, strings: &Strings) -> Result<Vec<AnswerStep>> {
    let frames = puzzle.after_the_answer(strings)?.into_iter();
    Ok(frames.map(|it| AnswerStep { svg: it.figure.to_svg(Palette::Colour), caption: it.caption }).collect())
}
