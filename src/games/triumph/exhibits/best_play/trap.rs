//! Finds a small position in which a rule of thumb throws away a won game.

use serde_json::{Value, json};

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::games::triumph::draw::move_name;
use crate::games::triumph::rules::{Board, Game, Grid, Move, Player};
use crate::games::triumph::solver::{Heuristic, Solver};
use crate::locale::Strings;
use crate::rng::Rng;

const TRIES: usize = 20_000;
const MAX_WINNING_MOVES: usize = 2;

pub fn facts(rule: Heuristic, strings: &Strings) -> Result<Value> {
    let name = rule.name();
    // The fewest moves from the end at which random games turn up a trap.
    let left = match rule {
        Heuristic::Guard => 2,
        Heuristic::Grab => 3,
        Heuristic::Weigh => 4,
    };
    let mut rng = Rng::new(&["trap", name]);
    let budget = Budget::default();
    for _ in 0..TRIES {
        let mut game = Game::new(Board::random(Grid::triangle(5)?, &mut rng)?);
        while game.board().empty_vertices().count() > left
            && let Some(&play) = rng.pick(&game.board().moves())
        {
            game.play(play)?;
        }
        let [tempting] = rule.moves(game.board())[..] else { continue };
        let mut solver = Solver::new(game.board(), &budget)?;
        let [ours, theirs] = score(&game, game.to_move());
        let mut winning = solver.values()?;
        winning.retain(|&(_, value)| ours + value > theirs);
        if (1..=MAX_WINNING_MOVES).contains(&winning.len()) && ours + solver.value(tempting)? < theirs {
            let best = winning.iter().max_by_key(|&&(_, value)| value).map_or(tempting, |&(play, _)| play);
            return Ok(json!({
                "game": game.to_string(),
                "player": game.to_move().number(),
                "score": [ours, theirs],
                "winning": strings.any_of(winning.iter().map(|&(play, _)| move_name(play))),
                "by_rule": ending(&game, &mut solver, tempting, strings)?,
                "best": ending(&game, &mut solver, best, strings)?,
            }));
        }
    }
    Err(Error::new(format!("no position was found in which the rule `{name}` fails")))
}

/// The game after `first` and then best play.
fn ending(game: &Game, solver: &mut Solver, first: Move, strings: &Strings) -> Result<Value> {
    let mover = game.to_move();
    let mut game = game.clone();
    let mut moves = Vec::new();
    for play in std::iter::once(first).chain(solver.after(first, Solver::line)?) {
        moves.push(json!({ "words": strings.render(&move_name(play)), "claims": game.play(play)? }));
    }
    Ok(json!({ "game": game.to_string(), "moves": moves, "score": score(&game, mover) }))
}

/// The player's claims, and the opponent's.
fn score(game: &Game, player: Player) -> [i32; 2] {
    let [first, second] = game.score().map(|claims| claims as i32);
    if player == Player::First { [first, second] } else { [second, first] }
}
