//! The Sprouts puzzles, marked from their pictures: each printed figure is read back and solved by the
//! plain twin.

mod arguments;
mod fouls;
mod ideas;
mod play;

use pencilproof::{Palette, Strings};
use serde_json::Value;

use crate::sprouts_twin::{Picture, Plain};

/// A puzzle as `puzzles --json` gives it, with its two figures read.
struct Printed {
    level: usize,
    json: Value,
    picture: Picture,
    key: Picture,
}

impl Printed {
    fn text(&self, field: &str) -> &str {
        self.json[field].as_str().unwrap()
    }

    fn position(&self) -> Plain {
        self.picture.position().unwrap()
    }

    /// The numbers written on a figure.
    fn labels(&self, field: &str) -> Vec<usize> {
        let document = roxmltree::Document::parse(self.text(field)).unwrap();
        let texts = document.descendants().filter(|node| node.has_tag_name("text"));
        texts.map(|node| node.text().unwrap().trim().parse().unwrap()).collect()
    }
}

/// `count` puzzles at each level. Every key must repeat its puzzle's layout.
fn printed(kind: &str, count: usize) -> Vec<Printed> {
    let (strings, mut all) = (Strings::default(), Vec::new());
    for level in 1..=3 {
        for puzzle in pencilproof::puzzles(kind, level, count, "from the picture", &strings).unwrap() {
            let json = puzzle.to_json(Palette::BlackAndWhite);
            let [picture, key] =
                ["svg", "answer_svg"].map(|field| Picture::read(json[field].as_str().unwrap()));
            assert_eq!(key.without_answer(), picture, "{}", json["input"]);
            all.push(Printed { level, json, picture, key });
        }
    }
    all
}

#[test]
fn lives_are_those_in_the_picture() {
    for puzzle in printed("sprouts-lives", 12) {
        let position = puzzle.position();
        assert_eq!(puzzle.json["value"], position.total_lives());
        assert!(puzzle.text("answer").starts_with(&format!("{} li", position.total_lives())));
        assert!(puzzle.labels("svg").is_empty());
        assert_eq!(puzzle.labels("answer_svg"), position.lives);
        assert!([6..=9, 10..=12, 13..=15][puzzle.level - 1].contains(&position.lives.len()));
    }
}

#[test]
fn rooms_are_those_in_the_picture() {
    for puzzle in printed("sprouts-rooms", 12) {
        let rooms = puzzle.position().regions;
        assert_eq!(puzzle.json["value"], rooms.len());
        assert_eq!(puzzle.labels("answer_svg"), Vec::from_iter(1..=rooms.len()));
        let islands = rooms[1..].iter().flat_map(|room| &room[1..]).filter(|walk| walk.len() > 1).count();
        assert!([2..=5, 4..=7, 5..=9][puzzle.level - 1].contains(&rooms.len()));
        assert_eq!(islands, usize::from(puzzle.level == 3));
    }
}
