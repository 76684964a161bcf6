//! The rainbows as a list, since every cell lies across two layers and cannot be shaded in either.

use kurbo::{Point, Rect, Shape as _};

use super::scene::{Panel, Scene, badge, spelt, wash};
use crate::figure::{Ink, Mark};
use crate::games::triumph::draw::lettered;
use crate::games::triumph::rules::{Cell, Player};

impl Scene<'_> {
    /// One card a rainbow: its owner, and its four vertices with their layers, rows and places.
    pub(super) fn tally(&self, width: f64) -> Option<Panel> {
        let pitch = if self.colouring.grid().side() < 9 { 36.0 } else { 52.0 };
        Some(Panel::flow(self.rainbows().map(|(cell, owner)| self.card(pitch, cell, owner)), width, 12.0))
            .filter(|tally| !tally.marks.is_empty())
    }

    fn card(&self, pitch: f64, cell: Cell, owner: Option<Player>) -> Panel {
        let bounds = Rect::new(0.0, 0.0, 32.0 + 4.0 * pitch, 50.0);
        let outline = Mark::path(bounds.inset(-0.5).to_path(0.1)).fill(wash(owner)).stroke(Ink::Pen, 1.0);
        let mut marks = vec![
            outline.class("rainbow").data("vertices", spelt(cell)),
            badge(Point::new(16.0, 25.0), owner),
        ];
        for (place, &vertex) in (0u8..).zip(cell.vertices()) {
            let x = 28.0 + pitch * (f64::from(place) + 0.5);
            marks.push(lettered(Point::new(x, 18.0), 12.0, self.colouring.get(vertex)));
            marks.push(Mark::text(Point::new(x, 40.0), 12.0, vertex.to_string()));
        }
        Panel { marks, bounds }
    }
}
