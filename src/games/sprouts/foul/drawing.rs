//! Lays out a foul, and checks that the curves show that foul and no other.
//!
//! The illegal line is drawn as legal moves, with dots to spare. Those dots are then rubbed out.

use crate::games::sprouts::draw::geometry::nearest;
use kurbo::{BezPath, ParamCurve, PathSeg, Point, Rect};

use super::{Breach, Foul};
use crate::error::{Error, Result};
use crate::games::sprouts::draw::arrange::{arrange, turn};
use crate::games::sprouts::draw::clearance::is_clear;
use crate::games::sprouts::draw::labels::{self, Places};
use crate::games::sprouts::draw::plan::Plan;
use crate::games::sprouts::draw::relax::{Forces, settle};
use crate::games::sprouts::draw::smooth::curve;
use crate::games::sprouts::draw::{Fault, Layout, flattened, read, route};
use crate::games::sprouts::rules::Game;

const ATTEMPTS: usize = 12;

/// The space round the drawing, in dot radii.
const MARGIN: f64 = 4.2;

/// The longest side, margins aside, at which two figures fit across a page.
const SIDE: f64 = 40.0;

/// The least distance from a dot to a line that is not its own, so that a near miss is never a second foul.
const DOT_TO_LINE: f64 = 2.6;

/// The dots and lines of a foul, in the order of [`Foul::lines`] and in dot radii.
pub struct FoulDrawing {
    pub(super) foul: Foul,
    pub(super) dots: Vec<Point>,
    pub(super) curves: Vec<BezPath>,
    pub(super) frame: Rect,
    pub(super) labels: Places,
    /// Where the check found the fault.
    pub(super) place: Point,
}

impl FoulDrawing {
    /// # Errors
    ///
    /// If no try gives a drawing that shows this foul and no other.
    pub fn of(foul: &Foul) -> Result<Self> {
        Layout::check_size(&foul.game)?;
        (0..ATTEMPTS).find_map(|attempt| Self::attempt(foul, attempt)).ok_or_else(|| {
            Error::new(format!("cannot draw `{foul}` so that its foul is plain to see"))
                .with_hint("try the foul in a smaller game")
        })
    }

    fn attempt(foul: &Foul, attempt: usize) -> Option<Self> {
        let (plan, game) = scaffold(foul, attempt)?;
        let mut curves: Vec<BezPath> =
            (0..game.stretches().len()).map(|stretch| curve(&plan, &game, stretch)).collect();
        let mut dots: Vec<Point> = plan.dots.values().copied().collect();
        let ink = fine(&dots, &curves);
        if !is_clear(&ink, &game) {
            return None;
        }
        rub_out(foul, &game, &mut dots, &mut curves);
        let place = fault(foul, &dots, &curves)?;
        let frame = ink.bounds().inflate(MARGIN, MARGIN);
        let labels = labels::place(&fine(&dots, &curves), frame, &Places::default());
        labels.are_clear.then(|| Self { foul: foul.clone(), dots, curves, frame, labels, place })
    }
}

/// The relaxed plan of the legal game and the foul's steps, and the game that they make.
fn scaffold(foul: &Foul, attempt: usize) -> Option<(Plan, Game)> {
    let (mut plan, _) = arrange(&foul.game, attempt)?;
    // Nobody will play on, so live rooms need no more space than dead ones. A line that is crossed needs
    // to be long, as its dot must stand clear of the crossing.
    let stretch = if matches!(foul.breach, Breach::Crossing(_)) { 8.5 } else { 7.0 };
    let forces = Forces { live_gap: 5.8, dead_gap: 5.8, stretch, ..Forces::usual() };
    let mut game = foul.game.clone();
    for (before, next) in &foul.steps {
        let frame = plan.bounds().inflate(2.0 * MARGIN, 2.0 * MARGIN);
        plan.add_move(route::lines(&plan, before, next, frame).first()?);
        game = before.after(next);
        settle(&mut plan, &game, &forces, 3);
    }
    settle(&mut plan, &game, &forces, 8);
    turn(&mut plan, SIDE);
    let scale = (SIDE / plan.bounds().size().max_side()).clamp(1.0, 1.25);
    plan.transform(|point| (point.to_vec2() * scale).to_point());
    Some((plan, game))
}

/// Leaves the dots and curves that [`Foul::lines`] lists.
fn rub_out(foul: &Foul, game: &Game, dots: &mut Vec<Point>, curves: &mut Vec<BezPath>) {
    let legal = foul.game.stretches().len();
    let mut pieces = Vec::new();
    let mut at = foul.ends[0];
    for (step, halves) in curves.split_off(legal).chunks(2).enumerate() {
        let first = game.stretches()[legal + 2 * step][0];
        let last = game.stretches()[legal + 2 * step + 1][1];
        if first == at {
            pieces.extend(halves.iter().cloned());
        } else {
            pieces.extend(halves.iter().rev().map(BezPath::reverse_subpaths));
        }
        at = first + last - at;
    }
    if foul.breach != Breach::NoDot {
        curves.push(pieces.remove(0));
    }
    curves.push(joined(&pieces));
    dots.truncate(foul.dots());

    if let Breach::Crossing(dot) = foul.breach {
        // The crossing is where this dot was, so the dot slides half way back along its line.
        let stretch = 2 * (dot - game.starting_dots());
        let mut first: Vec<PathSeg> = curves[stretch].segments().collect();
        let middle = first.len() / 2;
        if first.len() % 2 == 1 {
            let (before, after) = first[middle].subdivide();
            first.splice(middle..=middle, [before, after]);
        }
        let second = first.split_off(first.len() / 2);
        dots[dot] = second[0].start();
        curves[stretch] = BezPath::from_path_segments(first.into_iter());
        curves[stretch + 1] =
            joined(&[BezPath::from_path_segments(second.into_iter()), curves[stretch + 1].clone()]);
    }
}

/// Curves that follow one another as one curve, with no kink where they meet. Each joint slides on a
/// little, so that two such curves cross properly and do not just share a point.
fn joined(pieces: &[BezPath]) -> BezPath {
    let mut cubics: Vec<_> =
        pieces.iter().flat_map(BezPath::segments).map(|segment| segment.to_cubic()).collect();
    for index in 1..cubics.len() {
        let before = cubics[index - 1].p2;
        let joint = cubics[index].p0;
        let after = cubics[index].p1;
        let along = ((joint - before).normalize() + (after - joint).normalize()).normalize();
        cubics[index - 1].p2 = joint - along * before.distance(joint);
        cubics[index].p1 = joint + along * after.distance(joint);
        cubics[index].p0 = joint.lerp(cubics[index].p1, 0.1);
        cubics[index - 1].p3 = cubics[index].p0;
    }
    BezPath::from_path_segments(cubics.into_iter().map(PathSeg::Cubic))
}

/// Where the declared fault is, if the curves have that one and no other.
fn fault(foul: &Foul, dots: &[Point], curves: &[BezPath]) -> Option<Point> {
    let lines = fine(dots, curves).stretches;
    let ends = lines.values().map(|line| Some([dot_at(dots, line.first()?)?, dot_at(dots, line.last()?)?]));
    let ends: Vec<[usize; 2]> = ends.collect::<Option<_>>()?;
    if ends != foul.lines()
        || !lines.values().zip(&ends).all(|(line, ends)| misses_other_dots(foul, dots, line, ends))
    {
        return None;
    }
    let start = foul.game.starting_dots();
    let undotted: Vec<usize> =
        (0..ends.len()).filter(|&line| ends[line].iter().all(|&dot| dot < start)).collect();
    let faults = read(dots, curves, 1.0).err().unwrap_or_default();
    let last = curves.len() - 1;
    match (foul.breach, faults.as_slice(), undotted.as_slice()) {
        (Breach::NoDot, [], &[line]) if line == last => Some(lines[&line][lines[&line].len() / 2]),
        (Breach::FourthLine, &[Fault::FourthEnd { dot }], []) if dot == foul.ends[0] => Some(dots[dot]),
        (Breach::Through(declared), &[Fault::ThroughDot { line, dot }], [])
            if (line, dot) == (last, declared) =>
        {
            Some(dots[dot])
        }
        (Breach::Crossing(dot), &[Fault::Crossing { lines: [crossed, line], at }], [])
            if line == last && start + crossed / 2 == dot =>
        {
            Some(at)
        }
        _ => None,
    }
}

/// Whether a line keeps clear of every dot but its own, and any that the foul runs through.
fn misses_other_dots(foul: &Foul, dots: &[Point], line: &[Point], ends: &[usize; 2]) -> bool {
    (0..dots.len()).all(|dot| {
        ends.contains(&dot)
            || foul.breach == Breach::Through(dot)
            || nearest(dots[dot], line).distance(dots[dot]) >= DOT_TO_LINE
    })
}

fn dot_at(dots: &[Point], end: &Point) -> Option<usize> {
    dots.iter().position(|dot| dot.distance(*end) < 0.01)
}

/// The curves as points close enough together to measure distances by.
fn fine(dots: &[Point], curves: &[BezPath]) -> Plan {
    let stretches = curves.iter().map(|curve| flattened(curve, 0.6)).enumerate().collect();
    Plan { dots: dots.iter().copied().enumerate().collect(), stretches }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FOULS: [&str; 4] = [
        "4+ 1(5)2 no-dot 3-4",
        "4+ 1(5)2 crossing 3-4 at 5",
        "4+ 1(5)2 through 1-3 at 4",
        "4+ 1(5)1 1(6)2 fourth-line 1-3",
    ];

    #[test]
    fn the_check_passes_only_the_declared_fault() {
        for drawn in FOULS {
            let drawing = FoulDrawing::of(&Foul::parse(drawn).unwrap()).unwrap();
            for declared in FOULS {
                let found = fault(&Foul::parse(declared).unwrap(), &drawing.dots, &drawing.curves);
                assert_eq!(found.is_some(), declared == drawn, "{drawn} declared as {declared}");
            }
        }
    }

    #[test]
    fn the_check_refuses_a_legal_drawing_of_the_same_lines() {
        let legal = Layout::of(&Game::parse("4+ 1(5)2 3(6)4").unwrap()).unwrap();
        let shrink = kurbo::Affine::scale(1.0 / legal.radius());
        let dots: Vec<Point> = legal.dots().into_iter().map(|dot| shrink * dot).collect();
        let curves: Vec<BezPath> = legal.curves().into_iter().map(|curve| shrink * curve).collect();
        assert_eq!(fault(&Foul::parse(FOULS[1]).unwrap(), &dots, &curves), None);
    }
}
