//! Sizes other than the usual: the small pictures of rules, examples and reasons, and the large ones of level 0.

use kurbo::{Rect, Shape as _};

use crate::figure::{Figure, Frame, Mark, Shape};
use crate::games::sprouts::draw::RADIUS;
use crate::locale::Phrase;

/// The space round a small picture, and its least height, in dot radii.
const MARGIN: f64 = 0.8;
const LEAST_HEIGHT: f64 = 16.0;

/// The box that a figure of level 0 fills on paper, and the most that one of its units may measure.
const LARGE_MM: (f64, f64) = (84.0, 62.0);
const LARGEST_UNIT_MM: f64 = 0.36;

/// The frames in one view, which has no more paper round them than they need.
pub fn cropped(mut frames: Vec<Frame<Phrase>>) -> Vec<Frame<Phrase>> {
    let ink = frames.iter().map(|frame| ink(&frame.figure)).reduce(|all, one| all.union(one));
    for frame in &mut frames {
        show(&mut frame.figure, ink.unwrap_or_default());
    }
    frames
}

/// A frame in a view of its own, cropped likewise.
pub fn frame(mut figure: Figure<Phrase>, caption: Phrase) -> Frame<Phrase> {
    let ink = ink(&figure);
    show(&mut figure, ink);
    Frame { figure, caption }
}

fn show(figure: &mut Figure<Phrase>, ink: Rect) {
    let size = ink.inflate(MARGIN * RADIUS, MARGIN * RADIUS).size();
    figure.print_width_mm *= size.width / figure.view.width();
    figure.view = Rect::from_center_size(ink.center(), (size.width, size.height.max(LEAST_HEIGHT * RADIUS)));
}

/// The box round all that is painted.
pub fn ink(figure: &Figure<Phrase>) -> Rect {
    figure.marks.iter().filter_map(bounds).reduce(|all, one| all.union(one)).unwrap_or(figure.view)
}

fn bounds(mark: &Mark) -> Option<Rect> {
    let reach = mark.stroke.map_or(0.0, |(_, width)| width / 2.0);
    let shape = match &mark.shape {
        _ if mark.fill.is_none() && mark.stroke.is_none() => return None,
        Shape::Circle { centre, radius } => Rect::from_center_size(*centre, (2.0 * radius, 2.0 * radius)),
        Shape::Path(path) => path.bounding_box(),
        Shape::Text { at, size, .. } => Rect::from_center_size(*at, (1.2 * size, *size)),
        Shape::Group(_) => return None,
    };
    Some(shape.inflate(reach, reach))
}

/// Has a figure printed as large as half a row allows.
pub fn enlarge(figure: &mut Figure<Phrase>) {
    let view = figure.view;
    let unit = (LARGE_MM.0 / view.width()).min(LARGE_MM.1 / view.height()).min(LARGEST_UNIT_MM);
    figure.print_width_mm = figure.print_width_mm.max(unit * view.width());
}
