//! Reads the reason of a play puzzle as a teacher would, and checks each of its claims on the picture.

use std::collections::{BTreeSet, HashMap};

use super::Printed;
use super::play::{fitting, live_dots, numbers};
use crate::sprouts_twin::{Brute, Plain};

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

/// The whole tree of play, in which moves that lead to equal trees count once.
fn tree(position: &Plain, known: &mut HashMap<String, String>) -> String {
    if let Some(tree) = known.get(&position.notation()) {
        return tree.clone();
    }
    let next: BTreeSet<String> =
        position.moves().iter().map(|choice| tree(&position.play(choice), known)).collect();
    let tree = format!("({})", String::from_iter(next));
    known.insert(position.notation(), tree.clone());
    tree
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

pub fn check_argument(puzzle: &Printed, wins: bool, brute: &mut Brute) {
    let (reason, lost) = (puzzle.text("reason"), puzzle.key.position().unwrap());
    let usable: BTreeSet<usize> = lost.moves().iter().flat_map(|choice| lost.ends(choice)).collect();
    let (mut named, mut land, mut covered) = (BTreeSet::new(), Vec::new(), BTreeSet::new());
    let (mut endings, mut concluded, mut trees) = (vec![lost.clone()], false, HashMap::new());
    for sentence in reason.split(". ") {
        let said = numbers(sentence);
        if sentence.contains("shut away") {
            assert!(said.iter().all(|dot| lost.lives[dot - 1] == 1 && !usable.contains(dot)), "{reason}");
            named.extend(said);
        } else if sentence.contains(" lives, at ") {
            land = said[1..].to_vec();
            assert_eq!(only(&lost, &land).total_lives(), said[0], "{reason}");
            let is_apart = |room| {
                live_dots(&lost, room)
                    .iter()
                    .filter(|dot| usable.contains(dot))
                    .map(|dot| land.contains(dot))
                    .collect::<BTreeSet<_>>()
                    .len()
                    < 2
            };
            assert!((0..lost.regions.len()).all(is_apart), "{reason}");
            named.extend(&land);
        } else if sentence.contains("will survive") {
            assert_eq!(lengths(&only(&lost, &land)), [said[1]].into(), "{reason}");
            assert_eq!(said[0] + said[1], only(&lost, &land).total_lives(), "{reason}");
        } else if let Some(case) = sentence.strip_prefix(if wins { "If they " } else { "If you " }) {
            let (first, reply) = case.split_once(if wins { ", you " } else { ", they " }).unwrap();
            let firsts = reached(&lost, first);
            assert!(
                !firsts.is_empty() && firsts.iter().all(|next| !reached(next, reply).is_empty()),
                "{reason}"
            );
            covered.extend(firsts.iter().map(|next| tree(next, &mut trees)));
            endings = firsts.iter().flat_map(|next| reached(next, reply)).collect();
        } else if sentence.starts_with("That leaves") || sentence.starts_with("No room has two") {
            let moves = said.first().copied().unwrap_or(0);
            assert!(
                moves % 2 == 0 && endings.iter().all(|ending| lengths(ending) == [moves].into()),
                "{reason}"
            );
            concluded = true;
        } else if sentence.contains("twin lands") {
            assert!(endings.iter().all(|ending| !brute.wins(ending)), "{reason}");
            concluded = true;
        }
    }
    assert!(concluded && !reason.contains("search") && !reason.contains("(the move"), "{reason}");
    assert!(named.into_iter().eq((1..=lost.lives.len()).filter(|dot| lost.lives[dot - 1] > 0)), "{reason}");
    if !wins || !covered.is_empty() {
        let all: BTreeSet<String> =
            lost.moves().iter().map(|choice| tree(&lost.play(choice), &mut trees)).collect();
        assert_eq!(covered, all, "{reason}");
    }
    let lettered = puzzle.text("answer_svg").matches("room-name").count();
    assert_eq!(lettered, BTreeSet::from_iter(lost.moves().iter().map(|choice| choice.region)).len());
}
