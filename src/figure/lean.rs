//! The same picture in fewer marks, as Typst's time and memory go by their number.

use kurbo::{BezPath, Rect, Shape as _};

use super::{Figure, Mark, Shape};

/// How far a curve may stray from the circle that it stands for, in a figure's units.
const TOLERANCE: f64 = 0.1;

/// A mark, and the box round each of the shapes that were joined in it.
type Layer = (Mark, Vec<Rect>);

impl Figure {
    /// Undoes groups, drops classes and what is unpainted, and joins shapes of one paint.
    pub(crate) fn lean(&self) -> Self {
        let mut layers = Vec::new();
        flatten(&self.marks, &Mark::group(Vec::new()), &mut layers);
        // A clone has no spare capacity.
        let marks = layers.iter().map(|(mark, _)| mark.clone()).collect();
        Self { marks, title: self.title.clone(), description: self.description.clone(), ..*self }
    }
}

fn flatten(marks: &[Mark], group: &Mark, layers: &mut Vec<Layer>) {
    for mark in marks {
        let paint = Mark {
            fill: mark.fill.or(group.fill),
            stroke: mark.stroke.or(group.stroke),
            dash: mark.dash.or(group.dash),
            ..Mark::group(Vec::new())
        };
        match &mark.shape {
            Shape::Group(inner) => flatten(inner, &paint, layers),
            _ if paint.fill.is_none() && paint.stroke.is_none() => {}
            Shape::Text { .. } => layers
                .push((Mark { shape: mark.shape.clone(), phrase: mark.phrase.clone(), ..paint }, Vec::new())),
            Shape::Path(path) => join(path.clone(), paint, layers),
            &Shape::Circle { centre, radius } => {
                join(kurbo::Circle::new(centre, radius).to_path(TOLERANCE), paint, layers)
            }
        }
    }
}

/// Adds `path` to the latest layer of its paint, if nothing painted since then lies under it.
fn join(path: BezPath, paint: Mark, layers: &mut Vec<Layer>) {
    let reach = paint.stroke.map_or(0.0, |(_, width)| width / 2.0);
    let bounds = path.control_box().inflate(reach, reach);
    for (mark, boxes) in layers.iter_mut().rev() {
        let overlaps = boxes.iter().any(|other| other.overlaps(bounds));
        let is_alike = (mark.fill, mark.stroke, mark.dash) == (paint.fill, paint.stroke, paint.dash);
        // Two fills that overlap in one path would leave a hole.
        if let (Shape::Path(joined), true) =
            (&mut mark.shape, is_alike && (paint.fill.is_none() || !overlaps))
        {
            joined.extend(path);
            return boxes.push(bounds);
        }
        if overlaps {
            break;
        }
    }
    layers.push((Mark { shape: Shape::Path(path), ..paint }, vec![bounds]));
}

#[cfg(test)]
mod tests {
    use kurbo::Point;

    use super::*;
    use crate::figure::Ink;

    #[test]
    fn shapes_are_joined_unless_that_would_change_the_picture() {
        let layers = |discs: &[(f64, Ink)]| {
            let mut figure = Figure::new(Rect::new(0.0, 0.0, 99.0, 9.0), String::new(), String::new());
            figure.marks =
                discs.iter().map(|&(x, ink)| Mark::circle(Point::new(x, 4.0), 4.0).fill(ink)).collect();
            figure.lean().marks.iter().map(|mark| mark.fill.unwrap()).collect::<Vec<_>>()
        };
        let pen = Ink::Pen;
        let paper = Ink::Paper;
        assert_eq!(layers(&[(10.0, pen), (30.0, paper), (50.0, pen)]), [pen, paper]);
        assert_eq!(layers(&[(10.0, pen), (30.0, paper), (33.0, pen)]), [pen, paper, pen]);
        assert_eq!(layers(&[(10.0, pen), (13.0, pen)]), [pen, pen]);
    }
}
