//! Reduction: drops from a sketch whatever cannot bear on the rest of the game.
//!
//! - Dead dots go, and so do regions with fewer than two lives.
//! - A letter becomes a `2` if its other corner has gone, or is next to it.
//! - A region with at most three lives becomes one boundary. Any move there leaves at most two
//!   lives, one of them on the new dot, which touches both sides of its line: so no move can part
//!   them, and it does not matter how the dots lie.

use std::ops::Range;

use super::land::{BOUNDARY, FIRST_LETTER, ONE, REGION, TWO};

const UNSEEN: u16 = u16::MAX;
const DEAD: u16 = u16::MAX - 1;

#[derive(Clone, Copy)]
pub struct Corner {
    /// The other corner of the same dot, or this one if there is no other.
    pub twin: u16,
    pub boundary: u16,
    pub region: u16,
    /// The byte that the sketch had here.
    pub mark: u8,
}

#[derive(Clone, Copy)]
pub struct Span {
    start: u16,
    end: u16,
}

impl Span {
    fn new(start: usize, end: usize) -> Self {
        Self { start: start as u16, end: end as u16 }
    }

    pub fn range(self) -> Range<usize> {
        self.start.into()..self.end.into()
    }
}

#[derive(Clone, Copy)]
pub struct ReducedRegion {
    pub zeros: u8,
    pub boundaries: Span,
}

/// A reduced position, in buffers that can be used again.
pub struct Reduced {
    pub corners: Vec<Corner>,
    /// The corners of each boundary.
    pub boundaries: Vec<Span>,
    pub regions: Vec<ReducedRegion>,
    /// For each letter, the corner where it was first met.
    first: [u16; 256],
}

impl Default for Reduced {
    fn default() -> Self {
        Self { corners: Vec::new(), boundaries: Vec::new(), regions: Vec::new(), first: [UNSEEN; 256] }
    }
}

impl Reduced {
    /// Reads a sketch in which the letters `dead` have no life left.
    pub fn read(&mut self, sketch: &[u8], dead: &[u8]) {
        self.corners.clear();
        self.boundaries.clear();
        self.regions.clear();
        self.first.fill(UNSEEN);
        for &letter in dead {
            self.first[usize::from(letter)] = DEAD;
        }
        let mut bytes = sketch.iter().copied();
        while let Some(zeros) = bytes.next() {
            let first_corner = self.corners.len();
            let first_boundary = self.boundaries.len();
            let mut lives = 3 * usize::from(zeros);
            let mut start = first_corner;
            for byte in bytes.by_ref() {
                match byte {
                    REGION => break,
                    BOUNDARY => start = self.close_boundary(start),
                    _ => lives += self.add_corner(byte, start),
                }
            }
            if lives < 2 {
                self.drop_region(first_corner, first_boundary);
                continue;
            }
            if lives <= 3 && zeros == 0 {
                self.merge_boundaries(first_corner, first_boundary);
            }
            self.regions
                .push(ReducedRegion { zeros, boundaries: Span::new(first_boundary, self.boundaries.len()) });
        }
    }

    /// Writes one region alone, with the sketch's letters.
    pub fn write_region(&self, region: usize, out: &mut Vec<u8>) {
        out.clear();
        out.push(self.regions[region].zeros);
        for boundary in &self.boundaries[self.regions[region].boundaries.range()] {
            for index in boundary.range() {
                let Corner { twin, mark, .. } = self.corners[index];
                out.push(if usize::from(twin) == index { mark.min(TWO) } else { mark });
            }
            out.push(BOUNDARY);
        }
        out.push(REGION);
    }

    /// Adds a corner to the boundary that began at `start`, and returns the lives that it brings.
    #[inline]
    fn add_corner(&mut self, mark: u8, start: usize) -> usize {
        let here = self.corners.len() as u16;
        let boundary = self.boundaries.len() as u16;
        let region = self.regions.len() as u16;
        let mut twin = here;
        let mut lives = 1 + usize::from(mark == ONE);
        if mark >= FIRST_LETTER {
            match self.first[usize::from(mark)] {
                DEAD => return 0,
                UNSEEN => self.first[usize::from(mark)] = here,
                first if first + 1 == here && usize::from(first) >= start => return 0,
                first => {
                    twin = first;
                    lives = usize::from(usize::from(first) < start);
                    self.corners[usize::from(first)].twin = here;
                }
            }
        }
        self.corners.push(Corner { twin, boundary, region, mark });
        lives
    }

    /// Returns where the next boundary starts.
    #[inline]
    fn close_boundary(&mut self, start: usize) -> usize {
        let mut end = self.corners.len();
        if end > start + 1 && usize::from(self.corners[start].twin) == end - 1 {
            self.corners[start].twin = start as u16;
            self.corners.pop();
            end -= 1;
        }
        if end > start {
            self.boundaries.push(Span::new(start, end));
        }
        end
    }

    fn drop_region(&mut self, first_corner: usize, first_boundary: usize) {
        if let Some(&Corner { twin, mark, .. }) = self.corners.get(first_corner) {
            self.corners[usize::from(twin)].twin = twin;
            self.first[usize::from(mark)] = UNSEEN;
        }
        self.corners.truncate(first_corner);
        self.boundaries.truncate(first_boundary);
    }

    fn merge_boundaries(&mut self, first_corner: usize, first_boundary: usize) {
        // Three lives have four corners only as `aXaY` or `XaYa`. The second `a` goes.
        if self.corners.len() == first_corner + 4 {
            let is_pair = usize::from(self.corners[first_corner].twin) == first_corner + 2;
            let kept = first_corner + usize::from(!is_pair);
            self.corners[kept].twin = kept as u16;
            self.corners.remove(kept + 2);
            if is_pair {
                self.move_last_corner_back();
            }
        }
        self.boundaries.truncate(first_boundary);
        self.boundaries.push(Span::new(first_corner, self.corners.len()));
        for corner in &mut self.corners[first_corner..] {
            corner.boundary = first_boundary as u16;
        }
    }

    /// Mends what pointed at the last corner, after the one before it was removed.
    fn move_last_corner_back(&mut self) {
        let here = self.corners.len() - 1;
        let Corner { twin, mark, .. } = self.corners[here];
        self.corners[usize::from(twin).min(here)].twin = here as u16;
        self.first[usize::from(mark)] = here as u16;
    }
}
