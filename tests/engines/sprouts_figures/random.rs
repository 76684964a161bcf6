//! Seeded random games. `SPROUTS_GAMES=10000` makes this the full run.

use std::f64::consts::TAU;
use std::panic::catch_unwind;

use pencilproof::Options;

use super::measure::{assert_well_drawn, ways_out};
use super::svg;
use crate::sprouts_twin::{Dice, Picture};

/// The number of dots, the input and the options of one game. Half are stopped midway. Half begin with
/// a written move, and so keep whichever outside chance gives them, however deeply nested.
fn game(seed: usize) -> (usize, String, Options) {
    let (dots, mut dice) = (1 + seed % 10, Dice(seed as u64));
    let mut options = Options::default().with("random", seed.to_string());
    if dice.below(2) == 0 {
        options = options.with("random_moves", dice.below(5 * dots / 2));
    }
    let opening = format!("{dots}+ 1({}){}", dots + 1, 1 + dice.below(dots.min(2)));
    (dots, if dice.below(2) == 0 { opening } else { dots.to_string() }, options)
}

#[test]
fn random_games_draw_and_read_back() {
    let games = std::env::var("SPROUTS_GAMES").map_or(60, |games| games.parse().unwrap());
    let fails = |&seed: &usize| {
        let (dots, input, options) = game(seed);
        catch_unwind(|| assert_well_drawn(&svg(&input, &options), dots, &format!("{input} {options:?}")))
            .is_err()
    };
    assert_eq!(Vec::from_iter((0..games).filter(fails)), [0; 0], "these seeds failed");
}

#[test]
fn a_record_written_from_the_picture_draws_the_same_picture() {
    for (dots, input, options) in (0..100).map(game).filter(|(dots, ..)| *dots <= 4) {
        let drawn = svg(&input, &options);
        let picture = Picture::read(&drawn);
        let moves: Vec<String> =
            (0..picture.lines.len() / 2).map(|index| written(&picture, dots, index)).collect();
        let record = format!("{dots}+ {}", moves.join(" "));
        assert!(svg(&record, &Options::default()) == drawn, "{record}");
    }
}

/// One move of a picture, written with every mark by the rules in the manual.
fn written(whole: &Picture, dots: usize, index: usize) -> String {
    let new = dots + index + 1;
    let (spots, lines) = (whole.spots[..new].to_vec(), whole.lines[..2 * index + 2].to_vec());
    let picture = Picture { view: whole.view, spots, lines };
    let [from, to] = [0, 1].map(|half| picture.ends(&picture.lines[2 * index + half])[half].unwrap());
    let side = |dot| match ways_out(&picture, dot)[..] {
        [first, second, own] if from != to => {
            if (own - second).rem_euclid(TAU) < (first - second).rem_euclid(TAU) { "R" } else { "L" }
        }
        _ => "",
    };
    let line = format!("{from}{}({new}){to}{}", side(from), side(to));
    let position = picture.position().unwrap();
    let is_walled_by_it = |room: &&Vec<Vec<usize>>| room[0].iter().filter(|&&dot| dot == new).count() == 1;
    let Some(room) = position.regions[1..].iter().find(is_walled_by_it) else { return line };
    let wall = &room[0];
    let before = wall[(wall.iter().position(|&dot| dot == new).unwrap() + wall.len() - 1) % wall.len()];
    let is_on_right = if from == to { wall.len() > 2 } else { before == from };
    let listed: Vec<String> =
        room.iter().flatten().filter(|&&dot| dot != new).map(usize::to_string).collect();
    format!("{line}[{}]{}", listed.join(","), if is_on_right { "R" } else { "L" })
}
