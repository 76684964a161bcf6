//! A tetrahedron in words, for descriptions, captions and keys.

use super::Scene;
use crate::games::triumph::draw::{colour_name, letters, with_semicolons};
use crate::games::triumph::rules::{Cell, Move, Vertex};
use crate::locale::Phrase;

impl Scene<'_> {
    /// "layer 4, row 3, place 2".
    pub fn address(&self, vertex: Vertex) -> Phrase {
        let layer = vertex.layer();
        let row = vertex.row();
        let place = vertex.place();
        Phrase::fill("tetra.vertex", &[("layer", &layer), ("row", &row), ("place", &place)])
    }

    /// "circle a", or the address of a vertex that has no letter.
    pub fn vertex_name(&self, vertex: Vertex) -> Phrase {
        self.letter(vertex).map_or_else(
            || self.address(vertex),
            |letter| Phrase::fill("tetra.circle", &[("letter", &letter)]),
        )
    }

    /// "yellow at circle a".
    pub fn move_name(&self, play: Move) -> Phrase {
        let colour = colour_name(play.colour);
        Phrase::fill("triumph.move", &[("colour", &colour), ("vertex", &self.vertex_name(play.vertex))])
    }

    pub(super) fn colours(&self, vertices: impl IntoIterator<Item = Vertex>) -> Phrase {
        Phrase::with_commas(vertices.into_iter().map(|vertex| self.colour_or_name(vertex)))
    }

    fn colour_or_name(&self, vertex: Vertex) -> Phrase {
        match (self.colouring.get(vertex), self.letter(vertex)) {
            (Some(colour), _) => colour_name(colour),
            (None, Some(_)) => self.vertex_name(vertex),
            (None, None) => Phrase::new("triumph.empty"),
        }
    }

    pub(super) fn colours_in_words(&self) -> Phrase {
        Phrase::sentences((1..=self.colouring.grid().side() + 1).map(|layer| self.layer_in_words(layer)))
    }

    fn layer_in_words(&self, layer: usize) -> Phrase {
        let rows = with_semicolons(
            (1..=layer).map(|row| self.colours((1..=row).map(|place| Vertex::in_layer(layer, row, place)))),
        );
        Phrase::fill("tetra.rows", &[("layer", &layer), ("rows", &rows)])
    }

    pub(super) fn description(&self) -> Phrase {
        let mut sentences = vec![self.colours_in_words()];
        for (cell, owner) in self.rainbows() {
            let vertices = Phrase::all_of(cell.vertices());
            sentences.push(match owner {
                Some(player) => {
                    Phrase::fill("tetra.claimed", &[("player", &player.number()), ("vertices", &vertices)])
                }
                None => Phrase::fill("tetra.starred", &[("vertices", &vertices)]),
            });
        }
        for (vertex, note) in &self.ringed {
            let key = if note.is_empty() { "triumph.ringed" } else { "triumph.note" };
            sentences.push(Phrase::fill(
                key,
                &[("vertex", &self.address(*vertex)), ("note", &letters(note.iter().copied()))],
            ));
        }
        Phrase::sentences(sentences)
    }

    /// Lists the cells round `hub` that are or could be rainbows, by their other three vertices.
    pub(super) fn wheel_description(&self, hub: Vertex) -> Phrase {
        let open =
            self.colouring.grid().cells_around(hub).into_iter().filter(|&cell| self.colouring.is_open(cell));
        let open: Vec<Phrase> = open.map(|cell| self.other_colours(hub, cell)).collect();
        let name = self.vertex_name(hub);
        let cells = with_semicolons(&open);
        let key = if open.is_empty() { "tetra.around.none" } else { "tetra.around.some" };
        Phrase::fill(key, &[("name", &name), ("address", &self.address(hub)), ("cells", &cells)])
    }

    fn other_colours(&self, hub: Vertex, cell: Cell) -> Phrase {
        self.colours(cell.vertices().iter().copied().filter(|&vertex| vertex != hub))
    }
}
