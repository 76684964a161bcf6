//! The border rule, and boards that keep it.
//!
//! No colour may be on all three sides (or all four faces). A corner touches all but the one opposite, so the rule
//! comes to this: the corners differ, and a corner's colour is missing from the side opposite it.

use std::ops::Deref;

use arrayvec::ArrayVec;

use super::{Colour, Colouring, Grid, Move, Solid, Vertex};
use crate::error::{Error, Result};
use crate::rng::Rng;

/// A way in which a border breaks the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A border vertex has no colour.
    Empty(Vertex),
    /// A corner has the colour of an earlier one.
    SameCorners { vertex: Vertex, earlier: Vertex },
    /// A vertex has the colour of the corner opposite its side.
    Stray { vertex: Vertex, corner: Vertex },
}

impl Fault {
    /// The vertex to mend.
    pub fn vertex(self) -> Vertex {
        match self {
            Self::Empty(vertex) | Self::SameCorners { vertex, .. } | Self::Stray { vertex, .. } => vertex,
        }
    }
}

impl Colouring {
    /// In reading order. While two corners are alike, the sides between them are not judged.
    pub fn faults(&self) -> Vec<Fault> {
        let grid = self.grid();
        let corners = self.grid().corners();
        let corners_differ = corners.iter().all(|&corner| self.twin_corner(&corners, corner).is_none());
        grid.vertices()
            .filter(|&vertex| !grid.is_inner(vertex))
            .filter_map(|vertex| self.fault_at(&corners, corners_differ, vertex))
            .collect()
    }

    fn fault_at(&self, corners: &[Vertex], corners_differ: bool, vertex: Vertex) -> Option<Fault> {
        match self.get(vertex) {
            None => Some(Fault::Empty(vertex)),
            Some(_) if corners.contains(&vertex) => self
                .twin_corner(corners, vertex)
                .filter(|&other| other < vertex)
                .map(|earlier| Fault::SameCorners { vertex, earlier }),
            Some(colour) => self
                .twin_corner(corners, vertex)
                .filter(|_| corners_differ && !self.allowed(vertex).contains(&colour))
                .map(|corner| Fault::Stray { vertex, corner }),
        }
    }

    /// Another corner that has the colour of this vertex.
    fn twin_corner(&self, corners: &[Vertex], vertex: Vertex) -> Option<Vertex> {
        corners.iter().copied().find(|&corner| corner != vertex && self.get(corner) == self.get(vertex))
    }

    /// The colours that the corners, as they stand, allow at a vertex.
    pub fn allowed(&self, vertex: Vertex) -> ArrayVec<Colour, 4> {
        let corners = self.grid().corners().into_iter().zip(self.grid().weights(vertex));
        corners.filter(|&(_, weight)| weight > 0).filter_map(|(corner, _)| self.get(corner)).collect()
    }

    fn refusal(&self, fault: Fault) -> Error {
        let (border, side, all) = match self.grid().solid() {
            Solid::Triangle => ("border", "side", "three sides"),
            Solid::Tetrahedron => ("surface", "face", "four faces"),
        };
        let vertex = fault.vertex();
        let colour = self.get(vertex).map_or("", Colour::name);
        let rule = format!("no colour may be on all {all}");
        let allowed: Vec<&str> = self.allowed(vertex).into_iter().map(Colour::name).collect();
        match fault {
            Fault::Empty(_) => Error::new(format!("vertex {vertex} is on the {border} but has no colour"))
                .told_as("refusal.triumph.border")
                .with_hint(format!("colour the whole {border} before play: {rule}")),
            Fault::SameCorners { earlier, .. } => {
                Error::new(format!("the corners {earlier} and {vertex} are both {colour}, but {rule}"))
                    .told_as("refusal.triumph.border")
                    .with_hint("give each corner a colour of its own")
            }
            Fault::Stray { corner, .. } => Error::new(format!(
                "vertex {vertex} is {colour} like the corner {corner} opposite its {side}, but {rule}"
            ))
            .told_as("refusal.triumph.border")
            .with_hint(format!("make it {}", allowed.join(" or "))),
        }
    }
}

/// A colouring whose border is whole and legal. It reads and displays as its [`Colouring`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(pub(super) Colouring);

impl Deref for Board {
    type Target = Colouring;

    fn deref(&self) -> &Colouring {
        &self.0
    }
}

impl Board {
    /// # Errors
    ///
    /// If the border breaks Sperner's rule, or has an empty vertex.
    pub fn new(colouring: Colouring) -> Result<Self> {
        match colouring.faults().first() {
            Some(&fault) => Err(colouring.refusal(fault)),
            None => Ok(Self(colouring)),
        }
    }

    /// A random clean border, empty inside, with the corners in the order of [`Colour::ALL`].
    ///
    /// # Errors
    ///
    /// If the board is too small to have an inner vertex.
    pub fn random(grid: Grid, rng: &mut Rng) -> Result<Self> {
        let shortest = grid.colours().len();
        if grid.side() < shortest {
            return Err(Error::new(format!("a board of side {} has no inner vertex", grid.side()))
                .with_hint(format!("use a side of {shortest} or more")));
        }
        let mut colouring = Colouring::from_fn(grid, |v| {
            if grid.is_inner(v) { None } else { random_border_colour(grid, rng, v) }
        });
        // Few surfaces are clean by luck, so draw only the vertices of each rainbow again.
        let on_border: Vec<_> =
            grid.cells().filter(|cell| !cell.vertices().iter().any(|&v| grid.is_inner(v))).collect();
        while let Some(cell) = on_border.iter().find(|&&cell| colouring.is_rainbow(cell)) {
            cell.vertices()
                .iter()
                .for_each(|&vertex| colouring.set(vertex, random_border_colour(grid, rng, vertex)));
        }
        Ok(Self(colouring))
    }

    /// Colours vertices at random until `empty` are left, without making a rainbow, so that there are
    /// no earlier claims to explain. It gives up at a vertex where every colour would make one.
    pub fn quietly_filled(&self, empty: usize, rng: &mut Rng) -> Option<Self> {
        let mut vertices: Vec<Vertex> = self.empty_vertices().collect();
        rng.shuffle(&mut vertices);
        vertices.into_iter().skip(empty).try_fold(self.clone(), |board, vertex| {
            let moves = board.grid().colours().iter().map(|&colour| Move { vertex, colour });
            let quiet: Vec<Move> = moves.filter(|&play| board.claims(play) == 0).collect();
            board.after(*rng.pick(&quiet)?).ok()
        })
    }

    /// Whether the claims can come out level. A full board has an odd number of rainbows, so that
    /// takes an odd number of ready-made ones.
    pub fn could_tie(&self) -> bool {
        self.ready_made_rainbows().len() % 2 == 1
    }

    /// What to tell whoever gave this border, if the game could tie.
    pub fn tie_warning(&self) -> Option<String> {
        self.could_tie().then(|| {
            let count = self.ready_made_rainbows().len();
            let rainbows = if count == 1 { "rainbow" } else { "rainbows" };
            format!("this board starts with {count} ready-made {rainbows} that nobody claims, so the game could tie")
        })
    }

    /// Every legal move, in reading order and then by colour.
    pub fn moves(&self) -> Vec<Move> {
        let colours = self.grid().colours();
        self.empty_vertices()
            .flat_map(|vertex| colours.iter().map(move |&colour| Move { vertex, colour }))
            .collect()
    }

    /// The board after a move.
    ///
    /// # Errors
    ///
    /// If the move is not legal here.
    pub fn after(&self, play: Move) -> Result<Self> {
        let grid = self.grid();
        let vertex = play.vertex;
        if !grid.contains(vertex) {
            return Err(Error::new(format!("a board of side {} has no vertex {vertex}", grid.side()))
                .told_as("refusal.triumph.no_vertex")
                .with_hint("count from 1, starting at the apex and at the left"));
        }
        if !grid.colours().contains(&play.colour) {
            return Err(
                Error::new(format!("a triangle has no {}", play.colour.name())).with_hint("use R, G or B")
            );
        }
        if let Some(colour) = self.get(vertex) {
            return Err(Error::new(format!("vertex {vertex} is already {}", colour.name()))
                .told_as("refusal.triumph.taken")
                .with_hint("choose an empty inner vertex"));
        }
        let mut next = self.clone();
        next.0.set(vertex, Some(play.colour));
        Ok(next)
    }
}

fn random_border_colour(grid: Grid, rng: &mut Rng, vertex: Vertex) -> Option<Colour> {
    let colours = grid.colours().iter().zip(grid.weights(vertex));
    let allowed: ArrayVec<Colour, 4> = colours.filter(|&(_, w)| w > 0).map(|(&c, _)| c).collect();
    rng.pick(&allowed).copied()
}
