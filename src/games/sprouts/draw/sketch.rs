//! A drawing in a fixed frame, which players add to by hand. It may be untidy, so it is not held to
//! the clearances of print.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::arrange::{arrange, extended, fit, start};
use super::geometry::sweep;
use super::layout::Layout;
use super::plan::Plan;
use super::relax::{Forces, relax};
use super::stroke::{self, Reading, Refusal};
use crate::error::{Error, Result};
use crate::games::sprouts::rules::{Corner, Game, Move};

/// How far, in dot radii, lines are eased away from the frame while the outside can be played in.
const MARGIN: f64 = 5.0;

/// Each method takes the game that the sketch shows. [`Sketch::check`] one that came from outside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    radius: f64,
    /// This and the rest are in dot radii.
    frame: [f64; 4],
    dots: Vec<(f64, f64)>,
    stretches: Vec<Vec<(f64, f64)>>,
}

impl Sketch {
    /// Draws `game` to fill `frame`.
    ///
    /// # Errors
    ///
    /// If the game has too many dots, or cannot be laid out.
    pub fn of(game: &Game, frame: Rect) -> Result<Self> {
        Layout::check_size(game)?;
        let across = 46.0 + 5.0 * game.starting_dots() as f64;
        let radius = frame.area().sqrt() / across;
        let frame = frame.scale_from_origin(1.0 / radius);
        let mut plan;
        if game.moves().is_empty() {
            plan = start(game.starting_dots());
            fit(&mut plan, inset(frame, if game.starting_dots() < 5 { 0.29 } else { 0.2 }), f64::MAX);
        } else {
            (plan, _) = (0..4).find_map(|attempt| arrange(game, attempt)).ok_or_else(cramped)?;
            fit(&mut plan, inset(frame, 0.1), 1.7);
        }
        let dots = Vec::new();
        let stretches = Vec::new();
        Ok(Self { radius, frame: [frame.x0, frame.y0, frame.x1, frame.y1], dots, stretches }.showing(&plan))
    }

    /// The drawing of `layout`, with a wider margin for a finger.
    pub fn tracing(layout: &Layout) -> Self {
        let radius = layout.radius();
        let Rect { x0, y0, x1, y1 } = layout.view().scale_from_origin(1.0 / radius).inflate(2.0, 2.0);
        let dots = Vec::new();
        let stretches = Vec::new();
        Self { radius, frame: [x0, y0, x1, y1], dots, stretches }.showing(&layout.plan(1.5))
    }

    /// Refuses a sketch that is not of `game`.
    ///
    /// # Errors
    ///
    /// If the sketch is not a drawing of this game.
    pub fn check(&self, game: &Game) -> Result<()> {
        let is_sound = self.dots.len() == game.lives().len()
            && self.stretches.len() == game.stretches().len()
            && self
                .stretches
                .iter()
                .zip(game.stretches())
                .all(|(line, ends)| self.joins_its_dots(line, ends))
            && self.radius > 0.0
            && self.frame().size().max_side() < 1000.0
            && self.plan().points().all(|point| self.frame().contains(point));
        if is_sound {
            Ok(())
        } else {
            Err(Error::new("the drawing is not of this game").with_hint("start again"))
        }
    }

    fn joins_its_dots(&self, line: &[(f64, f64)], ends: &[usize; 2]) -> bool {
        line.len() > 2 && [line[0], line[line.len() - 1]] == ends.map(|dot| self.dots[dot])
    }

    /// The move that a freehand stroke makes, and the sketch with it. Its ends snap to dots within `snap`.
    ///
    /// # Errors
    ///
    /// With the reason and the place, if the stroke is no legal move.
    pub fn read_stroke(
        &self,
        game: &Game,
        stroke: &[Point],
        snap: f64,
    ) -> std::result::Result<Reading<Self>, Refusal> {
        let (next, line) = match self.read_line(game, stroke, snap)? {
            Reading::Sure(next, line) => (next, line),
            Reading::Unsure(moves) => return Ok(Reading::Unsure(moves)),
        };
        let mut plan = self.plan();
        plan.add_move(&line);
        // A few steps take out the tremble of the hand.
        let forces = Forces { frozen_moves: Some(game.moves().len()), tether: 1.0, ..self.forces() };
        relax(&mut plan, &game.after(&next), &forces, 6);
        Ok(Reading::Sure(next, self.showing(&plan)))
    }

    /// The same, with just the move's line, in dot radii.
    pub(super) fn read_line(
        &self,
        game: &Game,
        stroke: &[Point],
        snap: f64,
    ) -> std::result::Result<Reading<Vec<Point>>, Refusal> {
        let inner = self.frame().inflate(-1.2, -1.2);
        let stroke: Vec<Point> =
            stroke.iter().filter(|point| point.is_finite()).map(|at| self.clamped(inner, at)).collect();
        stroke::read(&self.plan(), game, &stroke, (snap / self.radius).min(inner.width()))
            .map_err(|foul| Refusal { at: (foul.at.to_vec2() * self.radius).to_point(), ..foul })
    }

    /// A point of the page in the plan's units, moved inside `inner`.
    fn clamped(&self, inner: Rect, at: &Point) -> Point {
        Point::new(
            (at.x / self.radius).clamp(inner.x0, inner.x1),
            (at.y / self.radius).clamp(inner.y0, inner.y1),
        )
    }

    /// The direction in which a corner opens, as a clockwise angle from the right. A bare dot has none.
    pub fn opening(&self, game: &Game, corner: Corner) -> Option<f64> {
        let plan = self.plan();
        let tails = game.stretches().as_flattened();
        let way = |dart| plan.along(dart)[1] - plan.dots[&corner.dot];
        let first = way(corner.leaving?);
        let darts = (0..tails.len()).filter(|&dart| tails[dart] == corner.dot);
        let width = darts.map(|dart| sweep(first, way(dart))).fold(TAU, f64::min);
        Some(sweep(Vec2::new(1.0, 0.0), first) + width / 2.0)
    }

    /// Adds the move `next` as a smooth line, and leaves the rest still.
    ///
    /// # Errors
    ///
    /// If the drawing has no room for the line.
    pub fn route(&self, game: &Game, next: &Move) -> Result<Self> {
        let plans = extended(&self.plan(), game, next, self.frame(), 6.0);
        Ok(self.showing(plans.first().ok_or_else(cramped)?))
    }

    /// Eases the drawing a little, to make room in every live room. Gives the farthest that anything
    /// moved, in the units of the frame.
    pub fn relax(&mut self, game: &Game) -> f64 {
        let mut plan = self.plan();
        let moved = relax(&mut plan, game, &self.forces(), 12).moved;
        *self = self.showing(&plan);
        moved * self.radius
    }

    /// The sketch of `earlier`, which is its game with the last moves taken back. Nothing shifts.
    pub fn rewound(&self, earlier: &Game) -> Self {
        let mut sketch = self.clone();
        sketch.dots.truncate(earlier.lives().len());
        sketch.stretches.truncate(earlier.stretches().len());
        sketch
    }

    /// The sketch as curves, to be painted. Its view is the frame.
    pub fn layout(&self, game: &Game) -> Layout {
        Layout::unchecked(game, &self.plan(), self.frame(), self.radius)
    }

    /// Slack lines keep the shapes that the players gave them.
    fn forces(&self) -> Forces {
        let frame = Some((self.frame(), MARGIN));
        Forces { stretch: 4.8, tension: 0.2, gravity: 0.0, tether: 0.15, frame, ..Forces::usual() }
    }

    fn frame(&self) -> Rect {
        let [x0, y0, x1, y1] = self.frame;
        Rect { x0, y0, x1, y1 }
    }

    fn plan(&self) -> Plan {
        Plan {
            dots: points(&self.dots).into_iter().enumerate().collect(),
            stretches: self.stretches.iter().map(|line| points(line)).enumerate().collect(),
        }
    }

    fn showing(&self, plan: &Plan) -> Self {
        let stretches = plan.stretches.values().map(|line| line.iter().map(|&point| point.into()).collect());
        Self {
            dots: plan.dots.values().map(|&dot| dot.into()).collect(),
            stretches: stretches.collect(),
            ..*self
        }
    }
}

fn points(line: &[(f64, f64)]) -> Vec<Point> {
    line.iter().copied().map(Point::from).collect()
}

/// The frame without a margin, which is a share of each side.
fn inset(frame: Rect, margin: f64) -> Rect {
    frame.inflate(-margin * frame.width(), -margin * frame.height())
}

fn cramped() -> Error {
    Error::new("the drawing is too cramped for this move").with_hint("undo a move, or start again")
}
