//! `four-run`: fill in the squares, and count the steps. A level is the length of the game and the
//! size of its numbers. Level 0 asks only for the first step.

use serde::Serialize;

use super::pictures::{copy_rule, side_rule, up_to};
use super::{NUMBERS, chain, figures, played, room_for};
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::games::four_numbers::draw::known;
use crate::games::four_numbers::rules::Ring;
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

/// How much larger a square is printed at level 0.
const LEVEL_ZERO_ZOOM: f64 = 1.7;

/// A whole game, from its start to its zeros.
#[derive(Serialize)]
pub struct Run {
    steps: usize,
    rings: Vec<Vec<u64>>,
}

pub struct RunOut;

impl PuzzleKind for RunOut {
    const NAME: &str = "four-run";
    const AGES: Ages = Ages::new([7, 8, 9]).with_level_zero();
    type Position = Ring;
    type Value = Run;

    fn generate(level: Level, rng: &mut Rng) -> Option<Ring> {
        let (largest, fewest_steps) = match level {
            Level::Zero => (10, 3),
            _ => level.pick([(9, 2), (30, 4), (NUMBERS - 1, 6)]),
        };
        let steps = fewest_steps + rng.below(3);
        let rings = std::iter::repeat_with(|| Ring((0..4).map(|_| rng.between(0, largest) as u64).collect()));
        rings.take(2_000).find(|ring| ring.steps() == Some(steps))
    }

    fn identity(ring: &Ring) -> String {
        ring.canonical().to_string()
    }

    fn parse(text: &str) -> Result<Ring> {
        let ring: Ring = text.parse()?;
        if ring.0.len() != 4 || ring.0.iter().any(|&number| number >= NUMBERS as u64) {
            return Err(Error::new(format!("a puzzle has four numbers, each below {NUMBERS}"))
                .with_hint("write them clockwise, as in 7,13,24,44"));
        }
        Ok(ring)
    }

    fn pack(ring: &Ring, packer: &mut Packer) -> Result<()> {
        ring.0.iter().try_for_each(|&number| packer.put(number as usize, NUMBERS))
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Ring> {
        let numbers = (0..4).map(|_| Ok(unpacker.take(NUMBERS)? as u64));
        Ok(Ring(numbers.collect::<Result<_>>()?))
    }

    fn solve(ring: &Ring, level: Level) -> Result<Solved<Self::Value, Phrase>> {
        let rings = played(ring)?;
        Ok(if level == Level::Zero { one_step(&rings) } else { whole_game(&rings, level) })
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        Ok(std::iter::once(side_rule()).chain((level >= Level::Two).then(copy_rule)).collect())
    }

    fn examples(level: Level) -> &'static [&'static str] {
        if level == Level::Zero { &["5,2,6,6"] } else { &["1,3,7,5"] }
    }

    fn worked(ring: &Ring, level: Level) -> Result<Vec<Frame<Phrase>>> {
        let rings = played(ring)?;
        if level == Level::Zero {
            let solved = one_step(&rings);
            return Ok(vec![
                Frame { figure: solved.figure, caption: Self::phrase("worked.start") },
                Frame { figure: solved.answer_figure, caption: Self::phrase("worked.sides") },
            ]);
        }
        let last = rings.len() - 1;
        let shown = if last < 3 { (0..=last).collect() } else { vec![1, last - 1, last] };
        Ok(shown.into_iter().map(|step| worked_step(&rings, step)).collect())
    }
}

impl Run {
    fn of(rings: &[Ring]) -> Self {
        Self { steps: rings.len() - 1, rings: rings.iter().map(|ring| ring.0.clone()).collect() }
    }
}

fn worked_step(rings: &[Ring], step: usize) -> Frame<Phrase> {
    let last = rings.len() - 1;
    let caption = match step {
        _ if step == last => Phrase::count("kind.four-run.worked.zeros", last, &[]),
        0 => RunOut::phrase("worked.start"),
        _ => RunOut::fill("worked.step", &[("n", &step)]),
    };
    Frame { figure: up_to(rings, step), caption }
}

fn whole_game(rings: &[Ring], level: Level) -> Solved<Run, Phrase> {
    let steps = rings.len() - 1;
    // Every game of a level has the same room, so that the blanks do not tell its length.
    let room = room_for(steps.max(level.pick([4, 8, 8])));
    let (figure, answer_figure) = figures(&known(&rings[..1]), rings, room);
    let check = match rings.get(1..2) {
        Some(first) => RunOut::fill("hint_first", &[("numbers", &chain(first))]),
        None => RunOut::phrase("hint_look"),
    };
    let why = Phrase::count("kind.four-run.why", steps, &[]);
    Solved {
        question: RunOut::phrase("question"),
        replies: vec![Reply::number(1..=room, steps)],
        hints: vec![RunOut::phrase("hint_top"), check, RunOut::phrase("hint_equal")],
        mark: Phrase::literal(steps),
        answer: Phrase::count("kind.four-run.answer", steps, &[]),
        reason: Phrase::sentences([RunOut::fill("reason", &[("chain", &chain(rings))]), why.clone()]),
        why,
        marking_points: RunOut::fill_each(&["point1", "point2"], &[]),
        needs: Needs::WORKING,
        value: Run::of(rings),
        figure,
        answer_figure,
        other_answers: Vec::new(),
    }
}

fn one_step(game: &[Ring]) -> Solved<Run, Phrase> {
    let rings: Vec<Ring> = game[0].history().take(2).collect();
    let (figure, answer_figure) = figures(&known(&rings[..1]), &rings, 1);
    let sides = [0, 1, 2, 3].map(|place| larger_and_smaller(&rings[0], place));
    let sums = sides
        .map(|[larger, smaller]| format!("{larger}\u{a0}−\u{a0}{smaller}\u{a0}=\u{a0}{}", larger - smaller));
    let [larger, smaller] = sides[0];
    let numbers = chain(&rings[1..]);
    let gaps: Gaps =
        &[("larger", &larger), ("smaller", &smaller), ("numbers", &numbers), ("sums", &Phrase::all_of(sums))];
    Solved {
        question: RunOut::phrase("one_step.question"),
        replies: Vec::new(),
        hints: RunOut::fill_each(&["hint_top", "hint", "one_step.hint"], gaps),
        mark: Phrase::literal(&numbers),
        answer: RunOut::fill("one_step.answer", gaps),
        why: RunOut::fill("one_step.why", gaps),
        reason: RunOut::fill("one_step.reason", gaps),
        marking_points: vec![RunOut::phrase("one_step.point")],
        needs: Needs::DRAWING,
        value: Run::of(game),
        figure: enlarged(figure),
        answer_figure: enlarged(answer_figure),
        other_answers: Vec::new(),
    }
}

/// The numbers at the ends of a side. Sides are counted clockwise from the top.
fn larger_and_smaller(ring: &Ring, side: usize) -> [u64; 2] {
    let [one, other] = [side, (side + 1) % 4].map(|corner| ring.0[corner]);
    [one.max(other), one.min(other)]
}

fn enlarged(figure: Figure<Phrase>) -> Figure<Phrase> {
    Figure { print_width_mm: LEVEL_ZERO_ZOOM * figure.print_width_mm, ..figure }
}
