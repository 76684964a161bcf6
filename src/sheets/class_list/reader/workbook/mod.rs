//! A workbook to rows of cells.

mod ods;
mod xlsx;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufReader, Cursor, Read};

use calamine::Data;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::grid::{MAX_COLUMNS, Mark, Row, with_gaps};
use super::{MAX_ROWS, too_long, unreadable};
use crate::error::{Error, Result};

/// How a workbook starts, as any ZIP archive does.
pub const SIGNATURE: &[u8] = b"PK\x03\x04";
/// The most that a workbook may unpack to.
const MAX_UNPACKED_BYTES: u64 = 128 << 20;

pub struct Worksheet {
    pub name: String,
    pub rows: Vec<Row>,
}

/// The sheets that are neither hidden nor empty.
///
/// # Errors
///
/// The workbook is damaged or too large.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Worksheet>> {
    let mut archive = Archive(ZipArchive::new(Cursor::new(bytes)).map_err(unsound)?);
    if archive.0.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_BYTES.into()) {
        return Err(too_long());
    }
    let is_ods = archive.0.index_for_name(ods::CONTENT).is_some();
    let sheets = if is_ods { ods::sheets(&mut archive) } else { xlsx::sheets(bytes, &mut archive) }?;
    Ok(sheets.into_iter().filter(|sheet| !sheet.rows.is_empty()).collect())
}

fn unsound(error: impl std::fmt::Display) -> Error {
    unreadable(format_args!("it is not a sound .xlsx or .ods workbook ({error})"))
}

struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl Archive<'_> {
    /// Shows `visit` each event of the XML file at `path`. An empty element opens and closes.
    fn events(&mut self, path: &str, mut visit: impl FnMut(Event) -> Result<()>) -> Result<()> {
        // The names of a package's parts are the same in upper and lower case.
        let name = self.0.file_names().flatten().find(|name| name.eq_ignore_ascii_case(path));
        let name = name.map_or_else(|| path.to_owned(), String::from);
        let file = self.0.by_name(&name).map_err(unsound)?.take(MAX_UNPACKED_BYTES);
        let mut reader = quick_xml::Reader::from_reader(BufReader::new(file));
        let mut buffer = Vec::new();
        reader.config_mut().expand_empty_elements = true;
        loop {
            match reader.read_event_into(&mut buffer).map_err(unsound)? {
                Event::Eof => return Ok(()),
                event => visit(event)?,
            }
            buffer.clear();
        }
    }

    fn tags(&mut self, path: &str, mut visit: impl FnMut(&str, &BytesStart)) -> Result<()> {
        self.events(path, |event| {
            if let Event::Start(tag) = event {
                visit(tag.local_name().as_ref(), &tag);
            }
            Ok(())
        })
    }
}

/// An attribute by its name, whatever its prefix.
fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

/// One sheet's cells. Rows and columns count from 0.
#[derive(Default)]
struct Cells {
    rows: BTreeMap<usize, Row>,
    hidden: BTreeSet<usize>,
    /// The first row, the last row and the column of each merged cell.
    merged: Vec<(usize, usize, usize)>,
}

impl Cells {
    fn add(&mut self, row: usize, column: usize, value: &Data, formula: Option<&str>) -> Result<()> {
        match (value, formula) {
            (Data::Empty, None) => {}
            (Data::Empty, Some(formula)) => {
                self.put(row, column, format!("={formula}"), Some(Mark::Uncomputed))
            }
            (Data::DateTime(date), _) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                self.put(row, column, format!("{year}-{month:02}-{day:02}"), None);
            }
            _ => self.put(row, column, value.to_string(), None),
        }
        if self.rows.len() > MAX_ROWS || row > u32::MAX as usize / 2 { Err(too_long()) } else { Ok(()) }
    }

    fn put(&mut self, row: usize, column: usize, text: String, mark: Option<Mark>) {
        if column < MAX_COLUMNS {
            let row = self.rows.entry(row).or_default();
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            row.cells[column] = text;
            row.marks.retain(|&(marked, _)| marked != column);
            row.marks.extend(mark.map(|mark| (column, mark)));
        }
    }

    fn finish(mut self, name: String) -> Worksheet {
        for (first, last, column) in std::mem::take(&mut self.merged) {
            let text = self.rows.get(&first).map_or("", |row| row.cell(column)).to_owned();
            let below: Vec<usize> =
                self.rows.range(first + 1..).map(|(&row, _)| row).take_while(|&row| row <= last).collect();
            below.into_iter().for_each(|row| self.put(row, column, text.clone(), Some(Mark::Merged)));
        }
        // A sheet has no separators to go astray, so a note beside the table is no extra cell.
        let width = self.rows.values().map(|row| row.cells.len()).max().unwrap_or(0);
        let rows = self.rows.into_iter().map(|(index, row)| {
            let tidied = Row::new(index + 1, (0..width).map(|column| row.cell(column)));
            let is_hidden = self.hidden.contains(&index);
            (index + 1, tidied.map(|tidied| Row { marks: row.marks, is_hidden, ..tidied }))
        });
        Worksheet { name, rows: with_gaps(rows) }
    }
}
