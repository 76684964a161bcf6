//! Moves in words that a child can follow on the page.
//!
//! A phrase says only as much as it must: the two dots, then the room, then which live dots the line
//! parts. It is used only if every legal move that fits it is one of the moves meant.

use super::lands::live_rooms;
use super::outlook::{Choice, Lookahead};
use crate::games::sprouts::rules::{Game, Move};
use crate::locale::Phrase;

/// How much a phrase has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Dots,
    Room,
    Sides,
    /// Only the side of a dot tells the move from another, so it is given as in a record.
    Notation,
}

impl Detail {
    /// About how many words a [`brief`] phrase takes.
    pub fn brief_length(self) -> usize {
        match self {
            Self::Dots => 1,
            Self::Room => 4,
            Self::Sides | Self::Notation => 8,
        }
    }
}

/// Moves that one phrase describes.
pub struct MoveGroup {
    /// Such as "join 3 to 5 in the room with dot 4".
    pub words: Phrase,
    /// The move that it was worded for.
    pub first: Move,
    pub detail: Detail,
    /// The moves that fit it.
    pub ways: Vec<Move>,
}

/// Groups that together hold exactly the moves `meant`.
pub fn move_groups(game: &Game, meant: &[Move]) -> Vec<MoveGroup> {
    let mut groups: Vec<MoveGroup> = Vec::new();
    for way in meant {
        if !groups.iter().any(|group| group.ways.contains(way)) {
            let (detail, ways) = least_detail(game, way, meant);
            groups.push(MoveGroup { words: words(game, way, detail), first: way.clone(), detail, ways });
        }
    }
    groups.sort_by_key(|group| game.end_dots(group.first.ends));
    groups
}

/// Whether a phrase or two, in plain words, hold exactly the moves `meant`.
pub fn can_be_listed(game: &Game, meant: &[Move]) -> bool {
    let groups = move_groups(game, meant);
    groups.len() <= 2 && groups.iter().all(|group| group.detail != Detail::Notation)
}

/// The least detail that fits `way` and no move but those `meant`, and the moves that it then fits.
pub fn least_detail(game: &Game, way: &Move, meant: &[Move]) -> (Detail, Vec<Move>) {
    let dots = game.end_dots(way.ends);
    let ends = game.legal_ends().into_iter().filter(|&ends| game.end_dots(ends) == dots);
    let mut fitting: Vec<Move> = ends.flat_map(|ends| game.moves_between(ends)).collect();
    for detail in [Detail::Dots, Detail::Room, Detail::Sides] {
        fitting.retain(|other| match detail {
            Detail::Room => live_dots(game, other.ends.region) == live_dots(game, way.ends.region),
            Detail::Sides => sides(game, other) == sides(game, way),
            _ => true,
        });
        if fitting.iter().all(|other| meant.contains(other)) {
            return (detail, fitting);
        }
    }
    (Detail::Notation, vec![way.clone()])
}

/// Best play to the end of the game. Of equally good moves it takes the easiest to say.
pub fn best_play(game: &Game, lookahead: &mut Lookahead) -> Vec<(Move, Detail)> {
    let mut game = game.clone();
    let mut line = Vec::new();
    while let Ok(outlook) = lookahead.outlook(&game) {
        let mut best = lookahead.choices(&game);
        best.retain(|choice| choice.outlook.length + 1 == outlook.length);
        let Some(next) = plainest(&game, &best) else { break };
        game.play(&next.0);
        line.push(next);
    }
    line
}

/// The choice that takes fewest words to tell from all moves that would leave a different game.
pub fn plainest(game: &Game, choices: &[Choice]) -> Option<(Move, Detail)> {
    let results: Vec<_> =
        choices.iter().map(|choice| (&choice.reached, dots_by_room(&game.after(&choice.way)))).collect();
    let rated = |(choice, result): (&Choice, _)| {
        let alike = choices.iter().zip(&results).filter(|(_, other)| *other == result);
        let alike: Vec<Move> = alike.map(|(other, _)| other.way.clone()).collect();
        (choice.way.clone(), least_detail(game, &choice.way, &alike).0)
    };
    choices.iter().zip(&results).map(rated).min_by_key(|(way, detail)| (*detail, walled_in(game, way)))
}

/// A line of play, one phrase a move. Each names the dot that it makes, as later ones may use it.
pub fn line_words(game: &Game, line: &[(Move, Detail)]) -> Vec<Phrase> {
    let mut game = game.clone();
    line.iter()
        .map(|(way, detail)| {
            let words = words(&game, way, *detail);
            game.play(way);
            Phrase::fill("sprouts_move.making", &[("move", &words), ("dot", &game.lives().len())])
        })
        .collect()
}

/// The size of the room that a move makes, if any: a measure of how far round its line must go.
pub fn walled_in(game: &Game, way: &Move) -> usize {
    game.after(way).rooms()[game.rooms().len()..].iter().flatten().map(Vec::len).sum()
}

/// Such as "join 3 to 5 in the room with dot 4".
pub fn words(game: &Game, way: &Move, detail: Detail) -> Phrase {
    phrase("sprouts_move", game, way, detail)
}

/// The same in short, such as "3–5 (room with 4)".
pub fn brief(game: &Game, way: &Move, detail: Detail) -> Phrase {
    phrase("sprouts_brief", game, way, detail)
}

/// A move told by the strings under `table`.
fn phrase(table: &str, game: &Game, way: &Move, detail: Detail) -> Phrase {
    let [from, to] = game.end_dots(way.ends).map(|dot| dot + 1);
    let key = if from == to { "loop" } else { "join" };
    let mut words = Phrase::fill(&format!("{table}.{key}"), &[("from", &from), ("to", &to)]);
    if detail >= Detail::Room {
        words = in_room(table, words, game, way);
    }
    if detail >= Detail::Sides {
        words = with_sides(table, words, sides(game, way));
    }
    if detail == Detail::Notation {
        words =
            Phrase::fill(&format!("{table}.exactly"), &[("move", &words), ("notation", &game.notation(way))]);
    }
    words
}

/// Adds the room, if the same two dots could also be joined in another.
fn in_room(table: &str, words: Phrase, game: &Game, way: &Move) -> Phrase {
    let here = live_dots(game, way.ends.region);
    let own = game.end_dots(way.ends);
    let mut rooms = (0..game.rooms().len()).map(|room| live_dots(game, room));
    let Some(rival) = rooms.find(|dots| *dots != here && own.iter().all(|dot| dots.contains(dot))) else {
        return words;
    };
    let (key, dot) = match only_in(&here, &rival) {
        Some(dot) => ("room_with", dot),
        None => ("room_without", only_in(&rival, &here).unwrap_or_default()),
    };
    Phrase::fill(&format!("{table}.{key}"), &[("move", &words), ("dot", &(dot + 1))])
}

fn only_in(room: &[usize], other: &[usize]) -> Option<usize> {
    room.iter().copied().find(|dot| !other.contains(dot))
}

fn with_sides(table: &str, words: Phrase, [few, many]: [Vec<usize>; 2]) -> Phrase {
    let key = match (few.len(), many.len()) {
        (_, 0) => return words,
        (0, 1) => "one_side",
        (0, _) => "together",
        _ if few.iter().any(|dot| many.contains(dot)) => "sharing",
        _ => "parting",
    };
    let [few, many] = [few, many].map(|side| listed(table, &side));
    Phrase::fill(&format!("{table}.{key}"), &[("move", &words), ("few", &few), ("many", &many)])
}

/// "dot 4", or "dots 2 and 4".
pub fn dots(dots: &[usize]) -> Phrase {
    listed("sprouts_move", dots)
}

fn listed(table: &str, dots: &[usize]) -> Phrase {
    Phrase::count(
        &format!("{table}.dots"),
        dots.len(),
        &[("dots", &Phrase::all_of(dots.iter().map(|dot| dot + 1)))],
    )
}

/// The live dots on each side of a line that closes a loop, its own ends aside: the fewer first.
fn sides(game: &Game, way: &Move) -> [Vec<usize>; 2] {
    if !way.ends.closes_loop() {
        return Default::default();
    }
    let after = game.after(way);
    let own = game.end_dots(way.ends);
    let mut sides = [way.ends.region, game.rooms().len()].map(|room| {
        let mut dots = live_dots(&after, room);
        dots.retain(|dot| *dot < game.lives().len() && !own.contains(dot));
        dots
    });
    sides.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    sides
}

pub fn live_dots(game: &Game, room: usize) -> Vec<usize> {
    let mut dots = game.dots_in(room);
    dots.retain(|&dot| game.lives()[dot] > 0);
    dots
}

/// The live dots of each room that still has a move in it.
fn dots_by_room(game: &Game) -> Vec<Vec<usize>> {
    let mut rooms: Vec<_> = live_rooms(game).into_iter().map(|room| live_dots(game, room)).collect();
    rooms.sort();
    rooms
}
