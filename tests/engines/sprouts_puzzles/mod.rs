//! The Sprouts puzzles, marked from their pictures: each printed figure is read back and solved by the
//! plain twin.

mod arguments;
mod counts;
mod fouls;
mod ideas;
mod length;
mod play;

use pencilproof::{Palette, Strings};
use serde_json::Value;

use crate::sprouts_twin::{Dice, Picture, Plain};
use crate::{support, typed_code};

/// A puzzle as `puzzles --json` gives it, with its two figures read.
struct Printed {
    level: usize,
    json: Value,
    picture: Picture,
    key: Picture,
}

impl Printed {
    /// Every key must repeat its puzzle's layout.
    fn new(json: Value) -> Self {
        let [picture, key] = ["svg", "answer_svg"].map(|field| Picture::read(json[field].as_str().unwrap()));
        assert_eq!(key.without_answer(), picture, "{}", json["input"]);
        let puzzle = Self { level: json["level"].as_u64().unwrap() as usize, json, picture, key };
        puzzle.check_plurals();
        puzzle
    }

    fn check_plurals(&self) {
        let words =
            ["question", "hints", "answer", "reason"].map(|field| self.json[field].to_string()).join(" ");
        for plural in ["dots", "lives", "moves", "rooms", "ways"] {
            assert!(
                [' ', '"'].iter().all(|before| !words.contains(&format!("{before}1 {plural}"))),
                "{words}"
            );
        }
    }

    fn hint(&self, index: usize) -> &str {
        self.json["hints"][index].as_str().unwrap()
    }

    /// How many marks of a figure have this class.
    fn count(&self, field: &str, class: &str) -> usize {
        let document = roxmltree::Document::parse(self.text(field)).unwrap();
        support::svg::of_class(document.root(), class).count()
    }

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
        texts.filter_map(|node| node.text()?.trim().parse().ok()).collect()
    }
}

/// `count` puzzles at each level.
fn printed(kind: &str, count: usize) -> Vec<Printed> {
    let lowest = pencilproof::kinds().find(|info| info.name == kind).unwrap().lowest_level;
    let dealt = (lowest..=3).flat_map(|level| {
        pencilproof::puzzles(kind, level, count, "from the picture", &Strings::default()).unwrap()
    });
    dealt.map(|puzzle| Printed::new(puzzle.to_json(Palette::BlackAndWhite))).collect()
}

fn looked_up(code: &str) -> Printed {
    Printed::new(pencilproof::answer(code, &Strings::default()).unwrap().to_json(Palette::BlackAndWhite))
}

/// Puzzles that no generator deals: those of both releases, and random games of up to three dots.
fn own_and_released(kind: &str) -> Vec<Printed> {
    let rows = ["released/codes.tsv", "released/second/codes.tsv"].map(support::table).concat();
    let mut all: Vec<Printed> =
        rows.iter().filter(|row| row[1] == kind).map(|row| looked_up(&row[0])).collect();
    let mut dice = Dice(27);
    all.extend((0..40).filter_map(|_| own(kind, &mut dice)));
    all
}

/// The choices of a game's moves end its code, and any number that is small enough spells some.
fn own(kind: &str, dice: &mut Dice) -> Option<Printed> {
    let numbers = [("lives", 0), ("rooms", 1), ("winner", 3), ("move", 4), ("length", 17)];
    let (_, number) = numbers.into_iter().find(|(name, _)| kind.ends_with(name)).unwrap();
    let [dots, level, asked] = [3, 3, 5].map(|most| 1 + dice.below(most) as u128);
    let moves = dice.below(2 * dots as usize + 1) as u128;
    let choices = dice.below(1 << 30) as u128;
    let start = [(asked, 16), (dots - 1, 8), (moves, 3 * dots)];
    let start = &start[usize::from(kind != "sprouts-length")..];
    let mut tries = (0..=30).map(|shift| [start, &[(choices >> shift, 1)]].concat());
    tries.find_map(|values| typed_code::puzzle(number, level, values)).map(Printed::new)
}
