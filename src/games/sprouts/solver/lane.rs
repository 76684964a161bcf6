//! Depth-first proof-number search on couples: a land played beside a nim heap, which the mover loses
//! exactly when the heap is the land's nimber (Lemoine and Viennot, arXiv 1011.5841).
//!
//! A child with several lands of unknown nimber is not searched as a whole. The easier lands get their
//! nimbers first, and these go into the heap beside the hardest.

use super::table::{Costs, Id, LandTable};

const NO_LIMIT: Costs = Costs { win: f32::INFINITY, loss: f32::INFINITY };

#[derive(Clone, Copy)]
pub struct Couple {
    pub land: Id,
    pub heap: u8,
}

/// A couple is worked on until one of its costs reaches `either`, or both reach `both`.
#[derive(Clone, Copy)]
struct Frame {
    couple: Couple,
    either: Costs,
    both: Costs,
    /// Limits count only once some work was done, so that every descent gets somewhere.
    has_worked: bool,
}

/// A move from a couple, as far as it is unsettled.
#[derive(Clone, Copy)]
struct Choice {
    costs: Costs,
    /// What to work on next.
    next: Couple,
    /// Whether `next` is only a step toward the nimber of one land among several.
    is_step: bool,
}

/// One path from the root down to a land that is waiting for its children.
#[derive(Default)]
pub struct Lane {
    stack: Vec<Frame>,
}

impl Lane {
    /// Moves on to the next couple whose children are needed, or to `None` once `root` is settled.
    pub fn advance(&mut self, table: &mut LandTable, root: Couple) -> Option<Couple> {
        let first_settled =
            self.stack.iter().position(|frame| table[frame.couple.land].is_settled(frame.couple.heap));
        self.climb_to(first_settled.unwrap_or(self.stack.len()), table);
        loop {
            let Some(frame) = self.stack.last_mut() else {
                if table[root.land].is_settled(root.heap) {
                    return None;
                }
                self.enter(
                    Frame { couple: root, either: NO_LIMIT, both: NO_LIMIT, has_worked: false },
                    table,
                );
                continue;
            };
            let has_worked = std::mem::replace(&mut frame.has_worked, true);
            if !table.is_expanded(frame.couple.land) {
                return Some(frame.couple);
            }
            match next_frame(table, Frame { has_worked, ..*frame }) {
                Some(next) => self.enter(next, table),
                None => self.climb_to(self.stack.len() - 1, table),
            }
        }
    }

    fn enter(&mut self, frame: Frame, table: &mut LandTable) {
        table[frame.couple.land].visitors += 1;
        self.stack.push(frame);
    }

    pub fn climb_to(&mut self, depth: usize, table: &mut LandTable) {
        for frame in self.stack.drain(depth..) {
            table[frame.couple.land].visitors -= 1;
        }
    }
}

/// Brings a couple's costs up to date, and says where to go down, if anywhere.
fn next_frame(table: &mut LandTable, frame: Frame) -> Option<Frame> {
    let Couple { land, heap } = frame.couple;
    let mut costs = Costs { win: f32::INFINITY, loss: 0.0 };
    let mut best = None;
    let mut ranks = [f32::INFINITY; 2];
    let mut weigh = |choice: Choice| {
        costs = Costs { win: costs.win.min(choice.costs.loss), loss: costs.loss + choice.costs.win };
        let visitors = table[choice.next.land].visitors - u8::from(choice.next.land == land);
        let rank = choice.costs.loss * (1.0 + table.steering.crowding * f32::from(visitors));
        if rank < ranks[0] || best.is_none() {
            best = Some(choice);
            ranks = [rank, ranks[0]];
        } else {
            ranks[1] = ranks[1].min(rank);
        }
    };
    let mut excluded = table[land].excluded;
    let mut children = 0;
    for child in table.children(land) {
        children += 1;
        match choice(table, child, heap) {
            Child::Known(nimber) => excluded |= 1 << nimber,
            Child::Won => {}
            Child::Open(choice) => weigh(choice),
        }
    }
    for smaller in (0..heap).filter(|smaller| excluded >> smaller & 1 == 0) {
        weigh(Choice {
            costs: table.costs(land, smaller),
            next: Couple { land, heap: smaller },
            is_step: false,
        });
    }
    table[land].excluded = excluded;
    table.effort += children;
    if table[land].is_settled(heap) {
        return None;
    }
    let Some(best) = best else {
        table.set_nimber(land, heap);
        return None;
    };
    table.set_costs(land, heap, costs);
    let Frame { either, both, has_worked, .. } = frame;
    let is_over = costs.win >= either.win
        || costs.loss >= either.loss
        || costs.win >= both.win && costs.loss >= both.loss;
    if is_over && has_worked {
        return None;
    }
    let others = costs.loss - best.costs.win;
    let either =
        Costs { win: either.loss - others, loss: either.win.min(ranks[1] * table.steering.patience) };
    let both = Costs { win: both.loss - others, loss: both.win };
    if !best.is_step {
        return Some(Frame { couple: best.next, either, both, has_worked: false });
    }
    let slack = |limits: Costs| {
        [
            (limits.win - best.costs.win) / table.steering.easier.win,
            (limits.loss - best.costs.loss) / table.steering.easier.loss,
        ]
    };
    let [a, b] = slack(either);
    let [c, d] = slack(both);
    let limit = step_cost(table, best.next.land) + a.min(b).min(c.max(d));
    Some(Frame {
        couple: best.next,
        either: NO_LIMIT,
        both: Costs { win: limit, loss: limit },
        has_worked: false,
    })
}

enum Child {
    Known(u8),
    /// Proved a win for whoever moves in it.
    Won,
    Open(Choice),
}

fn choice(table: &LandTable, (lands, mut sum): (&[Id], u8), heap: u8) -> Child {
    let mut easiest = None;
    let mut hardest = None;
    let mut steps = 0.0;
    for &land in lands {
        match table[land].nimber {
            Some(nimber) => sum ^= nimber,
            None => {
                if let Some(easier) = hardest.replace(land) {
                    easiest.get_or_insert(easier);
                    steps += step_cost(table, easier);
                }
            }
        }
    }
    let Some(land) = hardest else { return Child::Known(sum) };
    match easiest {
        None if table[land].is_settled(heap ^ sum) => Child::Won,
        None => {
            let next = Couple { land, heap: heap ^ sum };
            Child::Open(Choice { costs: table.costs(land, next.heap), next, is_step: false })
        }
        Some(easiest) => {
            let Costs { win, loss } = table.first_costs(land, heap ^ sum);
            let next = Couple { land: easiest, heap: table[easiest].least() };
            Child::Open(Choice {
                costs: Costs {
                    win: win + steps * table.steering.easier.win,
                    loss: loss + steps * table.steering.easier.loss,
                },
                next,
                is_step: true,
            })
        }
    }
}

/// The cost of settling the least value that a land's nimber may have.
fn step_cost(table: &LandTable, land: Id) -> f32 {
    let Costs { win, loss } = table.costs(land, table[land].least());
    win.min(loss)
}
