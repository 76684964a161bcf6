//! OpenDocument spreadsheets. calamine tells nothing of their hidden rows and merged cells, and drops text
//! that has no value type, so the one walk that finds those takes the cells too.

use std::ops::Range;

use calamine::Data;
use quick_xml::events::{BytesStart, Event};

use super::{Archive, Cells, MAX_COLUMNS, MAX_ROWS, Worksheet, attribute, unsound};
use crate::error::Result;

pub const CONTENT: &str = "content.xml";

pub fn sheets(archive: &mut Archive) -> Result<Vec<Worksheet>> {
    let mut walk = Walk::default();
    archive.events(CONTENT, |event| {
        match event {
            Event::Start(tag) if walk.depth_aside > 0 || walk.is_aside(&tag) => walk.depth_aside += 1,
            Event::End(_) if walk.depth_aside > 0 => walk.depth_aside -= 1,
            _ if walk.depth_aside > 0 => {}
            Event::Start(tag) => walk.open(&tag),
            Event::End(tag) => walk.close(tag.local_name().as_ref())?,
            Event::Text(text) if walk.is_in_text => walk.text += &text.xml10_content(),
            Event::GeneralRef(name) if walk.is_in_text => {
                walk.text += &quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(unsound)?;
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(walk.sheets)
}

#[derive(Default)]
struct Walk {
    sheets: Vec<Worksheet>,
    /// The style that is being defined, and those that hide a sheet.
    style: Option<String>,
    hiding_styles: Vec<String>,
    /// The sheet's name, unless it is hidden.
    name: Option<String>,
    cells: Cells,
    /// Like rows and like cells are written once, with a count.
    rows: Range<usize>,
    columns: Range<usize>,
    text: String,
    date: Option<String>,
    number: Option<String>,
    formula: Option<String>,
    is_in_text: bool,
    is_in_cell: bool,
    /// How far the walk is inside a comment, a text box or a drawing.
    depth_aside: usize,
}

impl Walk {
    /// A cell's text is its paragraphs. Anything else in it, such as a comment or a text box, is only
    /// anchored there.
    fn is_aside(&self, tag: &BytesStart) -> bool {
        self.is_in_cell
            && !matches!(tag.local_name().as_ref(), "p" | "span" | "a" | "s" | "tab" | "line-break")
    }

    fn open(&mut self, tag: &BytesStart) {
        match tag.local_name().as_ref() {
            "style" => self.style = attribute(tag, "name"),
            "table-properties" if attribute(tag, "display").as_deref() == Some("false") => {
                self.hiding_styles.extend(self.style.take());
            }
            "table" => {
                let is_hidden =
                    attribute(tag, "style-name").is_some_and(|it| self.hiding_styles.contains(&it));
                self.name = attribute(tag, "name").filter(|_| !is_hidden);
                self.rows = 0..0;
            }
            "table-row" => {
                self.rows = after(&self.rows, count(tag, "number-rows-repeated"));
                self.columns = 0..0;
                if matches!(attribute(tag, "visibility").as_deref(), Some("collapse" | "filter")) {
                    self.cells.hidden.extend(self.rows.start..self.rows.end.min(MAX_ROWS));
                }
            }
            "table-cell" | "covered-table-cell" => {
                self.is_in_cell = true;
                self.columns = after(&self.columns, count(tag, "number-columns-repeated"));
                self.date = attribute(tag, "date-value");
                self.formula = attribute(tag, "formula").filter(|_| attribute(tag, "value-type").is_none());
                self.text.clear();
                if let spanned @ 2..=MAX_ROWS = count(tag, "number-rows-spanned") {
                    let first = self.rows.start;
                    self.cells.merged.push((first, first.saturating_add(spanned - 1), self.columns.start));
                }
                self.number = attribute(tag, "value");
            }
            "p" | "line-break" => {
                self.is_in_text = true;
                self.text.push('\n');
            }
            "s" | "tab" => self.text.push(' '),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match name {
            "p" => self.is_in_text = false,
            "covered-table-cell" => self.is_in_cell = false,
            "table-cell" => {
                self.is_in_cell = false;
                let shown = Some(self.text.trim().to_owned()).filter(|text| !text.is_empty());
                let value =
                    self.date.take().or(shown).or(self.number.take()).map_or(Data::Empty, Data::String);
                let columns = self.columns.start..self.columns.end.min(MAX_COLUMNS);
                if !columns.is_empty() && (value != Data::Empty || self.formula.is_some()) {
                    for row in self.rows.clone() {
                        columns
                            .clone()
                            .try_for_each(|it| self.cells.add(row, it, &value, self.formula.as_deref()))?;
                    }
                }
            }
            "table" => {
                let cells = std::mem::take(&mut self.cells);
                self.sheets.extend(self.name.take().map(|name| cells.finish(name)));
            }
            _ => {}
        }
        Ok(())
    }
}

fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|it| it.parse().ok()).unwrap_or(1)
}

/// The `count` rows or columns that follow `range`.
fn after(range: &Range<usize>, count: usize) -> Range<usize> {
    range.end..range.end.saturating_add(count)
}
