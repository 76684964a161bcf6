//! A name for a drawing that forgets shapes, dot numbers, the order of play and reflection, and
//! nothing else: dead parts count, and so does which room is the outside.
//!
//! A drawing is a tree, in which a room holds pieces and a piece has rooms. Once a first step is chosen
//! on a piece's outline, walking its rooms in order of discovery numbers every side of every line. The
//! piece's name is the least that any first step gives.

use crate::games::sprouts::position::Position;
use crate::games::sprouts::rules::{Boundary, Dart, Game, OUTSIDE};

const FEW_LIVES: usize = 3;

pub fn identity(game: &Game) -> String {
    name_of(game, false).min(name_of(game, true))
}

fn name_of(game: &Game, mirrored: bool) -> String {
    Namer { game, mirrored }.room(OUTSIDE)
}

/// A name for what is still in play, which forgets dead dots, closed rooms and which room is the outside.
/// With hardly any lives in play, seeing past those things is the whole puzzle, and so nothing is forgotten.
pub fn essence(game: &Game) -> String {
    let position = Position::of(game);
    if position.lives() <= FEW_LIVES { identity(game) } else { position.play_name() }
}

struct Namer<'a> {
    game: &'a Game,
    mirrored: bool,
}

impl Namer<'_> {
    fn room(&self, room: usize) -> String {
        let islands = &self.game.rooms()[room][usize::from(room != OUTSIDE)..];
        let mut names: Vec<String> =
            islands.iter().map(|outline| format!("({})", self.island(outline))).collect();
        names.sort();
        names.concat()
    }

    fn island(&self, outline: &Boundary) -> String {
        darts(outline).map(|first| self.piece(first)).min().unwrap_or_default()
    }

    fn piece(&self, first: Dart) -> String {
        let mut order = self.walk(first).1;
        let mut name = format!("{}:", order.len());
        let mut done = 0;
        while let Some(&dart) = order.get(done) {
            let across = order.iter().position(|&other| other == dart ^ 1).unwrap_or(order.len());
            name += &format!("{across},");
            if across == order.len() {
                let (room, walls) = self.walk(dart ^ 1);
                name += &format!("[{}{}]", walls.len(), self.room(room));
                order.extend(walls);
            }
            done += 1;
        }
        name
    }

    /// The room beside `first`, and the walk round that boundary from there.
    fn walk(&self, first: Dart) -> (usize, Vec<Dart>) {
        let mut rooms = self.game.rooms().iter().enumerate();
        let found = rooms.find_map(|(room, boundaries)| {
            let boundary = boundaries.iter().find(|boundary| darts(boundary).any(|dart| dart == first))?;
            Some((room, darts(boundary).collect::<Vec<_>>()))
        });
        let (room, mut walk) = found.expect("every side of a line is on some boundary");
        if self.mirrored {
            walk.reverse();
        }
        let start = walk.iter().position(|&dart| dart == first).unwrap_or(0);
        walk.rotate_left(start);
        (room, walk)
    }
}

fn darts(boundary: &Boundary) -> impl Iterator<Item = Dart> {
    boundary.iter().filter_map(|corner| corner.leaving)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::rng::Rng;

    /// The least list of the rooms' walks, the outside first, under any numbering of the dots.
    fn by_brute_force(game: &Game) -> Vec<Vec<Vec<usize>>> {
        let mut numberings = vec![Vec::new()];
        for dot in 0..game.lives().len() {
            numberings = numberings
                .iter()
                .flat_map(|order| (0..=dot).map(move |at| inserted(dot, order, at)))
                .collect();
        }
        numberings
            .iter()
            .flat_map(|numbers| [renumbered(game, numbers, false), renumbered(game, numbers, true)])
            .min()
            .unwrap()
    }

    fn renumbered(game: &Game, numbers: &[usize], mirrored: bool) -> Vec<Vec<Vec<usize>>> {
        let mut rooms = game.regions();
        for room in &mut rooms {
            for walk in room.iter_mut() {
                walk.iter_mut().for_each(|dot| *dot = numbers[*dot]);
                if mirrored {
                    walk.reverse();
                }
                *walk = (0..walk.len()).map(|turn| [&walk[turn..], &walk[..turn]].concat()).min().unwrap();
            }
            room.sort();
        }
        rooms[1..].sort();
        rooms
    }

    fn inserted(dot: usize, order: &[usize], at: usize) -> Vec<usize> {
        [&order[..at], &[dot], &order[at..]].concat()
    }

    #[test]
    fn names_are_equal_exactly_when_the_drawings_are() {
        let mut by_name = BTreeMap::new();
        let mut by_walks = BTreeMap::new();
        let mut rng = Rng::new(&["identity"]);
        for index in 0..300 {
            let dots = 2 + index % 2;
            let game = Game::start(dots).unwrap().played_at_random(6 - dots, &mut rng);
            let first_named = *by_name.entry(identity(&game)).or_insert(index);
            assert_eq!(first_named, *by_walks.entry(by_brute_force(&game)).or_insert(index), "{game}");
        }
        assert!((50..250).contains(&by_name.len()), "{} names", by_name.len());
    }
}
