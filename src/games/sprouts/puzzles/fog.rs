//! A picture to count things in, part of which may be hidden, so that they must be worked out. Such a position is
//! spelt `3+ 1(4)2 3(5)4 in fog`. Fog hides lines, and never dots.

use std::f64::consts::TAU;
use std::fmt;

use kurbo::{BezPath, Point, Rect, Shape as _, Vec2};

use super::figures::BARE;
use super::identity::identity;
use super::packing;
use crate::error::Result;
use crate::figure::{Figure, Ink, Mark};
use crate::games::sprouts::draw::geometry::direction;
use crate::games::sprouts::draw::{Layout, RADIUS};
use crate::games::sprouts::rules::Game;
use crate::locale::Phrase;
use crate::puzzle::{Packer, Unpacker};

const IN_FOG: &str = " in fog";

/// A game that is long enough for its ends to stand clear of the fog.
pub const EXAMPLE: &str = "3+ 1(4)1 1(5)2 2(6)3 3(7)3 in fog";

/// How far the fog reaches beyond the dots that it is drawn round, and the length of a bulge of its edge.
const REACH: f64 = 1.2 * RADIUS;
const BULGE: f64 = 5.0 * RADIUS;

pub struct Scene {
    pub game: Game,
    pub is_foggy: bool,
}

impl Scene {
    /// # Errors
    ///
    /// If the text is not a record that a code can hold, with or without its fog.
    pub fn parse(text: &str) -> Result<Self> {
        let record = text.trim_end().strip_suffix(IN_FOG);
        Ok(Self { game: packing::parse_game(record.unwrap_or(text))?, is_foggy: record.is_some() })
    }

    /// The fog comes last, so a code that ends with its game has none.
    ///
    /// # Errors
    ///
    /// If the game is too large for a code.
    pub fn pack(&self, packer: &mut Packer) -> Result<()> {
        packing::pack_game(&self.game, packer)?;
        packer.put(self.is_foggy.into(), 2)
    }

    /// # Errors
    ///
    /// If the code describes no game.
    pub fn unpack(unpacker: &mut Unpacker) -> Result<Self> {
        Ok(Self { game: packing::unpack_game(unpacker)?, is_foggy: unpacker.take(2)? == 1 })
    }

    pub fn identity(&self) -> String {
        identity(&self.game)
    }
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.game, if self.is_foggy { IN_FOG } else { "" })
    }
}

/// The drawing with its middle in fog. Its description tells nothing of the lines.
pub fn foggy(layout: &Layout) -> Figure<Phrase> {
    let mut figure = layout.figure(&BARE);
    let above_lines = figure.marks.len() - layout.dots().len();
    figure.marks.insert(above_lines, cloud(layout).fill(Ink::WashBlue));
    figure.title = Phrase::new("sprouts_fog.title");
    figure.description = Phrase::count("sprouts_fog.dots", layout.dots().len(), &[]);
    figure
}

/// Makes the starting dots square.
pub fn mark_start(figure: &mut Figure<Phrase>, layout: &Layout) {
    let count = layout.game().starting_dots();
    for &dot in &layout.dots()[..count] {
        let square = Rect::from_center_size(dot, (2.5 * RADIUS, 2.5 * RADIUS));
        figure.add(Mark::path(square.to_path(0.1)).class("start").fill(Ink::Pen));
    }
    figure.description.append(Phrase::count("sprouts_fog.squares", count, &[]));
}

/// An oval with a billowing edge, round the third of the dots that are nearest to their middle.
fn cloud(layout: &Layout) -> Mark {
    let dots = layout.dots();
    let middle = (dots.iter().map(|dot| dot.to_vec2()).sum::<Vec2>() / dots.len() as f64).to_point();
    let shape = layout.view().size().to_vec2().normalize();
    let mut spans: Vec<f64> = dots.iter().map(|&dot| span(dot - middle, shape)).collect();
    spans.sort_by(f64::total_cmp);
    let radii = shape * spans[(spans.len() - 1) / 3] + Vec2::new(REACH, REACH);
    let bulges = ((TAU * (radii.x + radii.y) / 2.0 / BULGE) as u32).max(6);
    let inside = layout.view().inflate(-1.0, -1.0);
    let step = TAU / f64::from(bulges);
    let mut path = BezPath::new();
    path.move_to(on_oval(middle, radii, 0.0, inside));
    for bulge in 0..bulges {
        let angle = step * f64::from(bulge);
        let crest = on_oval(middle, radii + Vec2::new(BULGE, BULGE) / 2.0, angle + step / 2.0, inside);
        path.quad_to(crest, on_oval(middle, radii, angle + step, inside));
    }
    path.close_path();
    Mark::path(path).class("fog").stroke(Ink::Grey, 0.18 * RADIUS)
}

/// How many times an oval with these radii must be enlarged to reach `offset` from its middle.
fn span(offset: Vec2, radii: Vec2) -> f64 {
    Vec2::new(offset.x / radii.x, offset.y / radii.y).length()
}

fn on_oval(middle: Point, radii: Vec2, angle: f64, inside: Rect) -> Point {
    let way = direction(angle);
    Point::new(
        (middle.x + radii.x * way.x).clamp(inside.x0, inside.x1),
        (middle.y + radii.y * way.y).clamp(inside.y0, inside.y1),
    )
}
