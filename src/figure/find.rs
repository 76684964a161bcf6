//! Where things are in a figure, for a page that puts controls on top of it.

use kurbo::{Point, Shape as _};
use serde::Serialize;
use ts_rs::TS;

use super::{Figure, Mark, Shape};

/// In the figure's own units.
#[derive(Clone, Copy, Serialize, TS)]
#[ts(rename = "PlayPoint")]
pub struct PagePoint {
    x: f64,
    y: f64,
}

impl From<Point> for PagePoint {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

impl<W> Figure<W> {
    /// Every mark that has the attribute `data-NAME`, in the order of painting.
    pub(crate) fn marks_with(&self, name: &str) -> Vec<&Mark> {
        let mut found = Vec::new();
        let mut waiting = Vec::from_iter(self.marks.iter().rev());
        while let Some(mark) = waiting.pop() {
            found.extend(mark.datum(name).map(|_| mark));
            if let Shape::Group(marks) = &mark.shape {
                waiting.extend(marks.iter().rev());
            }
        }
        found
    }
}

impl Mark {
    pub fn datum(&self, name: &str) -> Option<&str> {
        self.data.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Its middle. A group's is that of its first mark.
    pub fn centre(&self) -> Point {
        match &self.shape {
            Shape::Circle { centre: at, .. } | Shape::Text { at, .. } => *at,
            Shape::Path(path) => path.bounding_box().center(),
            Shape::Group(marks) => marks.first().map_or(Point::ZERO, Self::centre),
        }
    }
}
