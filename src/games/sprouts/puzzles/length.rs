//! `sprouts-length`: finish a game in exactly so many moves, or say why nobody can. The position is spelt
//! `3+ 1(4)2 3(5)3[1] in 4`.
//!
//! The level is the [`Limit`] that the number of moves just meets, or just breaks.

use std::fmt;

use super::endgames::endgame;
use super::figures;
use super::identity::{essence, identity};
use super::lands::{Land, lives_on_page, stranded};
use super::outlook::{Lookahead, Outlook};
use super::packing;
use super::reasons::Teller;
use super::wording::{Detail, dots, line_words, plainest};
use crate::error::{Error, Result, excerpt};
use crate::figure::Frame;
use crate::games::sprouts::draw::Layout;
use crate::games::sprouts::rules::{Game, Move};
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker, step_caption, verdict};
use crate::rng::Rng;

/// The number of moves is below this. Codes depend on it.
const MOVES: usize = 16;

pub struct Challenge {
    pub(super) game: Game,
    pub(super) moves: usize,
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.game, self.moves)
    }
}

/// What the lesson proves about the moves that are left.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Limit {
    /// Each move takes a life, and the last new dot keeps one.
    Lives,
    /// Each land keeps a life, and so does each dot that is shut away.
    Lands,
    /// Each survivor has two dead guards of its own, so a game of n dots lasts at least 2n moves.
    Guards,
}

impl Limit {
    /// From the easiest to see.
    const ALL: [Self; 3] = [Self::Lives, Self::Lands, Self::Guards];

    /// The most moves left, or for the guards the fewest.
    fn moves(self, game: &Game) -> usize {
        match self {
            Self::Lives => lives_on_page(game) - 1,
            Self::Lands => Land::all(game).iter().map(|land| land.lives - 1).sum(),
            Self::Guards => (2 * game.starting_dots()).saturating_sub(game.moves().len()),
        }
    }

    fn forbids(self, game: &Game, moves: usize) -> bool {
        if let Self::Guards = self { moves < self.moves(game) } else { moves > self.moves(game) }
    }
}

pub struct FinishIn;

impl PuzzleKind for FinishIn {
    const NAME: &str = "sprouts-length";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Challenge;
    type Value = bool;

    fn generate(level: Level, rng: &mut Rng) -> Option<Challenge> {
        // Both are chosen first, so that the number of moves does not tell the answer.
        let possible = rng.coin();
        let moves = level.pick([rng.between(3, 4), rng.between(2, 3), rng.between(2, 3)]);
        // Now and then level 3 looks back, so that the pupil must choose the argument.
        let limit =
            if level == Level::Three && rng.below(3) == 0 { Limit::Lands } else { level.pick(Limit::ALL) };
        let bounds = match (possible, limit) {
            (true, Limit::Guards) => moves - 1..=moves,
            (true, _) => moves..=moves,
            (false, Limit::Guards) => moves + 1..=moves + 1,
            (false, _) => moves - 1..=moves - 1,
        };
        let suits = |game: &Game, lookahead: &mut Lookahead| {
            bounds.contains(&limit.moves(game))
                && (limit != Limit::Lands || lives_on_page(game) >= moves + 2)
                && (!possible
                    || lookahead.outlook(game).is_ok_and(|outlook| can_be_done(limit, moves, outlook)))
        };
        Some(Challenge { game: endgame(level, 2..=8, rng, suits, |_, _| true)?, moves })
    }

    fn identity(puzzle: &Challenge) -> String {
        format!("{} {}", identity(&puzzle.game), puzzle.moves)
    }

    fn essence(puzzle: &Challenge) -> String {
        format!("{} {}", essence(&puzzle.game), puzzle.moves)
    }

    fn parse(text: &str) -> Result<Challenge> {
        let parts =
            text.rsplit_once(" in ").and_then(|(record, moves)| Some((record, moves.trim().parse().ok()?)));
        let (record, moves) = parts.filter(|(_, moves)| (1..MOVES).contains(moves)).ok_or_else(|| {
            Error::new(format!(
                "`{}` does not end with a number of moves from 1 to {}",
                excerpt(text),
                MOVES - 1
            ))
            .with_hint("write the record, `in` and the number, as in 2+ 1(3)2 in 4")
        })?;
        Ok(Challenge { game: packing::parse_game(record)?, moves })
    }

    fn pack(puzzle: &Challenge, packer: &mut Packer) -> Result<()> {
        packer.put(puzzle.moves, MOVES)?;
        packing::pack_game(&puzzle.game, packer)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Challenge> {
        Ok(Challenge { moves: unpacker.take(MOVES)?, game: packing::unpack_game(unpacker)? })
    }

    fn solve(puzzle: &Challenge, _: Level) -> Result<Solved<bool, Phrase>> {
        let Challenge { game, moves } = puzzle;
        let lives = lives_on_page(&puzzle.game);
        let (end, line) = finished(puzzle)?;
        let asked = end.rewound(game.moves().len());
        let possible = line.len() == *moves;
        let survivors = lives.saturating_sub(*moves);
        let gaps: Gaps = &[
            ("lives", &lives),
            ("moves", moves),
            ("survivors", &survivors),
            ("guarded", &(3 * survivors)),
            ("dots", &(game.lives().len() + moves)),
            ("most", &Limit::Lives.moves(game)),
            ("in_lands", &Limit::Lands.moves(game)),
        ];
        let (reason, points) = match possible.then_some(&line) {
            Some(line) => {
                let line = Phrase::joined(line_words(game, line), Phrase::new("sprouts_reason.then"));
                let left = dots(&stranded(end.game()));
                (
                    Self::fill("because_yes", &[("line", &line), ("dots", &left)]),
                    ["point_lines", "point_over"],
                )
            }
            None => match Limit::ALL.into_iter().find(|limit| limit.forbids(game, *moves)) {
                Some(Limit::Lives) => (Self::fill("because_lives", gaps), ["point_life", "point_last"]),
                Some(Limit::Lands) => {
                    let survey = Teller { game, your_turn: true }.survey();
                    (
                        Phrase::sentences([survey, Self::fill("because_lands", gaps)]),
                        ["point_life", "point_lands"],
                    )
                }
                Some(Limit::Guards) => (Self::fill("because_guards", gaps), ["point_life", "point_guards"]),
                None => {
                    return Err(Error::new(
                        "nobody can finish this game in so many moves, but only a search shows it",
                    )
                    .with_hint("ask for a number that can be done, or one that is further out of reach"));
                }
            },
        };
        let nearest = match Limit::Lands.moves(game) {
            most if *moves < most => "hint_guards",
            most if most + 1 < lives => "hint_lands",
            _ => "hint_lives",
        };
        let (figure, answer_figure) = figures::to_play(&asked, if possible { &end } else { &asked });
        Ok(Solved {
            question: Phrase::count("kind.sprouts-length.question", *moves, &[]),
            replies: vec![Reply::written(Phrase::default()).labelled(Phrase::new("common.yes_or_no"))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: Self::fill_each(&["hint1", "hint2", nearest], gaps),
            mark: verdict(possible),
            answer: Self::fill(if possible { "yes" } else { "no" }, gaps),
            reason,
            marking_points: Self::fill_each(&["point1", points[0], points[1]], gaps),
            needs: Needs::DRAWING.with_trials().with_lines(2),
            value: possible,
            figure,
            answer_figure,
        })
    }

    fn steps(puzzle: &Challenge) -> Result<Vec<Frame<Phrase>>> {
        let (end, mut line) = finished(puzzle)?;
        line.truncate(if line.len() == puzzle.moves { line.len() } else { 0 });
        let frames = line_words(&puzzle.game, &line).into_iter().enumerate().map(|(index, words)| Frame {
            figure: figures::just_played(&end.rewound(puzzle.game.moves().len() + index + 1), 1),
            caption: step_caption(index, &words),
        });
        Ok(frames.collect())
    }
}

/// For the guards, the number must also be the fewest that will do, and must depend on the play.
fn can_be_done(limit: Limit, moves: usize, outlook: Outlook) -> bool {
    outlook.can_last(moves)
        && (limit != Limit::Guards || !outlook.can_last(moves - 1) && !outlook.is_settled())
}

/// The game finished in as near the number of moves as can be, and those moves. The puzzle's picture is
/// that drawing without them, so it has space for as many lines whether or not the answer is yes.
pub(super) fn finished(Challenge { game, moves }: &Challenge) -> Result<(Layout, Vec<(Move, Detail)>)> {
    let mut lookahead = Lookahead::default();
    let outlook = lookahead.outlook(game)?;
    if game.is_over() || *moves == 0 {
        return Err(
            Error::new("this game has no move left to make").with_hint("stop it some moves before its end")
        );
    }
    let length =
        (0..MOVES).filter(|&length| outlook.can_last(length)).min_by_key(|length| length.abs_diff(*moves));
    let mut game = game.clone();
    let mut line = Vec::new();
    for rest in (0..length.unwrap_or(0)).rev() {
        let mut choices = lookahead.choices(&game);
        choices.retain(|choice| choice.outlook.can_last(rest));
        let (way, detail) = plainest(&game, &choices).expect("a game that can last so long has a next move");
        game.play(&way);
        // The picture shows the rest.
        line.push((way, detail.min(Detail::Sides)));
    }
    Ok((Layout::of(&game)?, line))
}
