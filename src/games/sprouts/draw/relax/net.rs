//! A plan as one flat list of points, with the wires, joints and bubbles that act on them.

use std::collections::BTreeMap;

use kurbo::Point;

use super::Forces;
use crate::games::sprouts::draw::geometry::length;
use crate::games::sprouts::draw::plan::{Plan, facing};
use crate::games::sprouts::rules::{Game, OUTSIDE};

/// How hard a line resists bending.
const STIFFNESS: f64 = 60.0;

/// Even a dead room wants this area, in square radii, so that it can be seen and can hold a label.
const MIN_AREA: f64 = 36.0;

/// A stretch, or a dot as a wire of one point.
pub struct Wire {
    pub nodes: Vec<usize>,
    /// The gap that is wanted on its right, and on its left.
    pub gaps: [f64; 2],
    pub is_free: bool,
    /// Half the length of the whole line that it is part of.
    pub fair_length: f64,
}

/// Two segments that meet at the middle one of three nodes.
pub struct Joint {
    pub nodes: [usize; 3],
    pub stiffness: f64,
    /// Whether it only resists sharp angles, where others want to be straight.
    pub is_branch: bool,
}

/// The wall of a room.
pub struct Bubble {
    /// Clockwise, and ending where it began.
    pub nodes: Vec<usize>,
    pub wanted_area: f64,
}

pub struct Net<'a> {
    pub forces: &'a Forces,
    /// The dots are the first nodes.
    pub dots: usize,
    pub is_free: Vec<bool>,
    pub wires: Vec<Wire>,
    /// The dots that have no lines.
    pub lone: Vec<Wire>,
    pub joints: Vec<Joint>,
    pub bubbles: Vec<Bubble>,
    /// Where each node started.
    pub homes: Vec<Point>,
    pub centre: Point,
    pub size: f64,
}

impl<'a> Net<'a> {
    pub fn new(plan: &Plan, game: &Game, forces: &'a Forces) -> (Self, Vec<Point>) {
        let mut points: Vec<Point> = plan.dots.values().copied().collect();
        let node_of: BTreeMap<usize, usize> = plan.dots.keys().copied().zip(0..).collect();
        let mut is_free: Vec<bool> = plan
            .dots
            .keys()
            .map(|dot| forces.frozen_moves.is_none_or(|frozen| *dot >= game.starting_dots() + frozen))
            .collect();

        let region_gaps: Vec<f64> = (0..game.rooms().len())
            .map(|region| if game.is_live(region) { forces.live_gap } else { forces.dead_gap })
            .collect();
        let mut gaps = vec![0.0; 2 * game.stretches().len()];
        let mut lone = Vec::new();
        for (boundaries, &gap) in game.rooms().iter().zip(&region_gaps) {
            for corner in boundaries.iter().flatten() {
                match (corner.leaving, node_of.get(&corner.dot)) {
                    (Some(dart), _) => gaps[dart] = gap,
                    (None, Some(&node)) => lone.push(Wire {
                        nodes: vec![node; 2],
                        gaps: [gap; 2],
                        is_free: is_free[node],
                        fair_length: 0.0,
                    }),
                    (None, None) => {}
                }
            }
        }

        let mut wires = BTreeMap::new();
        for (&stretch, line) in &plan.stretches {
            let [first, last] = game.stretches()[stretch].map(|dot| node_of[&dot]);
            let between = points.len()..points.len() + line.len() - 2;
            points.extend(&line[1..line.len() - 1]);
            is_free.resize(points.len(), is_new_move(forces, stretch / 2));
            let nodes = [first].into_iter().chain(between).chain([last]).collect();
            let gaps = [gaps[2 * stretch], gaps[2 * stretch + 1]];
            let fair_length =
                length(line).midpoint(length(plan.stretches.get(&(stretch ^ 1)).unwrap_or(line)));
            wires.insert(
                stretch,
                Wire { nodes, gaps, is_free: is_new_move(forces, stretch / 2), fair_length },
            );
        }

        let walls = (0..game.rooms().len()).filter(|&region| region != OUTSIDE);
        let bubbles = walls.filter_map(|region| {
            let wall = &game.rooms()[region][0];
            let mut nodes = vec![*node_of.get(&wall[0].dot)?];
            for dart in wall.iter().filter_map(|corner| corner.leaving) {
                nodes.extend(&facing(dart, wires.get(&(dart / 2))?.nodes.clone())[1..]);
            }
            let wanted_area = f64::max(1.3 * region_gaps[region] * region_gaps[region], MIN_AREA);
            nodes.iter().any(|&node| is_free[node]).then_some(Bubble { nodes, wanted_area })
        });
        let bounds = plan.bounds();
        let net = Self {
            forces,
            dots: plan.dots.len(),
            bubbles: bubbles.collect(),
            joints: joints(&wires, &points, plan.dots.len(), &is_free),
            wires: wires.into_values().collect(),
            lone,
            is_free,
            homes: points.clone(),
            centre: bounds.center(),
            size: bounds.size().max_side() + forces.live_gap,
        };
        (net, points)
    }

    pub fn write(&self, points: &[Point], plan: &mut Plan) {
        plan.dots.values_mut().zip(points).for_each(|(dot, &point)| *dot = point);
        for (line, wire) in plan.stretches.values_mut().zip(&self.wires) {
            line.iter_mut().zip(&wire.nodes).for_each(|(point, &node)| *point = points[node]);
        }
    }
}

fn is_new_move(forces: &Forces, index: usize) -> bool {
    forces.frozen_moves.is_none_or(|frozen| index >= frozen)
}

/// A line is as stiff through its own new dot as anywhere else, and a later line meets it squarely.
/// The lines at a starting dot spread evenly.
fn joints(wires: &BTreeMap<usize, Wire>, points: &[Point], dots: usize, is_free: &[bool]) -> Vec<Joint> {
    let mut joints = Vec::new();
    // For each dot: the first node of each line that leaves it, and whether the dot was made on that line.
    let mut arms: Vec<Vec<(usize, bool)>> = vec![Vec::new(); dots];
    for (stretch, Wire { nodes, .. }) in wires {
        joints
            .extend(nodes.windows(3).map(|three| joint(points, [three[0], three[1], three[2]], 1.0, false)));
        arms[nodes[0]].push((nodes[1], stretch % 2 == 1));
        arms[nodes[nodes.len() - 1]].push((nodes[nodes.len() - 2], stretch % 2 == 0));
    }
    for (dot, arms) in arms.iter().enumerate() {
        for (index, &(first, first_is_own)) in arms.iter().enumerate() {
            joints.extend(arms[..index].iter().map(|&(second, second_is_own)| {
                let nodes = [first, dot, second];
                match (first_is_own, second_is_own) {
                    (true, true) => joint(points, nodes, 1.0, false),
                    (false, false) => joint(points, nodes, 0.5, false),
                    _ => joint(points, nodes, 0.55, true),
                }
            }));
        }
    }
    joints.retain(|joint| joint.nodes.iter().any(|&node| is_free[node]));
    joints
}

fn joint(points: &[Point], nodes: [usize; 3], share: f64, is_branch: bool) -> Joint {
    let [a, b, c] = nodes.map(|node| points[node]);
    // A limit on the stiffness of very short segments keeps the descent quick.
    let span = f64::max(a.distance(b) + b.distance(c), 2.0);
    Joint { nodes, stiffness: share * STIFFNESS / span, is_branch }
}
