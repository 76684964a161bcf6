//! Every kind at every level: the printed figure is read back, solved by the twin, and compared
//! with the key's value, words and picture.

use std::collections::BTreeSet;

use serde_json::json;

use super::cases::{Case, blots, colour_name, could_hide, fillings, numbers, offered};
use super::twin::{Seen, name};

/// Brute force is slow on the largest boards, so only one in so many of those is solved again.
const SOLVED_AGAIN: usize = 4;

fn assert_about_even(cases: &[Case], level: usize, yes: impl Fn(&Case) -> bool) {
    let all: Vec<&Case> = cases.iter().filter(|case| case.level == level).collect();
    let count = all.iter().filter(|case| yes(case)).count();
    assert!(
        (all.len() * 2 / 5..=all.len() * 3 / 5).contains(&count),
        "{count} of {} at level {level}",
        all.len()
    );
}

#[test]
fn a_border_is_legal_or_has_one_wrong_vertex_or_has_corners_to_fill() {
    let cases = offered("sperner-border");
    for case @ Case { sheet, key, .. } in &cases {
        let sides = sheet.sides();
        if case.level > 1 {
            let corners = [sides[0][0], sides[2][0], sides[2][sheet.side]];
            let ways = Vec::from_iter(fillings(sheet, &corners).into_iter().filter(Seen::is_legal));
            assert_eq!(case.json["value"], !ways.is_empty());
            assert!(ways.iter().all(|way| way.board() == key.board()));
            // Only at level 2 does a colour on all three sides give a no away.
            assert_eq!(sheet.is_legal(), case.level == 3 || !ways.is_empty());
            continue;
        }
        assert_eq!(case.json["value"], sheet.is_legal());
        assert_eq!(case.text("answer_svg").contains("cross answer"), !sheet.is_legal());
        if sheet.is_legal() {
            continue;
        }
        let changes =
            sides.concat().into_iter().flat_map(|vertex| "RGB".chars().map(move |colour| (vertex, colour)));
        let repairs: Vec<_> =
            changes.filter(|&(vertex, colour)| sheet.with(vertex, colour).is_legal()).collect();
        let [(vertex, first), (other, second)] = repairs[..] else {
            panic!("{repairs:?} mend {}", sheet.board())
        };
        assert_eq!((vertex, &key.crossed[..]), (other, &[vertex][..]));
        case.says("answer", &format!("row {}, place {}", name(vertex).0, name(vertex).1));
        case.says("answer", &format!("to {} or to {}", colour_name(first), colour_name(second)));
    }
    (1..=3).for_each(|level| assert_about_even(&cases, level, |case| case.json["value"] == true));
}

#[test]
fn the_key_stars_every_rainbow_and_each_blot_that_hides_one() {
    for case in offered("sperner-count") {
        let rainbows = case.sheet.rainbows();
        assert!(case.sheet.stars.is_empty() && !case.text("svg").contains("ainbow"));
        assert_eq!(case.key.stars, rainbows);
        let blots = blots(&case.sheet);
        let sizes = BTreeSet::from_iter(blots.iter().map(Vec::len));
        assert_eq!(Vec::from_iter(sizes), [&[][..], &[], &[1], &[2, 3]][case.level]);
        let mut hidden = 0;
        for blot in &blots {
            let [count] = Vec::from_iter(could_hide(&case.sheet, blot).range(..=1).copied())[..] else {
                panic!("{} has no single answer", case.json["input"])
            };
            hidden += count;
        }
        assert_eq!(case.json["value"], rainbows.len() + hidden);
        assert_eq!(case.text("answer_svg").matches("hidden-rainbow").count(), hidden);
        if !blots.is_empty() {
            assert_eq!(numbers(case.text("answer")), [rainbows.len() + hidden, rainbows.len(), hidden]);
            continue;
        }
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
    let cases = offered("sperner-doors");
    for case @ Case { sheet, key, .. } in &cases {
        match case.level {
            0 | 1 => assert!(sheet.arrows.len() == 1 && sheet.entrances().contains(&sheet.arrows[0])),
            _ => assert_eq!(sheet.arrows, sheet.entrances()),
        }
        assert_eq!(sheet.stars, if case.level == 0 { sheet.rainbows() } else { BTreeSet::new() });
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
        assert!([4..=8, 4..=8, 10..=16, 20..=64][case.level].contains(&longest));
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
    for (index, case) in offered("sperner-fill").iter().enumerate() {
        let Case { sheet, key, .. } = case;
        let easiest = [(1, true), (2, false), (3, false)]
            .iter()
            .position(|&(most, stars_only)| solved_by_crossing_out(sheet, most, stars_only));
        assert_eq!(easiest, Some(case.level.saturating_sub(1)), "{}", case.json["input"]);
        assert_eq!(case.json["value"], key.board());
        assert_eq!((&key.rainbows(), &key.ringed), (&sheet.stars, &sheet.empties()));
        if index % SOLVED_AGAIN == 0 {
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
fn a_move_puzzle_shows_a_real_score_and_has_one_right_move() {
    for case in offered("triumph-move") {
        let sheet = &case.sheet;
        let moves = sheet.moves();
        assert_eq!(sheet.stars, sheet.rainbows());
        assert_eq!(sheet.empties().len(), (case.level + 1).min(3));
        let most_claims = moves.iter().map(|m| m.1).max().unwrap();
        let is_right = |&&(_, claims, gain): &&(String, i32, i32)| match sheet.score[..] {
            [yours, theirs] => yours - theirs + gain > 0,
            _ => claims == most_claims,
        };
        assert_eq!(sheet.score.is_empty(), case.level == 0);
        assert!(case.level == 0 || sheet.score.iter().sum::<i32>() as usize == sheet.stars.len());
        let [(best, claims, _)] = moves.iter().filter(is_right).collect::<Vec<_>>()[..] else {
            panic!("{} has no single answer", case.json["input"])
        };
        assert_eq!(case.json["value"], json!([best]));
        assert_eq!(*claims == most_claims, case.level <= 1);
        let written =
            case.key.notes.iter().map(|(&at, colour)| format!("{},{},{colour}", name(at).0, name(at).1));
        assert_eq!(json!(written.collect::<Vec<_>>()), case.json["value"]);
    }
}

#[test]
fn a_target_can_be_made_just_when_its_key_says_so() {
    let mut arguments = BTreeSet::new();
    let mut verdicts = BTreeSet::new();
    for case @ Case { sheet, key, .. } in &super::cases::some("sperner-target", 200) {
        let wanted = numbers(case.text("question"))[0];
        verdicts.insert((case.level, wanted, case.json["value"] == true));
        assert!(sheet.is_legal() && sheet.stars.is_empty());
        if case.json["value"] == true {
            assert!(key.empties().is_empty() && key.rainbows() == key.stars && key.stars.len() == wanted);
            assert_eq!(key.ringed, sheet.empties());
        } else if wanted.is_multiple_of(2) {
            arguments.insert((case.level, "even"));
        } else {
            let totals =
                Vec::from_iter(fillings(sheet, &sheet.empties()).iter().map(|it| it.rainbows().len()));
            assert!(!totals.contains(&wanted));
            arguments.insert((case.level, if totals[0] < wanted { "most" } else { "fewest" }));
        }
    }
    assert_eq!(Vec::from_iter(arguments), [(1, "even"), (2, "even"), (2, "most"), (3, "fewest")]);
    // No number tells the verdict, except by the lemma.
    for &(level, wanted, yes) in &verdicts {
        assert!(
            level == 1 || wanted.is_multiple_of(2) || verdicts.contains(&(level, wanted, !yes)),
            "{wanted}"
        );
    }
}

#[test]
fn a_rainbow_must_be_under_the_blot_just_when_its_key_says_so() {
    for case @ Case { sheet, key, .. } in &offered("sperner-hidden") {
        let shown = sheet.rainbows();
        assert!(sheet.stars.is_empty() && (case.level < 3 || shown.len() % 2 == 1));
        let must = blots(sheet).iter().any(|blot| !could_hide(sheet, blot).contains(&0));
        assert_eq!(case.json["value"], must, "{}", sheet.board());
        assert!(must || (key.empties().is_empty() && key.rainbows() == shown));
    }
}
