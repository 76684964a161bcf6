//! Who wins the empty boards that are too large for the [census](super::census): every clean border of
//! side 7, and a sample of side 8.
//!
//! `examples/triumph_census.rs` stores the results in `assets/triumph-winners.tsv`. A line stands for a
//! run of borders, and gives their side, the copies that each stands for, the first of them, and a letter
//! for each. The letter is the place of a winning first move in [`Board::moves`], as a digit of base 64,
//! or `-` if the second player wins. Side 7 comes by copies and then in the order of [`Board`].

use std::collections::BTreeMap;

use super::Solver;
use super::census::classes;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::games::triumph::rules::{Board, Grid};
use crate::rng::Rng;

const STORED: &str = include_str!("../../../../assets/triumph-winners.tsv");
const HEADINGS: &str = "side\tcopies\tfirst_border\twinning_moves";

pub const COUNTED_SIDE: usize = 7;
pub const SAMPLED_SIDE: usize = 8;
const SAMPLE: usize = 30;
const BORDERS_IN_A_LINE: usize = 100;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const SECOND_WINS: char = '-';

/// The borders of one line.
struct Run {
    copies: usize,
    borders: Vec<Board>,
}

impl Run {
    /// Its line, up to the letters.
    fn label(&self) -> String {
        format!("{}\t{}\t{}\t", self.borders[0].grid().side(), self.copies, self.borders[0])
    }
}

fn runs() -> Result<Vec<Run>> {
    let mut by_copies: BTreeMap<usize, Vec<Board>> = BTreeMap::new();
    for (border, copies) in classes(Grid::triangle(COUNTED_SIDE)?)? {
        by_copies.entry(copies).or_default().push(border);
    }
    let mut runs = Vec::new();
    for (copies, borders) in by_copies {
        runs.extend(borders.chunks(BORDERS_IN_A_LINE).map(|run| Run { copies, borders: run.to_vec() }));
    }
    let mut rng = Rng::new(&["census", &SAMPLED_SIDE.to_string()]);
    for _ in 0..SAMPLE {
        runs.push(Run { copies: 1, borders: vec![Board::random(Grid::triangle(SAMPLED_SIDE)?, &mut rng)?] });
    }
    Ok(runs)
}

fn letter(border: &Board) -> Result<char> {
    let winning = Solver::new(border, &Budget::default())?.first_to_achieve(1)?;
    let place = border.moves().into_iter().position(|play| Some(play) == winning);
    Ok(place.map_or(SECOND_WINS, |place| DIGITS[place].into()))
}

/// Works out the lines of the file afresh, one at a time, leaving out the first `done`.
pub fn triumph_winners(done: usize) -> Result<impl Iterator<Item = Result<String>>> {
    let headings = (done == 0).then(|| Ok(HEADINGS.to_owned()));
    Ok(headings.into_iter().chain(runs()?.into_iter().skip(done.saturating_sub(1)).map(line_of)))
}

fn line_of(run: Run) -> Result<String> {
    Ok(run.label() + &run.borders.iter().map(letter).collect::<Result<String>>()?)
}

/// Sums over the stored borders of one side.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The borders that were solved.
    pub different: usize,
    /// The borders that they stand for, and those of them that the first player wins.
    pub borders: usize,
    pub first: usize,
}

pub fn stored(side: usize) -> Result<Tally> {
    let mut tally = Tally::default();
    for line in STORED.lines().filter_map(|line| line.strip_prefix(&format!("{side}\t"))) {
        let (copies, letters) = parse(line).ok_or_else(|| Error::new("the stored winners are damaged"))?;
        tally.different += letters.len();
        tally.borders += copies * letters.len();
        tally.first += copies * letters.chars().filter(|&letter| letter != SECOND_WINS).count();
    }
    Ok(tally)
}

/// The copies and the letters of a line, after its side.
fn parse(line: &str) -> Option<(usize, &str)> {
    let [copies, _, letters] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
    Some((copies.parse().ok()?, letters))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_border_has_a_letter_and_a_seeded_few_are_worked_out_afresh() {
        let runs = runs().unwrap();
        let lines = Vec::from_iter(STORED.lines().skip(1));
        assert_eq!(runs.len(), lines.len());
        let mut counted = Vec::new();
        for (run, line) in runs.iter().zip(lines) {
            let letters = line.strip_prefix(&run.label()).expect(line);
            assert_eq!(letters.len(), run.borders.len(), "{line}");
            let stored = run.borders.iter().zip(letters.chars());
            counted.extend(stored.filter(|(border, _)| border.grid().side() == COUNTED_SIDE));
        }
        Rng::new(&["winners"]).shuffle(&mut counted);
        for &(border, stored) in &counted[..8] {
            assert_eq!(letter(border).unwrap(), stored, "{border}");
        }
        // A side has 2 choices at each of 3(n − 1) vertices, and 27 borders in 64 are clean.
        assert_eq!([stored(COUNTED_SIDE).unwrap().borders, (27 << 18) / 64], [110_592; 2]);
    }
}
