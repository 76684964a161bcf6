//! A puzzle's figure and its key's. The layout does not tell the answer, and the key only adds to it.

use crate::error::Result;
use crate::figure::{Figure, Mark};
use crate::games::sprouts::draw::{Highlight, Labels, Layout, RADIUS, Style};
use crate::games::sprouts::rules::Move;
use crate::locale::Phrase;

pub const BARE: Style = Style {
    labels: Labels::None,
    mark_dead: false,
    players: false,
    rooms: false,
    highlight: Highlight::None,
};
pub const COUNTED: Style = Style { labels: Labels::Lives, mark_dead: true, ..BARE };
const TO_PLAY: Style = Style { labels: Labels::Numbers, mark_dead: true, ..BARE };

/// A drawing with its rooms tinted and numbered.
pub fn numbered_rooms(layout: &Layout) -> Figure<Phrase> {
    let mut figure = layout.figure(&Style { rooms: true, ..BARE });
    for room in 0..layout.game().rooms().len() {
        let number = Mark::text(layout.room_centre(room), 2.6 * layout.radius(), (room + 1).to_string());
        figure.add(number.bold().class("answer"));
    }
    figure
}

/// A position to play from, and its key, which is `answered` with any moves that it adds.
pub fn to_play(asked: &Layout, answered: &Layout) -> (Figure<Phrase>, Figure<Phrase>) {
    let mut figure = just_played(asked, 0);
    figure.print_width_mm = figure.print_width_mm.max(asked.pencil_width_mm());
    (figure, just_played(answered, answered.game().moves().len() - asked.game().moves().len()))
}

/// A drawing with its last `moves` shown as the answer to the drawing before them. Dots that were dead before them
/// have no numbers, as nothing speaks of those.
pub fn just_played(layout: &Layout, moves: usize) -> Figure<Phrase> {
    let game = layout.game();
    let before = game.rewound(game.moves().len() - moves);
    let mut figure = layout.figure(&Style { highlight: answer(moves), ..TO_PLAY });
    for (dot, _) in before.lives().iter().enumerate().filter(|(_, lives)| **lives == 0) {
        figure.marks.retain(|mark| !has_data(mark, "label", dot + 1));
    }
    figure
}

/// The same with no numbers at all, for a worked example.
pub fn unnumbered(layout: &Layout, moves: usize) -> Figure<Phrase> {
    layout.figure(&Style { labels: Labels::None, highlight: answer(moves), ..TO_PLAY })
}

fn answer(moves: usize) -> Highlight {
    if moves == 0 { Highlight::None } else { Highlight::Answer(moves) }
}

/// Dashes the line of the move that has this number.
pub fn dash(figure: &mut Figure<Phrase>, number: usize) {
    for line in figure.marks.iter_mut().filter(|mark| has_data(mark, "move", number)) {
        *line = dashed(line.clone());
    }
}

pub fn dashed(line: Mark) -> Mark {
    line.dashed(0.7 * RADIUS, 1.2 * RADIUS)
}

fn has_data(mark: &Mark, name: &str, number: usize) -> bool {
    mark.data.iter().any(|(own, value)| own == name && value.parse() == Ok(number))
}

/// A drawing with more moves. It is laid out afresh only if it has no room for them.
///
/// # Errors
///
/// If the game cannot be drawn with these moves.
pub fn continued<'a>(start: &Layout, ways: impl IntoIterator<Item = &'a Move> + Clone) -> Result<Layout> {
    let added = ways.clone().into_iter().try_fold(start.clone(), |layout, way| layout.with_move(way));
    added.or_else(|_| Layout::of(&ways.into_iter().fold(start.game().clone(), |game, way| game.after(way))))
}

/// Unnumbered pictures in one layout: the start, and then each of the moves.
///
/// # Errors
///
/// If the game cannot be drawn with these moves.
pub fn move_by_move<const N: usize>(start: &Layout, ways: &[&Move]) -> Result<[Figure<Phrase>; N]> {
    let end = continued(start, ways.iter().copied())?;
    let given = start.game().moves().len();
    Ok(std::array::from_fn(|made| unnumbered(&end.rewound(given + made), made.min(1))))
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
