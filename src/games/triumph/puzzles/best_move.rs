//! `triumph-move`: find the move that wins a game under way. Given a bare board, which has no score, it
//! asks for the move that gains most from there.
//!
//! Level 0 asks for the last move of a bare board. At level 1 the move that claims most at once is right. At level 2
//! it is not, and at level 3 it is not even enough to allow for the reply.

use super::best_play::{only_best_move, weighing_fails};
use super::endgame::{Endgame, Goal, Shown};
use super::figures::printed;
use super::packing::{self, EITHER};
use super::{boards, rule_pictures};
use crate::budget::Budget;
use crate::error::Result;
use crate::figure::{Figure, Frame};
use crate::games::triumph::draw::Picture;
use crate::games::triumph::draw::layout::MM_A_UNIT;
use crate::games::triumph::rules::{Board, Colouring, Game, Move, Player, Solid, Vertex};
use crate::games::triumph::solver::Solver;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Packer, PuzzleKind, Solved, Unpacker};
use crate::rng::Rng;

const TRIES: usize = 1_000;
const FILLINGS: usize = 10;
/// Orders of play to try, for one that leaves the game in the balance.
const ORDERS: usize = 12;

pub struct BestMove;

impl PuzzleKind for BestMove {
    const NAME: &str = "triumph-move";
    const AGES: Ages = Ages::new([8, 10, 12]).with_level_zero();
    type Position = Game;
    type Value = Vec<String>;

    fn generate(level: Level, rng: &mut Rng) -> Option<Game> {
        let (side, empties, rainbows) = match level {
            Level::Zero => (4, 1, 0..=1),
            Level::One => (5, 2, 1..=3),
            Level::Two => (5, 3, 1..=4),
            Level::Three => (6, 3, 1..=7),
        };
        (0..TRIES).find_map(|_| {
            let border = boards::border(side, rng)?;
            (0..FILLINGS).find_map(|_| {
                let board = boards::filled(&border, &boards::patch(&border, empties, rng)?, rng)?;
                if !rainbows.contains(&board.rainbows().len()) {
                    return None;
                }
                let best = only_best_move(&board, level <= Level::One)?;
                if level == Level::Zero {
                    return Some(Game::new(board));
                }
                (weighing_fails(&board, best) == (level == Level::Three))
                    .then(|| in_the_balance(&board, best, rng))?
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

    fn solve(game: &Game, level: Level) -> Result<Solved<Self::Value, Phrase>> {
        let solved = endgame(game)?.solved(Self::phrase("hint_lacks"))?;
        Ok(Solved { figure: printed(solved.figure, MM_A_UNIT, level), ..solved })
    }

    fn steps(game: &Game) -> Result<Vec<Frame<Phrase>>> {
        endgame(game)?.steps()
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        let mut rules = vec![rule_pictures::rainbow()];
        if level > Level::Zero {
            rules.extend([rule_pictures::turns(), rule_pictures::scoring()]);
        }
        Ok(rules)
    }

    fn examples(level: Level) -> &'static [&'static str] {
        if level == Level::Zero { &["R/RR/G.B/GBGB"] } else { &["R/RB/R.B/G..R/GGBBB 3,2,R"] }
    }

    fn worked(game: &Game, _: Level) -> Result<Vec<Frame<Phrase>>> {
        endgame(game)?.worked()
    }
}

pub(super) fn endgame(game: &Game) -> Result<Endgame> {
    let goal = if game.moves().is_empty() { Goal::Gain } else { Goal::Win(score(game)) };
    Endgame::new(game.board(), goal, draw)
}

/// The claims of the player to move, and of the other.
fn score(game: &Game) -> [usize; 2] {
    let [first, second] = game.score();
    if game.to_move() == Player::First { [first, second] } else { [second, first] }
}

/// Every rainbow has a star, whoever made it, since the score is all that matters of the earlier moves.
fn draw(shown: &Shown) -> Figure<Phrase> {
    let mut picture = Picture::board(shown.game.board());
    picture.lettered = shown.game.start().empty_vertices().collect();
    picture.ringed.extend(shown.game.moves().last().map(|play| play.vertex));
    for here in shown.written.chunk_by(|a, b| a.vertex == b.vertex) {
        picture.ringed.push(here[0].vertex);
        picture.notes.push((here[0].vertex, here.iter().map(|play| play.colour).collect()));
    }
    picture.figure()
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

/// A game that reaches `board` with such a score that the `best` move wins, and all others lose.
fn in_the_balance(board: &Board, best: Move, rng: &mut Rng) -> Option<Game> {
    let gains = Solver::new(board, &Budget::default()).ok()?.values().ok()?;
    let mut order = coloured_inside(board);
    (0..ORDERS).find_map(|_| {
        rng.shuffle(&mut order);
        let game = played_in(board, &order).ok()?;
        let [yours, theirs] = score(&game);
        let lead = yours as i32 - theirs as i32;
        gains.iter().all(|&(play, gain)| (lead + gain > 0) == (play == best)).then_some(game)
    })
}
