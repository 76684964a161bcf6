//! Short, complete arguments that the player to move loses. A win is one move, and then such an argument.
//!
//! They rest on one fact. A new dot lies in the room where its line was drawn, and can be reached from both sides of
//! that line. So it can be used again if that room had a third life, and otherwise it is shut away.

use std::collections::BTreeSet;

use super::lands::{Land, lives_of};
use super::outlook::Lookahead;
use super::wording::{Detail, brief, least_detail, live_dots, move_groups, walled_in};
use crate::games::sprouts::rules::{Game, Move};
use crate::locale::Phrase;

/// A key has room for so many pictures in a row.
pub const MAX_PICTURES: usize = 5;
/// The most words that the moves of a dealt puzzle's cases may take.
const MAX_WORDS: usize = 26;
/// A case is a move, its reply, and at most two more moves.
const LONGEST_CASE: usize = 4;

/// A land that is small enough to see how long it lasts, whatever is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It has two lives, so it lasts one move.
    Pair,
    /// It has three lives, and no room has them all. Any move shuts its new dot away, and so is the last.
    Apart,
    /// It has three lives, and each of its rooms has them all. Any move leaves just one more.
    Together,
}

impl Fate {
    fn of(game: &Game, land: &Land) -> Option<Self> {
        let full = land.rooms.iter().filter(|&&room| lives_of(game, &live_dots(game, room)) == land.lives);
        match (land.lives, full.count()) {
            (2, _) => Some(Self::Pair),
            (3, 0) => Some(Self::Apart),
            (3, rooms) if rooms == land.rooms.len() => Some(Self::Together),
            _ => None,
        }
    }

    fn moves(self) -> usize {
        if self == Self::Together { 2 } else { 1 }
    }
}

/// Every land of a position, with its fate.
pub struct Count(pub Vec<(Land, Fate)>);

impl Count {
    /// There is none if some land is too large, or its length depends on the play.
    pub fn of(game: &Game) -> Option<Self> {
        let fated = Land::all(game).into_iter().map(|land| Fate::of(game, &land).map(|fate| (land, fate)));
        fated.collect::<Option<_>>().map(Self)
    }

    /// The moves that are left.
    pub fn moves(&self) -> usize {
        self.0.iter().map(|(_, fate)| fate.moves()).sum()
    }
}

/// What the winner's reply leaves, from the easiest to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Over,
    /// Two lands, which last a move each.
    TwoLands,
    /// One land, whose fate is [`Fate::Together`].
    ThreeLives,
}

impl Ending {
    pub const ALL: [Self; 3] = [Self::Over, Self::TwoLands, Self::ThreeLives];

    fn of(game: &Game) -> Option<Self> {
        let count = Count::of(game)?;
        match (count.moves(), count.0.len()) {
            (0, _) => Some(Self::Over),
            (2, 2) => Some(Self::TwoLands),
            (2, 1) => Some(Self::ThreeLives),
            _ => None,
        }
    }
}

/// A move in few words, and one of the moves that fit them.
#[derive(Clone)]
pub struct Told {
    pub words: Phrase,
    pub way: Move,
    detail: Detail,
}

/// Some of the loser's moves, and a reply. Whichever moves fit the words of the two, they leave the ending.
pub struct Case {
    pub first: Told,
    pub reply: Told,
    pub ending: Ending,
}

impl Case {
    fn words(&self) -> usize {
        self.first.detail.brief_length() + self.reply.detail.brief_length()
    }
}

/// Why the player to move loses.
pub enum Loss {
    /// An even number of moves is left.
    Counted(Count),
    /// Every legal move fits one of these.
    Cases(Vec<Case>),
    /// Only trying every line of play shows it.
    Searched,
}

/// What it takes to see a loss, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// Counting so many moves.
    Counting(usize),
    /// Reading cases whose moves take so many words.
    Reading(usize),
    Searching,
}

impl Effort {
    /// Whether the argument fits a quarter of a side.
    pub fn is_small(self) -> bool {
        self <= Self::Reading(MAX_WORDS)
    }
}

impl Loss {
    /// The plainest argument for a `game` that the player to move does lose.
    pub fn of(game: &Game, lookahead: &mut Lookahead) -> Self {
        match Count::of(game) {
            Some(count) => Self::Counted(count),
            None => cases(game, lookahead).map_or(Self::Searched, Self::Cases),
        }
    }

    pub fn effort(&self) -> Effort {
        match self {
            Self::Counted(count) => Effort::Counting(count.moves()),
            Self::Cases(cases) => Effort::Reading(cases.iter().map(Case::words).sum()),
            Self::Searched => Effort::Searching,
        }
    }
}

/// A winning move, and why the other player then loses.
pub struct Win {
    pub way: Move,
    pub loss: Loss,
}

/// Every winning move, from the easiest to explain and to draw.
pub fn wins(game: &Game, lookahead: &mut Lookahead) -> Vec<Win> {
    let winning = lookahead.choices(game).into_iter().filter(|choice| !choice.outlook.wins());
    let mut wins: Vec<Win> = winning
        .map(|choice| Win { loss: Loss::of(&game.after(&choice.way), lookahead), way: choice.way })
        .collect();
    wins.sort_by_cached_key(|win| (win.loss.effort(), walled_in(game, &win.way)));
    wins
}

/// One of the loser's moves, with each reply that leaves an ending.
struct Answered {
    way: Move,
    replies: Vec<(Told, Ending)>,
}

impl Answered {
    fn of(game: &Game, way: Move, lookahead: &mut Lookahead) -> Option<Self> {
        let next = game.after(&way);
        let mut choices = lookahead.choices(&next);
        choices.retain(|choice| !choice.outlook.wins() && choice.outlook.is_settled());
        let endings: Vec<_> = choices.iter().map(|choice| Ending::of(&next.after(&choice.way))).collect();
        let mut replies = Vec::new();
        for ending in Ending::ALL {
            let leaving = choices.iter().zip(&endings).filter(|(_, left)| **left == Some(ending));
            let mut ways: Vec<Move> = leaving.map(|(choice, _)| choice.way.clone()).collect();
            ways.sort_by_cached_key(|way| walled_in(&next, way));
            let told =
                move_groups(&next, &ways).into_iter().map(|group| told(&next, group.first, group.detail));
            replies.extend(told.filter(|told| told.detail != Detail::Notation).map(|told| (told, ending)));
        }
        (!replies.is_empty()).then_some(Self { way, replies })
    }

    fn has_reply(&self, reply: &Told, ending: Ending) -> bool {
        self.replies.iter().any(|(own, left)| own.words == reply.words && *left == ending)
    }
}

fn told(game: &Game, way: Move, detail: Detail) -> Told {
    Told { words: brief(game, &way, detail), way, detail }
}

/// Cases that cover every legal move, if a few will do.
fn cases(game: &Game, lookahead: &mut Lookahead) -> Option<Vec<Case>> {
    let pairs: BTreeSet<_> = game.legal_ends().into_iter().map(|ends| game.end_dots(ends)).collect();
    if pairs.len() > MAX_PICTURES || lookahead.outlook(game).ok()?.length > LONGEST_CASE {
        return None;
    }
    let mut ways: Vec<Move> = game.legal_moves().collect();
    ways.sort_by_cached_key(|way| (game.end_dots(way.ends), walled_in(game, way)));
    let all: Vec<Answered> =
        ways.into_iter().map(|way| Answered::of(game, way, lookahead)).collect::<Option<_>>()?;
    let mut covered = Vec::new();
    let mut cases = Vec::new();
    for answered in &all {
        if !covered.contains(&answered.way) {
            let (case, ways) = widest_case(game, answered, &all)?;
            covered.extend(ways);
            cases.push(case);
        }
    }
    cases.sort_by_key(|case| case.ending);
    (cases.len() <= MAX_PICTURES).then_some(cases)
}

/// The case of one move that covers most of the others, and the moves that it covers.
fn widest_case(game: &Game, answered: &Answered, all: &[Answered]) -> Option<(Case, Vec<Move>)> {
    let cases = answered.replies.iter().map(|(reply, ending)| {
        let alike = all.iter().filter(|other| other.has_reply(reply, *ending));
        let alike: Vec<Move> = alike.map(|other| other.way.clone()).collect();
        let (detail, covered) = least_detail(game, &answered.way, &alike);
        let first = told(game, answered.way.clone(), detail);
        (Case { first, reply: reply.clone(), ending: *ending }, covered)
    });
    cases
        .filter(|(case, _)| case.first.detail != Detail::Notation)
        .min_by_key(|(case, _)| (case.first.detail, case.reply.detail, case.ending))
}
