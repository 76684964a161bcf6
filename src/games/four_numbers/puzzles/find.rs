//! `four-find`: work backwards to a missing corner.
//!
//! Level 1 shows the ring after one step, and level 2 only the ring after two. Level 3 shows none, and
//! says that the game lasts three steps: the pupil must see that the ring before the zeros is all alike.

use super::backwards::Backwards;
use super::corner::{MissingCorner, SMALL};
use super::{chain, figures};
use crate::error::{Error, Result, excerpt};
use crate::games::four_numbers::draw::{Corners, known};
use crate::games::four_numbers::rules::Ring;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

pub struct FindCorner;

impl PuzzleKind for FindCorner {
    const NAME: &str = "four-find";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = MissingCorner;
    type Value = Vec<usize>;

    fn generate(level: Level, rng: &mut Rng) -> Option<MissingCorner> {
        let largest = level.pick([12, 20, 20]);
        let steps = level.number();
        (0..1_000).find_map(|_| {
            let [a, b, c, corner] = [(); 4].map(|()| rng.between(0, largest));
            let mut puzzle =
                MissingCorner { others: [a, b, c], missing: rng.below(4), largest, steps, shown: None };
            puzzle.shown = (level != Level::Three).then(|| puzzle.reached(corner));
            let answers = puzzle.answers();
            let sides = Backwards::of(&puzzle)?.sides;
            // No number on the corners or in the last hint may be an answer.
            let is_told = answers
                .iter()
                .any(|answer| puzzle.others.contains(answer) || sides[0].numbers.contains(answer));
            (answers.contains(&corner) && answers.len() <= 2 && !is_told).then_some(puzzle)
        })
    }

    fn identity(puzzle: &MissingCorner) -> String {
        let [a, b, c] = puzzle.others;
        let shown = puzzle.shown.map(|_| puzzle.answers());
        format!("{},{b},{} {} {} {shown:?}", a.min(c), a.max(c), puzzle.largest, puzzle.steps)
    }

    fn parse(text: &str) -> Result<MissingCorner> {
        MissingCorner::read(text).ok_or_else(|| {
            Error::new(format!("`{}` is not a puzzle with a missing corner", excerpt(text))).with_hint(
                format!(
                    "write the corners, the range and the steps, all below {SMALL}, as in 3,7,?,1 0-9 3; \
                 or show step 1 or 2, as in 3,7,?,1 0-9 step 1 4,2,4,2"
                ),
            )
        })
    }

    fn pack(puzzle: &MissingCorner, packer: &mut Packer) -> Result<()> {
        puzzle.pack(packer)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<MissingCorner> {
        MissingCorner::unpack(unpacker)
    }

    fn solve(puzzle: &MissingCorner, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let answers = puzzle.answers();
        let steps = puzzle.steps;
        let &first = answers.first().ok_or_else(|| {
            Error::new("no corner in the range fits").with_hint("check the steps, or widen the range")
        })?;
        let rings: Vec<Ring> = puzzle.ring(first).history().take(steps + 1).collect();
        let mut given: Vec<Corners> = known(&rings);
        given[0][puzzle.missing] = None;
        given[1..steps + usize::from(puzzle.shown.is_none())].fill(vec![None; 4]);
        let room = steps.max(1);
        let (figure, answer_figure) = figures(&given, &rings, room);

        let say = |key: &str| {
            Self::fill(key, &[("largest", &puzzle.largest), ("corner", &first), ("chain", &chain(&rings))])
        };
        let question = match puzzle.shown {
            Some(_) => say("question_shown"),
            None => Phrase::count("kind.four-find.question", steps, &[("largest", &puzzle.largest)]),
        };
        let backwards = Backwards::of(puzzle);
        let nearly = backwards.as_ref().map(|Backwards { sides: [side, _], .. }| {
            Self::fill("hint_side", &[("end", &side.end), ("numbers", &Phrase::any_of(&side.numbers))])
        });
        let hints = [say("hint_known"), say(if puzzle.shown.is_some() { "hint_back" } else { "hint_equal" })];
        Ok(Solved {
            question: Phrase::sentences(std::iter::once(question).chain((room > 4).then(|| say("dashed")))),
            replies: vec![Reply::written(Phrase::default()).labelled(say("reply"))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: hints.into_iter().chain(nearly).collect(),
            mark: Phrase::any_of(&answers),
            answer: Self::fill("answer", &[("corners", &Phrase::any_of(&answers))]),
            reason: backwards.map_or_else(|| say("reason"), |backwards| backwards.told(puzzle)),
            marking_points: vec![say("point1"), say("point2")],
            needs: Needs::WORKING,
            value: answers,
            figure,
            answer_figure,
        })
    }
}
