//! `tetra-move`: `triumph-move` on a tetrahedron.
//!
//! The level is the number of moves left, and every one of them must be foreseen: a move that looks
//! best to a shorter view is always wrong.

use crate::error::{Error, Result};
use crate::figure::Frame;
use crate::games::triumph::draw::letter;
use crate::games::triumph::puzzles::best_play::{BestPlay, few_best_moves, weighing_fails};
use crate::games::triumph::puzzles::packing;
use crate::games::triumph::rules::{Board, Colour, Game, Grid, Move, Solid};
use crate::games::triumph::tetra::draw::Scene;
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

const TRIES: usize = 2_000;
/// Ways to fill each surface. Side 4 has nothing to fill.
const FILLINGS: [usize; 3] = [1, 8, 4];
/// As written in codes, and so never to change.
const SIDES: [usize; 2] = [4, 5];
const INNER: [Option<Colour>; 5] =
    [None, Some(Colour::Red), Some(Colour::Green), Some(Colour::Blue), Some(Colour::Yellow)];

pub struct BestMove;

impl PuzzleKind for BestMove {
    const NAME: &str = "tetra-move";
    const AGES: Ages = Ages::new([8, 10, 12]);
    const WHOLE_ROW: bool = true;
    type Position = Board;
    type Value = Vec<String>;

    fn generate(level: Level, rng: &mut Rng) -> Option<Board> {
        let (side, empty) = level.pick([(4, 1), (5, 2), (5, 3)]);
        let grid = Grid::tetrahedron(side).ok()?;
        (0..TRIES).find_map(|_| {
            let surface = Board::random(grid, rng).ok()?;
            let mut boards = (0..level.pick(FILLINGS)).filter_map(|_| surface.quietly_filled(empty, rng));
            boards.find(|board| suits(board, level))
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

    fn solve(board: &Board, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let mut scene = Scene::new(board);
        let game = Game::new(board.clone());
        let names = scene.clone();
        let play = BestPlay::of(&game)?;
        let name = |play| names.move_name(play);
        let best = &play.right;
        let mut reason = play.reason(&name)?;
        let is_last = board.empty_vertices().count() == 1;
        if let [only] = best[..]
            && is_last
        {
            let counts = Phrase::all_of(board.moves().into_iter().map(|play| claims_in_words(board, play)));
            reason = Phrase::fill(
                "kind.tetra-move.counts",
                &[("counts", &counts), ("colour", &letter(only.colour))],
            );
        }

        let figure = scene.layers_and_wheels();
        for moves in best.chunk_by(|a, b| a.vertex == b.vertex) {
            scene.ringed.push((moves[0].vertex, moves.iter().map(|play| play.colour).collect()));
        }
        if let [only] = best[..] {
            scene.starred.extend(board.completed_by(only));
        }
        let moves = Phrase::any_of(best.iter().map(|&play| scene.move_name(play)));
        let keys = if is_last { ["reply_last", "hint1"] } else { ["reply", "hint_copy"] };
        let [reply, hint] = keys.map(Self::phrase);
        Ok(Solved {
            question: Self::phrase("question"),
            replies: vec![Reply::written(Phrase::default()).labelled(reply)],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: play.hints(hint, &name),
            mark: Phrase::any_of(best.iter().map(|play| short_mark(&scene, play))),
            answer: Phrase::count("kind.triumph-move.answer", best.len(), &[("moves", &moves)]),
            reason,
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::WORKING,
            value: best.iter().map(ToString::to_string).collect(),
            figure,
            answer_figure: scene.layers_and_wheels(),
        })
    }

    fn steps(board: &Board) -> Result<Vec<Frame<Phrase>>> {
        let start = Game::new(board.clone());
        let scene = Scene::new(board);
        Ok(BestPlay::of(&start)?
            .steps(&|play| scene.move_name(play))?
            .into_iter()
            .filter_map(|(game, caption)| step_frame(game, caption))
            .collect())
    }
}

fn step_frame(game: Game, caption: Phrase) -> Option<Frame<Phrase>> {
    Some(Frame { figure: Scene::game(&game).wheel(game.moves().last()?.vertex), caption })
}

fn short_mark(scene: &Scene, play: &Move) -> Phrase {
    let circle = scene.letter(play.vertex).unwrap_or_else(|| Phrase::literal(play.vertex));
    Phrase::fill("kind.tetra-move.mark", &[("letter", &circle), ("colour", &letter(play.colour))])
}

fn claims_in_words(board: &Board, play: Move) -> Phrase {
    let gaps: Gaps = &[("colour", &letter(play.colour)), ("n", &board.claims(play))];
    Phrase::fill("kind.tetra-move.count", gaps)
}

fn suits(board: &Board, level: Level) -> bool {
    // A beginner should have to compare colours, and not just find the only one that scores.
    let scoring = board.moves().into_iter().filter(|&play| board.claims(play) > 0).count();
    scoring > 1
        && few_best_moves(board, level == Level::One)
            .is_some_and(|best| level != Level::Three || weighing_fails(board, &best))
}
