//! Phrases that the keys of every game share.

use crate::locale::Phrase;

/// The caption of picture `index` of a line of play, in which `played` is done.
pub fn step_caption(index: usize, played: &Phrase) -> Phrase {
    Phrase::fill(if index == 0 { "common.first_step" } else { "common.next_step" }, &[("move", played)])
}

/// "Yes" or "No".
pub fn verdict(yes: bool) -> Phrase {
    Phrase::new(if yes { "common.yes" } else { "common.no" })
}
