//! `four-find`: work backwards to a missing corner.
//!
//! Level 1 shows the ring after one step, and level 2 only the ring after two. Level 3 shows none, and
//! says that the game lasts three steps: the pupil must see that the ring before the zeros is all alike.

use super::backwards::Backwards;
use super::corner::{MissingCorner, SMALL};
use super::pictures::{side_rule, step_rule};
use super::{chain, figures, stages};
use crate::error::{Error, Result, excerpt};
use crate::figure::{Figure, Frame};
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

/// The largest number that is dealt. A strip from 0 to this fits one line.
const LARGEST: usize = 12;
/// The most other answers that a key draws.
const MAX_OTHER_ANSWERS: usize = 3;

pub struct FindCorner;

impl PuzzleKind for FindCorner {
    const NAME: &str = "four-find";
    const AGES: Ages = Ages::new([8, 10, 11]);
    type Position = MissingCorner;
    type Value = Vec<usize>;

    fn generate(level: Level, rng: &mut Rng) -> Option<MissingCorner> {
        let largest = LARGEST;
        let steps = level.number();
        (0..4_000).find_map(|_| {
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
            (answers == [corner] && !is_told).then_some(puzzle)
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
        let first = first_answer(puzzle)?;
        let corners = Phrase::any_of(&answers);
        let (figure, answer_figure) = drawn(puzzle, first);
        let others = if answers.len() - 1 <= MAX_OTHER_ANSWERS { &answers[1..] } else { &[] };
        let backwards = Backwards::of(puzzle);
        let rings = puzzle.rings(first);
        let gaps: Gaps = &[
            ("largest", &puzzle.largest),
            ("corner", &first),
            ("corners", &corners),
            ("chain", &chain(&rings)),
            ("numbers", &chain(&rings[puzzle.steps..])),
        ];
        Ok(Solved {
            question: question(puzzle),
            replies: vec![match answers[..] {
                [only] if puzzle.largest <= LARGEST => Reply::number(0..=puzzle.largest, only),
                _ => Reply::written(corners.clone()),
            }],
            hints: hints(puzzle, backwards.as_ref()),
            mark: corners.clone(),
            answer: Self::fill("answer", gaps),
            why: Phrase::count("kind.four-find.why", puzzle.steps, gaps),
            reason: backwards.map_or_else(|| Self::fill("reason", gaps), |backwards| backwards.told(puzzle)),
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::WORKING,
            value: answers.clone(),
            figure,
            answer_figure,
            other_answers: others.iter().map(|&corner| drawn(puzzle, corner).1).collect(),
        })
    }

    fn steps(puzzle: &MissingCorner) -> Result<Vec<Frame<Phrase>>> {
        Ok(stages::frames(puzzle, first_answer(puzzle)?))
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        Ok(std::iter::once(side_rule()).chain((level == Level::Three).then(step_rule)).collect())
    }

    fn examples(level: Level) -> &'static [&'static str] {
        level.pick([
            &["9,?,3,10 0-12 step 1 4,2,7,1"],
            &["9,?,3,10 0-12 step 2 2,5,6,3"],
            &["1,?,7,5 0-12 3"],
        ])
    }

    fn worked(puzzle: &MissingCorner, _: Level) -> Result<Vec<Frame<Phrase>>> {
        Self::steps(puzzle)
    }
}

fn first_answer(puzzle: &MissingCorner) -> Result<usize> {
    puzzle.answers().first().copied().ok_or_else(|| {
        Error::new("no corner in the range fits").with_hint("check the steps, or widen the range")
    })
}

/// The pupil's figure, and the key's with this corner.
fn drawn(puzzle: &MissingCorner, corner: usize) -> (Figure<Phrase>, Figure<Phrase>) {
    figures(&puzzle.given(), &puzzle.rings(corner), puzzle.steps.max(1))
}

fn question(puzzle: &MissingCorner) -> Phrase {
    let gaps: Gaps = &[("largest", &puzzle.largest)];
    let question = match puzzle.shown {
        Some(_) => FindCorner::fill("question_shown", gaps),
        None => Phrase::count("kind.four-find.question", puzzle.steps, gaps),
    };
    let dashed = (puzzle.steps > 4).then(|| FindCorner::phrase("dashed"));
    Phrase::sentences(std::iter::once(question).chain(dashed))
}

fn hints(puzzle: &MissingCorner, backwards: Option<&Backwards>) -> Vec<Phrase> {
    let nearly = match backwards {
        Some(Backwards { sides: [side, _], .. }) => {
            FindCorner::fill("hint_side", &[("end", &side.end), ("numbers", &Phrase::any_of(&side.numbers))])
        }
        None => FindCorner::phrase("hint_try"),
    };
    let (first, second) = match (puzzle.shown, puzzle.steps) {
        (Some(_), 1) => ("hint_beside", "hint_back"),
        (Some(_), _) => ("hint_known", "hint_back"),
        (None, _) => ("hint_known", "hint_equal"),
    };
    vec![FindCorner::phrase(first), FindCorner::phrase(second), nearly]
}
