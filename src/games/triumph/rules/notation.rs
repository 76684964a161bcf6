//! Boards and games as text: `R/RR/G.B/GGBB 3,2,R`, with `|` between the layers of a tetrahedron.

use std::fmt;

use super::{Board, Colour, Colouring, Game, Grid, Move, Solid, Vertex};
use crate::error::{Error, Result, excerpt};

impl fmt::Display for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for vertex in self.grid().vertices() {
            let before = match (vertex.index(), vertex.row(), vertex.place()) {
                (0, _, _) | (_, _, 2..) => "",
                (_, 1, _) => "|",
                _ => "/",
            };
            write!(f, "{before}{}", self.get(vertex).map_or('.', Colour::letter))?;
        }
        Ok(())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.start().fmt(f)?;
        self.moves().iter().try_for_each(|play| write!(f, " {play}"))
    }
}

impl Colouring {
    /// # Errors
    ///
    /// If the text is not in the notation, or what it describes breaks a rule.
    pub fn parse(solid: Solid, text: &str) -> Result<Self> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '/' | '|' | '\u{feff}'));
        let mut colours = Vec::new();
        let count = match solid {
            Solid::Triangle if text.contains('|') => {
                return Err(Error::new("a triangle has no layers")
                    .with_hint("put `/` between rows, or use the game `tetra`"));
            }
            Solid::Triangle => read_triangle(solid, text, &mut colours)?,
            Solid::Tetrahedron => read_layers(text, &mut colours)?,
        };
        if count < 2 {
            return Err(Error::new("this is too little for a board").with_hint(example(solid)));
        }
        Ok(Self::from_fn(Grid::new(solid, count - 1)?, |vertex| colours[vertex.index()]))
    }
}

impl Board {
    /// # Errors
    ///
    /// If the text is not in the notation, or what it describes breaks a rule.
    pub fn parse(solid: Solid, text: &str) -> Result<Self> {
        Self::new(Colouring::parse(solid, text)?)
    }
}

impl Game {
    /// A board, and then any number of moves.
    ///
    /// # Errors
    ///
    /// If the text is not in the notation, or what it describes breaks a rule.
    pub fn parse(solid: Solid, text: &str) -> Result<Self> {
        // The moves start at the first word that opens with a digit. Any other digit is a slip in the board.
        let first_move = text
            .match_indices(|c: char| c.is_ascii_digit())
            .map(|(at, _)| at)
            .find(|at| text[..*at].ends_with(char::is_whitespace));
        let (board, moves) = text.split_at(first_move.unwrap_or(text.len()));
        let mut game = Self::new(Board::parse(solid, board)?);
        let moves = moves.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        for (turn, word) in moves.split_whitespace().enumerate() {
            let played = Move::parse(solid, word).and_then(|play| game.play(play));
            played.map_err(|error| error.at(format_args!("move {}", turn + 1)))?;
        }
        Ok(game)
    }
}

impl Move {
    /// # Errors
    ///
    /// If the text is not in the notation, or what it describes breaks a rule.
    pub fn parse(solid: Solid, text: &str) -> Result<Self> {
        read_move(solid, text).ok_or_else(|| {
            Error::new(format!("`{}` is not a move", excerpt(text))).with_hint(match solid {
                Solid::Triangle => "write the row, the place and the colour, as in 3,2,R",
                Solid::Tetrahedron => "write the layer, the row, the place and the colour, as in 4,3,2,Y",
            })
        })
    }
}

fn read_move(solid: Solid, text: &str) -> Option<Move> {
    let (vertex, letter) = text.rsplit_once(',')?;
    let colour = Colour::from_letter(letter.trim().parse().ok()?)?;
    Some(Move { vertex: Vertex::parse(solid, vertex)?, colour })
}

impl Vertex {
    /// Reads `4,2` or `4,3,2`, which may still be off the grid.
    pub fn parse(solid: Solid, text: &str) -> Option<Self> {
        match (solid, text.split(',').take(4).map(parse_coordinate).collect::<Option<Vec<_>>>()?.as_slice()) {
            (Solid::Triangle, &[row, place]) => Some(Self::new(row, place)),
            (Solid::Tetrahedron, &[layer, row, place]) if layer > 0 => {
                Some(Self::in_layer(layer, row, place))
            }
            _ => None,
        }
    }
}

fn parse_coordinate(part: &str) -> Option<usize> {
    part.trim().parse::<u16>().ok().map(usize::from)
}

fn example(solid: Solid) -> &'static str {
    match solid {
        Solid::Triangle => "write rows from the apex in R, G, B and `.` for empty, as in R/RB/G.B/GGBB",
        Solid::Tetrahedron => {
            "write layers from the apex in R, G, B, Y and `.` for empty, as in R|R/BY|G/GG/BYY"
        }
    }
}

fn too_large(solid: Solid) -> Error {
    Error::new("the board is too large").with_hint(format!("use a side of at most {}", solid.longest_side()))
}

/// Adds the layers' colours to `colours`, and counts the layers.
fn read_layers(text: &str, colours: &mut Vec<Option<Colour>>) -> Result<usize> {
    let solid = Solid::Tetrahedron;
    let mut count = 0;
    for layer in text.split(if text.contains('|') { '|' } else { '\n' }).filter(|_| !text.is_empty()) {
        count += 1;
        if count > solid.longest_side() + 1 {
            return Err(too_large(solid));
        }
        let rows =
            read_triangle(solid, layer, colours).map_err(|error| error.at(format_args!("layer {count}")))?;
        if rows != count {
            let message = format!("layer {count} has {}, expected {count}", counted(rows, "row"));
            return Err(Error::new(message).with_hint(example(solid)));
        }
    }
    Ok(count)
}

/// Adds the rows' colours to `colours`, and counts the rows.
fn read_triangle(solid: Solid, text: &str, colours: &mut Vec<Option<Colour>>) -> Result<usize> {
    let rows = split_rows(text.trim(), solid.longest_side() + 1).ok_or_else(|| too_large(solid))?;
    for (row, letters) in (1..).zip(&rows) {
        for (place, letter) in (1..).zip(letters.chars()) {
            let colour = Colour::from_letter(letter).filter(|colour| solid.colours().contains(colour));
            if colour.is_none() && letter != '.' {
                let message =
                    format!("row {row}, place {place}: `{}` is not a colour", letter.escape_debug());
                return Err(Error::new(message).with_hint(example(solid)));
            }
            colours.push(colour);
        }
        if letters.len() != row {
            return Err(Error::new(format!(
                "row {row} has {}, expected {row}",
                counted(letters.len(), "place")
            ))
            .with_hint("each row has one more place than the row above; write `.` for an empty vertex"));
        }
    }
    Ok(rows.len())
}

/// Rows without their spaces, or `None` if there are more than `most`. A slash always ends a row.
/// Where there are slashes a line break ends only a full row, as it may be there just to wrap the text.
fn split_rows(text: &str, most: usize) -> Option<Vec<String>> {
    let slashes = text.contains('/');
    let lines = text.contains(['\n', '\r']);
    let mut rows: Vec<String> = Vec::new();
    let mut ended = true;
    // Word processors turn three dots into one character.
    for c in text.replace('…', "...").chars() {
        if c.is_whitespace() {
            let full = rows.last().is_some_and(|row| row.len() >= rows.len());
            ended |= if matches!(c, '\n' | '\r') { full || !slashes } else { full && !slashes && !lines };
            continue;
        }
        if c == '/' || ended {
            rows.push(String::new());
        }
        if c != '/' {
            rows.last_mut()?.push(c);
        }
        ended = false;
        if rows.len() > most {
            return None;
        }
    }
    Some(rows)
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
