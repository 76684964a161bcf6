//! The tags and the text of an author's own HTML.

use std::collections::BTreeMap;

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Elements that a page shows or runs and a handout cannot.
const PAGE_ONLY: &str = "audio canvas embed iframe math object select textarea video";
const UNSEEN: &str = "script style template title";
const VOID: &str = "area base br col embed hr img input link meta source track wbr";
pub const PARAGRAPHS: &str = "address article aside caption center dd div dl dt fieldset figcaption figure footer \
    form header main nav p section";
const OTHERS: &str = "a abbr b bdi bdo big blockquote body button cite code colgroup data datalist del details dfn \
    dialog em font h1 h2 h3 h4 h5 h6 head html i ins kbd label legend li map mark menu meter noscript ol optgroup \
    option output picture pre progress q rp rt ruby s samp small span strike strong sub summary sup svg table \
    tbody td tfoot th thead time tr tt u ul var";
/// The attributes that need no value.
const SWITCHES: &str = "allowfullscreen async autoplay border center checked controls defer disabled download hidden \
    loop markdown multiple muted novalidate nowrap open playsinline readonly required reversed scoped selected";

pub fn is_in(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

#[derive(Clone, Default)]
pub struct Element {
    pub name: String,
    attributes: BTreeMap<String, String>,
}

pub enum Piece {
    Open(Element),
    Close(String),
    Text(String),
    /// The source of a whole `<svg>`.
    Drawing(String),
}

/// Each with the index of its line. An element that has no end tag is closed at once.
pub fn pieces(html: &str) -> Vec<(usize, Piece)> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut pieces = Vec::new();
    let mut drawing = Vec::new();
    let mut line = 0;
    let mut counted = 0;
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) if tag.name.as_slice() == b"svg" => drawing.push(tag.span.start),
            Token::EndTag(tag) if tag.name.as_slice() == b"svg" => {
                let source = drawing
                    .pop()
                    .filter(|_| drawing.is_empty())
                    .and_then(|start| html.get(start..tag.span.end));
                pieces.extend(source.map(|source| (line, Piece::Drawing(source.to_owned()))));
            }
            _ if !drawing.is_empty() => {}
            Token::StartTag(tag) => {
                line += html.get(counted..tag.span.start).map_or(0, |passed| passed.matches('\n').count());
                counted = tag.span.start;
                let attributes =
                    tag.attributes.iter().map(|(name, value)| (text(name), text(value))).collect();
                let name = text(&tag.name);
                pieces.push((line, Piece::Open(Element { name: name.clone(), attributes })));
                pieces.extend(is_in(VOID, &name).then_some((line, Piece::Close(name))));
            }
            Token::EndTag(tag) => pieces.push((line, Piece::Close(text(&tag.name)))),
            Token::String(words) => pieces.push((line, Piece::Text(text(&words)))),
            _ => {}
        }
    }
    pieces
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// How many more tables, lists and boxes `html` opens than it closes.
pub fn depth(html: &str) -> isize {
    const BOXES: &str = "center details div figure ol table ul";
    let steps = pieces(html).into_iter().map(|(_, piece)| match piece {
        Piece::Open(element) => isize::from(is_in(BOXES, &element.name)),
        Piece::Close(name) => -isize::from(is_in(BOXES, &name)),
        _ => 0,
    });
    steps.sum()
}

/// Whether HTML has no element of this tag's name, so that a browser would show nothing for it.
pub fn is_unknown(tag: &str) -> bool {
    let name =
        tag.trim_start_matches(['<', '/']).split([' ', '\t', '\n', '/', '>']).next().unwrap_or_default();
    let lists = [PAGE_ONLY, UNSEEN, VOID, PARAGRAPHS, OTHERS];
    !lists.iter().any(|names| is_in(names, &name.to_ascii_lowercase()))
}

/// Whether what looks like a tag is just text, as in `<your name>`, `a<b and c>d` or `1<a>0`. `after` has the
/// text in which a tag of one letter must be closed, if it must.
pub fn is_words(tag: &str, after: Option<&str>) -> bool {
    let mut words = tag.trim_start_matches('<').split('>').next().unwrap_or_default().split_whitespace();
    let name = words.next().unwrap_or_default().trim_end_matches('/');
    if tag.starts_with("<!-") || tag.contains("=\"") || tag.contains("='") {
        return false;
    }
    let is_open = name.len() == 1 && after.is_some_and(|after| !after.contains(&format!("</{name}>")));
    let has_attributes =
        tag.contains('=') || words.all(|word| is_in(SWITCHES, word) || word.contains(['-', '/']));
    is_unknown(tag) || !tag.contains('>') || is_open || !has_attributes
}

pub fn holds_code(html: &str) -> bool {
    ["<script", "<style", "<pre", "<code", "<textarea"].iter().any(|tag| html.contains(tag))
}

impl Element {
    pub fn get(&self, attribute: &str) -> &str {
        self.attributes.get(attribute).map_or("", |value| value.trim())
    }

    /// The value of a property of its `style`, or else of the attribute of that name.
    pub fn style(&self, property: &str) -> &str {
        let rules = self.get("style").split(';').filter_map(|rule| rule.split_once(':'));
        let value = rules.rev().find(|(name, _)| name.trim() == property);
        value.map_or_else(|| self.get(property), |(_, value)| value.trim())
    }

    pub fn has(&self, attribute: &str) -> bool {
        self.attributes.contains_key(attribute)
    }

    pub fn is_page_only(&self) -> bool {
        is_in(PAGE_ONLY, &self.name)
    }

    /// Whether nothing within it is printed.
    pub fn is_unseen(&self) -> bool {
        self.is_page_only()
            || is_in(UNSEEN, &self.name)
            || self.style("display") == "none"
            || self.has("hidden")
    }

    /// Whether it ends an `open` element whose end tag is left out.
    pub fn ends(&self, open: &Self) -> bool {
        match open.name.as_str() {
            "td" | "th" => is_in("td th tr", &self.name),
            "tr" | "li" | "p" => self.name == open.name,
            _ => false,
        }
    }
}
