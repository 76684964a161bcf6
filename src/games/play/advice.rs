//! The computer's moves, hints and reviews, which need only a game's record.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{BrowserBoard, Outcome, Playable, budget};
use crate::error::{Error, ErrorKind, Result};
use crate::games::call::Context;
use crate::locale::Strings;
use crate::rng::Rng;

type MoveOn<B> = <<B as BrowserBoard>::Game as Playable>::Move;

#[derive(Deserialize, TS)]
pub struct HintRequest {
    record: String,
    seed: String,
}

#[derive(Deserialize, TS)]
pub struct ChooseRequest {
    record: String,
    seed: String,
    level: Strength,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PlayLevel")]
enum Strength {
    Easy,
    Medium,
    Perfect,
}

#[derive(Serialize, TS)]
#[ts(rename = "PlayChoice")]
pub struct Choice {
    r#move: String,
    /// Only the perfect level owns up to guessing.
    guessed: bool,
}

/// A move in the notation and in words.
#[derive(Serialize, TS)]
#[ts(rename = "PlayAdvice")]
pub struct Advice {
    pub r#move: String,
    pub words: String,
}

impl Advice {
    pub fn of<B: BrowserBoard>(game: &B::Game, next: &MoveOn<B>, strings: &Strings) -> Self {
        Self { r#move: game.write(next), words: strings.render(&B::tell(game, next)) }
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "PlayHint")]
pub struct Hint {
    #[serde(flatten)]
    advice: Advice,
    /// A guess has none.
    outcome: Option<Outcome>,
}

#[derive(Deserialize, TS)]
pub struct ReviewRequest {
    record: String,
    player: usize,
}

/// A player's last chance to do better than they did.
#[derive(Serialize, TS)]
#[serde(tag = "finding", rename_all = "lowercase")]
#[ts(rename = "PlayReview")]
pub enum Review {
    Slip {
        turn: usize,
        played: Advice,
        better: Advice,
        outcome: Outcome,
    },
    Never,
    /// There was no chance after `turn`, and the search cannot see further back.
    Unsure {
        turn: usize,
    },
}

/// # Errors
///
/// If the record cannot be played on a page, or the game is over.
pub fn choose<B: BrowserBoard>(request: ChooseRequest, _: &Context) -> Result<Choice> {
    let (game, mut rng) = turn::<B>(&request.record, &request.seed)?;
    let (next, guessed) = match request.level {
        Strength::Easy => (game.easy_move(&mut rng), false),
        Strength::Medium => (game.medium_move(&mut rng), false),
        Strength::Perfect => best_or_guess::<B>(&game, &mut rng).map(|(next, end)| (next, end.is_none()))?,
    };
    Ok(Choice { r#move: game.write(&next), guessed })
}

/// # Errors
///
/// If the record cannot be played on a page, or the game is over.
pub fn hint<B: BrowserBoard>(request: HintRequest, context: &Context) -> Result<Hint> {
    let (game, mut rng) = turn::<B>(&request.record, &request.seed)?;
    let (next, outcome) = best_or_guess::<B>(&game, &mut rng)?;
    Ok(Hint { advice: Advice::of::<B>(&game, &next, &context.strings), outcome })
}

/// # Errors
///
/// If the record cannot be played on a page, or the game is not over.
pub fn review<B: BrowserBoard>(request: ReviewRequest, context: &Context) -> Result<Review> {
    let game = B::read(&request.record)?;
    let player = request.player % 2;
    let ending = game.outcome(player).ok_or_else(|| Error::new("the game is not over"))?;
    let budget = budget(B::STEPS.saturating_mul(4));
    let mut rng = Rng::new(&["review"]);
    for (turn, played) in game.history().iter().enumerate().skip(player).step_by(2).rev() {
        let before = game.before(turn);
        match if_proved(before.best_move(&mut rng, &budget))? {
            None => return Ok(Review::Unsure { turn }),
            Some((better, outcome)) if outcome > ending => {
                let [played, better] =
                    [played, &better].map(|next| Advice::of::<B>(&before, next, &context.strings));
                return Ok(Review::Slip { turn, played, better, outcome });
            }
            Some(_) => {}
        }
    }
    Ok(Review::Never)
}

/// A game that is not over, and the chances that its seed gives this turn.
fn turn<B: BrowserBoard>(record: &str, seed: &str) -> Result<(B::Game, Rng)> {
    let game = B::read(record)?;
    if game.outcome(0).is_some() {
        return Err(Error::new("the game is over")
            .told_as("refusal.over")
            .with_hint("take a move back, or start a new game"));
    }
    Ok((game, Rng::new(&[seed, record])))
}

/// The best move with its outcome, or a guess with none.
fn best_or_guess<B: BrowserBoard>(game: &B::Game, rng: &mut Rng) -> Result<(MoveOn<B>, Option<Outcome>)> {
    Ok(match if_proved(game.best_move(rng, &budget(B::STEPS)))? {
        Some((best, outcome)) => (best, Some(outcome)),
        None => (game.medium_move(rng), None),
    })
}

/// Turns a search that ran out into `None`.
fn if_proved<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::Stopped => Ok(None),
        result => result.map(Some),
    }
}
