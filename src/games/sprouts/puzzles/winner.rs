//! `sprouts-winner`: can the player to move win?
//!
//! At level 1 best play ends the game within two moves. At level 2 there are several lands, whose moves are counted
//! and added. At level 3 the length of the game depends on the play, so counting is not enough.

use super::argument::{Count, Loss, wins};
use super::endgames::Endgames;
use super::explained::{Explained, general_hints};
use super::figures::{move_by_move, unnumbered};
use super::identity::{essence, identity};
use super::lands::lives_on_page;
use super::outlook::Lookahead;
use super::packing;
use super::rule_pictures::Rule;
use super::sizes::cropped;
use super::wording::can_be_listed;
use crate::error::Result;
use crate::figure::Frame;
use crate::games::sprouts::rules::{Game, Move};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker, verdict};
use crate::rng::Rng;

pub struct WhoWins;

impl PuzzleKind for WhoWins {
    const NAME: &str = "sprouts-winner";
    const AGES: Ages = Ages::new([9, 11, 13]);
    type Position = Game;
    type Value = bool;

    fn generate(level: Level, rng: &mut Rng) -> Option<Game> {
        let endgames = Endgames::with_lives(level, level.pick([3..=4, 4..=6, 4..=6]));
        endgames.find_either(rng, |game, lookahead| suits(level, game, lookahead), shown_verdict)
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

    fn solve(game: &Game, _: Level) -> Result<Solved<bool, Phrase>> {
        let explained = Explained::of(game)?;
        let wins = !explained.winning.is_empty();
        let (figure, answer_figure) = explained.figures();
        let answer = match explained.winning.len() {
            0 => Self::phrase("no"),
            all if all == game.legal_moves().count() => Self::phrase("yes_any"),
            _ => Self::fill("yes_if", &[("moves", &explained.winning_words())]),
        };
        Ok(Solved {
            question: Self::phrase("question"),
            replies: vec![Reply::yes_or_no(wins)],
            hints: general_hints().into_iter().chain([parity_hint(game)]).collect(),
            mark: verdict(wins),
            answer,
            why: explained.why(),
            reason: explained.reason(),
            marking_points: Self::fill_each(&["point1", "if_yes", "if_no"], &[]),
            needs: Needs::WORKING.with_trials(),
            value: wins,
            figure,
            answer_figure,
            other_answers: Vec::new(),
        })
    }

    fn steps(game: &Game) -> Result<Vec<Frame<Phrase>>> {
        Explained::of(game)?.steps()
    }

    fn rules(_: Level) -> Result<Vec<Frame<Phrase>>> {
        Rule::frames(Rule::PLAY)
    }

    fn examples(_: Level) -> &'static [&'static str] {
        &["2+ 1(3)2 1(4)3 2(5)4", "1+"]
    }

    fn worked(game: &Game, _: Level) -> Result<Vec<Frame<Phrase>>> {
        let mut explained = Explained::of(game)?;
        let sequel = explained.sequel();
        let start = unnumbered(&explained.asked, 0);
        let frames = match (explained.winning.is_empty(), &sequel[..]) {
            (false, []) => [(start, "turn"), (unnumbered(&explained.lost, 1), "stuck")],
            (false, _) => [(start, "turn"), (unnumbered(&explained.lost, 1), "wins")],
            (true, [(first, _), (reply, _), rest @ ..]) => {
                let [_, tried, answered] = move_by_move(&explained.asked, &[first, reply])?;
                let outcome = if rest.is_empty() { "last" } else { "loses" };
                [(tried, "whatever"), (answered, outcome)]
            }
            (true, _) => [(start.clone(), "turn"), (start, "over")],
        };
        let frames =
            frames.map(|(figure, key)| Frame { figure, caption: Self::phrase(&format!("example.{key}")) });
        Ok(cropped(frames.into()))
    }
}

/// It depends on the lives alone, which do not tell the answer.
fn parity_hint(game: &Game) -> Phrase {
    let lives = lives_on_page(game);
    let goal = if lives.is_multiple_of(2) { "sprouts_hint.odd_left" } else { "sprouts_hint.even_left" };
    Phrase::sentences([Phrase::count("sprouts_hint.lives", lives, &[]), Phrase::new(goal)])
}

fn suits(level: Level, game: &Game, lookahead: &mut Lookahead) -> bool {
    lookahead.outlook(game).is_ok_and(|outlook| match level {
        Level::Zero | Level::One => outlook.length <= 2,
        Level::Two => outlook.is_settled() && Count::of(game).is_some_and(|count| count.0.len() > 1),
        Level::Three => !outlook.is_settled() && outlook.length >= 3,
    })
}

/// Whether the player to move wins, if the key can show it in a few sentences.
fn shown_verdict(game: &Game, lookahead: &mut Lookahead) -> Option<bool> {
    let wins = wins(game, lookahead);
    let Some(easiest) = wins.first() else {
        return Loss::of(game, lookahead).effort().is_small().then_some(false);
    };
    let ways: Vec<Move> = wins.iter().map(|win| win.way.clone()).collect();
    let can_be_told = ways.len() == game.legal_moves().count() || can_be_listed(game, &ways);
    (easiest.loss.effort().is_small() && can_be_told).then_some(true)
}
