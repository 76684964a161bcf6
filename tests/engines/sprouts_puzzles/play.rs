//! The two kinds that ask for play: their values, their drawn answers and their words.

use std::collections::BTreeSet;

use pencilproof::{Options, Palette, Strings};

use super::arguments::check_argument;
use super::{Printed, printed};
use crate::sprouts_twin::{Brute, Move, Picture, Plain};

pub fn live_dots(position: &Plain, region: usize) -> BTreeSet<usize> {
    position.regions[region].iter().flatten().copied().filter(|dot| position.lives[dot - 1] > 0).collect()
}

pub fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// The moves that a pupil could take a phrase of the key to mean.
pub fn fitting(position: &Plain, phrase: &str) -> Vec<Move> {
    let (line, route) = phrase.split_once(", ").unwrap_or((phrase, ""));
    let (dots, room) = line.split_once(" in the room ").unwrap_or((line, ""));
    let ends = [numbers(dots)[0], *numbers(dots).last().unwrap()];
    let fits = |choice: &Move| {
        let (here, after) = (live_dots(position, choice.region), position.play(choice));
        let sides = [choice.region, position.regions.len()].map(|side| {
            let dots = after.regions.get(side).into_iter().flatten().flatten();
            dots.copied().filter(|dot| here.contains(dot) && !ends.contains(dot)).collect::<BTreeSet<_>>()
        });
        let (first, second) =
            route.split_once(" off from ").or(route.split_once(" and the other ")).unwrap_or((route, ""));
        let [first, second] = [first, second].map(|dots| BTreeSet::from_iter(numbers(dots)));
        (position.ends(choice) == ends || position.ends(choice) == [ends[1], ends[0]])
            && numbers(room).iter().all(|dot| here.contains(dot) == room.starts_with("with "))
            && (route.is_empty() || sides == [first.clone(), second.clone()] || sides == [second, first])
    };
    position.moves().into_iter().filter(fits).collect()
}

/// How many moves on paper some moves of the twin stand for. A loop in the outside can go either way round.
fn on_paper(position: &Plain, moves: &[Move]) -> usize {
    let is_alone = position.regions[0].iter().flatten().count() == 1;
    let ways =
        |choice: &Move| if choice.region == 0 && choice.from.0 == choice.to.0 && !is_alone { 2 } else { 1 };
    moves.iter().map(ways).sum()
}

/// The key's drawn line is one legal move on from the puzzle, and wins.
fn check_drawn_answer(puzzle: &Printed, brute: &mut Brute) {
    let (before, after) = (puzzle.position(), puzzle.key.position().unwrap());
    let winning = brute.winning_moves(&before);
    assert!(winning.iter().any(|choice| before.play(choice).same_as(&after)), "{}", puzzle.text("input"));
}

#[test]
fn the_winner_is_that_of_the_picture_and_is_either_about_as_often() {
    let (mut brute, mut yes) = (Brute::default(), [0; 3]);
    for puzzle in printed("sprouts-winner", 24) {
        let wins = brute.wins(&puzzle.position());
        assert_eq!(puzzle.json["value"], wins, "{}", puzzle.text("input"));
        assert_eq!(puzzle.text("answer").starts_with("Yes"), wins);
        if wins {
            check_drawn_answer(&puzzle, &mut brute);
            yes[puzzle.level - 1] += 1;
        }
        check_argument(&puzzle, wins, &mut brute);
    }
    assert!(yes.iter().all(|yes| (6..=18).contains(yes)), "{yes:?}");
}

#[test]
fn the_words_of_a_key_fit_every_winning_move_and_no_other() {
    let mut brute = Brute::default();
    for puzzle in printed("sprouts-move", 24) {
        let (position, input) = (puzzle.position(), puzzle.text("input"));
        let winning = brute.winning_moves(&position);
        let right = on_paper(&position, &winning);
        assert_eq!(puzzle.json["value"].as_array().unwrap().len(), right, "{input}");
        assert!(
            (1..=3).contains(&right) && position.moves().len() - winning.len() >= 2 * winning.len(),
            "{input}"
        );

        let mut told = Vec::new();
        for phrase in puzzle.text("answer").trim_start_matches("To win, ").split("; or ") {
            let (phrase, ways) = phrase.split_once(" (").unwrap_or((phrase, "1"));
            let moves = fitting(&position, phrase);
            assert_eq!(on_paper(&position, &moves), numbers(ways)[0], "{input}: {phrase}");
            told.extend(moves);
        }
        assert!(told.len() == winning.len() && winning.iter().all(|choice| told.contains(choice)), "{input}");
        check_drawn_answer(&puzzle, &mut brute);
        check_argument(&puzzle, true, &mut brute);
    }
}

#[test]
fn each_listed_move_carries_on_the_record_and_wins() {
    let (mut brute, strings) = (Brute::default(), Strings::default());
    for puzzle in printed("sprouts-move", 5) {
        for listed in puzzle.json["value"].as_array().unwrap() {
            let record = format!("{} {}", puzzle.text("input"), listed.as_str().unwrap());
            let figure = pencilproof::draw("sprouts", &record, &Options::default(), &strings).unwrap();
            let after = Picture::read(&figure.to_svg(Palette::Colour)).position().unwrap();
            assert!(!brute.wins(&after), "{record}");
        }
    }
}
