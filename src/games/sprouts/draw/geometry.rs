//! Plane geometry on points and polylines.
//!
//! The y axis points down the page, so a positive cross product turns to the right, and a walk that
//! goes clockwise has a positive area.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Vec2};

pub fn direction(angle: f64) -> Vec2 {
    Vec2::new(libm::cos(angle), libm::sin(angle))
}

/// `vector` turned by the angle of the unit vector `by`.
pub fn turned(vector: Vec2, by: Vec2) -> Vec2 {
    Vec2::new(vector.x * by.x - vector.y * by.y, vector.x * by.y + vector.y * by.x)
}

/// The clockwise angle from one vector to another: more than 0, and at most a full turn.
pub fn sweep(from: Vec2, to: Vec2) -> f64 {
    let angle = libm::atan2(from.cross(to), from.dot(to));
    if angle > 0.0 { angle } else { angle + TAU }
}

/// How far along the segment from `a` to `b`, from 0 to 1, is nearest to `point`.
#[inline]
pub fn foot(point: Point, a: Point, b: Point) -> f64 {
    let along = b - a;
    ((point - a).dot(along) / (along.hypot2() + f64::MIN_POSITIVE)).clamp(0.0, 1.0)
}

pub fn segments(line: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    line.windows(2).map(|pair| (pair[0], pair[1]))
}

/// The point of a polyline, which may be a single point, that is nearest to `point`.
pub fn nearest(point: Point, line: &[Point]) -> Point {
    let mut best = (line[0], line[0].distance_squared(point));
    for at in segments(line).map(|(a, b)| a.lerp(b, foot(point, a, b))) {
        if at.distance_squared(point) < best.1 {
            best = (at, at.distance_squared(point));
        }
    }
    best.0
}

/// The distance from `point` to the nearest of some polylines.
pub fn distance<'a>(point: Point, lines: impl IntoIterator<Item = &'a Vec<Point>>) -> f64 {
    lines.into_iter().map(|line| nearest(point, line).distance(point)).fold(f64::INFINITY, f64::min)
}

/// Where two segments cross or touch. Parallel ones never do.
pub fn crossing((a, b): (Point, Point), (c, d): (Point, Point)) -> Option<Point> {
    let turn = (b - a).cross(d - c);
    if turn.abs() <= 1e-12 * (b - a).dot(d - c).abs() {
        return None;
    }
    let first = (c - a).cross(d - c) / turn;
    let second = (c - a).cross(b - a) / turn;
    ((0.0..=1.0).contains(&first) && (0.0..=1.0).contains(&second)).then(|| a.lerp(b, first))
}

pub fn length(line: &[Point]) -> f64 {
    segments(line).map(|(a, b)| a.distance(b)).sum()
}

/// The distance along a polyline to each of its points.
pub fn arc_lengths(line: &[Point]) -> Vec<f64> {
    let steps = segments(line).scan(0.0, |total, (a, b)| {
        *total += a.distance(b);
        Some(*total)
    });
    std::iter::once(0.0).chain(steps).collect()
}

/// The signed area of a walk that ends where it began.
pub fn area(walk: &[Point]) -> f64 {
    segments(walk).map(|(a, b)| (a - walk[0]).cross(b - walk[0])).sum::<f64>() / 2.0
}

/// Whether a walk that ends where it began goes round `point`.
pub fn surrounds(walk: &[Point], point: Point) -> bool {
    segments(walk).filter(|&(a, b)| crosses_ray(point, a, b)).count() % 2 == 1
}

/// Whether the segment from `a` to `b` crosses the level ray from `point`.
fn crosses_ray(point: Point, a: Point, b: Point) -> bool {
    (a.y > point.y) != (b.y > point.y) && ((b - a).cross(point - a) > 0.0) == (b.y > a.y)
}

pub fn bounds(points: impl IntoIterator<Item = Point>) -> Rect {
    let nothing = Rect::new(f64::INFINITY, f64::INFINITY, f64::NEG_INFINITY, f64::NEG_INFINITY);
    points.into_iter().fold(nothing, |bounds, point| bounds.union_pt(point))
}

/// A few segments of one of several polylines.
pub struct Piece<'a> {
    pub line: usize,
    /// Where in that line its points start.
    pub start: usize,
    pub points: &'a [Point],
    bounds: Rect,
}

/// Calls `visit` with every two pieces of `lines` that may come within `reach`: each pair once, in the
/// order of the lines, and each piece with itself.
pub fn near_pieces<'a>(
    lines: impl IntoIterator<Item = &'a Vec<Point>>,
    reach: f64,
    mut visit: impl FnMut(&Piece, &Piece),
) {
    const SEGMENTS: usize = 8;
    let mut pieces = Vec::new();
    for (line, points) in lines.into_iter().enumerate() {
        for start in (0..points.len().saturating_sub(1)).step_by(SEGMENTS) {
            let points = &points[start..points.len().min(start + SEGMENTS + 1)];
            pieces.push(Piece { line, start, points, bounds: bounds(points.iter().copied()) });
        }
    }
    for (index, first) in pieces.iter().enumerate() {
        let around = first.bounds.inflate(reach, reach);
        pieces[index..]
            .iter()
            .filter(|second| second.bounds.overlaps(around))
            .for_each(|second| visit(first, second));
    }
}

/// A clockwise walk round `frame`, in steps of about `step`.
pub fn walk_round(frame: Rect, step: f64) -> Vec<Point> {
    let Rect { x0, y0, x1, y1 } = frame;
    subdivided(&[(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)].map(Point::from), step)
}

/// The same polyline, with no segment longer than `step`.
pub fn subdivided(line: &[Point], step: f64) -> Vec<Point> {
    let mut points = vec![line[0]];
    for (a, b) in segments(line) {
        let parts = (a.distance(b) / step).ceil() as u32;
        points.extend((1..parts).map(|part| a.lerp(b, f64::from(part) / f64::from(parts))));
        points.push(b);
    }
    points
}

/// Cuts a polyline into `count` pieces of about equal length, each with a point between its ends.
pub fn cut(line: &[Point], count: usize) -> Vec<Vec<Point>> {
    let line = subdivided(line, length(line) / (3 * count) as f64);
    let lengths = arc_lengths(&line);
    let mark = |piece: usize| {
        let wanted = lengths[line.len() - 1] * piece as f64 / count as f64;
        if piece == count { line.len() - 1 } else { lengths.partition_point(|&mile| mile < wanted) }
    };
    (0..count).map(|piece| line[mark(piece)..=mark(piece + 1)].to_vec()).collect()
}

/// The item with the least score, or the first of several.
pub fn least<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f64) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
