//! Forms and markings as a page receives them, in its own language.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::marking::Outcome;
use super::{Field, Form, Input, Marking, Tapped, Target};
use crate::figure::{Frame, PagePoint};
use crate::locale::{Phrase, Strings};

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleForm")]
pub struct FormJson {
    /// The question for a screen, if the printed one speaks of a pencil.
    question: Option<String>,
    /// What to do, in a sentence or two.
    how: String,
    input: InputJson,
    fields: Vec<FieldJson>,
    /// The button that asks for the marking.
    yes: String,
    /// A second one, where the answer may be no.
    no: Option<String>,
}

impl Form {
    pub fn into_json(self, strings: &Strings) -> FormJson {
        FormJson {
            question: self.question.map(|question| strings.render(&question)),
            how: strings.render(&self.how),
            input: self.input.into_json(strings),
            fields: self.fields.into_iter().map(|field| field.into_json(strings)).collect(),
            yes: strings.render(&self.yes),
            no: self.no.map(|no| strings.render(&no)),
        }
    }
}

/// What can be done on the figure. A tap goes to the nearest target within `reach`, in the figure's units.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
#[ts(rename = "PuzzleInput")]
enum InputJson {
    Nothing,
    Picks {
        targets: Vec<TargetJson>,
        reach: f64,
        just_one: bool,
    },
    Taps {
        targets: Vec<TargetJson>,
        reach: f64,
    },
    Lines {
        #[ts(type = "\"sprouts\"")]
        game: &'static str,
        #[ts(type = "PlayView<\"sprouts\">")]
        view: Value,
        just_one: bool,
    },
}

impl Input {
    fn into_json(self, strings: &Strings) -> InputJson {
        match self {
            Self::Nothing => InputJson::Nothing,
            Self::Picks { targets, reach, just_one } => {
                InputJson::Picks { targets: targets_json(targets, strings), reach, just_one }
            }
            Self::Taps { targets, reach } => {
                InputJson::Taps { targets: targets_json(targets, strings), reach }
            }
            Self::Lines { game, view, just_one } => InputJson::Lines { game, view: view(strings), just_one },
        }
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleTarget")]
struct TargetJson {
    key: String,
    at: PagePoint,
    words: String,
    /// Other points at which it can be tapped.
    also: Vec<PagePoint>,
    /// The path that is shaded while it is picked.
    shade: String,
}

fn targets_json(targets: Vec<Target>, strings: &Strings) -> Vec<TargetJson> {
    targets
        .into_iter()
        .map(|Target { key, at, words, also, shade }| TargetJson {
            key,
            at,
            words: strings.render(&words),
            also,
            shade,
        })
        .collect()
}

/// A whole number to type, or one of some options. Fields with one key hold the same thing.
#[derive(Serialize, TS)]
#[ts(rename = "PuzzleField")]
struct FieldJson {
    key: String,
    words: String,
    options: Vec<String>,
    /// The centre and radius of the circle of the figure in which it is typed, if it is not under the figure.
    circle: Option<(PagePoint, f64)>,
}

impl Field {
    fn into_json(self, strings: &Strings) -> FieldJson {
        FieldJson {
            key: self.key,
            words: strings.render(&self.words),
            options: strings.render_each(&self.options),
            circle: self.circle,
        }
    }
}

/// The figure after some taps.
#[derive(Serialize, TS)]
#[ts(rename = "PuzzleTapped")]
pub struct TappedJson {
    svg: String,
    targets: Vec<TargetJson>,
    /// What the last tap did.
    words: String,
}

impl Tapped {
    pub fn into_json(self, strings: &Strings) -> TappedJson {
        TappedJson {
            svg: self.figure.to_page_svg(strings),
            targets: targets_json(self.targets, strings),
            words: strings.render(&self.words),
        }
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleMarking")]
pub struct MarkingJson {
    outcome: Outcome,
    words: String,
    /// Shown one after another in place of the pupil's picture, which stays if there are none.
    pictures: Vec<PictureJson>,
    /// The key of a field to point at.
    field: Option<String>,
    /// The key of a target to point at.
    target: Option<String>,
    /// Help to carry on from: taps, or moves on a board of lines, that take the place of the pupil's own.
    start: Option<Vec<String>>,
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzlePicture")]
struct PictureJson {
    svg: String,
    caption: String,
}

impl Marking {
    pub fn into_json(self, strings: &Strings) -> MarkingJson {
        MarkingJson {
            outcome: self.outcome,
            words: strings.render(&self.words),
            pictures: self.pictures.iter().map(|frame| picture_json(frame, strings)).collect(),
            field: self.field,
            target: self.target,
            start: self.start,
        }
    }
}

fn picture_json(frame: &Frame<Phrase>, strings: &Strings) -> PictureJson {
    PictureJson { svg: frame.figure.to_page_svg(strings), caption: strings.render(&frame.caption) }
}
