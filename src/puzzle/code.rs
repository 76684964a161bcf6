//! Puzzle codes: a version, a kind, a level and a whole position, as one number in base 32.
//!
//! Each value is written as a digit with a radix of its own, so no bit is wasted. The number is
//! spelt in Crockford's alphabet, lowest place first, and two check characters follow. They are a
//! Reed–Solomon pair over GF(32): they catch every wrong character and every swap of neighbours,
//! and all but about one in a thousand of other slips.
//!
//! The pair cannot see a 0 added to the end of a code, or dropped from it. So version 1 puts a seal
//! before the pair, which tells the code's length and keeps it from ending in 0. All versions have the
//! same pair, and the version is in the first character, so none of those slips turns one into the other.
//!
//! Version 2 is version 1 with room for level 0. A code is written in the earlier of the two that can hold it.

use num_bigint::BigUint;

use super::kind::{AnyPosition, BoxedPosition};
use super::{Kind, Level};
use crate::error::{Error, Result, excerpt};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The version of a code of level 1, 2 or 3.
const VERSION: usize = 1;
const VERSION_WITH_LEVEL_ZERO: usize = 2;
const VERSIONS: usize = 4;
const KINDS: usize = 32;
/// Version 0 knew only so many kinds.
const KINDS_OF_VERSION_0: usize = 15;
const MAX_LENGTH: usize = 120;

/// What to do about a code that makes no puzzle.
pub const CHECK_IT: &str = "compare it with the small print under the puzzle, one character at a time";

/// Collects the values that make up a code.
#[derive(Default)]
pub struct Packer(Vec<(usize, usize)>);

impl Packer {
    /// Writes `value`, one of `0..radix`. The reader must know the same radix at the same point.
    ///
    /// # Errors
    ///
    /// If the value is out of its range.
    pub fn put(&mut self, value: usize, radix: usize) -> Result<()> {
        if value >= radix {
            return Err(
                Error::new("this puzzle is too large for a code").with_hint("give a smaller position")
            );
        }
        self.0.push((value, radix));
        Ok(())
    }

    fn number(&self) -> BigUint {
        self.0.iter().rev().fold(BigUint::ZERO, |number, &(value, radix)| number * radix + value)
    }
}

impl From<Packer> for Unpacker {
    fn from(packer: Packer) -> Self {
        Self { rest: packer.number(), version: VERSION }
    }
}

/// Gives back the values of a code, in the order in which they were put.
pub struct Unpacker {
    rest: BigUint,
    version: usize,
}

impl Unpacker {
    /// The version of the code. A kind that has gained values reads them only from later versions.
    pub fn version(&self) -> usize {
        self.version
    }

    /// Reads one of `0..radix`. Past the end of the code every value is 0, so write a list's
    /// length first, or end the list with a 0.
    ///
    /// # Errors
    ///
    /// If there is nothing to choose from.
    pub fn take(&mut self, radix: usize) -> Result<usize> {
        if radix == 0 {
            return Err(Error::new("the code describes no puzzle"));
        }
        let radix = BigUint::from(radix);
        let value = &self.rest % &radix;
        self.rest /= radix;
        Ok(value.try_into().unwrap_or(0))
    }
}

/// What a code holds.
pub struct Decoded {
    /// The code as it is printed, in the version in which it was typed.
    pub code: String,
    pub kind: &'static Kind,
    pub level: Level,
    pub position: BoxedPosition,
}

/// # Errors
///
/// If the position is too large for a code.
pub fn write(kind: &Kind, level: Level, position: &dyn AnyPosition) -> Result<String> {
    let mut packer = Packer::default();
    let version = if level == Level::Zero { VERSION_WITH_LEVEL_ZERO } else { VERSION };
    let levels = levels_of(version);
    packer.put(version, VERSIONS)?;
    packer.put(kind.number, KINDS)?;
    packer.put(level.number() - levels[0].number(), levels.len())?;
    position.pack(&mut packer)?;
    Ok(spelt(&sealed(&packer.number().to_radix_le(32))))
}

fn levels_of(version: usize) -> &'static [Level] {
    if version == VERSION_WITH_LEVEL_ZERO { &Level::ALL } else { &Level::USUAL }
}

/// `body`, its seal and its check pair. Just one seal would make the last digit 0, so one of two will do.
fn sealed(body: &[u8]) -> Vec<u8> {
    Some(with_seal(body, body.len()))
        .filter(|digits| !digits.ends_with(&[0]))
        .unwrap_or_else(|| with_seal(body, body.len() + 16))
}

/// The body, a digit that tells its length, and the check digits of both.
fn with_seal(body: &[u8], seal: usize) -> Vec<u8> {
    let mut digits = [body, &[(seal % 32) as u8]].concat();
    digits.extend(check_digits(&digits));
    digits
}

fn spelt(digits: &[u8]) -> String {
    let groups =
        digits.chunks(4).map(|group| group.iter().map(|&digit| ALPHABET[digit as usize] as char).collect());
    groups.collect::<Vec<String>>().join("-")
}

/// Reads a code as typed: in either case, with or without its hyphens, and with O for 0 or I and L for 1.
///
/// # Errors
///
/// If the code is mistyped, comes from a newer release, or describes no puzzle.
pub fn read(code: &str, mut kinds: impl Iterator<Item = &'static Kind>) -> Result<Decoded> {
    let mut digits = Vec::new();
    for typed in code.chars().filter(|c| !c.is_whitespace() && !matches!(c, '-' | '\u{2010}'..='\u{2015}')) {
        let letter = match typed.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            letter => letter,
        };
        let digit = ALPHABET.iter().position(|&known| known as char == letter);
        digits
            .push(digit.ok_or_else(|| mistyped(code, &format!("no code has a `{}`", typed.escape_debug())))?
                as u8);
        if digits.len() > MAX_LENGTH {
            return Err(mistyped(code, "it is too long"));
        }
    }
    let Some((body, check)) = digits.split_last_chunk().filter(|(body, _)| !body.is_empty()) else {
        return Err(mistyped(code, "it is too short"));
    };
    if check_digits(body) != *check {
        return Err(mistyped(code, "a character is wrong, missing or out of place"));
    }
    let version = usize::from(body[0]) % VERSIONS;
    let body = match version {
        0 => body,
        VERSION | VERSION_WITH_LEVEL_ZERO => Some(&body[..body.len() - 1])
            .filter(|body| sealed(body) == digits)
            .ok_or_else(|| mistyped(code, "it has a character too many or too few"))?,
        _ => return Err(mistyped(code, TOO_NEW)),
    };
    let mut unpacker = Unpacker { rest: BigUint::from_radix_le(body, 32).unwrap_or_default(), version };
    unpacker.take(VERSIONS)?;
    let number = unpacker.take(KINDS)?;
    let is_known = version > 0 || number < KINDS_OF_VERSION_0;
    let kind = kinds.find(|kind| is_known && kind.number == number).ok_or_else(|| mistyped(code, TOO_NEW))?;
    let levels = levels_of(version);
    let level = levels[unpacker.take(levels.len())?];
    if !kind.levels().contains(&level) {
        return Err(mistyped(code, TOO_NEW));
    }
    match kind.unpack(&mut unpacker) {
        Ok(position) if unpacker.rest == BigUint::ZERO => {
            Ok(Decoded { code: spelt(&digits), kind, level, position })
        }
        _ => Err(mistyped(code, "it describes no puzzle")),
    }
}

const TOO_NEW: &str = "it is mistyped, or comes from a newer Pencilproof";

fn mistyped(code: &str, problem: &str) -> Error {
    Error::new(format!("`{}` is not a puzzle code: {problem}", excerpt(code))).with_hint(CHECK_IT)
}

/// The two digits that make the whole code, read as a polynomial, divisible by (x + α)(x + α²).
/// The remainder starts at other than zero, so that leading zeros count too.
fn check_digits(digits: &[u8]) -> [u8; 2] {
    digits.iter().fold([1, 0], |[high, low], digit| {
        let once = doubled(high ^ digit);
        let twice = doubled(once);
        [low ^ once ^ twice, doubled(twice)]
    })
}

/// Twice `x`, in the field of 32 elements.
fn doubled(x: u8) -> u8 {
    (x << 1) ^ if x & 16 == 0 { 0 } else { 0b10_0101 }
}
