use std::collections::BTreeMap;

use super::trees::{STAR, Tree, Trees, ZERO};
use super::*;
use crate::games::play::{BrowserBoard, budget};
use crate::games::sprouts::play::SproutsBoard;

/// Tries every move, and notes who wins each position on the way.
fn plainly_wins(position: &Position, known: &mut BTreeMap<Position, bool>) -> bool {
    if let Some(&wins) = known.get(position) {
        return wins;
    }
    let lost = position.children().iter().filter(|child| !plainly_wins(child, known)).count();
    let wins = lost > 0 || position.is_over();
    known.insert(position.clone(), wins);
    wins
}

fn heaps(trees: &mut Trees, count: usize) -> Vec<Tree> {
    let mut heaps = Vec::new();
    (0..count).for_each(|_| heaps.push(trees.with_options(heaps.clone())));
    heaps
}

#[test]
fn nim_heaps_add_as_conway_says() {
    let mut trees = Trees::default();
    let heap = heaps(&mut trees, 4);
    assert_eq!(heap[..2], [ZERO, STAR]);
    assert_eq!(trees.with_options(vec![STAR]), ZERO);
    assert_eq!(trees.sum(heap[2], STAR), heap[3]);
    assert_eq!(trees.with_options(vec![ZERO, STAR, heap[3]]), heap[2]);
    // These would be 0 in normal play, but the mover loses them, and wins 0.
    let above_two = trees.with_options(vec![heap[2]]);
    let twins = trees.sum(heap[2], heap[2]);
    assert!(!trees.mover_wins(above_two) && !trees.mover_wins(twins));
    assert_eq!(trees.options(twins), &heap[2..]);
}

/// Grundy and Smith (1956) counted 1, 2, 3, 5 and 22 games of at most 0 to 4 moves.
#[test]
fn there_are_as_many_short_games_as_published() {
    let mut trees = Trees::default();
    let mut games = vec![ZERO];
    for count in [2, 3, 5, 22] {
        let subset = |bits: usize| (0..games.len()).filter(move |place| bits >> place & 1 == 1);
        let subsets = (0..1 << games.len()).map(|bits| subset(bits).map(|place| games[place]).collect());
        games = subsets.map(|options| trees.with_options(options)).collect();
        games.sort_unstable();
        games.dedup();
        assert_eq!(games.len(), count);
    }
}

#[test]
fn every_position_from_five_dots_agrees_with_plain_search_within_the_browsers_budget() {
    let mut known = BTreeMap::new();
    let mut solver = MisereSolver::default();
    plainly_wins(&Position::start(5).unwrap(), &mut known);
    assert!(known.len() > 10_000);
    for (position, &wins) in known.iter().filter(|(position, _)| !position.is_over()) {
        // The browser starts from nothing each time, which is too slow to do for them all.
        if position.lives() > 11 {
            solver = MisereSolver::default();
        }
        let child = solver.winning_child(position, &budget(SproutsBoard::STEPS)).unwrap();
        assert_eq!(child.is_some(), wins, "{position}");
        assert!(
            child.is_none_or(|child| !known[&child] && position.children().contains(&child)),
            "{position}"
        );
    }
}
