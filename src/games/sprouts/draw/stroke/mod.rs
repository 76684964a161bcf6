//! Reads a freehand stroke as a move, or says which rule it breaks and where.
//!
//! Each pair of dots that the stroke may join gives a line or two, which follow it as closely as the rules
//! allow. A line's cost is how far the hand must have erred if it was meant. The cheapest is the move,
//! unless another move is nearly as cheap. Costs and tolerances are shares of the reach.

mod follow;
mod interpret;
#[cfg(test)]
mod tests;
mod tidy;

use kurbo::Point;

use super::geometry::{arc_lengths, area, least, length, subdivided, surrounds};
use super::paint::LINE_WIDTH;
use super::plan::Plan;
use crate::games::sprouts::rules::{Game, Move};
use follow::{STEP, Walls};
use interpret::interpret;
use tidy::Knot;

/// The least reach, in dot radii, so that it grows with the dots on a large screen.
const MIN_REACH: f64 = 3.0;

/// The points that are read of an endless scribble. They would go several times round the frame.
const MAX_POINTS: usize = 3000;

/// How far a stroke may run on past its dot, or start before it, and what each length of that costs.
const MAX_OVERSHOOT: f64 = 1.8;
const OVERSHOOT_COST: f64 = 0.3;

/// How far a stroke may stray over a line, away from its ends.
const MAX_GRAZE: f64 = 0.3;

/// A stroke touches a dot if its middle comes this near to the centre, in dot radii.
const TOUCH: f64 = 1.0 + LINE_WIDTH / 2.0;

/// Readings whose costs are closer than this are both likely.
const DOUBT: f64 = 0.4;

/// What it costs to suppose that the player broke a rule.
const FOUL_COST: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refusal {
    pub reason: Reason,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    NoStartDot,
    NoEndDot,
    /// Hardly more than a tap.
    TooShort,
    /// Out and back along one track.
    FlatLoop,
    /// The line would give this dot a fourth end.
    DotFull(usize),
    CrossesLine,
    CrossesItself,
    ThroughDot(usize),
}

/// What a stroke means.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading<Drawing> {
    Sure(Move, Drawing),
    /// The moves that the player must choose from or confirm, the likeliest first.
    Unsure(Vec<Move>),
}

/// A dot at which a stroke may start, and the point of the stroke that is there.
#[derive(Clone, Copy)]
struct Tip {
    dot: usize,
    index: usize,
    cost: f64,
}

struct Candidate {
    cost: f64,
    next: Move,
    line: Vec<Point>,
    /// It brushes itself, or is a loop so thin that it may be a line drawn twice.
    is_doubtful: bool,
}

/// Reads a stroke whose ends come within `reach` of their dots. A sure move has its line from centre to
/// centre, in the move's own direction.
///
/// # Errors
///
/// With the reason and the place, if the stroke is no legal move.
pub fn read(plan: &Plan, game: &Game, stroke: &[Point], reach: f64) -> Result<Reading<Vec<Point>>, Refusal> {
    let reader = Reader { plan, game, walls: Walls::of(plan), reach: reach.max(MIN_REACH) };
    let stroke = evened(stroke);
    let backwards: Vec<Point> = stroke.iter().rev().copied().collect();
    let starts = reader.tips(&stroke, Reason::NoStartDot)?;
    let ends = reader.tips(&backwards, Reason::NoEndDot)?;

    let mut legal = Vec::new();
    let mut fouls = Vec::new();
    for (start, end) in starts.iter().flat_map(|start| ends.iter().map(move |end| (start, end))) {
        let body = stroke.get(start.index..stroke.len() - end.index).unwrap_or_default();
        let cost = start.cost + end.cost;
        match reader.candidates(body, [start.dot, end.dot]) {
            Ok(found) => {
                legal.extend(found.into_iter().map(|one| Candidate { cost: cost + one.cost, ..one }))
            }
            // Any short line is also a tap on either of its dots, with an overshoot.
            Err(foul) if foul.reason == Reason::TooShort => fouls.push((cost + 1.0, foul)),
            Err(foul) => fouls.push((cost + FOUL_COST, foul)),
        }
    }
    legal.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let best = legal.first().map_or(f64::INFINITY, |best| best.cost);
    let foul = least(fouls, |(cost, _)| *cost).filter(|(cost, _)| *cost < best);
    if let Some((_, foul)) = foul.filter(|(cost, _)| cost + DOUBT < best) {
        return Err(foul);
    }
    let mut likely: Vec<Move> = Vec::new();
    for candidate in legal.iter().filter(|candidate| candidate.cost < best + DOUBT) {
        if !likely.contains(&candidate.next) {
            likely.push(candidate.next.clone());
        }
    }
    Ok(match legal.into_iter().next() {
        Some(only) if likely.len() == 1 && foul.is_none() && !only.is_doubtful => {
            Reading::Sure(only.next, only.line)
        }
        _ => Reading::Unsure(likely),
    })
}

/// The stroke in steps of between half a `STEP` and a whole one.
fn evened(stroke: &[Point]) -> Vec<Point> {
    let mut points = stroke.to_vec();
    points.dedup_by(|point, kept| point.distance(*kept) < STEP);
    points.truncate(MAX_POINTS);
    if !points.is_empty() {
        points = subdivided(&points, STEP);
    }
    points.truncate(MAX_POINTS);
    points
}

struct Reader<'a> {
    plan: &'a Plan,
    game: &'a Game,
    walls: Walls,
    reach: f64,
}

impl Reader<'_> {
    /// The few dots at which `stroke` is likeliest to start. A dead one must be much nearer to count.
    fn tips(&self, stroke: &[Point], reason: Reason) -> Result<Vec<Tip>, Refusal> {
        let run = arc_lengths(stroke);
        let longest = f64::min(MAX_OVERSHOOT * self.reach, 0.6 * run[run.len() - 1]);
        let mut tips: Vec<Tip> = self
            .plan
            .dots
            .iter()
            .filter_map(|(&dot, centre)| self.tip_at(stroke, &run, longest, dot, centre))
            .collect();
        tips.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        tips.truncate(4);
        if tips.is_empty() {
            return Err(Refusal { reason, at: stroke.first().copied().unwrap_or_default() });
        }
        Ok(tips)
    }

    /// The cheapest place for the stroke to start from a dot, if it comes near enough.
    fn tip_at(&self, stroke: &[Point], run: &[f64], longest: f64, dot: usize, centre: &Point) -> Option<Tip> {
        let weight = if self.game.lives()[dot] == 0 { 2.0 } else { 1.0 };
        let head = stroke.iter().zip(run).take_while(|(_, run)| **run <= longest).enumerate();
        let near = head.filter_map(|(index, (point, run))| {
            let gap = point.distance(*centre) / self.reach;
            let run = run / self.reach;
            // Only a stroke that all but hits a dot can have overshot it.
            let is_near = gap <= f64::max(1.0 - 0.4 * run, 0.6);
            is_near.then_some(Tip { dot, index, cost: weight * gap + OVERSHOOT_COST * run })
        });
        least(near, |tip| tip.cost)
    }

    /// The moves that `body` may be, if it joins the dots `ends`.
    fn candidates(&self, body: &[Point], ends: [usize; 2]) -> Result<Vec<Candidate>, Refusal> {
        let centres = ends.map(|dot| self.plan.dots[&dot]);
        let is_loop = ends[0] == ends[1];
        let least_size = if is_loop { 1.5 } else { 0.0 };
        if body.len() < 2 || body.iter().all(|point| point.distance(body[0]) <= least_size) {
            return Err(Refusal { reason: Reason::TooShort, at: centres[0] });
        }
        if let Some(dot) = ends.into_iter().find(|&dot| self.game.lives()[dot] <= u8::from(is_loop)) {
            return Err(Refusal { reason: Reason::DotFull(dot), at: self.plan.dots[&dot] });
        }
        let is_thin = is_loop && self.is_thin(body)?;
        self.check_dots(body, ends)?;

        let mut foul = Refusal { reason: Reason::CrossesLine, at: self.walls.worst_crossing(body, centres) };
        let mut found = Vec::new();
        for (path, graze) in self.walls.follow(body, centres, self.reach) {
            if graze > MAX_GRAZE * self.reach {
                continue;
            }
            let (line, is_doubtful) = match tidy::line(self.plan, &self.walls, &path, centres, self.reach) {
                Ok(line) => (line, is_thin),
                Err(Some(Knot { brushing: Some(line), .. })) => (line, true),
                Err(Some(Knot { at, .. })) => {
                    foul = Refusal { reason: Reason::CrossesItself, at };
                    continue;
                }
                Err(None) => continue,
            };
            if let Some((next, line)) = interpret(self.plan, self.game, line, ends) {
                found.push(Candidate { cost: 2.0 * graze / self.reach, next, line, is_doubtful });
            }
        }
        if found.is_empty() { Err(foul) } else { Ok(found) }
    }

    /// Whether a loop has so little inside it that it may not have been meant. One with nothing is refused.
    fn is_thin(&self, body: &[Point]) -> Result<bool, Refusal> {
        let ring = [body, &body[..1]].concat();
        let area = area(&ring).abs();
        let length = length(&ring);
        let width = 2.0 * area / length / self.reach;
        let is_long = area < 0.03 * length * length;
        let mut clear_dots =
            self.plan.dots.values().filter(|dot| body.iter().all(|point| point.distance(**dot) > 1.0));
        if !is_long || clear_dots.any(|&dot| surrounds(&ring, dot)) {
            return Ok(false);
        }
        if width < 0.12 {
            return Err(Refusal { reason: Reason::FlatLoop, at: body[body.len() / 2] });
        }
        Ok(width < 0.4)
    }

    /// Refuses a stroke that touches a dot on its way.
    fn check_dots(&self, body: &[Point], ends: [usize; 2]) -> Result<(), Refusal> {
        let run = arc_lengths(body);
        let slack = MAX_OVERSHOOT * self.reach;
        for (point, &gone) in body.iter().zip(&run) {
            let is_own =
                |dot| dot == ends[0] && gone < slack || dot == ends[1] && run[run.len() - 1] - gone < slack;
            let hit = self.plan.dots.iter().find(|&(&dot, at)| at.distance(*point) < TOUCH && !is_own(dot));
            if let Some((&dot, &at)) = hit {
                return Err(Refusal { reason: Reason::ThroughDot(dot), at });
            }
        }
        Ok(())
    }
}
