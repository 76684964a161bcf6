//! The marking grid: a row for each pupil, a column for each puzzle, and one for the score.

use super::Composer;
use super::document::{Block, BlockKind};
use super::head::total_points;
use super::node::{CellInset, Node, Table};
use super::pages::height_of;
use super::type_style::TextStyle;
use crate::sheets::class_set::Version;

const INSET: CellInset = CellInset { across: 1.2, down: 0.8 };
/// Longer names wrap, to leave room for the answers.
const WIDEST_NAME: f64 = 42.0;
const SCORE_WIDTH: f64 = 16.0;
/// An answer wider than this may be wrapped, to keep more puzzles in one table.
const WRAPPED_ANSWER: f64 = 17.0;
/// The type shrinks, through these shares of its size, until a page holds this many pupils.
const SHRINKING: [f64; 4] = [1.0, 0.9, 0.8, 0.7];
const PUPILS_A_PAGE: usize = 15;

pub struct Grid {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    /// How many columns say whose row it is. The last column is the score, and answers lie between.
    about: usize,
}

impl Composer<'_> {
    pub(super) fn grid(&self) -> Grid {
        let set = self.set;
        let named = set.has_names();
        let levelled = set.versions.iter().any(|version| version.levels != set.options.levels());
        let count = set.versions.iter().map(|version| version.items.len()).max().unwrap_or(0);
        let about = |sheet: String, name: String, level: String| {
            [Some(sheet), named.then_some(name), levelled.then_some(level)].into_iter().flatten()
        };
        let mut headings: Vec<_> =
            about(self.word("key.sheet"), self.word("name"), self.word("key.own_level")).collect();
        let about_count = headings.len();
        headings.extend((1..=count).map(|number| number.to_string()).chain([self.word("key.score")]));

        // Copies with no names need only a row for each version.
        let owners: Vec<(&str, &Version)> = if named {
            set.sheets.iter().map(|sheet| (sheet.name.as_str(), &set.versions[sheet.version])).collect()
        } else {
            self.marked_versions().map(|version| ("", version)).collect()
        };
        let row = |(name, version): (&str, &Version)| {
            // A written question's place is left for the teacher's mark.
            let mark = |at: usize| Some(version.items.get(at)?.puzzle()?.mark.clone());
            let marks = (0..count).map(|at| mark(at).unwrap_or_default());
            let total = total_points(version).unwrap_or(version.items.len());
            let score = format!("____ {}", self.strings.fill("paper.out_of", &[("points", &total)]));
            let owner = about(version.label.clone(), name.to_owned(), version.levels.to_string());
            owner.chain(marks).chain([score]).collect()
        };
        Grid { headings, rows: owners.into_iter().map(row).collect(), about: about_count }
    }

    /// The grid as tables, of which the first is at most `first` tall and the others `further`.
    pub(super) fn grid_blocks(&self, first: f64, further: f64) -> Vec<Block> {
        let grid = self.grid();
        let blocks = |text: TextStyle| {
            let mut blocks = Vec::new();
            let mut room = first;
            for table in grid.tables(text, self.width) {
                let mut rest = table.rows.as_slice();
                while !rest.is_empty() {
                    let mut piece = Table { rows: Vec::new(), ..table.clone() };
                    let mut height = piece.height();
                    let fitting = rest.iter().take_while(|row| {
                        height += table.row_height(row, text);
                        height <= room
                    });
                    let count = fitting.count().max(1);
                    piece.rows = rest[..count].to_vec();
                    rest = &rest[count..];
                    room = further;
                    blocks.push(Block::new(BlockKind::Table, Node::table(&piece)));
                }
            }
            blocks
        };
        let tables = grid.tables(self.text, self.width).len();
        let pages = tables * grid.rows.len().div_ceil(PUPILS_A_PAGE);
        let is_short =
            |blocks: &Vec<Block>| blocks.len() <= pages && height_of(blocks) <= pages as f64 * self.height;
        SHRINKING
            .into_iter()
            .map(|share| blocks(self.text.times(share)))
            .find(is_short)
            .unwrap_or_else(|| blocks(self.text))
    }
}

impl Grid {
    /// One table, or several with some of the puzzles each if they are too many for the page's width.
    fn tables<'a>(&self, style: TextStyle<'a>, width: f64) -> Vec<Table<'a>> {
        let natural = |column: usize| {
            let widest = self.rows.iter().map(|row| style.width(&row[column])).fold(0.0, f64::max);
            widest.max(style.bold().width(&self.headings[column])).max(style.em()) + 2.0 * INSET.across + 0.1
        };
        let score = self.headings.len() - 1;
        let mut widths: Vec<f64> = (0..=score).map(natural).collect();
        widths[..self.about].iter_mut().for_each(|width| *width = width.min(WIDEST_NAME));
        widths[score] = widths[score].clamp(SCORE_WIDTH, WIDEST_NAME);
        let room = width - widths[..self.about].iter().sum::<f64>() - widths[score];

        let answers: Vec<usize> = (self.about..score).collect();
        let least = |columns: &[usize]| columns.iter().map(|&at| widths[at].min(WRAPPED_ANSWER)).sum::<f64>();
        let fits = |&size: &usize| answers.chunks(size).all(|columns| least(columns) <= room);
        let size = (1..=answers.len()).map(|tables| answers.len().div_ceil(tables)).find(fits).unwrap_or(1);
        let table = |answers: &[usize]| {
            // What room is left goes to the answers that would wrap, or else to all alike.
            let wanting = |at: usize| widths[at] - widths[at].min(WRAPPED_ANSWER);
            let spare = room - least(answers);
            let wanted = answers.iter().map(|&at| wanting(at)).sum::<f64>();
            let width = |at: usize| match answers.contains(&at) {
                false => widths[at],
                true if wanted > spare => widths[at] - wanting(at) * (1.0 - spare / wanted),
                true => widths[at] + (spare - wanted) / answers.len() as f64,
            };
            let columns: Vec<usize> = (0..self.about).chain(answers.iter().copied()).chain([score]).collect();
            let pick = |row: &Vec<String>| columns.iter().map(|&at| row[at].clone()).collect::<Vec<_>>();
            // Only the last table has the score.
            let is_last = answers.last() == Some(&(score - 1));
            let scored = |mut row: Vec<String>| {
                row.truncate(columns.len() - usize::from(!is_last));
                row
            };
            Table {
                style,
                inset: INSET,
                widths: columns[..columns.len() - usize::from(!is_last)]
                    .iter()
                    .map(|&at| width(at))
                    .collect(),
                headings: scored(pick(&self.headings)),
                rows: self.rows.iter().map(pick).map(scored).collect(),
            }
        };
        answers.chunks(size).map(table).collect()
    }

    /// With the mark that makes Excel read it as UTF-8, and with the score left empty to be typed in.
    pub fn to_csv(&self) -> String {
        let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        let unscored = self.rows.iter().map(|row| [&row[..row.len() - 1], &[String::new()]].concat());
        for row in std::iter::once(self.headings.clone()).chain(unscored) {
            writer.write_record(row.iter().map(|cell| inert(cell))).expect("rows are equally long");
        }
        let bytes = writer.into_inner().expect("memory can be written");
        format!("\u{feff}{}", String::from_utf8_lossy(&bytes))
    }
}

/// A cell that no spreadsheet takes for a formula, a date or a time: those get an apostrophe first.
/// Some split a line at every semicolon or tab, quoted or not, so what follows one is guarded too.
fn inert(cell: &str) -> String {
    let is_formula = |text: &str| text.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let is_date =
        cell.contains(['-', '/', ':']) && cell.chars().all(|c| c.is_ascii_digit() || "-/: ".contains(c));
    let cell = cell.replace(char::is_control, " ");
    let pieces = cell
        .split(';')
        .map(|piece| if is_formula(piece) || is_date { format!("'{piece}") } else { piece.into() });
    pieces.collect::<Vec<_>>().join(";")
}
