//! Figures for the consequences of Sperner's lemma.

pub mod cake;
pub mod notes;
mod search;
pub mod stir;

use kurbo::Rect;

use crate::figure::Figure;
use crate::locale::{Gaps, Phrase};

/// An empty figure with the strings `leads.NAME.title` and `leads.NAME.description`.
fn titled(name: &str, view: Rect, gaps: Gaps) -> Figure<Phrase> {
    let [title, description] =
        ["title", "description"].map(|key| Phrase::fill(&format!("leads.{name}.{key}"), gaps));
    Figure::new(view, title, description)
}

/// A number to one decimal place, with no `.0`.
pub fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}
