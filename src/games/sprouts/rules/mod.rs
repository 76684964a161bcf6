//! A game of Sprouts as it lies on paper: every dot and line by number, every room, and which room
//! is the outside. Shapes are left to `draw`.
//!
//! Dots count from 0 here, and from 1 in records, labels and messages.

mod moves;
mod record;
mod resolve;
mod spell;

pub use moves::{Ends, Move, Place};

use crate::error::{Error, Result};

/// The most dots that a game can start with.
pub const MAX_DOTS: usize = 100;

/// The region that surrounds the whole drawing.
pub const OUTSIDE: usize = 0;

/// A stretch of line from one dot to the next, with a direction.
///
/// Move `m` makes stretch `2m`, from its first dot to its new one, and stretch `2m + 1` from there
/// on. Dart `2s` runs along stretch `s` that way, and dart `2s + 1` runs back.
pub type Dart = usize;

/// One visit to a dot on a walk around a boundary: a gap between its line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Corner {
    pub dot: usize,
    /// The way on. A dot with no lines has none.
    pub leaving: Option<Dart>,
}

/// The corners met on a walk that keeps the region on its right, as seen on the page.
pub type Boundary = Vec<Corner>;

/// The boundaries of a region. In any but the [`OUTSIDE`], the first is the wall around it.
pub type Region = Vec<Boundary>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    starting_dots: usize,
    misere: bool,
    moves: Vec<Move>,
    /// The two dots of each stretch.
    stretches: Vec<[usize; 2]>,
    lives: Vec<u8>,
    regions: Vec<Region>,
}

impl Game {
    /// # Errors
    ///
    /// If the number of dots is out of range.
    pub fn start(dots: usize) -> Result<Self> {
        if !(1..=MAX_DOTS).contains(&dots) {
            return Err(Error::new(format!("a game cannot start with {dots} dots"))
                .with_hint(format!("start with 1 to {MAX_DOTS}")));
        }
        Ok(Self::blank(dots, false))
    }

    fn blank(dots: usize, misere: bool) -> Self {
        let outside = (0..dots).map(|dot| vec![Corner { dot, leaving: None }]).collect();
        Self {
            starting_dots: dots,
            misere,
            moves: Vec::new(),
            stretches: Vec::new(),
            lives: vec![3; dots],
            regions: vec![outside],
        }
    }

    /// The same game, played so that the last to move loses.
    pub fn into_misere(self) -> Self {
        Self { misere: true, ..self }
    }

    pub fn starting_dots(&self) -> usize {
        self.starting_dots
    }

    /// Whether the last to move loses.
    pub fn is_misere(&self) -> bool {
        self.misere
    }

    /// The moves so far. Each is told in terms of the game just before it.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The dots at the start and the end of each stretch of line. See [`Dart`].
    pub fn stretches(&self) -> &[[usize; 2]] {
        &self.stretches
    }

    /// The unused line ends of each dot.
    pub fn lives(&self) -> &[u8] {
        &self.lives
    }

    /// Every region, dead or alive. A region keeps its index for the rest of the game.
    pub fn rooms(&self) -> &[Region] {
        &self.regions
    }

    /// Regions, their boundaries, and the dots met on a walk around each, dead ones included.
    pub fn regions(&self) -> Vec<Vec<Vec<usize>>> {
        self.regions.iter().map(|region| region.iter().map(dots_along).collect()).collect()
    }

    /// The dots that can be reached from `region`, in order, dead ones included.
    pub fn dots_in(&self, region: usize) -> Vec<usize> {
        sorted_dots(self.regions[region].iter().flatten())
    }

    /// Whether a move can still be made in `region`.
    pub fn is_live(&self, region: usize) -> bool {
        self.dots_in(region).iter().map(|&dot| usize::from(self.lives[dot])).sum::<usize>() >= 2
    }

    pub fn is_over(&self) -> bool {
        !(0..self.regions.len()).any(|region| self.is_live(region))
    }

    /// The game as it stood after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = Self::blank(self.starting_dots, self.misere);
        self.moves.iter().take(moves).for_each(|played| game.play(played));
        game
    }

    /// The same game with one more life at `dot`, so that a foul can be drawn as if it were a move. What is
    /// played from here cannot be rewound or written.
    pub fn with_spare_life(&self, dot: usize) -> Self {
        let mut game = self.clone();
        game.lives[dot] += 1;
        game
    }

    /// The game after `next`, which must be one of its legal moves.
    pub fn after(&self, next: &Move) -> Self {
        let mut game = self.clone();
        game.play(next);
        game
    }

    /// Makes `next`, which must be one of this game's legal moves.
    pub fn play(&mut self, next: &Move) {
        let Ends { region, from, to } = next.ends;
        let [first, last] = self.end_dots(next.ends);
        let new = self.lives.len();
        let dart = 4 * self.moves.len();
        let out = [corner_leaving(first, dart), corner_leaving(new, dart + 2)];
        let back = [corner_leaving(last, dart + 3), corner_leaving(new, dart + 1)];

        if next.ends.closes_loop() {
            let [left, right] = self.walks(next.ends);
            let [left, right] = [[left, back.to_vec()].concat(), [right, out.to_vec()].concat()];
            let (wall, rest) = if next.encloses_right { (right, left) } else { (left, right) };
            let boundaries = &mut self.regions[region];
            boundaries[from.boundary] = rest;
            let mut room: Region = next.enclosed.iter().rev().map(|&held| boundaries.remove(held)).collect();
            room.push(wall);
            room.reverse();
            self.regions.push(room);
        } else {
            let boundaries = &mut self.regions[region];
            let round = |place: Place| walk(&boundaries[place.boundary], place.index, place.index);
            let joined = [round(from), out.to_vec(), round(to), back.to_vec()].concat();
            boundaries[from.boundary.min(to.boundary)] = joined;
            boundaries.remove(from.boundary.max(to.boundary));
        }
        self.lives[first] -= 1;
        self.lives[last] -= 1;
        self.lives.push(1);
        self.stretches.extend([[first, new], [new, last]]);
        self.moves.push(next.clone());
    }

    /// The same game on a globe, peeled open at `region` so that this becomes the outside.
    pub fn with_outside(&self, region: usize) -> Self {
        let mut old = Self::blank(self.starting_dots, self.misere);
        let mut new = old.clone();
        // The moves that lead from the old outside down to the new one are those that turn inside out.
        let splits: Vec<usize> = self.parents().collect();
        let lineage: Vec<usize> =
            std::iter::successors(Some(region), |&room| Some(splits[room.checked_sub(1)?])).collect();
        // A lone dot's loop always runs anticlockwise, so turning it inside out renames its darts.
        let mut reversed: Vec<bool> = Vec::new();
        for played in &self.moves {
            let find = |boundary: usize, index: usize| {
                let corner = renamed(&reversed, old.regions[played.ends.region][boundary][index]);
                new.find(corner).expect("both games have the same corners")
            };
            let (room, from) = find(played.ends.from.boundary, played.ends.from.index);
            let (_, to) = find(played.ends.to.boundary, played.ends.to.index);
            let ends = Ends { region: room, from, to };
            let held: Vec<usize> = played.enclosed.iter().map(|&held| find(held, 0).1.boundary).collect();
            let holds_outside = room == OUTSIDE && lineage.contains(&old.regions.len());
            let turned = holds_outside || room != OUTSIDE && held.contains(&0);
            reversed.push(turned && ends.closes_loop() && new.is_lone(ends));
            new.play(&new.dividing(ends, played.encloses_right, &held, holds_outside));
            old.play(played);
        }
        new
    }

    /// For each region but the outside, the region from which it was cut.
    fn parents(&self) -> impl Iterator<Item = usize> {
        self.moves.iter().filter(|played| played.ends.closes_loop()).map(|played| played.ends.region)
    }

    /// The region and the place of a corner.
    pub fn find(&self, corner: Corner) -> Option<(usize, Place)> {
        (0..self.regions.len()).find_map(|region| {
            let place = self.places(region).find(|&place| self.corner(region, place) == corner)?;
            Some((region, place))
        })
    }

    pub fn corner(&self, region: usize, place: Place) -> Corner {
        self.regions[region][place.boundary][place.index]
    }

    fn places(&self, region: usize) -> impl Iterator<Item = Place> {
        let boundaries = self.regions[region].iter().enumerate();
        boundaries.flat_map(|(boundary, walk)| (0..walk.len()).map(move |index| Place { boundary, index }))
    }

    /// The parts of a boundary that lie to the left and to the right of a line that closes a loop.
    /// Each starts at one of the line's ends, and stops short of the other.
    fn walks(&self, ends: Ends) -> [Boundary; 2] {
        let boundary = &self.regions[ends.region][ends.from.boundary];
        let from = ends.from.index;
        let to = ends.to.index;
        [if from == to { Vec::new() } else { walk(boundary, from, to) }, walk(boundary, to, from)]
    }
}

/// A corner whose dart runs the other way, if its move has been reversed.
fn renamed(reversed: &[bool], corner: Corner) -> Corner {
    Corner { leaving: corner.leaving.map(|dart| if reversed[dart / 4] { dart ^ 3 } else { dart }), ..corner }
}

fn corner_leaving(dot: usize, dart: usize) -> Corner {
    Corner { dot, leaving: Some(dart) }
}

fn dots_along(boundary: &Boundary) -> Vec<usize> {
    boundary.iter().map(|corner| corner.dot).collect()
}

/// The corners from `start` up to but not including `end`, or all the way round if those are equal.
fn walk(boundary: &[Corner], start: usize, end: usize) -> Boundary {
    let length = (end + boundary.len() - start - 1) % boundary.len() + 1;
    let corners = boundary.iter().cycle().skip(start).take(length);
    corners.filter(|corner| corner.leaving.is_some()).copied().collect()
}

fn sorted_dots<'a>(corners: impl IntoIterator<Item = &'a Corner>) -> Vec<usize> {
    let mut dots: Vec<usize> = corners.into_iter().map(|corner| corner.dot).collect();
    dots.sort_unstable();
    dots.dedup();
    dots
}

#[cfg(test)]
mod tests;
