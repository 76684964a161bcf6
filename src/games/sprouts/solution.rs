//! `solve sprouts`.

use serde::Serialize;

use super::misere::MisereSolver;
use super::position::Position;
use super::proof::{Claim, Proof, Shipped};
use super::rules::Game;
use super::solver::Solver;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::games::{KeepProof, Solution, Solve, Solving};
use crate::locale::Phrase;
use crate::options::options;
use crate::puzzle::answering::HAS_GAMES;

pub static SOLVING: Solving<SolveOptions> = Solving(|SolveOptions { nimber, misere, fresh }| {
    Box::new(Session {
        wants_nimber: nimber,
        wants_misere: misere,
        shipped: (!fresh).then(Shipped::default),
        ..Session::default()
    })
});

options! {
    pub struct SolveOptions {
        /// find the nimber too, which can cost far more
        nimber: bool,
        /// the last to move loses, as in a record that starts `3-`
        misere: bool,
        /// make no use of the shipped proofs
        fresh: bool,
    }
}

#[derive(Serialize)]
struct Fields {
    to_move_wins: bool,
    winning_move: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nimber: Option<u8>,
}

#[derive(Default)]
struct Session {
    solver: Solver,
    misere_solver: Option<MisereSolver>,
    wants_nimber: bool,
    wants_misere: bool,
    wants_proof: bool,
    shipped: Option<Shipped>,
    /// What has been asked and answered, and the entries of the files that it resumed.
    proof: Proof,
}

impl Solve for Session {
    fn solve(&mut self, input: &str, budget: &Budget) -> Result<Solution<Phrase>> {
        let game = read_game(input)?;
        let position = game.as_ref().map_or_else(|| input.parse(), |game| Ok(Position::of(game)))?;
        if self.wants_misere || game.as_ref().is_some_and(Game::is_misere) {
            return self.solve_misere(&position, game.as_ref(), budget);
        }
        let found = self.search(&position, game.as_ref(), budget);
        self.proof.record(
            position.clone(),
            found.as_ref().ok().map(|found| match found {
                (Some(_), None) => Claim::Wins,
                (_, nimber) => Claim::Nimber(nimber.unwrap_or(0)),
            }),
        );
        let (winning_move, nimber) = found?;
        let mut summary = summary(&position, game.as_ref(), winning_move.as_deref(), "stuck");
        if let Some(nimber) = nimber {
            summary.append(Phrase::fill("solve.sprouts.nimber", &[("nimber", &nimber)]));
        }
        Ok(Solution::new(Fields { to_move_wins: winning_move.is_some(), winning_move, nimber }, summary))
    }

    fn fields(&self) -> Vec<&'static str> {
        ["to_move_wins", "winning_move"].into_iter().chain(self.wants_nimber.then_some("nimber")).collect()
    }

    fn check_options(&self) -> Result<()> {
        match self.misere_conflict() {
            Some((problem, flag)) if self.wants_misere => {
                Err(Error::usage(problem).with_hint(format!("leave out {flag} or --misere")))
            }
            _ => Ok(()),
        }
    }

    fn proof_keeper(&mut self) -> Option<&mut dyn KeepProof> {
        // The browser's engine has no files, and stays smaller without the code for them.
        if cfg!(target_family = "wasm") { None } else { Some(self) }
    }
}

impl KeepProof for Session {
    fn require_proof(&mut self) -> Result<()> {
        self.wants_proof = true;
        self.check_options()
    }

    fn resume(&mut self, proof: &[u8], budget: &Budget) -> Result<()> {
        let proof = Proof::checked(proof, budget)?;
        proof.teach(&mut self.solver);
        self.proof.merge(proof);
        Ok(())
    }

    fn proof(&mut self) -> Vec<u8> {
        self.shipped.iter().map(Shipped::support).for_each(|entries| self.proof.merge(entries));
        self.proof.learn(&self.solver);
        self.proof.trimmed().write().into_bytes()
    }
}

impl Session {
    /// What is wanted that a misère game cannot give, and the flag that asks for it.
    fn misere_conflict(&self) -> Option<(&'static str, &'static str)> {
        if self.wants_nimber {
            return Some(("nimbers do not say who wins a misère game", "--nimber"));
        }
        self.wants_proof.then_some(("a proof file cannot hold a misère game", "--proof"))
    }

    fn solve_misere(
        &mut self,
        position: &Position,
        game: Option<&Game>,
        budget: &Budget,
    ) -> Result<Solution<Phrase>> {
        // The browser's other modules never solve, and stay smaller without this search.
        if !HAS_GAMES {
            return Err(Error::new("this module cannot solve misère games"));
        }
        if let Some((problem, flag)) = self.misere_conflict() {
            let hint = format!("leave out {flag}, or write + after the number of dots for the usual game");
            return Err(Error::new(problem).with_hint(hint));
        }
        let solver = self.misere_solver.get_or_insert_default();
        let winning_move = match game {
            Some(game) => solver.winning_move(game, budget)?.map(|next| game.notation(&next)),
            None => solver.winning_child(position, budget)?.map(|child| child.to_string()),
        };
        let result = summary(position, game, winning_move.as_deref(), "won");
        let to_move_wins = winning_move.is_some() || position.is_over();
        let mut solution = Solution::new(
            Fields { to_move_wins, winning_move, nimber: None },
            Phrase::sentences([result, Phrase::new("solve.sprouts.misere")]),
        );
        if let Some(game) = game.filter(|game| !game.is_misere() && !game.moves().is_empty()) {
            let dots = game.starting_dots();
            solution.warnings.push(format!("the record starts `{dots}+`, but is solved as `{dots}-`"));
        }
        Ok(solution)
    }

    /// A winning move as the input's notation would write it, and the nimber if it is wanted.
    fn search(
        &mut self,
        position: &Position,
        game: Option<&Game>,
        budget: &Budget,
    ) -> Result<(Option<String>, Option<u8>)> {
        // What is left after a look-up takes no time, so a limit that has passed should not lose the answer.
        let no_limit = Budget::default().with_memory(budget.memory());
        let budget = if self.load_shipped(position, budget)? { &no_limit } else { budget };
        let winning_move = match game {
            Some(game) => self.solver.winning_move(game, budget)?.map(|next| game.notation(&next)),
            None => self.solver.winning_child(position, budget)?.map(|child| child.to_string()),
        };
        Ok((winning_move, self.wants_nimber.then(|| self.solver.nimber(position, budget)).transpose()?))
    }

    /// Whether the answer itself was among the shipped proofs.
    fn load_shipped(&mut self, position: &Position, budget: &Budget) -> Result<bool> {
        /// Up to here, searching is quicker than reading the proofs.
        const FEW_LIVES: usize = 39;
        // They are too large for the browser's engine.
        let Some(shipped) = self.shipped.as_mut().filter(|_| !cfg!(target_family = "wasm")) else {
            return Ok(false);
        };
        let is_small = position.lives() <= FEW_LIVES;
        // A proof needs all that the answer rests on, and a small start's own search makes the shortest.
        let is_known =
            !self.wants_nimber && !self.wants_proof && Shipped::teach_start(position, &mut self.solver);
        if !is_known && !is_small {
            shipped.teach_below(position, &mut self.solver, budget)?;
        }
        Ok(is_known)
    }
}

/// The game, unless the input is a position string.
fn read_game(input: &str) -> Result<Option<Game>> {
    if input.trim().is_empty() {
        return Err(Error::new("the input is empty")
            .with_hint("give a number of dots (`6`), a position (`0.AB|0.AB`) or a game (`3+ 1(4)2`)"));
    }
    Game::is_record(input).then(|| Game::parse(input)).transpose()
}

/// `ending` names the string for a player with no move.
fn summary(position: &Position, game: Option<&Game>, winning_move: Option<&str>, ending: &str) -> Phrase {
    let mover = game.map_or("", |game| ["first.", "second."][game.moves().len() % 2]);
    let outcome = match winning_move {
        Some(_) => "wins",
        None if position.is_over() => ending,
        None => "loses",
    };
    let next = winning_move.unwrap_or_default();
    Phrase::fill(&format!("solve.sprouts.{mover}{outcome}"), &[("move", &next), ("position", &next)])
}
