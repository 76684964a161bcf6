//! What the lesson on best play in Triumph calls for.

mod totals;
mod trap;

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::BoardOptions;
use crate::error::Result;
use crate::figure::Frame;
use crate::games::exhibit::{AnyExhibit, Exhibit, Fact, Figures, Widget};
use crate::games::triumph::play::explorer::{self, BorderView};
use crate::games::triumph::solver::Heuristic;
use crate::games::triumph::solver::census::MAX_COUNTED_SIDE;
use crate::games::triumph::solver::winners::{COUNTED_SIDE, SAMPLED_SIDE};
use crate::locale::{Phrase, Strings};
use crate::options::{choices, options};

pub const ALL: &[&dyn AnyExhibit] = &[
    &Exhibit { name: "best-play-borders", make: borders },
    &Figures { name: "best-play-map", draw: map },
    &Exhibit { name: "best-play-census", make: census },
    &Exhibit { name: "best-play-winners", make: winners },
    &Figures { name: "best-play-openings", draw: openings },
    &Exhibit { name: "best-play-trap", make: trap },
];

options! {
    pub struct CensusOptions {
        /// the board's side; 7 is a sample
        side: usize [3..=7] = MAX_COUNTED_SIDE,
    }
}

options! {
    pub struct WinnersOptions {
        /// the board's side; 8 is a sample
        side: usize [COUNTED_SIDE..=SAMPLED_SIDE] = COUNTED_SIDE,
    }
}

options! {
    pub struct OpeningsOptions {
        /// the board's side
        side: usize [3..=MAX_COUNTED_SIDE] = MAX_COUNTED_SIDE,
    }
}

options! {
    pub struct TrapOptions {
        /// the rule of thumb
        rule: Heuristic,
    }
}

choices!(Heuristic { "grab" => Grab, "guard" => Guard, "weigh" => Weigh });

#[derive(Serialize, TS)]
pub struct BordersData {
    view: BorderView,
    sides: [usize; 4],
    strings: BTreeMap<String, String>,
}

fn borders(options: BoardOptions, strings: &Strings) -> Result<Widget<BordersData>> {
    let board = options.board()?;
    let data = BordersData {
        view: explorer::view(&board, strings)?,
        sides: explorer::SIDES,
        strings: strings.for_engine(),
    };
    Ok(Widget { data, stills: vec![explorer::map(&board)?.with_strings(strings)], scripts: &["engine.js"] })
}

fn map(options: BoardOptions) -> Result<Vec<Frame<Phrase>>> {
    Ok(vec![explorer::map(&options.board()?)?])
}

fn census(options: CensusOptions, _: &Strings) -> Result<Fact> {
    totals::facts(options.side).map(Fact)
}

fn winners(options: WinnersOptions, _: &Strings) -> Result<Fact> {
    totals::winners(options.side).map(Fact)
}

fn openings(options: OpeningsOptions) -> Result<Vec<Frame<Phrase>>> {
    Ok(vec![totals::openings(options.side)?])
}

fn trap(options: TrapOptions, strings: &Strings) -> Result<Fact> {
    trap::facts(options.rule, strings).map(Fact)
}
