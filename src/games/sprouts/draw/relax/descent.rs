//! Limited-memory BFGS, with each point's step cut short of anything that it could hit.

use std::collections::VecDeque;

use kurbo::{Point, Vec2};

use super::contacts::{Contacts, DRIFT, STRIDE};
use super::energy::State;
use super::net::Net;
use super::{Outcome, STEP};

/// How many past steps shape the next.
const MEMORY: usize = 6;

/// A past step, the change in the gradient that it brought, and their product.
struct Correction {
    step: Vec<Vec2>,
    change: Vec<Vec2>,
    product: f64,
}

pub fn descend(net: &Net, points: &mut Vec<Point>, steps: usize) -> Outcome {
    let mut listed_at = points.clone();
    let mut near = Contacts::new(net, points);
    let mut state = State::new(net, &near, points.clone());
    let mut gain = 0.0;
    let mut corrections: VecDeque<Correction> = VecDeque::new();
    for _ in 0..steps {
        if farthest(&listed_at, &state.points) > DRIFT {
            listed_at = state.points.clone();
            near = Contacts::new(net, &state.points);
            state = State::new(net, &near, state.points);
        }
        let heading = heading(&state, &corrections);
        let slope = dot(&heading, &state.gradient);
        let tries = [1.0, 0.35, 0.1, 0.02].into_iter().take_while(|_| slope < 0.0).find_map(|share| {
            let moved = state.points.iter().zip(&heading).map(|(&point, &step)| point + step * share);
            Some(State::new(net, &near, moved.collect()))
                .filter(|next| next.energy < state.energy + 1e-3 * share * slope)
        });
        let Some(next) = tries else {
            if corrections.is_empty() {
                break;
            }
            corrections.clear();
            continue;
        };
        let step: Vec<Vec2> = next.points.iter().zip(&state.points).map(|(&new, &old)| new - old).collect();
        let change: Vec<Vec2> =
            next.gradient.iter().zip(&state.gradient).map(|(&new, &old)| new - old).collect();
        let product = dot(&step, &change);
        if product > 1e-12 {
            corrections.truncate(MEMORY - 1);
            corrections.push_front(Correction { step, change, product });
        }
        gain += state.energy - next.energy;
        state = next;
    }
    let moved = farthest(points, &state.points);
    *points = state.points;
    Outcome { energy: state.energy, gain, ease: state.ease, moved }
}

/// The next step, by the two-loop recursion.
fn heading(state: &State, corrections: &VecDeque<Correction>) -> Vec<Vec2> {
    let mut heading: Vec<Vec2> = state.gradient.iter().map(|&slope| -slope).collect();
    let mut shares = [0.0; MEMORY];
    for (correction, share) in corrections.iter().zip(&mut shares) {
        *share = dot(&correction.step, &heading) / correction.product;
        add(&mut heading, &correction.change, -*share);
    }
    let scale = corrections.front().map_or(0.01, |Correction { change, product, .. }| {
        product
            / change.iter().enumerate().map(|(node, change)| change.hypot2() * give(state, node)).sum::<f64>()
    });
    heading.iter_mut().enumerate().for_each(|(node, step)| *step *= scale * give(state, node));
    for (correction, share) in corrections.iter().zip(shares).rev() {
        let undone = dot(&correction.change, &heading) / correction.product;
        add(&mut heading, &correction.step, share - undone);
    }
    for (step, &space) in heading.iter_mut().zip(&state.space) {
        let longest = f64::min(0.45 * 0.45 * space, STRIDE * STRIDE);
        if step.hypot2() > longest {
            *step *= (longest / step.hypot2()).sqrt();
        }
    }
    heading
}

/// A cramped point is a stiff one.
fn give(state: &State, node: usize) -> f64 {
    state.space[node].min(STEP * STEP)
}

fn dot(a: &[Vec2], b: &[Vec2]) -> f64 {
    let sums = a.iter().zip(b).fold(Vec2::ZERO, |sums, (a, b)| sums + Vec2::new(a.x * b.x, a.y * b.y));
    sums.x + sums.y
}

fn add(to: &mut [Vec2], from: &[Vec2], share: f64) {
    to.iter_mut().zip(from).for_each(|(to, &from)| *to += from * share);
}

fn farthest(before: &[Point], after: &[Point]) -> f64 {
    before.iter().zip(after).map(|(before, &after)| before.distance_squared(after)).fold(0.0, f64::max).sqrt()
}
