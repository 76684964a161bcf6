//! Lands, and their nimbers.

use serde_json::json;

use super::sparse_figure;
use super::tree::different_moves;
use super::{Record, WITH_LIVES, uncaptioned};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::figure::{Frame, Ink, Mark};
use crate::games::exhibit::Fact;
use crate::games::sprouts::draw::names::{letter, name};
use crate::games::sprouts::draw::{Highlight, Labels, Layout, Style};
use crate::games::sprouts::foul::reframed;
use crate::games::sprouts::position::Position;
use crate::games::sprouts::puzzles::Land;
use crate::games::sprouts::rules::{Game, Move};
use crate::games::sprouts::solver::Solver;
use crate::locale::{Phrase, Strings};
use crate::options::options;

options! {
    pub struct LandsOptions {
        /// a Sprouts record
        input: String,
        /// mark each land with its nimber
        nimbers: bool,
    }
}

/// A nimber can cost far more than a winner.
const MAX_LIVES: usize = 15;

fn nimber_of(position: &Position) -> Result<u8> {
    if position.lives() > MAX_LIVES {
        return Err(Error::new(format!("this shows nimbers for at most {MAX_LIVES} lives"))
            .with_hint("give a smaller game"));
    }
    Solver::new().nimber(position, &Budget::default())
}

pub fn lands(options: LandsOptions) -> Result<Vec<Frame<Phrase>>> {
    let layout = Layout::of(&Game::parse(&options.input)?)?;
    let mut figure = sparse_figure(&layout, false);
    for (index, Land { rooms, position, .. }) in Land::all(layout.game()).iter().enumerate() {
        let mut land = Phrase::literal(letter(index));
        figure.description.append(Phrase::count("sprouts_lesson.land", rooms.len(), &[("land", &land)]));
        if options.nimbers {
            let nimber = nimber_of(position)?;
            let told = Phrase::fill("sprouts_lesson.nimber", &[("nimber", &nimber)]);
            figure.description.append(Phrase::joined([told, Phrase::literal(".")], ""));
            land = Phrase::fill("sprouts_lesson.land_nimber", &[("land", &land), ("nimber", &nimber)]);
        }
        for &room in rooms {
            let wash = Ink::WASHES[index % Ink::WASHES.len()];
            figure.marks.insert(0, Mark::path(layout.room_outline(room)).class("room").fill(wash));
            figure.add(name(&layout, room, &land));
        }
    }
    Ok(uncaptioned(figure))
}

pub fn sum(options: Record, _: &Strings) -> Result<Fact> {
    let game = Game::parse(&options.input)?;
    let nimbers =
        Land::all(&game).iter().map(|land| nimber_of(&land.position)).collect::<Result<Vec<_>>>()?;
    Ok(Fact(json!({ "nimbers": nimbers, "total": nimber_of(&Position::of(&game))? })))
}

pub fn nimber(options: Record) -> Result<Vec<Frame<Phrase>>> {
    let game = Game::parse(&options.input)?;
    if game.is_over() || game.starting_dots() > MAX_LIVES / 3 {
        return Err(Error::new("this shows the moves of a small game that is not over")
            .with_hint(format!("start with at most {} dots, and stop before the end", MAX_LIVES / 3)));
    }
    let style = Style { labels: Labels::None, highlight: Highlight::LastMove, ..WITH_LIVES };
    different_moves(&game).iter().map(|way| nimber_frame(&game, style, way)).collect()
}

/// The position after a move, with its nimber.
fn nimber_frame(game: &Game, style: Style, way: &Move) -> Result<Frame<Phrase>> {
    let next = game.after(way);
    let caption = Phrase::fill("sprouts_lesson.nimber", &[("nimber", &nimber_of(&Position::of(&next))?)]);
    Ok(Frame { figure: reframed(Layout::of(&next)?.figure(&style), 26.0), caption })
}
