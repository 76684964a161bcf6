//! Short arguments that a position is lost, of the sorts that the lessons teach. A win is one move, and
//! then such an argument.

use super::lands::Land;
use super::outlook::{Choice, Lookahead};
use super::wording::{Detail, plainest};
use crate::games::sprouts::rules::{Game, Move};

/// Nobody can see at a glance how long a larger land lasts.
const MAX_COUNTED_LIVES: usize = 5;

/// What becomes of a land.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// It lasts so many moves, whatever anyone does.
    Lasts(usize),
    /// It is the same game as this other land, so each move in one can be copied in the other.
    Twin(usize),
}

/// Every land lasts a fixed time or has a twin, and the fixed times add up to an even number.
pub struct Count(pub Vec<(Land, Fate)>);

impl Count {
    pub fn of(game: &Game, lookahead: &mut Lookahead) -> Option<Self> {
        let lands = Land::all(game);
        let mut fates: Vec<Option<Fate>> = lands.iter().map(|land| counted_fate(lookahead, land)).collect();
        while let Some(one) = fates.iter().position(Option::is_none) {
            let twin = (one + 1..lands.len())
                .find(|&other| fates[other].is_none() && lands[other].position == lands[one].position)?;
            fates[one] = Some(Fate::Twin(twin));
            fates[twin] = Some(Fate::Twin(one));
        }
        let count = Self(lands.into_iter().zip(fates.into_iter().flatten()).collect());
        count.moves().is_multiple_of(2).then_some(count)
    }

    /// The moves left in the lands that last a fixed time.
    pub fn moves(&self) -> usize {
        self.0.iter().map(|(_, fate)| if let Fate::Lasts(moves) = fate { *moves } else { 0 }).sum()
    }

    pub fn has_twins(&self) -> bool {
        self.0.iter().any(|(_, fate)| matches!(fate, Fate::Twin(_)))
    }
}

/// The fate of a land that is small, and lasts as long whatever is played.
fn counted_fate(lookahead: &mut Lookahead, land: &Land) -> Option<Fate> {
    let outlook = lookahead.search(&land.position);
    (outlook.is_settled() && land.lives <= MAX_COUNTED_LIVES).then_some(Fate::Lasts(outlook.length))
}

/// One of the loser's moves, and a reply that leaves a count. Each has the detail that its words need.
pub struct Case {
    pub moves: [(Move, Detail); 2],
    pub count: Count,
}

/// A case for each different game that one move can leave, if there are at most `most` and each has a reply.
pub fn cases(game: &Game, most: usize, lookahead: &mut Lookahead) -> Option<Vec<Case>> {
    let mut groups: Vec<Vec<Choice>> = Vec::new();
    for choice in lookahead.choices(game) {
        match groups.iter_mut().find(|group| group[0].reached.plays_like(&choice.reached)) {
            Some(group) => group.push(choice),
            None => groups.push(vec![choice]),
        }
    }
    if groups.len() > most {
        return None;
    }
    groups.iter().map(|group| case(game, lookahead, group)).collect()
}

/// The plainest of some moves that play alike, and the reply that leaves the shortest count.
fn case(game: &Game, lookahead: &mut Lookahead, group: &[Choice]) -> Option<Case> {
    let first = plainest(game, group)?;
    let next = game.after(&first.0);
    let mut replies = lookahead.choices(&next);
    replies.retain(|reply| !reply.outlook.wins() && Count::of(&next.after(&reply.way), lookahead).is_some());
    let soonest = replies.iter().map(|reply| reply.outlook.length).min()?;
    replies.retain(|reply| reply.outlook.length == soonest);
    let reply = plainest(&next, &replies)?;
    Some(Case { count: Count::of(&next.after(&reply.0), lookahead)?, moves: [first, reply] })
}

/// Whether every move of the cases can be told in plain words.
pub fn can_be_said(cases: &[Case]) -> bool {
    cases.iter().flat_map(|case| &case.moves).all(|(_, detail)| *detail != Detail::Notation)
}

/// Whether a count, or a few cases, show that the player to move loses.
pub fn is_shown_lost(game: &Game, lookahead: &mut Lookahead) -> bool {
    Count::of(game, lookahead).is_some() || cases(game, 4, lookahead).is_some_and(|cases| can_be_said(&cases))
}

/// The winning moves, with those first that leave the easiest argument.
pub fn winning_moves(game: &Game, lookahead: &mut Lookahead) -> Vec<(Move, Ease)> {
    let winning = lookahead.choices(game).into_iter().filter(|choice| !choice.outlook.wins());
    let mut rated: Vec<_> = winning.map(|choice| with_ease(game, lookahead, choice)).collect();
    rated.sort_by_key(|(_, ease)| *ease);
    rated
}

fn with_ease(game: &Game, lookahead: &mut Lookahead, choice: Choice) -> (Move, Ease) {
    let ease = match Count::of(&game.after(&choice.way), lookahead) {
        Some(count) if count.has_twins() => Ease::Twins,
        Some(count) => Ease::Counted(count.moves()),
        None => Ease::Replies(choice.reached.children().len()),
    };
    (choice.way, ease)
}

/// What it takes to see that a move wins, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ease {
    /// Counting the moves that are left, which are so many.
    Counted(usize),
    Twins,
    /// Answering so many different replies.
    Replies(usize),
}
