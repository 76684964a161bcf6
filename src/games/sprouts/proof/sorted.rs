//! Finds entries in the text of a shipped proof without reading all of it.
//!
//! That rests on the order in which [`Proof::write`](super::Proof::write) puts entries: by lives, and then as text.

use crate::games::sprouts::position::Position;

pub const TESTED: &str = "the tests verify the shipped proofs";

/// The lines of a proof's entries.
#[derive(Clone, Copy)]
pub struct SortedEntries<'a>(&'a str);

impl<'a> SortedEntries<'a> {
    pub fn of(proof: &'a str) -> Self {
        let lines = proof.split_inclusive('\n').enumerate();
        let start =
            lines.take_while(|&(number, line)| number == 0 || !is_entry(line)).map(|(_, line)| line.len());
        Self(&proof[start.sum()..proof.rfind("end ").expect(TESTED)])
    }

    /// The lines of the entries with at most so many lives.
    pub fn up_to(self, lives: usize) -> &'a str {
        &self.0[..self.partition_point(|line| lives_of(line) <= lives)]
    }

    /// Where the first line begins that is not `is_before`.
    fn partition_point(self, is_before: impl Fn(&str) -> bool) -> usize {
        let mut low = 0;
        let mut high = self.0.len();
        while low < high {
            let start = self.0[..low.midpoint(high)].rfind('\n').map_or(0, |end| end + 1);
            let line = self.0[start..].split_inclusive('\n').next().expect(TESTED);
            if is_before(line.trim_end()) { low = start + line.len() } else { high = start }
        }
        low
    }
}

fn is_entry(line: &str) -> bool {
    line.trim_end().ends_with(|last: char| last.is_ascii_digit()) && !line.contains('=')
}

/// A line's land and nimber.
pub fn split(line: &str) -> (&str, u8) {
    let (land, nimber) = line.trim_end().split_once(' ').expect(TESTED);
    (land, nimber.parse().expect(TESTED))
}

pub fn read(land: &str) -> Position {
    land.parse().expect(TESTED)
}

pub fn lives_of(line: &str) -> usize {
    read(split(line).0).lives()
}
