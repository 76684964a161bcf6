//! The border explorer: change a border, and see who wins and which first moves are best.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::figure::Frame;
use crate::games::call::{Call, Context};
use crate::games::triumph::draw::{Picture, colour_name, vertex_name};
use crate::games::triumph::rules::{Board, Colouring, Grid, Solid, Vertex};
use crate::games::triumph::solver::Solver;
use crate::locale::{Phrase, Strings};
use crate::rng::Rng;

pub const NEW: Call<NewBorderRequest, BorderView> = Call { name: "best-play-new", run: new };
pub const SHOW: Call<ShowBorderRequest, BorderView> = Call { name: "best-play-show", run: show };

/// The sides for which every best move is found at once.
pub const SIDES: [usize; 4] = [3, 4, 5, 6];

#[derive(Deserialize, TS)]
pub struct NewBorderRequest {
    side: usize,
    seed: String,
}

#[derive(Deserialize, TS)]
pub struct ShowBorderRequest {
    border: String,
}

#[derive(Serialize, TS)]
pub struct BorderView {
    side: usize,
    svg: String,
    caption: String,
    swaps: Vec<BorderSwap>,
}

/// The border that a tap on one vertex would make.
#[derive(Serialize, TS)]
struct BorderSwap {
    key: String,
    border: String,
    words: String,
}

/// A random clean border.
fn new(request: NewBorderRequest, context: &Context) -> Result<BorderView> {
    view(&Board::random(Grid::triangle(request.side)?, &mut Rng::new(&[&request.seed]))?, &context.strings)
}

fn show(request: ShowBorderRequest, context: &Context) -> Result<BorderView> {
    view(&Board::parse(Solid::Triangle, &request.border)?, &context.strings)
}

/// The map of a border, and the border that a tap on each vertex of its sides would make.
pub fn view(board: &Board, strings: &Strings) -> Result<BorderView> {
    let Frame { figure, caption } = map(board)?;
    let swaps = board.grid().vertices().filter_map(|vertex| swap(board, strings, vertex)).collect();
    Ok(BorderView {
        side: board.grid().side(),
        svg: figure.to_page_svg(strings),
        caption: strings.render(&caption),
        swaps,
    })
}

/// What a tap does to a vertex, if it lies on a side.
fn swap(board: &Board, strings: &Strings, vertex: Vertex) -> Option<BorderSwap> {
    let now = board.get(vertex)?;
    let [one, other] = board.allowed(vertex)[..].try_into().ok()?;
    let next = if now == one { other } else { one };
    let mut changed = Colouring::clone(board);
    changed.set(vertex, Some(next));
    let name = vertex_name(vertex);
    let now = colour_name(now);
    let next = colour_name(next);
    let words = strings.fill("best_play.swap", &[("vertex", &name), ("now", &now), ("next", &next)]);
    Some(BorderSwap { key: vertex.to_string(), border: changed.to_string(), words })
}

/// A board with the colours of its best moves written in its empty vertices, and who wins.
pub fn map(board: &Board) -> Result<Frame<Phrase>> {
    if !SIDES.contains(&board.grid().side()) {
        return Err(
            Error::new(format!("a map cannot have side {}", board.grid().side())).with_hint("use 3 to 6")
        );
    }
    let budget = Budget::default();
    let mut solver = Solver::new(board, &budget)?;
    let margin = solver.margin()?;
    let best = solver.best_moves()?;
    let mut picture = Picture::board(board);
    for moves in best.chunk_by(|a, b| a.vertex == b.vertex) {
        picture.notes.push((moves[0].vertex, moves.iter().map(|play| play.colour).collect()));
    }
    let result = match margin {
        1.. => "best_play.first",
        0 => "best_play.tie",
        _ => "best_play.second",
    };
    let mut sentences = vec![
        Phrase::fill(result, &[("n", &margin.abs())]),
        Phrase::count("best_play.moves", best.len(), &[("all", &board.moves().len())]),
    ];
    sentences.extend((!board.ready_made_rainbows().is_empty()).then(|| Phrase::new("best_play.unclean")));
    Ok(Frame { figure: picture.figure(), caption: Phrase::sentences(sentences) })
}
