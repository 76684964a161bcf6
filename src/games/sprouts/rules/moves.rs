//! The legal moves of a game.

use super::{Game, OUTSIDE, sorted_dots};
use crate::rng::Rng;

/// Where a corner is in its region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub boundary: usize,
    pub index: usize,
}

/// The two corners that a line joins. `from` is at the lower-numbered dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ends {
    pub region: usize,
    pub from: Place,
    pub to: Place,
}

impl Ends {
    /// Whether the line cuts its region in two.
    pub fn closes_loop(self) -> bool {
        self.from.boundary == self.to.boundary
    }
}

/// A move. Two moves of one game are equal exactly when they make the same picture, stretching aside.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub ends: Ends,
    /// Whether the new room lies on the right of the line. It is the side that the loop encloses. A
    /// line from wall to wall encloses neither side, and then the left counts as new.
    ///
    /// A line from a dot to itself runs with the dot's older line on its right, or anticlockwise if
    /// there is none.
    pub encloses_right: bool,
    /// The region's other boundaries that end up in the new room, in order.
    pub enclosed: Vec<usize>,
}

impl Game {
    /// The dots at the start and the end of a line.
    pub fn end_dots(&self, ends: Ends) -> [usize; 2] {
        [ends.from, ends.to].map(|place| self.corner(ends.region, place).dot)
    }

    /// Every pair of corners that a line can join.
    pub fn legal_ends(&self) -> Vec<Ends> {
        let mut legal = Vec::new();
        for region in 0..self.regions.len() {
            let dot = |place| self.corner(region, place).dot;
            let live: Vec<Place> = self.places(region).filter(|&place| self.lives[dot(place)] > 0).collect();
            for &from in &live {
                let ends =
                    live.iter().filter(|&&to| dot(from) < dot(to) || from == to && self.lives[dot(to)] > 1);
                legal.extend(ends.map(|&to| Ends { region, from, to }));
            }
        }
        legal
    }

    /// Every legal move once, lazily: a loop among `n` other boundaries can be drawn in 2ⁿ ways.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.legal_ends().into_iter().flat_map(|ends| self.moves_between(ends))
    }

    /// The moves with the given ends.
    pub fn moves_between(&self, ends: Ends) -> impl Iterator<Item = Move> {
        let sides: &[bool] = if self.can_enclose_right(ends) { &[false, true] } else { &[false] };
        subsets(self.enclosable(ends)).flat_map(move |enclosed| {
            sides.iter().map(move |&encloses_right| Move { ends, encloses_right, enclosed: enclosed.clone() })
        })
    }

    /// Picks a pair of ends evenly, and then one of the moves between them. None if the game is over.
    pub fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        let ends = *rng.pick(&self.legal_ends())?;
        let encloses_right = self.can_enclose_right(ends) && rng.coin();
        let enclosed = self.enclosable(ends).into_iter().filter(|_| rng.coin()).collect();
        Some(Move { ends, encloses_right, enclosed })
    }

    /// Plays on at random for `moves` moves, or to the end if that comes first.
    pub fn played_at_random(mut self, moves: usize, rng: &mut Rng) -> Self {
        for _ in 0..moves {
            let Some(next) = self.random_move(rng) else { break };
            self.play(&next);
        }
        self
    }

    /// The move whose line has the boundaries `held` on its right (or left), and the rest on its other
    /// side. `holds_outside` says whether the endless part of the outside is on the same side as they.
    pub fn dividing(&self, ends: Ends, on_right: bool, held: &[usize], holds_outside: bool) -> Move {
        let turned = match ends.region {
            OUTSIDE => holds_outside,
            _ if ends.from.boundary == 0 => on_right,
            _ => held.contains(&0),
        };
        let enclosed = self.enclosable(ends).into_iter().filter(|other| held.contains(other) != turned);
        let encloses_right = self.can_enclose_right(ends) && on_right != turned;
        Move { ends, encloses_right, enclosed: enclosed.collect() }
    }

    /// The dots that a move leaves in its new room and not in the old one, its own ends aside.
    pub fn enclosed_dots(&self, next: &Move) -> Vec<usize> {
        if !next.ends.closes_loop() {
            return Vec::new();
        }
        let [mut new, old] = self.sides(next.ends, next.encloses_right, &next.enclosed);
        new.retain(|dot| !old.contains(dot));
        new
    }

    /// The dots, the line's own ends aside, on the side of a loop that has the boundaries `held`, and
    /// on the other side.
    pub(super) fn sides(&self, ends: Ends, on_right: bool, held: &[usize]) -> [Vec<usize>; 2] {
        let walks = self.walks(ends);
        let own = self.end_dots(ends);
        [true, false].map(|near| {
            let others = self.regions[ends.region].iter().enumerate();
            let others =
                others.filter(|(other, _)| *other != ends.from.boundary && held.contains(other) == near);
            let corners =
                others.flat_map(|(_, boundary)| boundary).chain(&walks[usize::from(on_right == near)]);
            sorted_dots(corners.filter(|corner| !own.contains(&corner.dot)))
        })
    }

    /// The boundaries that a line could take into its new room: not its own, and not the wall.
    pub(super) fn enclosable(&self, ends: Ends) -> Vec<usize> {
        let others = usize::from(ends.region != OUTSIDE)..self.regions[ends.region].len();
        others.filter(|&other| ends.closes_loop() && other != ends.from.boundary).collect()
    }

    fn can_enclose_right(&self, ends: Ends) -> bool {
        let on_wall = ends.region != OUTSIDE && ends.from.boundary == 0;
        ends.closes_loop() && !on_wall && !self.is_lone(ends)
    }

    /// Whether a line starts at a dot that has no lines.
    pub(super) fn is_lone(&self, ends: Ends) -> bool {
        self.corner(ends.region, ends.from).leaving.is_none()
    }
}

/// Every subset of `items`, by counting in binary.
fn subsets(items: Vec<usize>) -> impl Iterator<Item = Vec<usize>> {
    std::iter::successors(Some(Vec::new()), move |subset: &Vec<usize>| {
        let carried = items.iter().zip(subset).take_while(|(item, member)| item == member).count();
        Some([&[*items.get(carried)?], &subset[carried..]].concat())
    })
}
