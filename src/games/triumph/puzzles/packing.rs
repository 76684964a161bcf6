//! Boards in puzzle codes. Codes are printed, so nothing here may ever change.

use crate::error::{Error, Result};
use crate::games::triumph::rules::{Board, Colour, Colouring, Grid, Solid, Vertex};
use crate::games::triumph::sperner::Diagram;
use crate::puzzle::{Packer, Unpacker};

const SIDES: [usize; 8] = [3, 4, 5, 6, 7, 8, 9, 10];

pub const COLOURED: [Option<Colour>; 3] = [Some(Colour::Red), Some(Colour::Green), Some(Colour::Blue)];
pub const EMPTY: [Option<Colour>; 1] = [None];
pub const EITHER: [Option<Colour>; 4] = [None, COLOURED[0], COLOURED[1], COLOURED[2]];

/// Writes which of `choices` the `item` is.
pub fn put_choice<T: PartialEq>(packer: &mut Packer, item: &T, choices: &[T]) -> Result<()> {
    packer.put(choices.iter().position(|choice| choice == item).unwrap_or(choices.len()), choices.len())
}

pub fn take_choice<T: Copy>(unpacker: &mut Unpacker, choices: &[T]) -> Result<T> {
    Ok(choices[unpacker.take(choices.len())?])
}

pub fn put_side(packer: &mut Packer, grid: Grid) -> Result<()> {
    put_choice(packer, &grid.side(), &SIDES)
}

pub fn take_side(unpacker: &mut Unpacker) -> Result<Grid> {
    Grid::triangle(take_choice(unpacker, &SIDES)?)
}

/// Writes the side, the corners, and then the other vertices in reading order. Each inner vertex is
/// one of `inner`.
pub fn put_board(packer: &mut Packer, board: &Board, inner: &[Option<Colour>]) -> Result<()> {
    put_side(packer, board.grid())?;
    put_colours(packer, board, inner)
}

/// The same without the side.
pub fn put_colours(packer: &mut Packer, board: &Board, inner: &[Option<Colour>]) -> Result<()> {
    let mut known = Colouring::from_fn(board.grid(), |_| None);
    for vertex in order(board.grid()) {
        put_choice(packer, &board.get(vertex), &choices(&known, vertex, inner))?;
        known.set(vertex, board.get(vertex));
    }
    Ok(())
}

pub fn take_board(unpacker: &mut Unpacker, inner: &[Option<Colour>]) -> Result<Board> {
    let grid = take_side(unpacker)?;
    take_colours(unpacker, grid, inner)
}

pub fn take_colours(unpacker: &mut Unpacker, grid: Grid, inner: &[Option<Colour>]) -> Result<Board> {
    let mut known = Colouring::from_fn(grid, |_| None);
    for vertex in order(grid) {
        known.set(vertex, take_choice(unpacker, &choices(&known, vertex, inner))?);
    }
    Board::new(known)
}

/// Refuses a triangle that no code can hold.
pub fn check_side(grid: Grid) -> Result<()> {
    let side = grid.side();
    let least = SIDES[0];
    let most = SIDES[SIDES.len() - 1];
    if SIDES.contains(&side) {
        return Ok(());
    }
    let fault = if side < least { "small" } else { "large" };
    Err(Error::new(format!("a board of side {side} is too {fault} for a puzzle"))
        .with_hint(format!("use a side from {least} to {most}")))
}

/// Reads a board that a code can hold.
pub fn parse_board(text: &str) -> Result<Board> {
    let board = Board::parse(Solid::Triangle, text)?;
    check_side(board.grid())?;
    Ok(board)
}

/// The same, with any stars and door paths.
pub fn parse_diagram(text: &str) -> Result<Diagram> {
    let diagram = Diagram::parse(text)?;
    check_side(diagram.game.board().grid())?;
    if !diagram.game.moves().is_empty() {
        return Err(
            Error::new("this kind of puzzle has no moves").with_hint("write their colours in the board")
        );
    }
    Ok(diagram)
}

fn order(grid: Grid) -> impl Iterator<Item = Vertex> {
    let corners = grid.corners();
    corners.clone().into_iter().chain(grid.vertices().filter(move |vertex| !corners.contains(vertex)))
}

/// What the border rule leaves open at `vertex`, given the vertices before it.
fn choices(known: &Colouring, vertex: Vertex, inner: &[Option<Colour>]) -> Vec<Option<Colour>> {
    let grid = known.grid();
    let corners = known.grid().corners();
    if grid.is_inner(vertex) {
        inner.to_vec()
    } else if corners.contains(&vertex) {
        grid.colours()
            .iter()
            .map(|&colour| Some(colour))
            .filter(|&colour| corners.iter().all(|&corner| known.get(corner) != colour))
            .collect()
    } else {
        known.allowed(vertex).into_iter().map(Some).collect()
    }
}
