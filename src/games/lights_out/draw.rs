//! Lights Out boards. A lit light is a sun, so that it shows without colour.

use kurbo::{BezPath, Point, Rect, Shape as _, Vec2};

use super::rules::{Board, Cells, Game};
use super::solver::{Verdict, solve};
use crate::error::Result;
use crate::figure::{Figure, Frame, Ink, Mark};
use crate::games::Drawing;
use crate::locale::Phrase;
use crate::options::options;

pub static DRAWING: Drawing<DrawOptions> =
    Drawing { figure: |input, options| Ok(with_options(&input.parse::<Game>()?.board(), options)), frames };

options! {
    pub struct DrawOptions {
        /// ring a shortest solution, or frame the lights that show why there is none
        solution: bool,
    }
}

const CELL: f64 = 48.0;
/// Room for the numbers of the rows and columns.
const MARGIN: f64 = 24.0;
const CELL_MM: f64 = 10.0;

fn with_options(board: &Board, options: &DrawOptions) -> Figure<Phrase> {
    if options.solution { with_verdict(board, solve(board)) } else { figure(board) }
}

fn frames(input: &str, options: &DrawOptions) -> Result<Vec<Frame<Phrase>>> {
    let game: Game = input.parse()?;
    let mut board = game.start;
    let caption = Phrase::fill("lights.start", &[("lit", &lit_count(&board))]);
    let mut frames = vec![Frame { figure: with_options(&board, options), caption }];
    for cell in game.presses {
        board = board.pressed([cell]);
        let mut figure = with_options(&board, options);
        figure.add(Mark::path(tile(&board, cell)).stroke(Ink::Blue, 4.0).class("pressed"));
        let caption = Phrase::fill(
            "lights.pressed",
            &[("cell", &cell_words(&board, cell)), ("lit", &lit_count(&board))],
        );
        frames.push(Frame { figure, caption });
    }
    Ok(frames)
}

fn lit_count(board: &Board) -> Phrase {
    Phrase::count("lights.lit", board.lit.len(), &[])
}

/// "row 2, column 3".
pub fn cell_words(board: &Board, cell: usize) -> Phrase {
    Phrase::fill(
        "lights.cell",
        &[("row", &(cell / board.columns + 1)), ("column", &(cell % board.columns + 1))],
    )
}

/// "(1,2) and (3,1)".
pub fn cell_list(board: &Board, cells: Cells) -> Phrase {
    Phrase::all_of(cells.iter().map(|cell| format!("({})", board.name(cell))))
}

/// The board, with the numbers of its rows and columns.
pub fn figure(board: &Board) -> Figure<Phrase> {
    let mut figure = unnumbered(board);
    figure.view = figure.view.union_pt(Point::new(-MARGIN, -MARGIN));
    figure.print_width_mm = figure.view.width() / CELL * CELL_MM;
    let rows = (0..board.rows).map(|row| number_label(-12.0, CELL * (row as f64 + 0.5), row));
    let columns = (0..board.columns).map(|column| number_label(CELL * (column as f64 + 0.5), -12.0, column));
    figure.marks.splice(0..0, rows.chain(columns));
    figure
}

pub fn unnumbered(board: &Board) -> Figure<Phrase> {
    let view = Rect::new(0.0, 0.0, CELL * board.columns as f64, CELL * board.rows as f64).inflate(4.0, 4.0);
    let mut description = Phrase::fill("lights.board", &[("rows", &board.rows), ("columns", &board.columns)]);
    description.append(if board.lit.is_empty() {
        Phrase::new("lights.dark")
    } else {
        Phrase::fill("lights.lit_cells", &[("cells", &cell_list(board, board.lit))])
    });
    let mut figure = Figure::new(view, Phrase::new("game.lights-out.title"), description);
    figure.print_width_mm = view.width() / CELL * CELL_MM;
    for cell in board.cells() {
        let square = Mark::path(tile(board, cell));
        let light = if board.lit.contains(cell) {
            Mark::group(vec![square.fill(Ink::VertexYellow).stroke(Ink::Pen, 1.5), sun(centre(board, cell))])
                .class("light lit")
        } else {
            Mark::group(vec![square.fill(Ink::Paper).stroke(Ink::Grey, 1.2)]).class("light")
        };
        figure.add(light.data("cell", board.name(cell)));
    }
    figure
}

/// The number of a row or a column.
fn number_label(x: f64, y: f64, index: usize) -> Mark {
    Mark::text(Point::new(x, y), 20.0, (index + 1).to_string())
}

/// The board with a ring on each press of the solution, or a heavy frame on each light of the witness.
pub fn with_verdict(board: &Board, verdict: Verdict) -> Figure<Phrase> {
    match verdict {
        Verdict::Solvable { presses, .. } => ringed(figure(board), board, presses),
        Verdict::Impossible { witness } => framed(figure(board), board, witness, Ink::Answer),
    }
}

/// Adds a ring on each of the `presses`.
pub fn ringed(mut figure: Figure<Phrase>, board: &Board, presses: Cells) -> Figure<Phrase> {
    for cell in presses.iter() {
        let ring = Mark::circle(centre(board, cell), 17.5).stroke(Ink::Answer, 4.0);
        figure.add(ring.class("answer press").data("cell", board.name(cell)));
    }
    describe(figure, "lights.ringed", board, presses)
}

/// Adds a heavy frame round each of the `cells`. They are part of an answer if they are in its ink.
pub fn framed(mut figure: Figure<Phrase>, board: &Board, cells: Cells, ink: Ink) -> Figure<Phrase> {
    let class = if ink == Ink::Answer { "answer witness" } else { "framed" };
    for cell in cells.iter() {
        figure
            .add(Mark::path(tile(board, cell)).stroke(ink, 5.5).class(class).data("cell", board.name(cell)));
    }
    describe(figure, "lights.framed", board, cells)
}

/// Adds one line round all the lights that pressing `cell` flips.
pub fn outline_cross(figure: &mut Figure<Phrase>, board: &Board, cell: usize) {
    let middles: Vec<Point> = board.cross(cell).iter().map(|cell| centre(board, cell)).collect();
    let mut outline = BezPath::new();
    for &middle in &middles {
        for outward in [(CELL, 0.0), (0.0, CELL), (-CELL, 0.0), (0.0, -CELL)].map(Vec2::from) {
            if !middles.contains(&(middle + outward)) {
                outline.move_to(middle + (outward + outward.turn_90()) / 2.0);
                outline.line_to(middle + (outward - outward.turn_90()) / 2.0);
            }
        }
    }
    figure.add(Mark::path(outline).stroke(Ink::Pen, 6.0).class("flipped"));
}

fn describe(mut figure: Figure<Phrase>, key: &str, board: &Board, cells: Cells) -> Figure<Phrase> {
    if !cells.is_empty() {
        figure.description.append(Phrase::fill(key, &[("cells", &cell_list(board, cells))]));
    }
    figure
}

pub fn centre(board: &Board, cell: usize) -> Point {
    Point::new(CELL * ((cell % board.columns) as f64 + 0.5), CELL * ((cell / board.columns) as f64 + 0.5))
}

fn tile(board: &Board, cell: usize) -> BezPath {
    Rect::from_center_size(centre(board, cell), (CELL - 4.0, CELL - 4.0)).to_path(0.1)
}

fn sun(centre: Point) -> Mark {
    let mut rays = BezPath::new();
    for (x, y) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let direction = Vec2::new(x.into(), y.into()).normalize();
        rays.move_to(centre + 9.5 * direction);
        rays.line_to(centre + 13.5 * direction);
    }
    Mark::group(vec![
        Mark::circle(centre, 6.0).fill(Ink::VertexLetter),
        Mark::path(rays).stroke(Ink::VertexLetter, 2.0),
    ])
}
