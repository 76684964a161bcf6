//! Sharing a cake among three with little envy, by Simmons's method as Su tells it (*Rental Harmony*, 1999).
//!
//! The three weights of a vertex are the lengths of three pieces. Each vertex has an owner, and each
//! small triangle has all three owners. A vertex takes the colour of the piece that its owner would
//! pick. Nobody picks an empty piece, so the border is legal, and at a rainbow three people pick three
//! different pieces of nearly the same cutting. Values are whole numbers, so ties fall alike everywhere.

use super::Search;
use crate::error::{Error, Result, excerpt};
use crate::games::triumph::rules::{Grid, Vertex};

/// The cake is a bar of this many equal parts, each with its own flavour.
pub const FLAVOURS: usize = 4;

/// The most that a flavour can be liked. In a taste's text, `a`, `b` and `c` are the digits after 9.
pub const MAX_LIKING: u32 = 12;

/// How much one person likes each flavour. At least one is not 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taste([usize; FLAVOURS]);

impl Taste {
    /// Three tastes, as in `9111/1991/1119`.
    ///
    /// # Errors
    ///
    /// If the text is not three sets of four digits, or one set is all 0.
    pub fn parse_three(text: &str) -> Result<[Self; 3]> {
        let three = text.split('/').take(4).map(parse_taste).collect::<Option<Vec<_>>>();
        three.and_then(|tastes| tastes.try_into().ok()).ok_or_else(|| {
            Error::new(format!("`{}` is not three tastes", excerpt(text)))
                .with_hint("give each of three people four digits, not all 0, as in 9111/1991/1119")
        })
    }

    pub fn likes(self) -> [usize; FLAVOURS] {
        self.0
    }

    /// What each piece is worth, when the cake is cut into these lengths from the left.
    fn values<const N: usize>(self, lengths: [usize; N]) -> [usize; N] {
        let whole: usize = lengths.iter().sum();
        let mut cut = 0;
        lengths.map(|length| {
            cut += length;
            self.value_up_to(whole, cut) - self.value_up_to(whole, cut - length)
        })
    }

    fn value_up_to(self, whole: usize, cut: usize) -> usize {
        (0..FLAVOURS)
            .map(|part| self.0[part] * (cut * FLAVOURS).saturating_sub(part * whole).min(whole))
            .sum()
    }

    /// The same as shares of the whole cake.
    pub fn shares<const N: usize>(self, lengths: [usize; N]) -> [f64; N] {
        let values = self.values(lengths);
        values.map(|value| value as f64 / values.iter().sum::<usize>() as f64)
    }

    /// The piece worth most, and of equals the leftmost.
    pub fn favourite<const N: usize>(self, lengths: [usize; N]) -> usize {
        let values = self.values(lengths);
        (0..N).rev().max_by_key(|&piece| values[piece]).unwrap_or(0)
    }

    /// The lengths of two pieces that are worth exactly the same.
    pub fn halves(self) -> [usize; 2] {
        // Half the value falls inside some part, at a fraction whose denominator is twice that part's liking.
        let total: usize = self.0.iter().sum();
        let mut before = 0;
        for (part, &like) in self.0.iter().enumerate() {
            if 2 * (before + like) >= total {
                let left = 2 * like * part + total - 2 * before;
                return [left, 2 * like * FLAVOURS - left];
            }
            before += like;
        }
        [1, 1]
    }
}

fn parse_taste(digits: &str) -> Option<Taste> {
    let likes =
        digits.trim().chars().take(FLAVOURS + 1).map(|digit| Some(digit.to_digit(MAX_LIKING + 1)? as usize));
    let likes: [usize; FLAVOURS] = likes.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    (likes != [0; FLAVOURS]).then_some(Taste(likes))
}

/// Who is asked at the vertex with these weights. The answer differs at the two ends of every edge.
fn asked(weights: &[usize]) -> usize {
    (weights[1] + 2 * weights[2]) % 3
}

pub fn owner(grid: Grid, vertex: Vertex) -> usize {
    asked(&grid.weights(vertex))
}

/// A cake cut into `N` pieces, one for each of `N` people.
#[derive(Clone, Debug)]
pub struct Sharing<const N: usize> {
    pub tastes: [Taste; N],
    /// From the left.
    pub lengths: [usize; N],
    /// The piece that each person gets.
    pub pieces: [usize; N],
}

impl<const N: usize> Sharing<N> {
    /// The most by which anyone prefers another's piece, as a share of the whole cake.
    pub fn envy(&self) -> f64 {
        self.tastes
            .into_iter()
            .zip(self.pieces)
            .map(|(taste, piece)| self.envy_of(taste, piece))
            .fold(0.0, f64::max)
    }

    fn envy_of(&self, taste: Taste, piece: usize) -> f64 {
        let shares = taste.shares(self.lengths);
        shares.into_iter().fold(0.0, f64::max) - shares[piece]
    }

    /// Where piece `piece` ends, as a share of the cake's length.
    pub fn cut_after(&self, piece: usize) -> f64 {
        self.lengths[..=piece].iter().sum::<usize>() as f64 / self.lengths.iter().sum::<usize>() as f64
    }
}

/// The first person cuts, and the second chooses.
pub fn cut_and_choose(tastes: [Taste; 2]) -> Sharing<2> {
    let lengths = tastes[0].halves();
    let chosen = tastes[1].favourite(lengths);
    Sharing { tastes, lengths, pieces: [1 - chosen, chosen] }
}

/// Cuts at the centre of the rainbow that the doors lead to.
pub fn share(tastes: [Taste; 3], side: usize) -> Result<(Sharing<3>, Search)> {
    let search = Search::new(side, |weights| tastes[asked(&weights)].favourite(weights))?;
    let mut pieces = [0; 3];
    for &vertex in search.walk.last_room().vertices() {
        pieces[owner(search.board.grid(), vertex)] =
            search.board.get(vertex).map_or(0, |colour| colour.index());
    }
    Ok((Sharing { tastes, lengths: search.centre(), pieces }, search))
}
