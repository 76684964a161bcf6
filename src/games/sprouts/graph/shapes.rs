//! The shapes met so far, each under a number.

use super::index::{Index, hash};
use super::turning::{symmetries, turn};
use crate::games::sprouts::position::land::{BOUNDARY, FIRST_LETTER, ONE, Region, TWO};

pub type ShapeId = u32;

/// A shape is written like a region. Its ports are the first letters, in the order in which they are met,
/// and the dots that it meets twice are the next.
#[derive(Clone, Copy)]
pub struct Shape {
    pub hash: u64,
    /// Where its text, its orbits and its symmetries follow one another in [`Shapes::bytes`].
    at: usize,
    length: u16,
    /// Counting a whole one for each port.
    pub lives: u16,
    pub ports: u8,
    pub letters: u8,
    pub symmetries: u8,
}

#[derive(Default)]
pub struct Shapes {
    shapes: Vec<Shape>,
    bytes: Vec<u8>,
    index: Index,
    text: Vec<u8>,
    turned: Vec<u8>,
}

impl std::ops::Index<ShapeId> for Shapes {
    type Output = Shape;

    fn index(&self, id: ShapeId) -> &Shape {
        &self.shapes[id as usize]
    }
}

impl Shapes {
    pub fn ids(&self) -> std::ops::Range<ShapeId> {
        0..self.shapes.len() as ShapeId
    }

    pub fn text(&self, shape: &Shape) -> &[u8] {
        &self.bytes[shape.at..][..shape.length.into()]
    }

    /// For each port, the first that some symmetry puts in its place.
    pub fn orbits(&self, shape: &Shape) -> &[u8] {
        &self.bytes[shape.at + usize::from(shape.length)..][..shape.ports.into()]
    }

    /// One of the orders in which a shape's ports can be listed.
    pub fn symmetry(&self, shape: &Shape, index: u8) -> &[u8] {
        let ports = usize::from(shape.ports);
        &self.bytes[shape.at + usize::from(shape.length) + ports * (usize::from(index) + 1)..][..ports]
    }

    /// The shape of a reduced region. Its letters at the shape's ports are appended to `dots`.
    pub fn add(&mut self, region: &[u8], dots: &mut Vec<u8>) -> ShapeId {
        let start = dots.len();
        rename(region, &mut self.text, dots);
        self.find().unwrap_or_else(|| {
            dots.truncate(start);
            turn(Region::of(region), &mut self.turned);
            let letters = rename(&self.turned, &mut self.text, dots);
            self.find().unwrap_or_else(|| self.insert((dots.len() - start) as u8, letters))
        })
    }

    fn find(&self) -> Option<ShapeId> {
        self.index.find(hash(&self.text), |id| self.text(&self[id]) == self.text)
    }

    fn insert(&mut self, ports: u8, letters: u8) -> ShapeId {
        let id = self.ids().end;
        let hash = hash(&self.text);
        let at = self.bytes.len();
        let orders = symmetries(Region::of(&self.text));
        self.bytes.extend_from_slice(&self.text);
        let orbits =
            (0..ports).map(|port| orders.iter().map(|order| order[usize::from(port)]).fold(port, u8::min));
        self.bytes.extend(orbits.chain(orders.iter().flatten().copied()));
        let length = self.text.len() as u16;
        let symmetries = orders.len() as u8;
        let lives = 3 * u16::from(self.text[0])
            + 2 * count_digit(&self.text, ONE)
            + count_digit(&self.text, TWO)
            + u16::from(letters);
        self.shapes.push(Shape { hash, at, length, lives, ports, letters, symmetries });
        self.index.insert(hash, id);
        id
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.shapes) + self.bytes.len() + self.index.bytes()
    }
}

fn count_digit(text: &[u8], digit: u8) -> u16 {
    text[1..].iter().filter(|&&byte| byte == digit).count() as u16
}

/// Writes a region with a shape's letters, appends those that its ports had, and counts the letters.
fn rename(region: &[u8], text: &mut Vec<u8>, dots: &mut Vec<u8>) -> u8 {
    let mut is_port = [false; 256];
    let mut renamed = [0; 256];
    let mut ports = 0;
    for &byte in &region[1..] {
        let is_port = &mut is_port[usize::from(byte)];
        ports -= u8::from(*is_port);
        *is_port ^= is_letter(byte);
        ports += u8::from(*is_port);
    }
    let start = dots.len();
    let mut letters = ports;
    region.clone_into(text);
    for byte in text[1..].iter_mut().filter(|byte| is_letter(**byte)) {
        let old = usize::from(*byte);
        if is_port[old] {
            renamed[old] = FIRST_LETTER + (dots.len() - start) as u8;
            dots.push(*byte);
        } else if renamed[old] == 0 {
            renamed[old] = FIRST_LETTER + letters;
            letters += 1;
        }
        *byte = renamed[old];
    }
    letters
}

fn is_letter(byte: u8) -> bool {
    (FIRST_LETTER..BOUNDARY).contains(&byte)
}
