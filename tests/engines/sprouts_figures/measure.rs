//! What every Sprouts figure promises, measured on its SVG with geometry that the crate does not share.

use std::f64::consts::TAU;

use crate::sprouts_twin::Picture;
use crate::sprouts_twin::picture::{Point, distance};

/// Asserts the promises of `docs/drawing.md` about a game of `dots` starting dots.
pub fn assert_well_drawn(svg: &str, dots: usize, name: &str) -> Picture {
    let picture = Picture::read(svg);
    assert_eq!(picture.position().err(), None, "{name}");
    assert_eq!(picture.lines.len(), 2 * (picture.spots.len() - dots), "{name}");

    let (radius, [left, top, width, height]) = (picture.spots[0].radius, picture.view);
    let most_radii = [(4, 50.0), (10, 100.0)].into_iter().find(|(most, _)| dots <= *most);
    assert!(most_radii.is_none_or(|(_, radii)| width.max(height) <= radii * radius), "{name}: small dots");
    let is_framed =
        |(x, y): Point| (x - left).min(left + width - x).min(y - top).min(top + height - y) >= radius;
    assert!(samples(&picture).iter().all(|sample| is_framed(sample.at)), "{name}: out of the frame");

    let gap = least_gap(&picture) / radius;
    assert!(gap >= 2.5, "{name}: things are {gap} radii apart");
    for dot in 1..=picture.spots.len() {
        // The dot hides its lines as far as its rim, so that is where a fork is seen.
        let (ways, seen) = (ways_out(&picture, dot), bearings(&picture, dot, radius));
        for (index, &way) in seen.iter().enumerate() {
            let sharpest =
                seen[..index].iter().map(|&other| degrees_between(way, other)).fold(180.0, f64::min);
            assert!(sharpest > 40.0, "{name}: lines leave dot {dot} {sharpest} degrees apart");
        }
        // The first two ends at a new dot are those of its own line.
        assert!(dot <= dots || degrees_between(ways[0], ways[1]) > 165.0, "{name}: a kink at dot {dot}");
    }
    assert_labels_are_clear(svg, &picture, name);
    picture
}

/// The directions, as clockwise angles, in which lines leave a dot, the oldest first.
pub fn ways_out(picture: &Picture, dot: usize) -> Vec<f64> {
    bearings(picture, dot, 0.0)
}

/// From a dot to the first point of each of its lines that is more than `reach` away.
fn bearings(picture: &Picture, dot: usize, reach: f64) -> Vec<f64> {
    let runs = picture
        .lines
        .iter()
        .flat_map(|line| [line.points.clone(), line.points.iter().rev().copied().collect()]);
    let runs = runs.filter(|run| distance(run[0], picture.spots[dot - 1].at) < 0.05);
    runs.map(|run| {
        let next = run.iter().find(|&&point| distance(point, run[0]) > reach).unwrap();
        (next.1 - run[0].1).atan2(next.0 - run[0].0)
    })
    .collect()
}

fn degrees_between(first: f64, second: f64) -> f64 {
    let turn = (first - second).rem_euclid(TAU);
    turn.min(TAU - turn).to_degrees()
}

/// A point of a line, or the centre of a dot.
struct Sample {
    at: Point,
    line: Option<usize>,
    /// The distance along the line.
    along: f64,
    /// The dots that the line or the dot touches.
    touches: [usize; 2],
}

fn samples(picture: &Picture) -> Vec<Sample> {
    let dots = picture.spots.iter();
    let mut samples: Vec<Sample> =
        dots.map(|spot| Sample { at: spot.at, line: None, along: 0.0, touches: [spot.number; 2] }).collect();
    for (index, line) in picture.lines.iter().enumerate() {
        let (touches, mut along, mut last) = (picture.ends(line).map(Option::unwrap), 0.0, line.points[0]);
        for &at in &line.points {
            along += distance(std::mem::replace(&mut last, at), at);
            samples.push(Sample { at, line: Some(index), along, touches });
        }
    }
    samples
}

/// The least distance between things that do not touch. Two lines are excused only where both are
/// within 4 radii of a dot that they share.
pub fn least_gap(picture: &Picture) -> f64 {
    let radius = picture.spots[0].radius;
    let is_excused = |a: &Sample, b: &Sample| {
        let mut shared =
            a.touches.iter().filter(|dot| b.touches.contains(dot)).map(|dot| picture.spots[dot - 1].at);
        match (a.line, b.line) {
            (Some(first), Some(second)) if first == second => (a.along - b.along).abs() < 6.0 * radius,
            (Some(_), Some(_)) => {
                shared.any(|dot| distance(a.at, dot).max(distance(b.at, dot)) <= 4.0 * radius)
            }
            _ => shared.next().is_some(),
        }
    };
    let mut samples = samples(picture);
    samples.sort_by(|a, b| a.at.0.total_cmp(&b.at.0));
    let mut least = 3.0 * radius;
    for (index, a) in samples.iter().enumerate() {
        for b in samples[index + 1..].iter().take_while(|b| b.at.0 - a.at.0 < 3.0 * radius) {
            if (a.at.1 - b.at.1).abs() < least && distance(a.at, b.at) < least && !is_excused(a, b) {
                least = distance(a.at, b.at);
            }
        }
    }
    least
}

fn assert_labels_are_clear(svg: &str, picture: &Picture, name: &str) {
    let document = roxmltree::Document::parse(svg).unwrap();
    for label in document.descendants().filter(|node| node.has_attribute("data-label")) {
        let number = |name| label.attribute(name).unwrap().parse::<f64>().unwrap();
        // Andika's digits are about 0.56 of the font size wide, and 0.7 high.
        let size = number("font-size");
        let half_width = 0.28 * size * label.text().unwrap().trim().len() as f64;
        let gap = |(x, y): Point| {
            let (across, down) =
                ((x - number("x")).abs() - half_width, (y - number("y") + 0.35 * size).abs() - 0.35 * size);
            distance((across.max(0.0), down.max(0.0)), (0.0, 0.0))
        };
        let own = &picture.spots[number("data-label") as usize - 1];
        let near = picture
            .lines
            .iter()
            .flat_map(|line| &line.points)
            .filter(|&&at| distance(at, own.at) < 8.0 * own.radius);
        assert!(
            near.map(|&at| gap(at)).all(|gap| gap > 0.3 * own.radius),
            "{name}: label {} is on a line",
            own.number
        );
        let nearest = picture.spots.iter().min_by(|a, b| gap(a.at).total_cmp(&gap(b.at))).unwrap();
        assert!(nearest == own && gap(own.at) > own.radius, "{name}: label {} is misplaced", own.number);
    }
}
