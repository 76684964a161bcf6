//! Lights Out against brute force, published values and its own pictures.

use std::collections::{BTreeSet, HashMap};

use pencilproof::{Budget, Options, Palette, Solver, Strings};
use serde_json::Value;

/// The lights that a press flips, as bits.
fn cross(rows: usize, columns: usize, cell: usize) -> u64 {
    let near = |other: &usize| {
        (other / columns).abs_diff(cell / columns) + (other % columns).abs_diff(cell % columns) <= 1
    };
    (0..rows * columns).filter(near).map(|other| 1 << other).sum()
}

/// Every set of presses that puts `lit` out: each top row, with the rest forced.
fn solutions(rows: usize, columns: usize, lit: u64) -> Vec<u64> {
    let attempt = |top: u64| {
        let (mut lit, mut presses) = (lit, 0);
        for cell in 0..rows * columns {
            if (if cell < columns { top >> cell } else { lit >> (cell - columns) }) & 1 == 1 {
                lit ^= cross(rows, columns, cell);
                presses |= 1 << cell;
            }
        }
        (lit == 0).then_some(presses)
    };
    (0..1 << columns).filter_map(attempt).collect()
}

fn spell(rows: usize, columns: usize, lit: u64) -> String {
    let row = |row: usize| {
        (0..columns).map(|column| (lit >> (row * columns + column) & 1).to_string()).collect::<String>()
    };
    (0..rows).map(row).collect::<Vec<_>>().join("/")
}

fn place(name: &str) -> (usize, usize) {
    let (row, column) = name.split_once(',').unwrap();
    (row.parse().unwrap(), column.parse().unwrap())
}

fn bits<'a>(columns: usize, names: impl Iterator<Item = &'a str>) -> u64 {
    names.map(place).map(|(row, column)| 1 << ((row - 1) * columns + column - 1)).sum()
}

fn names(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|name| name.as_str().unwrap())
}

fn solve(input: &str) -> Value {
    Solver::new("lights-out", &Options::default())
        .unwrap()
        .solve(input, &Budget::default())
        .unwrap()
        .fields
        .into()
}

#[test]
fn every_small_board_matches_brute_force() {
    for (rows, columns) in [(1, 1), (1, 5), (2, 3), (3, 2), (3, 3), (2, 5), (8, 1), (3, 4)] {
        let cells = rows * columns;
        let flips = |presses: u64| {
            (0..cells)
                .filter(|cell| presses >> cell & 1 == 1)
                .fold(0, |lit, cell| lit ^ cross(rows, columns, cell))
        };
        let mut fewest = HashMap::new();
        for presses in 0..1u64 << cells {
            let best = fewest.entry(flips(presses)).or_insert(u32::MAX);
            *best = presses.count_ones().min(*best);
        }
        for lit in 0..1 << cells {
            let result = solve(&spell(rows, columns, lit));
            assert_eq!(result["solvable"], fewest.contains_key(&lit));
            if let Some(&fewest) = fewest.get(&lit) {
                let presses = bits(columns, names(&result["presses"]));
                assert_eq!((flips(presses), presses.count_ones()), (lit, fewest));
            } else {
                let witness = bits(columns, names(&result["witness"]));
                assert_eq!((flips(witness), (witness & lit).count_ones() % 2), (0, 1));
            }
        }
    }
}

/// The fewest presses for a fully lit square are sequence A075464 of the OEIS.
#[test]
fn full_boards_take_the_published_number_of_presses() {
    for (side, presses) in (1..).zip([1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72]) {
        assert_eq!(names(&solve(&vec!["1".repeat(side); side].join("/"))["presses"]).count(), presses);
    }
}

fn cells_of_class(svg: &Value, class: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg.as_str().unwrap()).unwrap();
    let marked = document.descendants().filter(|node| {
        node.attribute("class").is_some_and(|classes| classes.split(' ').any(|one| one == class))
    });
    marked.map(|node| node.attribute("data-cell").unwrap().to_owned()).collect()
}

#[test]
fn keys_are_right_for_the_picture() {
    for (kind, level) in
        ["lights-solve", "lights-possible"].into_iter().flat_map(|kind| [1, 2, 3].map(|level| (kind, level)))
    {
        let (mut inputs, mut yes) = (BTreeSet::new(), 0);
        for puzzle in pencilproof::puzzles(kind, level, 200, "key", &Strings::default()).unwrap() {
            let puzzle = puzzle.to_json(Palette::BlackAndWhite);
            let (rows, columns) =
                cells_of_class(&puzzle["svg"], "light").iter().map(|name| place(name)).max().unwrap();
            let read = |svg: &str, class: &str| {
                bits(columns, cells_of_class(&puzzle[svg], class).iter().map(String::as_str))
            };
            let mut all = solutions(rows, columns, read("svg", "lit"));
            all.sort_by_key(|presses| presses.count_ones());
            assert_eq!(read("svg", "answer"), 0);
            if kind == "lights-solve" {
                assert!(all.len() == 1 || all[0].count_ones() < all[1].count_ones());
                assert_eq!(
                    [bits(columns, names(&puzzle["value"])), read("answer_svg", "press")],
                    [all[0]; 2]
                );
            } else {
                assert_eq!(puzzle["value"], !all.is_empty());
                yes += usize::from(!all.is_empty());
                assert!([(4, 4), (5, 3), (5, 5)].contains(&(rows, columns)), "the instructions have no rule");
                let presses = read("answer_svg", "press");
                assert_eq!(all.contains(&presses), !all.is_empty());
            }
            inputs.insert(spell(rows, columns, read("svg", "lit")));
        }
        assert_eq!(inputs.len(), 200);
        assert!(kind == "lights-solve" || (70..=130).contains(&yes));
    }
}

/// The general claims on a sheet of `lights-possible`. Presses that change nothing decide which boards can
/// be done: those with an even number of lights on in each such set.
#[test]
fn the_rules_on_the_sheet_hold_for_every_board_of_their_shapes() {
    for (rows, columns) in [(4, 4), (5, 3)] {
        assert_eq!(
            solutions(rows, columns, 0).len(),
            1 << columns,
            "some top row changes what a chase leaves"
        );
    }
    assert_eq!(solutions(3, 3, 1 << 6).len(), 1, "being narrow is not enough");
    let framed = |is_framed: fn(usize, usize) -> bool| {
        (0..25).filter(|cell| is_framed(cell / 5 + 1, cell % 5 + 1)).fold(0_u64, |set, cell| set | 1 << cell)
    };
    let (one, other) = (
        framed(|row, column| column % 2 == 1 && row != 3),
        framed(|row, column| row % 2 == 1 && column != 3),
    );
    assert_eq!(BTreeSet::from_iter(solutions(5, 5, 0)), [0, one, other, one ^ other].into());
}
