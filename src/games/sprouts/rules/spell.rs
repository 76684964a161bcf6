//! Writes moves and records. A spelling is used only once it has been read back as the same move.

use std::fmt;

use super::record::{Side, Written};
use super::{Game, Move, OUTSIDE};

impl Game {
    /// How a record writes `next`, with as few of our own marks as will do.
    pub fn notation(&self, next: &Move) -> String {
        let ends = next.ends;
        let [from, to] = self.end_dots(ends);
        let [from_side, to_side] = [ends.from, ends.to].map(|place| self.side_of(ends.region, place));
        let lists = self.lists(next);
        let near = self.telling_dot(next);
        let marks = [(None, None), (from_side, None), (None, to_side), (from_side, to_side)];
        for mark_list in [false, true] {
            for (from_side, to_side) in marks {
                for (side, listed) in &lists {
                    let unmarked = from_side.is_none() && to_side.is_none();
                    for near in [None].into_iter().chain(near.filter(|_| unmarked).map(Some)) {
                        let written = Written {
                            ends: [(from, from_side), (to, to_side)],
                            new: self.lives.len(),
                            near,
                            listed: listed.clone(),
                            listed_side: mark_list.then_some(*side),
                            has_exclamation: false,
                        };
                        if self.resolve(&written).as_ref() == Ok(next) {
                            return written.to_string();
                        }
                    }
                }
            }
        }
        unreachable!("with every mark, a spelling fits one move only")
    }

    /// Lists that could go in square brackets, the most usual first, each with its side of the line.
    fn lists(&self, next: &Move) -> Vec<(Side, Vec<usize>)> {
        let ends = next.ends;
        if !ends.closes_loop() {
            return vec![(Side::Left, Vec::new())];
        }
        let mut sides = vec![(next.encloses_right, next.enclosed.clone())];
        if ends.region != OUTSIDE && ends.from.boundary == 0 {
            let others = self.enclosable(ends).into_iter().filter(|other| !next.enclosed.contains(other));
            sides.push((true, others.collect()));
        }
        let mut lists = Vec::new();
        for (on_right, held) in sides {
            let [near, far] = self.sides(ends, on_right, &held);
            // A boundary with no live dot can be named only by a dead one.
            let dead_ones = held.iter().map(|&held| super::sorted_dots(&self.regions[ends.region][held]));
            let stand_ins: Vec<usize> =
                dead_ones.filter(|dots| self.live(dots.clone()).is_empty()).map(|dots| dots[0]).collect();
            let side = if on_right { Side::Right } else { Side::Left };
            for (rank, (with_shared, with_dead)) in
                [(false, false), (true, false), (false, true)].into_iter().enumerate()
            {
                let is_wanted = |dot: &usize| {
                    (with_shared || !far.contains(dot))
                        && (with_dead || self.lives[*dot] > 0 || stand_ins.contains(dot))
                };
                lists.push((rank, side, near.iter().copied().filter(is_wanted).collect::<Vec<_>>()));
            }
        }
        lists.sort_by_key(|(rank, _, listed)| (*rank, listed.len()));
        let mut lists: Vec<_> = lists.into_iter().map(|(_, side, listed)| (side, listed)).collect();
        lists.dedup();
        lists
    }

    /// A live dot that is in the region of `next`, and in no other that has both its end dots.
    fn telling_dot(&self, next: &Move) -> Option<usize> {
        let own = self.end_dots(next.ends);
        let others = (0..self.regions.len()).filter(|&region| region != next.ends.region);
        let rival = others
            .map(|region| self.dots_in(region))
            .find(|dots| own.iter().all(|dot| dots.contains(dot)))?;
        self.live(self.dots_in(next.ends.region)).into_iter().find(|dot| !rival.contains(dot))
    }

    /// The notation of each move so far.
    pub fn written_moves(&self) -> Vec<String> {
        let mut game = self.rewound(0);
        self.moves
            .iter()
            .map(|played| {
                let written = game.notation(played);
                game.play(played);
                written
            })
            .collect()
    }
}

/// The exact record: it reads back as this very game, with the same outside.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.starting_dots, if self.misere { '-' } else { '+' })?;
        self.written_moves().iter().try_for_each(|written| write!(f, " {written}"))
    }
}
