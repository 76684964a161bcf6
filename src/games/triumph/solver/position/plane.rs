//! Sets of a small triangle's vertices, laid out so that a step to a neighbour is a shift.
//!
//! Rows 2 to 9 take a byte each, and places 1 to 8 a bit. That leaves out only two corners of a board
//! of side 8, which touch no inner vertex. No inner vertex is on the rim, so no step from one wraps.

use crate::games::triumph::rules::Vertex;

/// The shifts along the three kinds of edge: to the right, down to the left and down to the right.
pub const EDGES: [usize; 3] = [1, 8, 9];

/// A vertex's neighbours in order round it, in a window that has the vertex at [`CENTRE`].
const RING: [usize; 6] = [0, 1, 10, 18, 17, 8];
const CENTRE: usize = 9;

pub fn place(vertex: Vertex) -> Option<usize> {
    ((2..=9).contains(&vertex.row()) && vertex.place() <= 8)
        .then(|| 8 * (vertex.row() - 2) + vertex.place() - 1)
}

/// The vertices next to any of these.
pub fn neighbours(set: u64) -> u64 {
    EDGES.iter().fold(0, |all, step| all | set << step | set >> step)
}

/// Packs the ring in a window into 7 bits.
const fn ring_index(window: u64) -> usize {
    let ring = window & 0x6_0503;
    (ring | ring >> 6 | ring >> 12) as usize & 0x7f
}

/// For each part of a ring, the vertices of the ring that are next to one of that part, and to two.
static FLANKED: [[u32; 2]; 128] = {
    let mut table = [[0; 2]; 128];
    let mut part = 0;
    while part < 64 {
        let mut window = 0;
        let mut flanked = [0; 3];
        let mut at = 0;
        while at < 6 {
            window |= (part >> at & 1) << RING[at];
            flanked[(part >> ((at + 1) % 6) & 1) + (part >> ((at + 5) % 6) & 1)] |= 1 << RING[at];
            at += 1;
        }
        table[ring_index(window as u64)] = [flanked[1], flanked[2]];
        part += 1;
    }
    table
};

/// The vertices that make a cell with the inner vertex `at` and one of `set`: in one way, and in two.
#[inline(always)]
pub fn flanked(at: usize, set: u64) -> [u64; 2] {
    let [once, twice] = FLANKED[ring_index(set >> (at - CENTRE))];
    [u64::from(once) << (at - CENTRE), u64::from(twice) << (at - CENTRE)]
}

/// The size of one set plus twice that of another. Without a processor's own count of bits, which the
/// build does not assume, this is quicker than two counts.
#[inline(always)]
pub fn total([once, twice]: [u64; 2]) -> i32 {
    let sums = nibble_counts(once) + 2 * nibble_counts(twice);
    let bytes = (sums & 0x0f0f_0f0f_0f0f_0f0f) + (sums >> 4 & 0x0f0f_0f0f_0f0f_0f0f);
    (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as i32
}

/// The number of bits that are set in each group of four.
fn nibble_counts(set: u64) -> u64 {
    let pairs = set - (set >> 1 & 0x5555_5555_5555_5555);
    (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333)
}

/// A number below 8 at every vertex, as three sets: the ones, the twos and the fours.
#[derive(Clone, Copy, Default)]
pub struct Counts(pub [u64; 3]);

impl Counts {
    /// Adds 1 at the vertices of one set, and 2 at those of another that does not meet it.
    #[inline(always)]
    pub fn plus(self, [once, twice]: [u64; 2]) -> Self {
        let [ones, twos, fours] = self.0;
        let carry = ones & once | twice;
        Self([ones ^ once, twos ^ carry, fours | twos & carry])
    }

    #[inline(always)]
    pub fn at(self, at: usize) -> i32 {
        let [ones, twos, fours] = self.0;
        ((ones >> at & 1) + 2 * (twos >> at & 1) + 4 * (fours >> at & 1)) as i32
    }

    /// The vertices that have this number.
    pub fn equal_to(self, number: i32) -> u64 {
        (0..3)
            .fold(u64::MAX, |all, bit| all & if number >> bit & 1 == 1 { self.0[bit] } else { !self.0[bit] })
    }
}
