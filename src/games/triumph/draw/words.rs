//! A board in words, for titles, descriptions, captions and keys.

use super::{Picture, colour_name, letters};
use crate::games::triumph::rules::{Cell, Colour, Game, Move, Player, Vertex};
use crate::games::triumph::sperner::{CellName, Walk};
use crate::locale::{Phrase, ToPhrase};

/// "row 4, place 2".
pub fn vertex_name(vertex: Vertex) -> Phrase {
    Phrase::fill("triumph.vertex", &[("row", &vertex.row()), ("place", &vertex.place())])
}

/// The letter of an empty vertex, by its place among the lettered ones.
pub fn circle_letter(index: usize) -> Phrase {
    Phrase::letter("tetra.letters", index)
}

/// "circle a".
pub fn circle_name(index: usize) -> Phrase {
    Phrase::fill("tetra.circle", &[("letter", &circle_letter(index))])
}

/// "red at row 4, place 2".
pub fn move_name(play: Move) -> Phrase {
    let colour = colour_name(play.colour);
    let vertex = vertex_name(play.vertex);
    Phrase::fill("triumph.move", &[("colour", &colour), ("vertex", &vertex)])
}

/// "strip 3, triangle 2".
pub fn cell_name(cell: Cell) -> Phrase {
    cell_names([cell])
}

/// "strip 3, triangles 2 and 5; strip 4, triangle 1".
pub fn cell_names(cells: impl IntoIterator<Item = Cell>) -> Phrase {
    let mut rooms: Vec<CellName> = cells.into_iter().map(CellName::of).collect();
    rooms.sort_unstable();
    let strips = rooms.chunk_by(|a, b| a.strip == b.strip).map(|rooms| {
        let places = Phrase::all_of(rooms.iter().map(|room| room.place));
        Phrase::count("triumph.triangles", rooms.len(), &[("strip", &rooms[0].strip), ("places", &places)])
    });
    with_semicolons(strips)
}

/// "a; b; c".
pub fn with_semicolons(items: impl IntoIterator<Item = impl ToPhrase>) -> Phrase {
    Phrase::joined(items, Phrase::new("triumph.semicolon"))
}

pub(super) fn title(picture: &Picture) -> Phrase {
    Phrase::fill("triumph.title", &[("side", &picture.colouring.grid().side())])
}

pub(super) fn description(picture: &Picture) -> Phrase {
    let colouring = picture.colouring;
    let mut sentences = Vec::new();
    for row in 1..=colouring.grid().side() + 1 {
        let colours = (1..=row).map(|place| match colouring.get(Vertex::new(row, place)) {
            Some(colour) => colour_name(colour),
            None => Phrase::new("triumph.empty"),
        });
        let colours = Phrase::with_commas(colours);
        sentences.push(Phrase::fill("triumph.row", &[("row", &row), ("colours", &colours)]));
    }
    for (index, &vertex) in picture.lettered.iter().enumerate() {
        let name = vertex_name(vertex);
        sentences
            .push(Phrase::fill("triumph.lettered", &[("letter", &circle_letter(index)), ("vertex", &name)]));
    }
    for player in [Player::First, Player::Second] {
        let claimed = picture.claims.iter().filter(|claim| claim.player == player).map(|claim| claim.cell);
        add_cells(&mut sentences, "triumph.claimed", claimed.collect(), picture.initial(player));
    }
    add_cells(&mut sentences, "triumph.marked", picture.marked.clone(), "");
    add_cells(&mut sentences, "triumph.rainbows", picture.rainbows(), "");
    if !picture.doors.is_empty() {
        sentences.push(Phrase::new("triumph.doors"));
    }
    sentences.extend(picture.walks.iter().filter_map(|walk| walk_sentence(walk, picture.unsolved)));
    sentences.extend(
        picture.foul.filter(|_| !picture.unsolved).map(|vertex| about_vertex("triumph.foul", vertex, &[])),
    );
    sentences.extend(picture.ringed.iter().map(|&vertex| about_vertex("triumph.ringed", vertex, &[])));
    sentences.extend(picture.notes.iter().map(|(vertex, note)| about_vertex("triumph.note", *vertex, note)));
    Phrase::sentences(sentences)
}

fn about_vertex(key: &str, vertex: Vertex, note: &[Colour]) -> Phrase {
    Phrase::fill(key, &[("vertex", &vertex_name(vertex)), ("note", &letters(note.iter().copied()))])
}

/// Adds the sentence `key` about these cells, if there are any.
fn add_cells(sentences: &mut Vec<Phrase>, key: &str, cells: Vec<Cell>, player: &str) {
    if !cells.is_empty() {
        let names = cell_names(cells);
        sentences.push(Phrase::fill(key, &[("triangles", &names), ("player", &player)]));
    }
}

fn walk_sentence(walk: &Walk, unsolved: bool) -> Option<Phrase> {
    let route = if unsolved { walk.entrance().map(|_| "arrow")? } else { walk.route.name() };
    let first = cell_name(walk.rooms[0]);
    let last = cell_name(walk.last_room());
    Some(Phrase::fill(&format!("triumph.walk.{route}"), &[("first", &first), ("last", &last)]))
}

/// What has just happened in a game, and the score.
pub fn caption(game: &Game, initials: &[String; 2]) -> Phrase {
    caption_with(game, initials, &move_name)
}

/// The same, with moves put into words by `name`.
pub fn caption_with(game: &Game, initials: &[String; 2], name: &dyn Fn(Move) -> Phrase) -> Phrase {
    let Some(&play) = game.moves().last() else {
        let key = if game.board().is_full() { "triumph.caption.full" } else { "triumph.caption.start" };
        return Phrase::fill(key, &[("player", &initials[0])]);
    };
    let turn = game.moves().len() - 1;
    let claims = game.claims().iter().filter(|claim| claim.turn == turn).count();
    let player = &initials[turn % 2];
    let play = name(play);
    let [first, second] = game.score();
    let mut sentences = vec![match claims {
        0 => Phrase::fill("triumph.caption.quiet", &[("player", player), ("move", &play)]),
        _ => Phrase::count("triumph.caption.claims", claims, &[("player", player), ("move", &play)]),
    }];
    let key = match (game.board().is_full(), first == second) {
        (false, _) => "triumph.caption.score",
        (true, false) => "triumph.caption.won",
        (true, true) => "triumph.caption.tied",
    };
    let winner = &initials[usize::from(second > first)];
    let most = first.max(second);
    let least = first.min(second);
    sentences.push(Phrase::fill(
        key,
        &[("first", &first), ("second", &second), ("player", winner), ("most", &most), ("least", &least)],
    ));
    Phrase::sentences(sentences)
}
