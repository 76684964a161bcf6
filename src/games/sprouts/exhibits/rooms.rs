//! A position whose rooms can be tapped.

use serde::Serialize;
use ts_rs::TS;

use super::sparse_figure;
use super::{Moment, layout};
use crate::error::Result;
use crate::figure::{Frame, Mark, path_data};
use crate::games::exhibit::Widget;
use crate::games::sprouts::draw::names::{letter, name};
use crate::games::sprouts::puzzles::live_dots;
use crate::games::sprouts::rules::{Game, OUTSIDE};
use crate::locale::{Phrase, Strings};

#[derive(Serialize, TS)]
pub struct RoomsData {
    svg: String,
    rooms: Vec<RoomOutline>,
}

#[derive(Serialize, TS)]
pub struct RoomOutline {
    name: String,
    outline: String,
    dots: Vec<usize>,
    caption: String,
}

pub fn rooms(options: Moment, strings: &Strings) -> Result<Widget<RoomsData>> {
    let (whole, after) = layout(&options)?;
    let layout = whole.rewound(after.unwrap_or(whole.game().moves().len()));
    let game = layout.game();
    let all = 0..game.rooms().len();
    let names: Vec<Mark> = all.clone().map(|room| name(&layout, room, letter(room))).collect();
    let [plain, tinted] = [false, true].map(|rooms| {
        let mut figure = sparse_figure(&layout, rooms);
        figure.marks.extend(names.clone());
        figure
    });
    let outlines = all.clone().map(|room| RoomOutline {
        name: letter(room),
        outline: path_data(&layout.room_outline(room)),
        dots: live_dots(game, room).iter().map(|dot| dot + 1).collect(),
        caption: strings.render(&caption(game, room)),
    });
    let data = RoomsData { svg: plain.to_page_svg(strings), rooms: outlines.collect() };
    let stills = vec![Frame {
        figure: tinted.with_strings(strings),
        caption: all.map(|room| tally(game, strings, room)).collect::<Vec<_>>().join(" "),
    }];
    Ok(Widget { data, stills, scripts: &[] })
}

fn tally(game: &Game, strings: &Strings, room: usize) -> String {
    strings.count("sprouts_lesson.room_tally", lives(game, room).iter().sum(), &[("room", &letter(room))])
}

fn lives(game: &Game, room: usize) -> Vec<usize> {
    live_dots(game, room).into_iter().map(|dot| game.lives()[dot].into()).collect()
}

fn caption(game: &Game, room: usize) -> Phrase {
    let lives = lives(game, room);
    let total: usize = lives.iter().sum();
    let terms: Vec<String> = lives.iter().map(usize::to_string).collect();
    let sum = if terms.len() > 1 { format!("{} = {total}", terms.join(" + ")) } else { total.to_string() };
    let name = if room == OUTSIDE { "sprouts_lesson.outside" } else { "sprouts_lesson.room" };
    let key =
        ["sprouts_lesson.room_dead", "sprouts_lesson.room_stuck", "sprouts_lesson.room_live"][total.min(2)];
    Phrase::fill(key, &[("room", &Phrase::fill(name, &[("room", &letter(room))])), ("sum", &sum)])
}
