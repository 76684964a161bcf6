//! Adds and removes points so that segments stay about one [`STEP`] long.

use kurbo::Point;

use super::STEP;
use crate::games::sprouts::draw::geometry::{bounds, foot, least, length, subdivided};
use crate::games::sprouts::draw::plan::Plan;

/// Remeshes the stretches from `first` on.
pub fn remesh(plan: &mut Plan, first: usize) {
    let stretches: Vec<usize> = plan.stretches.keys().copied().filter(|&stretch| stretch >= first).collect();
    for stretch in stretches {
        let mut line = subdivided(&std::mem::take(plan.stretches.entry(stretch).or_default()), 1.8 * STEP);
        while let Some(spare) = spare_point(&line, plan) {
            line.remove(spare);
        }
        while length(&line) > 1.15 * STEP * (line.len() - 1) as f64 {
            let Some(longest) = least(1..line.len(), |&index| -segment_length(&line, index)) else { break };
            line.insert(longest, line[longest - 1].midpoint(line[longest]));
        }
        plan.stretches.insert(stretch, line);
    }
}

/// The length of the segment that ends at a point.
fn segment_length(line: &[Point], index: usize) -> f64 {
    line[index - 1].distance(line[index])
}

/// A point that `line` does not need, and can lose without sweeping over anything.
fn spare_point(line: &[Point], others: &Plan) -> Option<usize> {
    if line.len() <= 3 {
        return None;
    }
    let is_crowded = length(line) < 0.95 * STEP * (line.len() - 2) as f64;
    let longest = if is_crowded { 2.0 * STEP } else { 0.7 * STEP };
    let mut spare: Vec<usize> =
        (1..line.len() - 1).filter(|&index| span_round(line, index) < longest).collect();
    std::iter::from_fn(|| Some(spare.remove(least(0..spare.len(), |&at| span_round(line, spare[at]))?)))
        .find(|&index| can_be_removed(line, others, index))
}

/// Whether the corner at a point can be cut off without passing over anything.
fn can_be_removed(line: &[Point], others: &Plan, index: usize) -> bool {
    let corner = [line[index - 1], line[index], line[index + 1]];
    let near = bounds(corner).inflate(1.0, 1.0);
    let mut points = others.points().chain(line.iter().copied());
    !points.any(|point| near.contains(point) && !corner.contains(&point) && is_in_the_way(point, corner))
}

/// The length of the two segments that meet at a point.
fn span_round(line: &[Point], index: usize) -> f64 {
    length(&line[index - 1..=index + 1])
}

/// Whether cutting the corner at `b` would pass over `point`, or come much nearer to it.
fn is_in_the_way(point: Point, [a, b, c]: [Point; 3]) -> bool {
    let turns = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).cross(point - from));
    let is_inside = turns.iter().all(|&turn| turn > 0.0) || turns.iter().all(|&turn| turn < 0.0);
    is_inside
        || distance_to_segment(point, a, c)
            < 0.6 * distance_to_segment(point, a, b).min(distance_to_segment(point, b, c))
}

fn distance_to_segment(point: Point, from: Point, to: Point) -> f64 {
    point.distance(from.lerp(to, foot(point, from, to)))
}
