//! Guesses at how hard a land is. They steer the search and never settle anything.
//!
//! A guess sees only how many of each thing a land has, and grows smoothly with its untouched dots.

use libm::{expf, logf};

use super::table::Costs;
use super::weights::{REGION_FEATURES, Weights};
use crate::games::sprouts::graph::{ShapeId, Shapes};
use crate::games::sprouts::position::land::{BOUNDARY, ONE, Region, TWO};
use crate::games::sprouts::position::moves;

/// The first guess at a land's costs beside no heap.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    pub costs: Costs,
    /// At least as many as it has.
    pub moves: f32,
}

impl Estimate {
    pub fn size(self) -> f32 {
        self.costs.win
    }
}

/// What one shape adds to a guess.
#[derive(Clone, Copy, Default)]
struct Share {
    /// The logarithms of the cost of a win, and of how much more a loss costs.
    logs: [f32; 2],
    moves: f32,
    corners: f32,
}

#[derive(Default)]
pub struct Estimator {
    pub weights: Weights,
    /// By shape.
    shares: Vec<Share>,
}

impl Estimator {
    pub fn forget_shapes(&mut self) {
        self.shares = Vec::new();
    }

    /// The guess for a land whose regions have these shapes.
    pub fn of(&mut self, land: &[ShapeId], shapes: &Shapes) -> Estimate {
        for id in shapes.ids().skip(self.shares.len()) {
            self.shares.push(share(shapes.text(&shapes[id]), shapes[id].ports, &self.weights));
        }
        let sum =
            land.iter().map(|&id| self.shares[id as usize]).fold(Share::default(), |sum, share| Share {
                logs: [0, 1].map(|cost| sum.logs[cost] + share.logs[cost]),
                moves: sum.moves + share.moves,
                corners: sum.corners.max(share.corners),
            });
        let features = [1.0, logf(sum.moves), sum.corners];
        let [win, ratio] = weigh(&features, self.weights.land());
        let win = win + sum.logs[0];
        let ratio = ratio + sum.logs[1];
        // The cap keeps sums of costs finite.
        let costs = Costs { win: expf(win.min(55.0)), loss: expf((win + ratio).min(60.0)) };
        Estimate { costs, moves: sum.moves }
    }
}

fn share(text: &[u8], ports: u8, weights: &Weights) -> Share {
    let region = Region::of(text);
    let zeros = f32::from(region.zeros);
    let ones = count_corners(region, ONE);
    let twos = count_corners(region, TWO);
    let walks = count_corners(region, BOUNDARY);
    let ports = f32::from(ports);
    let moves = moves::count(text) as f32;
    let pairs = (region.walks.len() as f32 - ones - twos - walks - ports) / 2.0;
    let drawn = 2.0 * ones + twos + ports + pairs;
    let lives = 3.0 * zeros + drawn;
    let lengths = || region.boundaries().map(<[u8]>::len);
    let features: [f32; REGION_FEATURES] = [
        1.0,
        zeros,
        logf(1.0 + zeros),
        ones,
        twos,
        ports,
        pairs,
        walks,
        logf(moves),
        f32::from(lives == 2.0),
        f32::from(lives == 3.0),
        f32::from(ports == 1.0),
        f32::from(ports == 2.0),
        logf(1.0 + zeros) * drawn,
        drawn * drawn,
        lengths().max().unwrap_or(0) as f32,
        lengths().filter(|&length| length == 1).count() as f32,
    ];
    let corners = 3.0 * zeros + 2.0 * ones + twos + 0.75 * (ports + 2.0 * pairs);
    Share { logs: weigh(&features, weights.region()), moves, corners }
}

fn count_corners(region: Region, mark: u8) -> f32 {
    region.walks.iter().filter(|&&corner| corner == mark).count() as f32
}

fn weigh(features: &[f32], weights: &[[f32; 2]]) -> [f32; 2] {
    [0, 1].map(|cost| features.iter().zip(weights).map(|(feature, weight)| feature * weight[cost]).sum())
}
