//! `tetra-move`, marked from its picture.

use pencilproof::{Options, Palette, Strings};
use roxmltree::Document;
use serde_json::{Value, json};

use super::picture::{self, of_class};
use crate::triumph_puzzles::twin::score;
use crate::triumph_solve::twin::Twin;

fn puzzles(level: usize, count: usize) -> Vec<Value> {
    let puzzles = pencilproof::puzzles("tetra-move", level, count, "test", &Strings::default()).unwrap();
    puzzles.iter().map(|puzzle| puzzle.to_json(Palette::BlackAndWhite)).collect()
}

/// What stands at the four corners of each pyramid, sorted.
fn pyramids(figure: &Document) -> Vec<Vec<String>> {
    let corners = |pyramid| sorted(picture::vertices(pyramid).into_iter().map(|(_, letter)| letter));
    sorted(of_class(figure.root(), "pyramid").map(corners))
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items
}

/// The cells that have an empty vertex and no colour twice, with `play` written in.
fn open_cells(twin: &Twin, play: Option<(usize, char)>) -> Vec<Vec<String>> {
    let shown = |&vertex: &usize| match twin.colours[vertex] {
        '.' => match play.filter(|play| play.0 == vertex) {
            Some((_, colour)) => colour,
            None => char::from(b'a' + twin.colours[..vertex].iter().filter(|&&it| it == '.').count() as u8),
        },
        colour => colour,
    };
    let is_open = |cell: &&Vec<usize>| {
        let colours = sorted(cell.iter().map(|&vertex| twin.colours[vertex]).filter(|&colour| colour != '.'));
        colours.len() < cell.len() && colours.windows(2).all(|pair| pair[0] != pair[1])
    };
    sorted(twin.cells.iter().filter(is_open).map(|cell| sorted(cell.iter().map(shown).map(String::from))))
}

#[test]
fn keys_are_right_for_the_picture_and_levels_mean_what_they_say() {
    for (level, puzzle) in (1..=3).flat_map(|level| puzzles(level, 12).into_iter().map(move |p| (level, p))) {
        let question = Document::parse(puzzle["svg"].as_str().unwrap()).unwrap();
        let twin = Twin::read(puzzle["input"].as_str().unwrap());
        assert_eq!(pyramids(&question), open_cells(&twin, None));
        assert_eq!(
            of_class(question.root(), "answer").count() + of_class(question.root(), "star").count(),
            0
        );
        let (margin, best) = twin.solve();
        assert_eq!(puzzle["value"], json!(best));
        assert_eq!((twin.rainbows(), twin.moves().len(), best.len()), (0, 4 * level, 1));
        match score(&question)[..] {
            [yours, theirs] => assert_eq!(yours - theirs + margin, 1),
            _ => assert_eq!(level, 1),
        }

        // Looking `level` moves ahead finds the right move, and looking less far does not.
        for depth in 1..=level {
            assert_eq!(twin.best(depth).1.contains(&best[0]), depth == level, "{}", twin.text());
        }

        let key = Document::parse(puzzle["answer_svg"].as_str().unwrap()).unwrap();
        let play = twin.moves().into_iter().find(|&play| twin.name(play) == best[0]);
        assert_eq!(pyramids(&key), open_cells(&twin, play));
    }
}

#[test]
fn the_wheels_of_a_board_are_the_cells_of_its_layers() {
    for puzzle in puzzles(3, 4) {
        let [layers, wheels] = ["layers", "cells"].map(|view| {
            let options = Options::default().with("view", view);
            let figure =
                pencilproof::draw("tetra", puzzle["input"].as_str().unwrap(), &options, &Strings::default());
            figure.unwrap().to_svg(Palette::BlackAndWhite)
        });
        picture::assert_wheels_match_layers(
            &Document::parse(&wheels).unwrap(),
            &Document::parse(&layers).unwrap(),
        );
    }
}

#[test]
fn each_level_has_200_puzzles() {
    for level in 1..=3 {
        assert_eq!(
            pencilproof::puzzles("tetra-move", level, 200, "many", &Strings::default()).unwrap().len(),
            200
        );
    }
}
