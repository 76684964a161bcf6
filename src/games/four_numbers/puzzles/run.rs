//! `four-run`: fill in the squares, and count the steps. A level is the length of the game and the
//! size of its numbers.

use serde::Serialize;

use super::{NUMBERS, chain, figures, played, room_for};
use crate::error::{Error, Result};
use crate::games::four_numbers::draw::known;
use crate::games::four_numbers::rules::Ring;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

/// A whole game, from its start to its zeros.
#[derive(Serialize)]
pub struct Run {
    steps: usize,
    rings: Vec<Vec<u64>>,
}

pub struct RunOut;

impl PuzzleKind for RunOut {
    const NAME: &str = "four-run";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Ring;
    type Value = Run;

    fn generate(level: Level, rng: &mut Rng) -> Option<Ring> {
        let (largest, fewest_steps) = level.pick([(9, 2), (30, 4), (NUMBERS - 1, 6)]);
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

    fn solve(ring: &Ring, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let rings = played(ring)?;
        let steps = rings.len() - 1;
        let (figure, answer_figure) = figures(&known(&rings[..1]), &rings, room_for(steps));
        let a = rings[0].0[0];
        let b = rings[0].0[1];
        let equal = steps.checked_sub(1).map(|last| Self::fill("equal", &[("n", &rings[last].0[0])]));
        let first = ring.history().nth(1).map(|next| chain(&[next])).unwrap_or_default();
        Ok(Solved {
            question: Self::phrase("question"),
            replies: vec![Reply::written(Phrase::default()).labelled(Self::phrase("reply"))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: Self::fill_each(
                &["hint", "hint_first", "hint_end"],
                &[("larger", &a.max(b)), ("smaller", &a.min(b)), ("numbers", &first)],
            ),
            mark: Phrase::literal(steps),
            answer: Phrase::count("kind.four-run.answer", steps, &[]),
            reason: Phrase::sentences(
                std::iter::once(Self::fill("reason", &[("chain", &chain(&rings))])).chain(equal),
            ),
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::WORKING,
            value: Run { steps, rings: rings.into_iter().map(|ring| ring.0).collect() },
            figure,
            answer_figure,
        })
    }
}
