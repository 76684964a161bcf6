//! Something to say, held as data until its language is known.
//!
//! Solving and drawing make phrases, and know no language. [`Strings::render`](super::Strings::render) words one.

use std::fmt::Display;
use std::sync::Arc;

/// Values for the `{name}` gaps of a string. Those that the string does not use are ignored.
pub type Gaps<'a> = &'a [(&'static str, &'a dyn ToPhrase)];

/// A tree of strings' keys, with what fills their gaps. It is cheap to clone, and the default says nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase(Arc<Node>);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Node {
    /// Text that is the same in every language, such as a number or a move in a game's notation.
    Literal(String),
    /// The string `key`, or with a `count` the form of that plural which suits it.
    Entry {
        key: String,
        count: Option<usize>,
        gaps: Vec<(&'static str, Phrase)>,
    },
    /// A string that is written in pictures, or with an `index` one character of it.
    Symbol {
        key: String,
        index: Option<usize>,
    },
    /// "a, b and c", where the string `key` joins the last item to the others.
    List {
        key: &'static str,
        items: Vec<Phrase>,
    },
    Joined {
        items: Vec<Phrase>,
        separator: Phrase,
    },
    Sentences(Vec<Phrase>),
}

impl Phrase {
    fn of(node: Node) -> Self {
        Self(Arc::new(node))
    }

    pub(super) fn node(&self) -> &Node {
        &self.0
    }

    /// The string `key`, which has no gaps.
    pub fn new(key: &str) -> Self {
        Self::fill(key, &[])
    }

    /// The string `key` with its gaps filled. What goes into a gap is never read for more gaps.
    pub fn fill(key: &str, gaps: Gaps) -> Self {
        Self::of(Node::Entry { key: key.to_owned(), count: None, gaps: owned(gaps) })
    }

    /// The form of the plural `key` that goes with `n`, which fills the gap `{n}`.
    pub fn count(key: &str, n: usize, gaps: Gaps) -> Self {
        let mut gaps = owned(gaps);
        gaps.push(("n", Self::literal(n)));
        Self::of(Node::Entry { key: key.to_owned(), count: Some(n), gaps })
    }

    /// Text that is the same in every language.
    pub fn literal(text: impl Display) -> Self {
        Self::of(Node::Literal(text.to_string()))
    }

    /// The string `key`, which is written in pictures, as a colour's letter is. A sentence that falls back to
    /// English keeps it, so that the words still match the picture.
    pub fn symbol(key: &str) -> Self {
        Self::of(Node::Symbol { key: key.to_owned(), index: None })
    }

    /// One letter of the alphabet in the string `key`, as a symbol. Past its end, places are numbered.
    pub fn letter(key: &str, index: usize) -> Self {
        Self::of(Node::Symbol { key: key.to_owned(), index: Some(index) })
    }

    /// "a, b and c".
    pub fn all_of(items: impl IntoIterator<Item = impl ToPhrase>) -> Self {
        Self::of(Node::List { key: "list.and", items: phrases(items) })
    }

    /// "a, b or c".
    pub fn any_of(items: impl IntoIterator<Item = impl ToPhrase>) -> Self {
        Self::of(Node::List { key: "list.or", items: phrases(items) })
    }

    /// "a, b, c".
    pub fn with_commas(items: impl IntoIterator<Item = impl ToPhrase>) -> Self {
        Self::joined(items, Self::new("list.comma"))
    }

    /// The items as parts of one sentence, with `separator` between them.
    pub fn joined(items: impl IntoIterator<Item = impl ToPhrase>, separator: impl ToPhrase) -> Self {
        Self::of(Node::Joined { items: phrases(items), separator: separator.to_phrase() })
    }

    /// Sentences run together as a paragraph. Where a translation lacks strings, each falls back by itself.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::of(Node::Sentences(sentences.into_iter().collect()))
    }

    /// Adds a sentence after this phrase.
    pub fn append(&mut self, sentence: Self) {
        *self = Self::sentences([self.clone(), sentence]);
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::sentences([])
    }
}

/// What can fill a gap: another phrase, or anything that is displayed alike in every language.
pub trait ToPhrase {
    fn to_phrase(&self) -> Phrase;
}

impl<T: Display> ToPhrase for T {
    fn to_phrase(&self) -> Phrase {
        Phrase::literal(self)
    }
}

impl ToPhrase for Phrase {
    fn to_phrase(&self) -> Phrase {
        self.clone()
    }
}

impl ToPhrase for &Phrase {
    fn to_phrase(&self) -> Phrase {
        Phrase::clone(self)
    }
}

fn owned(gaps: Gaps) -> Vec<(&'static str, Phrase)> {
    gaps.iter().map(|&(name, value)| (name, value.to_phrase())).collect()
}

fn phrases(items: impl IntoIterator<Item = impl ToPhrase>) -> Vec<Phrase> {
    items.into_iter().map(|item| item.to_phrase()).collect()
}
