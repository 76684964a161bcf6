//! Follows a stroke with a pen that cannot cross a line, and slides along it instead.
//!
//! The pen starts where the stroke is clearest of every line, and works outwards to both dots. So the
//! body of the stroke decides which side of a line it is on, and its unsteady ends do not.

use kurbo::Point;

use crate::games::sprouts::draw::geometry::{crossing, foot, least, segments, subdivided};
use crate::games::sprouts::draw::plan::Plan;

/// The longest step of the pen, and how far it keeps from lines, in dot radii.
pub const STEP: f64 = 0.6;
const CLEARANCE: f64 = 0.3;

/// The segments of the lines that are already drawn.
pub struct Walls(Vec<(Point, Point)>);

impl Walls {
    pub fn of(plan: &Plan) -> Self {
        Self(plan.stretches.values().flat_map(|stretch| segments(stretch)).collect())
    }

    /// Whether the way from `from`, which may be a dot, to `to` meets no line.
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        self.0.iter().all(|&wall| crossing((from, to), wall).is_none_or(|at| at.distance(from) < 1e-6))
    }

    /// The crossing of `body` with a line that is farthest from its dots.
    pub fn worst_crossing(&self, body: &[Point], centres: [Point; 2]) -> Point {
        let near = self.near(body, STEP);
        let all = segments(body).flat_map(|step| near.0.iter().filter_map(move |&wall| crossing(step, wall)));
        least(all, |&at| -gap(at, centres)).unwrap_or(centres[1])
    }

    /// The pen's paths from one dot to the other, each with how far the stroke strayed from it. There is
    /// one on each side of a line that the stroke runs along.
    pub fn follow(&self, body: &[Point], centres: [Point; 2], reach: f64) -> Vec<(Vec<Point>, f64)> {
        let walls = self.near(body, 2.0 * reach);
        // Straying counts for less near the dots, where a finger hides what it does.
        let zone = body.iter().map(|&point| gap(point, centres)).fold(STEP, f64::max).min(1.5 * reach);
        let weight = |point: Point| (gap(point, centres) / zone).clamp(0.2, 1.0);
        let clearance = |point: Point| walls.nearest(point).map_or(reach, |wall| wall.distance(point));
        let middle =
            least(0..body.len(), |&index| -weight(body[index]).powi(2) * clearance(body[index])).unwrap_or(0);

        let mut seeds = vec![body[middle]];
        if let Some(wall) =
            walls.nearest(body[middle]).filter(|wall| wall.distance(body[middle]) < reach / 2.0)
        {
            let out = (body[middle] - wall).normalize() * CLEARANCE;
            seeds = [wall + out, wall - out].into_iter().filter(|seed| seed.is_finite()).collect();
        }
        let path = |seed: Point| {
            let mut strayed =
                weight(body[middle]) * (seed.distance(body[middle]) - clearance(body[middle])).max(0.0);
            let mut half = |way: Vec<Point>, centre: Point| {
                let mut path = vec![walls.chase(seed, way[0])];
                for &point in &way {
                    let pen = walls.chase(path[path.len() - 1], point);
                    strayed = strayed.max(weight(point) * (pen.distance(point) - CLEARANCE));
                    path.push(pen);
                }
                for point in subdivided(&[path[path.len() - 1], centre], STEP) {
                    path.push(walls.chase(path[path.len() - 1], point));
                }
                path
            };
            let back = half(body[..=middle].iter().rev().copied().collect(), centres[0]);
            let on = half(body[middle..].to_vec(), centres[1]);
            (back.into_iter().rev().chain(on).collect(), strayed)
        };
        seeds.into_iter().map(path).collect()
    }

    /// Where the pen gets to from `pen`, in one straight step towards `target`.
    fn chase(&self, pen: Point, target: Point) -> Point {
        let Some(wall) = self.nearest(pen) else { return target };
        let room = wall.distance(pen) - CLEARANCE;
        if room >= pen.distance(target) {
            return target;
        }
        // What is left of the step once it has met the nearest line goes along that line.
        let wanted = towards(pen, target, 2.0 * STEP);
        let out = (pen - wall).normalize();
        let slid = wanted + out * (CLEARANCE - (wanted - wall).dot(out)).max(0.0);
        [slid, pen.midpoint(slid)].into_iter().find(|next| self.can_move(pen, next)).unwrap_or(pen)
    }

    fn can_move(&self, pen: Point, next: &Point) -> bool {
        let clearance = self.nearest(*next).map_or(CLEARANCE, |wall| wall.distance(*next));
        next.is_finite() && clearance > CLEARANCE / 4.0 && self.is_clear(pen, *next)
    }

    fn nearest(&self, point: Point) -> Option<Point> {
        least(self.0.iter().map(|&(a, b)| a.lerp(b, foot(point, a, b))), |at| at.distance_squared(point))
    }

    /// The walls that may be within `margin` of `body`.
    fn near(&self, body: &[Point], margin: f64) -> Self {
        Self(self.0.iter().copied().filter(|&(a, b)| is_near(body, margin, a, b)).collect())
    }
}

fn is_near(body: &[Point], margin: f64, a: Point, b: Point) -> bool {
    let most = margin + a.distance(b) + SKIP as f64 * STEP;
    body.iter().step_by(SKIP).any(|point| point.distance_squared(a) < most * most)
}

/// A step of at most `most`.
fn towards(pen: Point, target: Point, most: f64) -> Point {
    pen.lerp(target, (most / pen.distance(target)).min(1.0))
}

fn gap(point: Point, centres: [Point; 2]) -> f64 {
    point.distance(centres[0]).min(point.distance(centres[1]))
}

/// Only one in so many points of a stroke is tested for being near a wall.
const SKIP: usize = 8;
