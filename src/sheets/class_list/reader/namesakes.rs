//! Rows that share a name.

use std::collections::{BTreeMap, BTreeSet};

use super::blocks::Block;
use super::grid::Mark;
use super::rows::{Line, Verdict};
use super::words::{Term, is_blank};
use super::{Reason, Skip};

/// A row is compared with no more rows of its name than this, so that a list of one name is read quickly.
const MAX_NAMESAKES: usize = 100;

struct Seen {
    line: usize,
    table: usize,
    page: usize,
    ids: BTreeSet<String>,
    has_left: bool,
}

/// Two rows with one name are two pupils, unless something shows that they are one.
pub fn compare(blocks: &[Block], sorted: &mut [Vec<Line>]) {
    let mut seen = BTreeMap::<String, Vec<Seen>>::new();
    for (block, lines) in blocks.iter().zip(sorted.iter_mut()) {
        let id_columns: Vec<usize> = (0..block.meanings.len()).filter(|&it| is_id(block, it)).collect();
        let mut page = 0;
        for line in lines {
            page += usize::from(line.verdict == Verdict::Skip(Skip::Headings));
            let is_other = matches!(line.verdict, Verdict::Skip(Skip::Adult | Skip::Leaver));
            if line.is_skipped() && !is_other || line.printed.is_empty() {
                continue;
            }
            let cells = id_columns.iter().map(|&column| line.row.cell(column));
            let ids: BTreeSet<String> = cells.filter(|cell| !is_blank(cell)).map(String::from).collect();
            let is_merged = block.name_columns().all(|column| line.row.is_marked(column, Mark::Merged));
            let earlier = seen.entry(line.printed.to_lowercase()).or_default();
            let same = earlier.iter().find(|it| match it.table == block.table {
                // A pupil who left one class may be on the roll of another.
                true => !it.has_left && (is_merged || !ids.is_empty() && ids == it.ids),
                false => ids.is_empty() || it.ids.is_empty() || !ids.is_disjoint(&it.ids),
            });
            if let Some(first) = same.filter(|_| !is_other) {
                line.verdict = Verdict::Skip(Skip::Repeated { first: first.line });
            } else if line.verdict == Verdict::Pupil
                && ids.is_empty()
                && earlier.iter().any(|it| it.page != page)
            {
                line.verdict = Verdict::Doubt(Reason::Again);
            } else if earlier.len() < MAX_NAMESAKES {
                earlier.push(Seen { line: line.row.line, table: block.table, page, ids, has_left: is_other });
            }
        }
    }
    doubt_numbered(sorted);
}

fn is_id(block: &Block, column: usize) -> bool {
    let heading = block.headings.phrase(column);
    heading.is(Term::Id, &[Term::Pupil, Term::Other]) && !heading.has_number
}

/// "Sam Lee 1" and "Sam Lee 2" may need their numbers.
fn doubt_numbered(sorted: &mut [Vec<Line>]) {
    let mut spellings = BTreeMap::<String, BTreeSet<Vec<String>>>::new();
    for line in sorted.iter().flatten().filter(|line| line.verdict == Verdict::Pupil) {
        spellings.entry(line.printed.clone()).or_default().insert(line.name.trimmed.asides.clone());
    }
    for line in sorted.iter_mut().flatten().filter(|line| line.verdict == Verdict::Pupil) {
        let is_numbered = line.name.trimmed.asides.iter().any(|aside| aside.starts_with(char::is_numeric));
        if is_numbered && spellings[&line.printed].len() > 1 {
            line.verdict = Verdict::Doubt(Reason::Numbered);
        }
    }
}
