//! A game inside a puzzle code. Codes are printed, so what is written here can never change.
//!
//! First come the number of starting dots and the number of moves. Then each move is two choices:
//!
//! 1. Its ends, among all pairs of corners that a line could join. A corner is named by its dot and
//!    then by its side, `L` before `R` as in a record. Pairs are sorted by those names.
//! 2. Its way, among all moves with those ends. Ways are sorted by whether the new room is on the right
//!    of the line, and then by the lowest dot of each separate piece that the new room takes in.
//!
//! Both orders are fixed here from what the picture shows, whatever order the engine lists moves in.

use crate::error::{Error, Result};
use crate::games::sprouts::rules::{Ends, Game, Move, Place};
use crate::puzzle::{Packer, Unpacker};

const MAX_DOTS: usize = 8;

/// Reads a record that a code can hold.
///
/// # Errors
///
/// If the text is not a record, or [`check_game`] refuses it.
pub fn parse_game(text: &str) -> Result<Game> {
    let game = Game::parse(text)?;
    check_game(&game)?;
    Ok(game)
}

/// # Errors
///
/// If the game is too large for a puzzle, or is a misère game.
pub fn check_game(game: &Game) -> Result<()> {
    if game.is_misere() {
        return Err(Error::new("a misère game makes no puzzle").with_hint("write + after the number of dots"));
    }
    if game.starting_dots() > MAX_DOTS {
        return Err(Error::new(format!("a game of {} dots is too large for a puzzle", game.starting_dots()))
            .with_hint(format!("start with at most {MAX_DOTS}")));
    }
    Ok(())
}

pub fn pack_game(game: &Game, packer: &mut Packer) -> Result<()> {
    check_game(game)?;
    packer.put(game.starting_dots() - 1, MAX_DOTS)?;
    packer.put(game.moves().len(), 3 * game.starting_dots())?;
    let mut before = game.rewound(0);
    for played in game.moves() {
        put(&played.ends, &sorted_ends(&before), packer)?;
        put(played, &sorted_ways(&before, played.ends), packer)?;
        before.play(played);
    }
    Ok(())
}

pub fn unpack_game(unpacker: &mut Unpacker) -> Result<Game> {
    let dots = unpacker.take(MAX_DOTS)? + 1;
    let mut game = Game::start(dots)?;
    for _ in 0..unpacker.take(3 * dots)? {
        let ends = take(sorted_ends(&game), unpacker)?;
        game.play(&take(sorted_ways(&game, ends), unpacker)?);
    }
    Ok(game)
}

/// Writes which of `choices` was chosen.
pub fn put<T: PartialEq>(chosen: &T, choices: &[T], packer: &mut Packer) -> Result<()> {
    packer.put(choices.iter().position(|choice| choice == chosen).unwrap_or(choices.len()), choices.len())
}

pub fn take<T>(mut choices: Vec<T>, unpacker: &mut Unpacker) -> Result<T> {
    let index = unpacker.take(choices.len())?;
    Ok(choices.swap_remove(index))
}

fn sorted_ends(game: &Game) -> Vec<Ends> {
    let mut legal = game.legal_ends();
    legal.sort_by_cached_key(|ends| [ends.from, ends.to].map(|place| corner_name(game, ends.region, place)));
    legal
}

fn corner_name(game: &Game, region: usize, place: Place) -> (usize, bool) {
    let corner = game.corner(region, place);
    let newest_line = game.stretches().as_flattened().iter().rposition(|&dot| dot == corner.dot);
    (corner.dot, corner.leaving == newest_line)
}

fn sorted_ways(game: &Game, ends: Ends) -> Vec<Move> {
    let mut ways: Vec<Move> = game.moves_between(ends).collect();
    ways.sort_by_cached_key(|way| {
        let mut pieces: Vec<_> = way
            .enclosed
            .iter()
            .map(|&boundary| game.rooms()[ends.region][boundary].iter().map(|corner| corner.dot).min())
            .collect();
        pieces.sort();
        (way.encloses_right, pieces)
    });
    ways
}
