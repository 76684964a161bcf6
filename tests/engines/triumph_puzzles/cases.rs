//! Puzzles with their figures read back: those that are dealt, and random positions of a teacher's own.

use std::collections::BTreeSet;

use pencilproof::{Palette, Puzzle, Strings};
use serde_json::Value;

use super::twin::Seen;

/// Each kind and level must offer this many different puzzles, or at level 0 so many.
const OFFERED: usize = 200;
const OFFERED_AT_LEVEL_ZERO: usize = 60;

pub struct Case {
    pub level: usize,
    pub json: Value,
    pub sheet: Seen,
    pub key: Seen,
}

impl Case {
    pub fn of(puzzle: &Puzzle) -> Self {
        let json = puzzle.to_json(Palette::BlackAndWhite);
        let [sheet, key] = ["svg", "answer_svg"].map(|field| Seen::read(json[field].as_str().unwrap()));
        assert_eq!(sheet.centres, key.centres);
        assert!(sheet.ringed.is_empty() && sheet.notes.is_empty() && sheet.paths.is_empty());
        for words in ["question", "hints", "answer", "reason"].map(|field| json[field].to_string()) {
            let is_plural = |word: &str| ["rainbows", "doors", "rooms", "moves"].contains(&word);
            let all: Vec<&str> =
                words.split(' ').map(|word| word.trim_end_matches(['.', ',', '?'])).collect();
            assert!(!all.windows(2).any(|pair| pair[0] == "1" && is_plural(pair[1])), "{words}");
            assert!(!words.contains('{') && !words.contains("kind."), "{words}");
        }
        Self { level: puzzle.level(), json, sheet, key }
    }

    pub fn text(&self, field: &str) -> &str {
        self.json[field].as_str().unwrap()
    }

    pub fn hint(&self, index: usize) -> &str {
        self.json["hints"][index].as_str().unwrap()
    }

    #[track_caller]
    pub fn says(&self, field: &str, words: &str) {
        assert!(
            self.text(field).contains(words),
            "no `{words}` in {}: {}",
            self.json[field],
            self.json["input"]
        );
    }
}

/// So many puzzles of each level.
pub fn some(kind: &str, count: usize) -> Vec<Case> {
    let lowest = pencilproof::kinds().find(|it| it.name == kind).unwrap().lowest_level;
    let deal = |level| {
        let count = if level == 0 { count.min(OFFERED_AT_LEVEL_ZERO) } else { count };
        pencilproof::puzzles(kind, level, count, "keys", &Strings::default()).unwrap()
    };
    (lowest..=3).flat_map(deal).map(|puzzle| Case::of(&puzzle)).collect()
}

/// As many as each level must offer, all different.
pub fn offered(kind: &str) -> Vec<Case> {
    let cases = some(kind, OFFERED);
    let mut seen = BTreeSet::new();
    for case in &cases {
        assert!(seen.insert((case.level, case.sheet.identity())), "{} repeats", case.json["input"]);
        assert!(kind == "sperner-border" || (case.sheet.is_legal() && case.sheet.is_clean()));
    }
    cases
}

pub fn colour_name(letter: char) -> &'static str {
    ["red", "green", "blue", "yellow"]["RGBY".find(letter).unwrap()]
}

pub fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// Every way to colour these vertices.
pub fn fillings(seen: &Seen, vertices: &[usize]) -> Vec<Seen> {
    let fill = |all: Vec<Seen>, &vertex: &usize| {
        all.iter().flat_map(|one| "RGB".chars().map(move |colour| one.with(vertex, colour))).collect()
    };
    vertices.iter().fold(vec![seen.clone()], fill)
}

/// The empty vertices, in groups that share triangles.
pub fn blots(seen: &Seen) -> Vec<Vec<usize>> {
    let mut blots: Vec<Vec<usize>> = Vec::new();
    for vertex in seen.empties() {
        let touches = |blot: &mut Vec<usize>| {
            seen.triangles
                .iter()
                .any(|it| it.contains(&vertex) && it.iter().any(|other| blot.contains(other)))
        };
        let mut blot: Vec<usize> = blots.extract_if(.., touches).flatten().chain([vertex]).collect();
        blot.sort_unstable();
        blots.push(blot);
    }
    blots.sort();
    blots
}

/// The numbers of rainbows that a blot could hide.
pub fn could_hide(seen: &Seen, blot: &[usize]) -> BTreeSet<usize> {
    let shown = seen.rainbows().len();
    fillings(seen, blot).iter().map(|filled| filled.rainbows().len() - shown).collect()
}
