//! A position on a board of any shape, written over lists of vertices and cells.

use super::cells::Cells;
use super::layout::{Layout, MAX_EMPTY};
use super::{Coins, Key, Moves, Position, Risks, Step, bits};
use crate::games::triumph::rules::{Board, Cell, Colour, Vertex};

#[derive(Clone, Copy)]
pub struct General<const WORDS: usize, const COLOURS: usize> {
    /// For each colour, the live cells that lack it.
    lacking: [Cells<WORDS>; COLOURS],
    empty: u32,
    /// The vertices coloured in this search, and the two bits of their colours.
    coloured: u32,
    colour_bits: [u32; 2],
    coins: Coins,
    prizes: [u8; MAX_EMPTY],
    /// Play only takes cells away, so old risks stay true.
    risks: [u8; MAX_EMPTY],
}

impl<const WORDS: usize, const COLOURS: usize> Position for General<WORDS, COLOURS> {
    type Layout = Layout<WORDS>;

    fn start(board: &Board, vertices: &[Vertex], cells: &[Cell]) -> (Layout<WORDS>, Self) {
        let mut lacking = [Cells::NONE; COLOURS];
        for (index, cell) in cells.iter().enumerate() {
            for (lacking, colour) in lacking.iter_mut().zip(Colour::ALL) {
                if cell.vertices().iter().all(|&vertex| board.get(vertex) != Some(colour)) {
                    lacking.insert(index);
                }
            }
        }
        let empty = (0..vertices.len()).fold(0, |empty, at| empty | 1 << at);
        let coins = Coins::default();
        let prizes = [0; MAX_EMPTY];
        let risks = [0; MAX_EMPTY];
        let start = Self { lacking, empty, coloured: 0, colour_bits: [0; 2], coins, prizes, risks };
        (Layout::new(vertices, cells), start)
    }

    fn after_all(&self, layout: &Layout<WORDS>, steps: &[Step]) -> Self {
        let mut next = *self;
        steps.iter().for_each(|&step| next.colour(layout, step));
        next.reprice(layout, next.empty);
        next.review_risks(layout);
        next
    }

    fn after(&self, layout: &Layout<WORDS>, step: Step) -> Self {
        let mut next = *self;
        next.colour(layout, step);
        next.reprice(layout, layout.neighbours[step.0] & next.empty);
        next
    }

    fn after_coin(&self) -> Self {
        Self { coins: self.coins.without_largest(), ..*self }
    }

    fn coins(&self) -> Coins {
        self.coins
    }

    fn empty_count(&self) -> i32 {
        self.empty.count_ones() as i32
    }

    fn grabs(&self, layout: &Layout<WORDS>) -> (i32, Moves) {
        let top =
            i32::from(self.prizes.iter().fold(0, |top, &prize| prize.max(top))).max(self.coins.largest());
        (top, self.moves(layout, top))
    }

    fn moves(&self, layout: &Layout<WORDS>, claims: i32) -> Moves {
        let mut moves = Moves::default();
        let shared = self.shared();
        for at in bits(self.empty).filter(|&at| i32::from(self.prizes[at]) >= claims) {
            let ripe = layout.around[at] & !shared;
            for (vertices, &cells) in moves.0.iter_mut().zip(&self.lacking) {
                *vertices |= u64::from((cells & ripe).count() == claims) << at;
            }
        }
        moves
    }

    fn review(&mut self, layout: &Layout<WORDS>) -> impl Risks + use<WORDS, COLOURS> {
        self.coloured = self.remembered(layout);
        self.review_risks(layout);
        self.risks
    }

    fn ceiling(&self, _: i32) -> i32 {
        // Adding 8 keeps the bytes from going below zero.
        let first =
            self.prizes.iter().zip(self.risks).map(|(prize, risk)| (2 * prize + 8).saturating_sub(risk));
        let first = i32::from(first.fold(0, u8::max)) - 8;
        (first.max(2 * self.coins.largest()) + total(&self.risks)) / 2
    }

    /// Whether a cell is live can be read from the key: it is exactly when none of its vertices is
    /// forgotten and no colour repeats.
    fn key(&self, layout: &Layout<WORDS>) -> Key {
        let remembered = self.remembered(layout);
        let [low, high] = self.colour_bits.map(|bits| bits & remembered);
        ([remembered, low | self.empty, high].map(u64::from), self.coins.0)
    }
}

impl<const WORDS: usize, const COLOURS: usize> General<WORDS, COLOURS> {
    fn colour(&mut self, layout: &Layout<WORDS>, (at, colour): Step) {
        let around = layout.around[at];
        let spoilt = around & !self.lacking[colour];
        self.lacking =
            std::array::from_fn(|other| self.lacking[other] & !if other == colour { around } else { spoilt });
        self.remove(at);
        self.coloured |= 1 << at;
        self.colour_bits[0] |= (colour as u32 & 1) << at;
        self.colour_bits[1] |= (colour as u32 >> 1) << at;
    }

    fn remove(&mut self, at: usize) {
        self.empty &= !(1 << at);
        self.prizes[at] = 0;
        self.risks[at] = 0;
    }

    /// Brings the prizes of the `changed` vertices up to date, and turns lone ones into coins.
    fn reprice(&mut self, layout: &Layout<WORDS>, changed: u32) {
        let shared = self.shared();
        for at in bits(changed) {
            let ripe = layout.around[at] & !shared;
            let prize = self.lacking.iter().map(|&cells| (cells & ripe).count()).fold(0, i32::max);
            self.prizes[at] = prize as u8;
            if ripe == layout.around[at] {
                self.coins.add(prize);
                self.lacking = self.lacking.map(|cells| cells & !ripe);
                self.remove(at);
            }
        }
    }

    /// The coloured vertices that are in a live cell. Positions that differ only at the others are one.
    fn remembered(&self, layout: &Layout<WORDS>) -> u32 {
        let live = self.lacking.iter().fold(Cells::NONE, |live, &cells| live | cells);
        bits(self.coloured).fold(0, |kept, at| kept | u32::from(!(layout.around[at] & live).is_empty()) << at)
    }

    /// The live cells with more than one empty vertex.
    fn shared(&self) -> Cells<WORDS> {
        let mut once = Cells::NONE;
        let mut twice = Cells::NONE;
        for &cells in &self.lacking {
            twice = twice | once & cells;
            once = once | cells;
        }
        twice
    }

    /// Shares out the risks afresh, as low as is quick to find.
    fn review_risks(&mut self, layout: &Layout<WORDS>) {
        let mut heavy = 0;
        for at in bits(self.empty) {
            let lacking = self.lacking.map(|cells| cells & layout.around[at]);
            for other in bits(layout.neighbours[at] & self.empty & ((1 << at) - 1)) {
                // Cells on one edge add to one prize only if they lack the same two colours.
                let edge = lacking.map(|cells| cells & layout.around[other]);
                let mut several = false;
                for (colour, &cells) in edge.iter().enumerate() {
                    edge[..colour].iter().for_each(|&others| several |= (cells & others).has_several());
                }
                heavy |= if several { 1 << at | 1 << other } else { 0 };
            }
        }
        let most_on_an_edge = if COLOURS == 3 { 2 } else { 6 };
        let light = self.empty & !heavy;
        bits(heavy).for_each(|at| self.risks[at] = most_on_an_edge);
        bits(light).for_each(|at| self.risks[at] = u8::from(layout.neighbours[at] & light != 0));
    }
}

fn total(risks: &[u8; MAX_EMPTY]) -> i32 {
    risks.iter().fold(0u8, |sum, &risk| sum.wrapping_add(risk)).into()
}

impl Risks for [u8; MAX_EMPTY] {
    fn ceiling_after(&self, at: usize) -> i32 {
        (total(self) - i32::from(self[at])) / 2
    }
}
