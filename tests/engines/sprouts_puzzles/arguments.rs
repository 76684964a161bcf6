//! Reads the reason of a play puzzle as a teacher would, and checks each of its claims on the picture.

use std::collections::{BTreeSet, HashMap};

use super::Printed;
use super::play::{fitting, live_dots, numbers};
use crate::sprouts_twin::{Brute, Move, Plain};

/// Every number of moves that the game could still last.
pub fn lengths(position: &Plain) -> BTreeSet<usize> {
    fn walk(position: &Plain, known: &mut HashMap<String, BTreeSet<usize>>) -> BTreeSet<usize> {
        if let Some(lengths) = known.get(&position.notation()) {
            return lengths.clone();
        }
        let next = position.moves().into_iter().flat_map(|choice| walk(&position.play(&choice), known));
        let mut lengths: BTreeSet<usize> = next.map(|length| length + 1).collect();
        lengths.extend(lengths.is_empty().then_some(0));
        known.insert(position.notation(), lengths.clone());
        lengths
    }
    walk(position, &mut HashMap::new())
}

/// The position with every dot dead but these.
fn only(position: &Plain, dots: &[usize]) -> Plain {
    let lives = (1..).zip(&position.lives).map(|(dot, &lives)| if dots.contains(&dot) { lives } else { 0 });
    Plain { lives: lives.collect(), ..position.clone() }
}

/// Every position that the words of a move could lead to.
pub fn reached(position: &Plain, phrase: &str) -> Vec<Plain> {
    let (phrase, new) = phrase.split_once(" (new dot ").unwrap();
    assert_eq!(numbers(new), [position.lives.len() + 1]);
    fitting(position, phrase).iter().map(|choice| position.play(choice)).collect()
}

/// The moves that fit a short phrase, such as "2–8 (room with 7)".
pub fn fitting_briefly(position: &Plain, brief: &str) -> Vec<Move> {
    let mut parts = brief.split(" (").map(|part| part.trim_end_matches(')'));
    let mut phrase = parts.next().unwrap().to_owned();
    for part in parts {
        phrase += &match part.starts_with("room ") {
            true => format!(" in the {part}"),
            false => {
                format!(", {}", part.replace(" from ", " off from ").replace(", the other", " and the other"))
            }
        };
    }
    fitting(position, &phrase)
}

/// The dots that some move could use.
fn usable(position: &Plain) -> BTreeSet<usize> {
    position.moves().iter().flat_map(|choice| position.ends(choice)).collect()
}

/// The lives of the room of each move.
fn room_lives(position: &Plain) -> BTreeSet<usize> {
    let rooms = position.moves().into_iter().map(|choice| live_dots(position, choice.region));
    rooms.map(|dots| dots.iter().map(|dot| position.lives[dot - 1]).sum()).collect()
}

pub fn are_shut_away(position: &Plain, dots: &[usize]) -> bool {
    dots.iter().all(|dot| position.lives[dot - 1] == 1 && !usable(position).contains(dot))
}

/// The part of the game at these dots, which no move may join to any other.
pub fn land(position: &Plain, dots: &[usize]) -> Plain {
    let mut joined = position.moves().into_iter().map(|choice| position.ends(&choice));
    assert!(joined.all(|[from, to]| dots.contains(&from) == dots.contains(&to)), "{dots:?}");
    only(position, dots)
}

/// The moves that a sentence gives to one land, once its grounds are checked.
fn counted_moves(lost: &Plain, sentence: &str) -> (Vec<usize>, usize) {
    let mut dots = numbers(sentence);
    let moves = dots.pop().unwrap();
    let land = land(lost, &dots);
    let (lives, in_a_room) = match sentence {
        _ if sentence.starts_with("The two lives") => (2, 2),
        _ if sentence.starts_with("No room has all three") => (3, 2),
        _ if sentence.contains("room has all three lives, so its new dot reaches") => (3, 3),
        _ => panic!("an unknown claim: {sentence}"),
    };
    assert_eq!((land.total_lives(), room_lives(&land)), (lives, [in_a_room].into()), "{sentence}");
    assert_eq!(lengths(&land), [moves].into(), "{sentence}");
    (dots, moves)
}

/// The moves that some cases cover, and every position that their replies could leave.
fn answered(lost: &Plain, cases: &str) -> (Vec<Move>, Vec<Plain>) {
    let mut covered = Vec::new();
    let mut endings = Vec::new();
    for case in cases.replace("room with ", "room with_").split("; ") {
        let (first, reply) = case.split_once(" with ").unwrap();
        for choice in fitting_briefly(lost, &first.replace('_', " ")) {
            let next = lost.play(&choice);
            let replies = fitting_briefly(&next, &reply.replace('_', " "));
            assert!(!replies.is_empty(), "{case}");
            endings.extend(replies.iter().map(|reply| next.play(reply)));
            covered.push(choice);
        }
    }
    (covered, endings)
}

fn is_ending(sentence: &str, ending: &Plain) -> bool {
    let in_play = only(ending, &Vec::from_iter(usable(ending))).total_lives();
    match sentence {
        "Then no move is left" => ending.moves().is_empty(),
        _ if lengths(ending) != [2].into() => false,
        _ if sentence.starts_with("Then two separate parts") => room_lives(ending) == [2].into(),
        _ => sentence.starts_with("Then three lives") && in_play == 3 && room_lives(ending) == [3].into(),
    }
}

/// Checks every sentence of a reason, and that together they leave nothing out. Gives whether it is an argument,
/// and not the computer's word.
pub fn check_argument(puzzle: &Printed, wins: bool, brute: &mut Brute) -> bool {
    let reason = puzzle.text("reason");
    let lost = puzzle.key.position().unwrap();
    assert!(!brute.wins(&lost), "{reason}");
    let verdict = if wins {
        ["yours", "they are stuck", "you move last"]
    } else {
        ["theirs", "you are stuck", "they move last"]
    };
    let mut named = BTreeSet::new();
    let mut counted = 0;
    let mut covered = Vec::new();
    let mut endings = Vec::new();
    for sentence in reason.trim_end_matches('.').split(". ") {
        let said = numbers(sentence);
        if sentence.starts_with("The move that is drawn") {
            assert_eq!(said, [lost.lives.len()], "{reason}");
        } else if sentence.starts_with("No short argument") {
            return false;
        } else if sentence.starts_with("Dot") {
            assert!(are_shut_away(&lost, &said), "{reason}");
            named.extend(said);
        } else if sentence.starts_with("Here is every") {
            assert_eq!(said, [lost.lives.len() + 1], "{reason}");
        } else if let Some(cases) = sentence.strip_prefix(if wins { "You answer " } else { "They answer " }) {
            let (moves, left) = answered(&lost, cases);
            covered.extend(moves);
            endings = left;
        } else if sentence.starts_with("Then") {
            assert!(!endings.is_empty() && endings.drain(..).all(|it| is_ending(sentence, &it)), "{reason}");
        } else if sentence.ends_with(verdict[0]) {
            assert!(said == [counted] && counted % 2 == 0, "{reason}");
            assert!(
                named.into_iter().eq((1..=lost.lives.len()).filter(|dot| lost.lives[dot - 1] > 0)),
                "{reason}"
            );
            return true;
        } else if sentence.ends_with(verdict[1]) {
            assert!(lost.moves().is_empty(), "{reason}");
            return true;
        } else if sentence.ends_with(verdict[2]) {
            assert!(
                endings.is_empty() && lost.moves().iter().all(|choice| covered.contains(choice)),
                "{reason}"
            );
            return true;
        } else {
            let (dots, moves) = counted_moves(&lost, sentence);
            named.extend(dots);
            counted += moves;
        }
    }
    panic!("no conclusion: {reason}");
}
