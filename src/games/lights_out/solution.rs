//! `solve lights-out`.

use serde::Serialize;

use super::rules::{Board, Cells, Game};
use super::solver::{Verdict, solve};
use crate::budget::Budget;
use crate::error::Result;
use crate::games::{Solution, Solve, Solving};
use crate::locale::Phrase;

pub static SOLVING: Solving<()> = Solving(|()| Box::new(Elimination));

#[derive(Serialize)]
struct Fields {
    solvable: bool,
    presses: Option<Vec<String>>,
    witness: Option<Vec<String>>,
}

struct Elimination;

impl Solve for Elimination {
    fn fields(&self) -> Vec<&'static str> {
        vec!["solvable", "presses", "witness"]
    }

    fn solve(&mut self, input: &str, _: &Budget) -> Result<Solution<Phrase>> {
        let board = input.parse::<Game>()?.board();
        Ok(match solve(&board) {
            Verdict::Solvable { presses, .. } => {
                let summary = match presses.len() {
                    0 => Phrase::new("solve.lights-out.dark"),
                    n => Phrase::count(
                        "solve.lights-out.solvable",
                        n,
                        &[("cells", &names(&board, presses).join(" "))],
                    ),
                };
                Solution::new(
                    Fields { solvable: true, presses: Some(names(&board, presses)), witness: None },
                    summary,
                )
            }
            Verdict::Impossible { witness } => {
                let summary = Phrase::fill(
                    "solve.lights-out.impossible",
                    &[("cells", &names(&board, witness).join(" ")), ("n", &(witness & board.lit).len())],
                );
                Solution::new(
                    Fields { solvable: false, presses: None, witness: Some(names(&board, witness)) },
                    summary,
                )
            }
        })
    }
}

fn names(board: &Board, cells: Cells) -> Vec<String> {
    cells.iter().map(|cell| board.name(cell)).collect()
}
