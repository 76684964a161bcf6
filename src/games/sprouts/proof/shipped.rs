//! The proofs that come with the program. They are large, so only the part that a question needs is read.

use std::io::{Read, read_to_string};
use std::sync::LazyLock;

use lzma_rust2::XzReader;

use super::Proof;
use super::sorted::{SortedEntries, TESTED, read, split};
use crate::budget::Budget;
use crate::error::Result;
use crate::games::sprouts::position::Position;
use crate::games::sprouts::position::land::lives;
use crate::games::sprouts::solver::Solver;

const SHORT: &str = include_str!("../../../../assets/proofs/sprouts.txt");
const PACKED: &[u8] = include_bytes!("../../../../assets/proofs/sprouts-all.txt.xz");
static ALL: LazyLock<String> = LazyLock::new(|| read_to_string(XzReader::new(PACKED, false)).expect(TESTED));

/// The short proof settles every start of up to so many lives.
const SHORT_LIVES: usize = 3 * 32;
/// Room for the claims that a proof begins with.
const CLAIMS_BYTES: u64 = 4096;
/// How many lines are read between two looks at the budget.
const BATCH: usize = 256;

/// Each is a whole proof. The short one is a twentieth of the size of the other, and so is tried first.
#[derive(Clone, Copy)]
pub enum ShippedFile {
    Short,
    All,
}

impl ShippedFile {
    pub const BOTH: [Self; 2] = [Self::Short, Self::All];

    pub fn text(self) -> &'static str {
        match self {
            Self::Short => SHORT,
            Self::All => &ALL,
        }
    }

    fn entries(self) -> SortedEntries<'static> {
        SortedEntries::of(self.text())
    }

    pub fn entries_up_to(self, lives: usize) -> Proof {
        Proof { nimbers: self.entries().up_to(lives).lines().map(read_entry).collect(), ..Proof::default() }
    }

    /// The numbers of dots that it settles, in order, each with whether the first player wins.
    pub fn starts(self) -> Vec<(usize, bool)> {
        let text = match self {
            Self::Short => SHORT,
            Self::All => &read_to_string(XzReader::new(PACKED, false).take(CLAIMS_BYTES)).expect(TESTED),
        };
        Proof::read_claims(text).expect(TESTED).starts()
    }
}

fn read_entry(line: &str) -> (Vec<u8>, u8) {
    let (land, nimber) = split(line);
    (read(land).names().next().expect(TESTED).to_vec(), nimber)
}

/// Hands the shipped entries to one solver, as it comes to need them.
#[derive(Default)]
pub struct Shipped([Used; 2]);

/// How far one file has been used.
#[derive(Default)]
struct Used {
    /// How many bytes of its entries the solver has had.
    taught: usize,
    /// The most lives of any land that it has been used for.
    lives: Option<usize>,
}

impl Shipped {
    /// Teaches the one entry that says who wins a start, if there is one.
    pub fn teach_start(&mut self, start: &Position, solver: &mut Solver) -> bool {
        let Some(dots) = start.starting_dots() else { return false };
        let file = ShippedFile::BOTH
            .into_iter()
            .find(|file| file.starts().iter().any(|&(settled, _)| settled == dots));
        let Some(file) = file else {
            return false;
        };
        let entries = file.entries();
        let mut candidates = [start.clone()].into_iter().chain(start.children());
        let Some(lost) = candidates.find(|position| entries.is_lost(position)) else { return false };
        lost.names().for_each(|land| solver.learn(land, 0));
        self.using(file, start.lives());
        true
    }

    /// Teaches the entries that a search of this position could meet. If it is stopped, it goes on from
    /// there the next time.
    ///
    /// # Errors
    ///
    /// If `budget` runs out.
    pub fn teach_below(&mut self, position: &Position, solver: &mut Solver, budget: &Budget) -> Result<()> {
        budget.spend(0)?;
        let lives = position.names().map(lives).max().unwrap_or(0);
        let file = if lives <= SHORT_LIVES { ShippedFile::Short } else { ShippedFile::All };
        let used = self.using(file, lives);
        let lines = file.entries().up_to(lives).get(used.taught..).unwrap_or_default();
        for (number, line) in (1..).zip(lines.split_inclusive('\n')) {
            let (land, nimber) = split(line);
            solver.learn(&Position::read_reduced_land(land).expect(TESTED), nimber);
            used.taught += line.len();
            if number % BATCH == 0 {
                budget.spend(0)?;
            }
        }
        Ok(())
    }

    fn using(&mut self, file: ShippedFile, lives: usize) -> &mut Used {
        let used = &mut self.0[file as usize];
        used.lives = used.lives.max(Some(lives));
        used
    }

    /// The entries on which those that were taught may rest.
    pub fn support(&self) -> impl Iterator<Item = Proof> {
        let files = ShippedFile::BOTH.into_iter().zip(&self.0);
        files.filter_map(|(file, used)| Some(file.entries_up_to(used.lives?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sprouts::proof::sorted::lives_of;

    #[test]
    fn the_entries_are_in_order() {
        for file in ShippedFile::BOTH {
            let lines = file.entries().up_to(usize::MAX).lines();
            assert!(lines.step_by(7).map(|line| (lives_of(line), line)).is_sorted());
        }
    }

    #[test]
    fn every_shipped_start_is_answered_in_one_step() {
        for (dots, first_wins) in ShippedFile::All.starts() {
            let start = Position::start(dots).unwrap();
            let mut solver = Solver::new();
            assert!(Shipped::default().teach_start(&start, &mut solver), "{dots}");
            let child = solver.winning_child(&start, &Budget::default().with_steps(1)).unwrap();
            assert_eq!(child.is_some(), first_wins, "{dots}");
        }
    }

    #[test]
    fn reading_stops_when_the_budget_says_so_and_goes_on_later() {
        let position = read("0*4.AB|AB");
        let mut solver = Solver::new();
        let mut shipped = Shipped::default();
        let looks = std::sync::atomic::AtomicUsize::new(0);
        let brief = Budget::default()
            .with_watcher(move |_| looks.fetch_add(1, std::sync::atomic::Ordering::Relaxed) == 0);
        assert!(shipped.teach_below(&position, &mut solver, &brief).is_err());
        assert_eq!(solver.solved().count(), BATCH);
        shipped.teach_below(&position, &mut solver, &Budget::default()).unwrap();
        assert_eq!(solver.solved().count(), shipped.support().map(|proof| proof.entries()).sum::<usize>());
    }
}
