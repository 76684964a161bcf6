//! Every kind at every level: the printed figure is read back, solved by the twin, and compared
//! with the key's value, words and picture.

use std::collections::BTreeSet;

use pencilproof::{Palette, Strings};
use serde_json::{Value, json};

use super::twin::{Seen, name};

/// Each kind and level must offer this many different puzzles.
const OFFERED: usize = 200;
/// Brute force is slow on the largest boards, so only so many of those are solved again.
const SOLVED_AGAIN: usize = 60;

struct Case {
    level: usize,
    json: Value,
    sheet: Seen,
    key: Seen,
}

impl Case {
    fn says(&self, field: &str, words: &str) {
        assert!(self.json[field].as_str().unwrap().contains(words), "no `{words}` in {}", self.json[field]);
    }
}

fn cases(kind: &str) -> Vec<Case> {
    let strings = Strings::default();
    let mut cases = Vec::new();
    for level in 1..=3 {
        let mut identities = BTreeSet::new();
        for puzzle in pencilproof::puzzles(kind, level, OFFERED, "keys", &strings).unwrap() {
            let json = puzzle.to_json(Palette::BlackAndWhite);
            let [sheet, key] = ["svg", "answer_svg"].map(|field| Seen::read(json[field].as_str().unwrap()));
            assert!(identities.insert(sheet.identity()), "{} repeats", json["input"]);
            let input = json["input"].as_str().unwrap();
            let played =
                input.split(' ').filter(|word| word.starts_with(char::is_numeric) && kind == "triumph-move");
            let start = played.fold(sheet.clone(), |seen, play| {
                let vertex = (0..)
                    .find(|&vertex| play.starts_with(&format!("{},{},", name(vertex).0, name(vertex).1)))
                    .unwrap();
                assert!(play.ends_with(seen.colours[vertex]), "{input}");
                seen.with(vertex, '.')
            });
            assert_eq!(input.split(' ').next().unwrap(), start.board());
            assert_eq!(sheet.centres, key.centres);
            assert!(
                sheet.is_clean()
                    && sheet.ringed.is_empty()
                    && sheet.notes.is_empty()
                    && sheet.paths.is_empty()
            );
            assert!(kind == "sperner-border" || sheet.is_legal());
            cases.push(Case { level, json, sheet, key });
        }
        assert_eq!(identities.len(), OFFERED);
    }
    cases
}

fn colour_name(letter: char) -> &'static str {
    ["red", "green", "blue"]["RGB".find(letter).unwrap()]
}

fn assert_about_even(cases: &[Case], level: usize, yes: impl Fn(&Case) -> bool) {
    let count = cases.iter().filter(|case| case.level == level && yes(case)).count();
    assert!((OFFERED * 2 / 5..=OFFERED * 3 / 5).contains(&count), "{count} of {OFFERED} at level {level}");
}

#[test]
fn a_border_is_legal_or_has_one_wrong_vertex_with_two_repairs() {
    let cases = cases("sperner-border");
    for case @ Case { sheet, key, .. } in &cases {
        assert_eq!(case.json["value"], sheet.is_legal());
        let sides = sheet.sides();
        let changes = sides
            .iter()
            .flat_map(|side| side.windows(2))
            .filter(|e| sheet.colours[e[0]] != sheet.colours[e[1]]);
        assert!([3..=9, 11..=15, 17..=24][case.level - 1].contains(&changes.count()));
        if sheet.is_legal() {
            assert!(key.ringed.is_empty());
            continue;
        }
        let changes =
            sides.concat().into_iter().flat_map(|vertex| "RGB".chars().map(move |colour| (vertex, colour)));
        let repairs: Vec<_> =
            changes.filter(|&(vertex, colour)| sheet.with(vertex, colour).is_legal()).collect();
        let [(vertex, first), (other, second)] = repairs[..] else {
            panic!("{repairs:?} mend {}", sheet.board())
        };
        assert_eq!((vertex, &key.ringed[..]), (other, &[vertex][..]));
        assert!(sides.iter().all(|side| side[0] != vertex && side[sheet.side] != vertex));
        case.says("answer", &format!("row {}, place {}", name(vertex).0, name(vertex).1));
        case.says("answer", &format!("to {} or to {}", colour_name(first), colour_name(second)));
    }
    (1..=3).for_each(|level| assert_about_even(&cases, level, |case| case.sheet.is_legal()));
}

#[test]
fn the_key_stars_every_rainbow() {
    for case in cases("sperner-count") {
        let rainbows = case.sheet.rainbows();
        assert!(case.sheet.stars.is_empty() && !case.json["svg"].as_str().unwrap().contains("ainbow"));
        assert_eq!(case.json["value"], rainbows.len());
        assert_eq!(case.key.stars, rainbows);
        assert!(
            rainbows.len() % 2 == 1 && [1..=5, 5..=11, 13..=19][case.level - 1].contains(&rainbows.len())
        );
        let answer = case.json["answer"].as_str().unwrap();
        let mut listed = BTreeSet::new();
        for strip in answer.split("strip").skip(1) {
            let numbers: Vec<&str> =
                strip.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).collect();
            listed.extend(numbers[1..].iter().map(|place| format!("{},{place}", numbers[0])));
        }
        assert_eq!(listed, rainbows.iter().map(|&rainbow| case.sheet.triangle_name(rainbow)).collect());
    }
}

#[test]
fn the_key_follows_the_doors_from_every_arrow() {
    let cases = cases("sperner-doors");
    for case @ Case { sheet, key, .. } in &cases {
        match case.level {
            1 => assert!(sheet.arrows.len() == 1 && sheet.entrances().contains(&sheet.arrows[0])),
            _ => assert_eq!(sheet.arrows, sheet.entrances()),
        }
        assert!(sheet.stars.is_empty());
        let paths = case.json["value"].as_array().unwrap();
        assert_eq!(paths.len(), sheet.arrows.len());
        let mut longest = 0;
        for (index, (&arrow, path)) in sheet.arrows.iter().zip(paths).enumerate() {
            let (rooms, doors) = sheet.walk(arrow);
            let ends_inside = sheet.rainbows().contains(&rooms[rooms.len() - 1]);
            let names: Vec<String> = rooms.iter().map(|&room| sheet.triangle_name(room)).collect();
            assert_eq!(path["triangles"], json!(names));
            assert_eq!(path["ends"], if ends_inside { "rainbow" } else { "outside" });
            assert!(key.paths.iter().any(|drawn| *drawn == doors || drawn.iter().rev().eq(&doors)));
            assert_eq!(key.stars.contains(&rooms[rooms.len() - 1]), ends_inside);
            match sheet.arrows.iter().position(|&other| other == doors[doors.len() - 1]) {
                Some(other) => case.says("answer", &format!("alk {} comes out at {}", index + 1, other + 1)),
                None => case
                    .says("answer", &format!("strip {}", names[names.len() - 1].replace(',', ", triangle "))),
            }
            longest = longest.max(rooms.len());
        }
        assert!([4..=8, 10..=16, 20..=64][case.level - 1].contains(&longest));
    }
    assert_about_even(&cases, 1, |case| case.json["value"][0]["ends"] == "rainbow");
}

/// Crosses out whatever no colouring of a single triangle allows, until nothing changes. With `most`
/// at 1 or 2 it reads only triangles that have at most that many undecided corners.
fn solved_by_crossing_out(seen: &Seen, most: usize, stars_only: bool) -> bool {
    let mut left: Vec<Vec<char>> =
        seen.colours.iter().map(|&c| if c == '.' { vec!['R', 'G', 'B'] } else { vec![c] }).collect();
    loop {
        let before = left.clone();
        for triangle in seen.triangles.iter().filter(|triangle| !stars_only || seen.stars.contains(*triangle))
        {
            for turn in 0..3 {
                let [a, b, c] = [0, 1, 2].map(|corner| triangle[(corner + turn) % 3]);
                if [a, b, c].iter().filter(|&&vertex| left[vertex].len() > 1).count() <= most {
                    let pairs: Vec<(char, char)> =
                        left[b].iter().flat_map(|&y| left[c].iter().map(move |&z| (y, z))).collect();
                    let starred = seen.stars.contains(triangle);
                    left[a].retain(|&x| pairs.iter().any(|&(y, z)| (x != y && y != z && x != z) == starred));
                }
            }
        }
        if left == before {
            return left.iter().all(|colours| colours.len() == 1);
        }
    }
}

#[test]
fn a_fill_has_one_solution_that_needs_no_guess() {
    for (index, case) in cases("sperner-fill").iter().enumerate() {
        let Case { sheet, key, .. } = case;
        let easiest = [(1, true), (2, false), (3, false)]
            .iter()
            .position(|&(most, stars_only)| solved_by_crossing_out(sheet, most, stars_only));
        assert_eq!(easiest, Some(case.level - 1), "{}", case.json["input"]);
        assert_eq!(case.json["value"], key.board());
        assert_eq!((&key.rainbows(), &key.ringed), (&sheet.stars, &sheet.empties()));
        if index % OFFERED < SOLVED_AGAIN {
            assert_eq!(sheet.solutions().iter().map(Seen::board).collect::<Vec<_>>(), [key.board()]);
        }
        let words = case.json["answer"].as_str().unwrap().split(|c: char| !c.is_alphabetic());
        let colours: Vec<&str> = words.filter(|word| ["red", "green", "blue"].contains(word)).collect();
        assert_eq!(
            colours,
            sheet.empties().iter().map(|&vertex| colour_name(key.colours[vertex])).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_move_puzzle_shows_a_real_score_and_lists_all_of_its_few_winning_moves() {
    for case in cases("triumph-move") {
        let (moves, sheet) = (case.sheet.moves(), &case.sheet);
        assert_eq!(sheet.claims.keys().copied().collect::<BTreeSet<_>>(), sheet.rainbows());
        let played = (sheet.side - 1) * (sheet.side - 2) / 2 - sheet.empties().len();
        let player = (played % 2 + 1).to_string();
        let yours = sheet.claims.values().filter(|owner| **owner == player).count() as i32;
        let theirs = sheet.claims.len() as i32 - yours;
        case.says("question", &format!("Player {player}, with {yours} to their {theirs}."));
        assert!(
            yours + theirs > 0 && moves.iter().all(|m| yours - theirs + m.2 != 0),
            "a tie in {}",
            sheet.board()
        );

        let most_claims = moves.iter().map(|m| m.1).max().unwrap();
        let margin = yours - theirs + moves.iter().map(|m| m.2).max().unwrap();
        let best: Vec<&str> =
            moves.iter().filter(|m| yours - theirs + m.2 > 0).map(|m| m.0.as_str()).collect();
        assert_eq!(case.json["value"], json!(best));
        assert!(best.len() <= 3 && moves.len() - best.len() >= 2 * best.len());
        assert_eq!(sheet.empties().len(), (case.level + 1).min(3));
        let mut grabs = moves.iter().filter(|m| m.1 == most_claims);
        assert!(grabs.all(|grab| best.contains(&grab.0.as_str()) == (case.level == 1)));
        let mut drawn = Vec::new();
        for (&vertex, letters) in &case.key.notes {
            let (row, place) = name(vertex);
            drawn.extend(letters.chars().map(|letter| format!("{row},{place},{letter}")));
            case.says(
                "answer",
                &format!("{} at row {row}, place {place}", colour_name(letters.chars().last().unwrap())),
            );
            letters.chars().for_each(|letter| case.says("answer", colour_name(letter)));
        }
        assert_eq!(drawn, best);
        case.says("reason", &format!("You end {margin} ahead."));
    }
}

/// Every way to colour the empty vertices.
fn fillings(seen: &Seen) -> Vec<Seen> {
    let fill = |all: Vec<Seen>, vertex| {
        all.iter().flat_map(|one| "RGB".chars().map(move |colour| one.with(vertex, colour))).collect()
    };
    seen.empties().into_iter().fold(vec![seen.clone()], fill)
}

/// The key's picture, with the letters that are written in it.
fn written_in(key: &Seen) -> Seen {
    key.notes.iter().fold(key.clone(), |seen, (&vertex, letter)| seen.with(vertex, letter.parse().unwrap()))
}

fn numbers(text: &Value) -> Vec<usize> {
    text.as_str().unwrap().split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn a_target_can_be_made_just_when_its_key_says_so() {
    let mut arguments = BTreeSet::new();
    for level in 1..=3 {
        let puzzles =
            pencilproof::puzzles("sperner-target", level, OFFERED, "keys", &Strings::default()).unwrap();
        for json in puzzles.iter().take(SOLVED_AGAIN).map(|puzzle| puzzle.to_json(Palette::BlackAndWhite)) {
            let [sheet, key] = ["svg", "answer_svg"].map(|field| Seen::read(json[field].as_str().unwrap()));
            let (wanted, said) = (numbers(&json["question"])[0], numbers(&json["reason"]));
            let totals: BTreeSet<usize> = fillings(&sheet).iter().map(|full| full.rainbows().len()).collect();
            assert_eq!(json["value"], totals.contains(&wanted), "{}", json["input"]);
            assert!(sheet.is_legal() && sheet.stars.is_empty());
            let reason = json["reason"].as_str().unwrap();
            if totals.contains(&wanted) {
                let full = written_in(&key);
                assert!(
                    full.empties().is_empty() && full.rainbows() == key.stars && key.stars.len() == wanted
                );
            } else if reason.contains("is even") {
                assert_eq!(wanted % 2, 0);
                arguments.insert((level, "even"));
            } else {
                let (end, bound) = if reason.ends_with("most.") {
                    ("most", totals.last())
                } else {
                    ("least", totals.first())
                };
                let added: usize = said[1..said.len() - 1].chunks(3).map(|circle| circle[2]).sum();
                assert_eq!(
                    (said[0], said.last(), Some(&(said[0] + added))),
                    (sheet.rainbows().len(), bound, bound)
                );
                arguments.insert((level, end));
            }
        }
    }
    assert_eq!(Vec::from_iter(arguments), [(1, "even"), (2, "even"), (2, "most"), (3, "least")]);
}

#[test]
fn a_rainbow_must_be_under_the_blot_just_when_its_key_says_so() {
    for (index, case @ Case { sheet, key, .. }) in cases("sperner-hidden").iter().enumerate() {
        let shown = sheet.rainbows();
        assert!(sheet.stars.is_empty() && key.stars == shown && (case.level < 3 || shown.len() % 2 == 1));
        if index % OFFERED < SOLVED_AGAIN {
            assert_eq!(
                case.json["value"],
                fillings(sheet).iter().all(|full| full.rainbows() != shown),
                "{}",
                sheet.board()
            );
        }
        if case.json["value"] == false {
            assert!(written_in(key).empties().is_empty() && written_in(key).rainbows() == shown);
            continue;
        }
        if case.level < 3 {
            case.says("reason", &format!("in sight number {}, which is even", shown.len()));
            assert_eq!(shown.len() % 2, 0);
        }
        if case.level > 1 {
            let thick = case.json["answer_svg"].as_str().unwrap().matches("answer door").count();
            case.says("reason", &format!("They number {thick}, which is odd"));
            assert_eq!(thick % 2, 1);
        }
    }
}
