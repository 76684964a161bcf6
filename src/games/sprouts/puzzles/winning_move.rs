//! `sprouts-move`: draw a winning move.
//!
//! At level 0 just two dots can be joined, and the puzzle is to find them. At level 1 the right move ends the game,
//! and at level 2 it leaves exactly two moves. At level 3 it leaves more, or each reply needs an answer of its own.

use super::argument::{Effort, wins};
use super::endgames::Endgames;
use super::explained::{Explained, general_hints};
use super::figures::{continued, dashed, just_played, move_by_move, unnumbered};
use super::identity::{essence, identity};
use super::lands::in_play;
use super::outlook::Lookahead;
use super::packing;
use super::reasons::shut_away;
use super::rule_pictures::Rule;
use super::sizes::{cropped, enlarge, frame};
use super::wording::{best_play, brief, can_be_listed, dots, walled_in};
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame, Ink, Mark};
use crate::games::sprouts::draw::{LINE_WIDTH, RADIUS};
use crate::games::sprouts::foul::{crossed, ticked};
use crate::games::sprouts::rules::{Game, Move, OUTSIDE};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Solved, Unpacker};
use crate::rng::Rng;

/// The most right answers that a dealt puzzle has, and the most that a key draws.
const MAX_RIGHT_MOVES: usize = 3;
const MAX_DRAWN_MOVES: usize = 4;

/// The plainest way of asking for exactly the winning moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    /// Join the only two dots that can be joined.
    Join,
    /// End the game.
    End,
    Win,
}

impl Task {
    fn of(game: &Game, winning: &[Move], level: Level) -> Self {
        let ends_it = winning.iter().all(|way| game.after(way).is_over());
        match level {
            Level::Zero if ends_it && has_one_pair(game) => Self::Join,
            Level::Zero | Level::One if ends_it => Self::End,
            _ => Self::Win,
        }
    }

    fn say(self, key: &str) -> Phrase {
        let table = match self {
            Self::Join => "join",
            Self::End => "end",
            Self::Win => "win",
        };
        WinningMove::phrase(&format!("{table}.{key}"))
    }
}

pub struct WinningMove;

impl PuzzleKind for WinningMove {
    const NAME: &str = "sprouts-move";
    const AGES: Ages = Ages::new([8, 11, 13]).with_level_zero();
    type Position = Game;
    type Value = Vec<String>;

    fn generate(level: Level, rng: &mut Rng) -> Option<Game> {
        let endgames = match level {
            Level::Zero => Endgames { level, in_play: 2..=2, stranded: 1..=1 },
            _ => Endgames::with_lives(level, level.pick([3..=5, 4..=6, 5..=7])),
        };
        endgames.find(
            rng,
            |game, lookahead| suits(level, game, lookahead),
            |game, lookahead| makes_a_good_puzzle(level, &game, lookahead).then_some(game),
        )
    }

    fn identity(game: &Game) -> String {
        identity(game)
    }

    fn essence(game: &Game) -> String {
        essence(game)
    }

    fn parse(text: &str) -> Result<Game> {
        packing::parse_game(text)
    }

    fn pack(game: &Game, packer: &mut Packer) -> Result<()> {
        packing::pack_game(game, packer)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Game> {
        packing::unpack_game(unpacker)
    }

    fn solve(game: &Game, level: Level) -> Result<Solved<Vec<String>, Phrase>> {
        let explained = won(game)?;
        let task = Task::of(game, &explained.winning, level);
        let (mut figure, answer_figure) = explained.figures();
        if level == Level::Zero {
            enlarge(&mut figure);
        }
        let mut notations: Vec<String> = explained.winning.iter().map(|way| game.notation(way)).collect();
        notations.sort();
        let moves = explained.winning_words();
        let other_answers = other_answers(&explained);
        let why = match &other_answers {
            None => Self::fill("why_any", &[("moves", &moves)]),
            Some(others) if task == Task::Win && others.is_empty() => explained.why(),
            Some(_) => task.say("why"),
        };
        let groups = explained.groups();
        Ok(Solved {
            question: task.say("question"),
            replies: Vec::new(),
            hints: hints(game, task, &explained.winning[0]),
            mark: Phrase::any_of(groups.iter().map(|group| brief(game, &group.first, group.detail))),
            answer: Self::fill("answer", &[("moves", &moves)]),
            why,
            reason: if task == Task::Join { only_pair(game) } else { explained.reason() },
            marking_points: vec![task.say("point"), Self::phrase("point_any")],
            needs: if task == Task::Join { Needs::DRAWING } else { Needs::DRAWING.with_trials() },
            value: notations,
            figure,
            answer_figure,
            other_answers: other_answers.unwrap_or_default(),
        })
    }

    fn steps(game: &Game) -> Result<Vec<Frame<Phrase>>> {
        Explained::of(game)?.steps()
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        Rule::frames(if level == Level::Zero { &[Rule::Join, Rule::Crossing] } else { Rule::PLAY })
    }

    fn examples(level: Level) -> &'static [&'static str] {
        match level {
            Level::Zero => &["2+ 1(3)1 1(4)3 2(5)2"],
            Level::One => &["2+ 1(3)2 1(4)3 2(5)4"],
            Level::Two | Level::Three => &["2+ 1(3)2 1(4)3[2]"],
        }
    }

    fn worked(game: &Game, level: Level) -> Result<Vec<Frame<Phrase>>> {
        let mut explained = won(game)?;
        let task = Task::of(game, &explained.winning, level);
        let start = unnumbered(&explained.asked, 0);
        let drawn = unnumbered(&explained.lost, 1);
        if task == Task::Join {
            return Ok(captioned(vec![(start, "find"), (drawn, "join")]));
        }
        let sequel = explained.sequel();
        let [(reply, _), (answer, _), rest @ ..] = &sequel[..] else {
            let mut frames = vec![frame(start, caption("turn"))];
            frames.extend(mistake(&explained)?.map(|figure| frame(crossed(figure), caption("wrong"))));
            frames.push(frame(ticked(drawn), caption("right")));
            return Ok(frames);
        };
        let [start, drawn, replied, answered] =
            move_by_move(&explained.asked, &[&explained.winning[0], reply, answer])?;
        let outcome = if rest.is_empty() { "last" } else { "answer" };
        Ok(captioned(vec![(start, "turn"), (drawn, "draw"), (replied, "reply"), (answered, outcome)]))
    }
}

/// The explanation of a position that has a winning move.
fn won(game: &Game) -> Result<Explained> {
    let explained = Explained::of(game)?;
    if explained.winning.is_empty() {
        return Err(Error::new("this position has no winning move")
            .with_hint("give one that the player to move can win, or use the kind `sprouts-winner`"));
    }
    Ok(explained)
}

/// A picture of each winning move but the first, unless they are too many to draw.
fn other_answers(explained: &Explained) -> Option<Vec<Figure<Phrase>>> {
    if explained.winning.len() > MAX_DRAWN_MOVES {
        return None;
    }
    let others = explained.winning[1..].iter();
    others.map(|way| Some(just_played(&continued(&explained.asked, [way]).ok()?, 1))).collect()
}

/// A picture of the shortest move that loses, if one does, with a dashed line for the reply.
fn mistake(explained: &Explained) -> Result<Option<Figure<Phrase>>> {
    let game = explained.asked.game();
    let losing = game.legal_moves().filter(|way| !explained.winning.contains(way));
    let Some(way) = losing.min_by_key(|way| walled_in(game, way)) else { return Ok(None) };
    let line = best_play(&game.after(&way), &mut Lookahead::default());
    let answered = continued(&explained.asked, [&way, &line[0].0])?;
    let made = game.moves().len() + 1;
    let mut figure = unnumbered(&answered.rewound(made), 1);
    let reply = answered.curves().split_off(2 * made).into_iter();
    figure
        .marks
        .splice(..0, reply.map(|curve| dashed(Mark::path(curve).stroke(Ink::Pen, LINE_WIDTH * RADIUS))));
    Ok(Some(figure))
}

fn caption(key: &str) -> Phrase {
    WinningMove::phrase(&format!("example.{key}"))
}

fn captioned(pictures: Vec<(Figure<Phrase>, &str)>) -> Vec<Frame<Phrase>> {
    cropped(pictures.into_iter().map(|(figure, key)| Frame { figure, caption: caption(key) }).collect())
}

fn hints(game: &Game, task: Task, drawn: &Move) -> Vec<Phrase> {
    let general = match task {
        Task::Join => [task.say("hint_finger"), task.say("hint_outside")],
        _ => general_hints(),
    };
    let [dot, _] = game.end_dots(drawn.ends);
    general.into_iter().chain([WinningMove::fill("hint_dot", &[("dot", &(dot + 1))])]).collect()
}

fn only_pair(game: &Game) -> Phrase {
    let pair = WinningMove::fill("join.reason", &[("dots", &dots(&in_play(game)))]);
    Phrase::sentences([pair].into_iter().chain(shut_away(game)))
}

/// Whether every legal move joins the same two different dots.
fn has_one_pair(game: &Game) -> bool {
    let in_play = in_play(game);
    in_play.len() == 2 && in_play.iter().all(|&dot| game.lives()[dot] == 1)
}

fn suits(level: Level, game: &Game, lookahead: &mut Lookahead) -> bool {
    if level == Level::Zero {
        return has_one_pair(game);
    }
    lookahead.outlook(game).is_ok_and(|outlook| {
        (1..=2).contains(&outlook.wins_to)
            && !outlook.is_settled()
            && (outlook.length == 1) == (level == Level::One)
    })
}

fn makes_a_good_puzzle(level: Level, game: &Game, lookahead: &mut Lookahead) -> bool {
    if level == Level::Zero {
        return game.legal_moves().count() <= MAX_RIGHT_MOVES;
    }
    if !is_hard_to_guess(game, lookahead) {
        return false;
    }
    let wins = wins(game, lookahead);
    let ways: Vec<Move> = wins.iter().map(|win| win.way.clone()).collect();
    let effort = wins[0].loss.effort();
    let is_of_its_level = level.pick([
        ways.iter().all(|way| game.after(way).is_over()),
        effort == Effort::Counting(2),
        effort > Effort::Counting(2) && effort.is_small(),
    ]);
    is_of_its_level && can_be_listed(game, &ways)
}

fn is_hard_to_guess(game: &Game, lookahead: &mut Lookahead) -> bool {
    let mut right = 0;
    let mut wrong = game.legal_moves().map(|way| weight(&way)).sum::<usize>();
    wrong > 4
        && game.legal_moves().all(|way| {
            if lookahead.outlook(&game.after(&way)).is_ok_and(|outlook| !outlook.wins()) {
                right += 1;
                wrong -= weight(&way);
            }
            right <= MAX_RIGHT_MOVES && wrong >= 4 * right
        })
}

/// A loop in the outside can go either way round the drawing. That is two answers for a teacher to
/// accept, but only one wrong idea for a pupil to rule out.
fn weight(way: &Move) -> usize {
    if way.ends.region == OUTSIDE && way.ends.closes_loop() { 1 } else { 2 }
}
