//! The levels that a kind has, and whom each suits.

use super::Level;

/// The youngest age, in years, that each level of a kind suits. These are model-labelled estimates.
#[derive(Clone, Copy, Debug)]
pub struct Ages {
    from_level_one: [usize; 3],
    has_level_zero: bool,
}

impl Ages {
    /// Level 0 means the same in every kind.
    const LEVEL_ZERO: usize = 6;

    /// For a kind with levels 1, 2 and 3.
    pub const fn new(from_level_one: [usize; 3]) -> Self {
        Self { from_level_one, has_level_zero: false }
    }

    pub const fn with_level_zero(self) -> Self {
        Self { has_level_zero: true, ..self }
    }

    pub fn levels(self) -> &'static [Level] {
        if self.has_level_zero { &Level::ALL } else { &Level::USUAL }
    }

    pub fn of(self, level: Level) -> usize {
        if level == Level::Zero { Self::LEVEL_ZERO } else { level.pick(self.from_level_one) }
    }

    pub fn youngest(self) -> usize {
        self.of(self.levels()[0])
    }
}
