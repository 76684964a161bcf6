//! Makes the pen's path into a line: from centre to centre, and without the kinks of a shaky hand.

use kurbo::Point;

use super::follow::{STEP, Walls};
use crate::games::sprouts::draw::geometry::{area, crossing, length, segments, surrounds};
use crate::games::sprouts::draw::plan::Plan;

/// A knot is a wobble if its area is less than this, in squares of the reach, or if it is thinner than this.
const MAX_WOBBLE_AREA: f64 = 0.3;
const MAX_WOBBLE_WIDTH: f64 = 0.15;

/// A place where a line crosses itself.
pub struct Knot {
    pub at: Point,
    /// The whole line, if it only brushes itself on the way back through a narrow place.
    pub brushing: Option<Vec<Point>>,
}

/// The line, which runs straight to each centre from as near as it can. Otherwise, the place where the
/// path crosses itself, or nothing if a line cuts it off from a dot.
pub fn line(
    plan: &Plan,
    walls: &Walls,
    path: &[Point],
    [start, end]: [Point; 2],
    reach: f64,
) -> Result<Vec<Point>, Option<Knot>> {
    let path = without_cusps(walls, path);
    let mut knot = None;
    for straight in [1.0, 0.5, 1.6, 0.6 * reach, reach, 1.4 * reach] {
        let first = path.iter().position(|point| point.distance(start) > straight);
        let last = path.iter().rposition(|point| point.distance(end) > straight);
        let Some((first, last)) = first.zip(last).filter(|(first, last)| first <= last) else { continue };
        if !walls.is_clear(start, path[first])
            || !walls.is_clear(end, path[last])
            || cut_holds_dot(plan, &path[..=first], start)
            || cut_holds_dot(plan, &path[last..], end)
        {
            continue;
        }
        match without_wobbles(plan, &[&[start], &path[first..=last], &[end]].concat(), reach) {
            Ok(line) => return Ok(line),
            Err(found) => knot = knot.or(Some(found)),
        }
    }
    Err(knot)
}

/// Whether a tip that is cut off goes round a dot.
fn cut_holds_dot(plan: &Plan, cut: &[Point], centre: Point) -> bool {
    holds_dot(plan, &[&[centre], cut, &[centre]].concat())
}

/// The path without the points where it stands still or doubles back.
fn without_cusps(walls: &Walls, path: &[Point]) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for &point in path {
        while let [.., before, last] = kept[..]
            && ((last - before).dot(point - last) <= 0.0 || last.distance(before) < STEP / 2.0)
            && walls.is_clear(before, point)
        {
            kept.pop();
        }
        if kept.last() != Some(&point) {
            kept.push(point);
        }
    }
    kept
}

/// The line with its little knots cut out, or else a real one.
fn without_wobbles(plan: &Plan, line: &[Point], reach: f64) -> Result<Vec<Point>, Knot> {
    let mut kept = vec![line[0]];
    let total = length(line);
    for &point in &line[1..] {
        let step = (kept[kept.len() - 1], point);
        let met = segments(&kept[..kept.len() - 1]).enumerate().find_map(|(index, earlier)| {
            Some((index, crossing(step, earlier).filter(|at| at.distance(line[0]) > 1e-6)?))
        });
        if let Some((index, at)) = met {
            let knot = [&[at], &kept[index + 1..], &[at]].concat();
            let is_the_loop = line[0] == line[line.len() - 1] && length(&knot) > total / 2.0;
            let most = reach * f64::max(MAX_WOBBLE_AREA * reach, MAX_WOBBLE_WIDTH * length(&knot) / 2.0);
            if is_the_loop || area(&knot).abs() > most || holds_dot(plan, &knot) {
                let first = kept[index + 1] - kept[index];
                let second = step.1 - step.0;
                let is_head_on = first.normalize().dot(second.normalize()) < -0.6;
                return Err(Knot { at, brushing: is_head_on.then(|| line.to_vec()) });
            }
            kept.truncate(index + 1);
            kept.push(at);
        }
        kept.push(point);
    }
    kept.dedup();
    Ok(kept)
}

/// Whether a closed walk goes round any dot but the one at which it starts.
fn holds_dot(plan: &Plan, walk: &[Point]) -> bool {
    plan.dots.values().any(|&dot| dot != walk[0] && surrounds(walk, dot))
}
