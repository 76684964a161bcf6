//! Measures the space between things in a drawing.

use kurbo::{Point, Rect, Vec2};

use super::geometry::{Piece, arc_lengths, bounds, distance, foot, near_pieces, nearest, segments};
use super::plan::Plan;
use super::route;
use crate::games::sprouts::rules::{Game, OUTSIDE};

/// Things that do not touch must be this many dot radii apart, centre to centre. It is a little over
/// the 2.5 that is promised, since curves are measured at points along them.
const CLEARANCE: f64 = 2.56;

/// Lines may be closer within this many radii of a dot that they share, where 4 is promised.
const NEAR_DOT: f64 = 3.4;

/// Whether things that do not touch are far enough apart. The plan's points must be at most 0.6 apart.
pub fn is_clear(plan: &Plan, game: &Game) -> bool {
    let ends = game.stretches();
    let lengths: Vec<Vec<f64>> = plan.stretches.values().map(|line| arc_lengths(line)).collect();
    let dots_are_apart = plan.dots.iter().all(|(&dot, at)| is_apart_from_earlier_dots(plan, dot, at));
    let mut is_clear = dots_are_apart
        && plan.stretches.iter().all(|(&stretch, line)| misses_other_dots(plan, ends, stretch, line));
    near_pieces(plan.stretches.values(), CLEARANCE, |first, second| {
        is_clear &=
            keeps_off(plan, ends, &lengths, first, second) && keeps_off(plan, ends, &lengths, second, first)
    });
    is_clear
}

/// Whether the points of one piece keep off another piece.
fn keeps_off(plan: &Plan, ends: &[[usize; 2]], lengths: &[Vec<f64>], own: &Piece, other: &Piece) -> bool {
    if own.line == other.line {
        let lengths = &lengths[own.line];
        return (own.start..).zip(own.points).all(|(index, at)| {
            let mut far = (other.start..)
                .zip(other.points)
                .filter(|(far, _)| lengths[*far] > lengths[index] + 2.0 * CLEARANCE);
            far.all(|(_, far)| far.distance(*at) >= CLEARANCE)
        });
    }
    let shared = ends[own.line].map(|dot| ends[other.line].contains(&dot).then(|| plan.dots[&dot]));
    let mut checked =
        own.points.iter().filter(|at| shared.iter().flatten().all(|dot| dot.distance(**at) > NEAR_DOT));
    checked.all(|&at| nearest(at, other.points).distance(at) >= CLEARANCE)
}

fn misses_other_dots(plan: &Plan, ends: &[[usize; 2]], stretch: usize, line: &[Point]) -> bool {
    let around = bounds(line.iter().copied()).inflate(CLEARANCE, CLEARANCE);
    let mut others =
        plan.dots.iter().filter(|(dot, at)| !ends[stretch].contains(dot) && around.contains(**at));
    others.all(|(_, &at)| nearest(at, line).distance(at) >= CLEARANCE)
}

fn is_apart_from_earlier_dots(plan: &Plan, dot: usize, at: &Point) -> bool {
    plan.dots.range(..dot).all(|(_, other)| other.distance(*at) >= CLEARANCE)
}

/// The width of clear paper in the narrowest place of any live room: between two boundaries, between
/// a boundary and the frame, across a neck, or across the room itself.
pub fn corridor(plan: &Plan, game: &Game, frame: Rect, half_line: f64) -> f64 {
    let mut narrowest = f64::INFINITY;
    for region in (0..game.rooms().len()).filter(|&region| game.is_live(region)) {
        let walks = route::walks(plan, game, region, frame);
        for (own, walk) in walks.iter().enumerate() {
            let lengths = arc_lengths(walk);
            for (index, &at) in walk.iter().enumerate() {
                let is_dot = plan.dots.values().any(|&dot| dot == at);
                let ink = half_line + if is_dot { 1.0 } else { half_line };
                for (other, far) in walks.iter().enumerate() {
                    let gap = if other == own { neck(walk, &lengths, index) } else { distance(at, [far]) };
                    if gap - ink - 1.0 < narrowest {
                        let far_ink =
                            if faces_dot(plan, game, region, at, gap) { 1.0 - half_line } else { 0.0 };
                        narrowest = narrowest.min(gap - ink - far_ink);
                    }
                }
            }
        }
        if region != OUTSIDE {
            let across = route::roomiest(&walks, Point::ZERO, 0.0)
                .map_or(0.0, |centre| 2.0 * distance(centre, &walks));
            narrowest = narrowest.min(across - 2.0 * half_line);
        }
    }
    narrowest
}

/// Whether what lies `gap` away from a point is a dot, which is wider than a line.
fn faces_dot(plan: &Plan, game: &Game, region: usize, at: Point, gap: f64) -> bool {
    game.dots_in(region).iter().any(|dot| (plan.dots[dot].distance(at) - gap).abs() < 0.3)
}

/// The distance across the room from a point of a walk to a part that is much farther along it.
fn neck(walk: &[Point], lengths: &[f64], index: usize) -> f64 {
    let at = walk[index];
    let total = lengths[walk.len() - 1];
    let Some(&next) = walk.get(index + 1) else { return f64::INFINITY };
    let gaps = segments(walk).zip(lengths).filter_map(|((a, b), mile)| {
        let share = foot(at, a, b);
        let across = a.lerp(b, share) - at;
        let along = (mile + share * a.distance(b) - lengths[index]).abs();
        let is_facing = across.hypot() > 0.1 && sine(across, next - at) > 0.5 && sine(across, b - a) < -0.5;
        let is_opposite = (next - at).dot(b - a) < 0.0;
        (is_facing && is_opposite && along.min(total - along) > 2.0 * across.hypot()).then(|| across.hypot())
    });
    gaps.fold(f64::INFINITY, f64::min)
}

/// The sine of the angle from `wall` to `across`.
fn sine(across: Vec2, wall: Vec2) -> f64 {
    wall.cross(across) / (wall.hypot() * across.hypot())
}
