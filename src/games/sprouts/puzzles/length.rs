//! `sprouts-length`: finish a game in exactly so many moves, or say why nobody can. The position is spelt
//! `3+ 1(4)2 3(5)3[1] in 4`.
//!
//! The number of moves just meets a [`Limit`], or just breaks it. At level 1 there is one land, and what matters is
//! which dots are shut away. At level 2 there are several. At level 3 the game may also be too short for its guards.

use std::fmt;

use super::argument::MAX_PICTURES;
use super::endgames::Endgames;
use super::figures::{self, unnumbered};
use super::identity::{essence, identity};
use super::lands::{Land, lives_on_page, stranded};
use super::outlook::Lookahead;
use super::packing;
use super::reasons::shut_away;
use super::rule_pictures::Rule;
use super::sizes::cropped;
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
/// The moves that levels 1 and 2 ask for. Level 3 asks for one fewer, or one more.
const USUAL_MOVES: usize = 3;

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

    /// The easiest limit that a puzzle breaks.
    ///
    /// # Errors
    ///
    /// If it breaks none.
    fn broken_by(Challenge { game, moves }: &Challenge) -> Result<Self> {
        Self::ALL.into_iter().find(|limit| limit.forbids(game, *moves)).ok_or_else(|| {
            Error::new("nobody can finish this game in so many moves, but only a search shows it")
                .with_hint("ask for a number that can be done, or one that is further out of reach")
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Lives => "lives",
            Self::Lands => "lands",
            Self::Guards => "guards",
        }
    }

    fn forbids(self, game: &Game, moves: usize) -> bool {
        if let Self::Guards = self { moves < self.moves(game) } else { moves > self.moves(game) }
    }
}

pub struct FinishIn;

impl PuzzleKind for FinishIn {
    const NAME: &str = "sprouts-length";
    const AGES: Ages = Ages::new([9, 10, 13]);
    type Position = Challenge;
    type Value = bool;

    fn generate(level: Level, rng: &mut Rng) -> Option<Challenge> {
        if level == Level::Three {
            return at_either_limit(rng);
        }
        let endgames = Endgames { level, in_play: 3..=6, stranded: 0..=level.pick([2, 1, 1]) };
        let game = endgames.find_either(rng, |game, _| is_near_the_limit(level, game), shown_verdict)?;
        Some(Challenge { game, moves: USUAL_MOVES })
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

    fn solve(puzzle: &Challenge, level: Level) -> Result<Solved<bool, Phrase>> {
        let Challenge { game, moves } = puzzle;
        let (end, line) = finished(puzzle)?;
        let asked = end.rewound(game.moves().len());
        let possible = line.len() == *moves;
        let (why, reason) = if possible {
            let line = Phrase::joined(line_words(game, &line), Phrase::new("sprouts_reason.then"));
            let left = dots(&stranded(end.game()));
            (say(puzzle, "why.yes"), Self::fill("because_yes", &[("line", &line), ("dots", &left)]))
        } else {
            let limit = Limit::broken_by(puzzle)?;
            (say(puzzle, &format!("why.{}", limit.name())), refusal(puzzle, limit))
        };
        let lives = Phrase::count("sprouts_hint.lives", lives_on_page(game), &[]);
        let dead = game.lives().iter().filter(|&&lives| lives == 0).count();
        let crossed = (dead > 0).then(|| Phrase::count("kind.sprouts-length.hint_dead", dead, &[]));
        let idea = Self::phrase(level.pick(["hint_shut_away", "hint_lands", "hint_both"]));
        let (figure, answer_figure) = figures::to_play(&asked, if possible { &end } else { &asked });
        Ok(Solved {
            question: Phrase::count("kind.sprouts-length.question", *moves, &[]),
            replies: vec![Reply::yes_or_no(possible)],
            // None of them depends on the number of moves, which with the picture would tell the answer.
            hints: vec![
                Self::phrase("hint_try"),
                Phrase::sentences([lives, Self::phrase("hint_left")]),
                Phrase::sentences(std::iter::once(idea).chain(crossed)),
            ],
            mark: verdict(possible),
            answer: Self::phrase(if possible { "yes_any" } else { "no" }),
            why,
            reason,
            marking_points: Self::fill_each(&["point1", "if_yes", "if_no"], &[]),
            needs: Needs::WORKING.with_trials(),
            value: possible,
            figure,
            answer_figure,
            other_answers: Vec::new(),
        })
    }

    fn steps(puzzle: &Challenge) -> Result<Vec<Frame<Phrase>>> {
        let (end, mut line) = finished(puzzle)?;
        line.truncate(if line.len() == puzzle.moves { MAX_PICTURES } else { 0 });
        let frames = line_words(&puzzle.game, &line).into_iter().enumerate().map(|(index, words)| Frame {
            figure: figures::just_played(&end.rewound(puzzle.game.moves().len() + index + 1), 1),
            caption: step_caption(index, &words),
        });
        Ok(cropped(frames.collect()))
    }

    fn rules(_: Level) -> Result<Vec<Frame<Phrase>>> {
        Rule::frames(Rule::PLAY)
    }

    fn examples(level: Level) -> &'static [&'static str] {
        match level {
            Level::Three => &["2+ 1(3)2 1(4)2 in 2", "2+ 1(3)2 1(4)2 in 1"],
            _ => &["1+ in 2", "2+ 1(3)1 1(4)3 2(5)2 in 2"],
        }
    }

    fn worked(puzzle: &Challenge, _: Level) -> Result<Vec<Frame<Phrase>>> {
        let (end, line) = finished(puzzle)?;
        let asked = end.rewound(puzzle.game.moves().len());
        let outcome = if line.len() == puzzle.moves { "yes" } else { Limit::broken_by(puzzle)?.name() };
        Ok(cropped(vec![
            Frame { figure: unnumbered(&asked, 0), caption: say(puzzle, "example.ask") },
            Frame {
                figure: unnumbered(&end, line.len()),
                caption: say(puzzle, &format!("example.{outcome}")),
            },
        ]))
    }
}

/// The string `key`, which may use any of the puzzle's numbers.
fn say(Challenge { game, moves }: &Challenge, key: &str) -> Phrase {
    let lives = lives_on_page(game);
    let survivors = lives.saturating_sub(*moves);
    let gaps: Gaps = &[
        ("lives", &lives),
        ("moves", moves),
        ("asked", &Phrase::count("sprouts_reason.moves", *moves, &[])),
        ("survivors", &survivors),
        ("guarded", &(3 * survivors)),
        ("dots", &(game.lives().len() + moves)),
        ("most", &Limit::Lives.moves(game)),
        ("longest", &Phrase::count("sprouts_reason.moves", Limit::Lands.moves(game), &[])),
    ];
    FinishIn::fill(key, gaps)
}

/// Why nobody can, in full.
fn refusal(puzzle: &Challenge, limit: Limit) -> Phrase {
    match limit {
        Limit::Lives => say(puzzle, "because_lives"),
        Limit::Guards => Phrase::sentences([FinishIn::phrase("guards"), say(puzzle, "because_guards")]),
        Limit::Lands => {
            let lands = Land::all(&puzzle.game).into_iter().map(|land| {
                let gaps: Gaps = &[("lives", &land.lives), ("dots", &dots(&land.dots))];
                Phrase::count("kind.sprouts-length.land", land.lives - 1, gaps)
            });
            let rule = [FinishIn::phrase("one_is_kept")].into_iter().chain(shut_away(&puzzle.game));
            Phrase::sentences(rule.chain(lands).chain([say(puzzle, "in_all")]))
        }
    }
}

/// Whether the lands allow the usual number of moves, or one fewer, and there are as many lands as the level asks.
fn is_near_the_limit(level: Level, game: &Game) -> bool {
    (USUAL_MOVES - 1..=USUAL_MOVES).contains(&Limit::Lands.moves(game))
        && (Land::all(game).len() > 1) == (level == Level::Two)
}

/// Whether the usual number of moves can finish a game, unless only a search shows that they cannot.
fn shown_verdict(game: &Game, lookahead: &mut Lookahead) -> Option<bool> {
    let possible = lookahead.outlook(game).ok()?.can_last(USUAL_MOVES);
    (possible || Limit::Lands.forbids(game, USUAL_MOVES)).then_some(possible)
}

/// A game that can last four moves but has too few guards for two, or one that can last two but whose lands forbid
/// four, with either number asked for. Both are chosen at random, so neither tells the answer by itself.
fn at_either_limit(rng: &mut Rng) -> Option<Challenge> {
    let [few, many] = [USUAL_MOVES - 1, USUAL_MOVES + 1];
    let moves = if rng.coin() { few } else { many };
    let (limit, possible) = *rng.pick(&[(Limit::Guards, many), (Limit::Lands, few)])?;
    let game = Endgames::with_lives(Level::Three, 4..=7).find(
        rng,
        |game, lookahead| {
            limit.moves(game) == USUAL_MOVES
                && lives_on_page(game) > many
                && lookahead.outlook(game).is_ok_and(|outlook| outlook.can_last(possible))
        },
        |game, _| Some(game),
    )?;
    Some(Challenge { game, moves })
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
