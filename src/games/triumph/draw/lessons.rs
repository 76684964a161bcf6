//! Figures that explain the board and the proof, and that are not positions of a game.

use kurbo::{Point, Rect};

use super::layout::{RADIUS, RISE, STEP, bounds, centre, corners, position};
use super::{cells, colour_name, paths, vertex};
use crate::figure::{Figure, Frame, Ink, Mark};
use crate::games::triumph::rules::{Board, Colour, Grid};
use crate::games::triumph::sperner::is_door;
use crate::locale::Phrase;

fn frame(view: Rect, marks: Vec<Mark>, title: Phrase, description: Phrase) -> Frame<Phrase> {
    Frame { figure: Figure { marks, ..Figure::new(view, title.clone(), description) }, caption: title }
}

/// Four steps from a blank page to `board`: circles, lines, corners and sides.
pub fn construction(board: &Board) -> Vec<Frame<Phrase>> {
    let grid = board.grid();
    ["circles", "lines", "corners", "sides"]
        .into_iter()
        .enumerate()
        .map(|(done, key)| construction_step(board, grid, done, key))
        .collect()
}

fn construction_step(board: &Board, grid: Grid, done: usize, key: &str) -> Frame<Phrase> {
    let mut marks: Vec<Mark> = grid
        .cells()
        .filter(|_| done >= 1)
        .map(|cell| Mark::polygon(corners(cell)).stroke(Ink::Pen, 1.2))
        .collect();
    for at in grid.vertices() {
        let coloured = done >= 3 || (done == 2 && grid.corners().contains(&at));
        marks.push(vertex(position(at), RADIUS, board.get(at).filter(|_| coloured)));
    }
    let caption = Phrase::new(&format!("triumph.construction.{key}"));
    frame(bounds(grid), marks, caption.clone(), caption)
}

/// Pascal's triangle in the upward triangles, with the odd entries shaded. A large one has no numbers.
pub fn pascal(grid: Grid) -> Frame<Phrase> {
    let numbered = grid.side() <= 8;
    let mut marks = Vec::new();
    // Only parity matters where the numbers are too long to write, and wrapping keeps it.
    let mut row = vec![1u32];
    for cell in grid.cells().filter(|cell| cell.points_up()) {
        let apex = cell.vertices()[0];
        if apex.row() > row.len() {
            let sums = row.windows(2).map(|pair| pair[0].wrapping_add(pair[1]));
            row = [1].into_iter().chain(sums).chain([1]).collect();
        }
        let entry = row[apex.place() - 1];
        let mut triangle = Mark::polygon(corners(cell)).stroke(Ink::Grey, 1.2);
        if entry % 2 == 1 {
            triangle = triangle.fill(if numbered { Ink::Highlight } else { Ink::Pen }).class("odd");
        }
        marks.push(triangle);
        marks.extend(numbered.then(|| Mark::text(centre(cell), 19.0, entry.to_string())));
    }
    // Every side is drawn at the size of side 8, so that two can be compared.
    marks.iter_mut().for_each(|mark| mark.place(8.0 / grid.side() as f64, kurbo::Vec2::ZERO));
    let view = Rect::new(-4.0 * STEP, 0.0, 4.0 * STEP, 8.0 * RISE).inflate(4.0, 4.0);
    let [title, description] = ["title", "description"]
        .map(|key| Phrase::fill(&format!("triumph.pascal.{key}"), &[("side", &grid.side())]));
    frame(view, marks, title, description)
}

fn edge(ends: [(Point, Colour); 2]) -> Mark {
    match is_door(ends[0].1, ends[1].1) {
        true => paths::door(ends[0].0, ends[1].0),
        false => Mark::polyline([ends[0].0, ends[1].0]).stroke(Ink::Pen, 2.4),
    }
}

fn spelt(colours: &[Colour]) -> Phrase {
    Phrase::with_commas(colours.iter().copied().map(colour_name))
}

/// One room on its own, captioned with its number of doors.
pub fn room(colours: [Colour; 3]) -> Frame<Phrase> {
    let places = [(0.0, 0.0), (-0.8 * STEP, 1.6 * RISE), (0.8 * STEP, 1.6 * RISE)].map(Point::from);
    let pairs = [(0, 1), (0, 2), (1, 2)];
    let doors = pairs.iter().filter(|&&(a, b)| is_door(colours[a], colours[b])).count();
    let mut marks = Vec::new();
    if pairs.iter().all(|&(a, b)| colours[a] != colours[b]) {
        marks.extend([
            Mark::polygon(places).fill(Ink::Highlight),
            cells::star(Point::new(0.0, 3.2 * RISE / 3.0), 11.0),
        ]);
    }
    marks.extend(pairs.map(|(a, b)| edge([(places[a], colours[a]), (places[b], colours[b])])));
    marks.extend([0, 1, 2].map(|corner| vertex(places[corner], RADIUS, Some(colours[corner]))));
    let view = Rect::from_points(Point::new(places[1].x, 0.0), places[2]).inflate(20.0, 20.0);
    let description = Phrase::fill("triumph.room", &[("colours", &spelt(&colours))]);
    frame(view, marks, Phrase::count("triumph.door_count", doors, &[]), description)
}

/// A row of vertices, captioned with its number of doors.
pub fn line(colours: &[Colour]) -> Frame<Phrase> {
    let stops: Vec<(Point, Colour)> = (0..)
        .zip(colours)
        .map(|(index, &colour)| (Point::new(f64::from(index) * STEP, 0.0), colour))
        .collect();
    let mut marks: Vec<Mark> = stops.windows(2).map(|pair| edge([pair[0], pair[1]])).collect();
    marks.extend(stops.iter().map(|&(at, colour)| vertex(at, RADIUS, Some(colour))));
    let doors = colours.windows(2).filter(|pair| is_door(pair[0], pair[1])).count();
    let view = Rect::new(0.0, 0.0, STEP * (colours.len() as f64 - 1.0), 0.0).inflate(22.0, 22.0);
    let description = Phrase::fill("triumph.line", &[("colours", &spelt(colours))]);
    frame(view, marks, Phrase::count("triumph.door_count", doors, &[]), description)
}
