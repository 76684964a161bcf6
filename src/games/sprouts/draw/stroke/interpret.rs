//! Names the move that a clean line makes.

use kurbo::Point;

use crate::games::sprouts::draw::geometry::{area, least, surrounds, sweep};
use crate::games::sprouts::draw::plan::Plan;
use crate::games::sprouts::rules::{Corner, Ends, Game, Move};

/// The move made by a line that touches nothing, and that line in the move's own direction.
pub fn interpret(
    plan: &Plan,
    game: &Game,
    mut line: Vec<Point>,
    [from, to]: [usize; 2],
) -> Option<(Move, Vec<Point>)> {
    let mut tips = [corner(plan, game, from, line[1]), corner(plan, game, to, line[line.len() - 2])];
    let is_backwards = match tips[0].0.leaving {
        _ if from != to => from > to,
        Some(_) => tips[0].1 < tips[1].1,
        None => area(&line) > 0.0,
    };
    if is_backwards {
        line.reverse();
        tips.reverse();
    }
    let (region, from) = game.find(tips[0].0)?;
    let (other_region, to) = game.find(tips[1].0)?;
    let ends = Some(Ends { region, from, to }).filter(|_| region == other_region)?;
    if !ends.closes_loop() {
        return Some((game.dividing(ends, false, &[], false), line));
    }
    let boundaries = &game.rooms()[region];
    let walk = &boundaries[from.boundary];
    let left_bank: Vec<Corner> = walk
        .iter()
        .cycle()
        .skip(from.index)
        .take((to.index + walk.len() - from.index) % walk.len())
        .copied()
        .collect();
    let mut left = if left_bank.is_empty() { vec![line[0]] } else { plan.walk(&left_bank) };
    left.extend(line.iter().rev().skip(1));
    // The walk round the left side goes clockwise if it is a wall. If not, it goes round the right side.
    let held: Vec<usize> = (0..boundaries.len())
        .filter(|other| *other != from.boundary && surrounds(&left, plan.dots[&boundaries[*other][0].dot]))
        .collect();
    Some((game.dividing(ends, area(&left) < 0.0, &held, false), line))
}

/// The corner of `dot` that faces `towards`, and the clockwise angle to there from its leaving dart.
fn corner(plan: &Plan, game: &Game, dot: usize, towards: Point) -> (Corner, f64) {
    let tails = game.stretches().as_flattened();
    let centre = plan.dots[&dot];
    let darts = (0..tails.len()).filter(|&dart| tails[dart] == dot);
    let corners = darts.map(|dart| {
        (Corner { dot, leaving: Some(dart) }, sweep(plan.along(dart)[1] - centre, towards - centre))
    });
    least(corners, |(_, angle)| *angle).unwrap_or((Corner { dot, leaving: None }, 0.0))
}
