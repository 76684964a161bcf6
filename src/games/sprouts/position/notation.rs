//! Reads and writes the public notation, such as `0*2.AB|AB+1a1a`.

use std::cmp::Reverse;
use std::iter::Peekable;
use std::str::Chars;

use super::land::{BOUNDARY, FIRST_LETTER, ONE, REGION, Region, TWO, regions};
use super::{MAX_DOTS, sort_few, too_large};
use crate::error::{Error, Result, excerpt};

const ALPHABET: usize = 26;

/// One corner as it is written. Letters after `z` go round again with a mark: `a'`, `b'`, ….
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Digit(u8),
    Small(usize),
    Capital(usize),
}

impl Mark {
    fn spelt(self) -> String {
        let (first, index) = match self {
            Mark::Digit(digit) => (b'0', usize::from(digit)),
            Mark::Small(index) => (b'a', index),
            Mark::Capital(index) => (b'A', index),
        };
        format!("{}{}", char::from(first + (index % ALPHABET) as u8), "'".repeat(index / ALPHABET))
    }
}

/// The sketch of one land.
pub fn read_land(text: &str) -> Result<Vec<u8>> {
    let mut parser = PositionParser::default();
    for (number, region) in text.split('|').enumerate() {
        let count_at = parser.sketch.len();
        parser.sketch.push(0);
        for boundary in region.split('.').map(str::trim) {
            match untouched(boundary)? {
                Some(zeros) => {
                    parser.grow(4 * zeros)?;
                    parser.sketch[count_at] += zeros as u8;
                }
                None => parser.boundary(boundary, number)?,
            }
        }
        parser.sketch.push(REGION);
    }
    match parser.capitals.iter().find(|capital| !capital.is_paired) {
        Some(capital) => Err(misplaced_capital(capital.mark)),
        None => Ok(parser.sketch),
    }
}

/// How many dots `0` or `0*4` stands for.
fn untouched(boundary: &str) -> Result<Option<usize>> {
    let Some(count) = boundary.strip_prefix("0*") else { return Ok((boundary == "0").then_some(1)) };
    if count.is_empty() || !count.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Error::new(format!("`{}` is not a number of untouched dots", excerpt(boundary)))
            .with_hint("write `0*4` for four, with a `.` before the next boundary"));
    }
    count.parse().ok().filter(|&count| count <= MAX_DOTS).map(Some).ok_or_else(too_large)
}

fn misplaced_capital(mark: Mark) -> Error {
    Error::new(format!("`{}` must appear once in each of two regions of its land", mark.spelt()))
        .with_hint("use a small letter for a dot met twice on one boundary, and `2` for one met once")
}

struct Capital {
    mark: Mark,
    letter: u8,
    region: usize,
    is_paired: bool,
}

#[derive(Default)]
struct PositionParser {
    sketch: Vec<u8>,
    capitals: Vec<Capital>,
    letters: u8,
    size: usize,
}

impl PositionParser {
    /// An untouched dot has size 4, a `1` size 3 and any other dot size 2. No move adds to the total,
    /// so a limit on it keeps every later position within the letters that a name has.
    fn grow(&mut self, size: usize) -> Result<()> {
        self.size += size;
        if self.size > 4 * MAX_DOTS { Err(too_large()) } else { Ok(()) }
    }

    fn new_letter(&mut self) -> Result<u8> {
        self.grow(2)?;
        self.letters += 1;
        Ok(FIRST_LETTER + self.letters - 1)
    }

    fn boundary(&mut self, text: &str, region: usize) -> Result<()> {
        if text.is_empty() {
            return Err(Error::new("a boundary is empty")
                .with_hint("put a dot on both sides of every `.`, `|` and `+`, as in `0.AB|0.AB`"));
        }
        // Small letters nest like brackets: each is a dot whose removal would cut the drawing in two.
        let mut open: Vec<(Mark, u8)> = Vec::new();
        let mut closed = Vec::new();
        for mark in marks(text) {
            let byte = match mark? {
                Mark::Digit(digit) => self.grow(4 - usize::from(digit)).map(|()| digit)?,
                mark @ Mark::Capital(_) => self.capital(mark, region)?,
                mark => match open.pop_if(|(last, _)| *last == mark) {
                    Some((_, letter)) => {
                        closed.push(mark);
                        letter
                    }
                    None if closed.contains(&mark) => return Err(misplaced_small(mark, text)),
                    None if open.iter().any(|(other, _)| *other == mark) => {
                        return Err(Error::new(format!("no drawing has the boundary `{}`", excerpt(text)))
                            .with_hint("pairs of small letters nest like brackets: `ab1ba`, never `ab1ab`"));
                    }
                    None => {
                        open.push((mark, self.new_letter()?));
                        open[open.len() - 1].1
                    }
                },
            };
            self.sketch.push(byte);
        }
        self.sketch.push(BOUNDARY);
        open.first().map_or(Ok(()), |(mark, _)| Err(misplaced_small(*mark, text)))
    }

    fn capital(&mut self, mark: Mark, region: usize) -> Result<u8> {
        match self.capitals.iter_mut().find(|capital| capital.mark == mark) {
            Some(capital) if capital.is_paired || capital.region == region => Err(misplaced_capital(mark)),
            Some(capital) => {
                capital.is_paired = true;
                Ok(capital.letter)
            }
            None => {
                let letter = self.new_letter()?;
                self.capitals.push(Capital { mark, letter, region, is_paired: false });
                Ok(letter)
            }
        }
    }
}

fn misplaced_small(mark: Mark, boundary: &str) -> Error {
    Error::new(format!(
        "`{}` must appear exactly twice in the boundary `{}`",
        mark.spelt(),
        excerpt(boundary)
    ))
    .with_hint("use a capital for a dot between two regions, and `2` for one met once")
}

fn marks(boundary: &str) -> impl Iterator<Item = Result<Mark>> {
    let mut chars = boundary.chars().peekable();
    std::iter::from_fn(move || {
        let char = chars.next()?;
        Some(match char {
            '1' => Ok(Mark::Digit(ONE)),
            '2' => Ok(Mark::Digit(TWO)),
            'a'..='z' => Ok(Mark::Small(letter_index(&mut chars, char, 'a'))),
            'A'..='Z' => Ok(Mark::Capital(letter_index(&mut chars, char, 'A'))),
            '0' => Err(Error::new(format!("the `0` in `{}` has no lines to join it on", excerpt(boundary)))
                .with_hint("make it a boundary of its own, as in `0.1a1a`")),
            _ => Err(Error::new(format!("`{}` has no meaning in a position", excerpt(&char.to_string())))
                .with_hint("give a number of dots (`6`), a position (`0.AB|0.AB`) or a game (`3+ 1(4)2`)")),
        })
    })
}

/// The number of a letter from `first` on. Each prime that follows it adds a whole alphabet.
fn letter_index(chars: &mut Peekable<Chars>, char: char, first: char) -> usize {
    let rounds = std::iter::from_fn(|| chars.next_if_eq(&'\'')).take(ALPHABET).count();
    char as usize - first as usize + ALPHABET * rounds
}

/// Writes a land in dictionary order, as far as that is cheap, since a name's own order is by hash.
pub fn write_land(name: &[u8]) -> String {
    let mut regions: Vec<_> =
        regions(name).map(|region| ((Reverse(region.zeros), region_marks(region)), region)).collect();
    sort_few(&mut regions, |a, b| a.0 < b.0);
    let mut capitals = Vec::new();
    let written = regions.into_iter().map(|(_, region)| {
        let zeros = match region.zeros {
            0 => None,
            1 => Some("0".to_owned()),
            zeros => Some(format!("0*{zeros}")),
        };
        let walks = tidy(region, &capitals).into_iter().map(|(marks, walk)| {
            let spell = |(mark, letter)| match mark {
                Mark::Capital(_) => Mark::Capital(place(&mut capitals, letter)).spelt(),
                mark => Mark::spelt(mark),
            };
            marks.into_iter().zip(walk).map(spell).collect::<String>()
        });
        zeros.into_iter().chain(walks).collect::<Vec<_>>().join(".")
    });
    written.collect::<Vec<_>>().join("|")
}

fn region_marks(region: Region) -> Vec<Vec<Mark>> {
    tidy(region, &[]).into_iter().map(|(marks, _)| marks).collect()
}

/// A region's walks and their marks, turned and sorted so as to come first in a dictionary.
fn tidy(region: Region, capitals: &[u8]) -> Vec<(Vec<Mark>, Vec<u8>)> {
    tidy_one_way(region, capitals, false).min(tidy_one_way(region, capitals, true))
}

fn tidy_one_way(region: Region, capitals: &[u8], backwards: bool) -> Vec<(Vec<Mark>, Vec<u8>)> {
    let mut walks: Vec<_> = region
        .boundaries()
        .filter_map(|walk| (0..walk.len()).map(|start| turned(backwards, capitals, walk, start)).min())
        .collect();
    sort_few(&mut walks, |a, b| a < b);
    walks
}

fn turned(backwards: bool, capitals: &[u8], walk: &[u8], start: usize) -> (Vec<Mark>, Vec<u8>) {
    let mut turned = [&walk[start..], &walk[..start]].concat();
    if backwards {
        turned.reverse();
    }
    (shape(&turned, capitals), turned)
}

/// A walk's marks. The capitals that are not yet among `capitals` all look alike.
fn shape(walk: &[u8], capitals: &[u8]) -> Vec<Mark> {
    let mut smalls = Vec::new();
    walk.iter()
        .map(|&byte| match byte {
            ..FIRST_LETTER => Mark::Digit(byte),
            _ if walk.iter().filter(|&&other| other == byte).count() == 2 => {
                Mark::Small(place(&mut smalls, byte))
            }
            _ => Mark::Capital(capitals.iter().position(|&other| other == byte).unwrap_or(usize::MAX)),
        })
        .collect()
}

/// Where `letter` stands in `seen`, to which it is added if it is new.
fn place(seen: &mut Vec<u8>, letter: u8) -> usize {
    seen.iter().position(|&other| other == letter).unwrap_or_else(|| {
        seen.push(letter);
        seen.len() - 1
    })
}
