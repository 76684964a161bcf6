//! The stored census behind the lesson on best play.

use pencilproof::Budget;

use crate::support::repo;
use crate::triumph_solve::solve_with;
use crate::triumph_solve::twin::{Dice, Twin};

fn stored() -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(repo("assets/triumph-census.tsv")).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

fn of_side(side: usize) -> Vec<Vec<String>> {
    stored().into_iter().filter(|row| row[0].matches('/').count() == side).collect()
}

fn copies<'a>(rows: impl IntoIterator<Item = &'a Vec<String>>) -> usize {
    rows.into_iter().map(|row| row[1].parse::<usize>().unwrap()).sum()
}

/// Only the program has the code that makes the census.
#[cfg(feature = "app")]
#[test]
fn a_sample_is_worked_out_afresh() {
    const STRIDE: usize = 89;
    let expected: Vec<String> = stored().iter().step_by(STRIDE).map(|row| row.join("\t")).collect();
    assert_eq!(pencilproof::triumph_census(STRIDE).unwrap().lines().skip(1).collect::<Vec<_>>(), expected);
    assert!(expected.iter().any(|row| row.matches('/').count() == 7));
}

#[test]
fn the_twin_agrees_on_small_sides() {
    for row in of_side(3).iter().chain(&of_side(4)).chain(of_side(5).iter().step_by(30)) {
        let (margin, best) = Twin::read(&row[0]).solve();
        assert_eq!([margin.to_string(), best.join(" ")], row[2..4], "{}", row[0]);
    }
}

/// A side has 2 choices at each of 3(n − 1) vertices, and 27 borders in 64 are clean.
#[test]
fn every_clean_border_is_counted() {
    for side in 3..=6 {
        let rows = of_side(side);
        assert_eq!(copies(&rows), (27 << (3 * (side - 1))) / 64);
        assert!(rows.iter().all(|row| Twin::read(&row[0]).rainbows() == 0));
    }
    let first_wins = |side| copies(of_side(side).iter().filter(|row| !row[2].starts_with('-')));
    assert_eq!([3, 4, 5].map(first_wins), [27, 216, 1_058]);
}

/// The side, the copies, the first border and the letters of each line.
fn winners(side: usize) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(repo("assets/triumph-winners.tsv")).unwrap();
    let lines = text.lines().filter(|line| line.starts_with(&format!("{side}\t")));
    lines.map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
fn every_clean_border_of_side_7_has_a_winner() {
    let lines = winners(7);
    assert_eq!(lines.iter().map(|line| copies([line]) * line[3].len()).sum::<usize>(), 110_592);
    assert!(lines.iter().all(|line| Twin::read(&line[2]).rainbows() == 0));
}

#[test]
fn a_stored_first_move_wins() {
    const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let (lines, mut dice) = (winners(7), Dice(7));
    for _ in 0..2 {
        let line = &lines[dice.below(lines.len())];
        let mut twin = Twin::read(&line[2]);
        let (vertex, colour) = twin.moves()[DIGITS.find(&line[3][..1]).unwrap()];
        twin.colours[vertex] = colour;
        let reply = solve_with("triumph", &twin.text(), true, &Budget::default()).unwrap().fields;
        assert!(reply["margin"].as_i64().unwrap() < twin.rainbows() as i64, "{}", line[2]);
    }
}

#[test]
fn moving_last_is_not_enough_in_the_lessons_position() {
    for lesson in ["content/triumph-best-play.md", "content/triumph-best-play.es.md"] {
        let text = std::fs::read_to_string(repo(lesson)).unwrap();
        let twin = Twin::read(text.split("set cornered = \"").nth(1).unwrap().split('"').next().unwrap());
        assert_eq!((twin.rainbows(), twin.moves().len() / 3 % 2, twin.solve().0), (0, 1, -1));
    }
}

/// The lesson says these things in words, so it must be rewritten if they ever change.
#[test]
fn the_patterns_that_the_lesson_tells_of_hold() {
    assert!([3, 4, 7].into_iter().flat_map(of_side).all(|row| !row[2].starts_with('-')));
    assert!([7, 8].into_iter().flat_map(winners).all(|line| !line[3].contains('-')));
    assert!([5, 6].into_iter().flat_map(of_side).all(|row| row[2].trim_start_matches('-') == "1"));
    let lost = |side, rule| {
        let lost = |row: &Vec<String>| {
            copies([row]) * row[4].split(' ').nth(rule).unwrap().parse::<usize>().unwrap()
        };
        of_side(side).iter().map(lost).sum::<usize>()
    };
    assert!([5, 6].into_iter().all(|side| lost(side, 2) < lost(side, 0).min(lost(side, 1))));
}

#[test]
fn the_spreadsheet_lists_the_same_winners() {
    let line = |row: &Vec<String>| {
        let (winner, by) = row[2].strip_prefix('-').map_or(("first", &row[2][..]), |by| ("second", by));
        format!("{},{},{},{winner},{by}", row[0].matches('/').count(), row[0], row[1])
    };
    let sheet = std::fs::read_to_string(repo("content/triumph-winners.csv")).unwrap();
    assert!(sheet.lines().skip(1).eq(stored().iter().map(line)));
}
