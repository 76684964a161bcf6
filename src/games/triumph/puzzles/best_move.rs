//! `triumph-move`: find the move that wins a game under way. Given a bare board, which has no score, it
//! asks for the move that gains most from there.
//!
//! At level 1 every move that claims most at once is right. At level 2 none of them is, and at level 3
//! it is not even enough to allow for the reply.

use super::best_play::{BestPlay, few_best_moves, lead, score, weighing_fails};
use super::boards;
use super::packing::{self, EITHER};
use crate::budget::Budget;
use crate::error::Result;
use crate::figure::Frame;
use crate::games::triumph::draw::{Labels, Picture, colour_name, letter, move_name, vertex_name};
use crate::games::triumph::rules::{Board, Colouring, Game, Move, Solid, Vertex};
use crate::games::triumph::solver::Solver;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

const TRIES: usize = 1_000;
const FILLINGS: usize = 10;
/// Orders of play to try, for one that leaves the game in the balance.
const ORDERS: usize = 12;

pub struct BestMove;

impl PuzzleKind for BestMove {
    const NAME: &str = "triumph-move";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Game;
    type Value = Vec<String>;

    fn generate(level: Level, rng: &mut Rng) -> Option<Game> {
        let (side, empties, most_rainbows) = level.pick([(5, 2, 3), (5, 3, 4), (6, 3, 7)]);
        (0..TRIES).find_map(|_| {
            let border = boards::border(side, rng)?;
            (0..FILLINGS).find_map(|_| {
                let board = boards::filled(&border, &boards::patch(&border, empties, rng)?, rng)?;
                if !(1..=most_rainbows).contains(&board.rainbows().len()) {
                    return None;
                }
                let best = few_best_moves(&board, level == Level::One)?;
                (weighing_fails(&board, &best) == (level == Level::Three))
                    .then(|| in_the_balance(&board, &best, rng))?
            })
        })
    }

    fn identity(game: &Game) -> String {
        game.board().canonical().to_string()
    }

    fn parse(text: &str) -> Result<Game> {
        let game = Game::parse(Solid::Triangle, text)?;
        packing::check_side(game.board().grid())?;
        Ok(game)
    }

    /// The board as it stands, and then the vertices of the moves that led to it, which version 0 lacks.
    fn pack(game: &Game, packer: &mut Packer) -> Result<()> {
        packing::put_board(packer, game.board(), &EITHER)?;
        let mut left = coloured_inside(game.board());
        packer.put(game.moves().len(), left.len() + 1)?;
        game.moves().iter().try_for_each(|play| {
            packing::put_choice(packer, &play.vertex, &left)?;
            left.retain(|&vertex| vertex != play.vertex);
            Ok(())
        })
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Game> {
        let board = packing::take_board(unpacker, &EITHER)?;
        let mut left = coloured_inside(&board);
        let mut order = Vec::new();
        for _ in 0..if unpacker.version() == 0 { 0 } else { unpacker.take(left.len() + 1)? } {
            order.push(left.remove(unpacker.take(left.len())?));
        }
        played_in(&board, &order)
    }

    fn solve(game: &Game, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let play = BestPlay::of(game)?;
        let name = move_name;
        let mut picture = Picture::game(game);
        picture.labels = Labels::Rows;
        picture.ringed = Vec::new();
        let figure = picture.figure();
        let mut marks = Vec::new();
        let mut moves = Vec::new();
        for here in play.right.chunk_by(|a, b| a.vertex == b.vertex) {
            let at = here[0].vertex;
            let letters = Phrase::joined(here.iter().map(|play| letter(play.colour)), "/");
            let colours = Phrase::any_of(here.iter().map(|play| colour_name(play.colour)));
            picture.ringed.push(at);
            picture.notes.push((at, here.iter().map(|play| play.colour).collect()));
            marks.push(Phrase::joined([Phrase::literal(at), letters], " "));
            moves.push(Phrase::fill("triumph.move", &[("colour", &colours), ("vertex", &vertex_name(at))]));
        }
        let moves = Phrase::joined(moves, Self::phrase("or"));
        let [yours, theirs] = score(game);
        let board = game.board();
        let question = if game.moves().is_empty() { "question" } else { "question_to_win" };
        let open =
            board.grid().cells().filter(|&cell| board.is_open(cell) && !board.is_rainbow(cell)).count();
        Ok(Solved {
            question: Self::fill(
                question,
                &[("player", &game.to_move().number()), ("yours", &yours), ("theirs", &theirs)],
            ),
            replies: vec![Reply::written(Phrase::default()).labelled(Phrase::default())],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: play.hints(Self::fill("hint_open", &[("n", &open)]), &name),
            mark: Phrase::any_of(marks),
            answer: Phrase::count("kind.triumph-move.answer", play.right.len(), &[("moves", &moves)]),
            reason: play.reason(&name)?,
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::DRAWING.with_trials(),
            value: play.right.iter().map(ToString::to_string).collect(),
            figure,
            answer_figure: picture.figure(),
        })
    }

    fn steps(game: &Game) -> Result<Vec<Frame<Phrase>>> {
        Ok(BestPlay::of(game)?
            .steps(&move_name)?
            .into_iter()
            .map(|(game, caption)| step_frame(game, caption))
            .collect())
    }
}

fn step_frame(game: Game, caption: Phrase) -> Frame<Phrase> {
    let mut picture = Picture::game(&game);
    picture.ringed = game.moves().last().iter().map(|play| play.vertex).collect();
    Frame { figure: picture.figure(), caption }
}

fn coloured_inside(board: &Board) -> Vec<Vertex> {
    board.grid().inner_vertices().filter(|&vertex| board.get(vertex).is_some()).collect()
}

/// The game that reaches `board` by colouring these vertices in turn.
fn played_in(board: &Board, order: &[Vertex]) -> Result<Game> {
    let start =
        Colouring::from_fn(board.grid(), |vertex| board.get(vertex).filter(|_| !order.contains(&vertex)));
    let mut game = Game::new(Board::new(start)?);
    for play in order.iter().filter_map(|&vertex| Some(Move { vertex, colour: board.get(vertex)? })) {
        game.play(play)?;
    }
    Ok(game)
}

/// A game that reaches `board` with such a score that the `best` moves win, and all others lose.
fn in_the_balance(board: &Board, best: &[Move], rng: &mut Rng) -> Option<Game> {
    let gains = Solver::new(board, &Budget::default()).ok()?.values().ok()?;
    let mut order = coloured_inside(board);
    (0..ORDERS).find_map(|_| {
        rng.shuffle(&mut order);
        let game = played_in(board, &order).ok()?;
        gains.iter().all(|(play, gain)| (lead(&game) + gain > 0) == best.contains(play)).then_some(game)
    })
}
