//! A searched board at a fixed size, however fine its grid.

use kurbo::{Affine, BezPath, Point, Rect, Vec2};

use crate::figure::{Ink, Mark};
use crate::games::triumph::applications::Search;
use crate::games::triumph::draw::layout::{RISE, STEP, corners, position};
use crate::games::triumph::draw::{cells, ink, paths, shape, vertex};
use crate::games::triumph::rules::{Board, Colour, Grid, Vertex};

pub const WIDTH: f64 = 300.0;
const HEIGHT: f64 = WIDTH * RISE / STEP;
pub const VIEW: Rect = Rect::new(-WIDTH / 2.0 - 20.0, -20.0, WIDTH / 2.0 + 20.0, HEIGHT + 20.0);

/// The point with these shares of the apex, the left corner and the right corner.
pub fn place([_, left, right]: [f64; 3]) -> Point {
    Point::new((right - left) * WIDTH / 2.0, (left + right) * HEIGHT)
}

fn scale(grid: Grid) -> Affine {
    Affine::scale(WIDTH / STEP / grid.side() as f64)
}

pub fn place_of(grid: Grid, at: Vertex) -> Point {
    scale(grid) * position(at)
}

pub fn outline() -> Mark {
    Mark::polygon([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(place))
}

pub fn edges(grid: Grid) -> Mark {
    let mut edges = BezPath::new();
    for (from, to) in grid.edges() {
        edges.move_to(place_of(grid, from));
        edges.line_to(place_of(grid, to));
    }
    Mark::path(edges).stroke(Ink::Faint, 1.0)
}

/// The colours, the walk and its rainbow. As the grid gets finer the vertices lose their letters,
/// and then merge into stripes; the corners keep theirs as a key.
pub fn marks(search: &Search) -> Vec<Mark> {
    let board = &search.board;
    let grid = search.board.grid();
    let step = WIDTH / grid.side() as f64;
    let rainbow = corners(search.walk.last_room()).map(|corner| scale(grid) * corner);
    let centre = (rainbow.iter().fold(Vec2::ZERO, |sum, corner| sum + corner.to_vec2()) / 3.0).to_point();
    let walk = scale(grid) * paths::curve(&search.walk);

    let mut marks = if step > 12.0 { vec![edges(grid)] } else { stripes(board, step) };
    if step <= 12.0 {
        marks.push(outline().stroke(Ink::Pen, 1.0));
        marks.push(Mark::path(walk.clone()).stroke(Ink::Paper, 5.5));
        marks.push(Mark::circle(centre, 9.0).fill(Ink::Paper).stroke(Ink::Pen, 1.2));
    }
    marks.push(Mark::polygon(rainbow).fill(Ink::Highlight).stroke(Ink::Pen, 1.2).class("rainbow"));
    marks.push(Mark::path(walk).stroke(Ink::Answer, 2.6).class("walk"));
    if step > 36.0 {
        marks.push(cells::star(centre, step / 7.0));
        marks.extend(
            grid.vertices().map(|at| vertex(place_of(grid, at), (step * 0.29).min(15.0), board.get(at))),
        );
        return marks;
    }
    if step > 12.0 {
        marks.extend(grid.vertices().map(|at| shape(place_of(grid, at), step * 0.27, board.get(at))));
    }
    // Pushed outwards, so that they hide none of the grid.
    let middle = place([1.0 / 3.0; 3]);
    for corner in grid.corners() {
        marks.push(vertex(middle.lerp(place_of(grid, corner), 1.045), 11.0, board.get(corner)));
    }
    marks
}

/// Each run of one colour along a row, as one stroke.
fn stripes(board: &Board, step: f64) -> Vec<Mark> {
    let grid = board.grid();
    let vertices: Vec<Vertex> = grid.vertices().collect();
    let mut strokes = [BezPath::new(), BezPath::new(), BezPath::new()];
    for run in vertices.chunk_by(|&a, &b| a.row() == b.row() && board.get(a) == board.get(b)) {
        let stroke = &mut strokes[board.get(run[0]).map_or(0, Colour::index)];
        stroke.move_to(place_of(grid, run[0]));
        stroke.line_to(place_of(grid, run[run.len() - 1]));
    }
    strokes
        .into_iter()
        .zip(Colour::ALL)
        .map(|(stroke, colour)| Mark::path(stroke).stroke(ink(colour), step * 0.9))
        .collect()
}
