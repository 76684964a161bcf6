//! What can happen to a shape: a move inside it, or the loss of a port to a move elsewhere.

use std::ops::{ControlFlow, Range};

use arrayvec::ArrayVec;

use super::index::{Index, hash};
use super::shapes::{ShapeId, Shapes};
use super::turning::Letters;
use crate::games::sprouts::position::land::{BOUNDARY, FIRST_LETTER, REGION};
use crate::games::sprouts::position::moves::each_move;
use crate::games::sprouts::position::reduce::Reduced;

pub type ChangeId = u32;

/// How a port stops being one.
#[derive(Clone, Copy)]
pub enum Loss {
    /// A line took its last life.
    Used,
    /// The region on its other side is finished.
    Stranded,
}

/// The shapes that take the place of one.
struct Change {
    parts: ArrayVec<ShapeId, 2>,
    /// Where its sources, its used ports and its stranded ports follow one another in [`Changes::bytes`].
    at: usize,
    lengths: [u16; 3],
}

#[derive(Clone, Default)]
struct Known {
    moves: Option<Range<ChangeId>>,
    /// Where its ports' losses begin in [`Changes::losses`].
    losses: Option<usize>,
}

#[derive(Default)]
pub struct Changes {
    changes: Vec<Change>,
    bytes: Vec<u8>,
    /// By shape.
    known: Vec<Known>,
    losses: Vec<[Option<ChangeId>; 2]>,
    reduced: Reduced,
    sketch: Vec<u8>,
}

impl Changes {
    pub fn parts(&self, id: ChangeId) -> &[ShapeId] {
        &self.changes[id as usize].parts
    }

    /// First the *sources*: for each port of each part, the old port that it is, or a higher number for a
    /// dot that the two parts share. Then the old ports that are lost, in the order of [`Loss`].
    pub fn ports(&self, id: ChangeId) -> [&[u8]; 3] {
        let change = &self.changes[id as usize];
        let mut rest = &self.bytes[change.at..];
        change.lengths.map(|length| rest.split_off(..length.into()).expect("it was written whole"))
    }

    /// The different moves of a shape, unless `is_wanted` turns false while they are worked out.
    pub fn moves(
        &mut self,
        shape: ShapeId,
        shapes: &mut Shapes,
        is_wanted: &mut dyn FnMut() -> bool,
    ) -> ControlFlow<(), Range<ChangeId>> {
        if let Some(moves) = self.known(shape).moves.clone() {
            return ControlFlow::Continue(moves);
        }
        let first = self.changes.len() as ChangeId;
        let mut seen = Index::default();
        let text = shapes.text(&shapes[shape]).to_vec();
        let ports: Letters = (FIRST_LETTER..).take(shapes[shape].ports.into()).collect();
        each_move(&text, &mut Vec::new(), &mut |sketch: &[u8], dead: &[u8]| {
            let id = self.add(sketch, dead, &ports, shapes[shape].ports, shapes);
            let parts = self.parts(id).iter().fold(0, |sum, &part| sum ^ shapes[part].hash);
            let key = parts ^ hash(&self.bytes[self.changes[id as usize].at..]);
            match seen
                .find(key, |other| self.parts(other) == self.parts(id) && self.ports(other) == self.ports(id))
            {
                Some(_) => self.bytes.truncate(self.changes.pop().expect("it was just added").at),
                None => seen.insert(key, id),
            }
            if is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        let moves = first..self.changes.len() as ChangeId;
        self.known(shape).moves = Some(moves.clone());
        ControlFlow::Continue(moves)
    }

    /// What becomes of a shape that loses a port. That port is not listed among the lost.
    pub fn loss(&mut self, shape: ShapeId, port: usize, loss: Loss, shapes: &mut Shapes) -> ChangeId {
        let count = shapes[shape].ports;
        let end = self.losses.len();
        let start = *self.known(shape).losses.get_or_insert(end);
        self.losses.resize(end.max(start + usize::from(count)), [None; 2]);
        if let Some(id) = self.losses[start + port][loss as usize] {
            return id;
        }
        let mut others: Letters = (FIRST_LETTER..).take(count.into()).collect();
        let letter = [others.remove(port)];
        let dead: &[u8] = if matches!(loss, Loss::Used) { &letter } else { &[] };
        let text = shapes.text(&shapes[shape]).to_vec();
        let id = self.add(&text, dead, &others, count, shapes);
        self.losses[start + port][loss as usize] = Some(id);
        id
    }

    fn known(&mut self, shape: ShapeId) -> &mut Known {
        if shape as usize >= self.known.len() {
            self.known.resize(shape as usize + 1, Known::default());
        }
        &mut self.known[shape as usize]
    }

    /// Reduces a sketch of what a shape of `count` ports has become. Its remaining `ports` lead to a region
    /// with an untouched dot, which stands for the rest of the land and is never reduced away.
    fn add(&mut self, sketch: &[u8], dead: &[u8], ports: &[u8], count: u8, shapes: &mut Shapes) -> ChangeId {
        let Self { changes, bytes, reduced, sketch: buffer, .. } = self;
        buffer.clear();
        for piece in [&[1], ports, &[BOUNDARY, REGION], sketch] {
            buffer.extend_from_slice(piece);
        }
        reduced.read(buffer, dead);
        let at = bytes.len();
        let mut parts = ArrayVec::new();
        for region in 1..reduced.regions.len() {
            reduced.write_region(region, buffer);
            parts.push(shapes.add(buffer, bytes));
        }
        standardise(&mut parts, &mut bytes[at..], count, shapes);
        let sources = bytes.len();
        bytes.extend(ports.iter().filter(|port| dead.contains(port)).map(|port| port - FIRST_LETTER));
        let used = bytes.len();
        let outside = reduced.corners.iter().enumerate().take_while(|(_, corner)| corner.region == 0);
        let stranded = outside.filter(|&(index, corner)| usize::from(corner.twin) == index);
        bytes.extend(stranded.map(|(_, corner)| corner.mark - FIRST_LETTER));
        let lengths = [sources - at, used - sources, bytes.len() - used].map(|length| length as u16);
        changes.push(Change { parts, at, lengths });
        changes.len() as ChangeId - 1
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.changes)
            + size_of_val(&*self.known)
            + size_of_val(&*self.losses)
            + self.bytes.len()
    }
}

/// Turns the letters at the parts' ports into sources, in an order that lets most equal moves look equal.
fn standardise(parts: &mut [ShapeId], mut letters: &mut [u8], ports: u8, shapes: &Shapes) {
    if let [first, second] = *parts
        && shapes[second].hash < shapes[first].hash
    {
        parts.swap(0, 1);
        letters.rotate_left(shapes[first].ports.into());
    }
    let mut shared = Letters::new();
    for shape in parts.iter().map(|&part| &shapes[part]) {
        let own = letters.split_off_mut(..shape.ports.into()).expect("each port has a letter");
        let old = Letters::from_slice(own);
        let turned = |index| shapes.symmetry(shape, index).iter().map(|&port| old[usize::from(port)]);
        let sources = |index| turned(index).map(|letter| source(ports, letter, &shared));
        let best = (0..shape.symmetries).min_by(|&left, &right| sources(left).cmp(sources(right)));
        for (place, letter) in own.iter_mut().zip(turned(best.unwrap_or(0))) {
            *place = source(ports, letter, &shared);
            if usize::from(*place) == usize::from(ports) + shared.len() {
                shared.push(letter);
            }
        }
    }
}

/// The port of the old region that a letter stands for, or else its place after those among the `shared`.
fn source(ports: u8, letter: u8, shared: &[u8]) -> u8 {
    match letter - FIRST_LETTER {
        port if port < ports => port,
        _ => ports + shared.iter().position(|&other| other == letter).unwrap_or(shared.len()) as u8,
    }
}
