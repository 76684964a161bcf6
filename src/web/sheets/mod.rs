//! The calls of the sheet maker.

mod reply;
mod site;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::reply::{Printed, SheetsReply};
use self::site::SheetSite;
use crate::error::Result;
use crate::games::call::{AnyCall, Call, Context, Progress};
use crate::sheets::class_set::ClassSet;
use crate::sheets::deal::{Order, SolvedPuzzles};
use crate::sheets::layout::Layout;
use crate::sheets::limits::{MAX_BROWSER_SHEETS, within};
use crate::sheets::options::Plan;
use crate::sheets::pack::Pack;
use crate::sheets::printout::Printout;
use crate::sheets::{History, Pupil};

pub const CALLS: &[&dyn AnyCall] = &[
    &Call { name: "sheets", run: sheets },
    &Call { name: "reprint", run: reprint },
    &Call { name: "preview", run: preview },
    &Call { name: "pack-open", run: open_pack },
    &Call { name: "plan-open", run: open_plan },
];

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

#[derive(Deserialize, TS)]
struct SheetsRequest {
    plan: Plan,
    /// From the call `class-list`. With none, the plan's copies are made.
    #[serde(default)]
    pupils: Vec<Pupil>,
    #[serde(default)]
    avoid: Vec<NamedText>,
    site: SheetSite,
}

fn sheets(request: SheetsRequest, context: &Context) -> Result<Printed<SheetsReply>> {
    let SheetsRequest { plan, mut pupils, avoid, site } = request;
    if pupils.is_empty() {
        pupils = vec![Pupil::default(); plan.copies()?];
    }
    within("sheets in a browser", pupils.len(), MAX_BROWSER_SHEETS)?;
    let mut history = History::default();
    for file in &avoid {
        history.add(&file.pack()?).map_err(|error| error.at(&file.name))?;
    }
    let strangers = history.strangers(&pupils);
    let languages = site.languages(&plan.options, None)?;
    let stationery = site.stationery(None)?;
    let mut order = Order::new(plan.options, pupils, history, &languages.usual)?;
    let report = |done, all| (context.report)(Progress { done, all });
    let mut printout = Printout::deal(&mut order, &languages, &stationery, &report)?;
    site.record_in(&mut printout.pack)?;
    let reply = printout.check_sides().and_then(|()| SheetsReply::new(&printout, &site, strangers));
    Printed::new(reply, &stationery)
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
    site: SheetSite,
}

fn reprint(request: ReprintRequest, _: &Context) -> Result<Printed<SheetsReply>> {
    let pack = request.pack.pack()?;
    within("sheets in a browser", request.only.map_or(pack.sheets.len(), |_| 1), MAX_BROWSER_SHEETS)?;
    let languages = request.site.languages(&pack.options, pack.styling.as_ref())?;
    let stationery = request.site.stationery(pack.styling.as_ref())?;
    let printout = Printout::reprint(&pack, request.only, request.make_up, &languages, &stationery)?;
    Printed::new(SheetsReply::new(&printout, &request.site, Vec::new()), &stationery)
}

#[derive(Deserialize, TS)]
struct PreviewRequest {
    /// The text of the pack that came with the PDFs.
    pack: String,
    document: PrintoutName,
    site: SheetSite,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
enum PrintoutName {
    Sheets,
    Key,
    Hints,
}

/// The pages of one PDF as HTML. It is a call of its own, so that the PDFs need not wait for it.
fn preview(request: PreviewRequest, _: &Context) -> Result<String> {
    let pack = Pack::parse(&request.pack)?;
    let languages = request.site.languages(&pack.options, pack.styling.as_ref())?;
    let stationery = request.site.stationery(pack.styling.as_ref())?;
    let set = ClassSet::new(&pack, &SolvedPuzzles::new(), &languages)?;
    let layout = Layout::new(&set, &stationery)?;
    match request.document {
        PrintoutName::Sheets => layout.sheets().0.to_html(),
        PrintoutName::Key => layout.key().to_html(),
        PrintoutName::Hints => layout.hints().to_html(),
    }
}

#[derive(Serialize, TS)]
struct PackSummary {
    title: String,
    /// Each sheet's pupil, or else its label.
    holders: Vec<String>,
}

fn open_pack(file: NamedText, context: &Context) -> Result<PackSummary> {
    let pack = file.pack()?;
    Ok(PackSummary { holders: pack.holders(&context.strings), title: pack.options.title().to_owned() })
}

fn open_plan(file: NamedText, context: &Context) -> Result<Plan> {
    let plan = Plan::parse(&file.name, &file.text)?;
    // The form has no place for a kind that does not exist, nor for kinds beside parts.
    if !plan.options.kinds.is_empty() {
        plan.options.clone().complete(&context.strings).map_err(|error| error.at(&file.name))?;
    }
    Ok(plan)
}
