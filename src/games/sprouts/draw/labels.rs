//! Finds a place beside each dot for its label, clear of every line, dot and other label.

use std::f64::consts::{PI, TAU};

use kurbo::{Point, Rect, Size, Vec2};

use super::geometry::{direction, least};
use super::plan::Plan;

/// Font sizes in dot radii. All the labels of a figure have the largest at which they all fit.
const SIZES: [f64; 4] = [2.5, 2.2, 1.9, 1.6];

/// The least distance from a label to the middle of a line.
const CLEAR: f64 = 0.6;

/// A label is tried at each of these distances from the centre of its dot, in each direction.
const GAPS: [f64; 3] = [1.5, 1.9, 2.4];
const DIRECTIONS: u8 = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Places {
    pub size: f64,
    pub centres: Vec<Point>,
    /// Whether every label is clear of everything else.
    pub are_clear: bool,
}

/// Places the labels of a plan whose points are close together. Those in `earlier` stay if they can.
pub fn place(plan: &Plan, frame: Rect, earlier: &Places) -> Places {
    let mut places = Places::default();
    for size in SIZES.into_iter().filter(|&size| earlier.centres.is_empty() || size <= earlier.size) {
        places = at_size(plan, frame, size, &earlier.centres);
        if places.are_clear {
            break;
        }
    }
    places
}

fn at_size(plan: &Plan, frame: Rect, size: f64, earlier: &[Point]) -> Places {
    let ways: Vec<Vec2> = (0..DIRECTIONS)
        .map(|step| direction(TAU * f64::from(step) / f64::from(DIRECTIONS) - PI / 2.0))
        .collect();
    let ink: Vec<Point> = plan.stretches.values().flatten().copied().collect();
    let mut labels: Vec<Rect> = Vec::new();
    let mut are_clear = true;
    for (&dot, &centre) in &plan.dots {
        let around = Surroundings {
            centre,
            frame,
            ink: ink.iter().copied().filter(|at| is_within(centre, 8.0, at)).collect(),
            dots: plan
                .dots
                .values()
                .copied()
                .filter(|at| *at != centre && is_within(centre, 10.0, at))
                .collect(),
            labels: labels.iter().copied().filter(|other| is_within(centre, 10.0, &other.center())).collect(),
        };
        let extent = label_extent(size, dot);
        let best_at = |gap: f64| {
            let tries = ways
                .iter()
                .map(|&way| Rect::from_center_size(centre + way * reach(extent, way, gap), extent));
            least(tries, |&label| around.crowding(label))
        };
        let kept = earlier.get(dot).map(|&at| Rect::from_center_size(at, extent));
        let mut tries = kept.into_iter().chain(GAPS.into_iter().filter_map(best_at));
        let label = tries.find(|&label| around.crowding(label).is_finite());
        are_clear &= label.is_some();
        labels.extend(label.or_else(|| best_at(GAPS[0])));
    }
    Places { size, centres: labels.iter().map(Rect::center).collect(), are_clear }
}

fn is_within(centre: Point, radii: f64, point: &Point) -> bool {
    point.distance_squared(centre) < radii * radii
}

fn label_extent(size: f64, dot: usize) -> Size {
    Size::new(0.58 * size * f64::from((dot + 1).ilog10() + 1), 0.74 * size)
}

/// What lies near one dot.
struct Surroundings {
    centre: Point,
    frame: Rect,
    ink: Vec<Point>,
    dots: Vec<Point>,
    labels: Vec<Rect>,
}

impl Surroundings {
    /// How hemmed in a label would be. Endless if it would not be clear.
    fn crowding(&self, label: Rect) -> f64 {
        let own = gap_squared(label, self.centre).sqrt();
        // A label must be plainly nearer to its own dot than to any other.
        let from_dots = self.dots.iter().map(|&dot| gap_squared(label, dot).sqrt() - own + 0.1);
        let from_labels = self.labels.iter().map(|other| {
            gap_squared(other.inflate(label.width() / 2.0 + 0.4, label.height() / 2.0), label.center()).sqrt()
        });
        let by_lines: f64 = self.ink.iter().map(|&point| pressure(gap_squared(label, point))).sum();
        let by_others: f64 = from_dots.chain(from_labels).map(|gap| pressure(gap * gap.abs())).sum();
        let is_framed = self.frame.contains_rect(label.inflate(0.3, 0.3));
        // Other things being equal, above is best, and then beside.
        let offset = label.center() - self.centre;
        by_lines
            + 3.0 * by_others
            + 0.03 * offset.y
            + 0.3 * offset.hypot()
            + if is_framed { 0.0 } else { f64::INFINITY }
    }
}

/// How hard something pushes a label away, given the square of the gap between them.
fn pressure(square: f64) -> f64 {
    if square < CLEAR * CLEAR { f64::INFINITY } else { 1.0 / square }
}

/// How far along `way` the centre of a box must be for the box to be `gap` from the origin.
fn reach(extent: Size, way: Vec2, gap: f64) -> f64 {
    let half = extent.to_vec2() / 2.0;
    let way = Vec2::new(way.x.abs(), way.y.abs());
    let by_side = f64::min((half.x + gap) / way.x, (half.y + gap) / way.y);
    if by_side * way.x <= half.x || by_side * way.y <= half.y {
        return by_side;
    }
    let aside = way.cross(half);
    way.dot(half) + (gap * gap - aside * aside).max(0.0).sqrt()
}

fn gap_squared(label: Rect, point: Point) -> f64 {
    let x = (label.x0 - point.x).max(point.x - label.x1).max(0.0);
    let y = (label.y0 - point.y).max(point.y - label.y1).max(0.0);
    x * x + y * y
}
