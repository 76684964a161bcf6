//! Words for a list of moves to choose from, in which no two read alike.

use std::f64::consts::TAU;

use super::SproutsBoard;
use crate::games::play::{Advice, BrowserBoard};
use crate::games::sprouts::draw::Sketch;
use crate::games::sprouts::rules::{Game, Move, Place};
use crate::locale::{Phrase, Strings};

/// Clockwise, as on the screen.
const SIDES: [&str; 8] =
    ["right", "lower_right", "below", "lower_left", "left", "upper_left", "above", "upper_right"];

pub fn of(game: &Game, sketch: Option<&Sketch>, moves: &[Move], strings: &Strings) -> Vec<Advice> {
    let mut words: Vec<Phrase> = moves.iter().map(|next| SproutsBoard::tell(game, next)).collect();
    let starts = moves.iter().map(|next| side(game, sketch, next, next.ends.from));
    let ends = moves.iter().map(|next| side(game, sketch, next, next.ends.to));
    add_where_it_helps(&mut words, starts.collect());
    add_where_it_helps(&mut words, ends.collect());
    add_where_it_helps(&mut words, moves.iter().map(|next| Some(turn(next))).collect());
    moves
        .iter()
        .zip(words)
        .zip(1..)
        .map(|((next, words), n)| Advice {
            r#move: game.notation(next),
            words: strings.fill("play.sprouts.route", &[("n", &n), ("words", &words)]),
        })
        .collect()
}

fn turn(next: &Move) -> Phrase {
    Phrase::new(if next.encloses_right { "play.sprouts.clockwise" } else { "play.sprouts.anticlockwise" })
}

/// The side of its dot at which one end of a move lies.
fn side(game: &Game, sketch: Option<&Sketch>, next: &Move, place: Place) -> Option<Phrase> {
    let corner = game.rooms()[next.ends.region][place.boundary][place.index];
    let eighths = (sketch?.opening(game, corner)? / TAU * 8.0).round() as usize;
    Some(Phrase::fill(&format!("play.sprouts.side.{}", SIDES[eighths % 8]), &[("dot", &(corner.dot + 1))]))
}

/// Adds each detail that tells its move from another with the same words.
fn add_where_it_helps(words: &mut [Phrase], details: Vec<Option<Phrase>>) {
    let before = words.to_vec();
    for (words, detail) in words.iter_mut().zip(&details) {
        let helps = before.iter().zip(&details).any(|(other, theirs)| other == words && theirs != detail);
        if let Some(detail) = detail.as_ref().filter(|_| helps) {
            *words = Phrase::sentences([words.clone(), detail.clone()]);
        }
    }
}

#[test]
fn no_two_routes_read_alike() {
    let strings = Strings::default();
    let mut rng = crate::rng::Rng::new(&["routes"]);
    for moves in (1..7).chain(1..7) {
        let game = Game::start(3).unwrap().played_at_random(moves, &mut rng);
        let sketch = Sketch::of(&game, kurbo::Rect::new(0.0, 0.0, 600.0, 600.0)).unwrap();
        let routes = of(&game, Some(&sketch), &game.legal_moves().collect::<Vec<_>>(), &strings);
        let unnumbered = routes.iter().map(|route| route.words.split_once(' ').unwrap().1);
        assert_eq!(unnumbered.collect::<std::collections::BTreeSet<_>>().len(), routes.len(), "{game}");
    }
}
