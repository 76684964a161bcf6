//! The sheet maker's calls on marks: the grid, next week's levels and the report. The marks are kept in the pack.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::reply::{DownloadFile, Printed};
use super::request::NamedText;
use super::site::SheetSite;
use crate::error::Result;
use crate::games::call::Context;
use crate::locale::Strings;
use crate::puzzle::Levels;
use crate::sheets::class_list::Spreadsheet;
use crate::sheets::marks::next_week::NextWeek;
use crate::sheets::marks::{self, Fault, MarkedPack, TypedMarks, number_text};
use crate::sheets::{Pupil, report};

impl NamedText {
    fn marked(&self, strings: &Strings) -> Result<MarkedPack> {
        MarkedPack::new(self.pack()?, strings.clone()).map_err(|error| error.at(&self.name))
    }

    /// In the words that it was made with.
    fn marked_as_made(&self, site: &SheetSite) -> Result<MarkedPack> {
        let pack = self.pack()?;
        let strings = site.languages(&pack.options, pack.styling.as_ref())?.usual;
        MarkedPack::new(pack, strings).map_err(|error| error.at(&self.name))
    }
}

#[derive(Deserialize, TS)]
pub struct MarksGridRequest {
    pack: NamedText,
    /// What is in the grid, for each sheet in turn. With none, the pack's marks are only shown.
    typed: Vec<TypedMarks>,
}

#[derive(Serialize, TS)]
pub struct MarksGrid {
    /// The text of the pack, with the marks of every row that has no fault.
    pack: String,
    rows: Vec<MarksGridRow>,
}

#[derive(Serialize, TS)]
pub struct MarksGridRow {
    holder: String,
    /// The highest mark for each question.
    most: Vec<f64>,
    total: f64,
    /// What the pack holds.
    typed: TypedMarks,
    /// What that comes to. It is empty if there are no marks.
    score: String,
    fault: Option<Fault>,
}

pub fn grid(request: MarksGridRequest, context: &Context) -> Result<MarksGrid> {
    let strings = &context.strings;
    let mut marked = request.pack.marked(strings)?;
    let mut rows = Vec::new();
    for (place, holder) in marked.pack.holders(strings).into_iter().enumerate() {
        let scheme = &marked.schemes[place];
        let mut fault = None;
        match request.typed.get(place).map(|typed| typed.check(scheme, strings)) {
            Some(Ok(marks)) => marked.pack.sheets[place].marks = marks,
            Some(Err(found)) => fault = Some(found),
            None => {}
        }
        rows.push(MarksGridRow {
            holder,
            most: scheme.0.iter().map(|worth| worth.most).collect(),
            total: scheme.total(),
            typed: TypedMarks::new(&marked.pack.sheets[place].marks, strings),
            score: marked.outcome(place).map(|outcome| number_text(outcome.earned)).unwrap_or_default(),
            fault,
        });
    }
    Ok(MarksGrid { pack: marked.pack.write(), rows })
}

#[derive(Deserialize, TS)]
pub struct MarksReadRequest {
    pack: NamedText,
    /// The name of the file of marks.
    name: String,
    /// From the call `spreadsheet-open`.
    tables: Vec<Spreadsheet>,
    /// Whether the file could just as well be a class list.
    is_unknown: bool,
    site: SheetSite,
}

#[derive(Serialize, TS)]
pub struct MarksRead {
    /// The text of the pack, with the file's marks in it.
    pack: String,
    /// How many pupils the file has marks for.
    pupils: usize,
    /// The rows that have marks and are no pupil's.
    skipped: Vec<usize>,
}

/// Gives nothing for an unknown file that does not look like `marks.csv`.
pub fn read(request: MarksReadRequest, _: &Context) -> Result<Option<MarksRead>> {
    let mut marked = request.pack.marked_as_made(&request.site)?;
    if request.is_unknown && !marks::is_marks_table(&request.tables, &marked.strings) {
        return Ok(None);
    }
    let reading = marks::read(&request.tables, &marked).map_err(|error| error.at(&request.name))?;
    let pupils = reading.marks.iter().filter(|marks| !marks.is_empty()).count();
    marked.update(reading.marks);
    Ok(Some(MarksRead { pack: marked.pack.write(), pupils, skipped: reading.skipped }))
}

#[derive(Serialize, TS)]
pub struct NextLevel {
    /// With their new level. They have large print only if the class has not.
    pupil: Pupil,
    holder: String,
    before: Option<Levels>,
    why: String,
}

/// The levels for another sheet of the same kinds.
pub fn next_week(file: NamedText, context: &Context) -> Result<Vec<NextLevel>> {
    let last = file.marked(&context.strings)?;
    let contents = last.pack.options.clone().complete(&context.strings)?;
    let mut levels = Vec::new();
    for placement in NextWeek::new(&last, &contents, None, false).placements {
        let why = placement.why(&context.strings);
        let large_print = placement.pupil.large_print && !last.pack.options.large_print;
        let pupil = Pupil { large_print, ..placement.pupil };
        levels.push(NextLevel { pupil, holder: placement.holder, before: placement.before, why });
    }
    Ok(levels)
}

#[derive(Deserialize, TS)]
pub struct ReportRequest {
    /// The earliest comes first.
    packs: Vec<NamedText>,
    site: SheetSite,
}

/// Gives no files if there are no marks.
pub fn report(request: ReportRequest, _: &Context) -> Result<Printed<Vec<DownloadFile>>> {
    let packs = request.packs.iter().map(|file| file.marked_as_made(&request.site));
    let packs = packs.collect::<Result<Vec<_>>>()?;
    if !packs.iter().any(MarkedPack::has_marks) {
        return Ok(Printed::Done(Vec::new()));
    }
    let stationery = request.site.stationery(packs.last().and_then(|last| last.pack.styling.as_ref()))?;
    let files = report::files(&packs, &stationery).map(|files| files.map(DownloadFile::from).into());
    Printed::new(files, &stationery)
}
