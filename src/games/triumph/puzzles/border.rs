//! `sperner-border`: is this border legal, and if not, how is it mended?
//!
//! The level is the number of times that the colour changes on a walk round the border. One wrong
//! vertex stands out among long runs of one colour, and hides among short ones.

use kurbo::{Point, Rect, Shape as _, Vec2};

use super::boards;
use super::packing::{self, EMPTY};
use crate::error::{Error, Result};
use crate::figure::{Figure, Ink, Mark};
use crate::games::triumph::draw::layout::{RADIUS, TEXT};
use crate::games::triumph::draw::{Labels, Picture, colour_name, lettered, vertex_name};
use crate::games::triumph::rules::{Board, Colour, Colouring, Grid, Solid, Vertex};
use crate::games::triumph::sperner::IllegalBorder;
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

const TRIES: usize = 2_000;

pub struct CheckBorder;

impl PuzzleKind for CheckBorder {
    const NAME: &str = "sperner-border";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Colouring;
    type Value = bool;

    fn generate(level: Level, rng: &mut Rng) -> Option<Colouring> {
        let (side, wanted) = level.pick([(5, 3..=9), (6, 11..=15), (8, 17..=24)]);
        // Tossed once, so that discarding borders cannot favour either answer.
        let legal = rng.coin();
        (0..TRIES).find_map(|_| {
            let mut colouring = Colouring::clone(&*boards::border(side, rng)?);
            if !legal {
                let vertex = *rng.pick(&spoilable(colouring.grid()))?;
                let stays_clean = packing::COLOURED
                    .iter()
                    .all(|&colour| boards::with(&colouring, vertex, colour).rainbows().is_empty());
                if !stays_clean {
                    return None;
                }
                spoil(&mut colouring, vertex);
            }
            if !wanted.contains(&changes(&colouring)) {
                return None;
            }
            // Any colour may stand at any corner, so pupils must read the corners and not recall them.
            let mut colours = [Colour::Red, Colour::Green, Colour::Blue];
            rng.shuffle(&mut colours);
            Some(Colouring::from_fn(colouring.grid(), |vertex| Some(colours[colouring.get(vertex)?.index()])))
        })
    }

    fn identity(colouring: &Colouring) -> String {
        colouring.canonical().to_string()
    }

    fn parse(text: &str) -> Result<Colouring> {
        let colouring = Colouring::parse(Solid::Triangle, text)?;
        packing::check_side(colouring.grid())?;
        if let Some(vertex) =
            colouring.grid().inner_vertices().find(|&vertex| colouring.get(vertex).is_some())
        {
            return Err(Error::new(format!("vertex {vertex} is inside the border, and has a colour"))
                .with_hint("write `.` for every inner vertex"));
        }
        if colouring.faults().len() > 1 {
            return Err(Error::new("this border breaks the rule at more than one vertex").with_hint(
                "colour the whole border, with three different corners and at most one wrong vertex",
            ));
        }
        mended(&colouring)?;
        Ok(colouring)
    }

    fn pack(colouring: &Colouring, packer: &mut Packer) -> Result<()> {
        let (board, foul) = mended(colouring)?;
        packing::put_side(packer, board.grid())?;
        // The last values decide a code's length, which must not tell whether there is a foul.
        packing::put_choice(packer, &foul.map(|foul| foul.vertex()), &places(board.grid()))?;
        packing::put_colours(packer, &board, &EMPTY)?;
        packer.put(1, 2)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Colouring> {
        let grid = packing::take_side(unpacker)?;
        let foul = packing::take_choice(unpacker, &places(grid))?;
        let mut colouring = Colouring::clone(&*packing::take_colours(unpacker, grid, &EMPTY)?);
        if let Some(vertex) = foul {
            spoil(&mut colouring, vertex);
        }
        unpacker.take(2)?;
        Ok(colouring)
    }

    fn solve(colouring: &Colouring, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let (board, foul) = mended(colouring)?;
        let mut picture = foul.as_ref().map_or_else(|| Picture::board(&board), Picture::foul);
        picture.labels = Labels::Rows;
        let mut answer_figure = picture.figure();
        picture.unsolved = true;
        let corners: Vec<Colour> =
            board.grid().corners().into_iter().filter_map(|corner| board.get(corner)).collect();
        let (mark, answer, reason) = if let Some(foul) = &foul {
            answer_figure.add(repairs(foul, &answer_figure));
            let at = foul.vertex();
            let allowed = colour_names(&foul.repairs());
            let wrong = foul.colouring().get(at).map(colour_name).unwrap_or_default();
            let words = |key: &str| {
                Phrase::fill(
                    &format!("kind.sperner-border.illegal.{key}"),
                    &[
                        ("vertex", &vertex_name(at)),
                        ("short", &at),
                        ("wrong", &wrong),
                        ("first", &allowed[0]),
                        ("second", &allowed[1]),
                    ],
                )
            };
            (words("mark"), words("answer"), words("reason"))
        } else {
            answer_figure.add(tick(&answer_figure));
            let corners = colour_names(&corners);
            let gaps: Gaps = &[("top", &corners[0]), ("left", &corners[1]), ("right", &corners[2])];
            let reason = Phrase::fill("kind.sperner-border.legal.reason", gaps);
            (Phrase::new("common.yes"), Self::phrase("legal.answer"), reason)
        };
        Ok(Solved {
            question: Self::phrase("question"),
            replies: vec![Reply::written(Phrase::default()).labelled(Phrase::new("common.yes_or_no"))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: hints(colouring, &colour_names(&corners), foul.as_ref()),
            mark,
            answer,
            reason,
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::READING.with_lines(1),
            value: foul.is_none(),
            figure: picture.figure(),
            answer_figure,
        })
    }
}

fn colour_names(colours: &[Colour]) -> Vec<Phrase> {
    colours.iter().map(|&colour| colour_name(colour)).collect()
}

/// The method, the colours that each side may have, and one side that is as it should be.
fn hints(colouring: &Colouring, corners: &[Phrase], foul: Option<&IllegalBorder>) -> Vec<Phrase> {
    let sides = ["bottom", "right", "left"];
    let sound = (0..sides.len())
        .cycle()
        .skip(changes(colouring))
        .find(|side| foul.is_none_or(|foul| colouring.grid().weights(foul.vertex())[*side] > 0))
        .unwrap_or(0);
    let gaps: Gaps = &[("top", &corners[0]), ("left", &corners[1]), ("right", &corners[2])];
    CheckBorder::fill_each(&["hint", "hint_colours", &format!("hint_{}", sides[sound])], gaps)
}

/// The border vertices other than the corners.
pub(super) fn spoilable(grid: Grid) -> Vec<Vertex> {
    grid.vertices().filter(|&vertex| !grid.is_inner(vertex) && !grid.corners().contains(&vertex)).collect()
}

/// Gives a border vertex the one colour that it may not have.
fn spoil(colouring: &mut Colouring, vertex: Vertex) {
    let allowed = colouring.allowed(vertex);
    colouring.set(vertex, Colour::ALL.into_iter().find(|colour| !allowed.contains(colour)));
}

fn changes(colouring: &Colouring) -> usize {
    let last = colouring.grid().side() + 1;
    let edges =
        (1..last).flat_map(|step| on_each_side(last, step).into_iter().zip(on_each_side(last, step + 1)));
    edges.filter(|&(from, to)| colouring.get(from) != colouring.get(to)).count()
}

fn on_each_side(last: usize, step: usize) -> [Vertex; 3] {
    [Vertex::new(step, 1), Vertex::new(step, step), Vertex::new(last, step)]
}

/// The legal border, mended if need be, and the foul if there was one.
fn mended(colouring: &Colouring) -> Result<(Board, Option<IllegalBorder>)> {
    let colouring = colouring.clone();
    let Some(fault) = colouring.faults().first().copied() else {
        return Ok((Board::new(colouring)?, None));
    };
    let foul = IllegalBorder::new(colouring, fault.vertex())?;
    let mended = boards::with(foul.colouring(), foul.vertex(), foul.repairs().first().copied());
    Ok((Board::new(mended)?, Some(foul)))
}

fn places(grid: Grid) -> Vec<Option<Vertex>> {
    std::iter::once(None).chain(spoilable(grid).into_iter().map(Some)).collect()
}

/// The empty space to the right of the apex.
fn beside_apex(figure: &Figure<Phrase>) -> Point {
    Point::new(figure.view.x1 - 54.0, 4.0)
}

fn tick(figure: &Figure<Phrase>) -> Mark {
    let points =
        [(-16.0, 2.0), (-5.0, 15.0), (18.0, -15.0)].map(|offset| beside_apex(figure) + Vec2::from(offset));
    Mark::polyline(points).stroke(Ink::Answer, 5.0).class("answer")
}

/// Both colours that would do, in a box.
fn repairs(foul: &IllegalBorder, figure: &Figure<Phrase>) -> Mark {
    let centre = beside_apex(figure);
    let frame = Rect::from_center_size(centre, (102.0, 43.0)).to_rounded_rect(12.0);
    let mut marks = vec![
        Mark::path(frame.to_path(0.1)).stroke(Ink::Answer, 2.0),
        Mark::phrase(centre, TEXT, CheckBorder::phrase("or")),
    ];
    for (colour, offset) in foul.repairs().into_iter().zip([-29.0, 29.0]) {
        marks.push(lettered(centre + Vec2::new(offset, 0.0), RADIUS, Some(colour)));
    }
    Mark::group(marks).class("answer")
}
