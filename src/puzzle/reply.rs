//! The set places in which a pupil replies on paper.

use std::ops::RangeInclusive;

use super::verdict;
use crate::locale::{Phrase, Strings};

/// One thing to ring or to write, under a puzzle's figure. A reply that is drawn on the figure needs none.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply<W = String> {
    /// A word or two before it. It is empty where the question says enough.
    pub label: W,
    /// What there is to ring, which never depends on the answer. With none, there is a box to write in.
    pub options: Vec<W>,
    /// Each option that is to be ringed, or else what is to be written.
    pub right: Vec<W>,
}

impl Reply<Phrase> {
    pub fn yes_or_no(yes: bool) -> Self {
        Self::ring([true, false].map(verdict), [verdict(yes)])
    }

    pub fn ring(options: impl IntoIterator<Item = Phrase>, right: impl IntoIterator<Item = Phrase>) -> Self {
        Self {
            label: Phrase::default(),
            options: options.into_iter().collect(),
            right: right.into_iter().collect(),
        }
    }

    /// A strip of numbers. Somebody's own position may have an answer beyond it, and then gets a box.
    pub fn number(strip: RangeInclusive<usize>, right: usize) -> Self {
        if !strip.contains(&right) {
            return Self::written(Phrase::literal(right));
        }
        Self::ring(strip.map(Phrase::literal), [Phrase::literal(right)])
    }

    pub fn written(right: Phrase) -> Self {
        Self::ring([], [right])
    }

    pub fn labelled(self, label: Phrase) -> Self {
        Self { label, ..self }
    }

    pub(super) fn with_strings(&self, strings: &Strings) -> Reply {
        Reply {
            label: strings.render(&self.label),
            options: strings.render_each(&self.options),
            right: strings.render_each(&self.right),
        }
    }
}
