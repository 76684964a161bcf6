//! Reads a position from a figure's dots and lines, trusting nothing else in the file.

use std::collections::BTreeSet;

use super::Plain;

pub type Point = (f64, f64);

/// Straight pieces to one curved command.
const PIECES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub number: usize,
    pub at: Point,
    pub radius: f64,
    pub answer: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub points: Vec<Point>,
    pub answer: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The `viewBox`: left, top, width and height.
    pub view: [f64; 4],
    /// In order of number.
    pub spots: Vec<Spot>,
    pub lines: Vec<Line>,
}

impl Picture {
    pub fn read(svg: &str) -> Self {
        let document = roxmltree::Document::parse(svg).unwrap();
        let view = numbers(document.root_element().attribute("viewBox").unwrap()).try_into().unwrap();
        let (mut spots, mut lines) = (Vec::new(), Vec::new());
        for node in document.descendants() {
            let has =
                |class| node.attribute("class").is_some_and(|all| all.split(' ').any(|one| one == class));
            let number = |name| node.attribute(name).unwrap().parse::<f64>().unwrap();
            let answer = has("answer");
            match node.tag_name().name() {
                "circle" if has("spot") => {
                    let (at, radius) = ((number("cx"), number("cy")), number("r"));
                    spots.push(Spot { number: number("data-spot") as usize, at, radius, answer });
                }
                "path" if has("line") => {
                    lines.push(Line { points: flatten(node.attribute("d").unwrap()), answer })
                }
                _ => continue,
            }
            assert!(node.ancestors().all(|above| !above.has_attribute("transform")));
        }
        spots.sort_by_key(|spot| spot.number);
        assert!(spots.iter().map(|spot| spot.number).eq(1..=spots.len()), "the dots are not numbered from 1");
        Self { view, spots, lines }
    }

    /// The picture as it was before its answer was added.
    pub fn without_answer(&self) -> Self {
        let mut before = self.clone();
        before.spots.retain(|spot| !spot.answer);
        before.lines.retain(|line| !line.answer);
        before
    }

    /// The dots at the centres of which a line starts and ends.
    pub fn ends(&self, line: &Line) -> [Option<usize>; 2] {
        [line.points[0], line.points[line.points.len() - 1]]
            .map(|end| self.spots.iter().find(|spot| distance(spot.at, end) < 0.05).map(|spot| spot.number))
    }

    /// Where lines cross, themselves or each other, as the two lines' indices and the place.
    pub fn crossings(&self) -> Vec<(usize, usize, Point)> {
        let pieces: Vec<(usize, Point, Point)> = (self.lines.iter().enumerate())
            .flat_map(|(index, line)| line.points.windows(2).map(move |pair| (index, pair[0], pair[1])))
            .collect();
        let mut found = Vec::new();
        for (index, &(first, a, b)) in pieces.iter().enumerate() {
            let (left, right) = (a.0.min(b.0), a.0.max(b.0));
            for &(second, c, d) in &pieces[index + 1..] {
                // Pieces that share a point are not tested for crossing, so this catches two that pass there.
                if b == d && self.spots.iter().all(|spot| distance(spot.at, b) > spot.radius) {
                    found.push((first, second, b));
                }
                if c.0.max(d.0) < left || c.0.min(d.0) > right || a == c || a == d || b == c || b == d {
                    continue;
                }
                let (before, after) = (turn(c, d, a), turn(c, d, b));
                if (before > 0.0) != (after > 0.0) && (turn(a, b, c) > 0.0) != (turn(a, b, d) > 0.0) {
                    found.push((first, second, between(a, b, before / (before - after))));
                }
            }
        }
        found
    }

    /// The position shown, with the outside as its first region, or the rule that the picture breaks.
    pub fn position(&self) -> Result<Plain, String> {
        if let Some((_, _, at)) = self.crossings().first() {
            return Err(format!("lines cross at {at:?}"));
        }
        // Line i is walked forwards as way 2i, and backwards as way 2i + 1.
        let mut ways: Vec<(usize, Vec<Point>)> = Vec::new();
        for line in &self.lines {
            let [Some(from), Some(to)] = self.ends(line) else { return Err("a line ends at no dot".into()) };
            let mut others = self.spots.iter().filter(|spot| spot.number != from && spot.number != to);
            if let Some(spot) = others.find(|spot| line.distance(spot.at) < spot.radius) {
                return Err(format!("a line runs through dot {}", spot.number));
            }
            ways.push((from, line.points.clone()));
            ways.push((to, line.points.iter().rev().copied().collect()));
        }
        let heading = |way: &usize| {
            let (from, to) = (ways[*way].1[0], ways[*way].1[1]);
            (to.1 - from.1).atan2(to.0 - from.0)
        };
        let mut leaving = vec![Vec::new(); self.spots.len()];
        ways.iter().enumerate().for_each(|(way, (dot, _))| leaving[dot - 1].push(way));
        leaving.iter_mut().for_each(|fan| fan.sort_by(|a, b| heading(a).total_cmp(&heading(b))));
        if let Some(dot) = leaving.iter().position(|fan| fan.len() > 3) {
            return Err(format!("dot {} has more than three line ends", dot + 1));
        }

        // Turning as sharply as possible at each dot, a walk round the inside of a room has positive
        // area, and a walk round the outside of a piece has not.
        let lone = self.spots.iter().filter(|spot| leaving[spot.number - 1].is_empty());
        let mut walks: Vec<(Vec<usize>, Vec<Point>)> =
            lone.map(|spot| (vec![spot.number], vec![spot.at])).collect();
        let mut unwalked: BTreeSet<usize> = (0..ways.len()).collect();
        while let Some(mut way) = unwalked.first().copied() {
            let (mut dots, mut outline) = (Vec::new(), Vec::new());
            while unwalked.remove(&way) {
                dots.push(ways[way].0);
                outline.extend(&ways[way].1);
                let fan = &leaving[ways[way ^ 1].0 - 1];
                let back = fan.iter().position(|&other| other == way ^ 1).unwrap();
                way = fan[(back + fan.len() - 1) % fan.len()];
            }
            walks.push((dots, outline));
        }
        let (mut rooms, pieces): (Vec<_>, Vec<_>) =
            walks.into_iter().partition(|(_, outline)| area(outline) > 0.01);
        rooms.sort_by(|a, b| area(&a.1).total_cmp(&area(&b.1)));
        let mut regions = vec![Vec::new()];
        regions.extend(rooms.iter().map(|(dots, _)| vec![dots.clone()]));
        for (dots, outline) in pieces {
            // A room of the same piece may touch the point, but then it lists the dot.
            let smallest =
                rooms.iter().position(|(walls, room)| !walls.contains(&dots[0]) && holds(room, outline[0]));
            regions[smallest.map_or(0, |room| room + 1)].push(dots);
        }
        Ok(Plain { lives: leaving.iter().map(|fan| 3 - fan.len()).collect(), regions })
    }
}

impl Line {
    /// How near the line comes to a point.
    pub fn distance(&self, to: Point) -> f64 {
        let nearest = |pair: &[Point]| {
            let (a, b) = (pair[0], pair[1]);
            let along = ((to.0 - a.0) * (b.0 - a.0) + (to.1 - a.1) * (b.1 - a.1)) / distance(a, b).powi(2);
            distance(to, between(a, b, along.clamp(0.0, 1.0)))
        };
        self.points.windows(2).map(nearest).fold(f64::INFINITY, f64::min)
    }
}

fn numbers(text: &str) -> Vec<f64> {
    text.split([' ', ',']).filter(|word| !word.is_empty()).map(|word| word.parse().unwrap()).collect()
}

/// Follows a path of M, L, Q and C commands by de Casteljau's construction.
fn flatten(data: &str) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    let commands = data.chars().filter(char::is_ascii_alphabetic);
    for (command, arguments) in commands.zip(data.split(|c: char| c.is_ascii_alphabetic()).skip(1)) {
        let given: Vec<Point> = numbers(arguments).chunks(2).map(|pair| (pair[0], pair[1])).collect();
        match (command, given.len(), points.last().copied()) {
            ('M', 1, None) | ('L', 1, Some(_)) => points.extend(given),
            ('Q', 2, Some(start)) | ('C', 3, Some(start)) => {
                for piece in 1..PIECES {
                    let mut controls = [&[start], &given[..]].concat();
                    while controls.len() > 1 {
                        let share = piece as f64 / PIECES as f64;
                        controls = controls.windows(2).map(|pair| between(pair[0], pair[1], share)).collect();
                    }
                    points.push(controls[0]);
                }
                points.extend(given.last());
            }
            _ => panic!("a line cannot have `{command}{arguments}`"),
        }
    }
    points.dedup();
    points
}

pub fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

fn between(a: Point, b: Point, share: f64) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
}

fn area(outline: &[Point]) -> f64 {
    outline.windows(2).map(|pair| turn(outline[0], pair[0], pair[1]) / 2.0).sum()
}

/// Whether a ray to the right from `point` crosses a closed outline an odd number of times.
fn holds(outline: &[Point], point: Point) -> bool {
    let crosses = |pair: &&[Point]| {
        let (a, b) = (pair[0], pair[1]);
        (a.1 > point.1) != (b.1 > point.1) && between(a, b, (point.1 - a.1) / (b.1 - a.1)).0 > point.0
    };
    outline.windows(2).filter(crosses).count() % 2 == 1
}
