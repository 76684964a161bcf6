//! One picture for each of the lemma's further consequences. Every number in them is worked out here.

use std::f64::consts::PI;

use kurbo::{Point, Rect, Vec2};

use super::titled;
use crate::figure::{Anchor, Figure, Frame, Ink, Mark};
use crate::locale::{Gaps, Phrase, ToPhrase};

/// The points along each side of the spiral, and half the distance between the sides.
const STEPS: u16 = 180;
const HALF_WIDTH: f64 = 10.0;
/// Where the curves of growth stop.
const END: f64 = 2.0;

type Triangle = [(i32, i32); 3];

fn caption(name: &str, figure: Figure<Phrase>) -> Frame<Phrase> {
    Frame { figure, caption: Phrase::new(&format!("leads.{name}.caption")) }
}

fn label(x: f64, y: f64, text: impl ToPhrase) -> Mark {
    Mark::phrase(Point::new(x, y), 14.0, text.to_phrase())
}

/// `top / bottom` in its lowest terms.
fn fraction(top: u32, bottom: u32) -> String {
    let common = (1..=bottom).rev().find(|&d| top.is_multiple_of(d) && bottom.is_multiple_of(d)).unwrap_or(1);
    format!("{}/{}", top / common, bottom / common)
}

/// The hider holds one coin in the left hand or two in the right, and the guesser wins what they find.
pub fn nash() -> Vec<Frame<Phrase>> {
    let left = 1;
    let right = 2;
    // Guessing left wins left × p, and guessing right wins right × (1 − p).
    let balance = f64::from(right) / f64::from(left + right);
    let share = fraction(right, left + right);
    let mut figure = titled("nash", Rect::new(-30.0, -186.0, 292.0, 48.0), &[("share", &share)]);
    let meeting = nash_point(balance, balance * f64::from(left));
    figure.marks = vec![
        Mark::polyline([nash_point(0.0, 2.1), nash_point(0.0, 0.0), nash_point(1.0, 0.0)])
            .stroke(Ink::Pen, 1.4),
        Mark::polyline([meeting, nash_point(balance, 0.0)]).stroke(Ink::Grey, 1.2).dashed(2.0, 4.0),
        Mark::polyline([nash_point(0.0, 0.0), nash_point(1.0, left.into())]).stroke(Ink::Orange, 3.0),
        Mark::polyline([nash_point(0.0, right.into()), nash_point(1.0, 0.0)])
            .stroke(Ink::Blue, 3.0)
            .dashed(8.0, 6.0),
        Mark::circle(meeting, 6.0).fill(Ink::Highlight).stroke(Ink::Pen, 1.6),
        label(-12.0, nash_point(0.0, 1.0).y, "1"),
        label(-12.0, nash_point(0.0, 2.0).y, "2"),
        label(-22.0, -173.0, nash_label("wins")).anchor(Anchor::Start),
        label(62.0, -128.0, nash_label("right")).anchor(Anchor::Start),
        label(240.0, -88.0, nash_label("left")),
        label(0.0, 14.0, nash_label("never")),
        label(meeting.x, 14.0, share).bold(),
        label(260.0, 14.0, nash_label("always")),
        label(130.0, 35.0, nash_label("axis")),
    ];
    vec![caption("nash", figure)]
}

fn nash_label(key: &str) -> Phrase {
    Phrase::new(&format!("leads.nash.{key}"))
}

fn nash_point(chance: f64, coins: f64) -> Point {
    Point::new(260.0 * chance, -75.0 * coins)
}

/// Squares of side 6 cut into triangles, each labelled with its share of the area.
pub fn monsky() -> Vec<Frame<Phrase>> {
    let cuts: [Vec<Triangle>; 3] = [
        [(0, 0), (6, 0), (6, 6), (0, 6), (0, 0)].windows(2).map(|side| [side[0], side[1], (3, 3)]).collect(),
        [0, 2, 4].into_iter().flat_map(column).collect(),
        vec![[(0, 0), (3, 0), (0, 6)], [(3, 0), (6, 6), (0, 6)], [(3, 0), (6, 0), (6, 6)]],
    ];
    cuts.map(monsky_frame).into()
}

fn monsky_frame(triangles: Vec<Triangle>) -> Frame<Phrase> {
    let areas: Vec<String> = triangles.iter().map(|&triangle| fraction(twice_area(triangle), 72)).collect();
    let gaps: Gaps = &[("n", &triangles.len()), ("areas", &Phrase::all_of(&areas))];
    let mut figure = titled("monsky", Rect::new(-4.0, -4.0, 172.0, 172.0), gaps);
    for (index, (triangle, area)) in triangles.iter().zip(&areas).enumerate() {
        let corners = triangle.map(|(x, y)| Point::new(28.0 * f64::from(x), 28.0 * f64::from(y)));
        let centre = corners[0].midpoint(corners[1]).lerp(corners[2], 1.0 / 3.0);
        figure.add(Mark::polygon(corners).fill(Ink::WASHES[index % 2]).stroke(Ink::Pen, 1.6));
        figure.add(label(centre.x, centre.y, area));
    }
    let key = if areas.iter().all(|area| *area == areas[0]) {
        "leads.monsky.equal"
    } else {
        "leads.monsky.unequal"
    };
    Frame { figure, caption: Phrase::fill(key, gaps) }
}

fn twice_area([a, b, c]: Triangle) -> u32 {
    ((b.0 - a.0) * (c.1 - a.1) - (c.0 - a.0) * (b.1 - a.1)).unsigned_abs()
}

fn column(x: i32) -> [Triangle; 2] {
    [[(x, 0), (x + 2, 0), (x, 6)], [(x + 2, 0), (x + 2, 6), (x, 6)]]
}

/// A loop wound into a spiral, and two dots whose lines to the outside cross it an odd and an even
/// number of times.
pub fn jordan() -> Vec<Frame<Phrase>> {
    let end = 4.8 * PI;
    let outline: Vec<Point> = spiral_side(end, HALF_WIDTH)
        .chain(spiral_cap(end, 0.0))
        .chain(spiral_side(end, -HALF_WIDTH).rev())
        .chain(spiral_cap(0.0, PI))
        .map(Vec2::to_point)
        .collect();
    let dots = [("P", polar(1.6 * PI, spine(1.6 * PI))), ("Q", polar(0.55 * PI, spine(1.55 * PI)))];
    let curve = Mark::polygon(outline.iter().copied());
    let bounds = outline.iter().fold(Rect::ZERO, |bounds, &point| bounds.union_pt(point));
    let counts = dots.map(|(_, dot)| crossings(&outline, dot).len());
    let gaps: Gaps = &[("p", &counts[0]), ("q", &counts[1])];
    let mut figure = titled("jordan", Rect { x1: bounds.x1 + 30.0, ..bounds }.inflate(6.0, 6.0), gaps);
    figure.add(curve.stroke(Ink::Pen, 2.0));
    for ((name, dot), count) in dots.into_iter().zip(counts) {
        figure.add(
            Mark::polyline([dot.to_point(), Point::new(bounds.x1 + 14.0, dot.y)])
                .stroke(Ink::Answer, 1.4)
                .dashed(4.0, 4.0),
        );
        figure.marks.extend(
            crossings(&outline, dot)
                .into_iter()
                .map(|crossing| Mark::circle(crossing, 3.2).fill(Ink::Answer)),
        );
        figure.add(Mark::circle(dot.to_point(), 8.0).fill(Ink::Highlight));
        figure.add(label(dot.x, dot.y, name).bold());
        figure.add(label(bounds.x1 + 25.0, dot.y, count.to_string()).bold());
    }
    vec![Frame { figure, caption: Phrase::fill("leads.jordan.caption", gaps) }]
}

/// Where the level line to the right of a dot meets the outline.
fn crossings(outline: &[Point], dot: Vec2) -> Vec<Point> {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let level = edges
        .filter(|(a, b)| (a.y < dot.y) != (b.y < dot.y))
        .map(|(a, b)| a.lerp(*b, (dot.y - a.y) / (b.y - a.y)));
    level.filter(|crossing| crossing.x > dot.x).collect()
}

fn spiral_cap(angle: f64, from: f64) -> impl Iterator<Item = Vec2> {
    (1..12).map(move |step| {
        polar(angle, spine(angle)) + polar(angle + from + PI * f64::from(step) / 12.0, HALF_WIDTH)
    })
}

fn spiral_side(end: f64, offset: f64) -> impl DoubleEndedIterator<Item = Vec2> {
    (0..=STEPS)
        .map(move |step| end * f64::from(step) / f64::from(STEPS))
        .map(move |angle| polar(angle, spine(angle) + offset))
}

/// How far the middle of the spiral is from its centre.
fn spine(angle: f64) -> f64 {
    20.0 + 6.6 * angle + 2.5 * libm::sin(5.0 * angle)
}

/// A point of the spiral's page, which is wider than it is tall.
fn polar(angle: f64, radius: f64) -> Vec2 {
    Vec2::new(1.25 * libm::cos(angle), 0.9 * libm::sin(angle)) * radius
}

/// Picard's guesses at the curve whose slope equals its height. Guess n is the first n terms of eˣ.
pub fn growth() -> Vec<Frame<Phrase>> {
    let mut figure = titled("growth", Rect::new(-22.0, -206.0, 310.0, 8.0), &[]);
    figure.add(
        Mark::polyline([growth_point(0.0, 7.5), growth_point(0.0, 0.0), growth_point(END, 0.0)])
            .stroke(Ink::Pen, 1.4),
    );
    figure.add(label(-11.0, growth_point(0.0, 1.0).y, "1"));
    for terms in 1..=4 {
        figure.add(growth_curve(&|x| guess(terms, x)).stroke(Ink::Blue, 1.8).dashed(5.0, 4.0));
        figure.add(curve_name(guess(terms, END), Phrase::fill("leads.growth.guess", &[("n", &terms)])));
    }
    figure.add(growth_curve(&libm::exp).stroke(Ink::Answer, 3.0));
    figure.add(curve_name(libm::exp(END), Phrase::new("leads.growth.solution")).bold());
    vec![caption("growth", figure)]
}

fn curve_name(y: f64, text: Phrase) -> Mark {
    label(growth_point(END, y).x + 8.0, growth_point(END, y).y, text).anchor(Anchor::Start)
}

fn guess(terms: u8, x: f64) -> f64 {
    (1..terms).rev().fold(1.0, |rest, term| 1.0 + rest * x / f64::from(term))
}

fn growth_curve(height: &dyn Fn(f64) -> f64) -> Mark {
    Mark::polyline((0..=40).map(|step| END * f64::from(step) / 40.0).map(|x| growth_point(x, height(x))))
}

fn growth_point(x: f64, y: f64) -> Point {
    Point::new(115.0 * x, -26.0 * y)
}
