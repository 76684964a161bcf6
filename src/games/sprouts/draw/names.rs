//! Letters on rooms and lands, in figures that already have labels beside their dots.

use crate::locale::ToPhrase;
use kurbo::{Point, Shape as _};

use super::geometry::{distance, least};
use super::{Layout, flattened};
use crate::figure::{Ink, Mark};

pub fn letter(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}

/// `text` in a room, as far as need be from its walls, its dots and the labels of the live ones.
pub fn name(layout: &Layout, room: usize, text: impl ToPhrase) -> Mark {
    name_among(layout, room, text, |dot| layout.game().lives()[dot] > 0)
}

/// The same, in a figure that labels other dots.
pub fn name_among(
    layout: &Layout,
    room: usize,
    text: impl ToPhrase,
    is_labelled: impl Fn(usize) -> bool,
) -> Mark {
    let radius = layout.radius();
    let hub = layout.room_centre(room);
    let labels = (0..layout.dots().len()).filter(|&dot| is_labelled(dot)).map(|dot| layout.label(dot));
    let blobs: Vec<Vec<Point>> = layout.dots().into_iter().chain(labels).map(|at| vec![at]).collect();
    let walls: Vec<Vec<Point>> = layout.curves().iter().map(|curve| flattened(curve, 2.0 * radius)).collect();
    let inner = layout.view().inflate(-2.5 * radius, -2.0 * radius);
    let space = |at: Point| distance(at, &walls).min(distance(at, &blobs) - radius).min(3.0 * radius);
    let searched = || {
        let outline = layout.room_outline(room);
        let bounds = outline.bounding_box();
        let steps = |length: f64| (0..=(length / radius) as u32).map(move |step| f64::from(step) * radius);
        let grid =
            steps(bounds.width()).flat_map(|x| steps(bounds.height()).map(move |y| bounds.origin() + (x, y)));
        let places = grid.filter(|&at| inner.contains(at) && outline.winding(at) % 2 != 0).chain([hub]);
        least(places, |&at| 0.02 * at.distance(hub) - space(at)).unwrap_or(hub)
    };
    let at = if space(hub) > 2.2 * radius { hub } else { searched() };
    Mark::phrase(at, 2.2 * radius, text.to_phrase()).bold().fill(Ink::Answer).class("room-name")
}
