//! The rules in pictures: a legal move with a tick, or a foul with a cross, all in frames of one shape.

use kurbo::{Point, Rect, Shape as _};

use super::{Foul, FoulDrawing};
use crate::error::Result;
use crate::figure::{Figure, Ink, Mark, Shape};
use crate::games::sprouts::draw::{Highlight, LINE_WIDTH, Labels, Layout, RADIUS, Style};
use crate::games::sprouts::rules::Game;
use crate::locale::Phrase;

/// The width of a frame to its height.
const ASPECT: f64 = 1.25;

/// The last move of a record.
///
/// # Errors
///
/// If the record is not legal, or cannot be drawn.
pub fn legal_example(record: &str) -> Result<Figure<Phrase>> {
    let style = Style { labels: Labels::None, highlight: Highlight::LastMove, ..Style::default() };
    Ok(ticked(Layout::of(&Game::parse(record)?)?.figure(&style)))
}

/// # Errors
///
/// If the text is not a foul, or cannot be drawn.
pub fn foul_example(foul: &str) -> Result<Figure<Phrase>> {
    Ok(crossed(FoulDrawing::of(&Foul::parse(foul)?)?.warning()))
}

/// A figure of something that is right, with a tick.
pub fn ticked(figure: Figure<Phrase>) -> Figure<Phrase> {
    stamped(figure, &[&[(-1.1, 0.1), (-0.3, 1.0), (1.2, -1.0)]], Ink::Blue)
}

/// A figure of something that is wrong, with a cross.
pub fn crossed(figure: Figure<Phrase>) -> Figure<Phrase> {
    stamped(figure, &[&[(-1.0, -1.0), (1.0, 1.0)], &[(-1.0, 1.0), (1.0, -1.0)]], Ink::Answer)
}

/// Frames a figure, and draws `strokes` in its top left corner.
fn stamped(figure: Figure<Phrase>, strokes: &[&[(f64, f64)]], ink: Ink) -> Figure<Phrase> {
    let mut figure = reframed(figure, 26.0);
    let size = figure.view.width() / 24.0;
    let centre = figure.view.origin() + (1.5 * size, 1.5 * size);
    for stroke in strokes {
        let points = stroke.iter().map(|&(x, y)| centre + (x * size, y * size));
        figure.add(Mark::polyline(points).stroke(ink, 1.4 * LINE_WIDTH * size));
    }
    figure
}

/// An unlabelled Sprouts figure with its view drawn in round its dots and lines, but at least `least`
/// dot radii wide. Several of these side by side are equally tall.
pub fn reframed(mut figure: Figure<Phrase>, least: f64) -> Figure<Phrase> {
    let boxes = figure.marks.iter().filter_map(|mark| match &mark.shape {
        Shape::Circle { centre, .. } => Some(Rect::from_points(*centre, *centre)),
        Shape::Path(path) => Some(path.bounding_box()),
        _ => None,
    });
    let ink = boxes.reduce(|all, one| all.union(one)).unwrap_or(Rect::from_points(Point::ZERO, Point::ZERO));
    let ink = ink.inflate(2.6 * RADIUS, 2.6 * RADIUS);
    let width = (least * RADIUS).max(ink.width()).max(ASPECT * ink.height());
    figure.print_width_mm *= width / figure.view.width();
    figure.view = Rect::from_center_size(ink.center(), (width, width / ASPECT));
    figure
}
