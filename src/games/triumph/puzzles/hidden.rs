//! `sperner-hidden`: must there be a rainbow under the ink? The position is a board whose empty
//! vertices are the hidden ones, and a triangle is under the ink if any of its corners is.
//!
//! At level 1 the pupil counts the rainbows that show. At level 2 those are many, and the doors round the
//! blot are quicker. At level 3 there are two blots and an odd number show, so only the doors can tell.

use super::blots::{Blot, blotted, with_thick_doors};
use super::figures::{filled_in, frame, unsolved};
use super::gaps::{colours_in_words, fillings};
use super::packing::{self, EITHER};
use super::{boards, rule_pictures};
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::games::triumph::draw::{Picture, colour_name};
use crate::games::triumph::rules::{Board, Move, Vertex};
use crate::games::triumph::sperner::Door;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker, verdict};
use crate::rng::Rng;

const TRIES: usize = 2_000;

pub struct UnderTheBlot;

impl PuzzleKind for UnderTheBlot {
    const NAME: &str = "sperner-hidden";
    const AGES: Ages = Ages::new([10, 12, 13]);
    type Position = Board;
    type Value = bool;

    fn generate(level: Level, rng: &mut Rng) -> Option<Board> {
        let must = rng.coin();
        let (side, sizes, showing) = level.pick([
            (5, vec![rng.between(2, 3)], 1..=4),
            (6, vec![rng.between(3, 4)], 5..=10),
            (6, vec![2, 2], 1..=7),
        ]);
        (0..TRIES).find_map(|_| {
            let board = boards::with_gaps(side, &sizes, rng)?;
            let shown = board.rainbows().len();
            let suits = showing.contains(&shown)
                && (level != Level::Three || shown % 2 == 1)
                && odd_rim(&board).is_some() == must
                && (must || fillings(&board).ok()?.contains_key(&0));
            suits.then_some(board)
        })
    }

    fn identity(board: &Board) -> String {
        board.canonical().to_string()
    }

    fn parse(text: &str) -> Result<Board> {
        packing::parse_board(text)
    }

    fn pack(board: &Board, packer: &mut Packer) -> Result<()> {
        packing::put_board(packer, board, &EITHER)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Board> {
        packing::take_board(unpacker, &EITHER)
    }

    fn solve(board: &Board, level: Level) -> Result<Solved<bool, Phrase>> {
        let argument = Argument::of(board, level)?;
        let must = !matches!(argument, Argument::Escape(_));
        let hints = if is_by_doors(board, level) {
            ["hint_doors", "hint_walk", "hint_first"]
        } else {
            ["hint_count", "hint_lemma", "hint_first"]
        };
        Ok(Solved {
            question: Self::phrase("must"),
            replies: vec![Reply::yes_or_no(must)],
            hints: Self::fill_each(&hints, &[("colour", &colour_above(board))]),
            mark: verdict(must),
            answer: match &argument {
                Argument::Escape(filling) => Self::fill("no", &[("colours", &colours_in_words(filling))]),
                _ => Self::phrase("yes"),
            },
            why: argument.say("why"),
            reason: argument.say("reason"),
            marking_points: Self::fill_each(&["point1", "point_yes", "point_no"], &[]),
            needs: Needs::DRAWING,
            value: must,
            figure: blotted(unsolved(board).figure(), board),
            answer_figure: argument.figure(board),
            other_answers: Vec::new(),
        })
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        let mut rules = vec![rule_pictures::rainbow(), rule_pictures::blot("ink")?];
        if level == Level::One {
            rules.push(rule_pictures::odd_total()?);
        } else {
            rules.extend(rule_pictures::counting_doors());
        }
        Ok(rules)
    }

    fn examples(level: Level) -> &'static [&'static str] {
        if level == Level::One {
            &["R/GB/R.B/GBBB", "R/GB/R.B/GGBB"]
        } else {
            &["R/GR/R.B/GGBB", "R/GB/R.B/GGBB"]
        }
    }

    fn worked(board: &Board, level: Level) -> Result<Vec<Frame<Phrase>>> {
        let argument = Argument::of(board, level)?;
        let first = if is_by_doors(board, level) {
            let doors: Vec<Vec<Door>> = Blot::all(board).iter().map(|blot| blot.doors(board)).collect();
            let counts = Phrase::all_of(doors.iter().map(Vec::len));
            let figure = with_thick_doors(blotted(unsolved(board).figure(), board), &doors.concat());
            frame(figure, Self::fill("worked_doors", &[("doors", &counts)]))
        } else {
            let caption = Self::fill("worked_in_sight", &[("n", &board.rainbows().len())]);
            frame(blotted(Picture::board(board).figure(), board), caption)
        };
        let fewest = fillings(board)?.into_values().next().unwrap_or_default();
        Ok(vec![first, frame(filled_in(board, &fewest), argument.say("worked"))])
    }
}

/// What settles a puzzle.
enum Argument {
    /// These colours leave no rainbow under the ink.
    Escape(Vec<Move>),
    /// So many rainbows are in sight, which is an even number.
    Lemma(usize),
    /// These doors lie round one blot, and their number is odd.
    Doors(Vec<Door>),
}

impl Argument {
    fn of(board: &Board, level: Level) -> Result<Self> {
        if let Some(filling) = fillings(board)?.remove(&0) {
            return Ok(Self::Escape(filling));
        }
        let doors = odd_rim(board).ok_or_else(|| {
            Error::new("there must be a rainbow under the blot, but only a search shows it")
                .with_hint("change a colour beside the blot, or hide more")
        })?;
        Ok(if is_by_doors(board, level) { Self::Doors(doors) } else { Self::Lemma(board.rainbows().len()) })
    }

    fn say(&self, part: &str) -> Phrase {
        let (name, number) = match self {
            Self::Escape(_) => ("escape", 0),
            Self::Lemma(shown) => ("lemma", *shown),
            Self::Doors(doors) => ("doors", doors.len()),
        };
        UnderTheBlot::fill(
            &format!("{name}.{part}"),
            &[
                ("doors", &Phrase::count("triumph.door_count", number, &[])),
                ("rainbows", &Phrase::count("triumph.rainbow_count", number, &[])),
            ],
        )
    }

    fn figure(&self, board: &Board) -> Figure<Phrase> {
        match self {
            Self::Escape(filling) => filled_in(board, filling),
            Self::Lemma(_) => blotted(Picture::board(board).figure(), board),
            Self::Doors(doors) => with_thick_doors(blotted(unsolved(board).figure(), board), doors),
        }
    }
}

/// The rainbows in sight can tell only if there is one blot.
fn is_by_doors(board: &Board, level: Level) -> bool {
    level > Level::One || Blot::all(board).len() > 1
}

/// The doors round a blot that has an odd number of them.
fn odd_rim(board: &Board) -> Option<Vec<Door>> {
    Blot::all(board).iter().map(|blot| blot.doors(board)).find(|doors| doors.len() % 2 == 1)
}

/// The colour of a neighbour above the first hidden vertex.
fn colour_above(board: &Board) -> Phrase {
    let above = board.empty_vertices().next().map(|first| Vertex::new(first.row() - 1, first.place()));
    above.and_then(|vertex| board.get(vertex)).map(colour_name).unwrap_or_default()
}
