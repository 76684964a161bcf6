//! Lives and rooms: their numbers are those of the picture, and so is every number in their hints and reasons.

use super::play::numbers;
use super::{Printed, own_and_released, printed};

/// The starting dots and the moves. Each move draws two stretches and one dot.
fn story(puzzle: &Printed) -> (usize, usize) {
    let moves = puzzle.picture.lines.len() / 2;
    (puzzle.picture.spots.len() - moves, moves)
}

fn is_foggy(puzzle: &Printed) -> bool {
    puzzle.count("svg", "fog") == 1
}

fn check_lives(puzzle: &Printed) {
    let position = puzzle.position();
    let total = position.total_lives();
    let (dots, moves) = story(puzzle);
    assert_eq!(puzzle.json["value"], total);
    assert!(puzzle.text("answer").starts_with(&format!("{total} li")));
    assert!(puzzle.labels("svg").is_empty());
    assert_eq!(puzzle.labels("answer_svg"), position.lives);
    let said = numbers(puzzle.text("reason"));
    let hinted = numbers(puzzle.hint(2));
    if !is_foggy(puzzle) {
        let groups = [3, 2, 1].map(|lives| position.lives.iter().filter(|&&left| left == lives).count());
        assert_eq!(said, Vec::from_iter(groups.into_iter().filter(|&group| group > 0).chain([total])));
        assert_eq!(hinted, [groups.iter().sum::<usize>()]);
        return;
    }
    let found = if puzzle.level == 3 {
        assert!(
            puzzle.count("svg", "moves") == 1
                && puzzle.text("svg").contains(&format!("{moves} move"))
                && puzzle.count("svg", "start") == 0
        );
        assert_eq!(hinted, [dots]);
        vec![dots + moves, moves, dots]
    } else {
        assert_eq!((puzzle.count("svg", "start"), hinted), (dots, vec![moves]));
        vec![moves]
    };
    assert_eq!(said, [found, vec![dots, 3, 3 * dots, 3 * dots, moves, total]].concat());
}

#[test]
fn lives_are_those_in_the_picture() {
    for puzzle in printed("sprouts-lives", 12) {
        check_lives(&puzzle);
        assert!([3..=6, 6..=8, 8..=11, 11..=14][puzzle.level].contains(&puzzle.picture.spots.len()));
        assert!(puzzle.level > 0 || puzzle.position().total_lives() <= 10);
        assert_eq!(is_foggy(&puzzle), puzzle.level >= 2);
    }
    own_and_released("sprouts-lives").iter().for_each(check_lives);
}

fn islands(puzzle: &Printed) -> usize {
    puzzle.position().regions[1..].iter().flat_map(|room| &room[1..]).filter(|walk| walk.len() > 1).count()
}

fn check_rooms(puzzle: &Printed) {
    let rooms = puzzle.position().regions;
    assert_eq!(puzzle.json["value"], rooms.len());
    assert_eq!(puzzle.labels("answer_svg"), Vec::from_iter(1..=rooms.len()));
    let said = numbers(puzzle.text("reason"));
    if !is_foggy(puzzle) {
        let outside = std::collections::BTreeSet::from_iter(rooms[0].concat());
        assert_eq!(numbers(puzzle.hint(1)), [outside.len(), 1]);
        assert_eq!(puzzle.hint(2).contains("inside a room"), islands(puzzle) > 0);
        assert_eq!(said, [1, rooms.len() - 1, 1, rooms.len() - 1, rooms.len()]);
        return;
    }
    let (dots, moves) = story(puzzle);
    // Each piece has one outline, and each room but the outside has one wall.
    let pieces = rooms.iter().map(Vec::len).sum::<usize>() - (rooms.len() - 1);
    assert_eq!(numbers(puzzle.text("question")).first().unwrap_or(&1), &pieces);
    assert_eq!((puzzle.count("svg", "start"), numbers(puzzle.hint(2))), (dots, vec![dots - pieces]));
    assert_eq!(said, [moves, dots, pieces, dots - pieces, 1, moves, dots - pieces, rooms.len()]);
    assert_eq!(1 + moves - (dots - pieces), rooms.len());
}

#[test]
fn rooms_are_those_in_the_picture() {
    for puzzle in printed("sprouts-rooms", 12) {
        check_rooms(&puzzle);
        assert!([2..=5, 3..=6, 4..=8, 4..=8][puzzle.level].contains(&puzzle.position().regions.len()));
        assert_eq!(
            (islands(&puzzle), is_foggy(&puzzle)),
            (usize::from(puzzle.level == 2), puzzle.level == 3)
        );
    }
    own_and_released("sprouts-rooms").iter().for_each(check_rooms);
}

#[test]
fn fog_lies_over_every_line_and_under_every_dot_and_its_description_tells_no_line() {
    for puzzle in printed("sprouts-rooms", 2).iter().filter(|puzzle| is_foggy(puzzle)) {
        let (under, over) = puzzle.text("svg").split_once("class=\"fog\"").unwrap();
        assert!(
            !under.contains("class=\"spot") && !over.contains("class=\"line") && !under.contains("joins")
        );
    }
}
