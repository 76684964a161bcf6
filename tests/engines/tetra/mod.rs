//! Triumph on a tetrahedron: the engine, the figures and the puzzle.

pub mod picture;
mod puzzles;

use std::collections::BTreeSet;

use pencilproof::{Budget, Options, Palette, Strings};
use roxmltree::Document;

use crate::triumph_solve::twin::{Dice, Twin, spelt};
use crate::triumph_solve::{assert_agrees, solve, solve_with};
use picture::{distance, of_class, points, vertices};

const SMALL: &str = "R|R/BR|G/GR/RBY|G/RG/G.R/BBBR|G/GG/BGY/BBBY/BBBYY";

fn svg(input: &str, view: &str, strings: &Strings) -> String {
    pencilproof::draw("tetra", input, &Options::default().with("view", view), strings)
        .unwrap()
        .to_svg(Palette::Colour)
}

#[test]
fn every_finished_colouring_has_an_odd_number_of_rainbows() {
    let mut dice = Dice(1);
    for side in (1..=6).cycle().take(120) {
        let twin = Twin::random(3, side, 0, &mut dice);
        assert_eq!((twin.cells.len(), twin.rainbows() % 2), (side * side * side, 1));
        assert_eq!(solve("tetra", &twin.text())["rainbows_already"], twin.rainbows());
    }
    // And every way to finish one surface of side 5.
    let mut twin = Twin::random(3, 5, 4, &mut dice);
    let moves = twin.moves();
    for number in 0..256 {
        (0..4)
            .map(|at| moves[4 * at + (number >> (2 * at) & 3)])
            .for_each(|(v, colour)| twin.colours[v] = colour);
        assert_eq!(solve("tetra", &twin.text())["rainbows_already"].as_u64().unwrap() % 2, 1);
    }
}

#[test]
fn random_positions_agree_with_the_twin() {
    let mut dice = Dice(2);
    for (side, empty, count) in [(4, 1, 20), (5, 4, 15), (6, 3, 20), (6, 5, 3), (8, 3, 5)] {
        for _ in 0..count {
            assert_agrees("tetra", &Twin::random(3, side, empty, &mut dice));
        }
    }
}

/// The twin cannot reach side 6, but a margin is only right if best play delivers it.
#[test]
fn best_play_on_side_6_ends_at_the_margin() {
    let mut twin = Twin::random(3, 6, 10, &mut Dice(3));
    let mut expected = None;
    while !twin.moves().is_empty() {
        let solved = solve_with("tetra", &twin.text(), true, &Budget::default()).unwrap().fields;
        let margin = solved["margin"].as_i64().unwrap();
        assert_eq!(margin, expected.unwrap_or(margin));
        let (vertex, colour) =
            twin.moves().into_iter().find(|&play| solved["best_move"] == twin.name(play)).unwrap();
        let before = twin.rainbows();
        twin.colours[vertex] = colour;
        expected = Some((twin.rainbows() - before) as i64 - margin);
    }
    assert_eq!(expected, Some(0));
}

#[test]
fn the_layers_show_the_board_and_every_view_its_rainbows() {
    let (strings, mut dice) = (Strings::default(), Dice(4));
    for side in [1, 4, 5, 6] {
        let mut twin = Twin::random(3, side, 3, &mut dice);
        let (mut record, unclaimed) = (twin.text(), twin.rainbows());
        while let Some(&(vertex, colour)) = twin.moves().get(dice.below(4)) {
            record += &format!(" {}", twin.name((vertex, colour)));
            twin.colours[vertex] = colour;
        }
        let name =
            |cell: &Vec<usize>| cell.iter().map(|&v| spelt(&twin.names[v])).collect::<Vec<_>>().join(" ");
        let rainbows: BTreeSet<String> =
            twin.cells.iter().filter(|cell| twin.is_rainbow(cell)).map(name).collect();
        for view in ["layers", "model", "cells"].into_iter().filter(|&view| side > 1 || view != "cells") {
            let svg = svg(&record, view, &strings);
            let document = Document::parse(&svg).unwrap();
            assert_eq!(of_class(document.root(), "claim").count(), rainbows.len() - unclaimed, "{view}");
            let drawn = of_class(document.root(), "rainbow")
                .map(|node| node.attribute("data-vertices").unwrap().into());
            let drawn: BTreeSet<String> = drawn.collect();
            assert!(if view == "cells" { drawn.is_subset(&rainbows) } else { drawn == rainbows }, "{view}");
            if view == "layers" {
                assert_eq!(picture::twin(&picture::layers(&document)).text(), twin.text());
            }
        }
    }
}

/// Folding lays each edge of a face on one edge of another, so the two must show the same vertices.
#[test]
fn the_net_folds_into_the_surface() {
    let twin = Twin::random(3, 5, 4, &mut Dice(5));
    let svg = svg(&twin.text(), "net", &Strings::default());
    let document = Document::parse(&svg).unwrap();
    let [a, b, c] = points(of_class(document.root(), "fold").last().unwrap())[..] else { panic!("no base") };
    let mut placed = Vec::new();
    for face in of_class(document.root(), "face") {
        let seen = vertices(face);
        assert_eq!(seen.len(), 21);
        for (node, (at, letter)) in of_class(face, "vertex").zip(seen) {
            let vertex = twin
                .names
                .iter()
                .position(|name| node.attribute("data-vertex") == Some(&spelt(name)))
                .unwrap();
            assert_eq!(letter, twin.colours[vertex].to_string());
            placed.push((vertex, at));
        }
    }
    assert_eq!(placed.iter().map(|&(vertex, _)| vertex).collect::<BTreeSet<_>>().len(), 52);
    // Every edge ends at a corner of the base, and points that meet are equally far from that corner.
    for (vertex, at) in &placed {
        for (_, other) in placed.iter().filter(|(same, _)| same == vertex) {
            assert!([a, b, c].iter().any(|&end| (distance(*at, end) - distance(*other, end)).abs() < 1.0));
        }
    }
    assert_eq!(of_class(document.root(), "tab").count(), 3);
}

#[test]
fn a_board_is_read_as_people_type_it() {
    assert_eq!(solve("tetra", &SMALL.to_lowercase().replace('|', " |\n")), solve("tetra", SMALL));
}
