//! `solve triumph` and `solve tetra`.

use serde::Serialize;

use super::rules::{Game, Move, Player, Solid};
use super::solver::Solver;
use crate::budget::Budget;
use crate::error::Result;
use crate::games::{Solution, Solve, Solving};
use crate::locale::{Gaps, Phrase};
use crate::options::options;

pub static TRIANGLE: Solving<SolveOptions> =
    Solving(|options| Box::new(Session { solid: Solid::Triangle, options }));
pub static TETRAHEDRON: Solving<SolveOptions> =
    Solving(|options| Box::new(Session { solid: Solid::Tetrahedron, options }));

options! {
    pub struct SolveOptions {
        /// find one best move and not all of them, which is quicker
        one_move: bool,
    }
}

#[derive(Serialize)]
struct Fields {
    margin: i32,
    rainbows_already: usize,
    best_move: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_moves: Option<Vec<String>>,
}

struct Session {
    solid: Solid,
    options: SolveOptions,
}

impl Solve for Session {
    fn fields(&self) -> Vec<&'static str> {
        let all = (!self.options.one_move).then_some("best_moves");
        ["margin", "rainbows_already", "best_move"].into_iter().chain(all).collect()
    }

    fn solve(&mut self, input: &str, budget: &Budget) -> Result<Solution<Phrase>> {
        let game = Game::parse(self.solid, input)?;
        let mut solver = Solver::new(game.board(), budget)?;
        let margin = solver.margin()?;
        let best =
            if self.options.one_move { Vec::from_iter(solver.best_move()?) } else { solver.best_moves()? };
        let best: Vec<String> = best.iter().map(Move::to_string).collect();
        let summary = self.summary(&game, margin, &best);
        let fields = Fields {
            margin,
            rainbows_already: game.board().rainbows().len(),
            best_move: best.first().cloned(),
            best_moves: (!self.options.one_move).then_some(best),
        };
        let mut solution = Solution::new(fields, summary);
        solution.warnings.extend(game.board().tie_warning());
        Ok(solution)
    }
}

impl Session {
    fn summary(&self, game: &Game, margin: i32, best: &[String]) -> Phrase {
        let [first, second] = game.score();
        let from_here = if game.to_move() == Player::First { margin } else { -margin };
        let lead = first as i32 - second as i32 + from_here;
        // With inner vertices coloured before the first move, nobody knows the score so far.
        let start = game.start();
        let whole_game = start.empty_vertices().count() == start.grid().inner_vertices().count();
        if best.is_empty() && !whole_game {
            return Phrase::count("solve.triumph.rainbows", game.board().rainbows().len(), &[]);
        }
        let outlook = match margin {
            _ if best.is_empty() => "full",
            0 => "equal",
            1.. => "more",
            _ => "fewer",
        };
        let result = match lead {
            _ if !whole_game => "plain",
            0 => "tie",
            _ => "win",
        };
        let gaps: Gaps = &[
            ("n", &margin.abs()),
            ("player", &if lead > 0 { 1 } else { 2 }),
            ("lead", &lead.abs()),
            ("first", &first),
            ("second", &second),
        ];
        let told = Phrase::fill(&format!("solve.triumph.{outlook}.{result}"), gaps);
        let moves: Gaps = &[("moves", &best.join(" "))];
        match best.len() {
            0 => told,
            _ if self.options.one_move => {
                Phrase::sentences([told, Phrase::fill("solve.triumph.a_best", moves)])
            }
            n => Phrase::sentences([told, Phrase::count("solve.triumph.best", n, moves)]),
        }
    }
}
