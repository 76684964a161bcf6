//! The right moves of a Triumph position, and why, on a triangle or a tetrahedron.

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::games::triumph::draw::with_semicolons;
use crate::games::triumph::rules::{Board, Game, Move, Player};
use crate::games::triumph::solver::{Heuristic, Solver};
use crate::locale::{Gaps, Phrase};
use crate::puzzle::step_caption;

const MAX_RIGHT_MOVES: usize = 3;
/// Far more than a pupil can search, and few enough that any code is answered at once.
const MAX_EMPTY: usize = 8;

/// The moves that claim most at once, if any claims at all.
fn grabs(board: &Board) -> Vec<Move> {
    Heuristic::Grab.moves(board).into_iter().filter(|&grab| board.claims(grab) > 0).collect()
}

/// The best moves, if they are few, and every grab is among them or none is, as `grab_works` asks.
pub fn few_best_moves(board: &Board, grab_works: bool) -> Option<Vec<Move>> {
    let grabs = Some(grabs(board)).filter(|grabs| !grabs.is_empty())?;
    let best = Solver::new(board, &Budget::default()).ok()?.best_moves().ok()?;
    // If any colour will do, the pupil need only find the place, and a class soon learns to expect that.
    let any_colour =
        best.len() == board.grid().colours().len() && best.iter().all(|play| play.vertex == best[0].vertex);
    let few_right = best.len() <= MAX_RIGHT_MOVES && board.moves().len() >= 3 * best.len() && !any_colour;
    (few_right && grabs.iter().all(|grab| best.contains(grab) == grab_works)).then_some(best)
}

/// Whether allowing for the reply, and no more, finds none of the `best` moves.
pub fn weighing_fails(board: &Board, best: &[Move]) -> bool {
    Heuristic::Weigh.moves(board).iter().all(|play| !best.contains(play))
}

/// The claims of the player to move, and of the other.
pub fn score(game: &Game) -> [usize; 2] {
    let [first, second] = game.score();
    if game.to_move() == Player::First { [first, second] } else { [second, first] }
}

/// How far ahead the player to move is.
pub fn lead(game: &Game) -> i32 {
    let [yours, theirs] = score(game);
    yours as i32 - theirs as i32
}

pub struct BestPlay<'a> {
    game: &'a Game,
    /// In a game that is under way, every move that wins. On a bare board, every move that gains most.
    pub right: Vec<Move>,
    /// Best play to the end, from the best of them, and the lead that it leaves.
    line: (Vec<Move>, i32),
    /// The same from the wrong move that claims most, if any move is wrong.
    trap: Option<(Vec<Move>, i32)>,
    /// The lead that the best of the wrong moves leaves.
    next_best: Option<i32>,
}

impl<'a> BestPlay<'a> {
    /// # Errors
    ///
    /// If the board has no empty vertex or too many, or the player to move cannot win.
    pub fn of(game: &'a Game) -> Result<Self> {
        let board = game.board();
        let budget = Budget::default();
        let empty = board.empty_vertices().count();
        if !(1..=MAX_EMPTY).contains(&empty) {
            return Err(Error::new(format!("this board has {empty} empty vertices"))
                .with_hint(format!("leave from 1 to {MAX_EMPTY} empty")));
        }
        let mut solver = Solver::new(board, &budget)?;
        let ends: Vec<(Move, i32)> =
            solver.values()?.into_iter().map(|(play, gain)| (play, lead(game) + gain)).collect();
        let most = ends.iter().map(|&(_, end)| end).max().unwrap_or(0);
        let enough = if game.moves().is_empty() { most } else { 1 };
        let (right, wrong): (Vec<_>, Vec<_>) = ends.into_iter().partition(|&(_, end)| end >= enough);
        let Some(&best) = right.iter().find(|(_, end)| *end == most) else {
            return Err(Error::new("this position has no winning move")
                .with_hint("give a game that the player to move can win, or its board alone to ask which move gains most"));
        };
        let mut played_out = |(first, end): (Move, i32)| -> Result<_> {
            Ok((std::iter::once(first).chain(solver.after(first, Solver::line)?).collect(), end))
        };
        let trap = wrong.iter().copied().min_by_key(|&(play, end)| (-board.claims(play), -end));
        Ok(Self {
            game,
            line: played_out(best)?,
            trap: trap.map(played_out).transpose()?,
            next_best: wrong.iter().map(|&(_, end)| end).max(),
            right: right.into_iter().map(|(play, _)| play).collect(),
        })
    }

    /// The game after each move of `line`, replayed through the rules, and that move in words.
    fn replayed(&self, line: &[Move], name: &dyn Fn(Move) -> Phrase) -> Result<Vec<(Game, Phrase)>> {
        let mut game = self.game.clone();
        line.iter()
            .zip(["you", "they"].iter().cycle())
            .map(|(&play, player)| {
                let words = say(player, &[("move", &name(play)), ("n", &game.play(play)?)]);
                Ok((game.clone(), words))
            })
            .collect()
    }

    /// Best play, and what becomes of the most tempting wrong move. `name` puts a move into words.
    pub fn reason(&self, name: &dyn Fn(Move) -> Phrase) -> Result<Phrase> {
        let said = [
            Some(self.line_in_words(name, "line", &self.line)?),
            self.trap.as_ref().map(|trap| self.line_in_words(name, "trap", trap)).transpose()?,
            self.next_best.map(|end| say("others", &[("result", &result(end))])),
        ];
        Ok(Phrase::sentences(said.into_iter().flatten()))
    }

    fn line_in_words(
        &self,
        name: &dyn Fn(Move) -> Phrase,
        key: &str,
        (line, end): &(Vec<Move>, i32),
    ) -> Result<Phrase> {
        let moves = with_semicolons(self.replayed(line, name)?.into_iter().map(|(_, words)| words));
        Ok(say(key, &[("moves", &moves), ("result", &result(*end))]))
    }

    /// The game after each move of best play, with a caption.
    pub fn steps(&self, name: &dyn Fn(Move) -> Phrase) -> Result<Vec<(Game, Phrase)>> {
        let turns = self.replayed(&self.line.0, name)?.into_iter().enumerate();
        Ok(turns.map(|(index, (game, words))| (game, step_caption(index, &words))).collect())
    }

    /// The game after `first` and after each move of best play from there, with those moves and the result in words.
    pub fn played_out(
        &self,
        first: Move,
        name: &dyn Fn(Move) -> Phrase,
    ) -> Result<(Vec<(Game, Phrase)>, Phrase)> {
        let budget = Budget::default();
        let mut solver = Solver::new(self.game.board(), &budget)?;
        let line: Vec<Move> = std::iter::once(first).chain(solver.after(first, Solver::line)?).collect();
        Ok((self.replayed(&line, name)?, result(lead(self.game) + solver.value(first)?)))
    }

    /// `first`, and then a move to rule out, and what the right move claims.
    pub fn hints(&self, first: Phrase, name: &dyn Fn(Move) -> Phrase) -> Vec<Phrase> {
        let trap = self.trap.as_ref().map(|(line, _)| {
            let key = if line.len() > 1 { "hint_trap" } else { "hint_beaten" };
            say(key, &[("move", &name(line[0])), ("n", &self.first_claims(line))])
        });
        let last = say("hint_claims", &[("n", &self.first_claims(&self.line.0))]);
        std::iter::once(first).chain(trap).chain([last]).collect()
    }

    fn first_claims(&self, line: &[Move]) -> i32 {
        self.game.board().claims(line[0])
    }
}

fn say(key: &str, gaps: Gaps) -> Phrase {
    Phrase::fill(&format!("kind.triumph-move.{key}"), gaps)
}

/// "2 ahead".
fn result(margin: i32) -> Phrase {
    let key = match margin {
        1.. => "ahead",
        0 => "even",
        _ => "behind",
    };
    say(key, &[("n", &margin.abs())])
}
