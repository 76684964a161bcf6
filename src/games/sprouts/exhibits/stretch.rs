//! One loop in several shapes. A shape is the loop's distance from the middle along each of many spokes,
//! and every dot keeps its spoke and its share of that distance, which is a stretching of the whole page.

use std::f64::consts::TAU;

use kurbo::{BezPath, Point, Rect};
use serde::Serialize;
use ts_rs::TS;

use crate::error::{Error, Result};
use crate::figure::{Figure, Frame, Ink, Mark, Palette};
use crate::games::exhibit::Widget;
use crate::games::sprouts::draw::geometry::direction;
use crate::games::sprouts::draw::{LINE_WIDTH, RADIUS, read};
use crate::games::sprouts::rules::Game;
use crate::locale::{Phrase, Strings};

const RECORD: &str = "3+ 1(4)1[2]";
const SPOKES: usize = 180;

/// The spoke and the share of each dot of the record.
const DOTS: [(usize, f64); 4] = [(115, 1.0), (85, 0.35), (172, 1.5), (25, 1.0)];

/// How near the middle the line can be pulled, and how far from it.
const REACH: (f64, f64) = (42.0, 135.0);

/// A distance for each angle.
type Shape = fn(f64) -> f64;

const SHAPES: [(&str, Shape); 4] = [
    ("circle", |_| 95.0),
    ("square", |angle| 88.0 / norm(angle, 1.0, 40.0)),
    ("oval", |angle| 135.0 / norm(angle, 135.0 / 45.0, 2.0)),
    ("wobble", |angle| 94.0 + 23.0 * libm::sin(5.0 * angle) + 13.0 * libm::cos(2.0 * angle + 0.6)),
];

/// The `power`-norm of a unit step at `angle`, on a page that is `squash` times as high.
fn norm(angle: f64, squash: f64, power: f64) -> f64 {
    let step = direction(angle);
    libm::pow(libm::pow(step.x.abs(), power) + libm::pow(squash * step.y.abs(), power), 1.0 / power)
}

#[derive(Serialize, TS)]
pub struct StretchData {
    svg: String,
    shapes: Vec<StretchShape>,
    dots: [StretchDot; 4],
    least: f64,
    most: f64,
}

#[derive(Serialize, TS)]
pub struct StretchShape {
    name: &'static str,
    radii: Vec<f64>,
}

#[derive(Serialize, TS)]
pub struct StretchDot {
    spoke: usize,
    share: f64,
}

pub fn stretch((): (), strings: &Strings) -> Result<Widget<StretchData>> {
    let mut shapes = Vec::new();
    let mut stills = Vec::new();
    for (name, shape) in SHAPES {
        let radii: Vec<f64> = (0..SPOKES).map(|spoke| (10.0 * shape(angle(spoke))).round() / 10.0).collect();
        let caption = strings.get(&format!("widget.sprouts-stretch.{name}"));
        stills.push(Frame { figure: figure(&radii)?.with_strings(strings), caption });
        shapes.push(StretchShape { name, radii });
    }
    let data = StretchData {
        svg: stills[0].figure.to_svg(Palette::Colour),
        shapes,
        dots: DOTS.map(|(spoke, share)| StretchDot { spoke, share }),
        least: REACH.0,
        most: REACH.1,
    };
    Ok(Widget { data, stills, scripts: &[] })
}

fn angle(spoke: usize) -> f64 {
    TAU * spoke as f64 / SPOKES as f64
}

fn figure(radii: &[f64]) -> Result<Figure<Phrase>> {
    let dots: [Point; 4] = DOTS.map(|(spoke, share)| on_spoke(radii, spoke, share));
    let curves = [DOTS[0].0, DOTS[3].0].map(|from| half_loop(radii, from));
    let game = Game::parse(RECORD)?;
    if !read(&dots, &curves, RADIUS).is_ok_and(|reading| reading.shows(&game)) {
        return Err(Error::new("a stretched loop did not read back as its position"));
    }
    let view = Rect::from_center_size((25.0, 0.0), (3.0 * REACH.1, 2.2 * REACH.1));
    let mut figure = Figure::new(
        view,
        Phrase::new("sprouts_lesson.stretch_title"),
        Phrase::new("sprouts_lesson.stretch_description"),
    );
    figure.add(
        Mark::polygon((0..SPOKES).map(|spoke| on_spoke(radii, spoke, 1.0)))
            .class("room")
            .fill(Ink::WashYellow),
    );
    figure
        .marks
        .extend(curves.map(|curve| Mark::path(curve).class("line").stroke(Ink::Pen, LINE_WIDTH * RADIUS)));
    for (dot, centre) in dots.into_iter().enumerate() {
        figure.add(Mark::circle(centre, RADIUS).class("spot").data("spot", dot + 1).fill(Ink::Pen));
    }
    Ok(figure)
}

/// The record's loop runs anticlockwise, which on the page is down through the spokes.
fn half_loop(radii: &[f64], from: usize) -> BezPath {
    let mut curve = BezPath::new();
    curve.move_to(on_spoke(radii, from, 1.0));
    (1..=SPOKES / 2).for_each(|step| curve.line_to(on_spoke(radii, from + SPOKES - step, 1.0)));
    curve
}

/// The point on a spoke at this share of the loop's distance.
fn on_spoke(radii: &[f64], spoke: usize, share: f64) -> Point {
    (direction(angle(spoke % SPOKES)) * radii[spoke % SPOKES] * share).to_point()
}
