//! `sprouts-move`: draw a winning move.
//!
//! At levels 1 and 2 the right move settles how long the game lasts: it has few dots at level 1, and goes
//! on after the move at level 2. At level 3 no move settles it, so each reply needs an answer of its own.

use super::argument::{Ease, is_shown_lost, winning_moves};
use super::endgames::endgame;
use super::explained::{Explained, counting_hints, drawing_order};
use super::identity::{essence, identity};
use super::lands::{in_play, lives_of};
use super::outlook::Lookahead;
use super::packing;
use super::wording::{Detail, MoveGroup, dots, least_detail, live_dots, move_groups};
use crate::error::{Error, Result};
use crate::figure::Frame;
use crate::games::sprouts::rules::{Game, Move, OUTSIDE};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

const MAX_RIGHT_MOVES: usize = 3;

pub struct WinningMove;

impl PuzzleKind for WinningMove {
    const NAME: &str = "sprouts-move";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Game;
    type Value = Vec<String>;

    fn generate(level: Level, rng: &mut Rng) -> Option<Game> {
        endgame(
            level,
            level.pick([3..=5, 5..=6, 6..=7]),
            rng,
            |game, lookahead| suits(level, game, lookahead),
            |game, lookahead| makes_a_good_puzzle(level, game, lookahead),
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

    fn solve(game: &Game, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let mut explained = Explained::of(game)?;
        let Some((drawn, ease)) = explained.winning.clone() else {
            return Err(Error::new("this position has no winning move")
                .with_hint("give one that the player to move can win, or use the kind `sprouts-winner`"));
        };
        let right: Vec<Move> =
            winning_moves(game, &mut explained.lookahead).into_iter().map(|(way, _)| way).collect();
        let groups = move_groups(game, &right);
        let moves = Phrase::joined(groups.iter().map(listed), Self::phrase("or"));
        let mut notations: Vec<String> = right.iter().map(|way| game.notation(way)).collect();
        notations.sort();
        let (figure, answer_figure) = explained.figures();
        let mut hints = counting_hints(game);
        hints.push(match ease {
            Ease::Counted(0) => Self::phrase("hint_at_once"),
            Ease::Counted(moves) => Phrase::count(
                "kind.sprouts-move.hint_survivors",
                lives_of(game, &in_play(game)) - 1 - moves,
                &[],
            ),
            Ease::Twins => Self::phrase("hint_twins"),
            Ease::Replies(_) => {
                Self::fill("hint_replies", &[("dots", &dots(&live_dots(game, drawn.ends.region)))])
            }
        });
        Ok(Solved {
            question: Self::phrase("question"),
            replies: vec![Reply::written(Phrase::default()).labelled(Phrase::default())],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints,
            mark: mark(&groups, &drawn),
            answer: Phrase::fill("kind.sprouts-move.answer", &[("moves", &moves)]),
            reason: explained.reason(),
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::DRAWING.with_trials(),
            value: notations,
            figure,
            answer_figure,
        })
    }

    fn steps(game: &Game) -> Result<Vec<Frame<Phrase>>> {
        Explained::of(game)?.steps()
    }
}

fn listed(group: &MoveGroup) -> Phrase {
    Phrase::count("kind.sprouts-move.ways", group.ways.len(), &[("move", &group.words)])
}

fn makes_a_good_puzzle(level: Level, game: &Game, lookahead: &mut Lookahead) -> bool {
    if !is_hard_to_guess(game, lookahead) {
        return false;
    }
    let (right, ease): (Vec<Move>, Vec<Ease>) = drawing_order(game, lookahead).into_iter().unzip();
    is_marked_from_one_picture(game, &right)
        && (matches!(ease[0], Ease::Counted(_))
            || level == Level::Three && is_shown_lost(&game.after(&right[0]), lookahead))
}

fn suits(level: Level, game: &Game, lookahead: &mut Lookahead) -> bool {
    lookahead.outlook(game).is_ok_and(|outlook| {
        (1..=2).contains(&outlook.wins_to)
            && !outlook.is_settled()
            && outlook
                .settles_in
                .map_or(level == Level::Three, |moves| level.pick([moves <= 2, moves >= 2, false]))
    })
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

/// Whether the first of the `right` moves, which is drawn, is the only one whose route matters.
fn is_marked_from_one_picture(game: &Game, right: &[Move]) -> bool {
    let (detail, like_it) = least_detail(game, &right[0], right);
    detail != Detail::Notation
        && right.iter().all(|way| like_it.contains(way) || least_detail(game, way, right).0 == Detail::Dots)
}

/// The pairs of dots. Where the route matters, it is the one in the picture, or else is told in full.
fn mark(groups: &[MoveGroup], drawn: &Move) -> Phrase {
    Phrase::any_of(groups.iter().map(|group| short_mark(drawn, group)))
}

fn short_mark(drawn: &Move, group: &MoveGroup) -> Phrase {
    let pair = format!("{}–{}", group.dots[0] + 1, group.dots[1] + 1);
    match group.detail {
        Detail::Dots => Phrase::literal(pair),
        _ if group.ways.contains(drawn) => WinningMove::fill("as_drawn", &[("pair", &pair)]),
        _ => group.words.clone(),
    }
}
