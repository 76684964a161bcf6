//! `tetra-move`: `triumph-move` on a tetrahedron.
//!
//! The level is the number of moves left, and every one of them must be foreseen: a move that looks
//! best to a shorter view is always wrong. The pupil is shown only the cells that can still become rainbows,
//! since nothing else bears on the game.

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::games::triumph::puzzles::best_play::{only_best_move, weighing_fails};
use crate::games::triumph::puzzles::endgame::{Endgame, Goal, Shown};
use crate::games::triumph::puzzles::figures::printed;
use crate::games::triumph::puzzles::packing;
use crate::games::triumph::puzzles::rule_pictures::rule;
use crate::games::triumph::rules::{Board, Cell, Colour, Game, Grid, Solid};
use crate::games::triumph::solver::Solver;
use crate::games::triumph::tetra::draw::Scene;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Packer, PuzzleKind, Solved, Unpacker};
use crate::rng::Rng;

const TRIES: usize = 2_000;
/// Ways to fill each surface. Side 4 has nothing to fill.
const FILLINGS: [usize; 3] = [1, 6, 4];
/// The most pyramids that a pupil has to look through.
const MAX_CELLS: [usize; 3] = [12, 18, 20];
/// Five pyramids fit a column.
const MM_A_UNIT: f64 = 0.175;
/// Its one empty vertex has six pyramids, of which yellow finishes three.
const LAST_MOVE: &str = "R|G/BR|G/GR/BBR|R/RR/R.R/BBBR|G/BG/GGY/GGYY/BBBYY";
const TWO_MOVES: &str = "R|R/RR|G/GG/RRY|G/RR/R.Y/BRYY|G/GR/B.R/GRRY/BRYBR|G/GY/GYY/BBYY/GBYBY/BYBYYY";
/// As written in codes, and so never to change.
const SIDES: [usize; 2] = [4, 5];
const INNER: [Option<Colour>; 5] =
    [None, Some(Colour::Red), Some(Colour::Green), Some(Colour::Blue), Some(Colour::Yellow)];

pub struct BestMove;

impl PuzzleKind for BestMove {
    const NAME: &str = "tetra-move";
    const AGES: Ages = Ages::new([8, 11, 13]);

    type Position = Board;
    type Value = Vec<String>;

    fn generate(level: Level, rng: &mut Rng) -> Option<Board> {
        let (side, empty) = level.pick([(4, 1), (5, 2), (5, 3)]);
        let grid = Grid::tetrahedron(side).ok()?;
        // Most surfaces of side 4 leave just six pyramids, so half of the puzzles are made to have more.
        let cells = if rng.coin() { 8 } else { 0 }..=level.pick(MAX_CELLS);
        (0..TRIES).find_map(|_| {
            let surface = Board::random(grid, rng).ok()?;
            let mut boards = (0..level.pick(FILLINGS)).filter_map(|_| surface.quietly_filled(empty, rng));
            boards.find(|board| cells.contains(&open_cells(board).len()) && suits(board, level))
        })
    }

    fn identity(board: &Board) -> String {
        board.canonical().to_string()
    }

    fn parse(text: &str) -> Result<Board> {
        let board = Board::parse(Solid::Tetrahedron, text)?;
        if !SIDES.contains(&board.grid().side()) {
            return Err(Error::new(format!("a tetrahedron of side {} makes no puzzle", board.grid().side()))
                .with_hint("use side 4 or 5"));
        }
        Ok(board)
    }

    fn pack(board: &Board, packer: &mut Packer) -> Result<()> {
        packing::put_choice(packer, &board.grid().side(), &SIDES)?;
        packing::put_colours(packer, board, &INNER)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Board> {
        let grid = Grid::tetrahedron(packing::take_choice(unpacker, &SIDES)?)?;
        packing::take_colours(unpacker, grid, &INNER)
    }

    fn solve(board: &Board, level: Level) -> Result<Solved<Self::Value, Phrase>> {
        let solved = endgame(board)?.solved(Self::phrase("hint_lacks"))?;
        Ok(Solved { figure: printed(solved.figure, MM_A_UNIT, level), ..solved })
    }

    fn steps(board: &Board) -> Result<Vec<Frame<Phrase>>> {
        endgame(board)?.steps()
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        let game = Game::parse(Solid::Tetrahedron, &format!("{LAST_MOVE} 4,3,2,Y"))?;
        let (won, lost): (Vec<Cell>, Vec<Cell>) =
            open_cells(game.start()).into_iter().partition(|&cell| game.board().is_rainbow(cell));
        let pair: Vec<Cell> = won.first().into_iter().chain(lost.first()).copied().collect();
        let scene = Scene::game(&game);
        let last = if level == Level::One { "several_at_once" } else { "scoring_pyramids" };
        Ok(vec![
            rule("four_colours", scene.bare_pyramids(&pair)),
            rule("same_letter", Scene::new(game.start()).bare_pyramids(&won[..2])),
            rule(last, scene.bare_pyramids(&won[..2])),
        ])
    }

    fn examples(level: Level) -> &'static [&'static str] {
        if level == Level::One { &[LAST_MOVE] } else { &[TWO_MOVES] }
    }

    fn worked(board: &Board, _: Level) -> Result<Vec<Frame<Phrase>>> {
        endgame(board)?.worked()
    }
}

/// With several moves left, one player has the head start that lets the best moves win by 1. Sperner's lemma makes
/// any other move worse by 2 or more, so it loses.
pub(super) fn endgame(board: &Board) -> Result<Endgame> {
    let mut endgame = Endgame::new(board, Goal::Gain, draw)?;
    if board.empty_vertices().count() > 1 {
        let lead = 1 - Solver::new(board, &Budget::default())?.margin()?;
        endgame.goal = Goal::Win([lead, -lead].map(|points| points.max(0) as usize));
    }
    Ok(endgame)
}

/// The cells that a move could still make into rainbows, sorted by their empty vertices.
fn open_cells(board: &Board) -> Vec<Cell> {
    let mut cells: Vec<Cell> = board.empty_vertices().flat_map(|at| board.grid().cells_around(at)).collect();
    cells.retain(|&cell| board.is_open(cell));
    cells.sort_by_cached_key(|&cell| {
        let empty = Vec::from_iter(cell.vertices().iter().copied().filter(|&at| board.get(at).is_none()));
        (empty.len(), empty, cell)
    });
    cells.dedup();
    cells
}

fn draw(shown: &Shown) -> Figure<Phrase> {
    let game = shown.game;
    let mut scene = Scene::game(game);
    scene.ringed.clear();
    for here in shown.written.chunk_by(|a, b| a.vertex == b.vertex) {
        scene.ringed.push((here[0].vertex, here.iter().map(|play| play.colour).collect()));
    }
    if let [only] = *shown.written {
        scene.starred = game.board().completed_by(only);
    }
    let mut cells = open_cells(game.start());
    if shown.is_brief {
        let last = game.claims().iter().filter(|claim| claim.turn + 1 == game.moves().len());
        cells = last.map(|claim| claim.cell).collect();
    }
    scene.pyramids(&cells)
}

fn suits(board: &Board, level: Level) -> bool {
    // A beginner should have to compare colours, and not just find the only one that scores.
    let scoring = board.moves().into_iter().filter(|&play| board.claims(play) > 0);
    scoring.count() > 1
        && only_best_move(board, level == Level::One)
            .is_some_and(|best| level != Level::Three || weighing_fails(board, best))
}
