//! The layers side by side, each seen from above.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::scene::{Panel, Scene, label};
use crate::figure::{Figure, Ink, Mark};
use crate::games::triumph::draw::layout::RADIUS;
use crate::games::triumph::rules::Vertex;
use crate::locale::Phrase;

/// The length of an edge.
const STEP: f64 = 42.0;

/// Where a vertex stands in its layer, whose first vertex is at the origin and whose edges are 1 long.
pub(super) fn in_layer(row: f64, place: f64) -> Vec2 {
    Vec2::new(place - row / 2.0, row * 0.75f64.sqrt())
}

impl Scene<'_> {
    /// The layers, over a list of the rainbows.
    pub fn layers(&self) -> Figure<Phrase> {
        let last = self.colouring.grid().side() + 1;
        let width = f64::max(560.0, 2.0 * STEP * last as f64 + 24.0);
        let layers = Panel::flow((1..=last).map(|layer| self.layer_panel(layer)), width, 14.0);
        self.figure(
            Panel::flow(std::iter::once(layers).chain(self.tally(width)), 0.0, 28.0),
            "layers",
            self.description(),
        )
    }

    fn layer_panel(&self, layer: usize) -> Panel {
        let title = Phrase::fill("tetra.layer", &[("layer", &layer)]);
        let mut marks = self.layer(layer, STEP, RADIUS);
        marks.push(label(Point::new(0.0, -36.0), title));
        let corner = in_layer((layer - 1) as f64, (layer - 1) as f64) * STEP + Vec2::new(22.0, 22.0);
        let half = corner.x.max(38.0);
        Panel { marks, bounds: Rect::new(-half, -50.0, half, corner.y) }
    }

    fn layer(&self, layer: usize, step: f64, radius: f64) -> Vec<Mark> {
        let corners =
            [place_in_layer(step, 1, 1), place_in_layer(step, layer, 1), place_in_layer(step, layer, layer)];
        let plate = Mark::polygon(corners).fill(Ink::WashBlue).stroke(Ink::WashBlue, 2.0 * radius + 9.0);
        let mut edges = BezPath::new();
        for line in 2..=layer {
            let from_end = layer + 1 - line;
            let lines = [
                (place_in_layer(step, line, 1), place_in_layer(step, line, line)),
                (place_in_layer(step, from_end, 1), place_in_layer(step, layer, line)),
                (place_in_layer(step, from_end, from_end), place_in_layer(step, layer, from_end)),
            ];
            for (from, to) in lines {
                edges.move_to(from);
                edges.line_to(to);
            }
        }
        let mut marks = vec![plate];
        marks.extend((layer > 1).then(|| Mark::path(edges).stroke(Ink::Pen, 1.2)));
        // A ring may overlap its neighbours, so it is painted after them.
        let vertices = self.colouring.grid().vertices().filter(|vertex| vertex.layer() == layer);
        let (ringed, plain): (Vec<Vertex>, Vec<Vertex>) =
            vertices.partition(|vertex| self.ringed.iter().any(|(ringed, _)| ringed == vertex));
        marks.extend(
            plain
                .into_iter()
                .chain(ringed)
                .map(|v| self.vertex(v, place_in_layer(step, v.row(), v.place()), radius)),
        );
        vec![Mark::group(marks).class("layer").data("layer", layer)]
    }
}

fn place_in_layer(step: f64, row: usize, place: usize) -> Point {
    (in_layer((row - 1) as f64, (place - 1) as f64) * step).to_point()
}
