//! Lands: the groups of rooms that share live dots. Each is a game of its own.

use super::wording::live_dots;
use crate::games::sprouts::position::Position;
use crate::games::sprouts::rules::Game;

pub struct Land {
    /// In order. A move can be made in each.
    pub rooms: Vec<usize>,
    /// The live ones, in order.
    pub dots: Vec<usize>,
    pub lives: usize,
    pub position: Position,
}

impl Land {
    pub fn all(game: &Game) -> Vec<Self> {
        let mut lands: Vec<Vec<usize>> = Vec::new();
        for room in live_rooms(game) {
            let own = live_dots(game, room);
            let mut land: Vec<usize> =
                lands.extract_if(.., |land| shares_a_dot(game, &own, land)).flatten().chain([room]).collect();
            land.sort_unstable();
            lands.push(land);
        }
        lands.sort();
        let regions = game.regions();
        lands.into_iter().map(|rooms| land_of(game, &regions, rooms)).collect()
    }
}

fn land_of(game: &Game, regions: &[Vec<Vec<usize>>], rooms: Vec<usize>) -> Land {
    let dots = dots_of(game, &rooms);
    let regions: Vec<_> = rooms.iter().map(|&room| regions[room].clone()).collect();
    let position = Position::from_regions(&regions, game.lives());
    Land { lives: lives_of(game, &dots), dots, position, rooms }
}

fn shares_a_dot(game: &Game, own: &[usize], land: &[usize]) -> bool {
    land.iter().flat_map(|&other| live_dots(game, other)).any(|dot| own.contains(&dot))
}

/// The rooms that still have a move in them, in the order in which they are lettered.
pub fn live_rooms(game: &Game) -> Vec<usize> {
    (0..game.rooms().len()).filter(|&room| game.is_live(room)).collect()
}

/// The dots that a move could use.
pub fn in_play(game: &Game) -> Vec<usize> {
    dots_of(game, &live_rooms(game))
}

/// The live dots that no move can use. Each has one life.
pub fn stranded(game: &Game) -> Vec<usize> {
    let in_play = in_play(game);
    (0..game.lives().len()).filter(|dot| game.lives()[*dot] > 0 && !in_play.contains(dot)).collect()
}

pub fn lives_of(game: &Game, dots: &[usize]) -> usize {
    dots.iter().map(|&dot| usize::from(game.lives()[dot])).sum()
}

pub fn lives_on_page(game: &Game) -> usize {
    3 * game.starting_dots() - game.moves().len()
}

/// The separate pieces of the drawing. A dot with no lines is one.
pub fn pieces(game: &Game) -> usize {
    1 + game.rooms().iter().map(|room| room.len() - 1).sum::<usize>()
}

fn dots_of(game: &Game, rooms: &[usize]) -> Vec<usize> {
    let mut dots: Vec<usize> = rooms.iter().flat_map(|&room| live_dots(game, room)).collect();
    dots.sort_unstable();
    dots.dedup();
    dots
}
