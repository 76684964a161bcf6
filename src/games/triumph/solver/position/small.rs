//! A position on a triangle up to side 8. Every set is one word, so all the vertices are worked on at once.
//!
//! A cell with two empty vertices cannot have a colour twice. So on a triangle two empty neighbours
//! always share two live cells, and a coin is a vertex with no empty neighbour.

use std::array::from_fn;

use super::plane::{self, Counts, EDGES, flanked, neighbours};
use super::{Coins, Key, Moves, Position, Risks, Step, bits};
use crate::games::triumph::rules::{Board, Cell, Vertex};

/// It has 64 cells and 21 inner vertices.
pub const MAX_SMALL_SIDE: usize = 8;

/// Coins are worth 0 to 6, and have the lowest bits of a key.
const COIN_BITS: usize = 7;

pub struct Layout {
    /// Where each of the start's empty vertices is in a plane.
    places: Vec<usize>,
    /// By place, a vertex's cells and its bit in a key.
    around: [(u64, u32); 64],
}

#[derive(Clone, Copy, Default)]
pub struct Small {
    /// For each colour, the live cells that lack it.
    lacking: [u64; 3],
    /// For each colour, the vertices that have it, and what it claims at each empty one.
    coloured: [u64; 3],
    claims: [Counts; 3],
    empty: u64,
    /// The same vertices, by their bits in a key.
    packed: u32,
    empty_count: i32,
    coins: Coins,
    /// Whether an even number of moves are left.
    even: bool,
}

impl Position for Small {
    type Layout = Layout;

    fn start(board: &Board, vertices: &[Vertex], cells: &[Cell]) -> (Layout, Self) {
        let places = vertices.iter().filter_map(|&vertex| plane::place(vertex)).collect();
        let mut layout = Layout { places, around: [(0, 0); 64] };
        let mut start = Self::default();
        for (index, &at) in layout.places.iter().enumerate() {
            layout.around[at].1 = 1 << (COIN_BITS + index);
            start.packed |= layout.around[at].1;
            start.empty |= 1 << at;
        }
        start.empty_count = vertices.len() as i32;
        start.even = vertices.len().is_multiple_of(2);
        for vertex in board.grid().vertices() {
            if let (Some(colour), Some(at)) = (board.get(vertex), plane::place(vertex)) {
                start.coloured[colour.index()] |= 1 << at;
            }
        }
        for (index, cell) in cells.iter().enumerate() {
            let places = cell.vertices().iter().filter_map(|&vertex| plane::place(vertex));
            let members = places.fold(0u64, |members, at| members | 1 << at);
            let empty = members & start.empty;
            bits(empty).for_each(|at| layout.around[at].0 |= 1 << index);
            for colour in (0..3).filter(|&colour| members & start.coloured[colour] == 0) {
                start.lacking[colour] |= 1 << index;
                if empty.is_power_of_two() {
                    start.claims[colour] = start.claims[colour].plus([empty, 0]);
                }
            }
        }
        (layout, start)
    }

    fn after_all(&self, layout: &Layout, steps: &[Step]) -> Self {
        steps
            .iter()
            .fold(*self, |position, &(index, colour)| position.colour(layout, (layout.places[index], colour)))
            .with_new_coins(layout)
    }

    #[inline(always)]
    fn after(&self, layout: &Layout, step: Step) -> Self {
        self.colour(layout, step).with_new_coins(layout)
    }

    #[inline(always)]
    fn after_coin(&self) -> Self {
        Self { coins: self.coins.without_largest(), even: !self.even, ..*self }
    }

    fn coins(&self) -> Coins {
        self.coins
    }

    fn empty_count(&self) -> i32 {
        self.empty_count
    }

    #[inline(always)]
    fn grabs(&self, _: &Layout) -> (i32, Moves) {
        let (top, moves) = self.top_at_vertices();
        if self.coins.largest() > top { (self.coins.largest(), Moves::default()) } else { (top, moves) }
    }

    fn moves(&self, _: &Layout, claims: i32) -> Moves {
        let [red, green, blue] = self.claims.map(|counts| counts.equal_to(claims) & self.empty);
        Moves([red, green, blue, 0])
    }

    /// Keeps at each vertex the first colour that claims most, and those that could prove better.
    ///
    /// Change the colour of a move, and let the rest of the game go the same way. Only the cells that
    /// the vertex shares can change what is claimed later, each by at most 1. The two cells on a light
    /// edge count as one, since one move finishes both and cannot claim both. So the values of two
    /// colours, less their claims, differ by no more than that count, the *sway*. The values also have
    /// the same parity, so a colour that claims `sway - 1` fewer cannot be the better.
    fn undominated(&self) -> Moves {
        let empty = self.empty;
        let [right, left, down] = self.light_edges();
        // Round the ring: whether each neighbour is empty, and whether the edge to it is light.
        let ring = [empty >> 1, empty >> 9, empty >> 8, empty << 1, empty << 9, empty << 8];
        let light = [right, down, left, right << 1, down << 9, left << 8];
        let shared = (0..6).map(|at| (ring[at] | ring[(at + 1) % 6]) & !light[at]);
        let sway = shared.fold(Counts::default(), |sway, cell| sway.plus([cell, 0]));
        let mut moves = [empty, empty, empty, 0];
        // A sway of 4 or more hardly ever drops a move.
        for at in bits(empty & !sway.0[2]) {
            let claims: [i32; 3] = from_fn(|colour| self.claims[colour].at(at));
            let prize = claims[0].max(claims[1]).max(claims[2]);
            let best = usize::from(claims[0] < prize) + usize::from(claims[0].max(claims[1]) < prize);
            for colour in 0..3 {
                let dominated = (colour != best) & (prize - claims[colour] >= sway.at(at) - 1);
                moves[colour] ^= u64::from(dominated) << at;
            }
        }
        Moves(moves)
    }

    fn review(&mut self, _: &Layout) -> impl Risks + use<> {
        self.risks()
    }

    /// The limit of [`Risks`], for a first move at a vertex or at a coin, sharpened by [`most_gained`] and
    /// [`Self::last_claim`].
    #[inline(always)]
    fn ceiling(&self, target: i32) -> i32 {
        let (top, grabs) = self.top_at_vertices();
        let ceiling = |by_vertex: i32, by_coin: i32| {
            let by_coin = if self.coins.0 == 0 { 0 } else { self.coins.largest() + by_coin };
            (top + by_vertex).max(by_coin) - self.last_claim()
        };
        let most_by_vertex = most_gained(self.empty_count - 1);
        let most_by_coin = most_gained(self.empty_count);
        let rough = ceiling(most_by_vertex, most_by_coin);
        // The risks are slow to find, and seldom halve the gain.
        if rough < target || rough - most_by_vertex / 2 > target {
            return rough;
        }
        let risks = self.risks();
        // A first move that claims less than `top` loses at least the 1 that a lower risk could save.
        let least_risk = i32::from(grabs.vertices() & !(risks.two | risks.one) == 0)
            + i32::from(grabs.vertices() & !risks.two == 0);
        ceiling(((risks.total - least_risk) >> 1).min(most_by_vertex), (risks.total >> 1).min(most_by_coin))
    }

    /// The empty vertices, the colours that each live cell lacks, and the coins: all that play depends on.
    #[inline(always)]
    fn key(&self, _: &Layout) -> Key {
        (self.lacking, self.packed | self.coins.0)
    }
}

impl Small {
    #[inline(always)]
    fn colour(&self, layout: &Layout, (at, colour): Step) -> Self {
        // These change nothing, but spare the checks on every index below.
        let at = at % 64;
        let colour = colour.min(2);
        let (around, bit) = layout.around[at];
        let spoilt = around & !self.lacking[colour];
        // All ones for the colour played. Masks spare the processor a branch that it cannot predict.
        let played = |other: usize| u64::from(other == colour).wrapping_neg();
        // A cell ripens for `other` if it has the colour played and the third one. The three add up to 3.
        let third = |other: usize| self.coloured[3usize.wrapping_sub(colour + other).min(2)] & !played(other);
        let claims = |other: usize| self.claims[other].plus(flanked(at, third(other)));
        Self {
            lacking: from_fn(|other| self.lacking[other] & !(spoilt | around & played(other))),
            coloured: from_fn(|other| self.coloured[other] | 1 << at & played(other)),
            claims: [claims(0), claims(1), claims(2)],
            empty: self.empty ^ 1 << at,
            packed: self.packed ^ bit,
            empty_count: self.empty_count - 1,
            coins: self.coins,
            even: !self.even,
        }
    }

    #[inline(always)]
    fn with_new_coins(mut self, layout: &Layout) -> Self {
        let lone = self.empty & !neighbours(self.empty);
        for at in bits(lone) {
            let (around, bit) = layout.around[at];
            self.coins.add(self.claims.iter().fold(0, |prize, counts| counts.at(at).max(prize)));
            self.lacking.iter_mut().for_each(|cells| *cells &= !around);
            self.packed ^= bit;
            self.empty_count -= 1;
        }
        self.empty ^= lone;
        self
    }

    /// The top prize at an empty vertex, found a binary digit at a time, and the moves that claim it.
    #[inline(always)]
    fn top_at_vertices(&self) -> (i32, Moves) {
        let mut top = 0;
        let mut moves = [self.empty; 3];
        for digit in [2, 1, 0] {
            let having: [u64; 3] = from_fn(|colour| moves[colour] & self.claims[colour].0[digit]);
            let any = having[0] | having[1] | having[2] != 0;
            moves = from_fn(|colour| having[colour] | moves[colour] & u64::from(any).wrapping_sub(1));
            top |= i32::from(any) << digit;
        }
        (top, Moves([moves[0], moves[1], moves[2], 0]))
    }

    /// What the opponent is sure to claim with the last move of the game, up to 1. The argument of
    /// [`Risks`] sets nothing against that claim, so it can be taken off. Prizes never fall.
    #[inline(always)]
    fn last_claim(&self) -> i32 {
        let with_prize = self.claims.iter().flat_map(|counts| counts.0).fold(0, |all, set| all | set);
        i32::from(self.even & (self.empty & !with_prize == 0) & (self.coins.0 & 1 == 0))
    }

    /// An edge between empty vertices is *light* if the third vertices of its two cells have different
    /// colours. A move at one end then adds at most 1 to the prize at the other, and otherwise at most 2.
    /// These are the first ends of the light edges of each kind.
    #[inline(always)]
    fn light_edges(&self) -> [u64; 3] {
        let [red, green, blue] = self.coloured;
        let low = red | blue;
        let high = green | blue;
        let any = red | green | blue;
        let differ = |gap: u32| (low ^ low >> gap | high ^ high >> gap) & any & any >> gap;
        let flanks = [differ(17) << 8, differ(10) << 1, differ(7) >> 1];
        from_fn(|kind| flanks[kind] & self.empty & self.empty >> EDGES[kind])
    }

    /// Risk 2 at the ends of an edge that is not light, and 1 at the ends of any edge still uncovered.
    #[inline(always)]
    fn risks(&self) -> SmallRisks {
        let two = EDGES.iter().zip(self.light_edges()).fold(0, |ends, (step, light)| {
            let heavy = self.empty & self.empty >> step & !light;
            ends | heavy | heavy << step
        });
        let one = self.empty & !two & neighbours(self.empty & !two);
        SmallRisks {
            two,
            one,
            total: plane::total([one, two]),
            most: most_gained(self.empty_count - 1),
            last_claim: self.last_claim(),
        }
    }
}

/// The most that edges with no vertex in common can add among so many vertices: 2 for each pair.
fn most_gained(vertices: i32) -> i32 {
    vertices & !1
}

struct SmallRisks {
    two: u64,
    one: u64,
    total: i32,
    /// The [`most_gained`] after a first move at a vertex.
    most: i32,
    last_claim: i32,
}

impl Risks for SmallRisks {
    fn ceiling_after(&self, at: usize) -> i32 {
        ((self.total - Counts([self.one, self.two, 0]).at(at)) >> 1).min(self.most) - self.last_claim
    }
}
