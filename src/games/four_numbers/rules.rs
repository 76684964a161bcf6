//! A ring of whole numbers, and where its differences lead.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result, excerpt};

const MAX_NUMBERS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ring(pub Vec<u64>);

/// The ring after `start` steps is the first to come back, which it does every `length` steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The steps before the cycle.
    pub start: usize,
    /// The steps round it.
    pub length: usize,
}

impl Ring {
    pub fn is_zero(&self) -> bool {
        self.0.iter().all(|&number| number == 0)
    }

    fn step(&mut self) {
        let first = self.0[0];
        for place in 0..self.0.len() {
            self.0[place] = self.0[place].abs_diff(self.0.get(place + 1).copied().unwrap_or(first));
        }
    }

    /// This ring, and then every later one, without end.
    pub fn history(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), |ring| {
            let mut next = ring.clone();
            next.step();
            Some(next)
        })
    }

    /// The steps to all zeros, or `None` if it never gets there.
    ///
    /// Odds and evens follow a linear rule over GF(2), so k numbers that are not all even after k steps
    /// never will be. Halving a ring that is all even changes nothing else. So this takes at most k
    /// steps for each bit, however long the numbers would take to fall into their cycle.
    pub fn steps(&self) -> Option<usize> {
        let mut ring = self.clone();
        let mut steps = 0;
        let mut since_even = 0;
        while !ring.is_zero() {
            if ring.0.iter().all(|number| number % 2 == 0) {
                ring.0.iter_mut().for_each(|number| *number /= 2);
                since_even = 0;
            } else if since_even == ring.0.len() {
                return None;
            } else {
                ring.step();
                steps += 1;
                since_even += 1;
            }
        }
        Some(steps)
    }

    /// Brent's method, giving up after `most_steps`.
    pub fn cycle(&self, most_steps: usize) -> Option<Cycle> {
        let mut kept = self.clone();
        let mut ahead = self.clone();
        let mut kept_at = 0;
        let length = (1..=most_steps).find_map(|steps| {
            ahead.step();
            if ahead == kept {
                return Some(steps - kept_at);
            }
            if steps.is_power_of_two() {
                kept = ahead.clone();
                kept_at = steps;
            }
            None
        })?;
        let mut behind = self.clone();
        let mut ahead = self.clone();
        let mut start = 0;
        (0..length).for_each(|_| ahead.step());
        while behind != ahead {
            behind.step();
            ahead.step();
            start += 1;
        }
        Some(Cycle { start, length })
    }

    /// The same for every turn and reflection of a ring.
    pub fn canonical(&self) -> Self {
        let size = self.0.len();
        let readings = (0..size).flat_map(|from| [self.read_from(from, 1), self.read_from(from, size - 1)]);
        Self(readings.min().unwrap_or_default())
    }

    fn read_from(&self, from: usize, stride: usize) -> Vec<u64> {
        let size = self.0.len();
        (0..size).map(|place| self.0[(from + place * stride) % size]).collect::<Vec<_>>()
    }
}

impl fmt::Display for Ring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(u64::to_string).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Ring {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let count = text.split(',').count();
        if !(2..=MAX_NUMBERS).contains(&count) {
            return Err(Error::new(format!("a ring has 2 to {MAX_NUMBERS} numbers, and this has {count}"))
                .with_hint("write them with commas between, such as 7,13,24,44"));
        }
        text.split(',')
            .enumerate()
            .map(|(index, typed)| parse_number(index, typed))
            .collect::<Result<_>>()
            .map(Self)
    }
}

fn parse_number(index: usize, typed: &str) -> Result<u64> {
    typed.trim().parse().map_err(|_| {
        Error::new(format!("number {} is `{}`", index + 1, excerpt(typed.trim())))
            .with_hint("use whole numbers from 0 up, of at most 19 digits")
    })
}
