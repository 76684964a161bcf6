//! The ways in which a page lets a pupil reply.

use kurbo::{BezPath, Point};
use serde_json::Value;

use super::Answerable;
use crate::figure::{Figure, PagePoint, path_data};
use crate::locale::{Phrase, Strings};

pub struct Form {
    /// The question for a screen, if the printed one speaks of a pencil.
    pub(super) question: Option<Phrase>,
    /// What to do, in a sentence or two.
    pub(super) how: Phrase,
    pub(super) input: Input,
    pub(super) fields: Vec<Field>,
    /// The button that asks for the marking.
    pub(super) yes: Phrase,
    /// A second one, where the answer may be no.
    pub(super) no: Option<Phrase>,
}

impl Form {
    pub fn new<K: Answerable>(input: Input) -> Self {
        Self {
            question: None,
            how: K::say("how", &[]),
            input,
            fields: Vec::new(),
            yes: Phrase::new("answering.check"),
            no: None,
        }
    }

    /// A form whose buttons are the kind's strings `yes` and `no`.
    pub fn yes_or_no<K: Answerable>(input: Input) -> Self {
        Self { yes: K::say("yes", &[]), no: Some(K::say("no", &[])), ..Self::new::<K>(input) }
    }

    /// Asks in other words than the sheet does.
    pub fn asking(self, question: Phrase) -> Self {
        Self { question: Some(question), ..self }
    }

    /// Says what to do in other words than the kind's string `how`.
    pub fn explained(self, how: Phrase) -> Self {
        Self { how, ..self }
    }

    /// The same form with other words on its two buttons.
    pub fn with_buttons(self, yes: Phrase, no: Phrase) -> Self {
        Self { yes, no: Some(no), ..self }
    }

    pub fn with(mut self, fields: impl IntoIterator<Item = Field>) -> Self {
        self.fields.extend(fields);
        self
    }
}

/// Gives a board as its game's `open` call would.
pub type BoardView = Box<dyn FnOnce(&Strings) -> Value>;

/// What can be done on the figure. A tap goes to the nearest target within `reach`, in the figure's units.
pub enum Input {
    Nothing,
    /// A tap picks a target or lets it go, and the page shades it.
    Picks {
        targets: Vec<Target>,
        reach: f64,
        just_one: bool,
    },
    /// The engine draws the figure again after each tap.
    Taps {
        targets: Vec<Target>,
        reach: f64,
    },
    /// Lines on the board of the game, which starts at `view`.
    Lines {
        game: &'static str,
        view: BoardView,
        just_one: bool,
    },
}

pub struct Target {
    pub(super) key: String,
    pub(super) at: PagePoint,
    pub(super) words: Phrase,
    /// Other points at which it can be tapped.
    pub(super) also: Vec<PagePoint>,
    /// The path that is shaded while it is picked.
    pub(super) shade: String,
}

impl Target {
    pub fn new(key: impl ToString, at: Point, words: Phrase) -> Self {
        Self { key: key.to_string(), at: at.into(), words, also: Vec::new(), shade: String::new() }
    }

    pub fn also_at(self, points: impl IntoIterator<Item = Point>) -> Self {
        Self { also: points.into_iter().map(PagePoint::from).collect(), ..self }
    }

    pub fn shading(self, path: &BezPath) -> Self {
        Self { shade: path_data(path), ..self }
    }
}

/// A whole number to type, or one of some options. Fields with one key hold the same thing.
pub struct Field {
    pub(super) key: String,
    pub(super) words: Phrase,
    pub(super) options: Vec<Phrase>,
    /// The centre and radius of the circle of the figure in which it is typed, if it is not under the figure.
    pub(super) circle: Option<(PagePoint, f64)>,
}

impl Field {
    pub fn number(key: impl ToString, words: Phrase) -> Self {
        Self::choice(key, words, Vec::new())
    }

    pub fn choice(key: impl ToString, words: Phrase, options: Vec<Phrase>) -> Self {
        Self { key: key.to_string(), words, options, circle: None }
    }

    pub fn in_circle(self, centre: Point, radius: f64) -> Self {
        Self { circle: Some((centre.into(), radius)), ..self }
    }
}

/// The figure after some taps.
pub struct Tapped {
    pub(super) figure: Figure<Phrase>,
    pub targets: Vec<Target>,
    /// What the last tap did.
    pub(super) words: Phrase,
}

impl Tapped {
    pub fn new(figure: Figure<Phrase>, targets: Vec<Target>, words: Phrase) -> Self {
        Self { figure, targets, words }
    }
}
