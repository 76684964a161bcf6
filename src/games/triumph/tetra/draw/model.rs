//! The tetrahedron as a model of beads and straws.

use kurbo::{BezPath, Point, Rect, Vec2};
use serde::Serialize;
use ts_rs::TS;

use super::scene::{Panel, Scene, badge, spelt, wash};
use crate::figure::{Figure, Ink, Mark, Shape};
use crate::games::triumph::rules::{Grid, Vertex};
use crate::locale::Phrase;

/// The length of a short straw.
const STEP: f64 = 104.0;
const BEAD: f64 = 11.5;

/// Where a vertex is, with edges 1 long and the centre at the origin: to the right, down, and toward
/// a reader who faces the last rows of the layers.
pub fn point(grid: Grid, vertex: Vertex) -> [f64; 3] {
    let height = (2.0f64 / 3.0).sqrt() / 4.0;
    let depth = 3f64.sqrt() / 6.0;
    let corners =
        [[0.0, -3.0 * height, 0.0], [0.0, height, -2.0 * depth], [-0.5, height, depth], [0.5, height, depth]];
    let weights = grid.weights(vertex);
    [0, 1, 2]
        .map(|axis| corners.iter().zip(&weights).map(|(corner, &weight)| corner[axis] * weight as f64).sum())
}

/// Whether an edge, with its earlier end first, is the long one across an eight-sided gap.
pub fn is_long((from, to): (Vertex, Vertex)) -> bool {
    to.layer() > from.layer() && to.row() == from.row() && to.place() > from.place()
}

/// How far the model is turned about its upright axis and then tipped toward the reader, in radians.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Pose {
    pub turn: f64,
    pub tip: f64,
}

impl Pose {
    /// Of the poses near the front view, the one in which the beads hide each other least.
    pub fn clearest(grid: Grid) -> Self {
        let side = grid.side().min(6);
        let small = Grid::tetrahedron(side).unwrap_or(grid);
        let points: Vec<[f64; 3]> = small.vertices().map(|vertex| point(small, vertex)).collect();
        let poses = (8..=24)
            .flat_map(|turn| (12..=24).map(move |tip| (f64::from(turn) / 50.0, f64::from(tip) / 50.0)));
        let rated = poses.map(|(turn, tip)| Self { turn, tip }).map(|pose| (clearance(&points, pose), pose));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are poses").1
    }

    /// Where a point is seen, and how near it is.
    fn project(self, [x, y, z]: [f64; 3]) -> (Point, f64) {
        let (sin, cos) = libm::sincos(self.turn);
        let (tip_sin, tip_cos) = libm::sincos(self.tip);
        let across = x * cos + z * sin;
        let depth = z * cos - x * sin;
        (Point::new(across * STEP, (y * tip_cos + depth * tip_sin) * STEP), depth * tip_cos - y * tip_sin)
    }

    /// Whether the face opposite each corner is toward the reader.
    fn front_faces(self, grid: Grid) -> Vec<bool> {
        grid.corners().iter().map(|&corner| self.project(point(grid, corner)).1 < 0.0).collect()
    }
}

/// The square of the least distance between two points, as they are seen in a pose.
fn clearance(points: &[[f64; 3]], pose: Pose) -> f64 {
    let seen: Vec<Point> = points.iter().map(|&point| pose.project(point).0).collect();
    let pairs =
        seen.iter().enumerate().flat_map(|(at, a)| seen[..at].iter().map(move |b| a.distance_squared(*b)));
    pairs.fold(f64::MAX, f64::min)
}

impl Scene<'_> {
    /// The straws of the near faces, the outline behind them, and every bead and rainbow.
    pub fn model(&self) -> Figure<Phrase> {
        self.skeleton(false)
    }

    /// Every straw, with the long ones dashed. This is readable only on a small side.
    pub fn straws(&self) -> Figure<Phrase> {
        self.skeleton(true)
    }

    fn skeleton(&self, every_straw: bool) -> Figure<Phrase> {
        let grid = self.colouring.grid();
        let pose = Pose::clearest(grid);
        let front = pose.front_faces(grid);
        let seen = |vertex| pose.project(point(grid, vertex));
        let mut near = BezPath::new();
        let mut far = BezPath::new();
        let mut long = BezPath::new();
        for (from, to) in grid.edges() {
            let ours = grid.weights(from);
            let theirs = grid.weights(to);
            let mut faces = (0..4).filter(|&corner| ours[corner] + theirs[corner] == 0).peekable();
            let on_surface = faces.peek().is_some();
            let path = match faces.any(|face| front[face]) {
                true => &mut near,
                false if every_straw && is_long((from, to)) => &mut long,
                false if every_straw || on_surface && from.layer() == to.layer() => &mut far,
                false if [ours, theirs].iter().all(|weights| weights[2] + weights[3] == 0) => &mut far,
                false => continue,
            };
            path.move_to(seen(from).0);
            path.line_to(seen(to).0);
        }
        let mut marks = Vec::new();
        for (cell, owner) in self.rainbows().filter(|_| !every_straw) {
            let corners: Vec<Point> = cell.vertices().iter().map(|&vertex| seen(vertex).0).collect();
            let solid = (0..4)
                .map(|at| face_without(&corners, at).fill(wash(owner)))
                .chain((0..4).map(|at| face_without(&corners, at).stroke(Ink::Answer, 1.6)));
            marks.push(Mark::group(solid.collect()).class("rainbow").data("vertices", spelt(cell)));
        }
        let straws = [
            Mark::path(far).stroke(Ink::Faint, if every_straw { 2.5 } else { 1.2 }),
            Mark::path(long).stroke(Ink::Answer, 3.5).dashed(7.0, 7.0),
            Mark::path(near).stroke(Ink::Pen, if every_straw { 3.0 } else { 1.6 }),
        ];
        marks.extend(straws.into_iter().filter(|mark| mark.shape != Shape::Path(BezPath::new())));
        let mut vertices: Vec<Vertex> = grid.vertices().collect();
        vertices.sort_by(|&a, &b| seen(a).1.total_cmp(&seen(b).1));
        for &vertex in &vertices {
            let radius = if is_on_front(grid, &front, vertex) || grid.is_inner(vertex) {
                1.2 * BEAD
            } else {
                0.9 * BEAD
            };
            marks.push(self.vertex(vertex, seen(vertex).0, radius));
        }
        for (cell, owner) in self.rainbows().filter(|_| !every_straw) {
            let sum = cell.vertices().iter().fold(Vec2::ZERO, |sum, &vertex| sum + seen(vertex).0.to_vec2());
            marks.push(badge((sum / 4.0).to_point(), owner));
        }
        let bounds =
            grid.corners().iter().fold(Rect::ZERO, |bounds, &corner| bounds.union_pt(seen(corner).0));
        let description = if every_straw { self.colours_in_words() } else { self.description() };
        self.figure(Panel { marks, bounds: bounds.inflate(20.0, 20.0) }, "model", description)
    }
}

fn is_on_front(grid: Grid, front: &[bool], vertex: Vertex) -> bool {
    grid.weights(vertex).iter().zip(front).any(|(&weight, &front)| front && weight == 0)
}

fn face_without(corners: &[Point], without: usize) -> Mark {
    Mark::polygon((0..4).filter(|&at| at != without).map(|at| corners[at]))
}
