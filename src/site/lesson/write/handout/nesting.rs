//! Folds a flat run of Markdown's events and HTML's tags, which may be mixed, into parts within parts.

use pulldown_cmark::{Event, Tag};

use super::{HandoutBuilder, pictures};
use crate::print::handout::{HandoutPart, PartKind};
use crate::site::lesson::node::Node;
use crate::site::lesson::raw_html::{self, Element, Piece};

/// Typst cannot set boxes within boxes without end, so deeper lists and quotes are not indented further.
const MAX_INDENTS: usize = 8;
/// HTML that is nested deeper leaves just its words.
const MAX_DEPTH: usize = 14;

/// The elements that are open, each with the parts that came before it. Markdown's have no HTML.
#[derive(Default)]
struct Open<'n> {
    outer: Vec<(Option<&'n Tag<'n>>, Element, Vec<HandoutPart>)>,
    parts: Vec<HandoutPart>,
}

impl<'n> Open<'n> {
    fn push(&mut self, tag: Option<&'n Tag<'n>>, element: Element) {
        self.outer.push((tag, element, std::mem::take(&mut self.parts)));
    }

    /// Whether a space here would stand after words, and not between blocks.
    fn is_in_line(&self) -> bool {
        let is_summary =
            self.parts.len() == 1 && self.html().next().is_some_and(|inner| inner.name == "details");
        !is_summary && self.parts.last().is_some_and(HandoutPart::is_inline)
    }

    fn follows_display(&self) -> bool {
        matches!(self.parts.last().and_then(HandoutPart::kind), Some(PartKind::Math { block: true, .. }))
    }

    /// The HTML that is open within the innermost Markdown, from the inside out.
    fn html(&self) -> impl Iterator<Item = &Element> {
        self.outer.iter().rev().map_while(|(tag, element, _)| tag.is_none().then_some(element))
    }
}

impl HandoutBuilder<'_> {
    pub(super) fn parts(&mut self, nodes: &[Node]) -> Vec<HandoutPart> {
        let mut open = Open::default();
        for node in nodes {
            // As in a browser, a `<p>` that is never closed ends at the next block.
            if starts_block(node) {
                self.close(open.html().take_while(|inner| inner.name == "p").count(), &mut open);
            }
            match node {
                Node::Markdown(Event::Start(tag)) => {
                    self.indents += usize::from(matches!(tag, Tag::List(_) | Tag::BlockQuote(_)));
                    open.push(Some(tag), Element::default());
                }
                Node::Markdown(Event::End(_)) => self.close(open.html().count() + 1, &mut open),
                Node::Html { html, .. } => {
                    raw_html::pieces(html).into_iter().for_each(|(_, piece)| self.html(piece, &mut open))
                }
                // After a displayed formula, a space would start a line.
                Node::Markdown(Event::SoftBreak | Event::HardBreak) if open.follows_display() => {}
                Node::Markdown(Event::Text(words)) if open.follows_display() => {
                    open.parts.extend((!words.trim().is_empty()).then(|| self.text(words.trim_start())));
                }
                // A program's meaning may lie in its indents.
                Node::Markdown(Event::Text(code))
                    if matches!(open.outer.last(), Some((Some(Tag::CodeBlock(_)), ..))) =>
                {
                    open.parts.push(self.text(&code.replace('\t', "    ")));
                }
                node => open.parts.extend(self.leaf(node)),
            }
        }
        self.close(open.outer.len(), &mut open);
        open.parts
    }

    fn html(&mut self, piece: Piece, open: &mut Open) {
        match piece {
            Piece::Open(element) => {
                self.close(open.html().take_while(|inner| element.ends(inner)).count(), open);
                if self.indents + open.outer.len() < MAX_DEPTH {
                    open.push(None, element);
                }
            }
            Piece::Close(name) => {
                let inside = open.html().position(|element| element.name == name);
                self.close(inside.map_or(0, |inside| inside + 1), open);
            }
            Piece::Text(words) if open.html().any(|element| element.name == "pre") => {
                open.parts.push(self.text(&words))
            }
            Piece::Text(words)
                if words.trim_ascii().is_empty() && words.contains('\n') && !open.is_in_line() => {}
            Piece::Text(words) => {
                let mut words: Vec<char> =
                    words.chars().map(|c| if c.is_ascii_whitespace() { ' ' } else { c }).collect();
                words.dedup_by(|a, b| (*a, *b) == (' ', ' '));
                open.parts.push(self.text(&String::from_iter(words)));
            }
            Piece::Drawing(source) => open.parts.extend(pictures::drawn(&source)),
        }
    }

    /// Closes the innermost `count` elements.
    fn close(&mut self, count: usize, open: &mut Open) {
        for _ in 0..count {
            let Some((tag, element, before)) = open.outer.pop() else { return };
            let body = std::mem::replace(&mut open.parts, before);
            let level = element.name.strip_prefix('h').and_then(|level| level.parse().ok());
            open.parts.extend(match (tag, level) {
                (Some(tag @ (Tag::List(_) | Tag::BlockQuote(_))), _) => self.indented(tag, body),
                (Some(tag), _) => vec![self.element(tag, body)],
                (None, Some(level)) if body.iter().any(HandoutPart::has_words) => {
                    vec![self.heading(level).holding(body)]
                }
                _ if element.name == "img" => {
                    vec![
                        self.picture(element.get("src"), &element)
                            .holding(vec![self.text(element.get("alt"))]),
                    ]
                }
                _ => element.parts(body),
            });
        }
    }

    fn indented(&mut self, tag: &Tag, body: Vec<HandoutPart>) -> Vec<HandoutPart> {
        self.indents -= 1;
        let kind = if let Tag::List(start) = *tag {
            PartKind::List { start, numeral: None }
        } else {
            PartKind::Quote
        };
        match kind {
            _ if self.indents < MAX_INDENTS => vec![kind.holding(body)],
            PartKind::List { start, .. } => {
                Vec::from_iter(body.into_iter().zip(0..).flat_map(|(item, index)| {
                    let mark = start.map_or("• ".to_owned(), |start| format!("{}. ", start + index));
                    [PartKind::Paragraph.holding(Vec::new()), HandoutPart::Text(mark)]
                        .into_iter()
                        .chain(item.into_body())
                }))
            }
            _ => body,
        }
    }
}

fn starts_block(node: &Node) -> bool {
    use Tag::{BlockQuote, CodeBlock, Heading, List, Paragraph, Table};
    matches!(
        node,
        Node::Block { .. }
            | Node::Markdown(
                Event::Rule
                    | Event::Start(
                        BlockQuote(_) | CodeBlock(_) | Heading { .. } | List(_) | Paragraph | Table(_)
                    )
            )
    )
}
