//! Reads a board from the ink of its picture, and solves it by brute force.
//!
//! Only shapes, letters and distances are used. No name or `data-` attribute is trusted.

use std::collections::{BTreeMap, BTreeSet};

use roxmltree::{Document, Node};

pub type Point = (f64, f64);
/// Three vertices, as places in reading order.
pub type Triangle = [usize; 3];

#[derive(Clone, Debug)]
pub struct Seen {
    pub side: usize,
    pub centres: Vec<Point>,
    /// `R`, `G`, `B` or `.`.
    pub colours: Vec<char>,
    /// Strip by strip, from the left.
    pub triangles: Vec<Triangle>,
    pub stars: BTreeSet<Triangle>,
    /// The border edges that arrows point at, in the order drawn.
    pub arrows: Vec<[usize; 2]>,
    pub ringed: Vec<usize>,
    /// The vertices that are crossed out.
    pub crossed: Vec<usize>,
    /// The numbers in boxes, from the left.
    pub score: Vec<i32>,
    /// Letters written inside empty vertices.
    pub notes: BTreeMap<usize, String>,
    /// The badge on each hatched triangle.
    pub claims: BTreeMap<Triangle, String>,
    /// The edges that each drawn path crosses, in order.
    pub paths: Vec<Vec<[usize; 2]>>,
}

fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

fn mean(points: &[Point]) -> Point {
    let count = points.len() as f64;
    (points.iter().map(|p| p.0).sum::<f64>() / count, points.iter().map(|p| p.1).sum::<f64>() / count)
}

fn points(node: Node) -> Vec<Point> {
    let number = |name| node.attribute(name).unwrap().parse().unwrap();
    let Some(data) = node.attribute("d") else { return vec![(number("cx"), number("cy"))] };
    let numbers: Vec<f64> =
        data.split(|c: char| c == ' ' || c.is_alphabetic()).flat_map(str::parse).collect();
    numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect()
}

fn of_class<'a>(document: &'a Document, class: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    document
        .descendants()
        .filter(move |node| node.attribute("class").is_some_and(|c| c.split(' ').any(|c| c == class)))
}

fn text(node: Node) -> String {
    node.descendants()
        .filter(Node::is_text)
        .filter_map(|node| node.text())
        .collect::<String>()
        .trim()
        .to_owned()
}

/// The numbers in the boxes at the top of a figure.
pub fn score(document: &Document) -> Vec<i32> {
    of_class(document, "number")
        .map(|node| text(node.last_element_child().unwrap()).parse().unwrap())
        .collect()
}

/// The centre and colour of a vertex, whose shape and letter must agree.
fn vertex(node: Node) -> (Point, char) {
    let outline = points(node.first_element_child().unwrap());
    let letter = text(node).chars().next().unwrap_or('.');
    match outline[..] {
        [_] => assert!("R.".contains(letter)),
        [a, b, _, _] => assert_eq!(letter, if a.1 == b.1 { 'G' } else { 'B' }),
        _ => panic!("a vertex has an unknown shape"),
    }
    let (x, y) = mean(&outline);
    (((x * 100.0).round() / 100.0, (y * 100.0).round() / 100.0), letter)
}

impl Seen {
    pub fn read(svg: &str) -> Self {
        let document = Document::parse(svg).unwrap();
        let mut vertices: Vec<(Point, char)> = of_class(&document, "vertex").map(vertex).collect();
        vertices.sort_by_key(|((x, y), _)| ((y / 15.0).round() as i64, *x as i64));
        let (centres, colours): (Vec<Point>, Vec<char>) = vertices.into_iter().unzip();
        let side = (1..).find(|side| (side + 1) * (side + 2) / 2 >= centres.len()).unwrap();
        let step = distance(centres[0], centres[1]);
        let joined = |a: usize, b: usize| (distance(centres[a], centres[b]) - step).abs() < 0.1;
        let count = centres.len();
        let edges: Vec<[usize; 2]> = (0..count)
            .flat_map(|a| (a + 1..count).map(move |b| [a, b]))
            .filter(|&[a, b]| joined(a, b))
            .collect();
        let mut triangles: Vec<Triangle> = (edges.iter())
            .flat_map(|&[a, b]| (b + 1..count).map(move |c| [a, b, c]))
            .filter(|&[a, b, c]| joined(a, c) && joined(b, c))
            .collect();
        let middle = |vertices: &[usize]| mean(&vertices.iter().map(|&v| centres[v]).collect::<Vec<_>>());
        triangles.sort_by_key(|triangle| (name(triangle[0]).0, middle(triangle).0.round() as i64));
        assert_eq!(triangles.len(), side * side);

        let triangle_at = |at: Point| *triangles.iter().find(|t| distance(middle(&t[..]), at) < 1.0).unwrap();
        let edge_at =
            |at: Point, within: f64| edges.iter().copied().find(|e| distance(middle(e), at) < within);
        let vertex_at = |at: Point| centres.iter().position(|&centre| distance(centre, at) < 8.0).unwrap();
        let child = |node: Node, n: usize| points(node.children().filter(Node::is_element).nth(n).unwrap());
        let text_at =
            |node: Node| ["x", "y"].map(|name| node.attribute(name).unwrap().parse().unwrap()).into();
        let rings = of_class(&document, "answer").filter(|node| node.has_tag_name("circle"));
        let crossings =
            |node| child(node, 0).into_iter().filter_map(|at| edge_at(at, 0.1)).collect::<Vec<_>>();
        Self {
            side,
            stars: of_class(&document, "star").map(|node| triangle_at(mean(&points(node)))).collect(),
            arrows: of_class(&document, "entrance")
                .map(|node| edge_at(child(node, 1)[0], 4.0).unwrap())
                .collect(),
            ringed: rings.map(|node| vertex_at(points(node)[0])).collect(),
            crossed: of_class(&document, "cross").map(|node| vertex_at(mean(&points(node)))).collect(),
            score: score(&document),
            notes: of_class(&document, "vertex-note")
                .map(|node| (vertex_at(text_at(node)), text(node)))
                .collect(),
            claims: of_class(&document, "claim")
                .map(|node| (triangle_at(child(node, 1)[0]), text(node)))
                .collect(),
            paths: (of_class(&document, "walk").map(crossings))
                .map(|mut edges| {
                    edges.dedup();
                    edges
                })
                .collect(),
            centres,
            colours,
            triangles,
        }
    }

    pub fn board(&self) -> String {
        let row = |row: usize| self.colours[row * (row + 1) / 2..][..=row].iter().collect::<String>();
        (0..=self.side).map(row).collect::<Vec<_>>().join("/")
    }

    pub fn empties(&self) -> Vec<usize> {
        (0..self.colours.len()).filter(|&vertex| self.colours[vertex] == '.').collect()
    }

    pub fn with(&self, vertex: usize, colour: char) -> Self {
        let mut changed = self.clone();
        changed.colours[vertex] = colour;
        changed
    }

    pub fn rainbows(&self) -> BTreeSet<Triangle> {
        self.triangles.iter().copied().filter(|triangle| is_rainbow(&self.colours, triangle)).collect()
    }

    /// The left side, the right side and the bottom, each from one corner to another.
    pub fn sides(&self) -> [Vec<usize>; 3] {
        let on = |test: &dyn Fn(usize, usize) -> bool| {
            (0..self.colours.len()).filter(|&vertex| test(name(vertex).0, name(vertex).1)).collect()
        };
        [on(&|_, place| place == 1), on(&|row, place| row == place), on(&|row, _| row == self.side + 1)]
    }

    /// The rule as pupils are told it: no colour is on all three sides.
    pub fn is_legal(&self) -> bool {
        !"RGB"
            .chars()
            .any(|colour| self.sides().iter().all(|side| side.iter().any(|&v| self.colours[v] == colour)))
    }

    /// Whether no rainbow lies wholly on the border.
    pub fn is_clean(&self) -> bool {
        let border = self.sides().concat();
        !self.rainbows().iter().any(|triangle| triangle.iter().all(|vertex| border.contains(vertex)))
    }

    pub fn is_door(&self, [a, b]: [usize; 2]) -> bool {
        matches!((self.colours[a], self.colours[b]), ('R', 'G') | ('G', 'R'))
    }

    pub fn entrances(&self) -> Vec<[usize; 2]> {
        let edges =
            self.sides().map(|side| side.windows(2).map(|pair| [pair[0], pair[1]]).collect::<Vec<_>>());
        edges.concat().into_iter().filter(|&edge| self.is_door(edge)).collect()
    }

    /// The rooms and the doors of the walk from an entrance.
    pub fn walk(&self, entrance: [usize; 2]) -> (Vec<Triangle>, Vec<[usize; 2]>) {
        let (mut rooms, mut doors) = (Vec::new(), vec![entrance]);
        while let Some(&[a, b, c]) = self.triangles.iter().find(|room| {
            doors.len() > rooms.len()
                && !rooms.contains(*room)
                && doors[doors.len() - 1].iter().all(|v| room.contains(v))
        }) {
            rooms.push([a, b, c]);
            let unused = [[a, b], [a, c], [b, c]]
                .into_iter()
                .find(|edge| self.is_door(*edge) && !doors.contains(edge));
            doors.extend(unused);
        }
        (rooms, doors)
    }

    /// `strip,place`.
    pub fn triangle_name(&self, triangle: Triangle) -> String {
        let (index, strip) =
            (self.triangles.iter().position(|&t| t == triangle).unwrap(), name(triangle[0]).0);
        format!("{strip},{}", index + 1 - (strip - 1) * (strip - 1))
    }

    /// Every way to fill the board whose rainbows are just the stars.
    pub fn solutions(&self) -> Vec<Self> {
        let decided =
            self.triangles.iter().filter(|triangle| triangle.iter().all(|&v| self.colours[v] != '.'));
        if decided
            .into_iter()
            .any(|triangle| is_rainbow(&self.colours, triangle) != self.stars.contains(triangle))
        {
            return Vec::new();
        }
        match self.empties().first() {
            Some(&vertex) => "RGB".chars().flat_map(|colour| self.with(vertex, colour).solutions()).collect(),
            None => vec![self.clone()],
        }
    }

    /// Each move as `row,place,colour`, with its claims and its margin after best play.
    pub fn moves(&self) -> Vec<(String, i32, i32)> {
        let named = |(vertex, colour, claims, margin)| {
            (format!("{},{},{colour}", name(vertex).0, name(vertex).1), claims, margin)
        };
        minimax(&mut self.colours.clone(), &self.triangles).into_iter().map(named).collect()
    }

    /// The least spelling of the board and its stars under every turn, reflection and recolouring.
    pub fn identity(&self) -> String {
        const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let spell = |turn: [usize; 3], swap: [usize; 3]| {
            let moved = |vertex: usize| {
                let (row, place) = name(vertex);
                let [_, left, right] = turn.map(|axis| [self.side + 1 - row, row - place, place - 1][axis]);
                (left + right) * (left + right + 1) / 2 + right
            };
            let mut colours = vec![None; self.colours.len()];
            for (vertex, &colour) in self.colours.iter().enumerate() {
                colours[moved(vertex)] = "RGB".find(colour).map(|index| swap[index]);
            }
            (colours, self.stars.iter().map(|star| BTreeSet::from(star.map(moved))).collect::<BTreeSet<_>>())
        };
        format!("{:?}", ORDERS.into_iter().flat_map(|turn| ORDERS.map(|swap| spell(turn, swap))).min())
    }
}

/// The row and the place of a vertex, from 1.
pub fn name(vertex: usize) -> (usize, usize) {
    let row = (1..).find(|row| row * (row + 1) / 2 > vertex).unwrap();
    (row, vertex + 1 - row * (row - 1) / 2)
}

fn is_rainbow(colours: &[char], triangle: &Triangle) -> bool {
    let [a, b, c] = triangle.map(|vertex| colours[vertex]);
    a != b && b != c && a != c && ![a, b, c].contains(&'.')
}

fn minimax(colours: &mut [char], triangles: &[Triangle]) -> Vec<(usize, char, i32, i32)> {
    let mut moves = Vec::new();
    for vertex in (0..colours.len()).filter(|&vertex| colours[vertex] == '.').collect::<Vec<_>>() {
        for colour in "RGB".chars() {
            colours[vertex] = colour;
            let claims =
                triangles.iter().filter(|t| t.contains(&vertex) && is_rainbow(colours, t)).count() as i32;
            let reply = minimax(colours, triangles).iter().map(|reply| reply.3).max().unwrap_or(0);
            moves.push((vertex, colour, claims, claims - reply));
        }
        colours[vertex] = '.';
    }
    moves
}
