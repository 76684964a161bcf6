//! What the Four Numbers lesson calls for.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::draw::{self, DrawOptions, Nest};
use super::play::RingHistory;
use super::puzzles;
use super::rules::Ring;
use crate::error::Result;
use crate::figure::Frame;
use crate::games::exhibit::{AnyExhibit, Exhibit, Fact, Figures, Widget};
use crate::locale::{Phrase, Strings};
use crate::options::options;

pub const ALL: &[&dyn AnyExhibit] = &[
    &Exhibit { name: "four-play", make: play },
    &Exhibit { name: "four-parity", make: parity },
    &Exhibit { name: "four-census", make: census },
    &Figures { name: "four-blank", draw: blank },
];

options! {
    pub struct Start {
        /// the ring to begin with
        start: String,
    }
}

fn play(Start { start }: Start, strings: &Strings) -> Result<Widget<RingHistory>> {
    let figure = draw::figure(&start, &DrawOptions::default())?.with_strings(strings);
    Ok(Widget {
        data: RingHistory::of(&start.parse()?),
        stills: vec![Frame { figure, caption: String::new() }],
        scripts: &["engine.js"],
    })
}

options! {
    pub struct BlankOptions {
        /// how many numbers are in a ring
        size: usize [3..=8] = 4,
        /// how many steps there is room for
        steps: usize [1..=24] = 4,
        /// four numbers below 100 to print at the corners of a square
        start: Option<String>,
    }
}

fn blank(BlankOptions { size, steps, start }: BlankOptions) -> Result<Vec<Frame<Phrase>>> {
    let figure = match start {
        Some(start) => puzzles::begun(&start, steps)?,
        None => Nest::new(size, steps, 999).figure(&vec![vec![None; size]; steps + 1], |_| false),
    };
    Ok(vec![Frame { figure, caption: Phrase::default() }])
}

/// Every square whose corners are below `base`.
fn squares(base: u64) -> impl Iterator<Item = Ring> {
    (0..base.pow(4))
        .map(move |number| Ring((0..4).rev().map(|place| number / base.pow(place) % base).collect()))
}

fn parity((): (), _: &Strings) -> Result<Fact> {
    let patterns: BTreeSet<Vec<u64>> = squares(2).map(|ring| ring.canonical().0).collect();
    Ok(Fact(json!(patterns.into_iter().map(first_rings).collect::<Vec<_>>())))
}

fn first_rings(pattern: Vec<u64>) -> Vec<Vec<u64>> {
    Ring(pattern).history().take(5).map(|ring| ring.0).collect()
}

fn census((): (), _: &Strings) -> Result<Fact> {
    let mut by_steps = BTreeMap::new();
    for ring in squares(10) {
        by_steps.entry(ring.steps()).or_insert((0, ring)).0 += 1;
    }
    let rows = by_steps.iter().map(
        |(steps, (games, example))| json!({ "steps": steps, "games": games, "example": example.to_string() }),
    );
    Ok(Fact(rows.collect()))
}
