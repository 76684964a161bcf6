//! The Four Numbers game against plain subtraction, published values and its own pictures.

use pencilproof::{Budget, Options, Palette, Solver, Strings};
use serde_json::{Value, json};

/// Every ring up to the zeros or the first repeat, and the ring after those.
fn play(mut ring: Vec<u64>) -> (Vec<Vec<u64>>, Vec<u64>) {
    let mut seen = Vec::new();
    while !seen.contains(&ring) && ring.iter().any(|&number| number != 0) {
        seen.push(ring.clone());
        ring = (0..ring.len()).map(|place| ring[place].abs_diff(ring[(place + 1) % ring.len()])).collect();
    }
    (seen, ring)
}

fn solve(input: &str) -> Value {
    Solver::new("four-numbers", &Options::default())
        .unwrap()
        .solve(input, &Budget::default())
        .unwrap()
        .fields
        .into()
}

#[test]
fn every_small_ring_matches_plain_subtraction() {
    for (size, base) in [(2, 9u64), (3, 9), (4, 10), (5, 4), (6, 4), (7, 3), (8, 3), (12, 2)] {
        for number in 0..base.pow(size) {
            let ring: Vec<u64> = (0..size).map(|place| number / base.pow(place) % base).collect();
            let (seen, last) = play(ring.clone());
            let start = seen.iter().position(|earlier| *earlier == last);
            let expected = json!({
                "steps": start.is_none().then_some(seen.len()),
                "cycle_start": start,
                "cycle_length": start.map(|start| seen.len() - start),
            });
            assert_eq!(solve(&ring.iter().map(u64::to_string).collect::<Vec<_>>().join(",")), expected);
        }
    }
}

#[test]
fn tribonacci_games_and_a_very_slow_cycle() {
    assert_eq!(solve("7,13,24,44")["steps"], 12);
    assert_eq!(solve("24, 44, 81, 149")["steps"], 15);
    assert_eq!(solve("0,1,1000000000000000000")["steps"], Value::Null);
}

/// The numbers written in the circles of one step.
fn corners(svg: &Value, step: usize) -> Vec<Option<u64>> {
    let document = roxmltree::Document::parse(svg.as_str().unwrap()).unwrap();
    let circles =
        document.descendants().filter(|node| node.attribute("data-step") == Some(&step.to_string()));
    let number = |node: roxmltree::Node| {
        node.children().find(|child| child.has_tag_name("text"))?.text()?.trim().parse().ok()
    };
    circles.take(4).map(number).collect()
}

#[test]
fn keys_are_right_for_the_picture() {
    for (kind, level) in
        ["four-run", "four-find"].into_iter().flat_map(|kind| [1, 2, 3].map(|level| (kind, level)))
    {
        for puzzle in pencilproof::puzzles(kind, level, 200, "key", &Strings::default()).unwrap() {
            let puzzle = puzzle.to_json(Palette::BlackAndWhite);
            let given = corners(&puzzle["svg"], 0);
            let with = |corner: u64| play(given.iter().map(|number| number.unwrap_or(corner)).collect()).0;
            let shown = (1..=2).find(|&step| corners(&puzzle["svg"], step).iter().any(Option::is_some));
            assert_eq!(shown, (kind == "four-find" && level < 3).then_some(level));
            let rings = if kind == "four-run" {
                assert_eq!(puzzle["value"]["steps"], with(0).len());
                with(0)
            } else {
                let asked: Vec<u64> = puzzle["question"]
                    .as_str()
                    .unwrap()
                    .split(' ')
                    .filter_map(|word| word.parse().ok())
                    .collect();
                let works = |&corner: &u64| match shown {
                    Some(step) => {
                        let ring = with(corner).get(step).cloned().unwrap_or(vec![0; 4]);
                        ring.into_iter().map(Some).eq(corners(&puzzle["svg"], step))
                    }
                    None => with(corner).len() as u64 == asked[2],
                };
                let right: Vec<u64> = (asked[0]..=asked[1]).filter(works).collect();
                assert_eq!(puzzle["value"], json!(right));
                let reason = puzzle["reason"].as_str().unwrap();
                let lists =
                    reason.split(". ").filter_map(|sentence| Some(sentence.split_once("the corner is ")?.1));
                let has_all = |list: &&str| {
                    right.iter().all(|corner| list.split([' ', ',']).any(|word| word == corner.to_string()))
                };
                assert!(right.len() <= 2 && lists.filter(has_all).count() == 2, "{reason}");
                with(right[0])
            };
            for (step, ring) in
                rings.into_iter().chain([vec![0; 4]]).enumerate().take(shown.unwrap_or(99) + 1)
            {
                assert_eq!(
                    corners(&puzzle["answer_svg"], step),
                    ring.into_iter().map(Some).collect::<Vec<_>>()
                );
            }
        }
    }
}
