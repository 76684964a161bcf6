//! Where things stand on a drawn board. The apex is at the origin.

use kurbo::{Point, Rect, Vec2};

use crate::games::triumph::rules::{Cell, Grid, Vertex};
use crate::games::triumph::sperner::Door;

/// The length of an edge.
pub const STEP: f64 = 52.0;
/// The height of a strip, √3 ⁄ 2 of an edge.
pub const RISE: f64 = STEP * 0.866_025_403_784_438_6;
/// The radius of an empty vertex.
pub const RADIUS: f64 = 15.5;
pub const TEXT: f64 = 18.0;
/// Makes the inside of an empty vertex just over 7 mm across, and text just over 12 pt.
pub const MM_A_UNIT: f64 = 0.237;

pub fn position(vertex: Vertex) -> Point {
    let row = vertex.row() as f64 - 1.0;
    let place = vertex.place() as f64 - 1.0;
    Point::new((place - row / 2.0) * STEP, row * RISE)
}

pub fn corners(cell: Cell) -> [Point; 3] {
    [0, 1, 2].map(|corner| position(cell.vertices()[corner]))
}

pub fn centre(cell: Cell) -> Point {
    (corners(cell).into_iter().fold(Vec2::ZERO, |sum, corner| sum + corner.to_vec2()) / 3.0).to_point()
}

pub fn doorway(door: Door) -> Point {
    position(door.0).midpoint(position(door.1))
}

/// The unit vector that points from `room` out through its `door`.
pub fn outward(room: Cell, door: Door) -> Vec2 {
    (doorway(door) - centre(room)) / (RISE / 3.0)
}

/// The board with its vertices, and nothing beside it.
pub fn bounds(grid: Grid) -> Rect {
    let side = grid.side() as f64;
    Rect::new(-side * STEP / 2.0, 0.0, side * STEP / 2.0, side * RISE).inflate(RADIUS + 5.5, RADIUS + 5.5)
}
