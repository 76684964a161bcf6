//! The small triangles: plain, starred or claimed.

use kurbo::{BezPath, Point, Vec2};

use super::layout::{TEXT, centre, corners};
use crate::figure::{Ink, Mark};
use crate::games::triumph::rules::{Cell, Player};
use crate::games::triumph::sperner::CellName;

/// The radius of the star in a rainbow.
pub const STAR: f64 = 9.5;

/// An unpainted triangle, with the class `cell`, its name and the names of its vertices.
pub fn outline(cell: Cell) -> Mark {
    let vertices: Vec<String> = cell.vertices().iter().map(ToString::to_string).collect();
    Mark::polygon(corners(cell))
        .class("cell")
        .data("cell", CellName::of(cell))
        .data("vertices", vertices.join(" "))
}

/// A five-pointed star, the sign of a rainbow.
pub fn star(centre: Point, radius: f64) -> Mark {
    bare_star(centre, radius).class("star")
}

/// The same with no class, for a star that is not on a triangle.
pub fn bare_star(centre: Point, radius: f64) -> Mark {
    Mark::polygon((0..10).map(|index| star_point(centre, radius, index))).fill(Ink::Pen)
}

fn star_point(centre: Point, radius: f64, index: u8) -> Point {
    let (sin, cos) = libm::sincos(f64::from(index) * std::f64::consts::PI / 5.0);
    centre + Vec2::new(sin, -cos) * radius * if index.is_multiple_of(2) { 1.0 } else { 0.45 }
}

/// Hatching that leans one way for each player, under a badge with the player's `initial`.
pub fn claim(cell: Cell, player: Player, initial: &str) -> Mark {
    const LINES: u8 = 7;
    // Corners come in reading order. The lines run parallel to the edge opposite `tip`.
    let [first, second, third] = corners(cell);
    let (tip, left, right) = match (player, cell.points_up()) {
        (Player::First, true) => (third, first, second),
        (Player::First, false) => (first, second, third),
        (Player::Second, _) => (second, first, third),
    };
    let mut hatching = BezPath::new();
    for line in 1..LINES {
        let share = f64::from(line) / f64::from(LINES);
        hatching.move_to(tip.lerp(left, share));
        hatching.line_to(tip.lerp(right, share));
    }
    let size = if initial.chars().count() > 1 { TEXT * 0.65 } else { TEXT * 0.85 };
    Mark::group(vec![
        Mark::path(hatching).stroke(Ink::Pen, 0.8),
        Mark::circle(centre(cell), 8.6).fill(Ink::Paper),
        Mark::text(centre(cell), size, initial).bold(),
    ])
    .class("claim")
    .data("cell", CellName::of(cell))
    .data("player", player.number())
}
