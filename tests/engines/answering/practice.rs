//! What the practice page is dealt, and what it can never be.

use std::collections::BTreeSet;

use pencilproof::{Palette, Strings};
use serde_json::json;

use super::{at_every_level, texts};
use crate::web::Page;

#[test]
fn an_empty_attempt_is_never_right_unless_it_is_a_whole_answer() {
    for kind in pencilproof::kinds() {
        for mut screen in at_every_level(kind.name, 1).filter(|screen| screen.json["form"]["no"].is_null()) {
            let drawing = screen.json["form"]["input"]["view"]["state"].clone();
            let marking = screen.mark(json!({ "drawing": drawing, "taps": ["nowhere"] }));
            assert_eq!(marking["outcome"], "unfinished", "{}", screen.posed);
        }
    }
}

#[test]
fn nothing_on_a_screen_asks_for_a_pencil() {
    const ON_PAPER: [&str; 9] = [
        "write ",
        "circle the",
        "circle 1",
        ": circle",
        "show your",
        "show how",
        "say why",
        "pencil",
        "cross out",
    ];
    let mut faults = BTreeSet::new();
    for screen in pencilproof::kinds().flat_map(|kind| at_every_level(kind.name, 2)) {
        let form = &screen.json["form"];
        let question = form["question"].as_str().unwrap_or(screen.text("question"));
        let shown = [question, form["how"].as_str().unwrap(), screen.text("instructions")].map(str::to_owned);
        for words in shown.into_iter().chain(texts(&screen.json["hints"])) {
            let lower = words.to_lowercase();
            faults.extend(ON_PAPER.iter().any(|phrase| lower.contains(phrase)).then_some(words));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_sheets_seed_deals_other_puzzles_for_practice_and_no_code() {
    let printed = pencilproof::puzzles("sperner-count", 3, 6, "friday", &Strings::default()).unwrap();
    let printed =
        Vec::from_iter(printed.iter().map(|puzzle| puzzle.to_json(Palette::Colour)["input"].clone()));
    let dealt =
        Page::new().call("practice", json!({ "kind": "sperner-count", "level": 3, "seed": "friday" }));
    assert!(dealt["posed"]["input"].is_string() && !printed.contains(&dealt["posed"]["input"]));
    assert!(dealt.get("code").is_none());
}

#[test]
fn a_recent_puzzle_does_not_come_again() {
    let (mut page, mut seen) = (Page::new(), BTreeSet::new());
    for _ in 0..12 {
        let dealt =
            page.call("practice", json!({ "kind": "four-run", "level": 1, "seed": "same", "avoid": seen }));
        assert!(seen.insert(dealt["identity"].as_str().unwrap().to_owned()));
    }
}
