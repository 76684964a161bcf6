//! What hints and reasons say is true, of dealt puzzles and of random positions of a teacher's own.

use std::collections::BTreeSet;

use pencilproof::{Palette, Strings};
use serde_json::{Value, json};

use super::cases::{Case, blots, colour_name, could_hide, fillings, numbers, some};
use super::twin::{Seen, name, score};
use crate::triumph_solve::twin::{Dice, Twin};

const DEALT: usize = 15;
const OWN: usize = 150;

/// Some dealt puzzles, and the random boards that make a puzzle once `spell` has written them as an input.
fn cases(kind: &str, empty: [usize; 2], spell: fn(Twin, &mut Dice) -> String) -> Vec<Case> {
    let mut dice = Dice(7);
    let mut cases = some(kind, DEALT);
    let dealt = cases.len();
    for _ in 0..OWN {
        let side = 3 + dice.below(4);
        let empty = empty[0] + dice.below(1 + empty[1] - empty[0]);
        let input = spell(Twin::random(2, side, empty, &mut dice), &mut dice);
        let puzzle = pencilproof::own_puzzle(kind, 1 + dice.below(3), &input, &Strings::default());
        cases.extend(puzzle.iter().map(Case::of));
    }
    assert!(cases.len() > dealt + OWN / 4, "{kind}: only {} own positions", cases.len() - dealt);
    cases
}

fn bare(twin: Twin, _: &mut Dice) -> String {
    twin.text()
}

fn released(code: &str) -> Value {
    pencilproof::answer(code, &Strings::default()).unwrap().to_json(Palette::BlackAndWhite)
}

fn in_a_list(items: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// What each colour adds in each empty vertex alone, as a reason has it.
fn trials(seen: &Seen) -> String {
    let added = |vertex: usize, colour| seen.with(vertex, colour).rainbows().len() - seen.rainbows().len();
    let trial = |colour| {
        let each = in_a_list(seen.empties().into_iter().map(|vertex| added(vertex, colour)), "and");
        format!("With {}, you add {each}.", colour_name(colour))
    };
    ['R', 'G', 'B'].map(trial).join(" ")
}

/// The doors that have just one of the triangles under a blot beside them.
fn doors_round(seen: &Seen, blot: &[usize]) -> usize {
    let under = seen.triangles.iter().filter(|triangle| triangle.iter().any(|vertex| blot.contains(vertex)));
    let edges: Vec<[usize; 2]> = under.flat_map(|&[a, b, c]| [[a, b], [a, c], [b, c]]).collect();
    edges
        .iter()
        .filter(|&&edge| seen.is_door(edge) && edges.iter().filter(|&&it| it == edge).count() == 1)
        .count()
}

#[test]
fn a_border_is_told_what_its_sides_lack() {
    let spell = |mut twin: Twin, dice: &mut Dice| {
        let last = twin.names[twin.names.len() - 1][0];
        let has_no_corners = dice.below(3) > 0;
        for (name, colour) in twin.names.iter().zip(&mut twin.colours) {
            let is_corner = [[1, 1], [last, 1], [last, last]].iter().any(|corner| name == corner);
            if is_corner && has_no_corners {
                *colour = '.';
            } else if *colour != '.' && !is_corner && dice.below(8) == 0 {
                *colour = ['R', 'G', 'B'][dice.below(3)];
            }
        }
        twin.text()
    };
    for case @ Case { sheet, key, .. } in &cases("sperner-border", [10, 10], spell) {
        let sides = sheet.sides();
        let corners = [sides[0][0], sides[2][0], sides[2][sheet.side]];
        let open = Vec::from_iter(corners.into_iter().filter(|&corner| sheet.colours[corner] == '.'));
        let ways = fillings(sheet, &open).iter().filter(|way| way.is_legal()).count();
        assert_eq!(case.json["value"], ways > 0);
        assert_eq!(case.json["other_answer_svgs"].as_array().unwrap().len(), ways.saturating_sub(1));
        let lacks = key.sides().map(|side| {
            Vec::from_iter("RGB".chars().filter(|&colour| side.iter().all(|&at| key.colours[at] != colour)))
        });
        let reason = case.text("reason");
        if ways > 0 {
            let [left, right, bottom] = lacks.map(|colours| colour_name(colours[0]));
            case.says(
                "reason",
                &format!("no {left}, the right side has no {right} and the bottom has no {bottom}."),
            );
        } else if reason.contains("One side has all three") {
            assert!(lacks.iter().any(Vec::is_empty));
        } else if reason.contains("lack only") {
            let twice =
                lacks.iter().find(|one| one.len() == 1 && lacks.iter().filter(|it| it == one).count() > 1);
            case.says("reason", &format!("lack only {},", colour_name(twice.unwrap()[0])));
        } else {
            let everywhere = "RGB".chars().find(|colour| !lacks.concat().contains(colour)).unwrap();
            case.says("reason", &format!("{} on ", colour_name(everywhere)));
        }
    }
}

#[test]
fn a_count_is_told_what_each_colour_adds_or_how_many_doors_there_are() {
    let spell = |twin: Twin, dice: &mut Dice| {
        let last = twin.names[twin.names.len() - 1][0];
        let inner = twin.names.iter().filter(|name| name[0] < last && 1 < name[1] && name[1] < name[0]);
        let hidden = inner.filter(|_| dice.below(4) == 0).map(|name| format!(" {},{}", name[0], name[1]));
        format!("{} hide{}", twin.text(), hidden.collect::<String>())
    };
    for case @ Case { sheet, .. } in &cases("sperner-count", [0, 0], spell) {
        let blots = blots(sheet);
        let shown = sheet.rainbows().len();
        if blots.is_empty() {
            let strips = BTreeSet::from_iter(sheet.rainbows().iter().map(|rainbow| name(rainbow[0]).0));
            assert_eq!(numbers(case.hint(2)), Vec::from_iter(strips));
            continue;
        }
        assert_eq!(numbers(case.hint(2)), [shown]);
        let hidden = Vec::from_iter(blots.iter().map(|blot| could_hide(sheet, blot).pop_first().unwrap()));
        case.says("reason", &format!("the ink hides {}. With {shown} in sight", in_a_list(&hidden, "and")));
        assert_eq!(case.json["value"], shown + hidden.iter().sum::<usize>());
        if blots.iter().all(|blot| blot.len() == 1) {
            case.says("reason", &trials(sheet));
        } else {
            let doors = in_a_list(blots.iter().map(|blot| doors_round(sheet, blot)), "and");
            case.says("reason", &format!("order: {doors}."));
        }
    }
}

#[test]
fn the_first_step_of_a_walk_is_as_hinted() {
    for case @ Case { sheet, .. } in &cases("sperner-doors", [0, 0], bare) {
        let (rooms, doors) = sheet.walk(sheet.arrows[0]);
        let far = rooms[0].into_iter().find(|vertex| !doors[0].contains(vertex)).unwrap();
        let Some(second) = doors.get(1) else {
            assert!(!case.hint(2).contains("Leave"));
            continue;
        };
        let near = second.iter().find(|&&vertex| vertex != far).unwrap();
        let [far, near] = [far, *near].map(|vertex| colour_name(sheet.colours[vertex]));
        assert!(case.hint(2).ends_with(&format!("is {far}. Leave between it and the {near} corner.")));
    }
}

#[test]
fn the_reason_of_a_fill_gives_every_circle_once_and_each_star_has_two_colours_when_it_says_so() {
    for case @ Case { sheet, key, .. } in &some("sperner-fill", DEALT) {
        let mut now = sheet.clone();
        for (rule, steps) in case.text("reason").split(". ").filter_map(|sentence| sentence.split_once(": "))
        {
            for step in steps.split(", ") {
                let place = numbers(step);
                let vertex = now.empties().into_iter().find(|&at| name(at) == (place[0], place[1])).unwrap();
                let around = || now.triangles.iter().filter(|triangle| triangle.contains(&vertex));
                let is_whole = |triangle: &&[usize; 3]| {
                    triangle.iter().all(|&at| at == vertex || now.colours[at] != '.')
                };
                let is_finish = around().filter(is_whole).any(|triangle| now.stars.contains(triangle));
                assert_eq!(rule.contains("missing"), is_finish, "{}", case.json["input"]);
                now = now.with(vertex, step.chars().next().unwrap());
            }
        }
        assert_eq!(now.board(), key.board());
    }
}

#[test]
fn a_target_out_of_reach_is_told_the_most_or_the_fewest() {
    let spell = |twin: Twin, dice: &mut Dice| format!("{} make {}", twin.text(), dice.below(10));
    let mut arguments = BTreeSet::new();
    for case @ Case { sheet, .. } in &cases("sperner-target", [1, 3], spell) {
        let wanted = numbers(case.text("question"))[0];
        let already = sheet.rainbows().len();
        let totals =
            BTreeSet::from_iter(could_hide(sheet, &sheet.empties()).iter().map(|added| already + added));
        assert_eq!(case.json["value"], totals.contains(&wanted));
        assert!(numbers(case.hint(1)).iter().all(|&said| said == already));
        assert!(!case.hint(2).contains("No two") || blots(sheet).iter().all(|blot| blot.len() == 1));
        let reason = case.text("reason");
        let ends = [("the most is", totals.last(), "less"), ("the fewest is", totals.first(), "more")];
        if let Some((end, total, than)) = ends.into_iter().find(|(end, ..)| reason.contains(end)) {
            case.says("reason", &trials(sheet));
            case.says("reason", &format!("= {}, which is {than} than {wanted}.", total.unwrap()));
            assert_eq!(than == "less", *total.unwrap() < wanted);
            arguments.insert(end);
        } else if reason.contains("takes none away") {
            assert!(already > wanted && numbers(reason) == [already, wanted]);
            arguments.insert("passed");
        } else {
            assert!(totals.contains(&wanted) != (wanted.is_multiple_of(2) && reason.ends_with("is even.")));
        }
    }
    assert_eq!(arguments.len(), 3);
}

#[test]
fn a_target_that_is_too_low_is_not_called_too_many() {
    let input = "R/GB/R.B/R..B/GBBBB make 1";
    let puzzle = pencilproof::own_puzzle("sperner-target", 1, input, &Strings::default()).unwrap();
    Case::of(&puzzle).says("reason", "2 already, which is more than 1");
}

#[test]
fn a_blot_is_told_its_doors_or_the_rainbows_in_sight() {
    for case @ Case { sheet, key, .. } in &cases("sperner-hidden", [1, 4], bare) {
        let said = numbers(case.text("reason"));
        let blots = blots(sheet);
        if case.json["value"] == false {
            assert!(said.is_empty() && key.empties().is_empty() && key.rainbows() == sheet.rainbows());
        } else if case.text("reason").contains("drawn thick") {
            assert_eq!(said, [case.text("answer_svg").matches("answer door").count()]);
            assert!(said[0] % 2 == 1 && blots.iter().any(|blot| doors_round(sheet, blot) == said[0]));
        } else {
            assert!(said == [sheet.rainbows().len()] && said[0].is_multiple_of(2));
        }
    }
    assert!(!released("DEN8-2FW4-9BAR-N")["reason"].as_str().unwrap().contains("lemma"));
}

/// Checks the hints, the answer and the sums of a puzzle that asks for a move on the board of `twin`.
fn check_move(json: &Value, twin: &Twin) {
    let text = |field: &str| json[field].as_str().unwrap();
    let score = score(&roxmltree::Document::parse(text("svg")).unwrap());
    let lead = score.first().zip(score.last()).map_or(0, |(yours, theirs)| yours - theirs);
    let claims = twin.values(1);
    let gains = twin.values(usize::MAX);
    let most = gains.iter().map(|(_, gain)| *gain).max().unwrap();
    let enough = if text("question").contains("makes sure") { 1 - lead } else { most };
    let right = Vec::from_iter((0..gains.len()).filter(|&play| gains[play].1 >= enough));
    assert_eq!(
        json["value"],
        json!(Vec::from_iter(right.iter().map(|&play| &gains[play].0))),
        "{}",
        json["input"]
    );

    let colours = twin.palette.len();
    let in_words = |play: usize| {
        let colour = colour_name(twin.moves()[play].1);
        format!("{colour} at circle {}", char::from(b'a' + (play / colours) as u8))
    };
    assert!(text("answer").contains(&in_a_list(right.iter().map(|&play| in_words(play)), "or")));
    assert!(!text("answer").contains("equally") || right.iter().all(|&play| gains[play].1 == most));
    let hint = |index: usize| json["hints"][index].as_str().unwrap();
    assert_eq!(
        numbers(hint(2)),
        Vec::from_iter(BTreeSet::from_iter(right.iter().map(|&it| claims[it].1 as usize)))
    );
    match (0..gains.len()).find(|&play| hint(1).contains(&in_words(play))) {
        Some(trap) => assert!(!right.contains(&trap) && numbers(hint(1)) == [claims[trap].1 as usize]),
        None => assert_eq!(right.len(), gains.len()),
    }

    let Some((_, sums)) = text("reason").split_once("in best play: ") else {
        return assert_eq!(numbers(text("reason")), Vec::from_iter(claims.iter().map(|it| it.1 as usize)));
    };
    assert!(text("reason").contains(&format!(
        "You end {}",
        match lead + most {
            0 => "tied".to_owned(),
            end => format!("{} {}", end.abs(), if end > 0 { "ahead" } else { "behind" }),
        }
    )));
    let sums = Vec::from_iter(sums.split([',', ';', '.']).filter(|sum| !sum.is_empty()).map(numbers));
    let gain = |sum: &Vec<usize>| sum.iter().rev().fold(0, |later, &claims| claims as i32 - later);
    let mut after = twin.clone();
    let best = twin.moves()[gains.iter().position(|(_, gain)| *gain == most).unwrap()];
    after.colours[best.0] = best.1;
    let expected = gains.iter().cloned().chain(after.values(usize::MAX)).map(|(_, gain)| gain);
    assert_eq!(Vec::from_iter(sums.iter().map(gain)), Vec::from_iter(expected), "{}", json["reason"]);
}

#[test]
fn every_move_and_reply_is_told_what_it_leads_to() {
    let spell = |twin: Twin, dice: &mut Dice| {
        let moves = twin.moves();
        let played =
            (moves.len() > 3 && dice.below(2) == 0).then(|| twin.name(moves[dice.below(moves.len())]));
        format!("{} {}", twin.text(), played.unwrap_or_default())
    };
    let mut all = Vec::from_iter(cases("triumph-move", [1, 4], spell).into_iter().map(|case| case.json));
    all.extend(["5D6N-YA17-GM", "5S29-QTM3-B9RH"].map(released));
    for json in &all {
        check_move(json, &Twin::read(&Seen::read(json["svg"].as_str().unwrap()).board()));
    }
}

#[test]
fn the_same_holds_on_a_tetrahedron() {
    let strings = Strings::default();
    let mut dice = Dice(7);
    let mut puzzles = Vec::new();
    for level in 1..=3 {
        puzzles.extend(pencilproof::puzzles("tetra-move", level, 5, "claims", &strings).unwrap());
        for _ in 0..10 {
            let input = Twin::random(3, 5, level, &mut dice).text();
            puzzles.push(pencilproof::own_puzzle("tetra-move", level, &input, &strings).unwrap());
        }
    }
    puzzles.iter().for_each(|it| check_move(&it.to_json(Palette::BlackAndWhite), &Twin::read(it.input())));
}
