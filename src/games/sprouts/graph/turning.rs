//! The one way to write a region's shape, and the ways in which it maps onto itself.
//!
//! A region stays the same when its walks are reordered, one is begun elsewhere, or all are reversed.

use smallvec::SmallVec;

use crate::games::sprouts::position::land::{BOUNDARY, FIRST_LETTER, REGION, Region};
use crate::games::sprouts::position::sort_few;

/// A shape with more symmetries than this keeps only some, so a land that has it may get several names.
const MAX_SYMMETRIES: usize = 128;
const PORT: u16 = FIRST_LETTER as u16;

pub type Letters = SmallVec<[u8; 16]>;

struct Walk {
    /// For each corner its digit, or [`PORT`], or more by how far ahead the same dot is met again.
    codes: SmallVec<[u16; 16]>,
    letters: Letters,
}

impl Walk {
    /// Begun where its codes come first in a dictionary.
    fn new(mut letters: Letters) -> Self {
        let length = letters.len();
        let mut codes: SmallVec<[u16; 16]> =
            letters.iter().enumerate().map(|(at, &letter)| code(&letters, at, letter)).collect();
        let start =
            (0..length).min_by(|&left, &right| turned(&codes, left).cmp(turned(&codes, right))).unwrap_or(0);
        codes.rotate_left(start);
        letters.rotate_left(start);
        Self { codes, letters }
    }

    fn ports(&self) -> impl Iterator<Item = u8> {
        self.codes.iter().zip(&self.letters).filter(|&(&code, _)| code == PORT).map(|(_, &letter)| letter)
    }

    /// How many ports go by before it repeats itself.
    fn period(&self) -> usize {
        let codes = &self.codes;
        let turn = (1..codes.len())
            .find(|&turn| codes[turn..].iter().chain(&codes[..turn]).eq(codes.iter()))
            .unwrap_or(codes.len());
        codes[..turn].iter().filter(|&&code| code == PORT).count()
    }
}

fn turned(codes: &[u16], start: usize) -> impl Iterator<Item = &u16> {
    codes[start..].iter().chain(&codes[..start])
}

/// What stands at a place of a walk, in a form that no renaming of letters changes.
fn code(letters: &[u8], at: usize, letter: u8) -> u16 {
    match letter {
        ..FIRST_LETTER => u16::from(letter),
        _ => {
            let ahead = letters[at + 1..].iter().chain(&letters[..at]).position(|&other| other == letter);
            PORT + ahead.map_or(0, |between| between as u16 + 1)
        }
    }
}

/// A region's walks in order, going forwards and going backwards.
fn both_ways(region: Region) -> [Vec<Walk>; 2] {
    [false, true].map(|is_backwards| {
        let mut walks: Vec<Walk> =
            region.boundaries().map(|corners| directed_walk(is_backwards, corners)).collect();
        sort_few(&mut walks, |left, right| left.codes < right.codes);
        walks
    })
}

fn directed_walk(is_backwards: bool, corners: &[u8]) -> Walk {
    let mut letters = Letters::from_slice(corners);
    if is_backwards {
        letters.reverse();
    }
    Walk::new(letters)
}

fn codes(walks: &[Walk]) -> impl Iterator<Item = &[u16]> {
    walks.iter().map(|walk| &walk.codes[..])
}

/// Writes a region so that all those of one shape differ only in their letters.
pub fn turn(region: Region, out: &mut Vec<u8>) {
    let [forwards, backwards] = both_ways(region);
    out.clear();
    out.push(region.zeros);
    for walk in if codes(&backwards).lt(codes(&forwards)) { backwards } else { forwards } {
        out.extend_from_slice(&walk.letters);
        out.push(BOUNDARY);
    }
    out.push(REGION);
}

/// The orders in which the ports of a shape can be listed, beginning with the order that it has.
pub fn symmetries(shape: Region) -> Vec<Letters> {
    let [forwards, backwards] = both_ways(shape);
    let same: Letters = port_order(&forwards);
    let mut generators = Vec::new();
    let mut start = 0;
    for (index, walk) in forwards.iter().enumerate() {
        let count = walk.ports().count();
        add_rotation(&mut generators, &same, start, start + count, walk.period());
        if index > 0 && forwards[index - 1].codes == walk.codes {
            add_rotation(&mut generators, &same, start - count, start + count, count);
        }
        start += count;
    }
    generators.extend(codes(&forwards).eq(codes(&backwards)).then(|| port_order(&backwards)));
    generators.retain(|generator| *generator != same);
    products(same, &generators)
}

fn add_rotation(generators: &mut Vec<Letters>, same: &Letters, start: usize, end: usize, by: usize) {
    let mut order = same.clone();
    order[start..end].rotate_left(by);
    generators.push(order);
}

fn port_order(walks: &[Walk]) -> Letters {
    walks.iter().flat_map(Walk::ports).map(|port| port - FIRST_LETTER).collect()
}

fn products(same: Letters, generators: &[Letters]) -> Vec<Letters> {
    let mut all = vec![same];
    let mut done = 0;
    while done < all.len() {
        for generator in generators {
            let product: Letters = generator.iter().map(|&port| all[done][usize::from(port)]).collect();
            if all.len() < MAX_SYMMETRIES && !all.contains(&product) {
                all.push(product);
            }
        }
        done += 1;
    }
    all
}
