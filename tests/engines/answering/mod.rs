//! Puzzles answered on screen: every right attempt counts, and no wrong one does. The truth is a plain twin, or
//! else the key's `value`, which other tests check against the picture.

mod fouls;
mod help;
mod practice;
mod refutations;
mod sprouts;
mod table;
mod triumph;

use pencilproof::{Palette, Strings};
use serde_json::{Value, json};

use crate::web::Page;

/// A puzzle on a page.
struct Screen {
    page: Page,
    posed: Value,
    /// As `puzzles --json` or the practice page has it.
    json: Value,
}

/// Three puzzles at each level, with their keys.
fn keyed(kind: &str) -> impl Iterator<Item = Screen> {
    (1..=3).flat_map(move |level| {
        pencilproof::puzzles(kind, level, 3, "on screen", &Strings::default()).unwrap().into_iter().map(
            move |puzzle| {
                let json = puzzle.to_json(Palette::BlackAndWhite);
                Screen {
                    page: Page::new(),
                    posed: json!({ "kind": kind, "level": level, "input": json["input"] }),
                    json,
                }
            },
        )
    })
}

/// Three puzzles at each level, with their forms.
fn dealt(kind: &str) -> impl Iterator<Item = Screen> {
    (0..9).map(move |index| {
        let mut page = Page::new();
        let json =
            page.call("practice", json!({ "kind": kind, "level": 1 + index / 3, "seed": index.to_string() }));
        Screen { page, posed: json["posed"].clone(), json }
    })
}

/// `count` puzzles at every level that the kind has, with their forms.
fn at_every_level(kind: &str, count: usize) -> impl Iterator<Item = Screen> {
    let lowest = pencilproof::kinds().find(|info| info.name == kind).unwrap().lowest_level;
    (lowest..=3).flat_map(move |level| {
        (0..count).map(move |seed| {
            let mut page = Page::new();
            let json =
                page.call("practice", json!({ "kind": kind, "level": level, "seed": format!("all {seed}") }));
            Screen { page, posed: json["posed"].clone(), json }
        })
    })
}

impl Screen {
    fn text(&self, field: &str) -> &str {
        self.json[field].as_str().unwrap()
    }

    fn input(&self) -> String {
        self.posed["input"].as_str().unwrap().to_owned()
    }

    /// An attempt comes by the `yes` button unless it says otherwise.
    #[track_caller]
    fn mark(&mut self, mut attempt: Value) -> Value {
        attempt.as_object_mut().unwrap().entry("yes").or_insert(json!(true));
        let marking = self.page.call("puzzle-mark", json!({ "posed": self.posed, "attempt": attempt }));
        let words = marking["words"].as_str().unwrap();
        assert!(!words.is_empty() && !words.contains('{') && !words.contains("answering."), "{words}");
        marking
    }

    #[track_caller]
    fn expect(&mut self, attempt: Value, is_right: bool) -> Value {
        let marking = self.mark(attempt.clone());
        let outcome = if is_right { "right" } else { "wrong" };
        assert_eq!(marking["outcome"], outcome, "{} {attempt}: {}", self.posed, marking["words"]);
        marking
    }
}

/// The last picture of a marking.
fn shown(marking: &Value) -> &str {
    marking["pictures"].as_array().unwrap().last().expect("a picture")["svg"].as_str().unwrap()
}

fn said(marking: &Value) -> &str {
    marking["words"].as_str().unwrap()
}

/// The whole numbers in some words, in order.
fn numbers_in(words: &str) -> Vec<usize> {
    words.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn texts(list: &Value) -> Vec<String> {
    serde_json::from_value(list.clone()).unwrap()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}
