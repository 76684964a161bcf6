//! The moves of one land.
//!
//! A line between two boundaries of a region makes them one. A line from a boundary to itself cuts
//! the region in two, and each other boundary may end up on either side.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::land::{BOUNDARY, FIRST_LETTER, ONE, REGION, Region, regions};

/// Letters for the dots at the ends of the new line and on it. Names never reach this far.
const FROM: u8 = BOUNDARY - 3;
const TO: u8 = BOUNDARY - 2;
const NEW: u8 = BOUNDARY - 1;

/// Hears of each move as a sketch, with the corners that it used up. It may stop the listing.
pub trait Listener: FnMut(&[u8], &[u8]) -> ControlFlow<()> {}
impl<F: FnMut(&[u8], &[u8]) -> ControlFlow<()>> Listener for F {}

/// The walk around an untouched dot.
const UNTOUCHED: &[u8] = &[0];

/// A region's boundaries, with those that are plainly interchangeable side by side.
struct Boundaries<'a> {
    walks: SmallVec<[&'a [u8]; 16]>,
    /// For each walk, how many just before it are the same as it.
    repeats: SmallVec<[u8; 16]>,
    zeros: u8,
}

impl<'a> Boundaries<'a> {
    fn of(region: Region<'a>) -> Self {
        let walks: SmallVec<[&[u8]; 16]> = region.boundaries().collect();
        let mut repeats = SmallVec::from_elem(0, walks.len());
        for index in 1..walks.len() {
            if interchangeable(walks[index - 1], walks[index]) {
                repeats[index] = repeats[index - 1] + 1;
            }
        }
        Self { walks, repeats, zeros: region.zeros }
    }

    /// The first walk of each kind, with `None` for an untouched dot.
    fn kinds(&self) -> impl Iterator<Item = Option<usize>> {
        let drawn = (0..self.walks.len()).filter(|&index| self.repeats[index] == 0).map(Some);
        drawn.chain((self.zeros > 0).then_some(None))
    }

    fn walk(&self, index: Option<usize>) -> &'a [u8] {
        index.map_or(UNTOUCHED, |index| self.walks[index])
    }
}

/// Whether two walks differ only in letters that lead to no other region.
fn interchangeable(left: &[u8], right: &[u8]) -> bool {
    left.len() == right.len()
        && (0..left.len()).all(|at| match left[at].min(right[at]) {
            ..FIRST_LETTER => left[at] == right[at],
            _ => other_place(left, at).is_some_and(|twin| other_place(right, at) == Some(twin)),
        })
}

/// Where else the letter at `at` stands in a walk.
fn other_place(walk: &[u8], at: usize) -> Option<usize> {
    (0..walk.len()).find(|&index| index != at && walk[index] == walk[at])
}

/// An upper bound on how many moves [`each_move`] lists. It doubles with each unlike boundary.
pub fn count(name: &[u8]) -> u64 {
    regions(name).map(count_in_region).fold(0, u64::saturating_add)
}

fn count_in_region(region: Region) -> u64 {
    let Boundaries { walks, repeats, zeros } = Boundaries::of(region);
    let corners = walks.iter().map(|walk| walk.len() as u64).sum::<u64>() + 2;
    let shares = repeats.iter().fold(u64::from(zeros) + 1, |shares, &repeat| {
        (shares / (u64::from(repeat) + 1)).saturating_mul(u64::from(repeat) + 2)
    });
    let cuts = walks.iter().map(|walk| (walk.len() * (walk.len() + 1) / 2) as u64).sum::<u64>() + 1;
    cuts.saturating_mul(shares).saturating_add(corners * corners / 2)
}

/// Lists every move of a land, some more than once. `sketch` is a buffer to work in.
pub fn each_move(name: &[u8], sketch: &mut Vec<u8>, listener: &mut impl Listener) -> ControlFlow<()> {
    let mut start = 0;
    for region in regions(name) {
        let end = start + region.bytes();
        sketch.clear();
        sketch.extend_from_slice(&name[..start]);
        sketch.extend_from_slice(&name[end..]);
        let mut pen = Pen { kept: sketch.len(), sketch, region: Boundaries::of(region) };
        pen.all_moves(listener)?;
        start = end;
    }
    ControlFlow::Continue(())
}

/// Draws the moves of one region.
struct Pen<'a> {
    /// Its first `kept` bytes are the other regions.
    sketch: &'a mut Vec<u8>,
    kept: usize,
    region: Boundaries<'a>,
}

impl Pen<'_> {
    fn all_moves(&mut self, listener: &mut impl Listener) -> ControlFlow<()> {
        let kinds: SmallVec<[_; 16]> = self.region.kinds().collect();
        for (place, &kind) in kinds.iter().enumerate() {
            self.cuts(kind, listener)?;
            match kind {
                None if self.region.zeros > 1 => self.joins(None, None, listener)?,
                Some(index) if self.region.repeats.get(index + 1) == Some(&1) => {
                    self.joins(kind, Some(index + 1), listener)?;
                }
                _ => {}
            }
            for &other in &kinds[place + 1..] {
                self.joins(kind, other, listener)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn joins(
        &mut self,
        from: Option<usize>,
        to: Option<usize>,
        listener: &mut impl Listener,
    ) -> ControlFlow<()> {
        self.sketch.truncate(self.kept);
        self.sketch.push(self.region.zeros - u8::from(from.is_none()) - u8::from(to.is_none()));
        for (index, walk) in self.region.walks.iter().enumerate() {
            if Some(index) != from && Some(index) != to {
                self.sketch.extend_from_slice(walk);
                self.sketch.push(BOUNDARY);
            }
        }
        let from = self.region.walk(from);
        let to = self.region.walk(to);
        let kept = self.sketch.len();
        for i in 0..from.len() {
            for j in 0..to.len() {
                self.sketch.truncate(kept);
                self.go_round(from, i, FROM);
                self.go_round(to, j, TO);
                self.sketch.extend_from_slice(&[BOUNDARY, REGION]);
                listener(self.sketch, &[from[i], to[j]])?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Walks once around a boundary from the corner `at`, where the new line ends, then along that line.
    fn go_round(&mut self, walk: &[u8], at: usize, letter: u8) {
        let end: &[u8] = if walk[at] == ONE { &[letter] } else { &[] };
        let rest: &[u8] = if walk == UNTOUCHED { &[ONE] } else { &walk[at + 1..] };
        for part in [end, rest, &walk[..at], end, &[NEW]] {
            self.sketch.extend(part.iter().copied());
        }
    }

    fn cuts(&mut self, kind: Option<usize>, listener: &mut impl Listener) -> ControlFlow<()> {
        let walk = self.region.walk(kind);
        for i in 0..walk.len() {
            for j in i..walk.len() {
                let (from, to): (&[u8], &[u8]) = match (walk[i], walk[j]) {
                    (0, _) => (&[FROM], &[]),
                    (ONE, _) if i == j => (&[], &[]),
                    (first, second) if i == j || first == second && first >= FIRST_LETTER => continue,
                    (first, second) => {
                        (if first == ONE { &[FROM] } else { &[] }, if second == ONE { &[TO] } else { &[] })
                    }
                };
                let inside = [from, &walk[(i + 1).min(j)..j], to];
                let outside = [to, &walk[j + 1..], &walk[..i], from];
                self.shares(kind, [&inside, &outside], &[walk[i], walk[j]], listener)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Shares the other boundaries between the two sides of a cut, in every way.
    fn shares(
        &mut self,
        cut: Option<usize>,
        sides: [&[&[u8]]; 2],
        used: &[u8],
        listener: &mut impl Listener,
    ) -> ControlFlow<()> {
        let Boundaries { walks, repeats, zeros } = &self.region;
        let zeros = zeros - u8::from(cut.is_none());
        // A line around nothing but its own ends looks the same from both sides.
        let is_even = self.region.walk(cut).len() == 1;
        let mut inside: SmallVec<[bool; 16]> = SmallVec::from_elem(false, walks.len());
        loop {
            self.sketch.truncate(self.kept);
            let counts = [true, false].map(|is_inside| {
                let count_at = self.sketch.len();
                self.sketch.push(0);
                for index in
                    (0..walks.len()).filter(|&index| Some(index) != cut && inside[index] == is_inside)
                {
                    self.sketch.extend(walks[index].iter().copied());
                    self.sketch.push(BOUNDARY);
                }
                self.sketch.extend(sides[usize::from(!is_inside)].iter().copied().flatten());
                self.sketch.extend_from_slice(&[NEW, BOUNDARY, REGION]);
                count_at
            });
            for enclosed in 0..=if is_even { zeros / 2 } else { zeros } {
                self.sketch[counts[0]] = enclosed;
                self.sketch[counts[1]] = zeros - enclosed;
                listener(self.sketch, used)?;
            }
            // Counts in binary, but of walks that are alike, always encloses the first ones.
            let Some(next) = (0..walks.len()).find(|&index| Some(index) != cut && !inside[index]) else {
                return ControlFlow::Continue(());
            };
            inside[next] = true;
            inside[..next - usize::from(repeats[next])].fill(false);
        }
    }
}
