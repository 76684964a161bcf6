//! A finished drawing of a game, and the check that it passes before anyone sees it.

use kurbo::{Affine, BezPath, Point, Rect, Vec2};

use super::arrange::{arrange, extended, fit, longest_side};
use super::clearance::{corridor, is_clear};
use super::geometry::{direction, least, turned};
use super::labels::{self, Places};
use super::paint::LINE_WIDTH;
use super::plan::Plan;
use super::read::read;
use super::route;
use super::smooth::{curve, flattened};
use crate::error::{Error, Result};
use crate::games::sprouts::rules::{Game, Move, OUTSIDE};

/// The most starting dots in a figure.
pub const MAX_DOTS: usize = 30;

/// How many times a game is laid out before we give up.
const ATTEMPTS: usize = 12;

/// The cosine of 52°. A layout in which two lines leave a dot closer than this is a last resort.
const WIDE_FORK: f64 = 0.616;

/// The radius of a dot in a figure's own units.
pub const RADIUS: f64 = 7.0;

/// The width of clear paper that a pencil needs.
const PENCIL_MM: f64 = 6.0;

/// Dots and curves that have been read back as the position of their game.
///
/// It is held in dot radii. What it hands out is in the units of its figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    game: Game,
    dots: Vec<Point>,
    curves: Vec<BezPath>,
    frame: Rect,
    labels: Places,
    radius: f64,
}

impl Layout {
    /// Lays out `game`. The result depends on nothing else.
    ///
    /// # Errors
    ///
    /// If the game has too many dots, or no try gives a drawing that passes the checks.
    pub fn of(game: &Game) -> Result<Self> {
        Self::check_size(game)?;
        let mut flaw = "";
        let mut narrow = Vec::new();
        for attempt in 0..ATTEMPTS {
            let Some((mut plan, frame)) = arrange(game, attempt) else {
                flaw = "a room was too cramped for its lines";
                continue;
            };
            plan.transform(|point| point - frame.origin().to_vec2());
            let layout = Self::unchecked(game, &plan, frame.with_origin(Point::ZERO), RADIUS);
            match layout.check() {
                Ok(()) if layout.narrowest_fork() < WIDE_FORK => return Ok(layout),
                Ok(()) => narrow.push(layout),
                Err(found) => flaw = found,
            }
        }
        if let Some(layout) = least(narrow, Self::narrowest_fork) {
            return Ok(layout);
        }
        Err(Error::new(format!("cannot draw this game: after {ATTEMPTS} layouts, {flaw}"))
            .with_hint("draw fewer of its moves, and please report the record"))
    }

    /// # Errors
    ///
    /// If the game has too many dots to draw.
    pub fn check_size(game: &Game) -> Result<()> {
        if game.starting_dots() > MAX_DOTS {
            return Err(Error::new(format!("a game of {} dots is too large to draw", game.starting_dots()))
                .with_hint(format!("start with at most {MAX_DOTS}")));
        }
        Ok(())
    }

    pub(super) fn unchecked(game: &Game, plan: &Plan, frame: Rect, radius: f64) -> Self {
        let blank = Self {
            game: game.rewound(0),
            dots: Vec::new(),
            curves: Vec::new(),
            frame,
            labels: Places::default(),
            radius,
        };
        blank.completed(game.clone(), plan)
    }

    /// Takes from `plan` the dots and stretches of `game` that this layout lacks.
    fn completed(mut self, game: Game, plan: &Plan) -> Self {
        self.dots.extend(plan.dots.values().skip(self.dots.len()));
        self.curves
            .extend((self.curves.len()..plan.stretches.len()).map(|stretch| curve(plan, &game, stretch)));
        self.game = game;
        self.labels = labels::place(&self.plan(0.6), self.frame, &self.labels);
        self
    }

    /// The same drawing in the same view, with one more move. Fails if there is not enough room for it.
    ///
    /// # Errors
    ///
    /// If the drawing has no room for the line.
    pub fn with_move(&self, next: &Move) -> Result<Self> {
        let plan = self.plan(2.0);
        let plans =
            [4.2, 3.4, 5.2].into_iter().flat_map(|gap| extended(&plan, &self.game, next, self.frame, gap));
        let mut layouts = plans.map(|plan| self.clone().completed(self.game.after(next), &plan));
        layouts.find(|layout| layout.check().is_ok()).ok_or_else(|| {
            Error::new(format!("there is no room to add {} to this drawing", self.game.notation(next)))
                .with_hint("make it the last move of the record, so that the drawing is laid out around it")
        })
    }

    /// The same drawing pulled out of shape and turned, in a way of its own for each `variant`, and in a
    /// square frame that is as small as it can bear.
    ///
    /// # Errors
    ///
    /// If the drawing is too crowded to stretch.
    pub fn stretched(&self, variant: usize) -> Result<Self> {
        let plan = self.plan(1.5);
        let middle = self.frame.center();
        let [before, after] = [1.1, 2.3].map(|turn| direction(turn * (variant as f64 + 0.4)));
        let attempt = |(side, strength): (f64, f64)| {
            let mut plan = plan.clone();
            plan.transform(|point| {
                let Vec2 { x, y } = turned(point - middle, before);
                let bent = Vec2::new(x * (1.0 + 0.3 * strength), y + 2.6 * strength * libm::sin(x / 6.0));
                turned(bent, after).to_point()
            });
            let frame = Rect::new(0.0, 0.0, side, side);
            fit(&mut plan, frame.inflate(-3.0, -3.0), 1.0);
            Some(Self::unchecked(&self.game, &plan, frame, RADIUS)).filter(|layout| layout.check().is_ok())
        };
        [(34.0, 1.0), (40.0, 1.0), (40.0, 0.5), (49.0, 0.5), (49.0, 0.2)]
            .into_iter()
            .find_map(attempt)
            .ok_or_else(|| {
                Error::new("this drawing is too crowded to stretch")
                    .with_hint("use fewer dots, or fewer moves")
            })
    }

    /// The drawing as it stood after the first `moves` moves. Nothing shifts.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut earlier = Self { game: self.game.rewound(moves), ..self.clone() };
        earlier.dots.truncate(earlier.game.lives().len());
        earlier.curves.truncate(earlier.game.stretches().len());
        earlier
    }

    fn check(&self) -> std::result::Result<(), &'static str> {
        let fine = self.plan(0.6);
        let inner = self.frame.inflate(-1.1, -1.1);
        if !read(&self.dots, &self.curves, 1.0).is_ok_and(|reading| reading.shows(&self.game)) {
            Err("the curves did not read back as the position")
        } else if !is_clear(&fine, &self.game) {
            Err("some lines were too close")
        } else if self.frame.size().max_side() > longest_side(&self.game) + 0.01
            || !fine.points().all(|at| inner.contains(at))
        {
            Err("it did not fit its frame")
        } else if !self.labels.are_clear {
            Err("a label had no clear place")
        } else {
            Ok(())
        }
    }

    /// The cosine of the least angle between two lines at a dot.
    fn narrowest_fork(&self) -> f64 {
        let plan = self.plan(0.6);
        let dots = self.game.stretches().as_flattened();
        let ways: Vec<_> = (0..dots.len()).map(|dart| way_out(&plan, dart)).collect();
        let pairs = (0..dots.len()).flat_map(|dart| (0..dart).map(move |other| (dart, other)));
        pairs.filter(|&(a, b)| dots[a] == dots[b]).map(|(a, b)| ways[a].dot(ways[b])).fold(-1.0, f64::max)
    }

    /// The curves as polylines whose points are about `step` radii apart.
    pub(super) fn plan(&self, step: f64) -> Plan {
        let stretches = self.curves.iter().map(|curve| flattened(curve, step)).enumerate().collect();
        Plan { dots: self.dots.iter().copied().enumerate().collect(), stretches }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn radius(&self) -> f64 {
        self.radius
    }

    pub fn view(&self) -> Rect {
        self.frame.scale_from_origin(self.radius)
    }

    pub fn dots(&self) -> Vec<Point> {
        self.dots.iter().map(|&dot| self.scale() * dot).collect()
    }

    /// A curve for each of the game's stretches, from centre to centre.
    pub fn curves(&self) -> Vec<BezPath> {
        self.curves.iter().map(|curve| self.scale() * curve).collect()
    }

    /// The font size of the labels.
    pub fn label_size(&self) -> f64 {
        self.labels.size * self.radius
    }

    /// The middle of the label of `dot`.
    pub fn label(&self, dot: usize) -> Point {
        self.scale() * self.labels.centres[dot]
    }

    /// The shape of a region, to be filled by the even-odd rule. The view bounds the outside.
    pub fn room_outline(&self, region: usize) -> BezPath {
        let mut outline = BezPath::new();
        if region == OUTSIDE {
            outline.extend(kurbo::Shape::path_elements(&self.frame, 0.1));
        }
        for boundary in self.game.rooms()[region].iter().filter(|boundary| boundary.len() > 1) {
            outline.move_to(self.dots[boundary[0].dot]);
            for dart in boundary.iter().filter_map(|corner| corner.leaving) {
                let curve = &self.curves[dart / 2];
                let curve = if dart % 2 == 1 { curve.reverse_subpaths() } else { curve.clone() };
                outline.extend(curve.iter().skip(1));
            }
            outline.close_path();
        }
        self.scale() * outline
    }

    /// A point of a region that is about as far as can be from its lines and dots.
    pub fn room_centre(&self, region: usize) -> Point {
        let walks = route::walks(&self.plan(2.0), &self.game, region, self.frame);
        self.scale() * route::roomiest(&walks, Point::ZERO, 0.0).unwrap_or(walks[0][0])
    }

    /// The width of clear paper that every legal move has, all along its way. Endless if there is none.
    pub fn corridor(&self) -> f64 {
        corridor(&self.plan(1.5), &self.game, self.frame, LINE_WIDTH / 2.0) * self.radius
    }

    /// The width on paper at which the [`corridor`](Self::corridor) is wide enough for a pencil.
    pub fn pencil_width_mm(&self) -> f64 {
        PENCIL_MM * self.view().width() / self.corridor()
    }

    fn scale(&self) -> Affine {
        Affine::scale(self.radius)
    }
}

fn way_out(plan: &Plan, dart: usize) -> Vec2 {
    let line = plan.along(dart);
    (line[1] - line[0]).normalize()
}
