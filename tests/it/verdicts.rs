//! Nothing but the mathematics tells a yes from a no: not a hint, not the question, and not the size of the figure.

use std::collections::BTreeMap;

use pencilproof::{Palette, Strings};
use rayon::prelude::*;
use roxmltree::Document;
use serde_json::Value;

const SAMPLE: usize = 120;
/// The most that a rule of thumb may get right, in a hundred.
const BEST_GUESS: usize = 75;
/// So many puzzles that share a wording or a number must not all have one verdict.
const GROUP: usize = 16;

/// What a pupil could notice without solving the puzzle, by name.
#[derive(Default)]
struct Clues {
    wordings: BTreeMap<String, String>,
    numbers: BTreeMap<String, usize>,
}

impl Clues {
    fn of(puzzle: &Value) -> Self {
        let mut clues = Self::default();
        clues.read("the question", puzzle["question"].as_str().unwrap());
        for (hint, step) in puzzle["hints"].as_array().unwrap().iter().zip(1..) {
            clues.read(&format!("hint {step}"), hint.as_str().unwrap());
        }
        clues.numbers.insert("the length of the code".into(), puzzle["code"].as_str().unwrap().len());
        let figure = Document::parse(puzzle["svg"].as_str().unwrap()).unwrap();
        let classes = figure.descendants().filter_map(|node| node.attribute("class"));
        for class in classes.flat_map(str::split_whitespace) {
            *clues.numbers.entry(format!("the count of `{class}`")).or_default() += 1;
        }
        clues
    }

    fn read(&mut self, name: &str, text: &str) {
        self.wordings.insert(format!("the wording of {name}"), text.replace(char::is_numeric, ""));
        self.numbers.insert(format!("the length of {name}"), text.len());
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
        self.numbers.extend((1..).map(|place| format!("number {place} in {name}")).zip(numbers));
    }
}

/// Yes or no, or whether the only walk ends in a rainbow.
fn verdict(value: &Value) -> Option<bool> {
    match value {
        Value::Array(walks) if walks.len() == 1 && walks[0].get("ends").is_some() => {
            Some(walks[0]["ends"] == "rainbow")
        }
        other => other.as_bool(),
    }
}

fn sample(kind: &str, level: usize) -> Vec<(Clues, bool)> {
    let make = |count| pencilproof::puzzles(kind, level, count, "verdicts", &Strings::default());
    if verdict(&make(1).unwrap()[0].to_json(Palette::BlackAndWhite)["value"]).is_none() {
        return Vec::new();
    }
    // The smallest games have fewer different puzzles.
    let puzzles = make(SAMPLE).or_else(|_| make(SAMPLE / 2)).unwrap();
    let puzzles = puzzles.iter().map(|puzzle| puzzle.to_json(Palette::BlackAndWhite));
    puzzles.filter_map(|puzzle| Some((Clues::of(&puzzle), verdict(&puzzle["value"])?))).collect()
}

/// The rules of thumb that work, given each puzzle's number and verdict.
fn rules_of_thumb(seen: &[(usize, bool)]) -> Vec<String> {
    let works = |says_yes: &dyn Fn(usize) -> bool| {
        let agreed = seen.iter().filter(|&&(number, yes)| says_yes(number) == yes).count();
        100 * agreed.max(seen.len() - agreed) > BEST_GUESS * seen.len()
    };
    let edge = seen.iter().map(|&(edge, _)| edge).find(|&edge| works(&|number| number > edge));
    let mut rules = Vec::from_iter(edge.map(|edge| format!("whether it is over {edge}")));
    rules.extend(works(&|number| number % 2 == 1).then(|| "whether it is odd".to_owned()));
    rules.extend(one_sided(seen.iter().copied()).map(|number| format!("its being {number}")));
    rules
}

/// The values that many puzzles have, all with one verdict.
fn one_sided<T: Ord>(seen: impl Iterator<Item = (T, bool)>) -> impl Iterator<Item = T> {
    let mut tally = BTreeMap::<T, [usize; 2]>::new();
    for (value, yes) in seen {
        tally.entry(value).or_default()[usize::from(yes)] += 1;
    }
    tally.into_iter().filter(|(_, [no, yes])| no + yes >= GROUP && no * yes == 0).map(|(value, _)| value)
}

fn leaks(kind: &str, puzzles: &[(Clues, bool)]) -> Vec<String> {
    // An even number of rainbows is impossible by Sperner's lemma, which is the lesson and no leak.
    let is_by_the_lemma = |clues: &Clues| {
        kind == "sperner-target" && clues.numbers.get("number 1 in the question").is_some_and(|n| n % 2 == 0)
    };
    let all = puzzles.len();
    let puzzles: Vec<_> = puzzles.iter().filter(|(clues, _)| !is_by_the_lemma(clues)).collect();
    // At level 1 nothing else stands in the way, so the lemma alone gives every verdict.
    if kind == "sperner-target" && puzzles.iter().all(|(_, yes)| *yes) {
        return Vec::new();
    }
    let mut leaks = Vec::new();
    let names = puzzles.iter().flat_map(|(clues, _)| clues.numbers.keys());
    for name in std::collections::BTreeSet::from_iter(names) {
        let number = |clues: &Clues| clues.numbers.get(name).copied().unwrap_or(0);
        let seen: Vec<_> = puzzles.iter().map(|(clues, yes)| (number(clues), *yes)).collect();
        leaks.extend(
            rules_of_thumb(&seen).iter().map(|rule| format!("{name}: {rule}, in {} of {all}", seen.len())),
        );
    }
    let wordings =
        puzzles.iter().flat_map(|(clues, yes)| clues.wordings.iter().map(|wording| (wording, *yes)));
    leaks.extend(one_sided(wordings).map(|(name, text)| format!("{name}: {text}")));
    leaks
}

#[test]
fn no_hint_question_or_size_tells_a_yes_from_a_no() {
    let slots: Vec<_> = pencilproof::kinds()
        .flat_map(|kind| (kind.lowest_level..=3).map(move |level| (kind.name, level)))
        .collect();
    let samples: Vec<_> = slots.par_iter().map(|&(kind, level)| (kind, level, sample(kind, level))).collect();
    assert!(samples.iter().filter(|(.., puzzles)| !puzzles.is_empty()).count() >= 15);
    let mut all = Vec::new();
    for (kind, level, puzzles) in &samples {
        all.extend(leaks(kind, puzzles).iter().map(|leak| format!("{kind} {level}: {leak}")));
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn a_planted_leak_is_found() {
    let planted = |hint: fn(usize, bool) -> String| {
        let puzzle = |index: usize| {
            let mut clues = Clues::default();
            clues.read("hint 1", &hint(index / 2, index.is_multiple_of(2)));
            (clues, index.is_multiple_of(2))
        };
        leaks("", &Vec::from_iter((0..SAMPLE).map(puzzle)))
    };
    assert_eq!(planted(|index, _| format!("Try dot {index}.")), [""; 0]);
    assert!(!planted(|index, yes| if yes && index < GROUP { "Up." } else { "On." }.into()).is_empty());
    assert!(!planted(|index, yes| format!("Try dot {}.", 100 + 2 * index + usize::from(yes))).is_empty());
}
