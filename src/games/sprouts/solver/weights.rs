//! The numbers that steer the search, as [`fit`](super::fit) left them in `weights.tsv`.
//!
//! Each row has two. They add to the logarithm of the cost of a win, and to the logarithm of how much
//! more a loss costs. The last row holds the logarithms of [`Steering`]'s patience and crowding.

use std::sync::LazyLock;

use libm::expf;

use super::table::Costs;

pub const STORED: &str = include_str!("weights.tsv");
pub const REGION_FEATURES: usize = 17;
const LAND_FEATURES: usize = 3;
const ROWS: usize = REGION_FEATURES + LAND_FEATURES + 5;

#[derive(Clone, Copy)]
pub struct Weights(pub [[f32; 2]; ROWS]);

impl Default for Weights {
    fn default() -> Self {
        static FITTED: LazyLock<Weights> = LazyLock::new(|| Weights::from_columns([1, 2]));
        *FITTED
    }
}

impl Weights {
    pub fn from_columns(columns: [usize; 2]) -> Self {
        let mut lines = STORED.lines().skip(1);
        Self(std::array::from_fn(|_| {
            let line = lines.next();
            columns
                .map(|column| line?.split('\t').nth(column)?.parse().ok())
                .map(|number| number.expect("the table is whole"))
        }))
    }

    pub fn region(&self) -> &[[f32; 2]] {
        &self.0[..REGION_FEATURES]
    }

    pub fn land(&self) -> &[[f32; 2]] {
        &self.0[REGION_FEATURES..][..LAND_FEATURES]
    }

    pub fn steering(&self) -> Steering {
        let [.., one, few, many, easier, [patience, crowding]] = self.0;
        Steering {
            heaps: [[0.0; 2], one, few, many].map(factors),
            easier: factors(easier),
            patience: 1.0 + expf(patience),
            crowding: expf(crowding),
        }
    }
}

fn factors([win, ratio]: [f32; 2]) -> Costs {
    Costs { win: expf(win), loss: expf(win + ratio) }
}

#[derive(Clone, Copy)]
pub struct Steering {
    heaps: [Costs; 4],
    /// How much the work on a child's easier lands counts toward its costs.
    pub easier: Costs,
    /// How far past the second-best option the best is followed. More means less climbing up and down.
    pub patience: f32,
    /// How much dearer an option looks for each other lane that is in it.
    pub crowding: f32,
}

impl Default for Steering {
    fn default() -> Self {
        Weights::default().steering()
    }
}

impl Steering {
    /// How much dearer a land is beside this heap than beside none.
    pub fn heap(&self, heap: u8) -> Costs {
        self.heaps[(u8::BITS - heap.leading_zeros()).min(3) as usize]
    }
}
