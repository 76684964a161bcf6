//! Makes the plan of a figure: grown, relaxed, turned to fill its frame, and squeezed if it is too large.

use std::f64::consts::{PI, TAU};

use kurbo::{Point, Rect, Size, Vec2};

use super::geometry::{bounds, direction, least, turned};
use super::grow::grow;
use super::plan::Plan;
use super::relax::{Forces, relax, settle};
use super::route;
use crate::games::sprouts::rules::{Game, Move, OUTSIDE, Region};
use crate::rng::Rng;

/// The longest side of the figure of a small game, in dot radii.
const SMALL_SIDE: f64 = 49.9;

const MAX_RING_SIZE: usize = 8;

/// The distance between dots before the first move, in dot radii.
const START_GAP: f64 = 11.0;

/// No squeeze asks for a smaller gap than this.
const MIN_GAP: f64 = 3.7;

/// The longest side that a figure may have, in dot radii, so that its dots are large enough to see.
pub fn longest_side(game: &Game) -> f64 {
    match game.starting_dots() {
        ..=4 => SMALL_SIDE,
        5..=10 => 99.9,
        _ => f64::INFINITY,
    }
}

/// A plan and its frame. Each attempt starts differently.
pub fn arrange(game: &Game, attempt: usize) -> Option<(Plan, Rect)> {
    let mut forces = Forces::usual();
    let margin = if game.is_live(OUTSIDE) { 7.0 } else { 4.2 };
    let longest = longest_side(game);
    let mut plan;
    if game.moves().is_empty() {
        plan = start(game.starting_dots());
    } else {
        plan = grow(game, &forces, &mut Rng::new(&["sprouts layout", &attempt.to_string()]))?;
        settle(&mut plan, game, &forces, 8 + game.starting_dots() + 4 * attempt);
        turn(&mut plan, longest - 2.0 * margin);
    }
    let natural = plan.bounds().inflate(margin, margin);
    let side = natural.size().max_side();
    if side <= longest {
        // Lines look more like a pen's, and less like a molecule's, when the dots are small beside them.
        let scale = (SMALL_SIDE / side).clamp(1.1, 1.4).min(longest / side);
        plan.transform(|point| (point.to_vec2() * scale).to_point());
        let margin = if game.is_live(OUTSIDE) { margin * scale } else { margin };
        let frame = plan.bounds().inflate(margin, margin);
        return Some((plan, frame));
    }
    // A long thin figure can bend to fit, but a round one must give up some of its spacing.
    let scale = f64::min(longest / natural.area().sqrt(), 1.0);
    let frame = Rect::from_center_size(natural.center(), (longest, longest));
    let margin = f64::max(margin * scale, MIN_GAP);
    forces.live_gap = f64::max(forces.live_gap * scale, MIN_GAP);
    forces.dead_gap = f64::max(forces.dead_gap * scale, MIN_GAP);
    forces.frame = Some((frame, margin));
    fit(&mut plan, frame.inflate(-0.8 * margin, -0.8 * margin), 1.0);
    settle(&mut plan, game, &forces, 8 + 2 * attempt);
    let frame = plan.bounds().inflate(margin, margin).intersect(frame);
    Some((plan, frame))
}

/// The starting dots in order: a few in a ring, clockwise from the top left, and more in rows.
pub fn start(dots: usize) -> Plan {
    let step = TAU / dots as f64;
    let radius = if dots == 1 { 0.0 } else { START_GAP / 2.0 / libm::sin(step / 2.0) };
    let first = -PI / 2.0 - if dots.is_multiple_of(2) { step / 2.0 } else { 0.0 };
    let columns = dots.div_ceil(dots.isqrt());
    let place = |dot: usize| {
        if dots <= MAX_RING_SIZE {
            return (direction(first + step * dot as f64) * radius).to_point();
        }
        let row = dot / columns;
        let column = dot % columns;
        let in_row = columns.min(dots - row * columns);
        Point::new(START_GAP * (column as f64 - in_row as f64 / 2.0), START_GAP * row as f64)
    };
    Plan { dots: (0..dots).map(place).enumerate().collect(), ..Plan::default() }
}

/// Lays a plan's long axis level, which also stands any symmetry upright, with dot 1 to the left. It
/// is tilted only to fit within `longest`, or to fill its frame much better.
pub fn turn(plan: &mut Plan, longest: f64) {
    const TURNS: u8 = 24;
    // A dot weighs as much with the eye as several points of a line.
    let dots = plan.dots.values().flat_map(|&dot| [dot; 4]);
    let points: Vec<Vec2> = plan.points().chain(dots).map(Point::to_vec2).collect();
    let mean = points.iter().fold(Vec2::ZERO, |sum, &point| sum + point) / points.len() as f64;
    let doubled = points.iter().fold(Vec2::ZERO, |sum, &point| sum + turned(point - mean, point - mean));
    let level = -libm::atan2(doubled.y, doubled.x) / 2.0;
    let turns = (0..TURNS).map(|turn| (turn, direction(level + PI * f64::from(turn) / f64::from(TURNS))));
    let Some((_, by)) = least(turns, |&(turn, by)| waste(&points, longest, turn, by)) else { return };
    plan.transform(|point| turned(point.to_vec2(), by).to_point());
    if plan.dots[&0].x > plan.bounds().center().x {
        plan.transform(|point| (-point.to_vec2()).to_point());
    }
}

/// How badly the points fill a frame once they are turned. Turn 0, which lays them level, is preferred.
fn waste(points: &[Vec2], longest: f64, turn: u8, by: Vec2) -> f64 {
    let Size { width, height } = bounds(points.iter().map(|&point| turned(point, by).to_point())).size();
    let excess = f64::max(width.max(height) / longest, 1.0);
    let dislike = if turn == 0 {
        1.0
    } else if width > height {
        1.12
    } else {
        1.3
    };
    (width + 8.0) * (height + 8.0) * excess * excess * excess * dislike
}

/// Centres a plan in `frame`, as large as will fit, but no more than `most` times its size.
pub fn fit(plan: &mut Plan, frame: Rect, most: f64) {
    let bounds = plan.bounds();
    let scale = most.min(frame.width() / bounds.width()).min(frame.height() / bounds.height());
    plan.transform(|point| frame.center() + (point - bounds.center()) * scale);
}

/// `plan` with the move `next` added and nothing else disturbed, by each route in turn, the best first.
pub fn extended(plan: &Plan, game: &Game, next: &Move, frame: Rect, gap: f64) -> Vec<Plan> {
    let after = game.after(next);
    let forces = Forces {
        live_gap: gap,
        dead_gap: gap,
        gravity: 0.0,
        frame: Some((frame, 2.4)),
        frozen_moves: Some(game.moves().len()),
        ..Forces::usual()
    };
    let mut plans: Vec<(f64, Plan)> = route::lines(plan, game, next, frame)
        .into_iter()
        .map(|line| with_line(plan, &after, &forces, line))
        .collect();
    if plans.len() == 2 && plans[1].0 < plans[0].0 {
        plans.reverse();
    }
    plans.into_iter().map(|(_, plan)| plan).collect()
}

/// The plan with a new line added and relaxed, and its energy.
fn with_line(plan: &Plan, after: &Game, forces: &Forces, line: Vec<Point>) -> (f64, Plan) {
    let mut plan = plan.clone();
    plan.add_move(&line);
    relax(&mut plan, after, forces, 10);
    (settle(&mut plan, after, forces, 8).energy, plan)
}

/// The same game with the outside that makes the simplest picture: the one that leaves rooms and dots
/// behind the fewest walls.
pub fn simplest(game: &Game) -> Game {
    let rooms = game.rooms();
    let mut sides = vec![OUTSIDE; 2 * game.stretches().len()];
    for (region, boundaries) in rooms.iter().enumerate() {
        boundaries.iter().flatten().filter_map(|corner| corner.leaving).for_each(|dart| sides[dart] = region);
    }
    game.with_outside(least(0..rooms.len(), |&outside| nesting(rooms, &sides, outside)).unwrap_or(OUTSIDE))
}

/// How deep the drawing's corners lie in all, if this room is the outside.
fn nesting(rooms: &[Region], sides: &[usize], outside: usize) -> f64 {
    let mut reached = vec![(outside, 0)];
    let mut next = 0;
    let mut total = 0;
    while let Some(&(region, depth)) = reached.get(next) {
        next += 1;
        total += depth * rooms[region].iter().map(Vec::len).sum::<usize>();
        for dart in rooms[region].iter().flatten().filter_map(|corner| corner.leaving) {
            if reached.iter().all(|&(known, _)| known != sides[dart ^ 1]) {
                reached.push((sides[dart ^ 1], depth + 1));
            }
        }
    }
    total as f64
}
