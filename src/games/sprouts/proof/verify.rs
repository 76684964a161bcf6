//! Checks a proof, with nothing but moves, lands and XOR.
//!
//! A land has nimber n when some child has each smaller nimber and no child has n. A position's nimber
//! is the XOR of its lands' nimbers. Every child has fewer lives than its parent, so if each entry
//! follows from the others, then by induction on lives all are true. That holds too when a child's
//! pieces are swapped for simpler ones, since those never have more lives.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::entries::{Children, Entries, Listing};
use super::name_map::NameMap;
use super::{Claim, Proof};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::games::sprouts::position::{Naming, moves, write_land};

/// No solver lists this many moves of one land.
const MAX_MOVES: u64 = 10_000_000;
const QUICK: Listing = Listing::Simplified(Naming::Quick);
const EXACT: Listing = Listing::Simplified(Naming::Exact);
/// How many entries a thread takes at a time. Neighbours have many children in common.
const BATCH: usize = 256;

impl Proof {
    /// Succeeds only if every entry and every claim is proved. One step of the budget is one entry.
    ///
    /// # Errors
    ///
    /// If an entry or a claim does not follow from the others, or if `budget` runs out.
    pub fn verify(&self, budget: &Budget) -> Result<()> {
        let entries = Entries::of(self);
        check_entries(self, &entries, budget)?;
        let mut checker = Checker::new(&entries, budget);
        for (position, claim) in &self.claims {
            let lands: Vec<&[u8]> = position.names().collect();
            let holds = match *claim {
                Claim::Wins => {
                    checker.differs(&lands, 0, EXACT)? || checker.differs(&lands, 0, Listing::Plain)?
                }
                Claim::Nimber(nimber) => entries.sum(lands.into_iter()) == Some(nimber),
            };
            if !holds {
                return Err(unproved("this claim").at(format!("`{position} {claim}`")));
            }
        }
        Ok(())
    }
}

/// Shares the entries among the budget's threads. Batches are taken in order and each is finished, so the
/// fault that is reported is the first, however many threads there are.
fn check_entries(proof: &Proof, entries: &Entries, budget: &Budget) -> Result<()> {
    let list = proof.sorted_entries();
    let next = AtomicUsize::new(0);
    let first_fault = || {
        let mut checker = Checker::new(entries, budget);
        loop {
            let number = next.fetch_add(1, Relaxed);
            for &(land, nimber) in list.chunks(BATCH).nth(number)? {
                let place = |error: Error| error.at(format!("`{} {nimber}`", write_land(land)));
                let listings = if proof.plain.contains(land) { [Listing::Plain; 2] } else { [QUICK, EXACT] };
                if let Err(error) =
                    budget.spend(1).and_then(|()| checker.entry(land, nimber, listings).map_err(place))
                {
                    next.store(list.len(), Relaxed);
                    return Some((number, error));
                }
            }
        }
    };
    let threads = budget.threads().min(list.len().div_ceil(BATCH));
    std::thread::scope(|scope| {
        // Without a thread the check is slower, and no different.
        let helpers: Vec<_> = (1..threads)
            .filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, first_fault).ok())
            .collect();
        let own = first_fault();
        let faults = helpers.into_iter().filter_map(|helper| helper.join().expect("a check does not panic"));
        faults.chain(own).min_by_key(|(number, _)| *number).map_or(Ok(()), |(_, error)| Err(error))
    })
}

struct Checker<'a> {
    entries: &'a Entries,
    budget: &'a Budget,
    /// Bit k is set once a land is found to have a child of nimber k.
    shown: NameMap<u32>,
    children: Children,
    /// Lists the children of an entry, while the other lists theirs.
    outer: Option<Box<Children>>,
}

impl<'a> Checker<'a> {
    fn new(entries: &'a Entries, budget: &'a Budget) -> Self {
        Self { entries, budget, shown: NameMap::default(), children: Children::default(), outer: None }
    }

    /// Whatever the `first` listing fails to show is tried with the `second`.
    fn entry(&mut self, land: &[u8], nimber: u8, [first, second]: [Listing; 2]) -> Result<()> {
        for smaller in 0..nimber {
            if !self.has_child(land, smaller, first)? && !self.has_child(land, smaller, second)? {
                return Err(unproved(&format!("that some move leads to nimber {smaller}")));
            }
        }
        check_width(land)?;
        let mut outer = self.outer.take().unwrap_or_default();
        let mut verdict = Ok(());
        outer.any(land, first, |lands, heap| {
            verdict = self.child(&Vec::from_iter(lands.iter()), nimber ^ heap, [first, second]);
            verdict.is_err()
        });
        self.outer = Some(outer);
        verdict
    }

    fn child(&mut self, lands: &[&[u8]], nimber: u8, [first, second]: [Listing; 2]) -> Result<()> {
        if self.differs(lands, nimber, first)? {
            return Ok(());
        }
        let child = self.children.mover.position(lands.iter().copied());
        if self.differs(&Vec::from_iter(child.names()), nimber, second)? {
            return Ok(());
        }
        Err(unproved(&format!("that the move to `{child}` changes the nimber")))
    }

    /// Whether a position's nimber is shown not to be `nimber`. One of its lands may lack an entry, if
    /// it has a child of the very nimber that it would need to have itself.
    fn differs(&mut self, lands: &[&[u8]], nimber: u8, listing: Listing) -> Result<bool> {
        let mut sum = 0;
        let mut unknown = None;
        for &land in lands {
            match self.entries.get(land) {
                Some(nimber) => sum ^= nimber,
                None if unknown.is_some() => return Ok(false),
                None => unknown = Some(land),
            }
        }
        unknown.map_or(Ok(sum != nimber), |land| self.has_child(land, sum ^ nimber, listing))
    }

    /// Whether some move leads to lands whose entries come to `nimber`.
    fn has_child(&mut self, land: &[u8], nimber: u8, listing: Listing) -> Result<bool> {
        let bit = 1u32.checked_shl(nimber.into()).unwrap_or(0);
        if self.shown.get(land).is_some_and(|shown| shown & bit != 0) {
            return Ok(true);
        }
        self.budget.spend(0)?;
        check_width(land)?;
        let found = self
            .children
            .any(land, listing, |lands, heap| self.entries.sum(lands.iter()) == Some(nimber ^ heap));
        if found {
            *self.shown.entry(land) |= bit;
        }
        Ok(found)
    }
}

fn check_width(land: &[u8]) -> Result<()> {
    if moves::count(land) > MAX_MOVES {
        return Err(Error::new(format!("a land has more than {MAX_MOVES} moves, too many to check")));
    }
    Ok(())
}

fn unproved(what: &str) -> Error {
    Error::new(format!("the entries do not prove {what}"))
        .with_hint("an entry is wrong or missing; make the proof again, in a new file")
}
