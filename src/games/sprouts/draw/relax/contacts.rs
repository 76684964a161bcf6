//! Lists the points and segments that are near enough to push each other.

use std::ops::Range;

use kurbo::{Point, Rect, Vec2};

use super::net::{Net, Wire};
use crate::games::sprouts::draw::geometry::{arc_lengths, bounds, foot};

/// The list stays complete until some point has moved this far.
pub const DRIFT: f64 = 1.3;

/// The farthest that a point moves in one step.
pub const STRIDE: f64 = 0.9;

/// Whatever is nearer than this is listed, so that what is not listed cannot meet.
const SAFE: f64 = 2.0 * (DRIFT + STRIDE) + 0.1;

/// How far beyond its reach a contact is listed, in case it comes nearer.
const SKIN: f64 = 1.0;

/// Neighbours along the lines are bound to be close. They push each other only within this share of the
/// way along the lines between them, which opens sharp turns.
const NEIGHBOURLY: f64 = 0.6;

/// A long wire is searched this many segments at a time.
const PIECE: usize = 6;

/// A dot needs this much more space than a line.
const DOT_BULK: f64 = 0.6;

/// The nodes that are near each segment.
#[derive(Default)]
pub struct Contacts {
    /// Each segment, and its part of `nodes`.
    pub segments: Vec<([usize; 2], Range<usize>)>,
    /// A node, and the distance within which it and the segment push each other.
    pub nodes: Vec<(usize, f64)>,
}

/// A node that may be near some wire.
#[derive(Clone, Copy)]
struct Visitor {
    node: usize,
    at: Point,
    /// The way along the lines to each end of that wire.
    to_ends: [f64; 2],
    /// How far along that wire it is, if it is on it, and otherwise endless.
    mile: f64,
    /// Unless it is a dot: the direction of its own wire, and that wire's gaps.
    sides: Option<(Vec2, [f64; 2])>,
}

/// A wire where it now lies.
struct Laid<'a> {
    wire: &'a Wire,
    bounds: Rect,
    lengths: Vec<f64>,
    ends: [usize; 2],
    length: f64,
}

impl<'a> Laid<'a> {
    fn new(wire: &'a Wire, points: &[Point]) -> Self {
        let line: Vec<Point> = wire.nodes.iter().map(|&node| points[node]).collect();
        let lengths = arc_lengths(&line);
        let last = line.len() - 1;
        Self {
            wire,
            bounds: bounds(line),
            length: lengths[last],
            lengths,
            ends: [wire.nodes[0], wire.nodes[last]],
        }
    }
}

impl Contacts {
    pub fn new(net: &Net, points: &[Point]) -> Self {
        let laid: Vec<Laid> = net.wires.iter().chain(&net.lone).map(|wire| Laid::new(wire, points)).collect();
        // The way from dot to dot along a single stretch.
        let mut hops = vec![f64::INFINITY; net.dots * net.dots];
        for &Laid { ends: [a, b], length, .. } in &laid {
            for (from, to, length) in [(a, b, length), (b, a, length), (a, a, 0.0), (b, b, 0.0)] {
                hops[from * net.dots + to] = hops[from * net.dots + to].min(length);
            }
        }
        let mut contacts = Self::default();
        let mut visitors = Vec::new();
        let mut nearer = Vec::new();
        let mut is_visiting = vec![false; net.dots];
        for near in &laid {
            let range = f64::max(near.wire.gaps[0].max(near.wire.gaps[1]) + DOT_BULK + SKIN, SAFE);
            let around = near.bounds.inflate(range, range);
            visitors.clear();
            is_visiting.fill(false);
            for own in laid
                .iter()
                .filter(|own| (own.wire.is_free || near.wire.is_free) && own.bounds.overlaps(around))
            {
                let between = own.ends.map(|from| near.ends.map(|to| hops[from * net.dots + to]));
                let nodes = &own.wire.nodes;
                for (index, (&node, &mile)) in nodes.iter().zip(&own.lengths).enumerate() {
                    let is_dot = node < net.dots;
                    if !around.contains(points[node])
                        || is_dot && std::mem::replace(&mut is_visiting[node], true)
                    {
                        continue;
                    }
                    let to_end =
                        |end: usize| f64::min(mile + between[0][end], own.length - mile + between[1][end]);
                    visitors.push(Visitor {
                        node,
                        at: points[node],
                        to_ends: [to_end(0), to_end(1)],
                        mile: if std::ptr::eq(own, near) { mile } else { f64::INFINITY },
                        sides: (!is_dot)
                            .then(|| (points[nodes[index + 1]] - points[nodes[index - 1]], own.wire.gaps)),
                    });
                }
            }
            let count = near.wire.nodes.len() - 1;
            for first in (0..count).step_by(PIECE) {
                let last = count.min(first + PIECE);
                let around = bounds(near.wire.nodes[first..=last].iter().map(|&node| points[node]))
                    .inflate(range, range);
                nearer.clear();
                nearer.extend(visitors.iter().filter(|visitor| around.contains(visitor.at)));
                contacts.add(near, first..last, &nearer, points, range);
            }
        }
        contacts
    }

    fn add(&mut self, near: &Laid, steps: Range<usize>, visitors: &[Visitor], points: &[Point], range: f64) {
        for step in steps {
            let pair = &near.wire.nodes[step..step + 2];
            let lengths = &near.lengths[step..step + 2];
            let a = points[pair[0]];
            let b = points[pair[1]];
            let first = self.nodes.len();
            let middle = a.midpoint(b);
            let far = range + (lengths[1] - lengths[0]) / 2.0;
            for &Visitor { node, at, to_ends, mile, sides } in visitors {
                if at.distance_squared(middle) > far * far || node == pair[0] || node == pair[1] {
                    continue;
                }
                let across = a.lerp(b, foot(at, a, b)) - at;
                let gap = near.wire.gaps[usize::from((b - a).cross(across) > 0.0)];
                let gap = sides.map_or(gap + DOT_BULK, |(heading, gaps)| {
                    gap.min(gaps[usize::from(heading.cross(across) < 0.0)])
                });
                let along = f64::min(to_ends[0] + lengths[0], to_ends[1] + near.length - lengths[1]);
                let along = along.min(f64::max(lengths[0] - mile, mile - lengths[1]));
                let reach = gap.min(NEIGHBOURLY * along);
                let listed = f64::max(reach + SKIN, SAFE);
                if across.hypot2() < listed * listed {
                    self.nodes.push((node, reach));
                }
            }
            self.segments.push(([pair[0], pair[1]], first..self.nodes.len()));
        }
    }
}
