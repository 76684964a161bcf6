//! Lists of puzzles to draw from evenly, for the kinds and levels whose generators have favourites.
//!
//! A generator plays at random, so where games are small it comes upon a few of them far more often than the rest.
//! For each such kind and level, `assets/pools.txt` lists different puzzles by their codes. They are solved and
//! drawn when they are dealt, like any other. `cargo run --release --example pools` remakes the file.

use std::collections::BTreeMap;

use crate::catalog;
use crate::locale::Strings;
use crate::puzzle::Puzzle;
use crate::rng::Rng;
use crate::sheets::{Slot, map_all};

/// A line for each pool: a kind, a level, and codes without their hyphens.
const POOLS: &str = include_str!("../../../assets/pools.txt");

/// A generator is judged by so many of its puzzles.
const SURVEYED: usize = 600;
/// A pool ends at so many puzzles, or after so many tries.
const MAX_PUZZLES: usize = 600;
const MAX_TRIES: usize = 12_000;
/// The share of a pool that any one answer may have, even if the generator seldom gives it.
const FREE_SHARE: f64 = 0.25;
/// How much more of a pool an answer may have than it has of the generator's puzzles.
const LEEWAY: f64 = 0.05;

/// The codes of the pool of `slot`. There are none if its generator is even enough.
pub fn codes(slot: Slot) -> Vec<&'static str> {
    let line = POOLS.lines().find_map(|line| line.strip_prefix(&heading(slot)));
    line.map(|codes| codes.split(' ').collect()).unwrap_or_default()
}

fn heading(slot: Slot) -> String {
    format!("{} {} ", slot.kind.name, slot.level.number())
}

/// The text of `assets/pools.txt`, with the pools of the `kinds` made again, or with none named all of them.
pub fn remake_pools(kinds: &[String]) -> String {
    let slots: Vec<Slot> = slots().collect();
    let line = |&slot: &Slot| {
        let is_kept = !kinds.is_empty() && !kinds.iter().any(|kind| kind == slot.kind.name);
        let codes = if is_kept { codes(slot).join(" ") } else { make_pool(slot).join(" ") };
        (!codes.is_empty()).then(|| format!("{}{codes}\n", heading(slot)))
    };
    map_all(&slots, line).into_iter().flatten().collect()
}

fn slots() -> impl Iterator<Item = Slot> {
    catalog::kinds().flat_map(|kind| kind.levels().iter().map(move |&level| Slot { kind, level }))
}

fn make_pool(slot: Slot) -> Vec<String> {
    if has_favourites(slot) { collect(slot) } else { Vec::new() }
}

fn rng(slot: Slot) -> Rng {
    Rng::new(&["pool", &heading(slot)])
}

/// Whether one puzzle is more than one in a hundred, or two are the same more often than in a full pool.
fn has_favourites(slot: Slot) -> bool {
    let mut rng = rng(slot);
    let mut counts = BTreeMap::<String, usize>::new();
    for position in (0..SURVEYED).filter_map(|_| slot.kind.generate(slot.level, &mut rng)) {
        *counts.entry(position.identity()).or_default() += 1;
    }
    let same_pairs: usize = counts.values().map(|count| count * (count - 1)).sum();
    counts.values().any(|&count| 100 * count > SURVEYED)
        || same_pairs * MAX_PUZZLES > SURVEYED * (SURVEYED - 1)
}

/// Different puzzles, in the order in which the generator finds them. Generators see to it that no answer is a good
/// guess, so a pool has no answer much more often than its generator does.
fn collect(slot: Slot) -> Vec<String> {
    let strings = Strings::default();
    let mut rng = rng(slot);
    // By identity. A puzzle that cannot be dealt has none.
    let mut marks = BTreeMap::<String, Option<String>>::new();
    let mut generated = Tally::default();
    let mut found: Vec<(String, String)> = Vec::new();
    for _ in 0..MAX_TRIES {
        let Some(position) = slot.kind.generate(slot.level, &mut rng) else { continue };
        let mark = marks.entry(position.identity()).or_insert_with(|| {
            let puzzle = Puzzle::new(slot.kind, slot.level, &*position, &strings).ok();
            let puzzle = puzzle.filter(Puzzle::has_room_for_a_pencil)?;
            found.push((puzzle.code.replace('-', ""), puzzle.solved.mark.clone()));
            Some(puzzle.solved.mark.clone())
        });
        mark.iter().for_each(|mark| generated.add(mark));
        if found.len() >= 2 * MAX_PUZZLES {
            break;
        }
    }
    (1..=MAX_PUZZLES).rev().find_map(|size| balanced(&found, &generated, size)).unwrap_or_default()
}

/// The first `size` of the `found` codes that keep each answer within its share, if there are so many.
fn balanced(found: &[(String, String)], generated: &Tally, size: usize) -> Option<Vec<String>> {
    let mut taken = Tally::default();
    let mut codes = Vec::new();
    for (code, mark) in found {
        let share = (generated.count(mark) as f64 / generated.all as f64 + LEEWAY).max(FREE_SHARE);
        if codes.len() < size && (taken.count(mark) as f64) < share * size as f64 {
            taken.add(mark);
            codes.push(code.clone());
        }
    }
    (codes.len() == size).then_some(codes)
}

/// How often each answer has come.
#[derive(Default)]
struct Tally {
    counts: BTreeMap<String, usize>,
    all: usize,
}

impl Tally {
    fn add(&mut self, mark: &str) {
        *self.counts.entry(mark.to_owned()).or_default() += 1;
        self.all += 1;
    }

    fn count(&self, mark: &str) -> usize {
        self.counts.get(mark).copied().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::puzzle::decode;

    #[test]
    fn each_pool_holds_different_puzzles_of_its_kind_and_level() {
        for slot in slots() {
            let codes = codes(slot);
            let decoded = codes.iter().map(|code| decode(code, catalog::kinds()).unwrap());
            let fitting = decoded.filter(|it| slot == Slot { kind: it.kind, level: it.level });
            assert_eq!(
                BTreeSet::from_iter(fitting.map(|it| it.position.identity())).len(),
                codes.len(),
                "{slot:?}"
            );
        }
        assert_eq!(slots().filter(|&slot| !codes(slot).is_empty()).count(), POOLS.lines().count());
    }

    #[test]
    fn the_quick_pools_are_what_their_generators_give() {
        for slot in slots().filter(|slot| slot.kind.name == "four-run" || slot.kind.name == "lights-solve") {
            assert_eq!(codes(slot), make_pool(slot), "{slot:?}: run `cargo run --release --example pools`");
        }
    }
}
