//! One room, cut into triangles, and the cheapest way through them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use kurbo::Point;
use spade::handles::{FixedFaceHandle, FixedVertexHandle, InnerTag};
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

use crate::games::sprouts::draw::geometry::foot;

/// A way is kept this far from the walls where there is room, and pays for narrower gates.
const BERTH: f64 = 3.5;

type Triangle = FixedFaceHandle<InnerTag>;

/// A corner of a walk: its point, and the next one unless the walk is a lone dot.
#[derive(Clone, Copy)]
pub struct Nook(pub Point, pub Option<Point>);

/// A polyline between two nooks.
pub struct Way {
    pub points: Vec<Point>,
    /// Which of the nooks offered it starts from, and ends at.
    pub start: usize,
    pub end: usize,
    pub cost: f64,
}

/// How a search reached a triangle.
#[derive(Clone, Copy)]
struct Arrival {
    at: Point,
    before: Option<Triangle>,
    start: usize,
    cost: f64,
}

/// A constrained Delaunay triangulation whose constraints are the walls.
pub struct Mesh(ConstrainedDelaunayTriangulation<Point2<f64>>);

impl Mesh {
    /// None if the walks cross.
    pub fn new<'a>(walks: impl IntoIterator<Item = &'a Vec<Point>>) -> Option<Self> {
        let mut mesh = ConstrainedDelaunayTriangulation::<Point2<f64>>::new();
        let mut walls = Vec::new();
        for walk in walks {
            let vertices: Option<Vec<_>> =
                walk.iter().map(|&point| mesh.insert(vertex(point)).ok()).collect();
            walls.extend(vertices?.windows(2).map(|pair| (pair[0], pair[1])));
        }
        for (from, to) in walls {
            if from == to || !mesh.can_add_constraint(from, to) {
                return None;
            }
            mesh.add_constraint(from, to);
        }
        Some(Self(mesh))
    }

    /// The cheapest way from any of `starts` to any of `ends`. It enters no triangle twice, so it
    /// cannot cross itself.
    pub fn way(&self, starts: &[Nook], ends: &[Nook]) -> Option<Way> {
        let arrivals = self.search(starts);
        let fans =
            ends.iter().enumerate().flat_map(|(end, &nook)| self.fan(nook).map(move |last| (end, last)));
        let finishes = fans.filter_map(|(end, last)| {
            let arrival = arrivals[last.index()]?;
            Some((arrival.cost + arrival.at.distance(ends[end].0), end, last))
        });
        let (cost, end, last) = finishes.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut way = self.retrace(&arrivals, last)?;
        // Straight from corner to corner of one triangle might be along a wall.
        if way.points.len() == 1 {
            way.points.push(self.centre(last));
        }
        way.points.push(ends[end].0);
        Some(Way { end, cost, ..way })
    }

    /// A way from `start` to the centre of the triangle that `score` likes best, given the centre and
    /// the cost of getting there.
    pub fn way_to_best(&self, start: Nook, score: impl Fn(Point, f64) -> f64) -> Option<Way> {
        let arrivals = self.search(&[start]);
        let scored = self.0.fixed_inner_faces().filter_map(|triangle| {
            let arrival = arrivals[triangle.index()]?;
            let centre = self.centre(triangle);
            Some((score(centre, arrival.cost + arrival.at.distance(centre)), triangle))
        });
        let (_, last) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut way = self.retrace(&arrivals, last)?;
        way.points.push(self.centre(last));
        Some(way)
    }

    /// Dijkstra's search, across every edge that is not a wall.
    fn search(&self, starts: &[Nook]) -> Vec<Option<Arrival>> {
        let mut arrivals: Vec<Option<Arrival>> = vec![None; self.0.num_all_faces()];
        let mut settled = vec![false; arrivals.len()];
        let mut queue = BinaryHeap::new();
        for (start, &nook) in starts.iter().enumerate() {
            for triangle in self.fan(nook) {
                arrivals[triangle.index()] = Some(Arrival { at: nook.0, before: None, start, cost: 0.0 });
                queue.push(Reverse((0, triangle)));
            }
        }
        while let Some(Reverse((_, triangle))) = queue.pop() {
            let Some(here) = arrivals[triangle.index()].filter(|_| !settled[triangle.index()]) else {
                continue;
            };
            settled[triangle.index()] = true;
            for gate in self.0.face(triangle).adjacent_edges() {
                let Some(next) = gate.rev().face().as_inner().filter(|_| !gate.is_constraint_edge()) else {
                    continue;
                };
                let [a, b] = gate.positions().map(point);
                let width = a.distance(b);
                let berth = f64::min(BERTH / width, 0.5);
                let at = a.lerp(b, foot(here.at, a, b).clamp(berth, 1.0 - berth));
                let tightness = 1.5 * BERTH / width;
                let cost = here.cost + here.at.distance(at) * (1.0 + tightness * tightness * tightness);
                if arrivals[next.index()].is_none_or(|known| cost < known.cost) {
                    arrivals[next.index()] = Some(Arrival { at, before: Some(triangle), cost, ..here });
                    // Numbers that are not negative sort as their bits do.
                    queue.push(Reverse((cost.to_bits(), next.fix())));
                }
            }
        }
        arrivals
    }

    fn retrace(&self, arrivals: &[Option<Arrival>], last: Triangle) -> Option<Way> {
        let arrival = arrivals[last.index()]?;
        let trail = std::iter::successors(Some(arrival), |arrival| arrivals[arrival.before?.index()]);
        let mut points: Vec<Point> = trail.map(|arrival| arrival.at).collect();
        points.reverse();
        Some(Way { points, start: arrival.start, end: 0, cost: arrival.cost })
    }

    /// The triangles that meet in a nook.
    fn fan(&self, Nook(at, next): Nook) -> impl Iterator<Item = Triangle> {
        let first = self.find(at).and_then(|vertex| {
            let mut edges = self.0.vertex(vertex).out_edges();
            let Some(next) = next else { return edges.next() };
            // A wall may have been split at a vertex that lies exactly on it.
            let heading = |to| (point(to) - at).normalize().dot(next - at);
            let walls = edges.filter(|edge| edge.is_constraint_edge());
            walls.max_by(|a, b| heading(a.to().position()).total_cmp(&heading(b.to().position())))
        });
        let edges = std::iter::successors(first, move |edge| {
            Some(edge.ccw()).filter(|edge| !edge.is_constraint_edge() && Some(*edge) != first)
        });
        edges.filter_map(|edge| Some(edge.face().as_inner()?.fix()))
    }

    fn find(&self, at: Point) -> Option<FixedVertexHandle> {
        self.0.locate_vertex(vertex(at)).map(|vertex| vertex.fix())
    }

    fn centre(&self, triangle: Triangle) -> Point {
        point(self.0.face(triangle).center())
    }
}

fn vertex(point: Point) -> Point2<f64> {
    spade::mitigate_underflow(Point2::new(point.x, point.y))
}

fn point(vertex: Point2<f64>) -> Point {
    Point::new(vertex.x, vertex.y)
}
