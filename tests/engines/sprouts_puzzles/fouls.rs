//! A foul's picture breaks the rule that its key names, where the key rings it, and no other.

use std::collections::BTreeSet;

use pencilproof::{Options, Strings};
use serde_json::json;

use super::play::numbers;
use super::{Printed, printed};
use crate::sprouts_twin::picture::distance;

fn ring(puzzle: &Printed) -> (f64, f64) {
    let document = roxmltree::Document::parse(puzzle.text("answer_svg")).unwrap();
    let ring = document.descendants().find(|node| node.attribute("class") == Some("answer")).unwrap();
    let number = |name| ring.attribute(name).unwrap().parse().unwrap();
    (number("cx"), number("cy"))
}

fn check_hints(puzzle: &Printed, rule: &str, (x, _): (f64, f64)) {
    match numbers(puzzle.hint(1))[..] {
        [kept] => assert_ne!(["no-dot", "crossing", "fourth-line"][kept - 1], rule),
        _ => assert_eq!(puzzle.hint(1).contains("two lines"), rule == "crossing"),
    }
    let [left, _, width, _] = puzzle.picture.view;
    assert_eq!(puzzle.hint(2).contains("left"), x < left + width / 2.0);
}

#[test]
fn a_picture_has_exactly_the_foul_of_its_key() {
    let mut seen = BTreeSet::new();
    for puzzle in printed("sprouts-foul", 14) {
        let (picture, ring, input) = (&puzzle.picture, ring(&puzzle), puzzle.text("input"));
        let start = numbers(input)[0];
        assert_eq!(puzzle.labels("svg").len(), if puzzle.level == 0 { 0 } else { start });
        assert_eq!(puzzle.labels("answer_svg"), puzzle.labels("svg"));
        let ends: Vec<[usize; 2]> =
            picture.lines.iter().map(|line| picture.ends(line).map(Option::unwrap)).collect();
        let line_ends = |dot: usize| ends.as_flattened().iter().filter(|&&end| end == dot).count();

        // Each foul as its rule, its dots, and how far the key's ring is from it.
        let mut found = Vec::new();
        for (line, ends) in picture.lines.iter().zip(&ends) {
            let mut others = picture.spots.iter().filter(|spot| !ends.contains(&spot.number));
            assert!(others.all(|spot| line.distance(spot.at) >= 2.5 * spot.radius), "{input}");
            if ends.iter().all(|&dot| dot <= start) {
                found.push(("no-dot", vec![ends[0].min(ends[1]), ends[0].max(ends[1])], line.distance(ring)));
            }
        }
        for (first, second, at) in picture.crossings() {
            let new_dot =
                |line: usize| ends[line].into_iter().filter(|&dot| dot > start && line_ends(dot) == 2);
            let named = |dot: &usize| puzzle.json["value"]["dots"].as_array().unwrap().contains(&json!(dot));
            let dots = [first, second].map(|line| new_dot(line).find(named).unwrap_or(0));
            found.push(("crossing", dots.to_vec(), distance(at, ring)));
        }
        for spot in picture.spots.iter().filter(|spot| line_ends(spot.number) > 3) {
            assert_eq!(line_ends(spot.number), 4);
            found.push(("fourth-line", vec![spot.number], distance(spot.at, ring)));
        }
        let [(rule, dots, miss)] = found.as_slice() else { panic!("{input}: {found:?}") };
        assert_eq!(puzzle.json["value"], json!({ "rule": rule, "dots": dots }), "{input}");
        assert!(*miss < 2.0, "{input}");
        // Every line but an undotted one is two stretches, so no other new dot is missing.
        assert_eq!(ends.len(), 2 * (picture.spots.len() - start) + usize::from(*rule == "no-dot"), "{input}");
        assert!([5..=7, 7..=9, 10..=12, 13..=15][puzzle.level].contains(&picture.spots.len()));
        check_hints(&puzzle, rule, ring);
        seen.insert((puzzle.level.min(2), *rule));
    }
    assert_eq!(seen.len(), 2 + 2 * 3, "{seen:?}");
}

#[test]
fn a_foul_that_breaks_no_rule_or_two_is_refused() {
    let (ringed, strings) = (Options::default().with("foul", "ringed"), Strings::default());
    for (foul, words) in [
        ("3+ 1(4)2 fourth-line 1-3", "a dead dot first"),
        ("3+ 1(4)2 no-dot 3-4", "two starting dots"),
        ("3+ 1(4)1[2] no-dot 2-3", "cross a line as well"),
        ("3+ 1(4)2 crossing 1-9 at 4", "there is no dot 9"),
        ("3+ 1(4)2 smudge 1-3", "is not a Sprouts foul"),
    ] {
        let error = pencilproof::draw("sprouts", foul, &ringed, &strings).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
    assert!(pencilproof::draw("sprouts", "3+ 1(4)2 no-dot 1-3", &ringed, &strings).is_ok());
    assert!(pencilproof::draw("sprouts", "3+ 1(4)2 no-dot 1-3", &Options::default(), &strings).is_err());
}
