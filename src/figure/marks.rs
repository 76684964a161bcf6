//! A figure as a small typed tree. It has no ids, so any number can share one page.

use crate::locale::Phrase;
use std::borrow::Cow;

use kurbo::{BezPath, Point, Rect};

use super::Ink;

/// A checked picture, ready to be written as SVG.
///
/// `W` is the type of its words. Outside this crate they are always text.
// A game draws a `Figure<Phrase>`, which knows no language until `with_strings` gives it one.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure<W = String> {
    /// The part of the plane that is shown. One unit is a CSS pixel at a comfortable reading size.
    pub(crate) view: Rect,
    pub(crate) title: W,
    pub(crate) description: W,
    /// Painted in order.
    pub(crate) marks: Vec<Mark>,
    /// The least width on paper that keeps the figure readable, and leaves room for a pencil if the
    /// pupil must draw on it.
    pub(crate) print_width_mm: f64,
}

impl<W> Figure<W> {
    /// An empty figure, to be printed at no less than three quarters of its size on a screen.
    pub(crate) fn new(view: Rect, title: W, description: W) -> Self {
        Self { view, title, description, marks: Vec::new(), print_width_mm: view.width() * 0.2 }
    }

    pub(crate) fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    /// The height that goes with `print_width_mm`.
    pub(crate) fn print_height_mm(&self) -> f64 {
        self.print_width_mm * self.view.height() / self.view.width()
    }
}

impl Figure {
    /// A few words that name the figure.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The position in words, for a reader who cannot see it.
    pub fn description(&self) -> &str {
        &self.description
    }
}

/// A figure with the sentence that goes under it: a step of a game, or a rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame<W = String> {
    pub figure: Figure<W>,
    pub caption: W,
}

/// One shape and how it is painted. Unpainted until it is given a fill or a stroke.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    /// What a text says, if that depends on the language. Its figure's `with_strings` writes it into the shape.
    pub phrase: Option<Phrase>,
    pub class: Option<String>,
    /// `data-` attributes, by which tests and widgets find things.
    pub data: Vec<(Cow<'static, str>, String)>,
    pub fill: Option<Ink>,
    /// Ink and width.
    pub stroke: Option<(Ink, f64)>,
    /// The lengths of a dash and of a gap.
    pub dash: Option<(f64, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Circle {
        centre: Point,
        radius: f64,
    },
    /// Filled by the even-odd rule, so a subpath inside another is a hole.
    Path(BezPath),
    /// `at` is level with the middle of a digit or a capital.
    Text {
        at: Point,
        size: f64,
        text: String,
        anchor: Anchor,
        bold: bool,
    },
    /// Its marks take the group's paint where they have none of their own.
    Group(Vec<Mark>),
}

/// Which part of a text sits at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Mark {
    fn new(shape: Shape) -> Self {
        Self { shape, phrase: None, class: None, data: Vec::new(), fill: None, stroke: None, dash: None }
    }

    pub fn circle(centre: Point, radius: f64) -> Self {
        Self::new(Shape::Circle { centre, radius })
    }

    pub fn path(path: BezPath) -> Self {
        Self::new(Shape::Path(path))
    }

    pub fn polyline(points: impl IntoIterator<Item = Point>) -> Self {
        Self::path(through(points))
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        let mut path = through(points);
        if !path.elements().is_empty() {
            path.close_path();
        }
        Self::path(path)
    }

    /// An ×, which reaches `half` to each side of its centre.
    pub fn cross(centre: Point, half: f64) -> Self {
        let mut path = through([centre - (half, half), centre + (half, half)]);
        path.extend(through([centre - (half, -half), centre + (half, -half)]));
        Self::path(path).class("cross")
    }

    /// Text in pen, centred on `at`.
    pub fn text(at: Point, size: f64, text: impl Into<String>) -> Self {
        Self::new(Shape::Text { at, size, text: text.into(), anchor: Anchor::Middle, bold: false })
            .fill(Ink::Pen)
    }

    /// The same, for words that depend on the language.
    pub fn phrase(at: Point, size: f64, phrase: Phrase) -> Self {
        Self { phrase: Some(phrase), ..Self::text(at, size, "") }
    }

    pub fn group(marks: Vec<Mark>) -> Self {
        Self::new(Shape::Group(marks))
    }

    pub fn anchor(mut self, to: Anchor) -> Self {
        if let Shape::Text { anchor, .. } = &mut self.shape {
            *anchor = to;
        }
        self
    }

    pub fn bold(mut self) -> Self {
        if let Shape::Text { bold, .. } = &mut self.shape {
            *bold = true;
        }
        self
    }

    /// Adds a class to those that the mark has.
    pub fn class(mut self, class: &str) -> Self {
        self.class =
            Some(self.class.map_or_else(|| class.to_owned(), |classes| format!("{classes} {class}")));
        self
    }

    pub fn data(mut self, name: &'static str, value: impl ToString) -> Self {
        self.data.push((name.into(), value.to_string()));
        self
    }

    pub fn fill(self, ink: Ink) -> Self {
        Self { fill: Some(ink), ..self }
    }

    pub fn stroke(self, ink: Ink, width: f64) -> Self {
        Self { stroke: Some((ink, width)), ..self }
    }

    pub fn dashed(self, dash: f64, gap: f64) -> Self {
        Self { dash: Some((dash, gap)), ..self }
    }

    /// Scales the mark about the origin and then shifts it, in its own coordinates.
    pub fn place(&mut self, scale: f64, shift: kurbo::Vec2) {
        let moved = kurbo::Affine::scale(scale).then_translate(shift);
        match &mut self.shape {
            Shape::Circle { centre: at, radius: size } | Shape::Text { at, size, .. } => {
                *at = moved * *at;
                *size *= scale;
            }
            Shape::Path(path) => path.apply_affine(moved),
            Shape::Group(marks) => marks.iter_mut().for_each(|mark| mark.place(scale, shift)),
        }
        self.stroke = self.stroke.map(|(ink, width)| (ink, width * scale));
        self.dash = self.dash.map(|(dash, gap)| (dash * scale, gap * scale));
    }
}

fn through(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    for (index, point) in points.into_iter().enumerate() {
        if index == 0 { path.move_to(point) } else { path.line_to(point) }
    }
    path
}
