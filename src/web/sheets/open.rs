//! Plans and packs, as they fill in the sheet maker's form.

use serde::Serialize;
use ts_rs::TS;

use super::request::NamedText;
use crate::error::Result;
use crate::games::call::Context;
use crate::locale::Strings;
use crate::sheets::options::Plan;
use crate::sheets::{History, Pupil, SheetOptions};

#[derive(Serialize, TS)]
pub struct PackSummary {
    title: String,
    /// What the teacher would type to get this pack.
    plan: Plan,
    /// Each has a level or large print only if the class has not. Plain copies have no name.
    pupils: Vec<Pupil>,
    /// What to call each sheet.
    holders: Vec<String>,
}

pub fn pack(file: NamedText, context: &Context) -> Result<PackSummary> {
    let pack = file.pack()?;
    // A damaged code is found now, before the form has been given up for it.
    History::default().add(&pack).map_err(|error| error.at(&file.name))?;
    let options = as_typed(&pack.options, &context.strings).map_err(|error| error.at(&file.name))?;
    let mut pupils = pack.pupils();
    for pupil in &mut pupils {
        pupil.levels.take_if(|levels| *levels == options.levels());
        pupil.large_print &= !options.large_print;
    }
    Ok(PackSummary {
        title: pack.options.title().to_owned(),
        plan: Plan { options, ..Plan::default() },
        pupils,
        holders: pack.holders(&context.strings),
    })
}

/// A title that was made from the kinds is left open, so that it follows them if they change.
fn as_typed(options: &SheetOptions, strings: &Strings) -> Result<SheetOptions> {
    let mut typed = options.clone();
    let contents = typed.complete(strings)?;
    if typed.title == Some(contents.title(strings).into()) && typed.tag() == strings.tag() {
        typed.title = None;
    }
    typed.language = Some(options.tag().to_owned());
    Ok(typed)
}

pub fn plan(file: NamedText, context: &Context) -> Result<Plan> {
    let plan = Plan::parse(&file.name, &file.text)?;
    // The form has no place for a kind that does not exist, nor for kinds beside parts.
    if !plan.options.kinds.is_empty() {
        plan.options.clone().complete(&context.strings).map_err(|error| error.at(&file.name))?;
    }
    Ok(plan)
}
