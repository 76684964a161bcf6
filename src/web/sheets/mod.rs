//! The calls of the sheet maker.

mod drafts;
mod printouts;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::drafts::Drafts;
use self::printouts::SheetsReply;
use crate::error::{Error, Result};
use crate::games::call::{AnyCall, Call, Context, Progress};
use crate::locale::{ENGLISH, Languages, Strings};
use crate::sheets::pack::{Pack, Styling};
use crate::sheets::plan::Plan;
use crate::sheets::settings::{MAX_BROWSER_SHEETS, within};
use crate::sheets::{Dealing, History, Pupil, Settings};

pub const CALLS: &[&dyn AnyCall] = &[
    &Call { name: "sheets", run: sheets },
    &Call { name: "sheets-draft", run: draft },
    &Call { name: "reprint", run: reprint },
    &Call { name: "pack-open", run: open_pack },
    &Call { name: "plan-open", run: open_plan },
];

/// What a class set is dealt from.
#[derive(Deserialize, TS)]
struct SheetsOrder {
    settings: Settings,
    /// From the call `class-list`.
    #[serde(default)]
    pupils: Vec<Pupil>,
    /// Counts only if there are no pupils.
    #[serde(default)]
    copies: usize,
    #[serde(default)]
    avoid: Vec<NamedText>,
    #[serde(default)]
    #[ts(as = "Option<PageLanguages>", optional)]
    languages: PageLanguages,
}

/// The strings of the site's languages, by tag. The engine's own stand in for English.
#[derive(Default, Deserialize, TS)]
struct PageLanguages(BTreeMap<String, Words>);

type Words = BTreeMap<String, String>;

impl PageLanguages {
    /// Those of a set with these settings, with what its pack has reworded.
    fn of(&self, settings: &Settings, styling: Option<&Styling>, context: &Context) -> Result<Languages> {
        let mut of_pupils = BTreeMap::new();
        of_pupils.insert(ENGLISH.to_owned(), context.strings.clone());
        for (tag, words) in &self.0 {
            let own = styling.and_then(|styling| styling.translations.get(tag));
            let strings = Strings::from_entries(words.clone()).reworded(own.unwrap_or(&Words::new()));
            of_pupils.insert(tag.clone(), strings);
        }
        let unknown = || Error::unknown("language", settings.tag(), self.0.keys().map(String::as_str));
        let mut usual = of_pupils.get(settings.tag()).ok_or_else(unknown)?.clone();
        if let Some(styling) = styling {
            usual = usual.reworded(&styling.strings);
        }
        let english = if settings.language.is_some() { &of_pupils[ENGLISH] } else { &usual }.clone();
        Ok(Languages { usual, english, of_pupils })
    }
}

/// A file that the teacher chose.
#[derive(Deserialize, TS)]
struct NamedText {
    name: String,
    text: String,
}

impl NamedText {
    fn pack(&self) -> Result<Pack> {
        Pack::parse(&self.text).map_err(|error| error.at(&self.name))
    }
}

impl SheetsOrder {
    fn class(&self) -> Result<(Vec<Pupil>, History)> {
        let count = if self.pupils.is_empty() { self.copies } else { self.pupils.len() };
        within("sheets in a browser", count, MAX_BROWSER_SHEETS)?;
        let (mut pupils, mut history) = (self.pupils.clone(), History::default());
        pupils.resize(count, Pupil::default());
        for file in &self.avoid {
            file.pack()?.remember(&mut history, false).map_err(|error| error.at(&file.name))?;
        }
        Ok((pupils, history))
    }
}

/// One of several workers' shares of an order.
#[derive(Deserialize, TS)]
struct DraftRequest {
    order: SheetsOrder,
    /// Counted from 0.
    worker: usize,
    workers: usize,
}

/// The reply is for the `drafts` of the call `sheets`.
fn draft(request: DraftRequest, context: &Context) -> Result<String> {
    let (pupils, history) = request.order.class()?;
    let languages = request.order.languages.of(&request.order.settings, None, context)?;
    let strings = request.order.settings.dealt_in(&languages);
    let dealing = Dealing::new(request.order.settings, &pupils, &history, strings)?;
    let mut drafts = Drafts { examples: dealing.examples().to_vec(), hands: BTreeMap::new() };
    for hand in (request.worker..dealing.hands()).step_by(request.workers.max(1)) {
        drafts.hands.insert(hand, dealing.draft(hand)?);
        (context.report)(Progress { done: drafts.hands.len(), all: dealing.hands() });
    }
    Ok(drafts.write())
}

#[derive(Deserialize, TS)]
struct SheetsRequest {
    order: SheetsOrder,
    /// Whatever these lack is drafted now.
    #[serde(default)]
    drafts: Vec<String>,
    /// The site's own strings in each language, for the pack to keep.
    #[serde(default)]
    reworded: BTreeMap<String, Words>,
}

fn sheets(request: SheetsRequest, context: &Context) -> Result<SheetsReply> {
    let (pupils, history) = request.order.class()?;
    let languages = request.order.languages.of(&request.order.settings, None, context)?;
    let strings = request.order.settings.dealt_in(&languages);
    let Drafts { examples, mut hands } = Drafts::read(&request.drafts, strings)?;
    let dealing = Dealing::with_examples(request.order.settings, &pupils, &history, strings, examples)?;
    let drafts = (0..dealing.hands()).map(|hand| hands.remove(&hand).map_or_else(|| dealing.draft(hand), Ok));
    let drafts = drafts.collect::<Result<_>>()?;
    let set = dealing.finish(drafts)?.translated(&languages)?;
    let styling = Styling::of_words(&set, &|tag| Ok(request.reworded.get(tag).cloned().unwrap_or_default()))?;
    let mut reply = SheetsReply::of(&set, Some(styling), &languages.usual)?;
    reply.strangers = history.strangers(&pupils).into_iter().map(String::from).collect();
    Ok(reply)
}

#[derive(Deserialize, TS)]
#[ts(optional_fields = nullable)]
struct ReprintRequest {
    pack: NamedText,
    /// A sheet's place in the pack, counted from 0.
    only: Option<usize>,
    /// Gives that sheet's pupil puzzles that nobody in the pack had.
    #[serde(default)]
    make_up: bool,
    #[serde(default)]
    #[ts(as = "Option<PageLanguages>", optional)]
    languages: PageLanguages,
}

fn reprint(request: ReprintRequest, context: &Context) -> Result<SheetsReply> {
    let whole = request.pack.pack()?;
    within("sheets in a browser", request.only.map_or(whole.pupils().len(), |_| 1), MAX_BROWSER_SHEETS)?;
    let languages = request.languages.of(&whole.settings, whole.styling.as_ref(), context)?;
    let set = whole.reprint(request.only, request.make_up, &languages)?;
    SheetsReply::of(&set, whole.styling, &languages.usual)
}

#[derive(Serialize, TS)]
struct PackSummary {
    title: String,
    /// Each sheet's pupil, or else its label.
    holders: Vec<String>,
}

fn open_pack(file: NamedText, context: &Context) -> Result<PackSummary> {
    let pack = file.pack()?;
    Ok(PackSummary { holders: pack.holders(&context.strings), title: pack.settings.title })
}

fn open_plan(file: NamedText, context: &Context) -> Result<Plan> {
    let plan = Plan::parse(&file.name, &file.text, &context.strings)?;
    // The form has no place for a kind that does not exist, nor for kinds beside parts.
    if !plan.options.kind.is_empty() {
        plan.settings().complete(&context.strings).map_err(|error| error.at(&file.name))?;
    }
    Ok(plan)
}
