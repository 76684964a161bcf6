//! Rooms and doors: the proof of Sperner's lemma, as a way to find a rainbow.
//!
//! A door is an edge with one red end and one green. A rainbow has one door, and any other room has
//! two or none. So a walk never has a choice, and stops only in a rainbow or outside. The border has
//! an odd number of doors, and walks that come out again use them in pairs, so some walk stays in.

use super::CellName;
use crate::games::triumph::rules::{Board, Cell, Colour, Colouring, Grid, Vertex};

/// A red–green edge, with its ends in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Door(pub Vertex, pub Vertex);

impl Door {
    /// The two rooms that it joins, or the one behind it if it is on the border.
    pub fn rooms(self, grid: Grid) -> impl Iterator<Item = Cell> {
        grid.cells_around(self.0).into_iter().filter(move |cell| cell.vertices().contains(&self.1))
    }

    fn is_entrance(self, grid: Grid) -> bool {
        grid.weights(self.0).into_iter().zip(grid.weights(self.1)).any(|weights| weights == (0, 0))
    }
}

/// Whether an edge with these two ends is a door.
pub fn is_door(one: Colour, other: Colour) -> bool {
    matches!((one, other), (Colour::Red, Colour::Green) | (Colour::Green, Colour::Red))
}

fn is_open(board: &Colouring, edge: Door) -> bool {
    board.get(edge.0).zip(board.get(edge.1)).is_some_and(|(one, other)| is_door(one, other))
}

fn doors_of(board: &Colouring, room: Cell) -> impl Iterator<Item = Door> {
    let edges = [(0, 1), (0, 2), (1, 2)].map(|(a, b)| Door(room.vertices()[a], room.vertices()[b]));
    edges.into_iter().filter(|&edge| is_open(board, edge))
}

/// Every door, in reading order.
pub fn doors(board: &Colouring) -> Vec<Door> {
    let grid = board.grid();
    grid.vertices()
        .flat_map(edges_onward)
        .filter(|&edge| grid.contains(edge.1) && is_open(board, edge))
        .collect()
}

/// The edges from a vertex to the right and downwards, whether or not the board has them.
fn edges_onward(from: Vertex) -> [Door; 3] {
    [(0, 1), (1, 0), (1, 1)]
        .map(|(down, along)| Door(from, Vertex::new(from.row() + down, from.place() + along)))
}

/// The doors on the border, which all lie on one side, in reading order.
pub fn entrances(board: &Board) -> Vec<Door> {
    doors(board).into_iter().filter(|door| door.is_entrance(board.grid())).collect()
}

/// Where a walk starts and stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// In from outside, to a rainbow.
    In,
    /// In from outside, and out again.
    Through,
    /// From one rainbow to another.
    Between,
    /// Round and round, with no end.
    Ring,
}

impl Route {
    pub fn name(self) -> &'static str {
        ["in", "through", "between", "ring"][self as usize]
    }
}

/// A whole path through the doors of a full board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub route: Route,
    /// In the order visited. Never empty.
    pub rooms: Vec<Cell>,
    /// In the order passed, with any on the border. Never empty.
    pub doors: Vec<Door>,
}

impl Walk {
    /// Goes in by one of the board's [`entrances`].
    pub fn entering(board: &Board, entrance: Door) -> Self {
        Self { route: Route::In, rooms: Vec::new(), doors: vec![entrance] }.continued(board)
    }

    /// The path that visits `room`, if that has a door. It starts outside if it can, and as near to
    /// `room` as it can.
    pub fn visiting(board: &Board, room: Cell) -> Option<Self> {
        if let Some(entrance) = doors_of(board, room).find(|door| door.is_entrance(board.grid())) {
            return Some(Self::entering(board, entrance));
        }
        let mut walk = walk_leaving(board, room)?;
        if walk.route == Route::Between && !board.is_rainbow(room) {
            walk = walk_leaving(board, walk.last_room())?;
        }
        Some(if walk.route == Route::Through { Self::entering(board, walk.last_door()) } else { walk })
    }

    /// The first walk from outside that ends in a rainbow.
    pub fn to_a_rainbow(board: &Board) -> Option<Self> {
        entrances(board)
            .into_iter()
            .map(|door| Self::entering(board, door))
            .find(|walk| walk.route == Route::In)
    }

    pub fn entrance(&self) -> Option<Door> {
        matches!(self.route, Route::In | Route::Through).then(|| self.doors[0])
    }

    pub fn exit(&self) -> Option<Door> {
        (self.route == Route::Through).then(|| self.last_door())
    }

    pub fn last_room(&self) -> Cell {
        self.rooms[self.rooms.len() - 1]
    }

    fn last_door(&self) -> Door {
        self.doors[self.doors.len() - 1]
    }

    /// Goes on through the last door until there is no way on.
    fn continued(mut self, board: &Board) -> Self {
        loop {
            let door = self.last_door();
            let Some(room) = door.rooms(board.grid()).find(|room| Some(room) != self.rooms.last()) else {
                return Self { route: Route::Through, ..self };
            };
            if self.rooms.first() == Some(&room) {
                return Self { route: Route::Ring, ..self };
            }
            self.rooms.push(room);
            match doors_of(board, room).find(|&other| other != door) {
                Some(next) => self.doors.push(next),
                None => return self,
            }
        }
    }
}

fn walk_leaving(board: &Board, room: Cell) -> Option<Walk> {
    let doors = vec![doors_of(board, room).next()?];
    Some(Walk { route: Route::Between, rooms: vec![room], doors }.continued(board))
}

/// Every path of a full board once: first those from outside, in the order of their entrances.
pub fn walks(board: &Board) -> Vec<Walk> {
    let grid = board.grid();
    let behind_entrances = entrances(board).into_iter().flat_map(|door| door.rooms(grid));
    let mut visited = vec![false; grid.side() * grid.side()];
    let mut walks = Vec::new();
    for room in behind_entrances.chain(board.rainbows()).chain(grid.cells()) {
        if !visited[CellName::of(room).index()]
            && let Some(walk) = Walk::visiting(board, room)
        {
            walk.rooms.iter().for_each(|&room| visited[CellName::of(room).index()] = true);
            walks.push(walk);
        }
    }
    walks
}
