//! Reads paragraphs, headings, lists, tables, quotes and the blocks between `:::` lines.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag};

use super::element::Element;
use super::pieces::PieceKind;
use super::{Reader, foreign};
use crate::site::lesson::block::{self, Block, OpenBlocks};
use crate::site::lesson::calls::MARKER;
use crate::site::lesson::node::{Node, plain_text, wrapped, written_text};
use crate::site::lesson::raw_html;
use crate::site::lesson::text::TracedText;

patterns! {
    /// Only `{#name}`, `{.class}` and `{-}` start a heading's attributes. Other braces are a set.
    ATTRIBUTES = r"\s*\{:? *(?:-|#(?<id>[^\s{},]+)|\.[a-zA-Z][-\w]*)(?: +(?:[-.#][^\s{}]*|\w+=\S+))* *\}$";
    CALLOUT = r"^\[!([-\w]+)(?:\|[^\]\n]*)?\]([-+]?) *(.*)";
    /// Pages have a list of contents already.
    CONTENTS = r"(?i)^(?:\[toc\]|\[\[_?toc_?\]\])\s*$";
    PAGE_BREAK = r"^\\(?:newpage|pagebreak|clearpage)(?:\{\})?\s*$";
    /// The languages of fenced code that another tool draws or runs.
    DRAWN = r"^(?:ad-|\{|dataview|desmos|dot$|functionplot|geogebra|graphviz|mermaid|plantuml|tikz)";
    /// Signs that the author did not mean some lines as code, or as HTML alone.
    MARKDOWN = r"(?m)^ *(?:[-*] |#+ |\|.*\|$).*|\*\*\pL[^*\n]*\*\*|\[[^\[\]\n]*\]\(\S+\)";
    EXTRA_CELL = r"^[| \t]*[^|\s]";
    NUMBER = "[0-9]+";
}

impl Reader<'_> {
    /// Reads the children of one element. A `:::` block that opens among them must close among them.
    pub(super) fn blocks(&mut self, mut elements: &[Element]) -> Vec<Node> {
        let mut open = OpenBlocks::default();
        while let Some(first) = elements.first() {
            self.line = first.line;
            self.quotes.clear();
            let inline = elements.iter().take_while(|element| element.is_inline()).count();
            let columns = foreign::columns(elements);
            let piece = first.block_marker().and_then(|number| self.piece(number)).cloned();
            if inline > 0 {
                open.nodes.extend(self.inline(&elements[..inline]));
            } else if columns > 0 {
                let typed = first.typed_through(&elements[columns - 1]);
                let hint = "write a table with a `|---|` for each column, or put it between lines of ```";
                self.name_form(typed, "the start of a written sum or of a table of another kind", hint);
                open.nodes.extend(self.code(CodeBlockKind::Fenced("".into()), typed));
            } else if let Some(PieceKind::BlockLine(name)) = piece.map(|piece| piece.kind) {
                let run = self.extend_run(TracedText::default(), &first.children);
                let title = self.title_words(&block::title(&name, &MARKER.replace(&run.text, "")));
                self.report.check(first.line, open.line(&name, title, first.line, &mut self.within));
            } else {
                open.nodes.extend(self.element(first));
            }
            elements = &elements[inline.max(columns).max(1)..];
        }
        open.finish(&mut self.within, self.report)
    }

    fn element(&mut self, element: &Element) -> Vec<Node> {
        let children = &element.children;
        let typed = element.typed();
        let Some(tag) = element.tag().cloned() else { return vec![Node::Markdown(element.event.clone())] };
        match tag {
            Tag::Paragraph if CONTENTS.is_match(typed) => Vec::new(),
            Tag::Paragraph if PAGE_BREAK.is_match(typed) => {
                self.html("<div style=\"break-after:page\"></div>")
            }
            Tag::Paragraph => paragraphs(self.inline(children)),
            Tag::Heading { level, .. } => self.heading(element, level),
            Tag::BlockQuote(_) if let Some(callout) = self.callout(children) => vec![callout],
            Tag::List(Some(_)) => self.numbered_list(children),
            Tag::CodeBlock(kind) => self.code(kind, &text_of(children)),
            Tag::HtmlBlock if raw_html::is_words(typed, None) => paragraphs(self.forms(typed.trim())),
            Tag::HtmlBlock => {
                if let Some(found) = MARKDOWN.find(typed).filter(|_| !raw_html::holds_code(typed)) {
                    self.name_form(found.as_str(), "Markdown within this HTML", "put a blank line before it");
                }
                self.html(&text_of(children))
            }
            // Markdown drops the cells for which the head has no column.
            Tag::TableRow
                if children.last().is_some_and(|last| EXTRA_CELL.is_match(last.rest_of(element))) =>
            {
                let hint = "add a column, or write \\| for a bar within a cell";
                self.fail("this row has more cells than its table has columns", hint);
                Vec::new()
            }
            _ => wrapped(tag, self.blocks(children)),
        }
    }

    fn title_words(&mut self, text: &str) -> Vec<Node> {
        let words = self.read_run(&TracedText::new(text, self.line), 0);
        self.only_words(words)
    }

    fn heading(&mut self, element: &Element, level: HeadingLevel) -> Vec<Node> {
        let text = self.extend_run(TracedText::default(), &element.children).text;
        let named = ATTRIBUTES.captures(&text).and_then(|found| found.name("id")).map(|id| id.as_str());
        let words = self.title_words(&ATTRIBUTES.replace(&text, ""));
        if self.title.takes(element, &words) {
            return Vec::new();
        }
        let is_listed = level as usize == 2 && self.within.iter().all(|block| block.is_plain_on_the_page());
        let anchor = self.tree.outline.add(named, &written_text(&words), plain_text(&words), is_listed);
        let id = self.report.check(element.line, anchor).map(Into::into);
        wrapped(Tag::Heading { level, id, classes: Vec::new(), attrs: Vec::new() }, words)
    }

    /// A quote that starts with `[!note] Title`.
    fn callout(&mut self, children: &[Element]) -> Option<Node> {
        let first = children.first().filter(|first| first.typed().starts_with("[!"))?;
        let run = self.extend_run(TracedText::default(), &first.children);
        let (_, [kind, fold, title]) = CALLOUT.captures(&run.text)?.extract();
        let block = if fold.is_empty() { Block::Note } else { Block::Aside };
        let title = self.title_words(&if title.is_empty() { block::capitalised(kind) } else { title.into() });
        self.within.push(block);
        let mut body = paragraphs(self.read_run(&run, 1));
        body.extend(self.blocks(&children[1..]));
        self.within.pop();
        Some(Node::block(block, title, body))
    }

    /// Markdown counts on from the first number. Here a list does so only if all its items have that number.
    fn numbered_list(&mut self, items: &[Element]) -> Vec<Node> {
        let is_counted = items.iter().all(|item| number(item) == number(&items[0]));
        let runs = items.chunk_by(|item, next| is_counted || number(next) == number(item) + 1);
        runs.flat_map(|run| wrapped(Tag::List(Some(number(&run[0]))), self.blocks(run))).collect()
    }

    fn code(&mut self, kind: CodeBlockKind<'static>, code: &str) -> Vec<Node> {
        match &kind {
            CodeBlockKind::Fenced(language) if language.trim() == "math" => {
                return self.formula(code, true, self.line);
            }
            CodeBlockKind::Fenced(language) if DRAWN.is_match(language) => {
                self.name_form(
                    language,
                    "code for another tool to draw or run",
                    "save what it shows as a picture",
                );
            }
            CodeBlockKind::Indented if MARKER.is_match(code) || MARKDOWN.is_match(code) => {
                self.name_form(
                    code,
                    "code, as it is indented",
                    "take away the spaces, or put code between lines of ```",
                );
            }
            _ => {}
        }
        wrapped(Tag::CodeBlock(kind), vec![Node::text(&self.verbatim(code))])
    }
}

fn number(item: &Element) -> u64 {
    NUMBER.find(item.typed()).and_then(|digits| digits.as_str().parse().ok()).unwrap_or(1)
}

fn text_of(children: &[Element]) -> String {
    let texts = children.iter().filter_map(|child| match &child.event {
        Event::Text(text) | Event::Html(text) => Some(&**text),
        _ => None,
    });
    texts.collect()
}

/// A figure ends its paragraph, and another starts after it.
fn paragraphs(nodes: Vec<Node>) -> Vec<Node> {
    let mut done = Vec::new();
    let mut nodes = nodes.into_iter().peekable();
    while nodes.peek().is_some() {
        let words = Vec::from_iter(std::iter::from_fn(|| nodes.next_if(|node| !node.is_figure())));
        if !words.iter().all(Node::is_space) {
            done.extend(wrapped(Tag::Paragraph, words));
        }
        done.extend(nodes.next());
    }
    done
}
