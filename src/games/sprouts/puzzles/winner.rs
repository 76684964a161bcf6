//! `sprouts-winner`: can the player to move win?
//!
//! At level 1 the moves can all be tried. At level 2 there are several lands, whose moves are counted
//! and added. At level 3 the length of the game depends on the play, so counting is not enough.

use super::argument::{Ease, can_be_said, cases, is_shown_lost};
use super::endgames::endgame;
use super::explained::{Explained, counting_hints, drawing_order};
use super::identity::{essence, identity};
use super::lands::Land;
use super::outlook::Lookahead;
use super::packing;
use crate::error::Result;
use crate::figure::Frame;
use crate::games::sprouts::rules::Game;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker, verdict};
use crate::rng::Rng;

pub struct WhoWins;

impl PuzzleKind for WhoWins {
    const NAME: &str = "sprouts-winner";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Game;
    type Value = bool;

    fn generate(level: Level, rng: &mut Rng) -> Option<Game> {
        // Both are chosen first, so that the number of lives does not tell the answer.
        let wins = rng.coin();
        let lives = level.pick([rng.between(3, 5), rng.between(5, 6), 6]);
        endgame(
            level,
            lives..=lives,
            rng,
            |game, lookahead| suits(level, wins, game, lookahead),
            |game, lookahead| has_argument(level, game, lookahead),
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
        let wins = explained.winning.is_some();
        let (figure, answer_figure) = explained.figures();
        let mut hints = counting_hints(game);
        hints.push(game.legal_ends().first().map_or_else(
            || Self::phrase("hint"),
            |&ends| {
                let [from, to] = game.end_dots(ends).map(|dot| dot + 1);
                Self::fill("hint_try", &[("from", &from), ("to", &to)])
            },
        ));
        Ok(Solved {
            question: Self::phrase("question"),
            replies: vec![Reply::written(Phrase::default()).labelled(Phrase::new("common.yes_or_no"))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints,
            mark: verdict(wins),
            answer: Self::phrase(if wins { "yes" } else { "no" }),
            reason: explained.reason(),
            marking_points: Self::fill_each(&["point1", if wins { "point_yes" } else { "point_no" }], &[]),
            needs: Needs::DRAWING.with_trials().with_lines(1),
            value: wins,
            figure,
            answer_figure,
        })
    }

    fn steps(game: &Game) -> Result<Vec<Frame<Phrase>>> {
        Explained::of(game)?.steps()
    }
}

/// Whether the key can say why in a few sentences.
fn has_argument(level: Level, game: &Game, lookahead: &mut Lookahead) -> bool {
    match drawing_order(game, lookahead).first() {
        Some((_, Ease::Counted(_))) => true,
        Some((way, _)) => level == Level::Three && is_shown_lost(&game.after(way), lookahead),
        None => cases(game, level.pick([3, 4, 5]), lookahead).is_some_and(|cases| can_be_said(&cases)),
    }
}

fn suits(level: Level, wins: bool, game: &Game, lookahead: &mut Lookahead) -> bool {
    (level != Level::Two || Land::all(game).len() > 1)
        && lookahead.outlook(game).is_ok_and(|outlook| {
            outlook.wins() == wins
                && level.pick([true, outlook.is_settled(), !outlook.is_settled() && outlook.length >= 3])
        })
}
