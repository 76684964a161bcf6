//! The title of a page whose front matter gives none, or gives it a second time.

use pulldown_cmark::{Event, HeadingLevel, Tag};

use super::element::Element;
use crate::error::Error;
use crate::site::lesson::node::{Node, plain_text};
use crate::site::lesson::report::Report;
use crate::site::page::Page;

/// A heading after more text than this belongs to a section, and not to the page.
const MAX_PREAMBLE: usize = 200;

#[derive(Default)]
pub struct Title {
    words: String,
    /// The line of the heading that opens the page, while that is unread.
    line: Option<usize>,
}

impl Title {
    pub fn new(page: &Page, elements: &[Element]) -> Self {
        let words = page.front.title.trim().to_owned();
        let first = elements.iter().position(|element| matches!(element.tag(), Some(Tag::Heading { .. })));
        let Some(first) = first else { return Self { words, line: None } };
        let preamble = elements[..first].iter().filter(|element| element.tag() != Some(&Tag::HtmlBlock));
        let opens = preamble.map(|element| element.typed().len()).sum::<usize>() <= MAX_PREAMBLE;
        let top = level(&elements[first]);
        let heads_all = top.is_some()
            && elements[first + 1..].iter().all(|later| level(later).is_none_or(|later| Some(later) > top));
        let is_title = heads_all && (top == Some(HeadingLevel::H1) || !is_written_as_title(stem(page)));
        let words = if words.is_empty() && !(opens && is_title) { stem(page).to_owned() } else { words };
        Self { words, line: opens.then_some(elements[first].line) }
    }

    /// Whether the title says all that this heading does, so that the heading is to be left out.
    pub fn takes(&mut self, heading: &Element, words: &[Node]) -> bool {
        if self.line.take_if(|line| *line == heading.line).is_none() {
            return false;
        }
        let text = plain_text(words).trim().to_owned();
        if self.words.is_empty() {
            self.words.clone_from(&text);
        }
        self.words.replace('’', "'") == text.replace('’', "'")
            && words.iter().all(|node| is_kept_by(&text, node))
    }

    /// With no other, it is the file's name.
    pub fn finish(self, page: &Page, report: &mut Report) -> String {
        // After another error, the title may be what could not be read.
        if self.words.is_empty() && !is_written_as_title(stem(page)) && !report.has_failed() {
            let hint = "start the file with a heading, such as `# My lesson`";
            report.fail(1, Error::new("this page has no title").with_hint(hint));
        }
        if self.words.is_empty() { stem(page).to_owned() } else { self.words }
    }
}

/// The line of a block is parsed as a heading too, and has no level.
fn level(element: &Element) -> Option<HeadingLevel> {
    let Tag::Heading { level, .. } = element.tag()? else { return None };
    element.block_marker().is_none().then_some(*level)
}

fn stem(page: &Page) -> &str {
    let name = page.file.rsplit('/').next().unwrap_or_default();
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Obsidian and others show a file's name as its title, and so it is written as one.
fn is_written_as_title(stem: &str) -> bool {
    stem.contains(|letter: char| letter == ' ' || letter.is_uppercase())
}

/// Whether a title, which is plain `text`, keeps what this node of its heading shows.
fn is_kept_by(text: &str, node: &Node) -> bool {
    match node {
        Node::Math(_) => !text.contains(['\\', '{']),
        Node::Html { html, .. } => !html.starts_with("<img"),
        node => !matches!(node, Node::Markdown(Event::FootnoteReference(_))),
    }
}
