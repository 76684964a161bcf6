//! The dots and lines of a foul's drawing, as things to point at.

use kurbo::{Affine, BezPath, Circle, Point, Shape as _};

use super::{Breach, FoulDrawing};
use crate::games::sprouts::draw::geometry::distance;
use crate::games::sprouts::draw::{RADIUS, flattened};

/// A tap this near to a dot, in dot radii, means the dot and not one of its lines.
const DOT_ZONE: f64 = 3.0;

/// A dot or a line that a pupil may point to as the foul, in the units of the figure.
pub struct Suspect {
    /// A dot, or the two that a line joins.
    pub dots: Vec<usize>,
    pub outline: BezPath,
    pub middle: Point,
    /// Further points along a line.
    pub along: Vec<Point>,
    /// Whether the foul is here. Both lines of a crossing have it.
    pub is_foul: bool,
}

impl FoulDrawing {
    /// From left to right, which tells nothing of the order of play.
    pub fn suspects(&self) -> Vec<Suspect> {
        let to_figure = Affine::translate(-self.frame.origin().to_vec2()).then_scale(RADIUS);
        let is_at_dot = self.foul.breach == Breach::FourthLine;
        let dots = self.dots.iter().enumerate().map(|(dot, &centre)| Suspect {
            dots: vec![dot],
            outline: to_figure * Circle::new(centre, 2.0).to_path(0.01),
            middle: to_figure * centre,
            along: Vec::new(),
            is_foul: is_at_dot && dot == self.foul.ends[0],
        });
        let lines = self.curves.iter().zip(self.foul.lines()).map(|(curve, ends)| {
            let points = flattened(curve, 1.0);
            Suspect {
                dots: vec![ends[0].min(ends[1]), ends[0].max(ends[1])],
                outline: to_figure * curve.clone(),
                middle: to_figure * points[points.len() / 2],
                along: points
                    .iter()
                    .filter(|point| ends.iter().all(|&dot| self.dots[dot].distance(**point) > DOT_ZONE))
                    .map(|&point| to_figure * point)
                    .collect(),
                is_foul: !is_at_dot && distance(self.place, [&points]) < 0.5,
            }
        });
        let mut suspects: Vec<Suspect> = dots.chain(lines).collect();
        suspects.sort_by(|a, b| a.middle.x.total_cmp(&b.middle.x));
        suspects
    }
}
