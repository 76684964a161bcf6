//! Reads a record such as `3+ 1(4)2 3(5)3[1]`, in the notation of the World Game Of Sprouts Association.
//!
//! Our own marks are the letters `L` and `R`. After an end dot that has two lines, one names the side
//! of the dot, as seen by a walker who comes in along its first line and leaves along its second.
//! After the square brackets, it names the side of the new line on which the listed dots lie.

use std::fmt;
use std::str::FromStr;

use super::{Game, MAX_DOTS, Move};
use crate::error::{Error, Result, excerpt};

/// No game has a dot with a higher number.
const HIGHEST_DOT: usize = 4 * MAX_DOTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

/// A move as it is written, before it is matched to a game. Dots count from 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Written {
    pub ends: [(usize, Option<Side>); 2],
    pub new: usize,
    /// The dot after `@`.
    pub near: Option<usize>,
    /// In order, without repeats.
    pub listed: Vec<usize>,
    pub listed_side: Option<Side>,
    pub has_exclamation: bool,
}

impl Game {
    /// Whether `text` is meant as a record or a number of dots, and not as a position such as `2+2`.
    pub fn is_record(text: &str) -> bool {
        let text = text.trim();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let after_plus = rest.strip_prefix('+');
        let has_heading = rest.is_empty()
            || rest.starts_with(is_dash)
            || after_plus.is_some_and(|moves| moves.is_empty() || moves.starts_with(char::is_whitespace));
        text.contains('(') || rest.len() < text.len() && has_heading
    }

    /// Reads a record, or a bare number of dots.
    ///
    /// # Errors
    ///
    /// If the text is not a record. An illegal or unclear move is named by its number.
    pub fn parse(text: &str) -> Result<Self> {
        let mut parser = RecordParser(text.trim());
        let mut game = parser.heading()?;
        loop {
            parser.0 = parser.0.trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
            if ["", "I", "II"].contains(&parser.0) {
                return Ok(game);
            }
            let next = game.next_move(&mut parser)?;
            game.play(&next);
        }
    }

    /// Reads one move, such as `1(4)2`, as the next of this game.
    ///
    /// # Errors
    ///
    /// If the text is not one move, or that move is illegal or unclear here.
    pub fn parse_move(&self, text: &str) -> Result<Move> {
        let mut parser = RecordParser(text.trim());
        let next = self.next_move(&mut parser)?;
        if !parser.0.is_empty() {
            return Err(Error::new(format!("`{}` is more than one move", excerpt(text)))
                .with_hint("give a single move, such as 1(4)2"));
        }
        Ok(next)
    }

    fn next_move(&self, parser: &mut RecordParser) -> Result<Move> {
        let start = parser.0;
        let first_word = start.split_whitespace().next().unwrap_or_default();
        let written = parser.written().map_err(|error| error.at(self.place_of_move(first_word)))?;
        self.resolve(&written)
            .map_err(|error| error.at(self.place_of_move(&start[..start.len() - parser.0.len()])))
    }

    fn place_of_move(&self, text: &str) -> String {
        format!("move {}, `{}`", self.moves.len() + 1, excerpt(text))
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '−')
}

/// The text still to be read.
struct RecordParser<'a>(&'a str);

impl<'a> RecordParser<'a> {
    fn heading(&mut self) -> Result<Game> {
        let unreadable = Error::new(format!("`{}` is not a Sprouts record", excerpt(self.0)))
            .with_hint("start with the number of dots and a plus sign, as in 3+ 1(4)2 3(5)3[1]");
        let digits = self.digits();
        if digits.is_empty() {
            return Err(unreadable);
        }
        let dots = digits.parse::<u32>().map_err(|_| {
            Error::new(format!("a game cannot start with {} dots", excerpt(digits)))
                .with_hint(format!("start with 1 to {MAX_DOTS}"))
        })?;
        let misere = self.take(is_dash);
        if !(misere || self.0.is_empty() || self.take(|c| c == '+')) {
            return Err(unreadable);
        }
        self.0 = self.0.trim_start();
        if let Some((_, close)) = [('(', ')'), ('[', ']')].iter().find(|(open, _)| self.0.starts_with(*open))
        {
            let Some((_, rest)) = self.0.split_once(*close) else {
                return Err(Error::new("the players' names never end").with_hint(format!("add `{close}`")));
            };
            self.0 = rest;
        }
        Ok(Game { misere, ..Game::start(dots as usize)? })
    }

    fn written(&mut self) -> Result<Written> {
        let mut written = Written::default();
        written.ends[0] = self.end(&mut written.has_exclamation)?;
        self.expect('(')?;
        written.new = self.dot()?;
        if self.take(|c| c == '@') {
            written.near = Some(self.dot()?);
        }
        self.expect(')')?;
        written.ends[1] = self.end(&mut written.has_exclamation)?;
        if let Some(list) = self.0.trim_start().strip_prefix('[') {
            self.0 = list;
            written.listed = self.list()?;
            written.listed_side = self.side();
        }
        Ok(written)
    }

    fn end(&mut self, has_exclamation: &mut bool) -> Result<(usize, Option<Side>)> {
        *has_exclamation |= self.take(|c| c == '!');
        let end = (self.dot()?, self.side());
        while self.take(|c| c == '!') {
            *has_exclamation = true;
        }
        Ok(end)
    }

    fn list(&mut self) -> Result<Vec<usize>> {
        let mut listed = [false; HIGHEST_DOT];
        loop {
            self.0 = self.0.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
            if self.take(|c| c == ']') {
                return Ok((0..HIGHEST_DOT).filter(|&dot| listed[dot]).collect());
            }
            if self.0.is_empty() {
                return Err(self.expected("`]`"));
            }
            let low = self.dot()?;
            self.0 = self.0.trim_start();
            let high = if self.take(is_dash) {
                self.0 = self.0.trim_start();
                self.dot()?
            } else {
                low
            };
            if high < low {
                return Err(Error::new(format!("the range {}-{} runs backwards", low + 1, high + 1))
                    .with_hint("put the smaller number first"));
            }
            listed[low..=high].fill(true);
        }
    }

    fn side(&mut self) -> Option<Side> {
        let mut sides = [('L', Side::Left), ('R', Side::Right)].into_iter();
        sides.find(|(letter, _)| self.take(|c| c.eq_ignore_ascii_case(letter))).map(|(_, side)| side)
    }

    fn dot(&mut self) -> Result<usize> {
        let digits = self.digits();
        match digits.parse::<usize>() {
            Ok(number @ 1..=HIGHEST_DOT) => Ok(number - 1),
            _ if digits.is_empty() => Err(self.expected("the number of a dot")),
            _ => Err(Error::new(format!("there is no dot {}", excerpt(digits)))
                .with_hint("dots are numbered from 1, in the order in which they appear")),
        }
    }

    fn expect(&mut self, mark: char) -> Result<()> {
        if self.take(|c| c == mark) { Ok(()) } else { Err(self.expected(&format!("`{mark}`"))) }
    }

    fn expected(&self, wanted: &str) -> Error {
        let found = self.0.chars().next().map_or("the end".to_owned(), |c| format!("`{}`", c.escape_debug()));
        Error::new(format!("expected {wanted}, found {found}"))
            .with_hint("1(4)2 joins dots 1 and 2 and makes dot 4; 3(5)3[1] is a loop round dot 1")
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.0.strip_prefix(wanted).map(|rest| self.0 = rest).is_some()
    }

    fn digits(&mut self) -> &'a str {
        let (digits, rest) = self.0.split_at(self.0.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        digits
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [(from, from_side), (to, to_side)] = self.ends;
        let near = self.near.map_or_else(String::new, |dot| format!("@{}", dot + 1));
        write!(
            f,
            "{}{}({}{near}){}{}",
            from + 1,
            side_letter(from_side),
            self.new + 1,
            to + 1,
            side_letter(to_side)
        )?;
        if self.listed.is_empty() && self.listed_side.is_none() {
            return Ok(());
        }
        let runs = self.listed.chunk_by(|a, b| a + 1 == *b).map(|run| match *run {
            [low, high] => format!("{},{}", low + 1, high + 1),
            [low, .., high] => format!("{}-{}", low + 1, high + 1),
            _ => (run[0] + 1).to_string(),
        });
        write!(f, "[{}]{}", runs.collect::<Vec<_>>().join(","), side_letter(self.listed_side))
    }
}

fn side_letter(side: Option<Side>) -> &'static str {
    match side {
        Some(Side::Left) => "L",
        Some(Side::Right) => "R",
        None => "",
    }
}
