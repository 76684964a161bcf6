//! Puts a [`Phrase`] into words.
//!
//! A sentence is often made of several strings, as "Play {move}." is of a colour and a place. If a translation
//! lacks any of them, the whole sentence is worded in English, so that no sentence mixes two languages.

use super::gaps::{gap_names, next_gap};
use super::phrase::{Node, Phrase};
use super::{ENGLISH_OF, FORMS, PARTIAL, PLURALS, Strings};

impl Strings {
    /// The phrase in this language. A sentence for which the language lacks a string is in English.
    pub(crate) fn render(&self, phrase: &Phrase) -> String {
        if let Node::Sentences(sentences) = phrase.node() {
            return paragraph(sentences.iter().map(|sentence| self.render(sentence)));
        }
        let in_english = self.words.contains_key(PARTIAL) && !self.has_words_for(phrase);
        Wording { strings: self, in_english }.text(phrase)
    }

    pub(crate) fn render_each(&self, phrases: &[Phrase]) -> Vec<String> {
        phrases.iter().map(|phrase| self.render(phrase)).collect()
    }

    /// Whether this partial translation has every string that `phrase` needs.
    fn has_words_for(&self, phrase: &Phrase) -> bool {
        match phrase.node() {
            Node::Literal(_) | Node::Symbol { .. } => true,
            Node::Entry { key, count, gaps } => {
                let own = Wording { strings: self, in_english: false };
                let key = count.map_or_else(|| key.clone(), |n| own.plural_key(key, n));
                let names = gap_names(own.string(&key).unwrap_or_default());
                let mut used = gaps.iter().filter(|(name, _)| names.contains(name));
                self.is_translated(&key) && used.all(|(_, value)| self.has_words_for(value))
            }
            Node::List { key, items } => {
                (items.len() < 2 || self.is_translated(key)) && self.has_words_for_all(items)
            }
            Node::Joined { items, separator } => {
                (items.len() < 2 || self.has_words_for(separator)) && self.has_words_for_all(items)
            }
            Node::Sentences(sentences) => self.has_words_for_all(sentences),
        }
    }

    fn has_words_for_all(&self, phrases: &[Phrase]) -> bool {
        phrases.iter().all(|phrase| self.has_words_for(phrase))
    }

    fn is_translated(&self, key: &str) -> bool {
        self.english_of(key).is_some()
    }

    /// The English of a string that a partial translation has. One that it lacks is English already.
    fn english_of(&self, key: &str) -> Option<&String> {
        self.words.get(&format!("{ENGLISH_OF}{key}"))
    }
}

/// Words every part of a phrase in one language.
#[derive(Clone, Copy)]
struct Wording<'a> {
    strings: &'a Strings,
    in_english: bool,
}

impl<'a> Wording<'a> {
    fn text(self, phrase: &Phrase) -> String {
        match phrase.node() {
            Node::Literal(text) => text.clone(),
            Node::Entry { key, count: None, gaps } => self.filled(key, gaps),
            Node::Entry { key, count: Some(n), gaps } => self.filled(&self.plural_key(key, *n), gaps),
            Node::Symbol { key, index } => self.symbol(key, *index),
            Node::List { key, items } => self.list(key, items),
            Node::Joined { items, separator } => {
                let texts: Vec<String> = items.iter().map(|item| self.text(item)).collect();
                texts.join(&self.text(separator))
            }
            Node::Sentences(sentences) => paragraph(sentences.iter().map(|sentence| self.text(sentence))),
        }
    }

    fn string(self, key: &str) -> Option<&'a str> {
        let english = if self.in_english { self.strings.english_of(key) } else { None };
        english.or_else(|| self.strings.words.get(key)).map(String::as_str)
    }

    fn filled(self, key: &str, gaps: &[(&str, Phrase)]) -> String {
        debug_assert!(self.string(key).is_some(), "no string `{key}`");
        let mut rest = self.string(key).unwrap_or(key);
        let mut filled = String::new();
        while let Some((before, gap, after)) = next_gap(rest) {
            filled.push_str(before);
            let value = gaps.iter().find(|(name, _)| *name == gap.name);
            debug_assert!(value.is_some(), "nothing fills {{{}}} in `{key}`", gap.name);
            if let Some((_, value)) = value {
                filled.push_str(gap.words_for(&self.text(value)));
            }
            rest = after;
        }
        filled + rest
    }

    /// The key of the form of the plural `stem` that goes with `n`. `static/site.js` chooses alike.
    fn plural_key(self, stem: &str, n: usize) -> String {
        let form = self.plural_form(n);
        let key = format!("{stem}.{form}");
        // "1 dot" serves no other number, though 0 or 21 may take its form.
        let serves = self.string(&key).is_some_and(|text| form != "one" || n == 1 || text.contains("{n}"));
        if serves { key } else { format!("{stem}.other") }
    }

    fn plural_form(self, n: usize) -> &'static str {
        if n == 1 {
            return "one";
        }
        let table = self.strings.words.get(PLURALS).filter(|_| !self.in_english);
        let digit = table.and_then(|table| table.as_bytes().get(if n < 200 { n } else { 100 + n % 100 }));
        digit.and_then(|digit| FORMS.get(usize::from(digit & 7))).unwrap_or(&"other")
    }

    fn symbol(self, key: &str, index: Option<usize>) -> String {
        let text = Self { in_english: false, ..self }.filled(key, &[]);
        match index {
            None => text,
            Some(index) => text.chars().nth(index).map_or_else(|| (index + 1).to_string(), String::from),
        }
    }

    fn list(self, key: &str, items: &[Phrase]) -> String {
        match items {
            [] => String::new(),
            [only] => self.text(only),
            [first @ .., last] => {
                self.filled(key, &[("first", Phrase::with_commas(first)), ("last", last.clone())])
            }
        }
    }
}

fn paragraph(sentences: impl Iterator<Item = String>) -> String {
    sentences.filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}
