//! A Sprouts figure in words.

use super::paint::{Highlight, Labels, Style};
use crate::games::sprouts::rules::{Game, OUTSIDE};
use crate::locale::Phrase;

pub fn title(game: &Game) -> Phrase {
    let dots = Phrase::count("sprouts_figure.dots", game.starting_dots(), &[]);
    match game.moves().len() {
        0 => Phrase::fill("sprouts_figure.title_start", &[("dots", &dots)]),
        moves => Phrase::count("sprouts_figure.title", moves, &[("dots", &dots)]),
    }
}

/// Says what a reader would see, and no more: a puzzle may ask for the lives or the rooms to be counted.
pub fn description(game: &Game, style: &Style) -> Phrase {
    let mut sentences = vec![Phrase::count("sprouts_figure.start", game.starting_dots(), &[])];
    let mut earlier = game.rewound(0);
    for played in game.moves() {
        let inside = earlier.enclosed_dots(played);
        let encloses = played.ends.region == OUTSIDE || played.ends.from.boundary > 0;
        earlier.play(played);
        sentences.push(last_move(&earlier, "sprouts_figure.line"));
        if !inside.is_empty() {
            let key = if encloses { "sprouts_figure.encloses" } else { "sprouts_figure.parts" };
            sentences.push(Phrase::count(key, inside.len(), &[("dots", &numbers(&inside))]));
        }
    }
    if style.labels == Labels::Lives {
        let lives = Phrase::all_of(game.lives());
        sentences.push(Phrase::fill("sprouts_figure.lives", &[("lives", &lives)]));
    }
    match style.highlight {
        Highlight::LastMove if !game.moves().is_empty() => {
            sentences.push(Phrase::new("sprouts_figure.last_move"))
        }
        Highlight::Answer(1) => sentences.push(Phrase::new("sprouts_figure.answer")),
        Highlight::Answer(moves) => sentences.push(Phrase::fill("sprouts_figure.answers", &[("n", &moves)])),
        _ => {}
    }
    Phrase::sentences(sentences)
}

/// The sentence under the frame that ends with the game's last move.
pub fn caption(game: &Game) -> Phrase {
    if game.moves().is_empty() {
        return Phrase::count("sprouts_figure.start", game.starting_dots(), &[]);
    }
    let told = last_move(game, "sprouts_figure.caption");
    if !game.is_over() {
        return told;
    }
    let winner = player(game.moves().len() + usize::from(game.is_misere()));
    Phrase::sentences([told, Phrase::fill("sprouts_figure.over", &[("player", &winner)])])
}

/// The last move, told by the strings under `table`.
fn last_move(game: &Game, table: &str) -> Phrase {
    let count = game.moves().len();
    let stretches = game.stretches();
    let [from, new] = stretches[2 * count - 2];
    let [_, to] = stretches[2 * count - 1];
    Phrase::fill(
        &format!("{table}.{}", if from == to { "loop" } else { "join" }),
        &[
            ("move", &count),
            ("player", &player(count)),
            ("from", &(from + 1)),
            ("to", &(to + 1)),
            ("new", &(new + 1)),
        ],
    )
}

/// Who makes the move that has this number.
fn player(number: usize) -> Phrase {
    Phrase::new(if number % 2 == 1 { "sprouts_figure.first" } else { "sprouts_figure.second" })
}

fn numbers(dots: &[usize]) -> Phrase {
    Phrase::all_of(dots.iter().map(|dot| dot + 1))
}
