//! Finds, in a game on paper, the move that leads to a given position.

use super::Position;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::games::sprouts::rules::{Ends, Game, Move};

/// A corner of a boundary, as far as it bears on the game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Corner {
    Lives(u8),
    /// The same dot is met again this many corners on.
    Again(usize),
    /// This dot can be reached from another region too.
    Shared(usize),
}

/// The first move that leads to `child`. A loop among twenty dots can be drawn in half a million ways,
/// so of boundaries that are interchangeable, only the first ones are tried inside it.
pub fn move_to(game: &Game, child: &Position, budget: &Budget) -> Result<Move> {
    let regions = game.regions();
    let mut reach = vec![0; game.lives().len()];
    for region in (0..regions.len()).filter(|&region| game.is_live(region)) {
        game.dots_in(region).into_iter().for_each(|dot| reach[dot] += 1);
    }
    for ends in game.legal_ends() {
        let mut kinds = Vec::<(Vec<Corner>, Vec<usize>)>::new();
        for (boundary, walk) in regions[ends.region].iter().enumerate() {
            let shape = shape(walk, game.lives(), &reach);
            if ends.closes_loop() && boundary != ends.from.boundary && !shape.is_empty() {
                match kinds.iter_mut().find(|(kind, _)| *kind == shape) {
                    Some((_, alike)) => alike.push(boundary),
                    None => kinds.push((shape, vec![boundary])),
                }
            }
        }
        for next in shares(game, ends, kinds.into_iter().map(|(_, alike)| alike).collect()) {
            budget.spend(0)?;
            if Position::of(&game.after(&next)).plays_like(child) {
                return Ok(next);
            }
        }
    }
    Err(Error::new(format!("no move of this game leads to {child}")))
}

/// The moves that put the first few boundaries of each kind on the left of the line.
fn shares(game: &Game, ends: Ends, kinds: Vec<Vec<usize>>) -> impl Iterator<Item = Move> {
    let sizes: Vec<usize> = kinds.iter().map(Vec::len).collect();
    let counts = std::iter::successors(Some(vec![0; kinds.len()]), move |counts: &Vec<usize>| {
        let kind = counts.iter().zip(&sizes).position(|(count, size)| count < size)?;
        Some([&vec![0; kind][..], &[counts[kind] + 1], &counts[kind + 1..]].concat())
    });
    counts.map(move |counts| {
        let held: Vec<usize> =
            kinds.iter().zip(counts).flat_map(|(kind, count)| &kind[..count]).copied().collect();
        game.dividing(ends, false, &held, false)
    })
}

/// Equal for boundaries that can be swapped, and empty for a dead one.
fn shape(walk: &[usize], lives: &[u8], reach: &[usize]) -> Vec<Corner> {
    let live: Vec<usize> = walk.iter().copied().filter(|&dot| lives[dot] > 0).collect();
    let corners: Vec<Corner> =
        live.iter().enumerate().map(|(place, &dot)| corner(&live, lives, reach, place, dot)).collect();
    (0..corners.len()).map(|start| [&corners[start..], &corners[..start]].concat()).min().unwrap_or_default()
}

fn corner(live: &[usize], lives: &[u8], reach: &[usize], place: usize, dot: usize) -> Corner {
    match (1..live.len()).find(|ahead| live[(place + ahead) % live.len()] == dot) {
        Some(ahead) => Corner::Again(ahead),
        None if reach[dot] > 1 => Corner::Shared(dot),
        None => Corner::Lives(lives[dot]),
    }
}
