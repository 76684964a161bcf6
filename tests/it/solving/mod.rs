//! The `solve` command. The solvers themselves are tested in `tests/engines/`.

mod sprouts;

use crate::run::run;

const SMALL: &str = "R|R/BR|G/GR/RBY|G/RG/G.R/BBBR|G/GG/BGY/BBBY/BBBYY";

#[test]
fn a_finished_game_of_triumph_is_told_in_words() {
    assert!(run(&["solve", "triumph", "R/GR/R.B/GGBB 3,2,B"]).ok().contains("player 1 wins by 3"));
}

#[test]
fn one_move_leaves_out_the_list_of_best_moves() {
    let [all, one] = [&[][..], &["--one-move"]].map(|flag| {
        run(&[&["solve", "triumph", "R/RR/G.R/G..B/GGBBB", "--json"], flag].concat()).json_lines().remove(0)
    });
    assert!(all["best_moves"].as_array().unwrap().contains(&one["best_move"]), "{all} {one}");
    assert!(one.get("best_moves").is_none() && one["margin"] == all["margin"], "{all} {one}");
}

#[test]
fn only_an_odd_number_of_ready_made_rainbows_is_warned_of() {
    let tie = run(&["solve", "triumph", "R/GB/R.B/R..R/GBGGB", "--json"]);
    assert!(tie.err.contains("could tie") && tie.json_lines()[0]["margin"] == 0, "{tie:?}");
    for (board, ready_made) in [("R/GB/R.B/GBBB", 2), ("R/RB/G.B/GGBB", 0)] {
        let ran = run(&["solve", "triumph", board, "--json"]);
        assert!(ran.err.is_empty() && ran.json_lines()[0]["rainbows_already"] == ready_made, "{ran:?}");
    }
}

#[test]
fn a_bad_tetrahedron_is_refused_with_its_place() {
    for (input, words) in [
        ("R|R/BR|G/GR/RBY|G/RG/G.R/BBBR|G/GG/BRY/BBBY/BBBYY", "vertex 5,3,2 is red like the corner 1,1,1"),
        ("R|R/BY", "no colour may be on all four faces"),
        ("R|G/B", "layer 2: row 2 has 1 place, expected 2"),
        ("R/GB", "layer 1 has 2 rows, expected 1"),
        (&format!("{SMALL} 3,2,Y"), "`3,2,Y` is not a move"),
        (&format!("{SMALL} 3,4,2,Y"), "no vertex 3,4,2"),
    ] {
        run(&["solve", "tetra", input]).fails_with(1, words);
    }
}

#[test]
fn bad_lights_out_boards_are_refused() {
    let large = vec!["0"; 13].join("/");
    for (input, words) in [
        ("010/11", "row 2 has 2 lights, expected 3"),
        ("012", "`2`"),
        (&large, "13 by 1"),
        ("", "row 1 is empty"),
        ("01/10 3,1", "press 1"),
    ] {
        run(&["solve", "lights-out", input]).fails_with(1, words);
    }
}

#[test]
fn bad_rings_are_refused() {
    for (input, words) in
        [("1,2,x,4", "number 3 is `x`"), ("1,-2,3,4", "number 2"), ("7", "has 1"), ("1,2,3,", "number 4")]
    {
        run(&["solve", "four-numbers", input]).fails_with(1, words);
    }
    run(&["draw", "four-numbers", "0,1,5000", "-o", "a.svg"]).fails_with(1, "more than 100 steps");
}
