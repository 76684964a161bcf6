//! Who wins a position and why, drawn and told: what `sprouts-winner` and `sprouts-move` share.

use super::argument::{Case, Loss, MAX_PICTURES, wins};
use super::figures::{self, continued};
use super::outlook::Lookahead;
use super::reasons::Teller;
use super::sizes::cropped;
use super::wording::{Detail, MoveGroup, best_play, move_groups};
use crate::error::Result;
use crate::figure::{Figure, Frame};
use crate::games::sprouts::draw::Layout;
use crate::games::sprouts::rules::{Game, Move};
use crate::locale::Phrase;
use crate::puzzle::step_caption;

pub struct Explained {
    pub asked: Layout,
    /// Every winning move. The first is the one that the key draws and explains.
    pub winning: Vec<Move>,
    /// The position after that move, or else the puzzle's own. Its player to move loses.
    pub lost: Layout,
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
        let mut wins = wins(game, &mut lookahead);
        if wins.is_empty() {
            let loss = Loss::of(game, &mut lookahead);
            return Ok(Self { lost: asked.clone(), asked, winning: Vec::new(), loss, lookahead });
        }
        let mut tries = wins.iter().enumerate().map(|(index, win)| Ok((index, asked.with_move(&win.way)?)));
        let first: Result<_> = tries.next().expect("there is a winning move");
        let (index, lost) = first.or_else(|error| tries.find_map(Result::ok).ok_or(error))?;
        let drawn = wins.remove(index);
        let winning = [drawn.way].into_iter().chain(wins.into_iter().map(|win| win.way)).collect();
        Ok(Self { asked, winning, lost, loss: drawn.loss, lookahead })
    }

    fn teller(&self) -> Teller<'_> {
        Teller { game: self.lost.game(), your_turn: self.winning.is_empty() }
    }

    /// The puzzle's figure, and the key's, which adds any winning move.
    pub fn figures(&self) -> (Figure<Phrase>, Figure<Phrase>) {
        figures::to_play(&self.asked, &self.lost)
    }

    /// Phrases that fit every winning move, and no other.
    pub fn groups(&self) -> Vec<MoveGroup> {
        move_groups(self.asked.game(), &self.winning)
    }

    /// "join 1 to 2; or loop 3 to itself (2 ways)".
    pub fn winning_words(&self) -> Phrase {
        let listed = self.groups().into_iter().map(|group| {
            Phrase::count("kind.sprouts-move.ways", group.ways.len(), &[("move", &group.words)])
        });
        Phrase::joined(listed, Phrase::new("kind.sprouts-move.or"))
    }

    pub fn why(&self) -> Phrase {
        self.teller().why(&self.loss)
    }

    pub fn reason(&self) -> Phrase {
        let new = self.lost.game().lives().len();
        let drawn = self.winning.first().map(|_| Phrase::fill("sprouts_reason.drawn", &[("dot", &new)]));
        Phrase::sentences(drawn.into_iter().chain([self.teller().reason(&self.loss)]))
    }

    /// The moves that follow in one game of best play.
    pub fn sequel(&mut self) -> Vec<(Move, Detail)> {
        best_play(self.lost.game(), &mut self.lookahead)
    }

    /// A picture for each case, or else for the first moves of one game.
    ///
    /// # Errors
    ///
    /// If one of the positions cannot be drawn.
    pub fn steps(mut self) -> Result<Vec<Frame<Phrase>>> {
        if let Loss::Cases(cases) = &self.loss {
            return cases.iter().map(|case| self.case_frame(case)).collect::<Result<_>>().map(cropped);
        }
        let mut line = self.sequel();
        line.truncate(MAX_PICTURES);
        let end = continued(&self.lost, line.iter().map(|(way, _)| way))?;
        let given = self.lost.game().moves().len();
        let mut frames = Vec::new();
        for (index, turn) in self.teller().turns(&line).into_iter().enumerate() {
            let figure = figures::just_played(&end.rewound(given + index + 1), 1);
            frames.push(Frame { figure, caption: step_caption(index, &turn) });
        }
        Ok(cropped(frames))
    }

    /// The loser's line is dashed, and the reply is solid.
    fn case_frame(&self, case: &Case) -> Result<Frame<Phrase>> {
        let answered = continued(&self.lost, [&case.first.way, &case.reply.way])?;
        let mut figure = figures::just_played(&answered, 2);
        figures::dash(&mut figure, self.lost.game().moves().len() + 1);
        Ok(Frame { figure, caption: self.teller().caption(case) })
    }
}

/// The first two hints, which are the same for every position.
pub fn general_hints() -> [Phrase; 2] {
    ["sprouts_hint.try_all", "sprouts_hint.shut_away"].map(Phrase::new)
}
