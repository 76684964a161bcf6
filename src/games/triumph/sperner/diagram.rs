//! A game with marked triangles and door paths: `R/RB/G.B/GGBB *3,2` and `R/RR/GGB/GGBB @2,1`.

use std::fmt;

use super::{CellName, Walk};
use crate::error::{Error, Result, excerpt};
use crate::games::triumph::rules::{Board, Cell, Game, Solid};

const MARK: char = '*';
const WALK: char = '@';
const MAX_WALKS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub game: Game,
    /// Triangles that are rainbows, or are to become rainbows, in the order of `Grid::cells`.
    pub marked: Vec<Cell>,
    /// On the board after all the moves, which is then full.
    pub walks: Vec<Walk>,
}

impl Diagram {
    pub fn new(board: Board) -> Self {
        Self { game: Game::new(board), marked: Vec::new(), walks: Vec::new() }
    }

    /// A game, then `*STRIP,PLACE` for each marked triangle and `@STRIP,PLACE` for each door path.
    ///
    /// # Errors
    ///
    /// If the game is not legal, or a star or a path names a triangle that cannot have it.
    pub fn parse(text: &str) -> Result<Self> {
        let first_sign = text.find([MARK, WALK]).unwrap_or(text.len());
        let game = Game::parse(Solid::Triangle, &text[..first_sign])?;
        if text.matches(WALK).count() > MAX_WALKS {
            return Err(Error::new("there are too many door paths")
                .with_hint(format!("name at most {MAX_WALKS}, or draw them all with the option `paths`")));
        }
        let mut diagram = Self { game, marked: Vec::new(), walks: Vec::new() };
        for ((_, sign), name) in text.match_indices([MARK, WALK]).zip(text.split([MARK, WALK]).skip(1)) {
            let located = |error: Error| error.at(format_args!("`{sign}{}`", excerpt(name.trim())));
            let cell = diagram.cell(name).map_err(located)?;
            if sign.starts_with(MARK) {
                diagram.mark(cell).map_err(located)?;
            } else {
                diagram.follow(cell).map_err(located)?;
            }
        }
        Ok(diagram)
    }

    fn cell(&self, name: &str) -> Result<Cell> {
        let grid = self.game.board().grid();
        let room = CellName::parse(name).ok_or_else(|| {
            Error::new("this does not name a triangle")
                .with_hint("after the board and any moves, write the strip and the place, as in *3,2 or @3,1")
        })?;
        room.cell(grid).ok_or_else(|| {
            Error::new(format!("a board of side {} has no triangle {room}", grid.side()))
                .with_hint("strip s lies under row s, and has 2s − 1 triangles, counted from the left")
        })
    }

    fn mark(&mut self, cell: Cell) -> Result<()> {
        if !self.game.board().is_open(cell) {
            return Err(Error::new("this triangle has a colour twice, so it cannot be a rainbow")
                .with_hint("mark only triangles that are rainbows, or could become rainbows"));
        }
        if let Err(place) =
            self.marked.binary_search_by_key(&CellName::of(cell), |&other| CellName::of(other))
        {
            self.marked.insert(place, cell);
        }
        Ok(())
    }

    fn follow(&mut self, cell: Cell) -> Result<()> {
        let board = self.game.board();
        board.require_full()?;
        let walk = Walk::visiting(board, cell).ok_or_else(|| {
            Error::new("this triangle has no door").with_hint("name one with a red corner and a green corner")
        })?;
        // A path between two entrances may be asked for from each end, but any other only once.
        let is_known =
            self.walks.iter().any(|other| other.entrance() == walk.entrance() && other.rooms.contains(&cell));
        if !is_known {
            self.walks.push(walk);
        }
        Ok(())
    }
}

impl Board {
    /// Door paths are whole only when every vertex has a colour.
    ///
    /// # Errors
    ///
    /// If a vertex is empty.
    pub fn require_full(&self) -> Result<()> {
        self.empty_vertices().next().map_or(Ok(()), |vertex| {
            Err(Error::new(format!("vertex {vertex} is empty, and door paths need a full board"))
                .with_hint("colour every vertex"))
        })
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.fmt(f)?;
        self.marked.iter().try_for_each(|&cell| write!(f, " {MARK}{}", CellName::of(cell)))?;
        self.walks.iter().try_for_each(|walk| write!(f, " {WALK}{}", CellName::of(walk.rooms[0])))
    }
}
