//! Cells taken out of the solid and set in rows, each as a small pyramid seen from above.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::scene::{Panel, SNUG, Scene, spelt};
use crate::figure::{Figure, Ink, Mark};
use crate::games::triumph::draw::cells::star;
use crate::games::triumph::draw::layout::RADIUS;
use crate::games::triumph::draw::with_semicolons;
use crate::games::triumph::rules::{Cell, Vertex};
use crate::locale::Phrase;

/// The peak, and then the three corners of the base.
const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::new(0.0, -35.0), Vec2::new(-30.5, 17.5), Vec2::new(30.5, 17.5)];
/// The room that one pyramid takes, round its peak.
const ROOM: Rect = Rect::new(-50.0, -54.0, 50.0, 38.0);
const MAX_COLUMNS: usize = 5;
/// The height of the heading, which has room for a score on each side.
const HEADING: f64 = 58.0;

impl Scene<'_> {
    /// These cells in rows, under a heading of the lettered circles.
    pub fn pyramids(&self, cells: &[Cell]) -> Figure<Phrase> {
        let columns = if cells.len() > 12 { MAX_COLUMNS } else { MAX_COLUMNS - 1 };
        let rows = cells.len().div_ceil(columns).max(1);
        let width = ROOM.width() * cells.len().div_ceil(rows).max(3) as f64;
        let pyramids = cells.iter().map(|&cell| self.pyramid(cell));
        let panels = [self.heading(width), Panel::flow(pyramids, width + 1.0, 0.0)];
        self.figure(Panel::flow(panels, 0.0, 0.0), "cells", self.pyramids_in_words(cells))
    }

    /// The same without the heading.
    pub fn bare_pyramids(&self, cells: &[Cell]) -> Figure<Phrase> {
        let panel = Panel::flow(cells.iter().map(|&cell| self.pyramid(cell)), f64::MAX, 0.0);
        self.figure(panel, "cells", self.pyramids_in_words(cells))
    }

    fn heading(&self, width: f64) -> Panel {
        const PITCH: f64 = 42.0;
        let first = -PITCH * (self.places.len() as f64 - 1.0) / 2.0;
        let circles = self.places.iter().enumerate().map(|(index, &vertex)| {
            self.vertex(vertex, Point::new(first + PITCH * index as f64, HEADING / 2.0), RADIUS)
        });
        // A score needs 60 units at each end.
        let half = (width / 2.0).max(PITCH - first + 60.0);
        Panel { marks: circles.collect(), bounds: Rect::new(-half, 0.0, half, HEADING) }
    }

    fn pyramid(&self, cell: Cell) -> Panel {
        let places = CORNERS.map(Vec2::to_point);
        let mut ridges = BezPath::new();
        for &corner in &places[1..] {
            ridges.move_to(places[0]);
            ridges.line_to(corner);
        }
        let is_rainbow = self.colouring.is_rainbow(cell) || self.starred.contains(&cell);
        let base = Mark::polygon(places[1..].iter().copied()).stroke(Ink::Pen, 1.6);
        let mut marks = vec![
            base.fill(if is_rainbow { Ink::Highlight } else { Ink::WashBlue }),
            Mark::path(ridges).stroke(Ink::Pen, 1.6),
        ];
        marks.extend(is_rainbow.then(|| star(Point::new(32.0, -24.0), 13.0)));
        marks.extend(
            self.peak_first(cell).into_iter().zip(places).map(|(at, place)| self.vertex(at, place, SNUG)),
        );
        Panel { marks: vec![Mark::group(marks).class("pyramid").data("vertices", spelt(cell))], bounds: ROOM }
    }

    /// The vertices of a cell, with the lettered ones first.
    fn peak_first(&self, cell: Cell) -> Vec<Vertex> {
        let mut vertices = cell.vertices().to_vec();
        vertices.sort_by_key(|vertex| !self.places.contains(vertex));
        vertices
    }

    fn pyramids_in_words(&self, cells: &[Cell]) -> Phrase {
        if cells.is_empty() {
            return Phrase::new("tetra.pyramids.none");
        }
        let corners = with_semicolons(cells.iter().map(|&cell| self.colours(self.peak_first(cell))));
        Phrase::fill("tetra.pyramids.some", &[("cells", &corners)])
    }
}
