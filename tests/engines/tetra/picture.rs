//! Reads a tetrahedron from the ink of its figures: shapes, letters and places, never `data-` names.

use std::collections::BTreeMap;

use roxmltree::{Document, Node};

pub use crate::support::svg::{Point, distance, of_class, points};
use crate::triumph_solve::twin::{Name, Twin};

pub fn text(node: Node) -> String {
    node.descendants()
        .filter(Node::is_text)
        .filter_map(|node| node.text())
        .collect::<String>()
        .trim()
        .to_owned()
}

/// The vertices under `root`, each with its colour, or with what is written in it if it is empty.
pub fn vertices(root: Node) -> Vec<(Point, String)> {
    let vertex = |node: Node| {
        let outline = points(node.first_element_child().unwrap());
        let count = outline.len() as f64;
        let centre = outline.iter().fold((0.0, 0.0), |sum, at| (sum.0 + at.0 / count, sum.1 + at.1 / count));
        let shape = match outline[..] {
            [_] if text(node).is_empty() => return (centre, text(node.parent().unwrap())),
            [_] => "R",
            [a, b, _, _] if a.1 == b.1 => "G",
            [_, _, _, _] => "B",
            _ => "Y",
        };
        assert_eq!(text(node), shape, "a shape and its letter differ");
        (centre, shape.to_owned())
    };
    of_class(root, "vertex").map(vertex).collect()
}

/// What each vertex shows in the layers.
pub fn layers(document: &Document) -> BTreeMap<Name, String> {
    let mut shown = BTreeMap::new();
    for (layer, node) in (1..).zip(of_class(document.root(), "layer")) {
        let mut seen = vertices(node);
        seen.sort_by(|a, b| a.0.1.total_cmp(&b.0.1));
        for (row, line) in (1..).zip(seen.chunk_by_mut(|a, b| (a.0.1 - b.0.1).abs() < 3.0)) {
            line.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
            shown.extend(
                (1..).zip(line).map(|(place, (_, letter))| (vec![layer, row, place], letter.clone())),
            );
        }
    }
    shown
}

pub fn twin(shown: &BTreeMap<Name, String>) -> Twin {
    let colour = |letter: &str| letter.chars().find(char::is_ascii_uppercase).unwrap_or('.');
    Twin::new(shown.iter().map(|(name, letter)| (name.clone(), colour(letter))).collect())
}

/// Asserts that the wheels are those of the empty vertices: a triangle for each cell, with the same
/// three other corners, left white exactly when they all differ.
pub fn assert_wheels_match_layers(document: &Document, of_layers: &Document) {
    let shown = layers(of_layers);
    let (twin, letters): (Twin, Vec<&String>) = (twin(&shown), shown.values().collect());
    let hubs: Vec<usize> = (0..letters.len()).filter(|&vertex| twin.colours[vertex] == '.').collect();
    assert_eq!(of_class(document.root(), "wheel").count(), hubs.len());
    let sorted = |mut corners: Vec<String>| {
        corners.sort();
        corners
    };
    for (hub, wheel) in hubs.into_iter().zip(of_class(document.root(), "wheel")) {
        assert_eq!(&text(of_class(wheel, "hub").next().unwrap()), letters[hub]);
        let spots = vertices(wheel);
        let at = |corner| spots.iter().find(|spot| distance(spot.0, corner) < 1.0).unwrap().1.clone();
        let triangle = |cell: Node| {
            (sorted(points(cell).into_iter().map(at).collect()), cell.attribute("fill") == Some("#fff"))
        };
        let mut drawn: Vec<_> = of_class(wheel, "cell").map(triangle).collect();
        let cell = |cell: &Vec<usize>| {
            let corners = sorted(cell.iter().filter(|&&v| v != hub).map(|&v| letters[v].clone()).collect());
            let open = corners.windows(2).all(|pair| pair[0] != pair[1]);
            (corners, open)
        };
        let mut expected: Vec<_> = twin.cells.iter().filter(|cell| cell.contains(&hub)).map(cell).collect();
        drawn.sort();
        expected.sort();
        assert_eq!((drawn.len(), &drawn), (24, &expected));
    }
}
