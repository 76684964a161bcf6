//! A figure cut down to what is seen on paper. Figures are most of a class set's memory.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::{BezPath, PathEl, Point, Rect};

use crate::figure::{Anchor, Figure, Ink, Mark, Shape};

/// Coordinates are rounded to hundredths of a unit, as they are in SVG.
pub type FlatPoint = [f32; 2];

pub struct FlatFigure {
    pub view: Rect,
    /// The position in words, or else a few words that name the figure.
    pub description: String,
    /// The least width that leaves room for a pencil.
    pub print_width_mm: f64,
    /// The size of the smallest label, or infinity if it has none.
    pub smallest_label: f64,
    /// Whether it shows colours by their initials, which differ from language to language.
    pub has_colour_letters: bool,
    /// Painted in order.
    pub marks: Box<[Arc<FlatMark>]>,
}

#[derive(PartialEq, PartialOrd)]
pub struct FlatMark {
    pub shape: FlatShape,
    pub paint: Paint,
    class: Option<Box<str>>,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Paint {
    pub fill: Option<Ink>,
    /// Ink and width.
    pub stroke: Option<(Ink, f32)>,
    /// The lengths of a dash and of a gap.
    pub dash: Option<[f32; 2]>,
}

#[derive(PartialEq, PartialOrd)]
pub enum FlatShape {
    Circle { centre: FlatPoint, radius: f32 },
    Path(Box<[Segment]>),
    Label { at: FlatPoint, size: f32, text: Box<str>, anchor: Anchor, bold: bool },
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Segment {
    Move(FlatPoint),
    Line(FlatPoint),
    Quad(FlatPoint, FlatPoint),
    Cubic(FlatPoint, FlatPoint, FlatPoint),
    Close,
}

impl FlatFigure {
    pub fn new(figure: &Figure) -> Self {
        let mut marks = Vec::new();
        flatten(&figure.marks, Paint::default(), &mut marks);
        let label_sizes = marks.iter().filter_map(|mark| match mark.shape {
            FlatShape::Label { size, .. } => Some(f64::from(size)),
            _ => None,
        });
        let is_described = !figure.description().trim().is_empty();
        Self {
            view: figure.view,
            description: if is_described { figure.description() } else { figure.title() }.to_owned(),
            print_width_mm: figure.print_width_mm,
            smallest_label: label_sizes.fold(f64::INFINITY, f64::min),
            has_colour_letters: !figure.marks_with("colour").is_empty(),
            marks: marks.into_iter().map(Arc::new).collect(),
        }
    }

    /// A figure again, for the SVG writer. `paint` and `label` may change how a mark looks.
    pub fn to_figure(
        &self,
        paint: impl Fn(&FlatMark) -> Paint,
        label: impl Fn(f32, bool) -> (f32, bool),
    ) -> Figure {
        let mut figure = Figure::new(self.view, self.description.clone(), String::new());
        for flat in &self.marks {
            let mut mark = match &flat.shape {
                FlatShape::Circle { centre, radius } => Mark::circle(point(*centre), f64::from(*radius)),
                FlatShape::Path(segments) => Mark::path(segments.iter().map(|&it| it.element()).collect()),
                FlatShape::Label { at, size, text, anchor, bold } => {
                    let (size, bold) = label(*size, *bold);
                    let text = Mark::text(point(*at), size.into(), &**text).anchor(*anchor);
                    if bold { text.bold() } else { text }
                }
            };
            let paint = paint(flat);
            mark.class = flat.class.as_deref().map(String::from);
            mark.fill = paint.fill;
            mark.stroke = paint.stroke.map(|(ink, width)| (ink, width.into()));
            mark.dash = paint.dash.map(|[dash, gap]| (dash.into(), gap.into()));
            figure.add(mark);
        }
        figure
    }
}

/// The marks of many figures, each kept once. The boards of one kind have most of theirs in common.
#[derive(Default)]
pub struct SharedMarks(Mutex<BTreeSet<SharedMark>>);

impl SharedMarks {
    /// Makes `figure` use the marks that earlier figures have, wherever they are the same as its own.
    pub fn share(&self, figure: &mut FlatFigure) {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for mark in &mut figure.marks {
            let own = SharedMark(Arc::clone(mark));
            match known.get(&own) {
                Some(SharedMark(earlier)) => *mark = Arc::clone(earlier),
                None => drop(known.insert(own)),
            }
        }
    }
}

#[derive(PartialEq)]
struct SharedMark(Arc<FlatMark>);

impl Eq for SharedMark {}

impl Ord for SharedMark {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).expect("a checked figure has no length that is not a number")
    }
}

impl PartialOrd for SharedMark {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Undoes groups, and drops whatever has no paint.
fn flatten(marks: &[Mark], of_group: Paint, flat: &mut Vec<FlatMark>) {
    for mark in marks {
        let paint = Paint {
            fill: mark.fill.or(of_group.fill),
            stroke: mark.stroke.map(|(ink, width)| (ink, rounded(width))).or(of_group.stroke),
            dash: mark.dash.map(|(dash, gap)| [rounded(dash), rounded(gap)]).or(of_group.dash),
        };
        let shape = match &mark.shape {
            Shape::Group(inner) => {
                flatten(inner, paint, flat);
                continue;
            }
            _ if paint.fill.is_none() && paint.stroke.is_none() => continue,
            Shape::Circle { centre, radius } => {
                FlatShape::Circle { centre: flat_point(*centre), radius: rounded(*radius) }
            }
            Shape::Path(path) => FlatShape::Path(segments(path)),
            Shape::Text { at, size, text, anchor, bold } => FlatShape::Label {
                at: flat_point(*at),
                size: rounded(*size),
                text: text.as_str().into(),
                anchor: *anchor,
                bold: *bold,
            },
        };
        flat.push(FlatMark { shape, paint, class: mark.class.as_deref().map(Box::from) });
    }
}

pub fn segments(path: &BezPath) -> Box<[Segment]> {
    path.elements().iter().map(|&element| Segment::new(element)).collect()
}

impl Segment {
    fn new(element: PathEl) -> Self {
        match element {
            PathEl::MoveTo(to) => Self::Move(flat_point(to)),
            PathEl::LineTo(to) => Self::Line(flat_point(to)),
            PathEl::QuadTo(a, to) => Self::Quad(flat_point(a), flat_point(to)),
            PathEl::CurveTo(a, b, to) => Self::Cubic(flat_point(a), flat_point(b), flat_point(to)),
            PathEl::ClosePath => Self::Close,
        }
    }

    fn element(self) -> PathEl {
        match self {
            Self::Move(to) => PathEl::MoveTo(point(to)),
            Self::Line(to) => PathEl::LineTo(point(to)),
            Self::Quad(a, to) => PathEl::QuadTo(point(a), point(to)),
            Self::Cubic(a, b, to) => PathEl::CurveTo(point(a), point(b), point(to)),
            Self::Close => PathEl::ClosePath,
        }
    }
}

pub fn rounded(length: f64) -> f32 {
    ((length * 100.0).round() / 100.0) as f32
}

fn flat_point(point: Point) -> FlatPoint {
    [rounded(point.x), rounded(point.y)]
}

fn point([x, y]: FlatPoint) -> Point {
    Point::new(x.into(), y.into())
}
