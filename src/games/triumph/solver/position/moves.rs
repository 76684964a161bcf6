//! Sets of moves.

/// A vertex and a colour, by their numbers.
pub type Step = (usize, usize);

/// A move at an empty vertex, or none for taking the largest coin.
pub type Choice = Option<Step>;

/// For each colour, a set of vertices. The moves come in reading order, and then by colour.
#[derive(Clone, Copy, Default)]
pub struct Moves(pub(super) [u64; 4]);

impl Moves {
    pub fn among(self, others: Self) -> Self {
        Self(std::array::from_fn(|colour| self.0[colour] & others.0[colour]))
    }

    pub(super) fn vertices(self) -> u64 {
        self.0.iter().fold(0, |all, vertices| all | vertices)
    }
}

impl Iterator for Moves {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let vertices = self.vertices();
        if vertices == 0 {
            return None;
        }
        // Branches here would be mispredicted. `sought` becomes 0 at the first colour that has it.
        let mut sought = vertices & vertices.wrapping_neg();
        let mut colour = 0;
        for vertices in &mut self.0 {
            (*vertices, sought) = (*vertices & !sought, sought & !*vertices);
            colour += usize::from(sought != 0);
        }
        Some((vertices.trailing_zeros() as usize, colour))
    }
}

/// Some moves at empty vertices, and then perhaps the largest coin.
#[derive(Clone, Copy)]
pub struct Choices {
    moves: Moves,
    coin: bool,
}

impl Choices {
    pub fn new(moves: Moves, coin: bool) -> Self {
        Self { moves, coin }
    }
}

impl Iterator for Choices {
    type Item = Choice;

    #[inline(always)]
    fn next(&mut self) -> Option<Choice> {
        match self.moves.next() {
            None => std::mem::take(&mut self.coin).then_some(None),
            step => Some(step),
        }
    }
}
