//! Finds a line through a room that leaves the right things on each side.
//!
//! A line that closes a loop parts its own boundary into a left and a right bank. Every other
//! boundary is first tied to the bank on whose side it belongs. A tie joins two separate boundaries,
//! so it never cuts the room in two, and the next can always be found. When all are tied the room is a
//! disc, where any way from end to end will do. The ties are then forgotten.

mod mesh;

use kurbo::{Point, Rect};

use super::geometry::{distance, least, walk_round};
use super::plan::Plan;
use crate::games::sprouts::rules::{Game, Move, OUTSIDE, Place};
use mesh::{Mesh, Nook, Way};

/// The distance between points on the edge of the frame.
const FRAME_STEP: f64 = 6.0;

/// How much room a loop round nothing looks for.
const LOOP_ROOM: f64 = 6.5;

/// The points of a boundary, with the room on the right. A whole walk ends where it began.
type Walk = Vec<Point>;

/// The walks round a region. The frame comes last in the outside.
pub fn walks(plan: &Plan, game: &Game, region: usize, frame: Rect) -> Vec<Walk> {
    let walks = game.rooms()[region].iter().map(|boundary| plan.walk(boundary));
    walks.chain((region == OUTSIDE).then(|| walk_round(frame, FRAME_STEP))).collect()
}

/// One or two polylines that make the move `next`, the cheapest first.
pub fn lines(plan: &Plan, game: &Game, next: &Move, frame: Rect) -> Vec<Vec<Point>> {
    let ends = next.ends;
    let walks = walks(plan, game, next.ends.region, frame);
    let [from, to] = [ends.from, ends.to].map(|Place { boundary, index }| {
        let corners = &game.rooms()[ends.region][boundary];
        if index == 0 { 0 } else { plan.walk(&corners[..index]).len() - 1 }
    });
    let own = &walks[ends.from.boundary];
    if !ends.closes_loop() {
        let start = nook(own, from);
        let end = nook(&walks[ends.to.boundary], to);
        return Vec::from_iter(Mesh::new(&walks).and_then(|mesh| Some(mesh.way(&[start], &[end])?.points)));
    }
    let mut room = SplitRegion { banks: banks(own, from, to), loose: [Vec::new(), Vec::new()] };
    for (other, walk) in walks.iter().enumerate().filter(|(other, _)| *other != ends.from.boundary) {
        room.loose[usize::from(next.enclosed.contains(&other) == next.encloses_right)].push(walk.clone());
    }
    // The side that is tied first has the more direct ties.
    let orders: &[[usize; 2]] =
        if own.len() == 1 && room.loose[0].is_empty() { &[[0, 1]] } else { &[[0, 1], [1, 0]] };
    let mut ways: Vec<Way> = orders.iter().filter_map(|&order| room.clone().line(order)).collect();
    if ways.len() == 2 && ways[1].cost < ways[0].cost {
        ways.reverse();
    }
    ways.into_iter().map(|way| way.points).collect()
}

/// A line across an empty room, between two points of its wall.
pub fn chord(wall: &Walk, from: usize, to: usize) -> Option<Vec<Point>> {
    Some(Mesh::new([wall])?.way(&[nook(wall, from)], &[nook(wall, to)])?.points)
}

/// A point about as far as can be from the walks round a room, less a toll on its distance from `hub`.
pub fn roomiest(walks: &[Walk], hub: Point, toll: f64) -> Option<Point> {
    let score = |at: Point| distance(at, walks) - toll * at.distance(hub);
    let mut best = Mesh::new(walks)?.way_to_best(nook(&walks[0], 0), |at, _| score(at))?.points.pop()?;
    // Climbs on from the centre of a triangle, in steps too short to cross a wall.
    for share in [0.6, 0.4, 0.3, 0.2, 0.1] {
        let step = share * distance(best, walks);
        let around = [(0.0, 0.0), (1.0, 0.0), (0.7, 0.7), (0.0, 1.0), (-0.7, 0.7)];
        let tries =
            around.into_iter().flat_map(|(x, y)| [best + (x * step, y * step), best - (x * step, y * step)]);
        best = least(tries, |&at| -score(at))?;
    }
    Some(best)
}

#[derive(Clone)]
struct SplitRegion {
    /// The left bank runs from the line's start to its end, and the right bank back again.
    banks: [Walk; 2],
    /// The walks still to be tied to each bank.
    loose: [Vec<Walk>; 2],
}

impl SplitRegion {
    fn line(mut self, order: [usize; 2]) -> Option<Way> {
        for side in order {
            if self.banks[side].len() == 1 && self.loose[side].is_empty() {
                self.stake(side)?;
            }
            while !self.loose[side].is_empty() {
                self.tie(side)?;
            }
        }
        self.mesh()?.way(&[nook(&self.banks[0], 0)], &[nook(&self.banks[1], 0)])
    }

    fn walks(&self) -> impl Iterator<Item = &Walk> {
        self.banks.iter().chain(self.loose.iter().flatten())
    }

    fn mesh(&self) -> Option<Mesh> {
        Mesh::new(self.walks())
    }

    /// Ties the nearest loose walk to a bank.
    fn tie(&mut self, side: usize) -> Option<()> {
        let bank = &self.banks[side];
        // A tie must not leave from an end of the line, unless the bank is that one point.
        let (first, starts) = match bank.len() {
            1 => (0, vec![nook(&self.banks[1 - side], 0)]),
            length => (1, (1..length - 1).map(|index| nook(bank, index)).collect()),
        };
        let places = self.loose[side].iter().enumerate();
        let places: Vec<(usize, usize)> = places
            .flat_map(|(which, walk)| (0..walk.len().max(2) - 1).map(move |index| (which, index)))
            .collect();
        let ends: Vec<Nook> =
            places.iter().map(|&(which, index)| nook(&self.loose[side][which], index)).collect();
        let way = self.mesh()?.way(&starts, &ends)?;
        let (which, index) = places[way.end];
        let walk = self.loose[side].remove(which);
        let round = walk[index + 1..].iter().chain(&walk[1..=index]);
        self.splice(side, first + way.start, &way.points, round.copied());
        Some(())
    }

    /// Gives a loop round nothing a stake to go round, in a roomy place nearby.
    fn stake(&mut self, side: usize) -> Option<()> {
        let way = self.mesh()?.way_to_best(nook(&self.banks[1 - side], 0), |at, cost| {
            distance(at, self.walks()).min(LOOP_ROOM) - 0.1 * cost
        })?;
        self.splice(side, 0, &way.points, std::iter::empty());
        Some(())
    }

    /// Makes a bank go out along `tie` from one of its points, then `round`, and back.
    fn splice(&mut self, side: usize, index: usize, tie: &[Point], round: impl Iterator<Item = Point>) {
        let detour = tie[1..].iter().copied().chain(round).chain(tie.iter().rev().skip(1).copied());
        self.banks[side].splice(index + 1..index + 1, detour);
    }
}

fn nook(walk: &[Point], index: usize) -> Nook {
    Nook(walk[index], walk.get(index + 1).copied())
}

fn banks(walk: &[Point], from: usize, to: usize) -> [Walk; 2] {
    if from <= to {
        [walk[from..=to].to_vec(), round_the_end(walk, to, from)]
    } else {
        [round_the_end(walk, from, to), walk[to..=from].to_vec()]
    }
}

/// The part of a closed walk that goes on past its last point.
fn round_the_end(walk: &[Point], start: usize, end: usize) -> Walk {
    [&walk[start..], &walk[1..=end]].concat()
}
