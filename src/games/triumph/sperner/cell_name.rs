//! Names for the small triangles.

use std::fmt;

use crate::games::triumph::rules::{Cell, Grid, Solid, Vertex};

/// A small triangle by name, displayed as `3,2`. Strip s lies between rows s and s + 1, and its
/// 2s − 1 triangles count from the left, so the odd ones point up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellName {
    pub strip: usize,
    pub place: usize,
}

impl CellName {
    pub fn of(cell: Cell) -> Self {
        let first = cell.vertices()[0];
        Self { strip: first.row(), place: 2 * first.place() - usize::from(cell.points_up()) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        Vertex::parse(Solid::Triangle, text).map(|pair| Self { strip: pair.row(), place: pair.place() })
    }

    /// Its place in [`Grid::cells`], whatever the side.
    pub fn index(self) -> usize {
        (self.strip - 1) * (self.strip - 1) + self.place - 1
    }

    /// The cell of this name, if the grid has one.
    pub fn cell(self, grid: Grid) -> Option<Cell> {
        let row = self.strip;
        let place = self.place.div_ceil(2);
        let middle =
            if self.place % 2 == 1 { Vertex::new(row + 1, place) } else { Vertex::new(row, place + 1) };
        grid.cell(&[Vertex::new(row, place), middle, Vertex::new(row + 1, place + 1)])
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.strip, self.place)
    }
}
