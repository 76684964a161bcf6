//! What holds for every kind in the table.

use super::*;
use crate::figure::Palette;
use crate::puzzle::Level;
use crate::rng::Rng;

#[test]
fn a_typed_position_gives_the_puzzle_that_was_generated() {
    let strings = Strings::default();
    let mut rng = Rng::new(&["typed"]);
    for (kind, level) in kinds().flat_map(|kind| kind.levels().iter().map(move |&level| (kind, level))) {
        let mut made = (0..20)
            .filter_map(|_| Puzzle::new(kind, level, &*kind.generate(level, &mut rng)?, &strings).ok());
        let made = made.next().unwrap();
        let typed = Puzzle::from_input(kind, level, &made.input, &strings).unwrap();
        assert_eq!((&typed.code, &typed.input), (&made.code, &made.input));
        assert_eq!(identify(&made.code).unwrap().1, made.identity);
        assert!(typed.steps(&strings).unwrap().iter().all(|step| !step.caption.is_empty()));
    }
}

#[test]
fn a_puzzle_in_other_words_is_the_puzzle_solved_in_them() {
    let english = Strings::default();
    let spanish = Strings::from_toml(include_str!("../../templates/strings.es.toml")).unwrap();
    let mut rng = Rng::new(&["other words"]);
    for kind in kinds() {
        let made = (0..20)
            .find_map(|_| {
                Puzzle::new(kind, Level::One, &*kind.generate(Level::One, &mut rng)?, &english).ok()
            })
            .unwrap();
        let reworded = made.with_strings(&spanish);
        assert_ne!(reworded.question(), made.question());
        let expected = puzzle(made.code(), &spanish).unwrap();
        assert_eq!(reworded.to_json(Palette::Colour), expected.to_json(Palette::Colour));
        assert_eq!(reworded.with_strings(&english).to_json(Palette::Colour), made.to_json(Palette::Colour));
    }
}

#[test]
fn a_typed_position_is_solved_or_refused_with_its_reason() {
    let strings = Strings::default();
    assert_eq!(typed_puzzle(&strings, "sperner-count", "R/RR/GRB/GGBB").unwrap().solved.value, 1);
    assert_eq!(typed_puzzle(&strings, "sperner-doors", "r/rr/grb/ggbb").unwrap().input, "R/RR/GRB/GGBB @2,1");
    for (name, input, words) in [
        ("sperner-count", "R/RR/G.B/GGBB", "not full"),
        ("sperner-count", "R/GB", "too small"),
        ("sperner-border", "R/RR/GRB/GGBB", "3,2 is inside"),
        ("sperner-border", "R/BG/G.B/GGBB", "more than one"),
        ("sperner-doors", "R/RR/G.B/GGBB", "is empty"),
        ("sperner-fill", "R/RR/G.B/GGBB", "do not force"),
        ("sperner-fill", "R/RR/G.B/GGBB 3,2,R", "no moves"),
        ("triumph-move", "R/RR/GRB/GGBB", "0 empty"),
        ("tetra-move", "R|R/BY|G/GG/BYY", "side 2"),
        ("sprouts-lives", "9", "too large"),
        ("sprouts-rooms", "3- 1(4)2", "misère"),
        ("sprouts-winner", "6", "lives in play"),
        ("sprouts-move", "2", "no winning move"),
        ("sprouts-foul", "3+ through 1-3 at 2", "through a dot"),
        ("lights-solve", "10000/00000/00000/00000/00000", "no single shortest"),
        ("lights-possible", "00/00", "dark already"),
        ("four-run", "1,2,3,4,5", "four numbers"),
        ("four-run", "1,2,3,400", "below 100"),
        ("four-find", "3,?,?,1 0-9 6", "missing corner"),
        ("four-find", "3,7,?,1 0-9 30", "no corner"),
        ("four-find", "3,7,?,1 0-9 step 1 4,2,4,3", "no corner"),
        ("triumph-move", "R/RR/G.B/G..R/GBGBB 3,2,R 4,2,B 4,3,G", "0 empty"),
        ("sprouts-detective", "3+ 1(4)2", "not finished"),
        ("sprouts-same", "2+ 1(3)2 | 2+ 1(3)1", "3 or 4 pictures"),
        ("sprouts-same", "2+ 1(3)2 | 2+ 1(3)1 | 2+", "more than once"),
        ("sprouts-same", "2+ 1(3)1 | 2+ 1(3)1 | 2+ 1(3)1[2]", "tell all the different"),
        ("sprouts-length", "2+ 1(3)2", "number of moves"),
        ("sprouts-length", "1+ 1(2)1 1(3)2 in 1", "no move left"),
        ("sperner-target", "R/RR/G.B/GGBB", "number of rainbows"),
        ("sperner-hidden", "R/RR/GRB/GGBB", "0 empty"),
    ] {
        let error = typed_puzzle(&strings, name, input).unwrap_err();
        assert!(error.message().contains(words), "{name} {input}: {error}");
        assert!(!error.hint().unwrap().contains("small print"), "{name} {input}: {error}");
    }
}

fn typed_puzzle(strings: &Strings, name: &str, input: &str) -> Result<Puzzle> {
    Puzzle::from_input(kind(name).unwrap(), Level::One, input, strings)
}

#[test]
fn a_wrong_swapped_dropped_or_added_character_is_caught() {
    let mut rng = Rng::new(&["slips"]);
    let letters = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    for name in ["lights-possible", "four-run", "sperner-count"] {
        let kind = kind(name).unwrap();
        let strings = Strings::default();
        for level in Level::USUAL.repeat(40) {
            let position = kind.generate(level, &mut rng).unwrap();
            let code =
                Puzzle::new(kind, level, &*position, &strings).unwrap().code.replace('-', "").into_bytes();
            let mut slips = vec![code[..code.len() - 1].to_vec(), [&code[..], b"00"].concat()];
            slips.extend(letters.map(|letter| [&code[..], &[letter]].concat()));
            for at in 0..code.len() {
                slips.extend(letters.map(|letter| [&code[..at], &[letter], &code[at + 1..]].concat()));
                let mut swapped = code.clone();
                swapped.swap(at, at.saturating_sub(1));
                slips.push(swapped);
            }
            for slip in slips.into_iter().filter(|slip| *slip != code) {
                let slip = String::from_utf8(slip).unwrap();
                assert!(puzzle(&slip, &strings).is_err(), "{slip}");
            }
        }
    }
}

#[test]
fn two_released_codes_that_differ_by_a_final_zero_keep_their_own_puzzles() {
    for (typed, printed, value) in [("ghczq39o", "GHCZ-Q390", false), ("GHCZ-Q39", "GHCZ-Q39", true)] {
        let puzzle = puzzle(typed, &Strings::default()).unwrap();
        assert_eq!((puzzle.code(), &puzzle.solved.value), (printed, &value.into()));
    }
}

/// Drawing so many would be slow, so this counts them before they are drawn.
#[test]
fn the_sprouts_kinds_offer_two_hundred_puzzles_a_level_or_sixty_small_games_to_play() {
    for (kind, level) in
        game("sprouts").unwrap().kinds.iter().flat_map(|kind| Level::USUAL.map(|level| (kind, level)))
    {
        let is_played = ["sprouts-winner", "sprouts-move", "sprouts-length"].contains(&kind.name);
        let wanted = if is_played && level == Level::One { 60 } else { 200 };
        let mut rng = Rng::new(&["two hundred"]);
        let mut seen = std::collections::BTreeSet::new();
        let made = (0..1500).filter_map(|_| kind.generate(level, &mut rng));
        let different = made.filter(|position| seen.insert(position.identity())).take(wanted).count();
        assert_eq!(different, wanted, "{} at {level:?}", kind.name);
    }
}
