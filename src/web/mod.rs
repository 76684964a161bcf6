//! The browser's protocol. A page names a call and sends its request as JSON, and gets JSON back.
//!
//! The page holds every game's state and sends it with each call. The engine keeps only the site's
//! strings, so the page can throw it away at any moment. `types/generated.d.ts` declares every call.

#[cfg(feature = "class-lists")]
mod archive;
#[cfg(feature = "class-lists")]
mod class_list;
#[cfg(target_arch = "wasm32")]
mod exports;
pub mod lookup;
mod puzzles;
#[cfg(feature = "printing")]
mod sheets;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::catalog::ON_SCREEN;
use crate::error::{Error, ErrorKind, Result};
use crate::games::call::{AnyCall, Context, bad_request};
use crate::locale::Strings;
use crate::puzzle::answering::HAS_GAMES;

/// Every call, by the name that a page knows it by. A WebAssembly module has only its own, so that the linker
/// leaves out the rest: `.ci/engine.mjs` lists the modules.
pub fn calls() -> impl Iterator<Item = (String, &'static dyn AnyCall)> {
    let mut calls = Vec::new();
    if HAS_GAMES {
        calls.extend(game_calls());
    }
    #[cfg(feature = "printing")]
    calls.extend(sheets::CALLS.iter().map(named));
    #[cfg(feature = "class-lists")]
    calls.extend(class_list::CALLS.iter().chain(archive::CALLS).map(named));
    calls.into_iter()
}

fn named(&call: &&'static dyn AnyCall) -> (String, &'static dyn AnyCall) {
    (call.name().to_owned(), call)
}

fn game_calls() -> impl Iterator<Item = (String, &'static dyn AnyCall)> {
    let general = ON_SCREEN.iter().flat_map(|game| game.calls).chain(lookup::CALLS).chain(puzzles::CALLS);
    let of_boards = ON_SCREEN.iter().flat_map(|game| {
        game.board_calls
            .into_iter()
            .flatten()
            .copied()
            .map(|call| (format!("{}-{}", game.name, call.name()), call))
    });
    general.map(named).chain(of_boards)
}

#[derive(Deserialize)]
struct Request {
    name: String,
    #[serde(default)]
    args: Value,
}

/// The request `strings`, which `static/engine.js` makes first.
#[derive(Deserialize)]
struct Opening {
    strings: BTreeMap<String, String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "EngineReply")]
pub enum Reply {
    Value(#[ts(type = "unknown")] Value),
    Error {
        kind: Failure,
        message: String,
        hint: Option<String>,
        /// Why a game's record or move is refused, if the page is not in English.
        refusal: Option<String>,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "EngineFailure")]
pub enum Failure {
    /// The input is bad.
    Refused,
    /// A search ran out of steps.
    Stopped,
}

/// One page's engine. `static/engine.js` runs it in a worker; tests run it natively.
pub struct Engine {
    context: Context,
}

impl Engine {
    /// An engine with no strings until the request `strings` gives it some.
    pub fn new(progress: impl Fn(&Value) + Sync + 'static) -> Self {
        let report = Box::new(move |done| progress(&json!(done)));
        Self { context: Context { strings: Strings::from_entries(BTreeMap::new()), report } }
    }

    /// The strings that a widget's data must carry for its engine.
    pub fn strings(strings: &Strings) -> Value {
        json!(strings.for_engine())
    }

    /// Answers `{name, args}` with `{value}` or `{error: {kind, message, hint, refusal}}`.
    pub fn answer(&mut self, request: &[u8]) -> String {
        let reply = self.run(request).map_or_else(
            |error| Reply::Error {
                kind: if error.kind() == ErrorKind::Stopped { Failure::Stopped } else { Failure::Refused },
                message: error.message().to_owned(),
                hint: error.hint().map(String::from),
                refusal: (self.context.strings.is_foreign())
                    .then(|| self.context.strings.get(error.refusal().unwrap_or("refusal.record"))),
            },
            Reply::Value,
        );
        serde_json::to_string(&reply).expect("a reply has only text for keys")
    }

    fn run(&mut self, request: &[u8]) -> Result<Value> {
        let Request { name, args } = serde_json::from_slice(request).map_err(bad_request)?;
        if name == "strings" {
            let Opening { strings } = serde_json::from_value(args).map_err(bad_request)?;
            self.context.strings = Strings::from_entries(strings);
            return Ok(Value::Null);
        }
        let calls: BTreeMap<_, _> = calls().collect();
        let call = calls
            .get(&name)
            .ok_or_else(|| Error::unknown("call", &name, calls.keys().map(String::as_str)))?;
        call.answer(args, &self.context)
    }
}
