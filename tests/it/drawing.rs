//! The games' strips and play sheets, as the commands write them.

use crate::run::{Scratch, run};

const GAME: &str = "R/RR/G.B/G..R/GBGBB 3,2,R 4,2,B 4,3,G";

#[test]
fn a_sprouts_strip_has_the_start_and_each_move() {
    let record = "2+ 1(3)2 1(4)2 3(5)4 1(6)2";
    let scratch = Scratch::new();
    scratch.run(&["draw", "sprouts", record, "--strip", "-o", "strip.svg"]).ok();
    let strip = scratch.text("strip.svg");
    assert_eq!(strip.matches("class=\"frame\"").count(), 5);
    assert!(strip.contains("Player 2 wins."));
}

#[test]
fn a_triumph_strip_has_the_start_and_each_move() {
    let scratch = Scratch::new();
    scratch.run(&["draw", "triumph", GAME, "--strip", "--labels", "places", "-o", "game.svg"]).ok();
    let svg = scratch.text("game.svg");
    assert_eq!(svg.matches("class=\"frame\"").count(), 4);
    assert!(svg.contains("Player 1 wins 4–1."));
    run(&["draw", "triumph", "R/RR/B.B/GGBB", "-o", "x.svg"]).fails_with(1, "vertex 3,1");
}

#[test]
fn the_triumph_play_sheet_is_one_page_with_the_rules() {
    for level in ["1", "2", "3"] {
        let scratch = Scratch::new();
        scratch
            .run(&["worksheet", "--kind", "triumph-board", "--level", level, "--seed", "a", "--out", "pack"])
            .ok();
        let pdf = lopdf::Document::load_mem(&scratch.bytes("pack/sheets.pdf")).unwrap();
        assert_eq!(pdf.get_pages().len(), 1, "level {level}");
    }
}

#[test]
fn the_tetrahedrons_sheets_print_at_every_level() {
    let scratch = Scratch::new();
    scratch
        .run(&[
            "worksheet",
            "--kind",
            "tetra-sheet,tetra-net,tetra-straws",
            "--level",
            "1-3",
            "--seed",
            "s",
            "--out",
            "out",
        ])
        .ok();
    let pages = lopdf::Document::load_mem(&scratch.bytes("out/sheets.pdf")).unwrap().get_pages().len();
    assert!((9..=24).contains(&pages), "{pages} pages");
}
