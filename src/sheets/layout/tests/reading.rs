//! What a pupil has to read, and in what order.

use super::super::placed::Placed;
use super::super::{KEY_TEXT, Role};
use super::*;
use crate::locale::Strings;
use crate::puzzle::Level;
use crate::sheets::class_set::SheetPuzzle;
use crate::sheets::deal::Dealer;
use crate::sheets::options::KeyStyle;

/// Every text of a document, in the order of reading.
fn texts(document: &Document) -> Vec<(Role, String)> {
    let pages = document.sides().flat_map(Result::unwrap);
    let texts = pages.flat_map(|page| page.items).filter_map(|item| match item {
        Placed::Text(text) => Some((text.role, text.shaped.text.to_string())),
        _ => None,
    });
    texts.collect()
}

fn words(text: &str) -> usize {
    text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
}

#[test]
fn a_sheet_has_at_most_85_words_at_the_median_and_never_more_than_140() {
    let spanish = Strings::from_toml(include_str!("../../../../templates/strings.es.toml")).unwrap();
    for usual in [Strings::default(), spanish] {
        let languages = Languages { usual, ..Languages::default() };
        let mut counts = map_all(&CASES, |Case { name, deal }| {
            let set = ClassSet::new(&deal.pack.only(0).unwrap(), &deal.solved, &languages).unwrap();
            (texts(&sheets(&set)).iter().map(|(_, text)| words(text)).sum::<usize>(), name.clone())
        });
        counts.sort();
        let (median, most) = (counts[counts.len() / 2].0, counts[counts.len() - 1].0);
        println!("The median is {median} words, and the most {most}.");
        assert!(median <= 85 && most <= 140, "{counts:?}");
    }
}

#[test]
fn each_kind_has_rules_in_pictures_a_short_example_and_one_sentence_to_ask() {
    let strings = Strings::default();
    let faults = map_all(&CASES, |Case { name, deal }| {
        let set = on(Paper::A4, deal);
        let puzzle = set.versions[0].puzzles().next().unwrap();
        let introduction = set.introduction(puzzle).unwrap();
        let examples = Dealer::new("", &strings).examples(puzzle.slot()).unwrap();
        let verdicts: Vec<bool> = examples.iter().filter_map(|it| it.solved.value.as_bool()).collect();
        let checks = [
            ("rules", (1..=4).contains(&introduction.rules.len())),
            ("example", matches!(introduction.example_captions().count(), 0 | 2..=4)),
            ("outcomes", verdicts.is_empty() || verdicts.contains(&true) && verdicts.contains(&false)),
            ("question", ![". ", "? "].iter().any(|stop| puzzle.question.contains(stop))),
            ("why", !puzzle.why.is_empty()),
        ];
        let failed = checks.into_iter().filter(|(_, holds)| !holds);
        Vec::from_iter(failed.map(|(what, _)| format!("{name}: {what}")))
    });
    assert_eq!(faults.concat(), [""; 0]);
}

#[test]
fn every_kind_on_a_mixed_sheet_has_its_example_and_no_rule_is_shown_twice() {
    let kinds: Vec<String> = catalog::kinds().map(|kind| kind.name.to_owned()).collect();
    for kinds in kinds.chunks(2).chain(kinds.chunks(6)) {
        let set = on(Paper::Letter, &dealt(SheetOptions { kinds: kinds.to_vec(), ..options("", "1") }, 1));
        let texts = texts(&sheets(&set));
        let times = |words: &str| texts.iter().filter(|(_, text)| text == words).count();
        let with_example = set.contents.kinds.iter().filter(|kind| !(kind.examples)(Level::One).is_empty());
        assert_eq!(times("Example"), with_example.count(), "{kinds:?}");
        for puzzle in set.versions[0].puzzles() {
            let rules = &set.introduction(puzzle).unwrap().rules;
            assert!(rules.iter().all(|rule| times(&rule.caption) == 1), "{kinds:?}");
        }
    }
}

#[test]
fn every_puzzle_is_its_number_its_figure_its_reply_and_then_its_copies() {
    for count in [1, 3, 6] {
        for kind in ["sprouts-winner", "lights-possible"] {
            let set = on(Paper::A4, &dealt(SheetOptions { count: Some(count), ..options(kind, "2") }, 1));
            let document = sheets(&set);
            let items: Vec<_> =
                document.sides().flat_map(Result::unwrap).flat_map(|page| page.items).collect();
            for puzzle in set.versions[0].puzzles() {
                let shows_it = |item: &Placed| matches!(item, Placed::Picture { picture, .. } if std::sync::Arc::ptr_eq(&picture.figure, &puzzle.figure));
                let first = items.iter().position(shows_it).unwrap();
                let next_text = |items: &mut dyn Iterator<Item = &Placed>| {
                    let mut texts = items.filter(|item| !matches!(item, Placed::Rule { .. }));
                    texts
                        .next()
                        .and_then(|item| if let Placed::Text(text) = item { Some(text.role) } else { None })
                };
                assert!(matches!(
                    next_text(&mut items[..first].iter().rev()),
                    Some(Role::Number | Role::Question)
                ));
                assert_eq!(next_text(&mut items[first + 1..].iter()), Some(Role::Reply), "{kind}");
                let width =
                    |item: &Placed| if let Placed::Picture { area, .. } = item { area.width() } else { 0.0 };
                let mut copies = items[first + 1..].iter().filter(|item| shows_it(item));
                assert!(copies.all(|copy| width(copy) < width(&items[first])));
            }
        }
    }
}

#[test]
fn a_reason_and_its_pictures_fit_a_quarter_of_a_side() {
    let faults = map_all(&CASES, |case| {
        let mut deal = copy_of(&case.deal);
        deal.pack.options.key = Some(KeyStyle::Full);
        let set = on(Paper::Letter, &deal);
        let layout = Layout::new(&set, &STATIONERY).unwrap();
        let key = layout.composer(&set, KEY_TEXT, false);
        let height =
            |puzzle: &SheetPuzzle| key.text.height(&puzzle.reason, key.width) + key.steps(puzzle).height;
        let puzzles = set.versions.iter().flat_map(|version| version.puzzles());
        let long = puzzles.filter(|puzzle| height(puzzle) > key.format.side().height / 4.0);
        Vec::from_iter(
            long.map(|puzzle| format!("{:?} {}: {:.0} mm", puzzle.slot(), puzzle.code, height(puzzle))),
        )
    });
    assert_eq!(faults.concat(), [""; 0]);
}
