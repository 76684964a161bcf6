//! In a language with no Latin letters, any Latin word that a pupil sees has escaped the strings.

use std::collections::BTreeSet;

use regex::Regex;
use serde_json::Value;

use super::{CYRILLIC, made_up, pages, run_in, write_strings};
use crate::run::Scratch;

const IN_IT: &str = "--site . --language qaa";

fn site() -> Scratch {
    let site = Scratch::new();
    write_strings(&site, "qaa", &made_up(CYRILLIC));
    site
}

/// Lone letters name rooms and pictures, but for those of the colours. In a PDF, "A" and "B" may run together.
#[track_caller]
fn assert_none_escapes(text: &str) {
    let words = Regex::new(r"[A-Za-z][G-Za-z]+|\b[RY]\b").unwrap();
    let escaped = BTreeSet::from_iter(words.find_iter(text).map(|word| word.as_str()));
    assert!(escaped.is_empty(), "{escaped:?}");
}

/// The text of HTML or SVG, with that of the attributes which are read out.
fn seen(markup: &str) -> String {
    let hidden = Regex::new(r"(?s)<script.*?</script>|<style.*?</style>|<[^>]*>|&#?[a-z0-9]+;").unwrap();
    let spoken = Regex::new(r#" (?:aria-label|alt|title|placeholder)="([^"]*)""#).unwrap();
    let labels = spoken.captures_iter(markup).map(|found| format!(" {}", &found[1]));
    hidden.replace_all(&format!("{markup}{}", labels.collect::<String>()), " ").into_owned()
}

fn kinds(site: &Scratch, play_sheets: bool) -> String {
    let listed = site.run(&["puzzles", "--list", "--json"]).json_lines();
    let wanted = listed.iter().filter(|kind| kind["play_sheet"] == play_sheets);
    Vec::from_iter(wanted.map(|kind| kind["kind"].as_str().unwrap())).join(",")
}

#[test]
fn no_word_of_a_puzzle_escapes_and_a_seed_gives_the_same_puzzles() {
    let site = site();
    for level in 1..=3 {
        let line = format!("puzzles --json --seed s --level {level} --kind {}", kinds(&site, false));
        let read =
            |line: &str| run_in(&site, line).lines().map(|it| it.parse().unwrap()).collect::<Vec<Value>>();
        let (english, other) = (read(&line), read(&format!("{line} {IN_IT}")));
        assert!(
            other.len() > 15 && other.iter().map(|it| &it["code"]).eq(english.iter().map(|it| &it["code"]))
        );
        for puzzle in other {
            let texts = ["question", "hints", "answer", "reason", "marking_points", "svg", "answer_svg"];
            let lists =
                texts.map(|name| puzzle[name].as_array().cloned().unwrap_or(vec![puzzle[name].clone()]));
            lists.iter().flatten().for_each(|text| assert_none_escapes(&seen(text.as_str().unwrap())));
        }
    }
}

#[test]
fn no_word_on_paper_escapes() {
    let site = site();
    let all = format!("{},{}", kinds(&site, false), kinds(&site, true));
    for (out, flags) in [("a", "--hints --key full --explain --paper letter"), ("b", "--booklet --level 1")] {
        run_in(
            &site,
            &format!("worksheet --kind {all} --count 18 --seed 1 --no-codes --out {out} {flags} {IN_IT}"),
        );
    }
    for name in ["a/sheets.pdf", "a/key.pdf", "a/slips.pdf", "a/hints.pdf", "b/sheets.pdf"] {
        let text = pages(&site, name).concat();
        assert!(text.len() > 1_000, "{name}");
        assert_none_escapes(&text);
    }
    assert_none_escapes(&site.text("a/marks.csv"));
}

#[test]
fn no_word_of_a_solution_escapes() {
    let site = site();
    let inputs = [
        "sprouts 3 --nimber",
        "sprouts 2",
        "triumph R/RR/G.B/GGBB",
        "lights-out 010/111/010",
        "four-numbers 0,1,1",
    ];
    for input in inputs {
        let said = run_in(&site, &format!("solve {input} {IN_IT}"));
        assert!(said.contains(|letter| CYRILLIC.contains(letter)), "{said}");
        // A move is in the game's notation.
        assert_none_escapes(&said.replace(",R", ""));
    }
}

#[test]
fn no_word_of_a_page_escapes() {
    const SHOWN: &str = r#"sprouts-tangles sprouts-stretch sprouts-slider sprouts-grid sprouts-explorer sprouts-plan
        triumph-rules sperner-line sperner-rooms stir practice sheet-maker answer-lookup play",game="sprouts
        play",game="triumph sprouts-rooms",input="2+_1(3)1 sprouts-lives",input="2+_1(3)2 sprouts-lands",input="3+_1(4)1[2]
        sperner-walks",input="R/RR/GRB/GGBB cake",tastes="9111/1991/c000 lemma-note",topic="nash lemma-note",topic="jordan
        lights-play",board="010/111/010 four-play",start="1,5,9,2"#;
    let calls = SHOWN
        .split_whitespace()
        .map(|call| format!("{{{{ show(name=\"{}\") }}}}\n\n", call.replace('_', " ")));
    let puzzle = "{{ puzzle(kind=\"sperner-fill\") }}\n\n{{ worksheet(kind=\"four-run\") }}\n";
    let site = site();
    site.write("site.toml", "title = \"я\"\nlanguage = \"qaa\"\nanswer_lookup = true");
    site.write(
        "content/a.md",
        format!("---\ntitle: я\nhandout: false\n---\n{}{puzzle}", calls.collect::<String>()),
    );
    run_in(&site, "build");
    for name in ["index.html", "a.html", "a-slides.html"] {
        assert_none_escapes(&seen(&site.text(&format!("public/{name}"))));
    }
    // What a widget shows later is among its data. A name there is one word, and so a phrase is a pupil's.
    let (page, phrase) = (site.text("public/a.html"), Regex::new(r"[A-Za-z]{2,} [A-Za-z]{2,}").unwrap());
    let data = page
        .split("<script type=\"application/json\"")
        .skip(1)
        .map(|rest| rest.split("</script>").next().unwrap());
    for json in data.map(|json| seen(&json[json.find('>').unwrap() + 1..])) {
        assert_eq!(phrase.find(&json).map(|found| found.as_str()), None);
    }
}
