//! Reduced canonical trees: games in Conway's simplest misère form. Two games with the same tree can
//! stand for each other in any sum.
//!
//! A heap of one, `*1`, is a single spare move, and two of them cancel. So trees are made in pairs: an
//! even id for a game, and the next for that game plus `*1`.

use super::interner::Interner;

/// Greater than each of its options.
pub type Tree = u32;

/// The game with no moves.
pub const ZERO: Tree = 0;
/// `*1`. To add it to a tree, flip this bit.
pub const STAR: Tree = 1;

#[derive(Clone, Copy)]
struct Facts {
    mover_wins: bool,
    height: u8,
}

pub struct Trees {
    /// Each tree's options, in order.
    options: Interner<Tree>,
    facts: Vec<Facts>,
    /// The pairs that have been added up, and what each came to.
    pairs: Interner<Tree>,
    sums: Vec<Tree>,
}

impl Default for Trees {
    fn default() -> Self {
        let mut trees = Self {
            options: Interner::default(),
            facts: Vec::new(),
            pairs: Interner::default(),
            sums: Vec::new(),
        };
        trees.add_pair(&[]);
        trees
    }
}

impl Trees {
    pub fn options(&self, tree: Tree) -> &[Tree] {
        self.options.get(tree)
    }

    /// Whether the player to move wins it on its own.
    pub fn mover_wins(&self, tree: Tree) -> bool {
        self.facts[tree as usize].mover_wins
    }

    /// The most moves that it can last.
    pub fn height(&self, tree: Tree) -> u8 {
        self.facts[tree as usize].height
    }

    /// The tree of the game whose moves lead to `options`.
    pub fn with_options(&mut self, mut options: Vec<Tree>) -> Tree {
        options.sort_unstable();
        options.dedup();
        let known = self.options.find(&options).or_else(|| self.simpler(&options));
        known.unwrap_or_else(|| self.add_pair(&options))
    }

    /// The tree of two games side by side.
    pub fn sum(&mut self, left: Tree, right: Tree) -> Tree {
        let star = (left ^ right) & STAR;
        let pair @ [low, high] = [left.min(right) & !STAR, left.max(right) & !STAR];
        if low == ZERO {
            return high ^ star;
        }
        if let Some(id) = self.pairs.find(&pair) {
            return self.sums[id as usize] ^ star;
        }
        let mut options = Vec::new();
        for (moved, other) in [(low, high), (high, low)] {
            for index in 0..self.options(moved).len() {
                options.push(self.sum(self.options(moved)[index], other));
            }
        }
        let sum = self.with_options(options);
        self.pairs.add(&pair);
        self.sums.push(sum);
        sum ^ star
    }

    pub fn bytes(&self) -> usize {
        self.options.bytes() + self.pairs.bytes() + size_of_val(&self.facts[..]) + size_of_val(&self.sums[..])
    }

    /// A game equals a simpler one if it has all of that one's options, and each of its other options
    /// can be answered by a move back to that one. If the simpler game is [`ZERO`], which the mover
    /// wins, then the mover must win this game too.
    fn simpler(&self, options: &[Tree]) -> Option<Tree> {
        // The greatest option can only be one of the others.
        self.options(*options.last()?).iter().copied().find(|&simpler| {
            let kept = self.options(simpler);
            kept.iter().all(|&option| has(options, option))
                && options.iter().all(|&option| has(kept, option) || has(self.options(option), simpler))
                && (simpler != ZERO || self.is_won_with(options))
        })
    }

    fn is_won_with(&self, options: &[Tree]) -> bool {
        options.is_empty() || options.iter().any(|&option| !self.mover_wins(option))
    }

    fn add_pair(&mut self, options: &[Tree]) -> Tree {
        let tree = self.add(options);
        let mut beside_star: Vec<_> = options.iter().map(|option| option ^ STAR).chain([tree]).collect();
        beside_star.sort_unstable();
        self.add(&beside_star);
        tree
    }

    fn add(&mut self, options: &[Tree]) -> Tree {
        let height = options.iter().map(|&option| self.height(option) + 1).max().unwrap_or(0);
        self.facts.push(Facts { mover_wins: self.is_won_with(options), height });
        self.options.add(options)
    }
}

fn has(trees: &[Tree], tree: Tree) -> bool {
    trees.binary_search(&tree).is_ok()
}
