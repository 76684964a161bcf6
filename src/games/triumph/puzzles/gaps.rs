//! The empty vertices of a board, and every way to colour them.

use std::collections::BTreeMap;

use super::figures::{frame, starring};
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::games::triumph::draw::colour_name;
use crate::games::triumph::rules::{Board, Cell, Colour, Colouring, Move, Vertex};
use crate::locale::Phrase;

/// Every colouring is tried, which is quick up to here: the whole inside of side 6.
const MAX_EMPTY: usize = 10;

/// The empty vertices, in groups that are joined by edges. No triangle touches two groups.
pub fn gaps(board: &Board) -> Vec<Vec<Vertex>> {
    let mut gaps: Vec<Vec<Vertex>> = Vec::new();
    for vertex in board.empty_vertices() {
        let around = board.grid().neighbours(vertex);
        let gap = gaps
            .extract_if(.., |gap| gap.iter().any(|other| around.contains(other)))
            .flatten()
            .chain([vertex])
            .collect();
        gaps.push(gap);
    }
    gaps.iter_mut().for_each(|gap| gap.sort_unstable());
    gaps.sort();
    gaps
}

/// Whether no two empty vertices share a triangle, so that each can be tried alone.
pub fn are_apart(board: &Board) -> bool {
    gaps(board).iter().all(|gap| gap.len() == 1)
}

/// For each number of rainbows that filling the board could add, one way to do it.
///
/// # Errors
///
/// If the board has no empty vertex, or too many to try.
pub fn fillings(board: &Board) -> Result<BTreeMap<usize, Vec<Move>>> {
    let empty: Vec<Vertex> = board.empty_vertices().collect();
    if !(1..=MAX_EMPTY).contains(&empty.len()) {
        return Err(Error::new(format!("this board has {} empty vertices", empty.len()))
            .with_hint(format!("write `.` for 1 to {MAX_EMPTY} of the inner ones")));
    }
    let empty: Vec<_> =
        empty.into_iter().map(|vertex| (vertex, board.grid().cells_around(vertex).to_vec())).collect();
    let mut found = BTreeMap::new();
    fill(&mut Colouring::clone(board), &empty, &mut Vec::new(), 0, &mut found);
    Ok(found)
}

/// Tries every colour at the next of the `empty` vertices, each of which comes with the cells round it.
fn fill(
    board: &mut Colouring,
    empty: &[(Vertex, Vec<Cell>)],
    moves: &mut Vec<Move>,
    added: usize,
    found: &mut BTreeMap<usize, Vec<Move>>,
) {
    let Some((vertex, around)) = empty.get(moves.len()) else {
        found.entry(added).or_insert_with(|| moves.clone());
        return;
    };
    for &colour in board.grid().colours() {
        board.set(*vertex, Some(colour));
        let added = added + around.iter().filter(|&&cell| board.is_rainbow(cell)).count();
        moves.push(Move { vertex: *vertex, colour });
        fill(board, empty, moves, added, found);
        moves.pop();
    }
    board.set(*vertex, None);
}

/// "red, green and red".
pub fn colours_in_words(filling: &[Move]) -> Phrase {
    Phrase::all_of(filling.iter().map(|play| colour_name(play.colour)))
}

/// One colour in every empty vertex of a board whose empty vertices [`are_apart`].
pub struct Trial<'a> {
    board: &'a Board,
    pub colour: Colour,
    /// The rainbows that it adds at each of them.
    pub added: Vec<usize>,
}

impl<'a> Trial<'a> {
    /// One for each colour.
    pub fn all(board: &'a Board) -> Vec<Self> {
        board.grid().colours().iter().map(|&colour| Self::new(board, colour)).collect()
    }

    fn new(board: &'a Board, colour: Colour) -> Self {
        let added = board.empty_vertices().map(|vertex| board.claims(Move { vertex, colour }) as usize);
        Self { board, colour, added: added.collect() }
    }

    /// What each colour adds.
    pub fn in_words(board: &Board) -> Phrase {
        Phrase::sentences(Trial::all(board).iter().map(Trial::caption))
    }

    fn caption(&self) -> Phrase {
        let added = Phrase::all_of(&self.added);
        Phrase::fill("triumph.trial", &[("colour", &colour_name(self.colour)), ("added", &added)])
    }

    /// Only the new rainbows have stars.
    pub fn figure(&self) -> Figure<Phrase> {
        let moves: Vec<Move> =
            self.board.empty_vertices().map(|vertex| Move { vertex, colour: self.colour }).collect();
        let added = moves.iter().flat_map(|&play| self.board.completed_by(play)).collect();
        starring(self.board, &moves, Some(added))
    }

    pub fn frame(&self) -> Frame<Phrase> {
        frame(self.figure(), self.caption())
    }
}
