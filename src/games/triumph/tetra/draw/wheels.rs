//! The 24 cells round an inner vertex, laid flat.
//!
//! Its 14 neighbours make a closed shell of 24 triangles, and each triangle with the vertex in the
//! middle is one cell. The six neighbours in its own layer are the shell's equator. We open the shell
//! like a locket, hinged on one edge of the equator: the upper half lies on the left and the lower
//! on the right. So a move claims every triangle that shows the other three colours.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::layers::in_layer;
use super::scene::{PAGE, Panel, SNUG, Scene, badge, spelt, wash};
use crate::error::{Error, Result};
use crate::figure::{Figure, Ink, Mark};
use crate::games::triumph::draw::layout::TEXT;
use crate::games::triumph::rules::{Cell, Player, Vertex};
use crate::locale::Phrase;

/// The radius of each half.
const RIM: f64 = 90.0;
const GAP: f64 = 22.0;
/// Every inner vertex of side 7.
const MAX_WHEELS: usize = 20;

impl Scene<'_> {
    /// The cells round each vertex that was empty before the first move, or else round each inner one.
    ///
    /// # Errors
    ///
    /// If there is no vertex to draw the cells round, or there are too many.
    pub fn wheels(&self) -> Result<Figure<Phrase>> {
        let mut hubs: Vec<Vertex> = self.places.clone();
        if hubs.is_empty() {
            hubs.extend(self.colouring.grid().inner_vertices());
        }
        if !(1..=MAX_WHEELS).contains(&hubs.len()) {
            return Err(Error::new(format!("the cells round {} vertices cannot be drawn", hubs.len()))
                .with_hint(format!(
                    "use a board with 1 to {MAX_WHEELS} empty inner vertices, or another view"
                )));
        }
        let panel = Panel::flow(hubs.into_iter().map(|hub| self.panel(hub)), PAGE, GAP);
        Ok(self.figure(panel, "cells", self.description()))
    }

    /// The cells round one inner vertex.
    pub fn wheel(&self, hub: Vertex) -> Figure<Phrase> {
        self.figure(self.panel(hub), "cells", self.wheel_description(hub))
    }

    fn panel(&self, hub: Vertex) -> Panel {
        let mut cells = Vec::new();
        let mut signs = Vec::new();
        let mut spots = Vec::new();
        for cell in self.colouring.grid().cells_around(hub) {
            let lower = cell.vertices().iter().any(|vertex| vertex.layer() > hub.layer());
            let others: Vec<Vertex> =
                cell.vertices().iter().copied().filter(|&vertex| vertex != hub).collect();
            let corners = [0, 1, 2].map(|corner| position(hub, others[corner], lower));
            for (&vertex, at) in others.iter().zip(corners) {
                if !spots.iter().any(|&(_, known): &(Vertex, Point)| known.distance_squared(at) < 1.0) {
                    spots.push((vertex, at));
                }
            }
            let outline = Mark::polygon(corners).class("cell").data("vertices", spelt(cell));
            cells.push(match self.rainbow_at(hub, cell) {
                Some(owner) => {
                    signs.extend(owner.map(|player| hatching(corners, player)));
                    signs.push(badge(incentre(corners), owner));
                    outline.class("rainbow").fill(wash(owner))
                }
                None if self.colouring.is_open(cell) && !self.colouring.is_rainbow(cell) => {
                    outline.fill(Ink::Paper)
                }
                None => {
                    // The cross stays when a copier loses the shading.
                    signs.push(Mark::cross(incentre(corners), 3.6).stroke(Ink::Pen, 1.4));
                    outline.class("spoilt").fill(Ink::WashGreen)
                }
            });
        }
        let mut marks = vec![Mark::group(cells).stroke(Ink::Pen, 1.2)];
        marks.extend(signs);
        marks.extend(spots.into_iter().map(|(vertex, at)| self.vertex(vertex, at, SNUG)));
        marks.push(self.vertex(hub, Point::new(0.0, -RIM), 15.5).class("hub"));
        let name = match self.letter(hub) {
            Some(letter) => Phrase::fill("tetra.hub", &[("letter", &letter), ("vertex", &hub)]),
            None => Phrase::literal(hub),
        };
        marks.push(Mark::phrase(Point::new(0.0, RIM + 2.0), TEXT, name));
        let bounds = Rect::ZERO.inflate(RIM * 3f64.sqrt() + 17.5, RIM + 17.0);
        Panel { marks: vec![Mark::group(marks).class("wheel").data("hub", hub)], bounds }
    }

    /// Whether a cell is shown here as a rainbow, and whose. A claim is shown only round the move
    /// that made it, so that it is counted once.
    fn rainbow_at(&self, hub: Vertex, cell: Cell) -> Option<Option<Player>> {
        match self.claims.iter().find(|claim| claim.cell == cell) {
            Some(claim) => (self.moves[claim.turn].vertex == hub).then_some(Some(claim.player)),
            None => self.starred.contains(&cell).then_some(None),
        }
    }
}

/// Where a neighbour of `hub` stands in one half. The middle of the hinge is the origin.
fn position(hub: Vertex, neighbour: Vertex, lower: bool) -> Point {
    let centring = offset(hub, neighbour, Vertex::layer) / 2.0;
    let rows = offset(hub, neighbour, Vertex::row);
    let places = offset(hub, neighbour, Vertex::place);
    let mut flat = in_layer(rows - centring, places - centring);
    if neighbour.layer() != hub.layer() {
        // Draws the four vertices off the equator inward, which evens out the triangles.
        flat *= if rows == places { 0.72 } else { 0.52 };
    }
    // A twelfth of a turn makes the hinge upright.
    let cos = 0.75f64.sqrt();
    let x = flat.x * cos + flat.y / 2.0 - cos;
    let y = flat.y * cos - flat.x / 2.0;
    Point::new(if lower { -x } else { x } * RIM, y * RIM)
}

fn offset(hub: Vertex, neighbour: Vertex, coordinate: fn(Vertex) -> usize) -> f64 {
    coordinate(neighbour) as f64 - coordinate(hub) as f64
}

fn incentre([a, b, c]: [Point; 3]) -> Point {
    let at_a = length(b, c);
    let at_b = length(a, c);
    let at_c = length(a, b);
    ((a.to_vec2() * at_a + b.to_vec2() * at_b + c.to_vec2() * at_c) / (at_a + at_b + at_c)).to_point()
}

fn length(from: Point, to: Point) -> f64 {
    from.distance_squared(to).sqrt()
}

/// Lines across a triangle, which lean one way for each player.
fn hatching(corners: [Point; 3], player: Player) -> Mark {
    const SPACING: f64 = 9.0;
    let across = Vec2::new(1.0, if player == Player::First { 1.0 } else { -1.0 }) / SPACING;
    let [low, high] = [f64::min, f64::max]
        .map(|pick| corners.map(|at| hatching_level(across, at)).into_iter().reduce(pick).unwrap_or(0.0));
    let mut path = BezPath::new();
    for line in (low.ceil() as i32..=high.floor() as i32).map(f64::from) {
        let crossings = (0..3).filter_map(|edge| {
            let from = corners[edge];
            let to = corners[(edge + 1) % 3];
            let start = hatching_level(across, from);
            let end = hatching_level(across, to);
            ((start < line) != (end < line)).then(|| from.lerp(to, (line - start) / (end - start)))
        });
        if let [from, to] = crossings.collect::<Vec<_>>()[..] {
            path.move_to(from);
            path.line_to(to);
        }
    }
    Mark::path(path).stroke(Ink::Pen, 0.7)
}

fn hatching_level(across: Vec2, at: Point) -> f64 {
    at.to_vec2().dot(across) + 0.37
}
