//! Two figures as one: before and after.

use kurbo::{Point, Rect, Vec2};

use super::{Figure, Ink, Mark};
use crate::locale::Phrase;

/// The room for the arrow, as a share of the first figure's width.
const GAP: f64 = 0.32;

impl Figure<Phrase> {
    /// This figure, then an arrow, and then `after` at the same scale.
    pub(crate) fn leading_to(mut self, mut after: Self) -> Self {
        let gap = GAP * self.view.width();
        let middle = Point::new(self.view.x1 + gap / 2.0, self.view.center().y);
        let shift = middle + Vec2::new((gap + after.view.width()) / 2.0, 0.0) - after.view.center();
        after.marks.iter_mut().for_each(|mark| mark.place(1.0, shift));
        self.marks.append(&mut after.marks);
        self.marks.extend(arrow(middle, 0.6 * gap));
        self.description.append(after.description);
        let view = Rect::union(&self.view, after.view + shift);
        Self { view, print_width_mm: self.print_width_mm * view.width() / self.view.width(), ..self }
    }
}

fn arrow(middle: Point, length: f64) -> [Mark; 2] {
    let tip = middle + Vec2::new(length / 2.0, 0.0);
    let barb = 0.4 * length;
    let shaft = Mark::polyline([tip - Vec2::new(length, 0.0), tip]);
    let head = Mark::polyline([tip + Vec2::new(-barb, -barb), tip, tip + Vec2::new(-barb, barb)]);
    [shaft, head].map(|mark| mark.stroke(Ink::Pen, length / 7.0))
}
