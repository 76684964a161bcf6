//! `sprouts-foul`: every dot and line is tapped with every rule, and what is said of it is checked in the picture.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{at_every_level, numbers_in, said};
use crate::sprouts_twin::Picture;

/// What is wrong in a picture, as somebody who knows only the rules would find it.
struct Faults {
    picture: Picture,
    /// The lines of each fault, by rule: those with no new dot, those that cross, and those at a dot with four.
    lines: [BTreeSet<usize>; 3],
}

impl Faults {
    fn read(svg: &str, starting_dots: usize) -> Self {
        let picture = Picture::read(svg);
        let with = |is_faulty: &dyn Fn([usize; 2]) -> bool| {
            (0..picture.lines.len()).filter(|&line| is_faulty(ends(&picture, line))).collect()
        };
        let lines = [
            with(&|ends| ends.iter().all(|&dot| dot <= starting_dots)),
            picture.crossings().into_iter().flat_map(|(first, second, _)| [first, second]).collect(),
            with(&|ends| ends.iter().any(|&dot| ends_at(&picture, dot) > 3)),
        ];
        Self { picture, lines }
    }

    /// The line that a target stands on, or `None` for a dot.
    fn line_of(&self, target: &Value) -> Option<usize> {
        let at = (target["at"]["x"].as_f64().unwrap(), target["at"]["y"].as_f64().unwrap());
        let gap = |line: &usize| self.picture.lines[*line].distance(at);
        let nearest = (0..self.picture.lines.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)));
        nearest.filter(|_| said(target).contains("line"))
    }
}

fn ends(picture: &Picture, line: usize) -> [usize; 2] {
    picture.ends(&picture.lines[line]).map(Option::unwrap)
}

fn ends_at(picture: &Picture, dot: usize) -> usize {
    (0..picture.lines.len()).flat_map(|line| ends(picture, line)).filter(|&end| end == dot).count()
}

#[test]
fn whatever_has_a_part_in_a_foul_counts_and_every_refutation_is_true() {
    let mut met = BTreeSet::new();
    for mut screen in at_every_level("sprouts-foul", 3) {
        let faults = Faults::read(screen.text("svg"), numbers_in(&screen.input())[0]);
        let broken = faults.lines.iter().position(|lines| !lines.is_empty()).unwrap();
        let asks_for_rule = screen.json["form"]["fields"] != json!([]);
        assert_eq!(asks_for_rule, screen.posed["level"] != 0);
        let targets = screen.json["form"]["input"]["targets"].as_array().unwrap().clone();
        let mut accepted = 0;
        for target in &targets {
            let attempt =
                |rule: usize| json!({ "taps": [target["key"]], "fields": { "rule": rule.to_string() } });
            let marking = screen.mark(attempt(broken));
            let about = format!("{} {target}: {marking}", screen.posed);
            if marking["outcome"] == "right" {
                accepted += 1;
                for kept in (0..3).filter(|&rule| asks_for_rule && accepted == 1 && rule != broken) {
                    let claim = ["has its new dot", "no lines cross", "more than three"][kept];
                    assert!(said(&screen.expect(attempt(kept), false)).contains(claim), "{about}");
                    assert!(faults.lines[kept].is_empty(), "{about}");
                }
                continue;
            }
            assert!(said(&marking).ends_with("somewhere else."), "{about}");
            match faults.line_of(target) {
                Some(line) => assert!(faults.lines.iter().all(|lines| !lines.contains(&line)), "{about}"),
                None => {
                    let count = ends_at(&faults.picture, numbers_in(said(target))[0]);
                    assert!(count <= 3 && numbers_in(said(&marking)) == [count], "{about}");
                }
            }
        }
        // Two whole lines with their new dots, or a dot with its four lines and the rest of one.
        assert!((1..=[1, 6, 7][broken]).contains(&accepted) && accepted < targets.len(), "{}", screen.posed);
        met.insert(broken);
    }
    assert_eq!(met.len(), 3);
}
