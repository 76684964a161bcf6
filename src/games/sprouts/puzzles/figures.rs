//! A puzzle's figure and its key's. The layout does not tell the answer, and the key only adds to it.

use super::lands::live_rooms;
use super::wording::Detail;
use crate::error::Result;
use crate::figure::{Figure, Frame, Mark};
use crate::games::sprouts::draw::names::{letter, name_among};
use crate::games::sprouts::draw::{Highlight, Labels, Layout, Style};
use crate::games::sprouts::rules::{Game, Move};
use crate::locale::Phrase;
use crate::puzzle::step_caption;

pub const BARE: Style = Style {
    labels: Labels::None,
    mark_dead: false,
    players: false,
    rooms: false,
    highlight: Highlight::None,
};
pub const COUNTED: Style = Style { labels: Labels::Lives, mark_dead: true, ..BARE };
const TO_PLAY: Style = Style { labels: Labels::Numbers, mark_dead: true, ..BARE };

/// Crossed dots would do part of the counting, and numbers would be taken for lives.
pub fn lives(game: &Game) -> Result<(Figure<Phrase>, Figure<Phrase>)> {
    let layout = Layout::of(game)?;
    Ok((layout.figure(&BARE), layout.figure(&COUNTED)))
}

pub fn rooms(game: &Game) -> Result<(Figure<Phrase>, Figure<Phrase>)> {
    let layout = Layout::of(game)?;
    let mut key = layout.figure(&Style { rooms: true, ..BARE });
    for room in 0..game.rooms().len() {
        let number = Mark::text(layout.room_centre(room), 2.6 * layout.radius(), (room + 1).to_string());
        key.add(number.bold().class("answer"));
    }
    Ok((layout.figure(&BARE), key))
}

/// A position to play from. The key is `answered`, with any moves that it adds, and its live rooms lettered.
pub fn to_play(asked: &Layout, answered: &Layout) -> (Figure<Phrase>, Figure<Phrase>) {
    let mut figure = asked.figure(&TO_PLAY);
    figure.print_width_mm = figure.print_width_mm.max(asked.pencil_width_mm());
    let added = answered.game().moves().len() - asked.game().moves().len();
    let highlight = if added == 0 { Highlight::None } else { Highlight::Answer(added) };
    let mut key = answered.figure(&Style { highlight, ..TO_PLAY });
    for (index, room) in live_rooms(answered.game()).into_iter().enumerate() {
        key.add(name_among(answered, room, letter(index), |_| true));
    }
    (figure, key)
}

/// A drawing with its last `moves` shown as the answer to the drawing before them.
pub fn just_played(layout: &Layout, moves: usize) -> Figure<Phrase> {
    layout.figure(&Style { highlight: Highlight::Answer(moves), ..TO_PLAY })
}

/// A drawing that moves are added to. It is laid out afresh only if it has no room for one.
pub struct Played(Layout);

impl Played {
    pub fn on(layout: &Layout) -> Self {
        Self(layout.clone())
    }

    pub fn after(&mut self, moves: &[(Move, Detail)]) -> Result<Figure<Phrase>> {
        for (way, _) in moves {
            self.0 = self.0.with_move(way).or_else(|_| Layout::of(&self.0.game().after(way)))?;
        }
        Ok(just_played(&self.0, moves.len()))
    }
}

/// A frame for each move of `line`, which `turns` tells in words.
pub fn line_of_play(
    start: &Layout,
    line: &[(Move, Detail)],
    turns: Vec<Phrase>,
) -> Result<Vec<Frame<Phrase>>> {
    let mut played = Played::on(start);
    line.chunks(1)
        .zip(turns)
        .enumerate()
        .map(|(index, (next, turn))| {
            Ok(Frame { figure: played.after(next)?, caption: step_caption(index, &turn) })
        })
        .collect()
}

/// A drawing in words that do not tell how it was played: its dots go by their order from the left.
pub fn told_from_the_left(layout: &Layout) -> Phrase {
    let game = layout.game();
    let places = layout.dots();
    let mut order: Vec<usize> = (0..places.len()).collect();
    order.sort_by(|&a, &b| places[a].x.total_cmp(&places[b].x));
    let mut lines: Vec<_> =
        game.stretches().iter().map(|ends| sorted(ends.map(|dot| place_in(&order, dot)).to_vec())).collect();
    lines.sort();
    let lines =
        lines.iter().map(|ends| Phrase::fill("sprouts_foul.line", &[("from", &ends[0]), ("to", &ends[1])]));
    let mut rooms: Vec<_> = (0..game.rooms().len())
        .map(|room| sorted(game.dots_in(room).into_iter().map(|dot| place_in(&order, dot)).collect()))
        .collect();
    rooms.sort();
    let rooms = rooms.iter().map(Phrase::all_of);
    Phrase::fill(
        "sprouts_figure.from_the_left",
        &[
            ("dots", &places.len()),
            ("lines", &Phrase::all_of(lines)),
            ("rooms", &Phrase::joined(rooms, Phrase::new("sprouts_reason.then"))),
        ],
    )
}

fn place_in(order: &[usize], dot: usize) -> usize {
    1 + order.iter().take_while(|&&other| other != dot).count()
}

fn sorted(mut dots: Vec<usize>) -> Vec<usize> {
    dots.sort_unstable();
    dots
}
