//! The kinds that use the lessons' ideas: the detective, and the same game.

use std::collections::BTreeSet;

use pencilproof::{Palette, Strings};
use serde_json::json;

use super::play::numbers;
use super::printed;
use crate::sprouts_twin::{Picture, Plain};

#[test]
fn a_finished_picture_tells_its_story() {
    for puzzle in printed("sprouts-detective", 12) {
        // Each move draws two stretches and one dot, which is another way than the key's.
        let (position, moves) = (puzzle.position(), puzzle.picture.lines.len() / 2);
        let dots = position.lives.len() - moves;
        assert!(position.moves().is_empty() && puzzle.labels("svg").is_empty());
        assert_eq!(
            puzzle.json["value"],
            json!({ "dots": dots, "moves": moves, "first_wins": moves % 2 == 1 })
        );
        assert_eq!(numbers(puzzle.text("answer")), [dots, moves, 2 - moves % 2]);
        assert_eq!(
            numbers(puzzle.text("reason"))[..3],
            [position.lives.len(), position.total_lives(), 4 * dots]
        );
        assert!(puzzle.text("question").contains("starting dots"));
        assert_eq!(numbers(puzzle.hint(2))[0], position.lives.len() + position.total_lives());
        assert!(!puzzle.text("svg").contains("moves") && !puzzle.text("svg").contains("starts with"));
        assert_eq!(position.regions[1..].iter().any(|room| room.len() > 1), puzzle.level == 3);
        // The claim on the sheets of `sprouts-length`, that there are two guards to a survivor.
        assert!(3 * position.total_lives() <= position.lives.len());
    }
}

/// Each lettered picture of a figure, read by itself.
fn pictures(svg: &str) -> Vec<Picture> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let groups = document.descendants().filter(|node| node.attribute("class") == Some("picture"));
    groups
        .map(|group| Picture::read(&format!(r#"<svg viewBox="0 0 1 1">{}</svg>"#, &svg[group.range()])))
        .collect()
}

/// Whether some numbering of the dots of `one` passes `is_same`. Dots keep their lives.
fn can_be_renumbered(
    one: &Plain,
    other: &Plain,
    new: &mut Vec<usize>,
    is_same: &dyn Fn(&[usize]) -> bool,
) -> bool {
    let Some(&lives) = one.lives.get(new.len()) else { return is_same(new) };
    (1..=other.lives.len()).any(|dot| {
        if new.contains(&dot) || other.lives[dot - 1] != lives {
            return false;
        }
        new.push(dot);
        let found = can_be_renumbered(one, other, new, is_same);
        new.pop();
        found
    })
}

#[test]
fn the_matching_pictures_are_one_game_on_the_page_and_the_others_are_not_even_on_a_ball() {
    let mut all = Vec::new();
    for level in 0..=3 {
        let puzzles = pencilproof::puzzles("sprouts-same", level, 10, "same", &Strings::default()).unwrap();
        all.extend(puzzles.iter().map(|puzzle| (level, puzzle.to_json(Palette::BlackAndWhite))));
    }
    for (level, puzzle) in all {
        let seen = pictures(puzzle["svg"].as_str().unwrap());
        assert_eq!((seen.len(), &pictures(puzzle["answer_svg"].as_str().unwrap())), (4, &seen));
        let games: Vec<Plain> = seen.iter().map(|picture| picture.position().unwrap()).collect();
        let joins = |picture: &Picture, number: &dyn Fn(usize) -> usize| {
            let ends = picture.lines.iter().map(|line| picture.ends(line).map(|dot| number(dot.unwrap())));
            let mut joins: Vec<_> = ends.map(|[from, to]| [from.min(to), from.max(to)]).collect();
            joins.sort_unstable();
            joins
        };
        let mut matching = Vec::new();
        for (a, b) in (0..4).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let (one, other) = (&games[a], &games[b]);
            let renumbered = |new: &[usize]| {
                let mut game = Plain { lives: other.lives.clone(), ..one.clone() };
                game.regions.iter_mut().flatten().flatten().for_each(|dot| *dot = new[*dot - 1]);
                game
            };
            let can =
                |is_same: &dyn Fn(&[usize]) -> bool| can_be_renumbered(one, other, &mut Vec::new(), is_same);
            if one.lives.len() == other.lives.len() && can(&|new| renumbered(new).same_as(other)) {
                assert!(can(&|new| renumbered(new).tidy() == other.tidy()), "{}", puzzle["input"]);
                matching.extend([a, b].map(|index| ["A", "B", "C", "D"][index]));
            } else {
                let same_joins =
                    can(&|new| joins(&seen[a], &|dot| new[dot - 1]) == joins(&seen[b], &|dot| dot));
                let same_lives = one.lives.len() == other.lives.len() && can(&|_| true);
                assert_eq!((same_lives, same_joins), (level > 1, level == 3), "{}", puzzle["input"]);
            }
        }
        assert_eq!(puzzle["value"], json!(matching), "{}", puzzle["input"]);

        let measure = |game: &Plain| {
            let touched = game.regions.iter().map(|room| BTreeSet::from_iter(room.concat()).len());
            let mut numbers = if level <= 1 { game.lives.clone() } else { touched.collect() };
            numbers.sort_unstable();
            numbers
        };
        for sentence in puzzle["reason"].as_str().unwrap().split(". ").skip(1).take(3) {
            assert_eq!(
                numbers(sentence),
                measure(&games[usize::from(sentence.as_bytes()[0] - b'A')]),
                "{sentence}"
            );
        }
    }
}
