//! Boards and games, and their notation: `010/111/010 2,2`.

use std::fmt;
use std::str::FromStr;

use super::Cells;
use crate::error::{Error, Result, excerpt};

pub const MAX_SIDE: usize = 12;
const MAX_PRESSES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub rows: usize,
    pub columns: usize,
    pub lit: Cells,
}

impl Board {
    /// Both sides are from 1 to [`MAX_SIDE`].
    pub fn dark(rows: usize, columns: usize) -> Self {
        Self { rows, columns, lit: Cells::default() }
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.rows * self.columns
    }

    /// A cell as `row,column`, counted from 1.
    pub fn name(&self, cell: usize) -> String {
        format!("{},{}", cell / self.columns + 1, cell % self.columns + 1)
    }

    /// The lights that pressing `cell` flips.
    pub fn cross(&self, cell: usize) -> Cells {
        let row = cell / self.columns;
        let column = cell % self.columns;
        let neighbours = [
            Some(cell),
            (row > 0).then(|| cell - self.columns),
            (row + 1 < self.rows).then(|| cell + self.columns),
            (column > 0).then(|| cell - 1),
            (column + 1 < self.columns).then(|| cell + 1),
        ];
        neighbours.into_iter().flatten().collect()
    }

    pub fn pressed(self, cells: impl IntoIterator<Item = usize>) -> Self {
        Self { lit: cells.into_iter().fold(self.lit, |lit, cell| lit ^ self.cross(cell)), ..self }
    }

    /// Chases the lights: presses below each lit light, row by row, so that only the bottom row can stay lit.
    pub fn chase(self) -> Game {
        let mut board = self;
        let mut presses = Vec::new();
        for cell in self.columns..self.cells().end {
            if board.lit.contains(cell - self.columns) {
                board = board.pressed([cell]);
                presses.push(cell);
            }
        }
        Game { start: self, presses }
    }

    /// The same text for every turn and reflection of a board.
    pub fn canonical(&self) -> String {
        (0..8).map(|symmetry| self.turned(symmetry)).min().unwrap_or_default()
    }

    /// The board in the notation, after one of the eight symmetries of a square.
    fn turned(&self, symmetry: usize) -> String {
        let transposed = symmetry & 4 != 0;
        let mut board = if transposed {
            Self::dark(self.columns, self.rows)
        } else {
            Self::dark(self.rows, self.columns)
        };
        for cell in self.lit.iter() {
            let row = cell / self.columns;
            let column = cell % self.columns;
            let row = if symmetry & 1 == 0 { row } else { self.rows - 1 - row };
            let column = if symmetry & 2 == 0 { column } else { self.columns - 1 - column };
            board.lit ^=
                Cells::only(if transposed { column * self.rows + row } else { row * self.columns + column });
        }
        board.to_string()
    }

    fn cell_named(&self, name: &str) -> Result<usize> {
        let cell = name.split_once(',').and_then(|(row, column)| {
            Some(parse_index(row, self.rows)? * self.columns + parse_index(column, self.columns)?)
        });
        cell.ok_or_else(|| {
            Error::new(format!("`{}` is not a light of this board", excerpt(name)))
                .with_hint(format!("write a press as row,column, from 1,1 to {},{}", self.rows, self.columns))
        })
    }
}

/// A row or a column as it is typed, from 1 to `size`.
fn parse_index(text: &str, size: usize) -> Option<usize> {
    text.parse::<usize>().ok().filter(|n| (1..=size).contains(n)).map(|n| n - 1)
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().try_for_each(|cell| {
            let gap = if cell > 0 && cell % self.columns == 0 { "/" } else { "" };
            write!(f, "{gap}{}", u8::from(self.lit.contains(cell)))
        })
    }
}

impl FromStr for Board {
    type Err = Error;

    /// Rows end at `/`, or if there is none, at the ends of lines. Spaces mean nothing.
    fn from_str(text: &str) -> Result<Self> {
        let rows = text.trim().split(if text.contains('/') { '/' } else { '\n' });
        let rows: Vec<String> = rows.map(|row| row.split_whitespace().collect()).collect();
        let mut board = Self::dark(rows.len(), rows[0].chars().count());
        if board.rows > MAX_SIDE || board.columns > MAX_SIDE {
            return Err(Error::new(format!("the board is {} by {}", board.rows, board.columns))
                .with_hint(format!("use at most {MAX_SIDE} rows and {MAX_SIDE} columns")));
        }
        for (row, lights) in rows.iter().enumerate() {
            if let Some(other) = lights.chars().find(|c| !matches!(c, '0' | '1')) {
                return bad_row(row, format!("has `{}`, which is neither 0 nor 1", other.escape_debug()));
            } else if lights.is_empty() {
                return bad_row(row, "is empty".to_owned());
            } else if lights.len() != board.columns {
                return bad_row(row, format!("has {} lights, expected {}", lights.len(), board.columns));
            }
            board.lit ^= lights.match_indices('1').map(|(column, _)| row * board.columns + column).collect();
        }
        Ok(board)
    }
}

fn bad_row(row: usize, problem: String) -> Result<Board> {
    let example = "write the rows from the top, with 1 for lit and / between, such as 010/111/010";
    Err(Error::new(format!("row {} {problem}", row + 1)).with_hint(example))
}

/// A board, and presses made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub start: Board,
    pub presses: Vec<usize>,
}

impl Game {
    /// The board after all the presses.
    pub fn board(&self) -> Board {
        self.start.pressed(self.presses.iter().copied())
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let first_press = text.find(',').and_then(|comma| text[..comma].rfind(char::is_whitespace));
        let (board, presses) = text.split_at(first_press.unwrap_or(text.len()));
        let start: Board = board.parse()?;
        if presses.split_whitespace().nth(MAX_PRESSES).is_some() {
            return Err(Error::new(format!("the game has more than {MAX_PRESSES} presses"))
                .with_hint("two presses of one light cancel, so leave such pairs out"));
        }
        let presses = presses.split_whitespace().enumerate().map(|(index, name)| {
            start.cell_named(name).map_err(|error| error.at(format_args!("press {}", index + 1)))
        });
        let presses = presses.collect::<Result<_>>()?;
        Ok(Self { start, presses })
    }
}
