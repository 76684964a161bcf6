//! Builds a first plan of a whole game, from the outside in.
//!
//! Only the final picture matters, so the order of play is ignored. Each piece starts as a bud in the
//! roomiest part of its room. A clump of rooms starts as a circle, its outline, and is then divided by
//! chords; a line that is on no loop is a short stalk. Nothing ever has to be steered round anything
//! else, so there are no detours to undo. After each step the plan is relaxed to make space.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::geometry::{crossing, cut, direction, distance, least, segments, sweep, turned, walk_round};
use super::plan::Plan;
use super::relax::{Forces, relax};
use super::route;
use crate::games::sprouts::rules::{Boundary, Corner, Dart, Game, OUTSIDE};
use crate::rng::Rng;

/// None if the plan became too cramped to go on.
pub fn grow(game: &Game, forces: &Forces, rng: &mut Rng) -> Option<Plan> {
    let darts = 2 * game.stretches().len();
    let mut grower = Grower {
        game,
        forces,
        rng,
        plan: Plan::default(),
        next: vec![0; darts],
        region: vec![OUTSIDE; darts],
    };
    for (region, boundaries) in game.rooms().iter().enumerate() {
        for boundary in boundaries {
            let darts: Vec<Dart> = boundary.iter().filter_map(|corner| corner.leaving).collect();
            for (index, &dart) in darts.iter().enumerate() {
                grower.next[dart] = darts[(index + 1) % darts.len()];
                grower.region[dart] = region;
            }
        }
    }
    let mut waiting: Vec<usize> = (0..game.rooms().len()).collect();
    while let Some(ready) = waiting.iter().position(|&region| is_walled(game, &grower.plan, region)) {
        grower.furnish(waiting.remove(ready))?;
    }
    Some(grower.plan)
}

/// Whether the wall of a room has been drawn.
fn is_walled(game: &Game, plan: &Plan, region: usize) -> bool {
    region == OUTSIDE || plan.dots.contains_key(&game.rooms()[region][0][0].dot)
}

struct Grower<'a> {
    game: &'a Game,
    forces: &'a Forces,
    rng: &'a mut Rng,
    plan: Plan,
    /// For each dart, the one after it on its boundary, and the region on its right.
    next: Vec<Dart>,
    region: Vec<usize>,
}

impl Grower<'_> {
    /// Adds the pieces that float in a region, the largest first.
    fn furnish(&mut self, region: usize) -> Option<()> {
        let mut boundaries: Vec<&Boundary> = self.game.rooms()[region].iter().collect();
        let first = usize::from(region != OUTSIDE);
        boundaries[first..].sort_by_key(|boundary| std::cmp::Reverse(boundary.len()));
        for count in first..boundaries.len() {
            let mut walks: Vec<_> =
                boundaries[..count].iter().map(|boundary| self.plan.walk(boundary)).collect();
            let (centre, space) = if walks.is_empty() {
                (Point::ZERO, f64::INFINITY)
            } else {
                let bounds = self.plan.bounds();
                let berth = 2.0 * self.forces.live_gap;
                walks.extend(
                    (region == OUTSIDE).then(|| walk_round(bounds.inflate(berth, berth), berth / 2.0)),
                );
                let centre =
                    route::roomiest(&walks, bounds.center(), if region == OUTSIDE { 0.4 } else { 0.0 })?;
                (centre, distance(centre, &walks))
            };
            self.piece(boundaries[count], centre, 0.6 * space)?;
        }
        Some(())
    }

    /// Adds everything that is connected to `outline`, starting within `radius` of `centre`.
    fn piece(&mut self, outline: &[Corner], centre: Point, radius: f64) -> Option<()> {
        let mut darts: Vec<Dart> = outline.iter().filter_map(|corner| corner.leaving).collect();
        self.rng.shuffle(&mut darts);
        let on_loops = darts.iter().copied().filter(|&dart| !self.is_stalk(dart));
        let mut stalks = VecDeque::new();
        if let Some(dart) = on_loops.max_by_key(|&dart| self.ear(dart).len()) {
            let radius = radius.min(2.0 + self.ear(dart).len() as f64);
            let heading = direction(TAU * self.rng.unit());
            self.plan.dots.insert(self.tail(dart), centre - heading * radius);
            self.clump(dart, centre, &mut stalks)?;
        } else {
            self.plan.dots.insert(outline[0].dot, centre);
            stalks.extend(self.darts_at(outline[0].leaving));
            self.make_space();
        }
        while let Some(stalk) = stalks.pop_front() {
            let start = self.plan.dots[&self.tail(stalk)];
            let (centre, radius) = self.bud(stalk)?;
            let onward = self.next[stalk];
            let tip =
                if self.is_stalk(onward) { centre } else { centre - (centre - start).normalize() * radius };
            self.lay(&[stalk], &[start, tip]);
            if self.is_stalk(onward) {
                stalks.extend(self.darts_at(Some(stalk ^ 1)).into_iter().skip(1));
                self.make_space();
            } else {
                self.clump(onward, centre, &mut stalks)?;
            }
        }
        Some(())
    }

    /// Adds the clump of rooms whose outline starts with `first`, and notes the stalks that leave it.
    fn clump(&mut self, first: Dart, centre: Point, stalks: &mut VecDeque<Dart>) -> Option<()> {
        let mut ear = self.ear(first);
        let start = self.plan.dots[&self.tail(first)];
        let steps = 3 * ear.len();
        let circle = (1..steps)
            .map(|step| centre + turned(start - centre, direction(-TAU * step as f64 / steps as f64)));
        let mut line: Vec<Point> = [start].into_iter().chain(circle).chain([start]).collect();
        let mut open: Vec<Dart> = Vec::new();
        loop {
            self.lay(&ear, &line);
            self.make_space();
            open.extend(ear.iter().flat_map(|&dart| self.darts_at(Some(dart))));
            open.retain(|&dart| !self.plan.has(dart));
            let chords = open.iter().filter(|&&dart| !self.is_stalk(dart));
            // The longest ear brings in the most dots for one search.
            let Some(chord) = chords.map(|&dart| self.ear(dart)).max_by_key(Vec::len) else { break };
            line = self.chord(&chord)?;
            ear = chord;
        }
        open.sort_unstable();
        open.dedup();
        stalks.extend(open);
        Some(())
    }

    fn chord(&self, ear: &[Dart]) -> Option<Vec<Point>> {
        let [from, to] = [ear[0], ear[ear.len() - 1] ^ 1].map(|dart| self.laid_from(dart));
        let darts = std::iter::successors(Some(from), |&dart| {
            Some(self.laid_from(self.next[dart])).filter(|&dart| dart != from)
        });
        let wall: Boundary = darts.map(|dart| Corner { dot: self.tail(dart), leaving: Some(dart) }).collect();
        let before = wall.iter().position(|corner| corner.leaving == Some(to))?;
        route::chord(&self.plan.walk(&wall), 0, self.plan.walk(&wall[..before]).len() - 1)
    }

    /// The centre and the radius of an empty circle that `stalk` can reach in a straight line.
    fn bud(&self, stalk: Dart) -> Option<(Point, f64)> {
        let start = self.plan.dots[&self.tail(stalk)];
        let mut laid = self.darts_at(Some(stalk));
        laid.retain(|&dart| self.plan.has(dart));
        let way_out = |dart: &Dart| (self.plan.along(*dart)[1] - start).normalize();
        let heading = match (laid.first().map(way_out), laid.last().map(way_out)) {
            (Some(first), Some(last)) => turned(first, direction(sweep(first, last) / 2.0)),
            _ => Vec2::new(1.0, 0.0),
        };
        let obstacles = self.plan.obstacles();
        let centres =
            std::iter::successors(Some(9.0), |reach| Some(reach * 0.6)).map(|reach| start + heading * reach);
        let buds = centres
            .take(20)
            .filter(|centre| is_in_sight(&obstacles, start, centre))
            .take(3)
            .map(|centre| (centre, 0.45 * distance(centre, &obstacles)));
        least(buds, |(_, radius)| -radius)
    }

    /// Shares out a polyline among the stretches of an ear.
    fn lay(&mut self, ear: &[Dart], line: &[Point]) {
        for (&dart, points) in ear.iter().zip(cut(line, ear.len())) {
            self.plan.dots.insert(self.tail(dart ^ 1), points[points.len() - 1]);
            self.plan.add(dart, points);
        }
    }

    /// Relaxes until nothing is badly cramped, or until that stops helping.
    fn make_space(&mut self) {
        let mut ease = 0.0;
        for _ in 0..30 {
            let outcome = relax(&mut self.plan, self.game, self.forces, 8);
            let has_stalled = outcome.ease < 1.1 * ease;
            ease = outcome.ease;
            if ease > 0.45 || has_stalled && ease > 0.2 {
                break;
            }
        }
    }

    /// The darts from `first` along the edge of the region on its right, past any stalks, as far as a
    /// dot that is already laid.
    fn ear(&self, first: Dart) -> Vec<Dart> {
        std::iter::successors(Some(first), |&dart| self.next_in_ear(first, dart)).collect()
    }

    fn next_in_ear(&self, first: Dart, dart: Dart) -> Option<Dart> {
        let dot = self.tail(dart ^ 1);
        let next = self.next[dart];
        let is_end = self.plan.dots.contains_key(&dot) || dot == self.tail(first);
        (!is_end).then(|| if self.is_stalk(next) { self.next[next ^ 1] } else { next })
    }

    /// The darts that leave the same dot as `first`, anticlockwise from it.
    fn darts_at(&self, first: Option<Dart>) -> Vec<Dart> {
        std::iter::successors(first, |&dart| Some(self.next[dart ^ 1]).filter(|&dart| Some(dart) != first))
            .collect()
    }

    /// The dart that leaves the corner in which `dart` lies, as the plan stands.
    fn laid_from(&self, dart: Dart) -> Dart {
        self.darts_at(Some(dart)).into_iter().find(|&dart| self.plan.has(dart)).unwrap_or(dart)
    }

    fn is_stalk(&self, dart: Dart) -> bool {
        self.region[dart] == self.region[dart ^ 1]
    }

    fn tail(&self, dart: Dart) -> usize {
        self.game.stretches()[dart / 2][dart % 2]
    }
}

fn is_in_sight(obstacles: &[Vec<Point>], start: Point, centre: &Point) -> bool {
    let walls = obstacles.iter().flat_map(|line| segments(line));
    walls.filter(|&(a, b)| a != start && b != start).all(|wall| crossing(wall, (start, *centre)).is_none())
}
