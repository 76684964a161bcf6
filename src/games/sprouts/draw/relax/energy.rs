//! The energy of a net, and its gradient. A line's tension is about the unit of force.

use std::f64::consts::PI;

use kurbo::{Point, Vec2};

use super::Forces;
use super::contacts::Contacts;
use super::net::{Bubble, Joint, Net, Wire};

/// How hard a stretch keeps its points evenly spaced. Much less, and they bunch up and jam.
const EVENNESS: f64 = 4.0;

/// How hard a line keeps its new dot in the middle.
const FAIRNESS: f64 = 0.15;

/// Lines much longer than this pull less, or nested loops would crush the rooms at their heart.
const SLACK: f64 = 20.0;

const ROUNDNESS: f64 = 20.0;
const REPULSION: f64 = 3.0;

/// How much stronger gravity is up and down than across.
const FLATNESS: f64 = 1.5;

/// A net weighed at one set of points.
pub struct State {
    pub points: Vec<Point>,
    pub energy: f64,
    pub gradient: Vec<Vec2>,
    /// For each node, the square of the least distance that it could help to close.
    pub space: Vec<f64>,
    /// The least of all distances, each as a share of what it should be.
    pub ease: f64,
}

impl State {
    pub fn new(net: &Net, contacts: &Contacts, points: Vec<Point>) -> Self {
        let count = points.len();
        let mut state = Self {
            points,
            energy: 0.0,
            gradient: vec![Vec2::ZERO; count],
            space: vec![f64::INFINITY; count],
            ease: 1.0,
        };
        net.wires.iter().filter(|wire| wire.is_free).for_each(|wire| state.pull(wire, net.forces));
        net.joints.iter().for_each(|joint| state.bend(joint));
        net.bubbles.iter().for_each(|bubble| state.inflate(bubble));
        for (segment, near) in &contacts.segments {
            state.push(*segment, &contacts.nodes[near.clone()]);
        }
        state.gather(net);
        state.hold(net);
        state.confine(net);
        for (slope, &is_free) in state.gradient.iter_mut().zip(&net.is_free) {
            if !is_free {
                *slope = Vec2::ZERO;
            }
        }
        state
    }

    /// A stretch resists being long or short, and keeps its points evenly spaced.
    fn pull(&mut self, wire: &Wire, forces: &Forces) {
        let mut length = 0.0;
        let mut inverses = 0.0;
        for pair in wire.nodes.windows(2) {
            let span = self.points[pair[0]].distance(self.points[pair[1]]);
            length += span;
            inverses += 1.0 / span;
        }
        let Forces { stretch: rest, tension, .. } = *forces;

        let mean = length / (wire.nodes.len() - 1) as f64;
        let shortness = rest / length;
        let shove = shortness * shortness * shortness;
        let spread = mean * mean * inverses;
        let excess = length / wire.fair_length - 1.0;
        let tension = tension / (1.0 + wire.fair_length / SLACK).sqrt();
        self.energy += (tension + shove / 2.0) * length + EVENNESS * (spread - length);
        self.energy += FAIRNESS * excess * excess * wire.fair_length;
        let shared = tension + 2.0 * FAIRNESS * excess - shove + EVENNESS * (2.0 * spread / length - 1.0);
        for pair in wire.nodes.windows(2) {
            let along = self.points[pair[1]] - self.points[pair[0]];
            let inverse = 1.0 / along.hypot();
            self.draw(
                pair[0],
                pair[1],
                along * (inverse * (shared - EVENNESS * mean * mean * inverse * inverse)),
            );
        }
        self.ease = self.ease.min(length / rest);
    }

    fn bend(&mut self, &Joint { nodes: [a, b, c], stiffness, is_branch }: &Joint) {
        let first = self.points[a] - self.points[b];
        let second = self.points[c] - self.points[b];
        let first_scale = 1.0 / first.hypot();
        let second_scale = 1.0 / second.hypot();
        let first = first * first_scale;
        let second = second * second_scale;
        let cosine = first.dot(second);
        // Both energies are endless for a closed angle.
        let sharpness = 1.0 / (1.0 + 1e-9 - cosine);
        let (energy, slope) = if is_branch {
            (0.5 * cosine * cosine * sharpness, 0.5 * cosine * (2.0 - cosine) * sharpness * sharpness)
        } else {
            (2.0 * (1.0 + cosine) * sharpness, 4.0 * sharpness * sharpness)
        };
        self.energy += stiffness * energy;
        self.draw(b, a, (second - first * cosine) * (stiffness * slope * first_scale));
        self.draw(b, c, (first - second * cosine) * (stiffness * slope * second_scale));
    }

    /// A room resists being small, and being far from round.
    fn inflate(&mut self, bubble: &Bubble) {
        let mut area = 0.0;
        let mut length = 0.0;
        for pair in bubble.nodes.windows(2) {
            let a = self.points[pair[0]];
            let b = self.points[pair[1]];
            area += (a.x + b.x) * (b.y - a.y) / 2.0;
            length += a.distance(b);
        }

        let thinness = length / (4.0 * PI * area).sqrt();
        let squeeze = bubble.wanted_area / area;
        let smallness = 0.5 * bubble.wanted_area.sqrt() * squeeze * squeeze;
        self.energy += smallness + ROUNDNESS * thinness;
        let pressure = (2.0 * smallness + ROUNDNESS * thinness / 2.0) / area;
        let tension = ROUNDNESS * thinness / length;
        for pair in bubble.nodes.windows(2) {
            let along = self.points[pair[1]] - self.points[pair[0]];
            let inward = Vec2::new(-along.y, along.x) * (pressure / 2.0);
            self.gradient[pair[0]] += inward;
            self.gradient[pair[1]] += inward;
            self.draw(pair[0], pair[1], along * (tension / along.hypot()));
        }
    }

    /// A segment and the nodes near it keep each other off.
    fn push(&mut self, [a, b]: [usize; 2], nodes: &[(usize, f64)]) {
        let start = self.points[a];
        let along = self.points[b] - self.points[a];
        let ruler = along / (along.hypot2() + f64::MIN_POSITIVE);
        let mut least = f64::INFINITY;
        for &(node, reach) in nodes {
            let out = self.points[node] - start;
            let share = out.dot(ruler).clamp(0.0, 1.0);
            let away = out - along * share;
            let square = away.hypot2();
            least = lesser(least, square);
            self.space[node] = lesser(self.space[node], square);
            if square < reach * reach {
                let gap = square.sqrt();
                let slope = away * (self.barrier(gap, reach, REPULSION) / gap);
                self.gradient[node] += slope;
                self.gradient[a] -= slope * (1.0 - share);
                self.gradient[b] -= slope * share;
            }
        }
        self.space[a] = lesser(self.space[a], least);
        self.space[b] = lesser(self.space[b], least);
    }

    /// Draws the dots to the middle, more strongly from above and below, as pages are filled in rows.
    fn gather(&mut self, net: &Net) {
        let strength = net.forces.gravity / net.size;
        for dot in 0..net.dots {
            let out = self.points[dot] - net.centre;
            let slope = Vec2::new(out.x, FLATNESS * out.y) * strength;
            self.energy += slope.dot(out);
            self.gradient[dot] += 2.0 * slope;
        }
    }

    fn hold(&mut self, net: &Net) {
        if net.forces.tether == 0.0 {
            return;
        }
        for (node, &home) in net.homes.iter().enumerate() {
            let strayed = self.points[node] - home;
            self.energy += net.forces.tether * strayed.hypot2();
            self.gradient[node] += 2.0 * net.forces.tether * strayed;
        }
    }

    fn confine(&mut self, net: &Net) {
        let Some((frame, reach)) = net.forces.frame else { return };
        for node in (0..self.points.len()).filter(|&node| net.is_free[node]) {
            let Point { x, y } = self.points[node];
            let sides = [
                (x - frame.x0, (1.0, 0.0)),
                (frame.x1 - x, (-1.0, 0.0)),
                (y - frame.y0, (0.0, 1.0)),
                (frame.y1 - y, (0.0, -1.0)),
            ];
            for (gap, inward) in sides {
                self.space[node] = self.space[node].min(gap * gap);
                if gap < reach {
                    let slope = self.barrier(gap, reach, 3.0 * REPULSION);
                    self.gradient[node] += Vec2::from(inward) * slope;
                }
            }
        }
    }

    /// Adds an energy that sets in smoothly at `reach` and is endless at no gap. Gives its slope.
    #[inline]
    fn barrier(&mut self, gap: f64, reach: f64, strength: f64) -> f64 {
        let squeeze = reach / gap;
        self.energy += strength * (reach - gap) * (squeeze - 1.0);
        if gap < self.ease * reach {
            self.ease = gap / reach;
        }
        strength * (1.0 - squeeze * squeeze)
    }

    /// Adds the gradient of an energy that depends on where `to` lies as seen from `from`.
    #[inline]
    fn draw(&mut self, from: usize, to: usize, slope: Vec2) {
        self.gradient[to] += slope;
        self.gradient[from] -= slope;
    }
}

/// As `f64::min`, but a single instruction, since it need not care for NaN.
#[inline]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
