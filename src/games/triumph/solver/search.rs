//! Alpha-beta search for one yes-or-no question: is the margin at least a target?
//!
//! A proof takes turns between two kinds of position. In one, every move must be shown to fall short.
//! In the other one good reply will do, and a *grab*, a move that takes the top prize, nearly always
//! is one. So the search looks first for a grab that is known to work, and stores only positions in
//! which it has had to try more. That keeps a tenth as many. Expecting the wrong kind costs only time.
//!
//! Moves are tried by how much they claim, and then in reading order. A fixed order steers many lines
//! into the same positions. Cleverer orders searched more positions, not fewer.
//!
//! Each answer is a bound on the margin: from below if it reaches the target, and otherwise from above.

use super::position::{Choice, Choices, General, Key, MAX_SMALL_SIDE, Position, Risks, Small, Step};
use super::table::TranspositionTable;
use crate::budget::Budget;
use crate::error::Result;
use crate::games::triumph::rules::{Board, Cell, Solid, Vertex};

/// Positions between two reports to the budget.
const BATCH: u64 = 1024;

/// A search, whatever its type of position.
pub trait Oracle {
    /// Asks about the position after `played`. `target` has the parity of the margin.
    fn at_least(&mut self, played: &[Step], target: i32, budget: &Budget) -> Result<bool>;
}

/// Starts the narrowest search that holds the live cells round the empty `vertices`.
pub fn start(board: &Board, vertices: &[Vertex], memory: usize) -> Box<dyn Oracle> {
    let around = vertices.iter().flat_map(|&vertex| board.grid().cells_around(vertex));
    let mut cells: Vec<Cell> = around.filter(|&cell| board.is_open(cell)).collect();
    cells.sort_unstable();
    cells.dedup();
    let start = match (board.grid().solid(), board.grid().side(), cells.len()) {
        (Solid::Triangle, ..=MAX_SMALL_SIDE, _) => Search::<Small>::boxed,
        (Solid::Triangle, _, ..=64) => Search::<General<1, 3>>::boxed,
        (Solid::Triangle, _, _) => Search::<General<3, 3>>::boxed,
        (Solid::Tetrahedron, _, ..=128) => Search::<General<2, 4>>::boxed,
        (Solid::Tetrahedron, _, _) => Search::<General<12, 4>>::boxed,
    };
    start(board, vertices, &cells, memory)
}

struct Search<P: Position> {
    layout: P::Layout,
    start: P,
    table: TranspositionTable,
    /// The moves still to be answered, of every position on the current path.
    pending: Vec<Pending>,
    /// The positions after one position's other grabs, while their entries come from memory.
    awaited: Vec<Key>,
    unreported: u64,
}

/// A move that may reach the target.
#[derive(Clone, Copy)]
struct Pending {
    choice: Choice,
    /// Its claims less those of the first grab that answers it, and the position after both.
    gain: i32,
    key: Key,
}

impl<P: Position> Oracle for Search<P> {
    fn at_least(&mut self, played: &[Step], target: i32, budget: &Budget) -> Result<bool> {
        self.pending.clear();
        Ok(self.try_grabs(&self.start.after_all(&self.layout, played), target, budget)? >= target)
    }
}

impl<P: Position> Search<P> {
    fn boxed(board: &Board, vertices: &[Vertex], cells: &[Cell], memory: usize) -> Box<dyn Oracle> {
        let (layout, start) = P::start(board, vertices, cells);
        let table = TranspositionTable::new(memory);
        Box::new(Self { layout, start, table, pending: Vec::new(), awaited: Vec::new(), unreported: 0 })
    }

    #[inline(always)]
    fn after(&self, position: &P, choice: Choice) -> P {
        match choice {
            Some(step) => position.after(&self.layout, step),
            None => position.after_coin(),
        }
    }

    /// Searches a position in which a grab is expected to reach the target. The first grab is searched
    /// unless another is known to work.
    fn try_grabs(&mut self, position: &P, target: i32, budget: &Budget) -> Result<i32> {
        let (top, grabs) = position.grabs(&self.layout);
        let mut grabs = Choices::new(grabs, position.coins().largest() == top);
        if let Some(first) = grabs.next().filter(|_| target <= top + 1) {
            let refutation = top - target + 2;
            self.awaited.clear();
            for grab in grabs {
                let child = self.after(position, grab);
                let most = quick_ceiling(&child, refutation);
                if most < refutation {
                    return Ok(top - most);
                }
                let key = child.key(&self.layout);
                self.table.prefetch(key);
                self.awaited.push(key);
            }
            let first = self.after(position, first);
            let mut known = self.awaited.iter().map(|&key| self.table.get(key).1);
            if let Some(most) = known.find(|&most| most < refutation) {
                return Ok(top - most);
            }
            let most = self.try_all(first, refutation, budget)?;
            if most < refutation {
                return Ok(top - most);
            }
        }
        self.try_all(*position, target, budget)
    }

    /// Searches a position in which no move is expected to reach the target.
    fn try_all(&mut self, mut position: P, target: i32, budget: &Budget) -> Result<i32> {
        if position.empty_count() == 0 {
            return Ok(position.coins().margin());
        }
        let risks = position.review(&self.layout);
        let key = position.key(&self.layout);
        let (least, most) = self.table.get(key);
        let most = round_down(most.min(position.ceiling(target)), target);
        if least >= target || most < target {
            return Ok(if least >= target { least } else { most });
        }
        let first = self.pending.len();
        let undominated = position.undominated();
        let mut best = i32::MIN;
        for claims in (0..=position.grabs(&self.layout).0).rev() {
            let moves = position.moves(&self.layout, claims).among(undominated);
            for choice in Choices::new(moves, position.coins().largest() == claims) {
                let most = choice.map(|(at, _)| round_down(claims + risks.ceiling_after(at), target));
                let most = match most {
                    Some(most) if most < target => Some(most),
                    _ => self.answer(&position, choice, claims, target),
                };
                best = best.max(most.unwrap_or(i32::MIN));
            }
            best = best.max(self.try_pending(&position, first, claims, target, budget)?);
            self.pending.truncate(first);
            if best >= target {
                break;
            }
        }
        if self.unreported >= BATCH {
            budget.spend(std::mem::take(&mut self.unreported))?;
        }
        let bounds = if best >= target { (best, most) } else { (least, best) };
        self.table.set(key, bounds, position.empty_count());
        Ok(best)
    }

    /// Answers a move with the first grab, and gives a bound on the move's value if that needs no table.
    /// Otherwise the move is left pending, while its entry comes from memory.
    #[inline(always)]
    fn answer(&mut self, position: &P, choice: Choice, claims: i32, target: i32) -> Option<i32> {
        let child = self.after(position, choice);
        if child.empty_count() == 0 {
            return Some(claims - child.coins().margin());
        }
        // If no vertex has the top prize, the largest coin has.
        let (top, mut grabs) = child.grabs(&self.layout);
        let gain = claims - top;
        let next = self.after(&child, grabs.next());
        let most = gain + quick_ceiling(&next, target - gain);
        if most < target {
            return Some(most);
        }
        let key = next.key(&self.layout);
        self.table.prefetch(key);
        self.pending.push(Pending { choice, gain, key });
        None
    }

    /// Gives a bound on the best of the pending moves from `first` on, which all claim the same.
    #[inline(always)]
    fn try_pending(
        &mut self,
        position: &P,
        first: usize,
        claims: i32,
        target: i32,
        budget: &Budget,
    ) -> Result<i32> {
        let mut best = i32::MIN;
        for index in first..self.pending.len() {
            let Pending { choice, gain, key } = self.pending[index];
            self.unreported += 1;
            let mut value = gain + self.table.get(key).1;
            if value >= target {
                value =
                    claims - self.try_grabs(&self.after(position, choice), claims - target + 2, budget)?;
            }
            best = best.max(value);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }
}

/// A bound from above that needs no table.
#[inline(always)]
fn quick_ceiling(position: &impl Position, target: i32) -> i32 {
    if position.empty_count() == 0 {
        position.coins().margin()
    } else {
        round_down(position.ceiling(target), target)
    }
}

/// The largest number up to `bound` that has the parity of `target`.
fn round_down(bound: i32, target: i32) -> i32 {
    bound - ((bound ^ target) & 1)
}
