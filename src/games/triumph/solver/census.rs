//! A census of empty boards with clean borders: who wins, how, and how the rules of thumb fare.
//!
//! It is too slow for a build, so `examples/triumph_census.rs` stores it in `assets/triumph-census.tsv`.

use std::collections::BTreeMap;
use std::fmt;

use super::{Heuristic, Solver};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::games::triumph::rules::{Board, Colouring, Game, Grid, Move, Player, Solid};
use crate::rng::Rng;

const STORED: &str = include_str!("../../../../assets/triumph-census.tsv");

/// Every border has a row up to this side, and random ones beyond it. [`super::winners`] goes further.
pub const MAX_COUNTED_SIDE: usize = 6;
/// A side, and how many of its borders are drawn.
const SAMPLES: [(usize, usize); 1] = [(7, 100)];
/// Games that each rule plays on each border.
pub const GAMES: usize = 4;

/// What is known about one border.
#[derive(Clone, Debug)]
pub struct Row {
    pub border: Board,
    /// How many borders with red, green and blue corners in that order are this one turned or
    /// reflected. A sample stands only for itself.
    pub copies: usize,
    pub margin: i32,
    /// All of them, or just one for a sample.
    pub best_moves: Vec<Move>,
    /// For each of [`Heuristic::ALL`], the games lost by following it on the side that should win.
    /// Samples play no games.
    pub losses: Vec<usize>,
}

impl Row {
    fn counted(border: Board, copies: usize) -> Result<Self> {
        let budget = Budget::default();
        let mut solver = Solver::new(&border, &budget)?;
        let margin = solver.margin()?;
        let best_moves = solver.best_moves()?;
        let favourite = if margin > 0 { Player::First } else { Player::Second };
        let mut losses = vec![0; Heuristic::ALL.len()];
        for (rule, losses) in Heuristic::ALL.into_iter().zip(&mut losses) {
            let mut rng = Rng::new(&["census", rule.name(), &border.to_string()]);
            for _ in 0..GAMES {
                let game = &mut Game::new(border.clone());
                *losses += usize::from(!wins_by_rule(game, &mut solver, favourite, rule, &mut rng)?);
            }
        }
        Ok(Self { border, copies, margin, best_moves, losses })
    }

    fn sampled(border: Board) -> Result<Self> {
        let budget = Budget::default();
        let mut solver = Solver::new(&border, &budget)?;
        let margin = solver.margin()?;
        let best_moves = Vec::from_iter(solver.best_move()?);
        Ok(Self { border, copies: 1, margin, best_moves, losses: Vec::new() })
    }

    fn parse(line: &str) -> Option<Self> {
        let [border, copies, margin, best_moves, losses] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            border: Board::parse(Solid::Triangle, border).ok()?,
            copies: copies.parse().ok()?,
            margin: margin.parse().ok()?,
            best_moves: best_moves
                .split(' ')
                .map(|text| Move::parse(Solid::Triangle, text).ok())
                .collect::<Option<_>>()?,
            losses: losses.split(' ').filter_map(|count| count.parse().ok()).collect(),
        })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<String> = self.best_moves.iter().map(Move::to_string).collect();
        let losses: Vec<String> = self.losses.iter().map(usize::to_string).collect();
        let losses = if losses.is_empty() { "-".to_owned() } else { losses.join(" ") };
        write!(f, "{}\t{}\t{}\t{}\t{losses}", self.border, self.copies, self.margin, moves.join(" "))
    }
}

/// Plays on to the end. `follower` picks at random among the rule's moves, and the other plays perfectly.
fn wins_by_rule(
    game: &mut Game,
    solver: &mut Solver,
    follower: Player,
    rule: Heuristic,
    rng: &mut Rng,
) -> Result<bool> {
    let next = if game.to_move() == follower {
        rng.pick(&rule.moves(game.board())).copied()
    } else {
        solver.best_move()?
    };
    let Some(play) = next else {
        let [first, second] = game.score();
        return Ok((first > second) == (follower == Player::First));
    };
    game.play(play)?;
    solver.after(play, |solver| wins_by_rule(game, solver, follower, rule, rng))
}

/// The clean borders of a side up to symmetry, each with its number of copies.
pub(super) fn classes(grid: Grid) -> Result<BTreeMap<Board, usize>> {
    let mut classes = BTreeMap::new();
    for choices in 0..1u32 << (3 * (grid.side() - 1)) {
        let mut choices = (0..).map(|bit| choices >> bit & 1 == 1);
        let board = Board::new(Colouring::from_fn(grid, |vertex| {
            let ends = grid.colours().iter().zip(grid.weights(vertex)).filter(|&(_, weight)| weight > 0);
            match ends.map(|(&colour, _)| colour).collect::<Vec<_>>()[..] {
                [corner] => Some(corner),
                [one, other] => choices.next().map(|second| if second { other } else { one }),
                _ => None,
            }
        }))?;
        if board.rainbows().is_empty() {
            *classes.entry(board.canonical()).or_default() += 1;
        }
    }
    Ok(classes)
}

/// Works out every `stride`th row afresh, under a line of headings.
pub fn triumph_census(stride: usize) -> Result<String> {
    let mut borders = Vec::new();
    for side in 3..=MAX_COUNTED_SIDE {
        borders.extend(
            classes(Grid::triangle(side)?)?.into_iter().map(|(border, copies)| (border, Some(copies))),
        );
    }
    for (side, count) in SAMPLES {
        let mut rng = Rng::new(&["census", &side.to_string()]);
        for _ in 0..count {
            borders.push((Board::random(Grid::triangle(side)?, &mut rng)?, None));
        }
    }
    let mut table = format!("border\tcopies\tmargin\tbest_moves\tlosses_in_{GAMES}_grab_guard_weigh\n");
    for (border, copies) in borders.into_iter().step_by(stride.max(1)) {
        let row = match copies {
            Some(copies) => Row::counted(border, copies)?,
            None => Row::sampled(border)?,
        };
        table += &format!("{row}\n");
    }
    Ok(table)
}

/// The stored rows of one side.
pub fn stored(side: usize) -> Result<Vec<Row>> {
    let lines = STORED.lines().skip(1).filter(|line| line.matches('/').count() == side);
    let rows = lines.map(Row::parse).collect::<Option<Vec<Row>>>().filter(|rows| !rows.is_empty());
    rows.ok_or_else(|| Error::new(format!("the census has no boards of side {side}")))
}
