//! Turns the polylines of a plan into curves.

use kurbo::{BezPath, ParamCurve, Point, Vec2};

use super::geometry::segments;
use super::plan::Plan;
use crate::games::sprouts::rules::{Dart, Game};

/// Two lines that meet at a dot and bend by less than this (a cosine) run on into each other, since a
/// slight corner looks like a slip of the pen.
const NEARLY_STRAIGHT: f64 = 0.8;

/// A curve through the points of a stretch. It has the tangents of circles through them, three at a time.
pub fn curve(plan: &Plan, game: &Game, stretch: usize) -> BezPath {
    let line = &plan.stretches[&stretch];
    let mut tangents: Vec<Vec2> =
        line.windows(3).map(|three| tangent(three[0], three[1], three[2])).collect();
    tangents.insert(0, way_out(plan, game, 2 * stretch));
    tangents.push(-way_out(plan, game, 2 * stretch + 1));
    let mut curve = BezPath::new();
    curve.move_to(line[0]);
    for ((a, b), tangents) in segments(line).zip(tangents.windows(2)) {
        curve.curve_to(a + handle(a, b, tangents[0]), b - handle(a, b, tangents[1]), b);
    }
    curve
}

/// With handles of this length, a cubic follows the arc of a circle.
fn handle(a: Point, b: Point, tangent: Vec2) -> Vec2 {
    tangent * (a.distance(b) / (1.5 + 1.5 * tangent.dot((b - a).normalize()).max(0.0)))
}

/// The direction in which `dart` leaves its dot.
fn way_out(plan: &Plan, game: &Game, dart: Dart) -> Vec2 {
    let dots = game.stretches().as_flattened();
    let line = plan.along(dart);
    let chord = (line[1] - line[0]).normalize();
    let others: Vec<Dart> =
        (0..dots.len()).filter(|&other| other != dart && dots[other] == dots[dart]).collect();
    let partner = match (dart % 4, others.as_slice()) {
        (1 | 2, _) => Some(dart ^ 3),
        (_, &[only]) => Some(only)
            .filter(|other| (line[0] - plan.along(*other)[1]).normalize().dot(chord) > NEARLY_STRAIGHT),
        _ => None,
    };
    match partner {
        Some(partner) => tangent(plan.along(partner)[1], line[0], line[1]),
        None => {
            let next = tangent(line[0], line[1], line[2]);
            (2.0 * chord * chord.dot(next) - next + chord * 0.3).normalize()
        }
    }
}

/// The tangent at `b` of the circle through three points.
fn tangent(a: Point, b: Point, c: Point) -> Vec2 {
    ((b - a) / (b - a).hypot2() + (c - b) / (c - b).hypot2()).normalize()
}

/// Points along a curve, from end to end, about `step` apart or nearer.
pub fn flattened(curve: &BezPath, step: f64) -> Vec<Point> {
    let mut points = Vec::from_iter(curve.segments().next().map(|first| first.start()));
    for segment in curve.segments() {
        let cubic = segment.to_cubic();
        let length = cubic.p0.distance(cubic.p1) + cubic.p1.distance(cubic.p2) + cubic.p2.distance(cubic.p3);
        let parts = (length / step).ceil() as u32;
        points.extend((1..parts).map(|part| segment.eval(f64::from(part) / f64::from(parts))));
        points.push(segment.end());
    }
    points.dedup();
    points
}
