//! The events of pulldown-cmark, folded into a tree.

use std::ops::Range;
use std::rc::Rc;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use super::Reader;
use crate::site::lesson::calls::MARK;
use crate::site::lesson::text::TracedText;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_SMART_PUNCTUATION);
const MAX_DEPTH: usize = 24;

patterns! {
    ADDRESS = r"[/#:@]|\.\pL";
}

/// An event. One that starts a tag holds all that comes before the tag's end.
#[derive(Clone)]
pub struct Element {
    pub event: Event<'static>,
    pub children: Rc<[Element]>,
    pub line: usize,
    range: Range<usize>,
    source: Rc<TracedText>,
}

impl Reader<'_> {
    pub(super) fn parse(&mut self, text: &TracedText) -> Vec<Element> {
        let mut source = TracedText::default();
        self.set_aside(text, &mut source);
        let source = Rc::new(source);
        let parser = Parser::new_ext(&source.text, OPTIONS);
        // `[x]: 5` would vanish as the definition of a link.
        for (_, link) in
            parser.reference_definitions().iter().filter(|(_, link)| !ADDRESS.is_match(&link.dest))
        {
            self.line = source.line_at(link.span.start);
            self.fail("this line defines a link, and would not be shown", "to print it, start it with `\\[`");
        }
        let mut open: Vec<(Element, Vec<Element>)> = Vec::new();
        let mut siblings = Vec::new();
        for (event, range) in parser.into_offset_iter() {
            self.line = source.line_at(range.start);
            let event = event.into_static();
            let mut element =
                Element { event, children: Rc::new([]), line: self.line, range, source: source.clone() };
            if element.tag().is_some() {
                open.push((element, std::mem::take(&mut siblings)));
                if open.iter().filter(|(outer, _)| outer.is_level()).count() > MAX_DEPTH {
                    self.fail(
                        &format!("lists, quotes or emphasis are nested more than {MAX_DEPTH} deep"),
                        "flatten them",
                    );
                    return Vec::new();
                }
                continue;
            } else if let Some((parent, before)) = open.pop_if(|_| matches!(element.event, Event::End(_))) {
                element = Element { children: std::mem::replace(&mut siblings, before).into(), ..parent };
            }
            siblings.push(element);
        }
        siblings
    }
}

impl Element {
    /// Whether an author would count it as a level of nesting.
    fn is_level(&self) -> bool {
        !matches!(self.tag(), Some(Tag::Paragraph | Tag::Item))
    }

    /// The number of its marker, if it stands for a `:::` line.
    pub fn block_marker(&self) -> Option<&str> {
        self.typed().strip_prefix("###### ")?.strip_prefix(MARK)?.split(MARK).next()
    }

    pub fn tag(&self) -> Option<&Tag<'static>> {
        if let Event::Start(tag) = &self.event { Some(tag) } else { None }
    }

    pub fn is_inline(&self) -> bool {
        use Tag::{Emphasis, Image, Link, Strikethrough, Strong};
        self.tag().map_or(self.event != Event::Rule, |tag| {
            matches!(tag, Emphasis | Strong | Strikethrough | Link { .. } | Image { .. })
        })
    }

    /// Whether Markdown has made no more of it than a paragraph, a rule or an underlined heading.
    pub fn is_plain_text(&self) -> bool {
        match self.tag() {
            Some(Tag::Heading { .. }) => !self.typed().starts_with('#'),
            Some(tag) => matches!(tag, Tag::Paragraph | Tag::CodeBlock(CodeBlockKind::Indented)),
            None => self.event == Event::Rule,
        }
    }

    pub fn typed(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    pub fn before(&self) -> &str {
        &self.source.text[..self.range.start]
    }

    pub fn after(&self) -> &str {
        &self.source.text[self.range.end..]
    }

    /// The source that follows it within its `parent`.
    pub fn rest_of(&self, parent: &Self) -> &str {
        self.source.text.get(self.range.end..parent.range.end).unwrap_or_default()
    }

    /// The source from the spaces before it to the end of a later element.
    pub fn typed_through(&self, last: &Self) -> &str {
        &self.source.text[self.before().trim_end_matches(' ').len()..last.range.end]
    }
}
