//! For the lesson on where Sperner's lemma leads.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::Search;
use super::cake::{self, FLAVOURS, Taste};
use super::calls::{CakeView, people};
use super::draw::cake::{self as drawn_cake, SharedCake};
use super::draw::{notes, stir as drawn_stir, tenths};
use super::fixed_point::{self, Stir, Weights};
use crate::error::Result;
use crate::figure::Frame;
use crate::games::exhibit::{AnyExhibit, Exhibit, Fact, Figures, Widget};
use crate::games::triumph::rules::{Colouring, Grid};
use crate::locale::{Phrase, Strings};
use crate::options::{choices, options};

pub const ALL: &[&dyn AnyExhibit] = &[
    &Exhibit { name: "stir", make: stir },
    &Figures { name: "stir-colours", draw: stir_colours },
    &Exhibit { name: "stir-rainbow", make: stir_rainbow },
    &Exhibit { name: "cake", make: cake_widget },
    &Exhibit { name: "cake-for-two", make: cake_for_two },
    &Exhibit { name: "cake-triangle", make: cake_triangle },
    &Figures { name: "lemma-note", draw: note },
];

options! {
    pub struct StirOptions {
        /// how to stir
        stir: Stir = Stir::Swirl,
        /// show the arrows alone, for a pupil to colour
        unsolved: bool,
    }
}

options! {
    pub struct RainbowOptions {
        /// how to stir
        stir: Stir = Stir::Swirl,
        /// the side of the grid
        side: usize [1..=100] = 64,
    }
}

options! {
    pub struct CakeOptions {
        /// how much each of three people likes each of four flavours, as in 9111/1991/1119
        tastes: String = "1669/4797/1769".to_owned(),
    }
}

options! {
    pub struct NoteOptions {
        /// which picture
        topic: Topic,
    }
}

pub enum Topic {
    Nash,
    Monsky,
    Jordan,
    Growth,
}

choices!(Stir { "swirl" => Swirl, "turn" => Turn, "fold" => Fold });
choices!(Topic { "nash" => Nash, "monsky" => Monsky, "jordan" => Jordan, "growth" => Growth });

/// Distances are given for a sheet of paper with sides this long.
const SHEET_MM: f64 = 200.0;
const STIR_SIDES: [usize; 5] = [4, 8, 16, 32, 64];
const CAKE_SIDES: [usize; 5] = [6, 12, 24, 48, 96];

/// The search, the centre of its rainbow, and how far that is from the fixed point.
fn hunted(stir: Stir, side: usize) -> Result<(Search, Weights, f64)> {
    let search = fixed_point::search(side, |point| stir.apply(point))?;
    let centre = search.centre().map(|thirds| thirds as f64 / (3 * side) as f64);
    Ok((search, centre, tenths(SHEET_MM * fixed_point::distance(centre, stir.fixed_point()))))
}

fn hunt_frame(stir: Stir, side: usize) -> Result<Frame<Phrase>> {
    let (search, _, miss) = hunted(stir, side)?;
    let caption = Phrase::fill("leads.hunt.caption", &[("side", &side), ("miss", &miss)]);
    Ok(Frame { figure: drawn_stir::hunt(stir, &search), caption })
}

fn stirred_frame(stir: Stir) -> Frame<Phrase> {
    Frame {
        figure: drawn_stir::stirred(stir),
        caption: Phrase::new(&format!("leads.stirs.{}.story", stir.name())),
    }
}

#[derive(Serialize, TS)]
pub struct StirData {
    sides: [usize; 5],
    stirs: Vec<StirStory>,
}

#[derive(Serialize, TS)]
pub struct StirStory {
    name: String,
    stirred: StirFrame,
    /// One for each side.
    hunts: Vec<StirFrame>,
}

#[derive(Serialize, TS)]
pub struct StirFrame {
    svg: String,
    caption: String,
}

fn stir((): (), strings: &Strings) -> Result<Widget<StirData>> {
    let mut stirs = Vec::new();
    for stir in Stir::ALL {
        let hunts = STIR_SIDES
            .iter()
            .map(|&side| hunt_frame(stir, side).map(|frame| stir_frame_data(strings, frame)));
        stirs.push(StirStory {
            name: strings.get(&format!("leads.stirs.{}.name", stir.name())),
            stirred: stir_frame_data(strings, stirred_frame(stir)),
            hunts: hunts.collect::<Result<_>>()?,
        });
    }
    let mut stills = vec![stirred_frame(Stir::Swirl)];
    for side in [8, 64] {
        stills.push(hunt_frame(Stir::Swirl, side)?);
    }
    Ok(Widget {
        data: StirData { sides: STIR_SIDES, stirs },
        stills: Frame::all_with_strings(stills, strings),
        scripts: &[],
    })
}

fn stir_frame_data(strings: &Strings, frame: Frame<Phrase>) -> StirFrame {
    StirFrame { svg: frame.figure.to_page_svg(strings), caption: strings.render(&frame.caption) }
}

fn stir_colours(StirOptions { stir, unsolved }: StirOptions) -> Result<Vec<Frame<Phrase>>> {
    let (search, ..) = hunted(stir, 4)?;
    if unsolved {
        let blank = Colouring::from_fn(search.board.grid(), |_| None);
        let figure = drawn_stir::headings("arrows", stir, &blank);
        return Ok(vec![Frame { figure, caption: Phrase::default() }]);
    }
    let figure = drawn_stir::headings("headings", stir, &search.board);
    let headings = Frame { figure, caption: Phrase::new("leads.headings.caption") };
    Ok(vec![stirred_frame(stir), headings])
}

fn stir_rainbow(options: RainbowOptions, _: &Strings) -> Result<Fact> {
    let (search, centre, miss) = hunted(options.stir, options.side)?;
    Ok(Fact(json!({ "centre": centre, "miss_mm": miss, "rooms": search.walk.rooms.len() })))
}

#[derive(Serialize, TS)]
pub struct CakeData {
    strings: BTreeMap<String, String>,
    people: Vec<String>,
    flavours: Vec<String>,
    tastes: [[usize; FLAVOURS]; 3],
    sides: [usize; 5],
    first: CakeView,
}

fn cake_widget(options: CakeOptions, strings: &Strings) -> Result<Widget<CakeData>> {
    let people = people(strings);
    let coarse = SharedCake::new(&options.tastes, CAKE_SIDES[0], &people)?;
    let fine = SharedCake::new(&options.tastes, CAKE_SIDES[4], &people)?;
    let data = CakeData {
        strings: strings.tables(&["leads.", "colour.", "list."]),
        people: people.to_vec(),
        flavours: (0..FLAVOURS).map(|part| strings.render(&drawn_cake::flavour(part))).collect(),
        tastes: coarse.sharing.tastes.map(Taste::likes),
        sides: CAKE_SIDES,
        first: CakeView::of(&coarse, strings),
    };
    let stills = Frame::all_with_strings([coarse.cake, fine.cake], strings);
    Ok(Widget { data, stills, scripts: &["engine.js"] })
}

fn cake_for_two(options: CakeOptions, strings: &Strings) -> Result<Vec<Frame>> {
    let [cutter, chooser, _] = Taste::parse_three(&options.tastes)?;
    let figure =
        drawn_cake::sharing(&cake::cut_and_choose([cutter, chooser]), &people(strings)).with_strings(strings);
    Ok(vec![Frame { figure, caption: String::new() }])
}

fn cake_triangle(options: CakeOptions, strings: &Strings) -> Result<Vec<Frame>> {
    let (_, search) = cake::share(Taste::parse_three(&options.tastes)?, 4)?;
    Ok(vec![
        Frame {
            figure: drawn_cake::cuttings(Grid::triangle(4)?).with_strings(strings),
            caption: strings.get("leads.cuttings.caption"),
        },
        Frame {
            figure: drawn_cake::choices(&search, &people(strings)).with_strings(strings),
            caption: strings.get("leads.choices.caption"),
        },
    ])
}

fn note(options: NoteOptions) -> Result<Vec<Frame<Phrase>>> {
    Ok(match options.topic {
        Topic::Nash => notes::nash(),
        Topic::Monsky => notes::monsky(),
        Topic::Jordan => notes::jordan(),
        Topic::Growth => notes::growth(),
    })
}
