//! Printed codes.

use pencilproof::{Palette, Strings};

#[test]
fn the_length_of_a_code_does_not_tell_whether_a_border_is_legal() {
    let puzzles = pencilproof::puzzles("sperner-border", 1, 120, "lengths", &Strings::default()).unwrap();
    let mean_length = |legal: bool| {
        let alike = puzzles.iter().filter(|puzzle| puzzle.to_json(Palette::Colour)["value"] == legal);
        let lengths: Vec<usize> = alike.map(|puzzle| puzzle.code().len()).collect();
        lengths.iter().sum::<usize>() as f64 / lengths.len() as f64
    };
    assert!((mean_length(true) - mean_length(false)).abs() < 0.5);
}
