//! Finding a point that a stir leaves where it was.
//!
//! A point is three weights that add up to 1, one for each corner. A stir cannot raise all three, so
//! each vertex can take the colour of a corner whose weight did not rise. On a side the opposite
//! corner's weight is 0 and is passed over, so the border is legal and the doors lead to a rainbow.
//! There every weight fails to rise at some corner, so in a small rainbow nothing moves much.

use super::Search;
use crate::error::Result;

/// How much of the apex, the left corner and the right corner is in a point of the triangle.
pub type Weights = [f64; 3];

/// The corner whose weight falls most when `from` moves to `to`.
fn corner_left_behind(from: Weights, to: Weights) -> usize {
    (0..3)
        .filter(|&corner| from[corner] > 0.0)
        .max_by(|&a, &b| fall(from, to, a).total_cmp(&fall(from, to, b)))
        .unwrap_or(0)
}

fn fall(from: Weights, to: Weights, corner: usize) -> f64 {
    from[corner] - to[corner]
}

/// Colours a grid by the way each vertex moves, and follows the doors. `stir` must keep to the triangle.
pub fn search(side: usize, stir: impl Fn(Weights) -> Weights) -> Result<Search> {
    Search::new(side, |steps| {
        let from = steps.map(|step| step as f64 / side as f64);
        corner_left_behind(from, stir(from))
    })
}

/// The distance between two points, as a share of the triangle's side.
pub fn distance(a: Weights, b: Weights) -> f64 {
    ((0..3).map(|corner| (a[corner] - b[corner]) * (a[corner] - b[corner])).sum::<f64>() / 2.0).sqrt()
}

/// The ways of stirring that the lesson shows. Each has exactly one fixed point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stir {
    /// Twists a disc, most at its centre, and draws everything in towards that centre.
    Swirl,
    /// Turns the triangle a third of the way round, and shrinks it.
    Turn,
    /// Folds the left half onto the right, turns the result, and shrinks it.
    Fold,
}

const SWIRL_CENTRE: Weights = [0.29, 0.31, 0.40];
/// Just under the distance from that centre to the nearest side.
const SWIRL_RADIUS: f64 = 0.25;

impl Stir {
    pub const ALL: [Self; 3] = [Self::Swirl, Self::Turn, Self::Fold];

    pub fn name(self) -> &'static str {
        ["swirl", "turn", "fold"][self as usize]
    }

    pub fn apply(self, point: Weights) -> Weights {
        let [top, left, right] = point;
        match self {
            Self::Swirl => {
                let depth = (1.0 - distance(point, SWIRL_CENTRE) / SWIRL_RADIUS).max(0.0);
                shrunk(
                    turned(point, SWIRL_CENTRE, 2.4 * depth * depth * (3.0 - 2.0 * depth)),
                    0.85,
                    SWIRL_CENTRE,
                )
            }
            Self::Turn => shrunk([right, top, left], 0.6, [0.05, 0.9, 0.05]),
            Self::Fold => shrunk([left.max(right), top, left.min(right)], 0.8, [0.7, 0.1, 0.2]),
        }
    }

    /// Found with no grid: stirring again and again draws every point to it.
    pub fn fixed_point(self) -> Weights {
        (0..400).fold([1.0, 0.0, 0.0], |point, _| self.apply(point))
    }
}

fn shrunk(point: Weights, scale: f64, towards: Weights) -> Weights {
    [0, 1, 2].map(|corner| towards[corner] + scale * (point[corner] - towards[corner]))
}

fn turned(point: Weights, centre: Weights, angle: f64) -> Weights {
    let (sin, cos) = libm::sincos(angle);
    let arm = [0, 1, 2].map(|corner| point[corner] - centre[corner]);
    [0, 1, 2].map(|corner| centre[corner] + cos * arm[corner] + sin * across(arm, corner))
}

fn across(arm: Weights, corner: usize) -> f64 {
    (arm[(corner + 1) % 3] - arm[(corner + 2) % 3]) / 3f64.sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(side: usize, stir: impl Fn(Weights) -> Weights) -> Weights {
        search(side, stir).unwrap().centre().map(|thirds| thirds as f64 / (3 * side) as f64)
    }

    /// Repeating these stirs would never settle, so only the doors can find their fixed points.
    #[test]
    fn the_doors_find_what_repeating_cannot() {
        for side in [7, 20, 100] {
            let step = 1.0 / side as f64;
            assert!(distance(found(side, |[a, b, c]| [c, a, b]), [1.0 / 3.0; 3]) < step);
            let on_mirror = found(side, |[a, b, c]| [a, c, b]);
            assert!((on_mirror[1] - on_mirror[2]).abs() < step);
        }
    }

    #[test]
    fn a_fixed_point_may_be_on_a_side_or_at_a_corner() {
        for target in
            [[0.0, 0.37, 0.63], [0.5, 0.0, 0.5], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.21, 0.7, 0.09]]
        {
            assert!(distance(found(50, |point| shrunk(point, 0.5, target)), target) < 1.0 / 50.0);
        }
    }

    #[test]
    fn every_stir_keeps_to_the_triangle() {
        for stir in Stir::ALL {
            for (a, b) in (0..=40).flat_map(|a| (0..=40 - a).map(move |b| (a, b))) {
                let moved = stir.apply([a, b, 40 - a - b].map(|steps| f64::from(steps) / 40.0));
                assert!(
                    moved.iter().all(|&weight| weight >= 0.0)
                        && (moved.iter().sum::<f64>() - 1.0).abs() < 1e-12
                );
            }
        }
    }
}
