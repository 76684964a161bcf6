//! Finds the move that a written move means, or says why there is none.
//!
//! Records leave much unsaid. Of the moves that fit, we take the one in the region with no live dot of
//! its own, then the one whose listed side is smallest, then inner regions and left sides first.

use super::record::{Side, Written};
use super::{Ends, Game, Move, Place};
use crate::error::{Error, Result};

/// A move that fits what was written, and how large its listed side is.
struct Reading {
    size: [usize; 4],
    candidate: Move,
}

impl Game {
    pub(super) fn resolve(&self, written: &Written) -> Result<Move> {
        self.check_dots(written)?;
        let ends = self.written_ends(written)?;
        let mut readings: Vec<Reading> = Vec::new();
        for &ends in &ends {
            readings.extend(
                [false, true].into_iter().filter_map(|on_right| self.reading(written, ends, on_right)),
            );
        }
        if readings.is_empty() {
            return Err(self.misfit(written, &ends));
        }
        if written.has_exclamation {
            return Err(Error::new("the mark `!` is not supported").with_hint(self.choices(&readings)));
        }
        let everywhere: Vec<Vec<usize>> = readings.iter().map(|reading| self.live_dots_of(reading)).collect();
        // With no `@`, the line goes in a room that has no live dot of its own.
        let in_emptiest_room = readings.iter().filter(|reading| {
            self.live_dots_of(reading).iter().all(|dot| everywhere.iter().all(|dots| dots.contains(dot)))
        });
        let best = in_emptiest_room.min_by_key(|reading| {
            let Ends { region, from, to } = reading.candidate.ends;
            let on_right = [from, to].map(|place| self.side_of(region, place) == Some(Side::Right));
            (reading.size, std::cmp::Reverse(region), on_right)
        });
        match best {
            Some(reading) => Ok(reading.candidate.clone()),
            None => Err(Error::new("the line could go in either of two rooms")
                .with_hint(room_choices(written, &everywhere))),
        }
    }

    fn live_dots_of(&self, reading: &Reading) -> Vec<usize> {
        self.live(self.dots_in(reading.candidate.ends.region))
    }

    fn check_dots(&self, written: &Written) -> Result<()> {
        let [(from, _), (to, _)] = written.ends;
        let next = self.lives.len();
        let mut named = [from, to].into_iter().chain(written.near).chain(written.listed.iter().copied());
        if let Some(dot) = named.find(|&dot| dot >= next) {
            return Err(Error::new(format!("there is no dot {} yet", dot + 1))
                .told_as("refusal.sprouts.no_dot")
                .with_hint(format!("the dots so far are numbered up to {next}")));
        }
        if written.new != next {
            return Err(Error::new(format!("the new dot is number {}, not {}", next + 1, written.new + 1))
                .with_hint("number each new dot in turn"));
        }
        if let Some(dot) = [from, to].into_iter().chain(written.near).find(|&dot| self.lives[dot] == 0) {
            return Err(Error::new(format!("dot {} is dead: it already has three line ends", dot + 1))
                .told_as("refusal.sprouts.lives")
                .with_hint(if self.is_over() {
                    "the game is over, so stop here"
                } else {
                    "use a live dot"
                }));
        }
        if from == to && self.lives[from] < 2 {
            return Err(Error::new(format!("a loop needs two lives, and dot {} has one", from + 1))
                .told_as("refusal.sprouts.lives")
                .with_hint("a dot takes at most three line ends"));
        }
        match written.ends.iter().find(|(dot, side)| side.is_some() && self.lives[*dot] > 1) {
            Some((dot, _)) => Err(Error::new(format!("dot {} has only one side", dot + 1))
                .with_hint("write L or R only after a dot that has two lines")),
            None => Ok(()),
        }
    }

    /// The pairs of corners that agree with the end dots, their marks and the `@`.
    fn written_ends(&self, written: &Written) -> Result<Vec<Ends>> {
        let mut wanted = written.ends;
        wanted.sort_by_key(|(dot, _)| *dot);
        let mut found = Vec::new();
        for region in 0..self.regions.len() {
            for from in self.places_of(region, wanted[0]) {
                found.extend(self.places_of(region, wanted[1]).map(|to| Ends { region, from, to }));
            }
        }
        let [from, to] = wanted.map(|(dot, _)| dot + 1);
        if found.is_empty() {
            let sides = if wanted.iter().any(|(_, side)| side.is_some()) { "those sides of " } else { "" };
            return Err(Error::new(format!("{sides}dots {from} and {to} are in different rooms"))
                .told_as("refusal.sprouts.crossing")
                .with_hint("a line cannot cross another, so join two dots of one room"));
        }
        if let Some(near) = written.near {
            found.retain(|ends| self.dots_in(ends.region).contains(&near));
            if found.is_empty() {
                return Err(Error::new(format!("dot {} is not in a room where this line can go", near + 1))
                    .with_hint("after `@`, name a live dot of the room that the line is drawn in"));
            }
        }
        Ok(found)
    }

    /// The corners of a dot in a room, on one side of the dot if that is given.
    fn places_of(&self, region: usize, (dot, side): (usize, Option<Side>)) -> impl Iterator<Item = Place> {
        self.places(region).filter(move |&place| {
            self.corner(region, place).dot == dot && (side.is_none() || self.side_of(region, place) == side)
        })
    }

    /// Which side of its dot a corner is on, if the dot has two lines.
    pub(super) fn side_of(&self, region: usize, place: Place) -> Option<Side> {
        let corner = self.corner(region, place);
        let newest = self.stretches.as_flattened().iter().rposition(|&dot| dot == corner.dot);
        (self.lives[corner.dot] == 1).then_some(if corner.leaving == newest {
            Side::Right
        } else {
            Side::Left
        })
    }

    /// The move between `ends` that has the listed dots on one given side, and as little else as can be.
    fn reading(&self, written: &Written, ends: Ends, on_right: bool) -> Option<Reading> {
        let listed = &written.listed;
        if !ends.closes_loop() {
            let plain = listed.is_empty() && written.listed_side.is_none() && !on_right;
            return plain
                .then(|| Reading { size: [0; 4], candidate: self.dividing(ends, false, &[], false) });
        }
        // A line that is written from its higher dot runs the other way.
        let backwards = written.ends[0].0 > written.ends[1].0;
        if written.listed_side.is_some_and(|side| (side == Side::Right) != (on_right != backwards)) {
            return None;
        }
        let boundaries = &self.regions[ends.region];
        let held: Vec<usize> = (0..boundaries.len())
            .filter(|&other| other != ends.from.boundary)
            .filter(|other| boundaries[*other].iter().any(|corner| listed.contains(&corner.dot)))
            .collect();
        let [near, far] = self.sides(ends, on_right, &held);
        let own = self.end_dots(ends);
        let mut strays = listed.iter().filter(|dot| !near.contains(dot) && !own.contains(dot)).peekable();
        if strays.peek().is_some() {
            let behind = self.dots_behind(ends.region, &held);
            if !strays.all(|dot| behind.contains(dot)) {
                return None;
            }
        }
        let live = self.live(near.clone());
        let size = [
            listed.iter().filter(|dot| far.contains(dot)).count(),
            live.iter().filter(|dot| !far.contains(dot)).count(),
            live.len(),
            near.len(),
        ];
        Some(Reading { size, candidate: self.dividing(ends, on_right, &held, false) })
    }

    /// The dots that lie beyond some of the boundaries of `region`, in whatever rooms.
    fn dots_behind(&self, region: usize, boundaries: &[usize]) -> Vec<usize> {
        let corners = boundaries.iter().flat_map(|&boundary| &self.regions[region][boundary]);
        let mut dots: Vec<usize> = corners.map(|corner| corner.dot).collect();
        let mut rooms: Vec<Vec<usize>> = (0..self.regions.len())
            .filter(|&other| other != region)
            .map(|other| self.dots_in(other))
            .collect();
        while let Some(reached) = rooms.iter().position(|room| room.iter().any(|dot| dots.contains(dot))) {
            dots.extend(rooms.swap_remove(reached));
        }
        dots
    }

    fn misfit(&self, written: &Written, ends: &[Ends]) -> Error {
        if !ends.iter().any(|ends| ends.closes_loop()) {
            return Error::new("this line closes no loop, so it cuts off no dots")
                .with_hint("leave out the square brackets");
        }
        let elsewhere = written
            .listed
            .iter()
            .find(|dot| !ends.iter().any(|ends| self.dots_in(ends.region).contains(dot)));
        match elsewhere {
            Some(dot) => Error::new(format!("dot {} is not in the room where this line goes", dot + 1)),
            None => Error::new("the listed dots cannot all lie on that side of this line"),
        }
        .with_hint("in square brackets, list only dots of that room which the loop cuts off")
    }

    fn choices(&self, readings: &[Reading]) -> String {
        let mut choices: Vec<String> =
            readings.iter().map(|reading| self.notation(&reading.candidate)).collect();
        choices.sort();
        choices.dedup();
        format!("write the move that you mean: {}", choices.join(" or "))
    }

    pub(super) fn live(&self, mut dots: Vec<usize>) -> Vec<usize> {
        dots.retain(|&dot| self.lives[dot] > 0);
        dots
    }
}

/// The written move with an `@` for each room, given the rooms' live dots.
fn room_choices(written: &Written, rooms: &[Vec<usize>]) -> String {
    let mut choices: Vec<String> =
        rooms.iter().map(|room| naming_room(written, rooms, room).to_string()).collect();
    choices.dedup();
    format!("name a live dot of the room: {}", choices.join(" or "))
}

/// The move with a dot that tells this room from the others.
fn naming_room(written: &Written, rooms: &[Vec<usize>], room: &[usize]) -> Written {
    Written {
        near: room.iter().copied().find(|dot| !rooms.iter().all(|room| room.contains(dot))),
        ..written.clone()
    }
}
