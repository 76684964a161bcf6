//! Depth-first proof-number search on sums.
//!
//! To win, the mover needs one lost child, and to lose, every child won. So the search always follows
//! the child that looks cheapest to prove lost, until another looks cheaper.

use super::estimate::Costs;
use super::interner::Interner;
use super::lands::{LandId, Lands};
use super::sum::Sum;
use crate::budget::Budget;
use crate::error::Result;

/// How far past the second-best child the best is followed. More means less climbing up and down.
const PATIENCE: f32 = 1.3;
const NO_LIMIT: Costs = Costs { win: f32::INFINITY, loss: f32::INFINITY };

/// The costs of every sum that has been visited.
#[derive(Default)]
pub struct SumTable {
    sums: Interner<u32>,
    costs: Vec<Costs>,
}

impl SumTable {
    fn get(&self, sum: &Sum) -> Option<Costs> {
        self.sums.find(sum.key()).map(|id| self.costs[id as usize])
    }

    fn set(&mut self, sum: &Sum, costs: Costs) {
        if let Some(id) = self.sums.find(sum.key()) {
            self.costs[id as usize] = costs;
        } else {
            self.sums.add(sum.key());
            self.costs.push(costs);
        }
    }

    pub fn bytes(&self) -> usize {
        self.sums.bytes() + size_of_val(&self.costs[..])
    }
}

struct Child {
    sum: Sum,
    costs: Costs,
}

pub struct Search<'a> {
    lands: &'a mut Lands,
    table: &'a mut SumTable,
    budget: &'a Budget,
    /// The bytes in the lists of children along the path from the root.
    path_bytes: usize,
}

impl<'a> Search<'a> {
    pub fn new(lands: &'a mut Lands, table: &'a mut SumTable, budget: &'a Budget) -> Self {
        Self { lands, table, budget, path_bytes: 0 }
    }

    /// The lands after a winning move, if there is one. Real moves are tried here, and not those of
    /// trees, so that the one found can be played.
    ///
    /// # Errors
    ///
    /// If the search cannot be finished within the budget.
    pub fn winning_child(&mut self, root: &[LandId]) -> Result<Option<Vec<LandId>>> {
        let mut reached = Vec::new();
        for (place, &land) in root.iter().enumerate().filter(|(place, land)| !root[..*place].contains(land)) {
            self.list_children(land)?;
            self.hold(self.lands.children(land).count(), 2 * root.len())?;
            let children = self.lands.children(land);
            reached.extend(children.map(|child| [&root[..place], &root[place + 1..], child].concat()));
        }
        let mut children: Vec<_> = reached.iter().map(|ids| self.child(Sum::of(ids, self.lands))).collect();
        self.follow(&mut children, NO_LIMIT, false)?;
        Ok(children
            .iter()
            .position(|child| child.costs == Costs::LOST)
            .map(|place| reached.swap_remove(place)))
    }

    /// Works on a sum until it is settled, or one of its costs reaches its limit.
    fn visit(&mut self, sum: &mut Sum, limits: Costs) -> Result<Costs> {
        sum.simplify(self.lands, self.budget)?;
        let known = self.known(sum);
        if let Some(settled) = known.filter(|costs| costs.is_settled()) {
            return Ok(settled);
        }
        self.budget.spend(1)?;
        sum.lands().try_for_each(|land| self.list_children(land))?;
        let mut sums = sum.children(self.lands);
        let held = self.path_bytes;
        self.hold(sums.len(), sum.key().len())?;
        sums.sort_unstable();
        sums.dedup();
        let mut children: Vec<_> = sums.into_iter().map(|sum| self.child(sum)).collect();
        let costs = self.follow(&mut children, limits, known.is_none())?;
        self.path_bytes = held;
        self.table.set(sum, costs);
        Ok(costs)
    }

    /// Gives the costs of the children's parent. The limits count only once there is news, so that
    /// every descent gets somewhere.
    fn follow(&mut self, children: &mut [Child], limits: Costs, mut has_news: bool) -> Result<Costs> {
        loop {
            let mut costs = Costs::LOST;
            let mut best = 0;
            let mut second = f32::INFINITY;
            for (place, child) in children.iter().enumerate() {
                if child.costs == Costs::LOST {
                    return Ok(Costs::WON);
                }
                costs.loss = (costs.loss + child.costs.win).min(Costs::MAX);
                second = second.min(child.costs.loss.max(costs.win));
                if child.costs.loss < costs.win {
                    best = place;
                    costs.win = child.costs.loss;
                }
            }
            if costs == Costs::LOST || has_news && (costs.win >= limits.win || costs.loss >= limits.loss) {
                return Ok(costs);
            }
            let best = &mut children[best];
            let others = costs.loss - best.costs.win;
            let limits = Costs { win: limits.loss - others, loss: limits.win.min(second * PATIENCE) };
            best.costs = self.visit(&mut best.sum, limits)?;
            has_news = true;
        }
    }

    fn child(&self, sum: Sum) -> Child {
        Child { costs: self.known(&sum).unwrap_or_else(|| sum.size(self.lands).costs()), sum }
    }

    fn known(&self, sum: &Sum) -> Option<Costs> {
        match sum.as_tree() {
            Some(tree) if self.lands.trees.mover_wins(tree) => Some(Costs::WON),
            Some(_) => Some(Costs::LOST),
            None => self.table.get(sum),
        }
    }

    fn list_children(&mut self, land: LandId) -> Result<()> {
        self.check_room(self.lands.bytes_to_list(land))?;
        self.lands.list_children(land, self.budget)
    }

    /// Counts a list of children, of about `parts` parts each, as being on the path.
    fn hold(&mut self, children: usize, parts: usize) -> Result<()> {
        let bytes = children.saturating_mul(2 * size_of::<Child>() + parts * size_of::<u32>());
        self.check_room(bytes)?;
        self.path_bytes += bytes;
        Ok(())
    }

    fn check_room(&self, bytes: usize) -> Result<()> {
        let used = self.lands.bytes() + self.table.bytes() + self.path_bytes;
        if used.saturating_add(bytes) > self.budget.memory() {
            Err(self.budget.out_of_memory())
        } else {
            Ok(())
        }
    }
}
