//! The sheet maker's calls that need no puzzles: reading a class list, and writing a plan.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use ts_rs::TS;

use crate::error::{Error, Result};
use crate::games::call::{AnyCall, Call, Context};
use crate::sheets::class_list::{self, LanguageNames, ListOptions, Table};
use crate::sheets::options::Plan;

pub const CALLS: &[&dyn AnyCall] = &[
    &Call { name: "class-list", run: read },
    &Call { name: "plan-save", run: |plan: Plan, _| Ok(plan.write()) },
];

#[derive(Deserialize, TS)]
struct ClassListRequest {
    list: ClassSource,
    #[serde(default)]
    options: ListOptions,
    /// Those that a pupil can have.
    #[serde(default)]
    languages: Vec<LanguageNames>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
enum ClassSource {
    /// Typed or pasted.
    Text(String),
    /// A file's bytes, in base64.
    File(String),
}

fn read(request: ClassListRequest, _: &Context) -> Result<Table> {
    let bytes = match request.list {
        ClassSource::Text(text) => text.into_bytes(),
        ClassSource::File(file) => {
            BASE64_STANDARD.decode(file).map_err(|error| Error::usage(error.to_string()))?
        }
    };
    class_list::read(&bytes, &request.options, &request.languages)
}
