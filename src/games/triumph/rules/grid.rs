//! The vertices and cells of a triangle or a tetrahedron, cut edgewise.
//!
//! Both have one rule. A vertex is a list of falling coordinates, (row, place) or (layer, row, place),
//! and a cell is the vertices met by adding 1 to each coordinate once, in any order.

use std::fmt;

use arrayvec::ArrayVec;

use super::Colour;
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Solid {
    Triangle,
    Tetrahedron,
}

impl Solid {
    /// One for each corner.
    pub fn colours(self) -> &'static [Colour] {
        match self {
            Self::Triangle => &Colour::ALL[..3],
            Self::Tetrahedron => &Colour::ALL,
        }
    }

    pub fn longest_side(self) -> usize {
        match self {
            Self::Triangle => 100,
            Self::Tetrahedron => 12,
        }
    }

    /// The orders in which a cell can add 1 to each coordinate.
    fn orders(self) -> &'static [&'static [usize]] {
        match self {
            Self::Triangle => &[&[1, 2], &[2, 1]],
            Self::Tetrahedron => &[&[0, 1, 2], &[0, 2, 1], &[1, 0, 2], &[1, 2, 0], &[2, 0, 1], &[2, 1, 0]],
        }
    }
}

/// A point of a grid, counted from 1. It sorts in reading order, and displays as `4,2` or `4,3,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vertex([u16; 3]);

impl Vertex {
    /// A vertex of a triangle. [`Grid::contains`] says whether it is on a given one.
    pub fn new(row: usize, place: usize) -> Self {
        Self::in_layer(0, row, place)
    }

    /// A vertex of a tetrahedron.
    pub fn in_layer(layer: usize, row: usize, place: usize) -> Self {
        Self([layer, row, place].map(|number| number.try_into().unwrap_or(u16::MAX)))
    }

    /// 0 on a triangle.
    pub fn layer(self) -> usize {
        self.0[0].into()
    }

    pub fn row(self) -> usize {
        self.0[1].into()
    }

    pub fn place(self) -> usize {
        self.0[2].into()
    }

    /// Its place in [`Grid::vertices`], whatever the side.
    pub fn index(self) -> usize {
        let above = self.layer().saturating_sub(1);
        above * (above + 1) * (above + 2) / 6 + self.row() * (self.row() - 1) / 2 + self.place() - 1
    }
}

impl fmt::Display for Vertex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.layer() > 0 {
            write!(f, "{},", self.layer())?;
        }
        write!(f, "{},{}", self.row(), self.place())
    }
}

/// A small triangle or a small tetrahedron.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    vertices: [Vertex; 4],
    len: u8,
}

impl Cell {
    fn from_first(first: Vertex, order: &[usize]) -> Self {
        let mut vertices = [first; 4];
        for (step, &axis) in order.iter().enumerate() {
            vertices[step + 1] = vertices[step];
            vertices[step + 1].0[axis] += 1;
        }
        Self { vertices, len: order.len() as u8 + 1 }
    }

    /// In reading order.
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices[..self.len.into()]
    }

    /// Whether a small triangle points the same way as the board.
    pub fn points_up(&self) -> bool {
        self.vertices[0].row() != self.vertices[1].row()
    }
}

/// A triangle or a tetrahedron whose edges are each cut into `side` steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    solid: Solid,
    side: usize,
}

impl Grid {
    /// # Errors
    ///
    /// If the side is out of range.
    pub fn new(solid: Solid, side: usize) -> Result<Self> {
        if !(1..=solid.longest_side()).contains(&side) {
            return Err(Error::new(format!("a board cannot have side {side}"))
                .with_hint(format!("use a side from 1 to {}", solid.longest_side())));
        }
        Ok(Self { solid, side })
    }

    /// # Errors
    ///
    /// If the side is out of range.
    pub fn triangle(side: usize) -> Result<Self> {
        Self::new(Solid::Triangle, side)
    }

    /// # Errors
    ///
    /// If the side is out of range.
    pub fn tetrahedron(side: usize) -> Result<Self> {
        Self::new(Solid::Tetrahedron, side)
    }

    pub fn solid(self) -> Solid {
        self.solid
    }

    pub fn side(self) -> usize {
        self.side
    }

    pub fn colours(self) -> &'static [Colour] {
        self.solid.colours()
    }

    pub fn contains(self, vertex: Vertex) -> bool {
        let layer = vertex.layer();
        let row = vertex.row();
        let place = vertex.place();
        (1..=row).contains(&place)
            && match self.solid {
                Solid::Triangle => layer == 0 && row <= self.side + 1,
                Solid::Tetrahedron => (row..=self.side + 1).contains(&layer),
            }
    }

    /// In reading order.
    pub fn vertices(self) -> impl Iterator<Item = Vertex> {
        let layers = if self.solid == Solid::Triangle { 0..=0 } else { 1..=self.side + 1 };
        layers.flat_map(move |layer| {
            let rows = if layer == 0 { self.side + 1 } else { layer };
            (1..=rows).flat_map(move |row| (1..=row).map(move |place| Vertex::in_layer(layer, row, place)))
        })
    }

    /// How much of each corner is in a vertex. The weights add up to the side, and a weight of 0
    /// puts the vertex on the side or face opposite that corner.
    pub fn weights(self, vertex: Vertex) -> ArrayVec<usize, 4> {
        let layer = vertex.layer();
        let row = vertex.row();
        let place = vertex.place();
        match self.solid {
            Solid::Triangle => ArrayVec::from_iter([self.side + 1 - row, row - place, place - 1]),
            Solid::Tetrahedron => [self.side + 1 - layer, layer - row, row - place, place - 1].into(),
        }
    }

    /// The inverse of [`Self::weights`].
    pub fn vertex_at(self, weights: &[usize]) -> Vertex {
        let layer = if self.solid == Solid::Triangle { 0 } else { coordinate(weights, 3) };
        Vertex::in_layer(layer, coordinate(weights, 2), coordinate(weights, 1))
    }

    /// In reading order: on a triangle the apex, the left and the right.
    pub fn corners(self) -> ArrayVec<Vertex, 4> {
        let count = self.colours().len();
        (0..count).map(|which| self.corner(count, which)).collect()
    }

    fn corner(self, count: usize, which: usize) -> Vertex {
        let mut weights = [0; 4];
        weights[which] = self.side;
        self.vertex_at(&weights[..count])
    }

    /// Whether the vertex is off the border, or off the surface.
    pub fn is_inner(self, vertex: Vertex) -> bool {
        !self.weights(vertex).contains(&0)
    }

    pub fn inner_vertices(self) -> impl Iterator<Item = Vertex> {
        self.vertices().filter(move |&vertex| self.is_inner(vertex))
    }

    /// On a triangle, strip by strip from the apex and from left to right.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.vertices()
            .flat_map(move |first| {
                self.solid.orders().iter().map(move |order| Cell::from_first(first, order))
            })
            .filter(move |cell| self.holds(cell))
    }

    /// The cells that have `vertex`: 6 round an inner vertex of a triangle, and 24 in a tetrahedron.
    pub fn cells_around(self, vertex: Vertex) -> ArrayVec<Cell, 24> {
        let mut cells = ArrayVec::new();
        for order in self.solid.orders() {
            let mut first = vertex;
            cells.push(Cell::from_first(first, order));
            for &axis in *order {
                first.0[axis] -= 1;
                cells.push(Cell::from_first(first, order));
            }
        }
        if !self.is_inner(vertex) {
            cells.retain(|cell| self.holds(cell));
        }
        cells
    }

    /// The vertices joined to `vertex` by an edge, in reading order.
    pub fn neighbours(self, vertex: Vertex) -> Vec<Vertex> {
        let cells = self.cells_around(vertex);
        let mut neighbours: Vec<Vertex> = cells.iter().flat_map(Cell::vertices).copied().collect();
        neighbours.retain(|&other| other != vertex);
        neighbours.sort_unstable();
        neighbours.dedup();
        neighbours
    }

    /// Every edge once, with its earlier end first.
    pub fn edges(self) -> impl Iterator<Item = (Vertex, Vertex)> {
        self.vertices().flat_map(move |from| {
            self.neighbours(from).into_iter().filter(move |&to| from < to).map(move |to| (from, to))
        })
    }

    /// The cell with just these vertices, in any order.
    pub fn cell(self, vertices: &[Vertex]) -> Option<Cell> {
        let first = *vertices.first().filter(|&&first| self.contains(first))?;
        self.cells_around(first).into_iter().find(|cell| {
            cell.vertices().len() == vertices.len() && cell.vertices().iter().all(|v| vertices.contains(v))
        })
    }

    fn holds(self, cell: &Cell) -> bool {
        cell.vertices().iter().all(|&vertex| self.contains(vertex))
    }
}

fn coordinate(weights: &[usize], back: usize) -> usize {
    1 + weights.iter().rev().take(back).sum::<usize>()
}
