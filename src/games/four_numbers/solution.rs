//! `solve four-numbers`.

use serde::Serialize;

use super::rules::{Cycle, Ring};
use crate::budget::Budget;
use crate::error::Result;
use crate::games::{Solution, Solve, Solving};
use crate::locale::Phrase;

pub static SOLVING: Solving<()> = Solving(|()| Box::new(Subtraction));

/// How far to follow a ring that is known never to end, in search of its cycle.
pub const CYCLE_STEPS: usize = 2_000_000;

#[derive(Serialize)]
struct Fields {
    steps: Option<usize>,
    cycle_start: Option<usize>,
    cycle_length: Option<usize>,
}

struct Subtraction;

impl Solve for Subtraction {
    fn fields(&self) -> Vec<&'static str> {
        vec!["steps", "cycle_start", "cycle_length"]
    }

    fn solve(&mut self, input: &str, _: &Budget) -> Result<Solution<Phrase>> {
        let ring: Ring = input.parse()?;
        let steps = ring.steps();
        let cycle = if steps.is_none() { ring.cycle(CYCLE_STEPS) } else { None };
        let summary = match (steps, cycle) {
            (Some(steps), _) => Phrase::count("solve.four-numbers.ends", steps, &[]),
            (None, Some(Cycle { start, length })) => {
                Phrase::fill("solve.four-numbers.cycle", &[("start", &start), ("length", &length)])
            }
            (None, None) => Phrase::new("solve.four-numbers.far_cycle"),
        };
        let (cycle_start, cycle_length) = cycle.map(|cycle| (cycle.start, cycle.length)).unzip();
        Ok(Solution::new(Fields { steps, cycle_start, cycle_length }, summary))
    }
}
