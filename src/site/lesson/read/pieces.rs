//! Sets aside what the scan finds, and leaves a numbered marker in the text for each piece.

use regex::Captures;

use super::Reader;
use super::element::Element;
use super::scan::{Found, scan};
use crate::site::lesson::block::Block;
use crate::site::lesson::calls::{MARK, MARKER, marker};
use crate::site::lesson::text::TracedText;

/// What is left of an HTML comment until Markdown has seen where it stands.
pub const EMPTY_COMMENT: &str = "<!---->";

#[derive(Clone)]
pub struct Piece {
    pub kind: PieceKind,
    /// Its source, for a place such as an address, where nothing is read.
    pub typed: String,
}

#[derive(Clone)]
pub enum PieceKind {
    /// The call of that number.
    Call(usize),
    Math {
        latex: String,
        is_block: bool,
        line: usize,
    },
    /// A whole `<svg>` or `<math>` element.
    Drawing,
    /// It starts a heading, which holds the block's title. With no name, it closes a block.
    BlockLine(String),
    /// A sign that was escaped.
    Literal,
    /// Emphasis, code, a link or a tag within a run of text.
    Markup(Element),
}

impl Reader<'_> {
    /// Adds `source` to `marked`, with a marker in place of each piece.
    pub(super) fn set_aside(&mut self, source: &TracedText, marked: &mut TracedText) {
        // The margins of the blocks that are open. Each ends at its own, even if a list is open within it.
        let mut margins = Vec::new();
        let mut offset = 0;
        let end = source.text.len();
        for (range, found) in scan(&source.text).into_iter().chain([(end..end, Found::Code)]) {
            for part in source.text[offset.min(range.start)..range.start].split_inclusive('\n') {
                marked.push(part, source.line_at(offset));
                offset += part.len();
            }
            offset = range.end;
            self.line = source.line_at(range.start);
            let typed = &source.text[range.clone()];
            let starts_line = marked.text.is_empty() || marked.text.ends_with('\n');
            let mut left = String::new();
            match found {
                Found::Piece(PieceKind::BlockLine(name)) => {
                    let own = typed.split(':').next().unwrap_or_default();
                    let margin = match Block::named(&name) {
                        _ if name.is_empty() => margins.pop().unwrap_or(own),
                        Some(block) if block.is_part() => margins.last().copied().unwrap_or(own),
                        _ => *margins.push_mut(own),
                    };
                    left =
                        format!("{margin}\n{margin}###### {}", self.keep(PieceKind::BlockLine(name), typed));
                }
                Found::Piece(PieceKind::Math { latex, is_block, .. }) => {
                    left = self.keep(PieceKind::Math { latex, is_block, line: self.line }, typed);
                }
                Found::Piece(kind) => left = self.keep(kind, typed),
                Found::Notes(notes) => {
                    let lines = Vec::from_iter(notes.lines().map(str::trim_start)).join("\n");
                    let prompt = TracedText::new(&format!("\n::: prompt\n{lines}\n:::\n"), self.line);
                    self.set_aside(&prompt, marked);
                }
                Found::Comment => {
                    offset += usize::from(starts_line && source.text[offset..].starts_with('\n'))
                }
                Found::HtmlComment => left += EMPTY_COMMENT,
                Found::Mistake(error) => self.report.fail(self.line, error),
                Found::UnpairedDollars => {
                    self.warn(
                        "this `$$` is never closed, so it is shown as it stands",
                        "close it, or write `\\$\\$`",
                    );
                    left += typed;
                }
                Found::Code => left += typed,
            }
            marked.push(&left, self.line);
        }
    }

    /// Keeps a piece, and gives its marker.
    pub(super) fn keep(&mut self, kind: PieceKind, typed: &str) -> String {
        self.pieces.push(Piece { kind, typed: self.as_typed(typed) });
        marker(self.pieces.len() - 1)
    }

    pub(super) fn piece(&self, number: &str) -> Option<&Piece> {
        self.pieces.get(number.parse::<usize>().ok()?)
    }

    /// `text` with each marker's source in its place. Only the markers of calls stay.
    pub(super) fn as_typed(&self, text: &str) -> String {
        MARKER
            .replace_all(text, |found: &Captures| self.piece(&found[1]).map_or("", |piece| &piece.typed))
            .into()
    }

    /// The same, for a place in which no figure and no block can stand.
    pub(super) fn verbatim(&mut self, text: &str) -> String {
        let typed = self.as_typed(text);
        if typed.contains(MARK) || text.contains(&format!("###### {MARK}")) {
            self.refuse_figure();
        }
        MARKER.replace_all(&typed, "").replace(EMPTY_COMMENT, "")
    }
}
