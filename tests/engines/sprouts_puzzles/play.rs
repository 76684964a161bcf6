//! The two kinds that ask for play: their values, their drawn answers and their words.

use std::collections::BTreeSet;

use pencilproof::{Options, Palette, Strings};

use super::arguments::{are_shut_away, check_argument};
use super::{Printed, looked_up, own_and_released, printed};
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

/// The phrases of an answer fit every winning move, and no other.
fn check_words(position: &Plain, phrases: &str, winning: &[Move]) {
    let mut told = Vec::new();
    for phrase in phrases.split("; or ") {
        let (words, ways) = phrase.split_once(" (").unwrap_or((phrase, "1"));
        let moves = fitting(position, words);
        if ways.starts_with("the move") {
            // Only its notation tells this one from others, and the twin reads none.
            return assert!(moves.iter().any(|choice| winning.contains(choice)), "{phrases}");
        }
        assert_eq!(on_paper(position, &moves), numbers(ways)[0], "{phrases}");
        told.extend(moves);
    }
    assert!(told.iter().all(|choice| winning.contains(choice)), "{phrases}");
    assert!(winning.iter().all(|choice| told.contains(choice)), "{phrases}");
}

/// Gives whether the reason is an argument.
fn check_winner(puzzle: &Printed, brute: &mut Brute) -> bool {
    let position = puzzle.position();
    let winning = brute.winning_moves(&position);
    let wins = !winning.is_empty();
    assert_eq!(puzzle.json["value"], wins, "{}", puzzle.text("input"));
    match puzzle.text("answer").strip_prefix("Yes, ") {
        None => assert!(!wins),
        Some("with any move.") => assert_eq!(winning, position.moves()),
        Some(phrases) => check_words(&position, phrases, &winning),
    }
    if wins {
        check_drawn_answer(puzzle, brute);
    }
    let hint = puzzle.hint(2);
    assert_eq!(numbers(hint)[1], position.total_lives());
    let left = usize::from(hint.contains("odd"));
    assert_eq!((position.total_lives() + left) % 2, 1, "{hint}");
    check_argument(puzzle, wins, brute)
}

#[test]
fn a_dealt_game_has_the_winner_of_its_picture_and_a_complete_argument() {
    let mut brute = Brute::default();
    let mut yes = [0; 3];
    for puzzle in printed("sprouts-winner", 24) {
        assert!(check_winner(&puzzle, &mut brute), "{}", puzzle.text("input"));
        yes[puzzle.level - 1] += usize::from(puzzle.json["value"] == true);
    }
    assert!(yes.iter().all(|yes| (6..=18).contains(yes)), "{yes:?}");
}

/// The key draws every right answer, if they are at most four.
fn check_pictures(puzzle: &Printed, winning: &[Move]) {
    let position = puzzle.position();
    let others = puzzle.json["other_answer_svgs"].as_array().unwrap().iter();
    let mut drawn: Vec<Plain> =
        others.map(|svg| Picture::read(svg.as_str().unwrap()).position().unwrap()).collect();
    drawn.push(puzzle.key.position().unwrap());
    let right = on_paper(&position, winning);
    assert_eq!(puzzle.json["value"].as_array().unwrap().len(), right);
    assert_eq!(drawn.len(), if right <= 4 { right } else { 1 });
    let left: Vec<Plain> = winning.iter().map(|choice| position.play(choice)).collect();
    assert!(drawn.iter().all(|one| left.iter().any(|other| one.same_as(other))));
    assert!(right > 4 || left.iter().all(|one| drawn.iter().any(|other| one.same_as(other))));
}

/// Gives whether the reason is an argument.
fn check_move(puzzle: &Printed, brute: &mut Brute) -> bool {
    let position = puzzle.position();
    let winning = brute.winning_moves(&position);
    check_words(&position, puzzle.text("answer").trim_start_matches("To win, "), &winning);
    check_pictures(puzzle, &winning);
    let start = numbers(puzzle.hint(2))[0];
    assert!(winning.iter().any(|choice| position.ends(choice).contains(&start)));
    let question = puzzle.text("question");
    if question.starts_with("Join two") {
        assert_eq!(winning, position.moves());
        let said = numbers(puzzle.text("reason"));
        assert!(winning.iter().all(|choice| position.ends(choice).iter().all(|dot| said[..2].contains(dot))));
        assert!(are_shut_away(&position, &said[2..]));
        return true;
    }
    if question.contains("leaves no more moves") {
        assert!(winning.iter().all(|choice| position.play(choice).moves().is_empty()));
    }
    check_argument(puzzle, true, brute)
}

#[test]
fn the_key_of_a_dealt_move_shows_every_winning_move_and_a_complete_argument() {
    let mut brute = Brute::default();
    for puzzle in printed("sprouts-move", 20) {
        let input = puzzle.text("input");
        assert!(check_move(&puzzle, &mut brute), "{input}");
        assert!(puzzle.json["value"].as_array().unwrap().len() <= 3, "{input}");
        let asks = ["Join two", "Draw one move", "The last move", "The last move"][puzzle.level];
        assert!(puzzle.text("question").starts_with(asks), "{input}");
        let position = puzzle.position();
        assert!(
            puzzle.level == 0 || position.moves().len() >= 3 * brute.winning_moves(&position).len(),
            "{input}"
        );
    }
}

#[test]
fn any_other_position_has_a_true_argument_or_says_that_it_was_searched() {
    let mut brute = Brute::default();
    let mut argued = Vec::new();
    argued.extend(own_and_released("sprouts-winner").iter().map(|puzzle| check_winner(puzzle, &mut brute)));
    argued.extend(own_and_released("sprouts-move").iter().map(|puzzle| check_move(puzzle, &mut brute)));
    assert!(argued.contains(&true) && argued.contains(&false));
}

#[test]
fn two_routes_are_both_drawn_and_a_dozen_are_told_in_words() {
    let mut brute = Brute::default();
    for (code, others) in [("H0YA-85MC", 1), ("H0BH-B16S-K", 1), ("HR6P-15M1", 0)] {
        let puzzle = looked_up(code);
        assert!(check_move(&puzzle, &mut brute), "{code}");
        assert_eq!(puzzle.json["other_answer_svgs"].as_array().unwrap().len(), others, "{code}");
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
