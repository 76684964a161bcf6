//! What the practice page is dealt, and what it can never be.

use std::collections::BTreeSet;

use pencilproof::{Palette, Strings};
use serde_json::json;

use super::dealt;
use crate::web::Page;

#[test]
fn an_empty_attempt_is_never_right_unless_it_is_a_whole_answer() {
    for kind in pencilproof::kinds() {
        for mut screen in dealt(kind.name).step_by(3).filter(|screen| screen.json["form"]["no"].is_null()) {
            let drawing = screen.json["form"]["input"]["view"]["state"].clone();
            let marking = screen.mark(json!({ "drawing": drawing, "taps": ["nowhere"] }));
            assert_eq!(marking["outcome"], "unfinished", "{}", screen.posed);
        }
    }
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
