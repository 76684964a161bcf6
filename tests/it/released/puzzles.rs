//! Codes that are on paper, and packs, marks and plans that are kept for years.

use std::collections::{BTreeMap, BTreeSet};

use pencilproof::{Palette, Strings};
use serde_json::{Value, json};

use super::{FIRST, Release, SECOND, assert_prints};
use crate::run::Scratch;

/// Both releases have a pack of each of these names.
const PACKS: [&str; 6] = ["plain", "named", "versions", "booklet", "play-sheets", "every-kind"];

/// The kind, level, input and value of each pinned code.
fn pinned(release: Release) -> BTreeMap<String, Value> {
    let meaning = |row: &[String]| json!([row[1], parsed(&row[2]), row[3], parsed(&row[4])]);
    release.codes().iter().map(|row| (row[0].clone(), meaning(row))).collect()
}

fn parsed(json: impl AsRef<[u8]>) -> Value {
    serde_json::from_slice(json.as_ref()).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn meaning(code: &str, strings: &Strings) -> Value {
    let puzzle = pencilproof::answer(code, strings).unwrap().to_json(Palette::Colour);
    json!([puzzle["kind"], puzzle["level"], puzzle["input"], puzzle["value"]])
}

#[test]
fn codes_keep_their_puzzles_and_answers() {
    let strings = Strings::default();
    for (release, kinds) in [(FIRST, 15), (SECOND, 20)] {
        let mut kinds_and_levels = BTreeSet::new();
        for (code, expected) in pinned(release) {
            assert_eq!(meaning(&code, &strings), expected, "{code}");
            kinds_and_levels.insert([&expected[0], &expected[1]].map(Value::to_string));
        }
        assert_eq!(kinds_and_levels.len(), kinds * 3, "{release:?} had {kinds} kinds");
    }
}

/// Reprints a pack into `again/`, and fails unless every pupil has the puzzles that they had.
fn reprinted(release: Release, name: &str) -> Scratch {
    let strings = Strings::default();
    let pinned = pinned(release);
    let scratch = Scratch::new();
    scratch.write("old.json", release.bytes(&format!("packs/{name}.json")));
    scratch.run(&["reprint", "old.json", "--out", "again"]).ok();
    let old = parsed(scratch.bytes("old.json"));
    let new = parsed(scratch.bytes("again/pack.json"));
    assert_eq!(new["kinds"], old["kinds"], "{name}");
    assert_eq!(list(&new["sheets"]).len(), list(&old["sheets"]).len(), "{name}");

    let mut printed = vec![&old["title"]];
    for (old_sheet, new_sheet) in list(&old["sheets"]).iter().zip(list(&new["sheets"])) {
        for field in ["name", "label", "level", "language"] {
            assert_eq!(new_sheet[field], old_sheet[field], "{name}: {field}");
        }
        assert_eq!(new_sheet["large_print"] == true, has_large_print(&old, old_sheet), "{name}");
        let expected = list(&old_sheet["codes"]).iter().map(|code| pinned[code.as_str().unwrap()].clone());
        let found = list(&new_sheet["codes"]).iter().map(|code| meaning(code.as_str().unwrap(), &strings));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected), "{name}");
        printed.push(&old_sheet["name"]);
        printed.extend(list(&new_sheet["codes"]).iter().filter(|_| old["no_codes"] == false));
    }
    let printed: Vec<&str> = printed.iter().map(|text| text.as_str().unwrap()).collect();
    assert_prints(&scratch, "again/sheets.pdf", &printed);
    scratch
}

/// A pack of format 1 says so only for the whole class.
fn has_large_print(pack: &Value, sheet: &Value) -> bool {
    sheet.get("large_print").unwrap_or(&pack["large_print"]) == true
}

/// As [`reprinted`], and fails unless the marks keep every column, and say whose each row is.
fn reprinted_with_marks(name: &str) -> Scratch {
    let scratch = reprinted(SECOND, name);
    let old = columns(&SECOND.bytes(&format!("packs/{name}.csv")));
    let new = columns(&scratch.bytes("again/marks.csv"));
    for (heading, cells) in &old {
        let kept = new.get(heading).unwrap_or_else(|| panic!("{name} has lost the column `{heading}`"));
        // The numbered columns hold answers, which may be reworded.
        assert!(heading.parse::<usize>().is_ok() || kept == cells, "{name}: {heading}: {kept:?}");
    }
    scratch
}

/// The cells under each heading.
fn columns(csv: &[u8]) -> BTreeMap<String, Vec<String>> {
    let mut reader = csv::Reader::from_reader(csv);
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let column = |place: usize| rows.iter().map(|row| row[place].to_owned()).collect();
    reader.headers().unwrap().iter().enumerate().map(|(place, name)| (name.into(), column(place))).collect()
}

#[test]
fn the_first_releases_packs_reprint_with_their_puzzles_and_names() {
    for name in PACKS {
        reprinted(FIRST, name);
    }
}

#[test]
fn the_second_releases_packs_reprint_with_their_puzzles_names_and_marks() {
    for name in PACKS.into_iter().chain(["make-up", "first-templates"]) {
        reprinted_with_marks(name);
    }
}

#[test]
fn a_pack_keeps_the_teachers_language_and_each_pupils() {
    let mixed = reprinted_with_marks("languages");
    assert_prints(&mixed, "again/sheets.pdf", &["Name Ada Example", "Nombre Inés Muestra"]);
    let spanish = reprinted_with_marks("spanish");
    assert_prints(&spanish, "again/sheets.pdf", &["Nombre Ada Example"]);
}

#[test]
fn a_pack_with_edited_templates_keeps_its_own_words() {
    let scratch = reprinted_with_marks("templates");
    assert_prints(&scratch, "again/sheets.pdf", &["Learner Ada Example"]);
}

#[test]
fn a_plan_keeps_its_questions_whether_reprinted_or_dealt_again() {
    let scratch = reprinted_with_marks("plan");
    for name in ["quiz.toml", "class.csv"] {
        scratch.write(name, SECOND.bytes(name));
    }
    scratch.run(&["worksheet", "--plan", "quiz.toml", "--out", "fresh"]).ok();
    for folder in ["again", "fresh"] {
        let asked = ["Friday quiz", "Cy Specimen", "Why must every game of Sprouts end?"];
        assert_prints(&scratch, &format!("{folder}/sheets.pdf"), &asked);
        assert_prints(&scratch, &format!("{folder}/key.pdf"), &["Each move leaves one life fewer."]);
    }
}
