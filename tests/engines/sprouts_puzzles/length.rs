//! Finishing on time: the verdict, the way that is drawn, and the count that forbids one.

use std::collections::BTreeSet;

use super::arguments::{are_shut_away, land, lengths, reached};
use super::play::numbers;
use super::{Printed, looked_up, own_and_released, printed};
use crate::sprouts_twin::Plain;

fn check_way(puzzle: &Printed, line: &str, moves: usize) {
    let position = puzzle.position();
    let (line, left) = line.split_once(". ").unwrap();
    let ends = line.split("; ").fold(vec![position.clone()], |all, phrase| {
        all.iter().flat_map(|one| reached(one, phrase)).collect()
    });
    let drawn = puzzle.key.position().unwrap();
    assert_eq!(drawn.lives.len(), position.lives.len() + moves);
    assert!(drawn.moves().is_empty() && ends.iter().any(|end| end.same_as(&drawn)), "{line}");
    assert!(are_shut_away(&drawn, &numbers(left)) && numbers(left).len() == drawn.total_lives(), "{left}");
    assert_eq!(puzzle.count("answer_svg", "dead"), drawn.lives.iter().filter(|&&lives| lives == 0).count());
}

/// The most moves that a reason allows, once each of its lands is checked.
fn most_in_lands(position: &Plain, reason: &str) -> usize {
    let mut lives = 0;
    let mut most = 0;
    for sentence in reason.split(". ") {
        let said = numbers(sentence);
        if sentence.contains("shut away") {
            assert!(are_shut_away(position, &said), "{reason}");
            lives += said.len();
        } else if let [own, dots @ .., moves] = &said[..] {
            assert_eq!((land(position, dots).total_lives(), moves + 1), (*own, *own), "{reason}");
            lives += own;
            most += moves;
        }
    }
    assert_eq!((lives, numbers(reason).last()), (position.total_lives(), Some(&most)), "{reason}");
    most
}

/// Gives the argument that the reason uses.
fn check(puzzle: &Printed) -> &'static str {
    let position = puzzle.position();
    let moves = numbers(puzzle.text("question"))[0];
    let reason = puzzle.text("reason");
    let possible = lengths(&position);
    let lives = position.total_lives();
    assert_eq!(puzzle.json["value"], possible.contains(&moves), "{}", puzzle.text("input"));
    assert_eq!(numbers(puzzle.hint(1)), [3, lives]);
    if let Some(line) = reason.strip_prefix("One way: ") {
        check_way(puzzle, line, moves);
        "way"
    } else if reason.contains("guards") {
        let said = numbers(reason);
        assert_eq!(said, [lives, moves, lives - moves, 3 * (lives - moves), position.lives.len() + moves]);
        assert!(said[3] > said[4]);
        "guards"
    } else if reason.starts_with("There are") {
        assert!(numbers(reason) == [lives, lives, 1, lives - 1] && moves >= lives, "{reason}");
        "lives"
    } else {
        let most = most_in_lands(&position, reason);
        assert!(most < moves && possible.iter().all(|&length| length <= most), "{reason}");
        "lands"
    }
}

#[test]
fn a_game_can_be_finished_on_time_just_when_its_key_says_so() {
    let mut arguments =
        BTreeSet::from_iter(printed("sprouts-length", 24).iter().map(|it| (it.level, check(it))));
    arguments.retain(|(_, argument)| *argument != "way");
    assert_eq!(Vec::from_iter(arguments), [(1, "lands"), (2, "lands"), (3, "guards"), (3, "lands")]);
    assert_eq!(BTreeSet::from_iter(own_and_released("sprouts-length").iter().map(check)).len(), 4);
}

#[test]
fn the_key_crosses_the_dots_that_its_own_moves_kill() {
    let puzzle = looked_up("5JXW-TB97-39");
    assert_eq!((check(&puzzle), puzzle.count("answer_svg", "dead")), ("way", 10));
}
