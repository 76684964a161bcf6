//! The call that turns a printed code into its answer.
//!
//! Every site has the same engine, whether or not its answer lookup is on. So the call needs a permit, which a
//! build writes into the lookup's page and nowhere else. The engine holds only the permit's hash.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::puzzles::{AnswerStep, steps_of};
use crate::catalog;
use crate::error::{Error, Result};
use crate::figure::Palette;
use crate::games::call::{AnyCall, Call, Context};
use crate::puzzle::PuzzleJson;

pub const CALLS: &[&dyn AnyCall] = &[&Call { name: "answer", run: answer }];

/// What the lookup's page sends with each code. It is no part of the browser's engine.
#[cfg(feature = "app")]
pub const PERMIT: &str = "answer-lookup-e33b7ae3dfcc066008784afe";
const PERMIT_SHA256: &str = "78b3269dc4e62784a12a99151607c90069a571d094733c8c07c401d02b7807d4";

#[derive(Deserialize, TS)]
struct AnswerRequest {
    code: String,
    #[serde(default)]
    permit: String,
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

fn answer(request: AnswerRequest, Context { strings, .. }: &Context) -> Result<AnswerReply> {
    if format!("{:x}", Sha256::digest(&request.permit)) != PERMIT_SHA256 {
        return Err(Error::new("this site does not look up answers"));
    }
    let puzzle = catalog::puzzle(&request.code, strings)?;
    Ok(AnswerReply {
        title: puzzle.kind.string("title", strings),
        instructions: puzzle.kind.string("instructions", strings),
        steps: steps_of(&puzzle, strings)?,
        puzzle: puzzle.fields(Palette::Colour),
    })
}
