//! `sperner-target`: colour the inside to make exactly so many rainbows, if that can be done. The
//! position is spelt `R/RR/G.B/GGBB make 3`.
//!
//! At level 1 only Sperner's lemma stands in the way. At level 2 an odd number may be more than the empty
//! vertices can add, and at level 3 fewer than they must.

use std::fmt;

use super::figures::{filled_in, frame, unsolved};
use super::gaps::{Trial, are_apart, colours_in_words, fillings};
use super::packing::{self, EITHER};
use super::{boards, rule_pictures};
use crate::error::{Error, Result, excerpt};
use crate::figure::Frame;
use crate::games::triumph::draw::colour_name;
use crate::games::triumph::rules::{Board, Move, Vertex};
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker, verdict};
use crate::rng::Rng;

const TRIES: usize = 4_000;
/// The number of rainbows is below this. Codes depend on it.
const RAINBOWS: usize = 100;

pub struct Target {
    pub(super) board: Board,
    pub(super) rainbows: usize,
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} make {}", self.board, self.rainbows)
    }
}

pub struct MakeExactly;

impl PuzzleKind for MakeExactly {
    const NAME: &str = "sperner-target";
    const AGES: Ages = Ages::new([9, 10, 12]);
    type Position = Target;
    type Value = bool;

    fn generate(level: Level, rng: &mut Rng) -> Option<Target> {
        // The number and the rainbows that are there already are chosen first, so that neither tells the answer.
        let possible = rng.coin();
        let odd = 2 * rng.between(level.pick([1, 2, 1]), 3) + 1;
        let already = odd - level.pick([0, 4, 0]) - rng.below(2);
        let is_even = !possible && level.pick([true, rng.below(4) == 0, false]);
        let rainbows = if is_even { odd + 2 * rng.below(2) - 1 } else { odd };
        let miss = if possible || is_even { 0 } else { 2 };
        let board = (0..TRIES).find_map(|_| {
            if level == Level::One {
                let board = boards::border(rng.between(4, 5), rng)?;
                return fillings(&board).ok()?.contains_key(&odd).then_some(board);
            }
            let (side, sizes): (usize, &[usize]) =
                if level == Level::Two { (5, &[1, 1]) } else { (6, &[1, 1, 1]) };
            let board =
                boards::with_gaps(side, sizes, rng).filter(|board| board.rainbows().len() == already)?;
            let [fewest, most] = [End::Fewest, End::Most].map(|end| end.total(&board));
            let suits = if level == Level::Two { most + miss == odd } else { fewest == odd + miss };
            (suits && fewest < most).then_some(board)
        })?;
        Some(Target { board, rainbows })
    }

    fn identity(target: &Target) -> String {
        format!("{} {}", target.board.canonical(), target.rainbows)
    }

    fn parse(text: &str) -> Result<Target> {
        let parts =
            text.rsplit_once(" make ").and_then(|(board, number)| Some((board, number.trim().parse().ok()?)));
        let (board, rainbows) = parts.filter(|&(_, number)| number < RAINBOWS).ok_or_else(|| {
            Error::new(format!("`{}` does not end with a number of rainbows below {RAINBOWS}", excerpt(text)))
                .with_hint("write the board, `make` and the number, as in R/RR/G.B/GGBB make 3")
        })?;
        Ok(Target { board: packing::parse_board(board)?, rainbows })
    }

    fn pack(target: &Target, packer: &mut Packer) -> Result<()> {
        packer.put(target.rainbows, RAINBOWS)?;
        packing::put_board(packer, &target.board, &EITHER)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Target> {
        Ok(Target { rainbows: unpacker.take(RAINBOWS)?, board: packing::take_board(unpacker, &EITHER)? })
    }

    fn solve(target: &Target, _: Level) -> Result<Solved<bool, Phrase>> {
        let argument = Argument::of(target)?;
        let board = &target.board;
        let possible = matches!(argument, Argument::Way(_));
        let (answer, answer_figure) = match &argument {
            Argument::Way(way) => {
                (Self::fill("yes", &[("colours", &colours_in_words(way))]), filled_in(board, way))
            }
            _ => (Self::phrase("no"), filled_in(board, &[])),
        };
        Ok(Solved {
            question: Phrase::count("kind.sperner-target.question", target.rainbows, &[]),
            replies: vec![Reply::yes_or_no(possible)],
            hints: hints(board),
            mark: verdict(possible),
            answer,
            why: argument.say("why", target),
            reason: argument.say("reason", target),
            marking_points: Self::fill_each(&["point1", "point_yes", "point_no"], &[]),
            needs: if are_apart(board) { Needs::DRAWING } else { Needs::DRAWING.with_trials() },
            value: possible,
            figure: unsolved(board).figure(),
            answer_figure,
            other_answers: Vec::new(),
        })
    }

    fn steps(target: &Target) -> Result<Vec<Frame<Phrase>>> {
        Ok(match Argument::of(target)? {
            Argument::Beyond(_) => Trial::all(&target.board).iter().map(Trial::frame).collect(),
            _ => Vec::new(),
        })
    }

    fn rules(_: Level) -> Result<Vec<Frame<Phrase>>> {
        Ok(vec![rule_pictures::rainbow(), rule_pictures::odd_total()?])
    }

    fn examples(level: Level) -> &'static [&'static str] {
        level.pick([
            &["R/RB/G.B/GBGB make 3", "R/RR/G.B/GGBB make 2"],
            &["R/GR/R.B/GGBB make 3", "R/RR/G.B/GBGB make 5"],
            &["R/GB/R.B/GGBB make 3", "R/GB/R.B/GBBB make 1"],
        ])
    }

    fn worked(target: &Target, _: Level) -> Result<Vec<Frame<Phrase>>> {
        let argument = Argument::of(target)?;
        let mut ways = fillings(&target.board)?.into_values();
        let way = match &argument {
            Argument::Way(way) => Some(way.clone()),
            Argument::Beyond(End::Most) => ways.next_back(),
            _ => ways.next(),
        };
        let asked = Phrase::count("kind.sperner-target.worked_target", target.rainbows, &[]);
        let tried = filled_in(&target.board, &way.unwrap_or_default());
        Ok(vec![frame(unsolved(&target.board).figure(), asked), frame(tried, argument.say("worked", target))])
    }
}

/// They speak only of the board, and so are the same whatever number is asked for.
fn hints(board: &Board) -> Vec<Phrase> {
    let keys = if are_apart(board) {
        ["hint_alone", "hint_already", "hint_range"]
    } else {
        ["hint_try", "hint_start", "hint_totals"]
    };
    let colour = board.get(Vertex::new(2, 1)).map(colour_name).unwrap_or_default();
    MakeExactly::fill_each(&keys, &[("already", &board.rainbows().len()), ("colour", &colour)])
}

/// One end of the totals that can be made, on a board whose empty vertices [`are_apart`].
#[derive(Clone, Copy)]
enum End {
    Fewest,
    Most,
}

impl End {
    /// What each empty vertex adds at this end.
    fn added(self, board: &Board) -> Vec<usize> {
        let pick = match self {
            Self::Fewest => usize::min,
            Self::Most => usize::max,
        };
        let trials = Trial::all(board);
        let each = (0..trials[0].added.len()).map(|at| trials.iter().map(move |trial| trial.added[at]));
        each.filter_map(|added| added.reduce(pick)).collect()
    }

    fn total(self, board: &Board) -> usize {
        board.rainbows().len() + self.added(board).iter().sum::<usize>()
    }
}

/// What settles a puzzle.
enum Argument {
    Way(Vec<Move>),
    /// Sperner's lemma rules out an even number.
    Even,
    /// The board has more rainbows than that before it is filled.
    Passed,
    Beyond(End),
}

impl Argument {
    fn of(&Target { ref board, rainbows }: &Target) -> Result<Self> {
        let mut ways = fillings(board)?;
        let to_add = rainbows.checked_sub(board.rainbows().len());
        match to_add.and_then(|added| ways.remove(&added)) {
            Some(way) => Ok(Self::Way(way)),
            None if rainbows.is_multiple_of(2) => Ok(Self::Even),
            None if are_apart(board) && rainbows < End::Fewest.total(board) => Ok(Self::Beyond(End::Fewest)),
            None if are_apart(board) && rainbows > End::Most.total(board) => Ok(Self::Beyond(End::Most)),
            None if to_add.is_none() => Ok(Self::Passed),
            None => {
                Err(Error::new(format!("no colouring has a total of {rainbows}, but only a search shows it"))
                    .with_hint("ask for a number that can be made, or an even one"))
            }
        }
    }

    fn say(&self, part: &str, target: &Target) -> Phrase {
        let board = &target.board;
        let (name, end) = match self {
            Self::Way(_) => ("way", End::Most),
            Self::Even => ("even", End::Most),
            Self::Passed => ("passed", End::Most),
            Self::Beyond(End::Fewest) => ("too_few", End::Fewest),
            Self::Beyond(End::Most) => ("too_many", End::Most),
        };
        let gaps: Gaps = &[
            ("n", &target.rainbows),
            ("rainbows", &Phrase::count("triumph.rainbow_count", target.rainbows, &[])),
            ("already", &board.rainbows().len()),
            ("trials", &Trial::in_words(board)),
            ("sum", &Phrase::joined(end.added(board), " + ")),
            ("total", &end.total(board)),
        ];
        MakeExactly::fill(&format!("{name}.{part}"), gaps)
    }
}
