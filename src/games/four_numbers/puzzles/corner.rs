//! A ring with one corner missing, and what is known of its game. It is spelt as the corners, the range
//! of the missing one, and then either the steps that the game lasts or the ring after some step:
//! `3,7,?,1 0-9 6`, or `3,7,?,1 0-9 step 1 4,2,4,2`.

use std::fmt;

use crate::error::Result;
use crate::games::four_numbers::draw::Corners;
use crate::games::four_numbers::rules::Ring;
use crate::puzzle::{Packer, Unpacker};

/// Every number in a code is below this.
pub const SMALL: usize = 32;
const _: () = assert!(SMALL <= super::NUMBERS);

/// The deepest ring that a puzzle may show. A pupil can work back from there.
pub const MAX_SHOWN_STEP: usize = 2;

pub struct MissingCorner {
    /// Clockwise from the corner after the missing one.
    pub others: [usize; 3],
    pub missing: usize,
    pub largest: usize,
    pub steps: usize,
    /// The ring after `steps`. If none is shown, that is the first ring of zeros.
    pub shown: Option<[usize; 4]>,
}

impl MissingCorner {
    pub fn ring(&self, corner: usize) -> Ring {
        let mut numbers: Vec<u64> =
            std::iter::once(corner).chain(self.others).map(|number| number as u64).collect();
        numbers.rotate_right(self.missing);
        Ring(numbers)
    }

    /// Every ring up to that after `steps`, with this corner.
    pub fn rings(&self, corner: usize) -> Vec<Ring> {
        self.ring(corner).history().take(self.steps + 1).collect()
    }

    /// What the pupil is shown of each of those rings.
    pub fn given(&self) -> Vec<Corners> {
        let mut given = vec![vec![None; 4]; self.steps + 1];
        given[0] = self.ring(0).0.into_iter().map(Some).collect();
        given[0][self.missing] = None;
        if let Some(shown) = self.shown {
            given[self.steps] = shown.map(|number| Some(number as u64)).to_vec();
        }
        given
    }

    /// The ring after `steps`, with this corner.
    pub fn reached(&self, corner: usize) -> [usize; 4] {
        let ring = self.ring(corner).history().nth(self.steps).expect("a history has no end");
        std::array::from_fn(|place| ring.0[place] as usize)
    }

    pub fn answers(&self) -> Vec<usize> {
        (0..=self.largest).filter(|&corner| self.is_answer(corner)).collect()
    }

    fn is_answer(&self, corner: usize) -> bool {
        match self.shown {
            Some(shown) => self.reached(corner) == shown,
            None => self.ring(corner).steps() == Some(self.steps),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let (corners, range, steps, shown) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [corners, range, steps] => (corners, range, small_number(steps)?, None),
            [corners, range, "step", step, ring] => {
                let ring: Vec<usize> = ring.split(',').map(small_number).collect::<Option<_>>()?;
                let step = small_number(step).filter(|step| (1..=MAX_SHOWN_STEP).contains(step))?;
                (corners, range, step, Some(ring.try_into().ok()?))
            }
            _ => return None,
        };
        let mut corners: Vec<&str> = corners.split(',').collect();
        let missing = corners.iter().position(|&corner| corner == "?")?;
        corners.rotate_left(missing);
        let [_, a, b, c] = corners[..] else { return None };
        let others = [small_number(a)?, small_number(b)?, small_number(c)?];
        let largest = small_number(range.strip_prefix("0-")?)?;
        Some(Self { others, missing, largest, steps, shown })
    }

    /// A shown ring comes last, and version 0 has none.
    pub fn pack(&self, packer: &mut Packer) -> Result<()> {
        packer.put(self.missing, 4)?;
        self.others
            .into_iter()
            .chain([self.largest, self.steps])
            .try_for_each(|number| packer.put(number, SMALL))?;
        packer.put(self.shown.is_some().into(), 2)?;
        self.shown.into_iter().flatten().try_for_each(|number| packer.put(number, SMALL))
    }

    pub fn unpack(unpacker: &mut Unpacker) -> Result<Self> {
        let missing = unpacker.take(4)?;
        let mut next = || unpacker.take(SMALL);
        let others = [next()?, next()?, next()?];
        let largest = next()?;
        let steps = next()?;
        let is_shown =
            unpacker.version() > 0 && (1..=MAX_SHOWN_STEP).contains(&steps) && unpacker.take(2)? == 1;
        let mut next = || unpacker.take(SMALL);
        let shown = if is_shown { Some([next()?, next()?, next()?, next()?]) } else { None };
        Ok(Self { others, missing, largest, steps, shown })
    }
}

fn small_number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|&number| number < SMALL)
}

impl fmt::Display for MissingCorner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut corners: Vec<String> = self.ring(0).0.iter().map(u64::to_string).collect();
        corners[self.missing] = "?".to_owned();
        write!(f, "{} 0-{} ", corners.join(","), self.largest)?;
        match self.shown {
            Some([a, b, c, d]) => write!(f, "step {} {a},{b},{c},{d}", self.steps),
            None => write!(f, "{}", self.steps),
        }
    }
}
