//! Reads a position from dots and curves alone, knowing nothing of how they were made.

use kurbo::{BezPath, Point, Vec2};

use super::geometry::{area, bounds, crossing, least, near_pieces, nearest, segments, surrounds, sweep};
use super::plan::Plan;
use super::smooth::flattened;
use crate::games::sprouts::rules::{Boundary, Corner, Dart, Game, Region};

/// A broken rule. Dots and lines go by their places in the lists that were read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Two lines cross, or one crosses itself.
    Crossing {
        lines: [usize; 2],
        at: Point,
    },
    ThroughDot {
        line: usize,
        dot: usize,
    },
    FourthEnd {
        dot: usize,
    },
    /// A line stops where there is no dot.
    LooseEnd {
        line: usize,
        at: Point,
    },
}

/// A position as it was read. Line `s` is stretch `s`, with the darts `2s` and `2s + 1`.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The dots at the two ends of each line.
    pub ends: Vec<[usize; 2]>,
    /// The outside comes first, and in each other region the wall.
    pub regions: Vec<Region>,
}

/// Reads lines that run from the centre of one dot to the centre of the next, or lists every fault.
///
/// # Errors
///
/// With every place at which the drawing breaks a rule.
pub fn read(dots: &[Point], curves: &[BezPath], radius: f64) -> Result<Reading, Vec<Fault>> {
    let lines: Vec<Vec<Point>> = curves.iter().map(|curve| flattened(curve, radius)).collect();
    let mut faults = Vec::new();
    let mut ends = Vec::new();
    for (line, points) in lines.iter().enumerate() {
        let tips = [points.first(), points.last()].map(|tip| tip.copied().unwrap_or_default());
        let found = tips.map(|at| {
            let dot = least(0..dots.len(), |&dot| dots[dot].distance_squared(at));
            let dot = dot.filter(|&dot| dots[dot].distance(at) < radius / 2.0 && points.len() > 1);
            faults.extend(dot.is_none().then_some(Fault::LooseEnd { line, at }));
            dot
        });
        ends.extend(found[0].zip(found[1]).map(<[usize; 2]>::from));
        let around = bounds(points.iter().copied()).inflate(radius, radius);
        let passed =
            (0..dots.len()).filter(|&dot| around.contains(dots[dot]) && passes(points, dots[dot], radius));
        faults.extend(passed.map(|dot| Fault::ThroughDot { line, dot }));
    }
    let crowded =
        (0..dots.len()).filter(|dot| ends.as_flattened().iter().filter(|&end| end == dot).count() > 3);
    faults.extend(crowded.map(|dot| Fault::FourthEnd { dot }));
    faults.extend(crossings(&lines, dots, radius));
    if !faults.is_empty() {
        return Err(faults);
    }
    let plan = Plan {
        dots: dots.iter().copied().enumerate().collect(),
        stretches: lines.into_iter().enumerate().collect(),
    };
    Ok(Reading { regions: regions(&plan, boundaries(&plan, ends.as_flattened())), ends })
}

impl Reading {
    /// Whether this is the very position of `game`: the same lines, walks, rooms and outside.
    pub fn shows(&self, game: &Game) -> bool {
        self.ends == game.stretches() && in_order(&self.regions) == in_order(game.rooms())
    }
}

fn in_order(regions: &[Region]) -> Vec<Region> {
    let mut regions = regions.to_vec();
    for region in &mut regions {
        for boundary in region.iter_mut() {
            let first = (0..boundary.len()).min_by_key(|&index| boundary[index]);
            boundary.rotate_left(first.unwrap_or(0));
        }
        region.sort();
    }
    regions[1..].sort();
    regions
}

/// Whether a line touches a dot other than by starting or ending there.
fn passes(line: &[Point], dot: Point, radius: f64) -> bool {
    let first = points_on_dot(dot, radius, &mut line.iter());
    let last = line.len() - points_on_dot(dot, radius, &mut line.iter().rev());
    first < last && nearest(dot, &line[first..last]).distance(dot) < radius
}

/// How many of the first points of a line lie on the dot.
fn points_on_dot(dot: Point, radius: f64, points: &mut dyn Iterator<Item = &Point>) -> usize {
    points.take_while(|at| at.distance(dot) < 1.5 * radius).count()
}

/// The crossings that are not on a dot, each once.
fn crossings(lines: &[Vec<Point>], dots: &[Point], radius: f64) -> Vec<Fault> {
    let mut found: Vec<([usize; 2], Point)> = Vec::new();
    near_pieces(lines, 0.0, |first, second| {
        for (index, own) in (first.start..).zip(segments(first.points)) {
            let others = (second.start..).zip(segments(second.points));
            let others = others.filter(|&(other, _)| first.line != second.line || other > index + 1);
            for at in others.filter_map(|(_, other)| crossing(own, other)) {
                let mut known = dots.iter().chain(found.iter().map(|(_, at)| at));
                if known.all(|known| known.distance(at) > radius / 2.0) {
                    found.push(([first.line, second.line], at));
                }
            }
        }
    });
    found.into_iter().map(|(lines, at)| Fault::Crossing { lines, at }).collect()
}

/// Every walk that keeps a region on its right. `tails` has the dot that each dart leaves.
fn boundaries(plan: &Plan, tails: &[usize]) -> Vec<Boundary> {
    let ways_out: Vec<_> =
        (0..tails.len()).map(|dart| plan.along(dart)).map(|line| line[1] - line[0]).collect();
    let lone = plan.dots.keys().filter(|dot| !tails.contains(dot));
    let mut boundaries: Vec<Boundary> = lone.map(|&dot| vec![Corner { dot, leaving: None }]).collect();
    let mut is_walked = vec![false; tails.len()];
    for first in 0..tails.len() {
        let darts = std::iter::successors(Some(first), |&dart| sharpest_right(tails, &ways_out, dart));
        let darts = darts.take_while(|&dart| !std::mem::replace(&mut is_walked[dart], true));
        let boundary: Boundary = darts.map(|dart| Corner { dot: tails[dart], leaving: Some(dart) }).collect();
        boundaries.extend(Some(boundary).filter(|boundary| !boundary.is_empty()));
    }
    boundaries
}

/// The dart by which a walker goes on, who always turns as far to the right as can be.
fn sharpest_right(tails: &[usize], ways_out: &[Vec2], dart: Dart) -> Option<Dart> {
    let onward = (0..tails.len()).filter(|&next| tails[next] == tails[dart ^ 1]);
    least(onward, |&next| sweep(ways_out[next], ways_out[dart ^ 1]))
}

/// A clockwise walk is a wall. Any other belongs to the smallest wall around it, or to the outside.
fn regions(plan: &Plan, boundaries: Vec<Boundary>) -> Vec<Region> {
    let measured = boundaries.into_iter().map(|boundary| (plan.walk(&boundary), boundary));
    let (walls, floating): (Vec<_>, Vec<_>) = measured.partition(|(walk, _)| area(walk) > 1e-6);
    let mut regions: Vec<Region> = vec![Vec::new()];
    regions.extend(walls.iter().map(|(_, wall)| vec![wall.clone()]));
    for (walk, boundary) in floating {
        // No line touches the leftmost point of a piece's outline from the left.
        let beside = least(walk, |point| point.x).unwrap_or_default() - (1e-6, 0.0);
        let around = (0..walls.len()).filter(|&wall| surrounds(&walls[wall].0, beside));
        regions[least(around, |&wall| area(&walls[wall].0)).map_or(0, |wall| wall + 1)].push(boundary);
    }
    regions
}
