//! How far a pair of signs may reach.

patterns! {
    SECTION = r"^[ \t>]*(?::::|```+[^`]*$|~~~|#{1,6} )";
    PARAGRAPH = r"^[ \t>]*(?:\n|[-*+] |[0-9]+[.)] )";
    /// The line under a table's head.
    TABLE_RULE = r"^[-:>\s]*\|[-:|\s]*$";
}

/// Offsets in a text, in order.
pub struct Borders {
    paragraphs: Vec<usize>,
    /// Those that not even a displayed formula crosses: of headings, blocks, code and cells.
    sections: Vec<usize>,
}

impl Borders {
    pub fn of(text: &str) -> Self {
        let mut paragraphs = Vec::new();
        let mut sections = Vec::new();
        let mut columns = 0;
        let mut start = 0;
        let mut lines = text.split_inclusive('\n').peekable();
        while let Some(line) = lines.next() {
            let end = start + line.trim_end().len();
            if let Some(rule) = lines.peek().filter(|next| next.contains('-') && TABLE_RULE.is_match(next)) {
                columns = cells(rule);
            } else if !line.contains('|') {
                columns = 0;
            }
            if columns > 0 || SECTION.is_match(line) {
                sections.push(start);
                // A bar is a part of a formula only in a row that has bars to spare.
                sections.extend(bars(line).filter(|_| columns > 0).map(|bar| start + bar));
                if cells(line) > columns {
                    sections.truncate(sections.partition_point(|&border| border <= start));
                }
                sections.push(end);
            } else if PARAGRAPH.is_match(line) {
                paragraphs.push(start);
            }
            start += line.len();
        }
        paragraphs.push(text.len());
        sections.push(text.len());
        Self { paragraphs, sections }
    }

    pub fn paragraph_end(&self, offset: usize) -> usize {
        next(&self.paragraphs, offset).min(self.section_end(offset))
    }

    pub fn section_end(&self, offset: usize) -> usize {
        next(&self.sections, offset)
    }
}

fn next(borders: &[usize], offset: usize) -> usize {
    borders[borders.partition_point(|&border| border <= offset)]
}

fn bars(row: &str) -> impl Iterator<Item = usize> {
    row.match_indices('|').map(|(offset, _)| offset).filter(|&offset| !row[..offset].ends_with('\\'))
}

fn cells(row: &str) -> usize {
    let row = row.trim_start_matches([' ', '\t', '>']).trim_end();
    1 + bars(row).filter(|&bar| bar != 0 && bar != row.len() - 1).count()
}
