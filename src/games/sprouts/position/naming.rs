//! Splits a reduced position into lands, and names each so that equal lands get equal names.
//!
//! A land stays the same when its letters are renamed, its regions or boundaries reordered, a walk
//! begun elsewhere, or all the walks of one region reversed. Each of these choices is made by a hash
//! that does not depend on the others. A name is always a true description of its land, so a poor
//! choice can only give one land two names, never two lands one.

use super::land::{BOUNDARY, FIRST_LETTER, Names, ONE, REGION, TWO};
use super::reduce::Reduced;
use super::sort_few;

/// How many ways of breaking ties [`Namer::exact`] tries. Lands from real games need a few dozen.
const MAX_TRIES: usize = 2_000;
const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

pub fn mix(value: u64) -> u64 {
    let product = (value ^ 0x2545_f491_4f6c_dd1d).wrapping_mul(BASE);
    product ^ (product >> 29)
}

/// Where to start a walk in one direction.
#[derive(Clone, Copy)]
struct Start {
    hash: u64,
    corner: u16,
    /// How many starts look alike. They are evenly spaced.
    ties: u16,
}

#[derive(Clone, Copy)]
struct Walk {
    boundary: usize,
    /// Forwards and backwards.
    starts: [Start; 2],
    /// Whether it leads to a region not yet written, so that a tie may matter.
    open: bool,
}

/// Breaks ties as `script` says, and after that by taking the first.
#[derive(Default)]
struct Ties {
    script: Vec<usize>,
    widths: Vec<usize>,
}

impl Ties {
    fn pick(&mut self, width: usize) -> usize {
        if width < 2 {
            return 0;
        }
        self.widths.push(width);
        self.script.get(self.widths.len() - 1).map_or(0, |choice| choice % width)
    }
}

#[derive(Default)]
pub struct Namer {
    reduced: Reduced,
    /// For each corner, a hash of what it is, as a forward and as a backward walk sees it.
    keys: Vec<[u64; 2]>,
    /// For each corner, its letter in the name, or 0.
    letters: Vec<u8>,
    next_letter: u8,
    /// For each region, a hash of it and its neighbours.
    colours: Vec<u64>,
    queued: Vec<bool>,
    queue: Vec<usize>,
    walks: Vec<Walk>,
    /// The corners that lead to other regions, each with a hash of its surroundings.
    links: Vec<(usize, u64)>,
    ties: Ties,
}

impl Namer {
    /// Appends the names of a sketch's lands to `out`, breaking ties by taking the first. Now and then
    /// that gives a land a second name, which costs a search a little time and nothing else.
    pub fn quick(&mut self, sketch: &[u8], dead: &[u8], out: &mut Names) {
        self.reduced.read(sketch, dead);
        self.ties.script.clear();
        self.write_lands(out);
    }

    /// The one name of the land that `name` describes: the least, however ties are broken.
    pub fn exact(&mut self, name: &[u8]) -> Vec<u8> {
        self.reduced.read(name, &[]);
        let (first, widths) = self.attempt(&[]);
        let mut least = first.clone();
        let mut pending = vec![(Vec::new(), first, widths)];
        let mut tries = 0;
        while let Some((script, name, widths)) = pending.pop() {
            for (depth, &width) in widths.iter().enumerate().skip(script.len()) {
                for choice in 1..width {
                    tries += 1;
                    if tries > MAX_TRIES {
                        return least;
                    }
                    let mut script = script.clone();
                    script.resize(depth, 0);
                    script.push(choice);
                    let (other, widths) = self.attempt(&script);
                    // The same name again shows a symmetry, so this branch holds nothing new.
                    if other != name {
                        least = least.min(other.clone());
                        pending.push((script, other, widths));
                    }
                }
            }
        }
        least
    }

    fn attempt(&mut self, script: &[usize]) -> (Vec<u8>, Vec<usize>) {
        let mut names = Names::default();
        script.clone_into(&mut self.ties.script);
        self.write_lands(&mut names);
        (names.bytes, self.ties.widths.clone())
    }

    fn write_lands(&mut self, out: &mut Names) {
        self.colour();
        self.ties.widths.clear();
        self.letters.clear();
        self.letters.resize(self.reduced.corners.len(), 0);
        self.queued.clear();
        self.queued.resize(self.colours.len(), false);
        self.queue.clear();
        let mut written = 0;
        while written < self.colours.len() {
            let left = (0..self.colours.len()).filter(|&region| !self.queued[region]);
            let top = left.clone().map(|region| self.colours[region]).max();
            let mut tied = left.filter(|&region| Some(self.colours[region]) == top);
            let choice = self.ties.pick(tied.clone().count());
            let first = tied.nth(choice).expect("a region is left");
            self.queued[first] = true;
            self.queue.push(first);
            self.next_letter = FIRST_LETTER;
            while let Some(&region) = self.queue.get(written) {
                self.write_region(region, &mut out.bytes);
                written += 1;
            }
            out.close();
        }
    }

    /// Fills `keys` and `colours`.
    fn colour(&mut self) {
        let Reduced { corners, boundaries, regions, .. } = &self.reduced;
        self.keys.clear();
        self.colours.clear();
        self.links.clear();
        for region in regions {
            let mut colour = u64::from(region.zeros);
            for walk in &boundaries[region.boundaries.range()] {
                let walk = walk.range();
                let mut sum = 0u64;
                for index in walk.clone() {
                    let corner = corners[index];
                    let twin = usize::from(corners[index].twin);
                    let key = if twin == index {
                        [mix(u64::from(corner.mark == ONE)); 2]
                    } else if walk.contains(&twin) {
                        let ahead = if twin > index { twin - index } else { twin + walk.len() - index };
                        [mix(2 + ahead as u64), mix(2 + (walk.len() - ahead) as u64)]
                    } else {
                        self.links.push((index, 0));
                        [BASE; 2]
                    };
                    sum = sum.wrapping_add(key[0]).wrapping_add(key[1]);
                    self.keys.push(key);
                }
                colour = colour.wrapping_add(mix(sum));
            }
            self.colours.push(mix(colour));
        }
        // Each link learns first of the region beyond it, and then of its neighbours over there.
        for &(index, _) in &self.links {
            let beyond = corners[usize::from(corners[index].twin)];
            self.keys[index] = [self.colours[usize::from(beyond.region)]; 2];
        }
        for (index, around) in &mut self.links {
            let corner = corners[*index];
            let walk = boundaries[usize::from(corner.boundary)].range();
            let before = if *index == walk.start { walk.end } else { *index } - 1;
            let after = if *index + 1 == walk.end { walk.start } else { *index + 1 };
            let beside = mix(self.keys[before][1]).wrapping_add(mix(self.keys[after][0]));
            *around = mix(beside ^ self.keys[*index][0]);
            let colour = &mut self.colours[usize::from(corner.region)];
            *colour = colour.wrapping_add(*around);
        }
        for &(index, around) in &self.links {
            let corner = corners[index];
            self.keys[usize::from(corner.twin)] = [around ^ self.colours[usize::from(corner.region)]; 2];
        }
    }

    fn write_region(&mut self, region: usize, out: &mut Vec<u8>) {
        let room = self.reduced.regions[region];
        self.walks.clear();
        let mut sums = [0u64; 2];
        let mut open = false;
        for boundary in room.boundaries.range() {
            let range = self.reduced.boundaries[boundary].range();
            let leads_on = self.reduced.corners[range.clone()]
                .iter()
                .zip(&self.letters[range.clone()])
                .any(|(corner, &letter)| letter == 0 && !range.contains(&usize::from(corner.twin)));
            let starts = best_starts(&self.keys[range]);
            sums = [0, 1].map(|way| sums[way].wrapping_add(mix(starts[way].hash)));
            open |= leads_on;
            self.walks.push(Walk { boundary, starts, open: leads_on });
        }
        let way = if sums[0] == sums[1] && open { self.ties.pick(2) } else { usize::from(sums[1] < sums[0]) };
        sort_few(&mut self.walks, |a, b| a.starts[way].hash < b.starts[way].hash);
        out.push(room.zeros);
        for index in 0..self.walks.len() {
            let mut turns = 0;
            if self.walks[index].open {
                let Start { hash, ties, .. } = self.walks[index].starts[way];
                let alike =
                    self.walks[index..].iter().take_while(|walk| walk.starts[way].hash == hash).count();
                self.walks.swap(index, index + self.ties.pick(alike));
                turns = self.ties.pick(ties.into());
            }
            self.write_walk(self.walks[index], way, turns, out);
        }
        out.push(REGION);
    }

    fn write_walk(&mut self, walk: Walk, way: usize, turns: usize, out: &mut Vec<u8>) {
        let range = self.reduced.boundaries[walk.boundary].range();
        let length = range.len();
        let start = walk.starts[way];
        let mut offset = usize::from(start.corner);
        if turns > 0 {
            offset = (offset + turns * length / usize::from(start.ties)) % length;
        }
        let step = if way == 0 { 1 } else { length - 1 };
        for _ in 0..length {
            let index = range.start + offset;
            let corner = self.reduced.corners[index];
            let twin = usize::from(self.reduced.corners[index].twin);
            if twin == index {
                out.push(if corner.mark == ONE { ONE } else { TWO });
            } else if self.letters[index] != 0 {
                out.push(self.letters[index]);
            } else {
                out.push(self.next_letter);
                self.letters[twin] = self.next_letter;
                self.keys[twin] = [mix(1_000 + u64::from(self.next_letter)); 2];
                self.next_letter += 1;
                let beyond = usize::from(self.reduced.corners[twin].region);
                if !std::mem::replace(&mut self.queued[beyond], true) {
                    self.queue.push(beyond);
                }
            }
            offset += step;
            offset -= if offset >= length { length } else { 0 };
        }
        out.push(BOUNDARY);
    }
}

/// The start with the least hash, walking forwards and walking backwards. Each start's hash is a
/// polynomial in the keys, and follows from the one before it in a single step.
fn best_starts(keys: &[[u64; 2]]) -> [Start; 2] {
    let last = keys.len() - 1;
    let mut hashes = [0u64; 2];
    let mut power = 1u64;
    for (ahead, behind) in keys.iter().zip(keys.iter().rev()) {
        hashes[0] = hashes[0].wrapping_mul(BASE).wrapping_add(ahead[0]);
        hashes[1] = hashes[1].wrapping_mul(BASE).wrapping_add(behind[1]);
        power = power.wrapping_mul(BASE);
    }
    let carry = 1u64.wrapping_sub(power);
    let mut best = [
        Start { hash: hashes[0], corner: 0, ties: 1 },
        Start { hash: hashes[1], corner: last as u16, ties: 1 },
    ];
    for step in 0..last {
        for (way, passed, corner) in [(0, step, step + 1), (1, last - step, last - step - 1)] {
            hashes[way] = hashes[way].wrapping_mul(BASE).wrapping_add(keys[passed][way].wrapping_mul(carry));
            let hash = hashes[way];
            let old = best[way];
            let ties = old.ties + u16::from(hash == old.hash);
            best[way] = std::hint::select_unpredictable(
                hash < old.hash,
                Start { hash, corner: corner as u16, ties: 1 },
                Start { ties, ..old },
            );
        }
    }
    best
}
