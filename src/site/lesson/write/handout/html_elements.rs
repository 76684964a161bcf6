//! What paper makes of an author's own HTML elements.

use crate::print::handout::{HandoutPart, PartKind};
use crate::site::lesson::raw_html::{Element, PARAGRAPHS, is_in};

impl Element {
    /// What it makes of its `body`. Pictures and headings need more than the element to go by.
    pub fn parts(&self, body: Vec<HandoutPart>) -> Vec<HandoutPart> {
        let page_break = |side: &str| {
            let is_asked = self.style(&format!("page-break-{side}")) == "always"
                || self.style(&format!("break-{side}")) == "page";
            is_asked.then(|| PartKind::PageBreak.holding(Vec::new()))
        };
        page_break("before").into_iter().chain(self.shaped(body)).chain(page_break("after")).collect()
    }

    /// An item of a numbered list has its own number, which a `value` or `reversed` may change.
    fn list(&self, mut body: Vec<HandoutPart>) -> HandoutPart {
        body.retain(|part| !part.is_space());
        let step = if self.has("reversed") { -1 } else { 1 };
        let first = if self.has("reversed") { body.len() as i64 } else { 1 };
        let mut next = self.get("start").parse().unwrap_or(first);
        let mut items = Vec::new();
        for part in body {
            let (value, body) = match part {
                HandoutPart::Element { kind: PartKind::Item { number }, body } => (number, body),
                stray => (None, vec![stray]),
            };
            let number = value.unwrap_or(next);
            items.push(PartKind::Item { number: Some(number) }.holding(body));
            next = number.saturating_add(step);
        }
        let start = (self.name == "ol").then_some(1);
        let numeral = match (self.get("type"), self.style("list-style-type")) {
            ("a", _) | (_, "lower-alpha" | "lower-latin") => Some('a'),
            ("A", _) | (_, "upper-alpha" | "upper-latin") => Some('A'),
            ("i", _) | (_, "lower-roman") => Some('i'),
            ("I", _) | (_, "upper-roman") => Some('I'),
            _ => None,
        };
        PartKind::List { start, numeral }.holding(items)
    }

    fn shaped(&self, mut body: Vec<HandoutPart>) -> Vec<HandoutPart> {
        let kind = match self.name.as_str() {
            _ if self.is_unseen() => return Vec::new(),
            "sup" => PartKind::Raised,
            "sub" => PartKind::Lowered,
            "b" | "strong" | "summary" | "mark" => PartKind::Strong,
            "i" | "em" | "var" | "cite" => PartKind::Emphasis,
            "s" | "del" | "strike" => PartKind::Struck,
            "u" | "ins" => PartKind::Underlined,
            "code" | "kbd" | "tt" | "samp" => PartKind::Code,
            "pre" => PartKind::Listing,
            "br" => PartKind::Break,
            "hr" => PartKind::Rule,
            "blockquote" => PartKind::Quote,
            "input" if is_in("checkbox radio", self.get("type")) => {
                return vec![HandoutPart::Text("☐ ".into())];
            }
            "input" => return vec![HandoutPart::Text("________".into())],
            "a" if self.get("href").starts_with("http") && !body.is_empty() => {
                PartKind::Link { url: self.get("href").into() }
            }
            "li" => PartKind::Item { number: self.get("value").parse().ok() },
            "td" | "th" => {
                let [colspan, rowspan] =
                    ["colspan", "rowspan"].map(|name| self.get(name).parse().unwrap_or(1).clamp(1, 50));
                PartKind::Cell { colspan, rowspan, is_head: self.name == "th" }
            }
            "tr" => PartKind::Cells,
            "table" => return super::html_table::table(body),
            "ul" | "ol" => return vec![self.list(body)],
            "details" => {
                body.drain(..body.iter().take_while(|part| part.is_space()).count());
                let has_summary = matches!(body.first().and_then(HandoutPart::kind), Some(PartKind::Strong));
                PartKind::Aside { title: body.drain(..usize::from(has_summary)).collect() }
            }
            name if name == "center"
                || is_in(PARAGRAPHS, name)
                    && [self.get("align"), self.style("text-align")].contains(&"center") =>
            {
                PartKind::Centred
            }
            name if is_in(PARAGRAPHS, name) => PartKind::Paragraph,
            _ => return body,
        };
        vec![kind.holding(body)]
    }
}
