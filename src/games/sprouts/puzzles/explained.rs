//! Who wins a position and why, drawn and told: what `sprouts-winner` and `sprouts-move` share.

use super::argument::{Case, Count, Ease, cases, winning_moves};
use super::figures::{self, Played};
use super::lands::{in_play, lives_of};
use super::outlook::Lookahead;
use super::reasons::Teller;
use super::wording::{Detail, best_play, dots, least_detail, walled_in};
use crate::error::Result;
use crate::figure::{Figure, Frame};
use crate::games::sprouts::draw::Layout;
use crate::games::sprouts::rules::{Game, Move};
use crate::locale::Phrase;

/// More cases than this are a search, and no argument. Generated puzzles have fewer.
const MAX_CASES: usize = 8;

/// Why the player to move loses: by a count, by cases, or both. With neither, only a search shows it.
struct Loss {
    count: Option<Count>,
    cases: Option<Vec<Case>>,
}

pub struct Explained {
    asked: Layout,
    /// The winning move that the key draws, if there is one.
    pub winning: Option<(Move, Ease)>,
    /// The position after that move, or else the puzzle's own. Its player to move loses.
    lost: Layout,
    loss: Loss,
    pub lookahead: Lookahead,
}

impl Explained {
    /// # Errors
    ///
    /// If the position has too many lives in play, or cannot be drawn.
    pub fn of(game: &Game) -> Result<Self> {
        let mut lookahead = Lookahead::default();
        lookahead.outlook(game)?;
        let asked = Layout::of(game)?;
        let ways = drawing_order(game, &mut lookahead).into_iter();
        let mut drawn = ways.map(|(way, ease)| asked.with_move(&way).map(|lost| (Some((way, ease)), lost)));
        let (winning, lost) = match drawn.next() {
            Some(first) => first.or_else(|error| drawn.find_map(Result::ok).ok_or(error))?,
            None => (None, asked.clone()),
        };
        let count = Count::of(lost.game(), &mut lookahead);
        // A pupil who has lost wants to see what goes wrong with each move, even where a count would do.
        let wants_cases = (winning.is_none() || count.is_none()) && !lost.game().is_over();
        let cases = wants_cases.then(|| cases(lost.game(), MAX_CASES, &mut lookahead)).flatten();
        Ok(Self { asked, winning, lost, loss: Loss { count, cases }, lookahead })
    }

    fn teller(&self) -> Teller<'_> {
        Teller { game: self.lost.game(), your_turn: self.winning.is_none() }
    }

    /// The puzzle's figure, and the key's, which adds any winning move and letters the rooms.
    pub fn figures(&self) -> (Figure<Phrase>, Figure<Phrase>) {
        figures::to_play(&self.asked, &self.lost)
    }

    pub fn reason(&mut self) -> Phrase {
        let Loss { count, cases } = &self.loss;
        let line =
            (count.is_none() && cases.is_none()).then(|| best_play(self.lost.game(), &mut self.lookahead));
        let teller = self.teller();
        let new = self.lost.game().lives().len();
        let parts = [
            self.winning.as_ref().map(|_| Phrase::fill("sprouts_reason.drawn", &[("dot", &new)])),
            Some(count.as_ref().map_or_else(|| teller.survey(), |count| teller.counted(count))),
            cases.as_ref().map(|cases| teller.cases(cases)),
            line.map(|line| teller.searched(&line)),
        ];
        Phrase::sentences(parts.into_iter().flatten())
    }

    /// A picture for each case, or else for each move of one game.
    pub fn steps(mut self) -> Result<Vec<Frame<Phrase>>> {
        let line = best_play(self.lost.game(), &mut self.lookahead);
        let teller = self.teller();
        if let Some(cases) = &self.loss.cases {
            return cases.iter().map(|case| self.case_frame(&teller, case)).collect();
        }
        figures::line_of_play(&self.lost, &line, teller.turns(&line))
    }

    fn case_frame(&self, teller: &Teller, case: &Case) -> Result<Frame<Phrase>> {
        let figure = Played::on(&self.lost).after(&case.moves)?;
        Ok(Frame { figure, caption: teller.case(case) })
    }
}

/// The winning moves, easiest to explain first. Among equals, one whose route matters is worth the picture.
pub fn drawing_order(game: &Game, lookahead: &mut Lookahead) -> Vec<(Move, Ease)> {
    let mut winning = winning_moves(game, lookahead);
    let ways: Vec<Move> = winning.iter().map(|(way, _)| way.clone()).collect();
    winning.sort_by_cached_key(|(way, ease)| {
        (*ease, least_detail(game, way, &ways).0 == Detail::Dots, walled_in(game, way))
    });
    winning
}

/// The first two hints, which are the same whoever wins.
pub fn counting_hints(game: &Game) -> Vec<Phrase> {
    let in_play = in_play(game);
    if in_play.is_empty() {
        return Vec::new();
    }
    let lives = lives_of(game, &in_play);
    let goal = if lives.is_multiple_of(2) { "sprouts_hint.leave_odd" } else { "sprouts_hint.leave_even" };
    vec![
        Phrase::fill("sprouts_hint.in_play", &[("dots", &dots(&in_play))]),
        Phrase::fill(goal, &[("lives", &lives)]),
    ]
}
