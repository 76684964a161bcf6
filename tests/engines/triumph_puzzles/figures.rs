//! `draw triumph`.

use std::collections::BTreeSet;

use pencilproof::{Options, Palette, Strings};
use proptest::prelude::*;

use super::twin::Seen;

const GAME: &str = "R/RR/G.B/G..R/GBGBB 3,2,R 4,2,B 4,3,G";
const FULL: &str = "R/RR/GGB/RBRR/GRGBB/RGRGGB/GGBBGBB";

fn draw(input: &str, options: Options) -> pencilproof::Result<String> {
    Ok(pencilproof::draw("triumph", input, &options, &Strings::default())?.to_svg(Palette::BlackAndWhite))
}

fn refusal(input: &str, options: Options) -> String {
    draw(input, options).unwrap_err().to_string()
}

#[test]
fn claims_go_to_whoever_finished_the_rainbow() {
    let seen = Seen::read(&draw(GAME, Options::default().with("initials", "A,<b")).unwrap());
    assert_eq!(seen.board(), "R/RR/GRB/GBGR/GBGBB");
    assert_eq!(seen.claims.keys().copied().collect::<BTreeSet<_>>(), seen.rainbows());
    let second: Vec<String> = seen
        .claims
        .iter()
        .filter(|claim| claim.1 == "<b")
        .map(|claim| seen.triangle_name(*claim.0))
        .collect();
    assert_eq!((second, seen.claims.len()), (vec!["3,2".to_owned()], 5));
    assert!(seen.stars.is_empty());
    assert!(refusal(GAME, Options::default().with("initials", "A,A")).contains("two different"));
}

#[test]
fn a_ready_made_rainbow_is_starred_and_unclaimed() {
    let seen = Seen::read(&draw("R/GB/R.B/R..R/GBGGB 3,2,R", Options::default()).unwrap());
    assert!(!seen.stars.is_empty() && seen.stars.iter().all(|star| !seen.claims.contains_key(star)));
    assert_eq!(seen.stars.len() + seen.claims.len(), seen.rainbows().len());
}

#[test]
fn an_illegal_border_is_drawn_only_for_exactly_the_declared_fault() {
    let foul = |vertex: &str| Options::default().with("foul", vertex);
    let one_fault = "R/RR/G.B/B..R/GBGBB";
    assert!(refusal(one_fault, Options::default()).contains("vertex 4,1"));
    assert_eq!(Seen::read(&draw(one_fault, foul("4,1")).unwrap()).ringed, [6]);
    assert!(refusal(one_fault, foul("3,1")).contains("vertex 4,1 breaks the rule"));
    assert!(refusal("R/RR/G.B/B..G/GBGBB", foul("4,1")).contains("vertex 4,4 breaks the rule"));
    assert!(refusal("R/RR/G.B/G..R/GBGBB", foul("4,1")).contains("the border is legal"));
    assert!(refusal("R/RR/G.B/...R/GBGBB", foul("4,1")).contains("another way"));
}

#[test]
fn marks_and_paths_are_checked() {
    let marked = Seen::read(&draw("R/RR/G.B/G..R/GBGBB *3,3*4, 6", Options::default()).unwrap());
    assert_eq!(
        marked.stars.iter().map(|&star| marked.triangle_name(star)).collect::<Vec<_>>(),
        ["3,3", "4,6"]
    );
    // Any room of a path names it, and the path starts outside if it can.
    assert_eq!(
        draw(&format!("{FULL} @2,2"), Options::default()),
        draw(&format!("{FULL} @2,1"), Options::default())
    );
    for (signs, words) in [
        ("*1,1", "a colour twice"),
        ("*7,1", "no triangle 7,1"),
        ("*2,4", "no triangle 2,4"),
        ("*0,0", "no triangle 0,0"),
        ("*65535,65535", "no triangle"),
        ("*x", "does not name"),
        ("@1,1", "no door"),
    ] {
        assert!(refusal(&format!("{FULL} {signs}"), Options::default()).contains(words), "{signs}");
    }
    assert!(refusal("R/RR/G.B/GGBB @2,1", Options::default()).contains("3,2 is empty"));
}

/// A full board with a legal border, whose corners may have any colours.
fn full_board() -> impl Strategy<Value = String> {
    let corners = Just(vec!['R', 'G', 'B']).prop_shuffle();
    (1..9usize, corners, prop::collection::vec(0..6usize, 45)).prop_map(|(side, corners, picks)| {
        let colour = |row: usize, place: usize| {
            let weights = [side - row, row - place, place];
            let allowed: Vec<char> =
                (0..3).filter(|&corner| weights[corner] > 0).map(|corner| corners[corner]).collect();
            allowed[picks[row * (row + 1) / 2 + place] % allowed.len()]
        };
        (0..=side)
            .map(|row| (0..=row).map(|place| colour(row, place)).collect())
            .collect::<Vec<String>>()
            .join("/")
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_paths_use_every_door_once_and_the_stars_are_odd(board in full_board()) {
        let seen = Seen::read(&draw(&board, Options::default().with("paths", true)).unwrap());
        prop_assert_eq!(&seen.board(), &board);
        prop_assert_eq!(&seen.stars, &seen.rainbows());
        prop_assert_eq!(seen.stars.len() % 2, 1);
        let edges = seen.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [a, c], [b, c]]);
        let doors: BTreeSet<[usize; 2]> = edges.filter(|&edge| seen.is_door(edge)).collect();
        // A ring ends at the door where it began.
        let mut crossed: Vec<[usize; 2]> = seen.paths.iter().flat_map(BTreeSet::from_iter).copied().collect();
        crossed.sort_unstable();
        prop_assert_eq!(crossed, Vec::from_iter(doors));
    }
}
