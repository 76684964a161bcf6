//! What the lesson on the tetrahedron calls for.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::draw::{Scene, model::Pose};
use super::play::{TetraBoard, TetraView, view};
use super::puzzles::{Materials, building_steps};
use crate::error::{Error, Result};
use crate::figure::Frame;
use crate::games::exhibit::{AnyExhibit, Exhibit, Fact, Figures, Widget};
use crate::games::play::{BrowserBoard, Swatch};
use crate::games::triumph::rules::{Board, Grid, Solid};
use crate::locale::{Phrase, Strings};
use crate::options::options;

pub const ALL: &[&dyn AnyExhibit] = &[
    &Exhibit { name: "tetra-model", make: model },
    &Figures { name: "tetra-steps", draw: steps },
    &Exhibit { name: "tetra-parts", make: parts },
];

options! {
    pub struct GameOptions {
        /// a tetrahedron, and perhaps moves
        input: String,
    }
}

options! {
    pub struct PartsOptions {
        /// its side
        side: usize [1..=12] = 4,
    }
}

#[derive(Serialize, TS)]
pub struct TetraData {
    view: TetraView,
    sides: Vec<usize>,
    swatches: Vec<Swatch>,
    pose: Pose,
    strings: BTreeMap<String, String>,
}

fn model(options: GameOptions, strings: &Strings) -> Result<Widget<TetraData>> {
    let game = TetraBoard::read(&options.input)?;
    let data = TetraData {
        view: view(&game, strings),
        sides: TetraBoard::SIZES.collect(),
        swatches: TetraBoard::swatches(strings),
        pose: Pose::clearest(game.board().grid()),
        strings: strings.for_engine(),
    };
    let still = Frame {
        figure: Scene::game(&game).model().with_strings(strings),
        caption: strings.get("widget.tetra-model.still"),
    };
    Ok(Widget {
        data,
        stills: vec![still],
        scripts: &["engine.js", "play/turns.js", "widgets/tetra-beads.js"],
    })
}

fn steps(options: GameOptions) -> Result<Vec<Frame<Phrase>>> {
    let board = Board::parse(Solid::Tetrahedron, &options.input)?;
    if board.grid().side() < 3 {
        return Err(Error::new("the steps need a larger tetrahedron").with_hint("use a side of 3 or more"));
    }
    building_steps(&board)
}

fn parts(options: PartsOptions, _: &Strings) -> Result<Fact> {
    Ok(Fact(json!(Materials::of(Grid::tetrahedron(options.side)?))))
}
