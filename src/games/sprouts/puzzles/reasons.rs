//! Arguments in words, for a teacher to read aloud. The pupil is "you", and dots go by their numbers.

use super::argument::{Case, Count, Ending, Fate, Loss};
use super::lands::stranded;
use super::wording::{Detail, dots, line_words};
use crate::games::sprouts::rules::{Game, Move};
use crate::locale::{Gaps, Phrase};

/// Tells of a position that the player to move loses.
pub struct Teller<'a> {
    pub game: &'a Game,
    /// Whether that player is the pupil.
    pub your_turn: bool,
}

impl Teller<'_> {
    /// The string `key`, as it is said to a pupil who has won or lost.
    fn outcome(&self, key: &str, gaps: Gaps) -> Phrase {
        say(&format!("{}.{key}", if self.your_turn { "lost" } else { "won" }), gaps)
    }

    /// The whole argument.
    pub fn reason(&self, loss: &Loss) -> Phrase {
        match loss {
            Loss::Counted(count) => self.counted(count),
            Loss::Cases(cases) => self.cases(cases),
            Loss::Searched => self.outcome("tried", &[]),
        }
    }

    /// What it comes to, in one line.
    pub fn why(&self, loss: &Loss) -> Phrase {
        match loss {
            Loss::Counted(count) if count.moves() == 0 => self.outcome("why_stuck", &[]),
            Loss::Counted(count) => self.outcome("why_even", &[("n", &count.moves())]),
            _ => self.outcome("why_answered", &[]),
        }
    }

    fn counted(&self, count: &Count) -> Phrase {
        if count.moves() == 0 {
            return self.outcome("stuck", &[]);
        }
        let lands = count.0.iter().map(|(land, fate)| {
            let key = match fate {
                Fate::Pair => "pair",
                Fate::Apart => "apart",
                Fate::Together => "together",
            };
            say(key, &[("dots", &dots(&land.dots))])
        });
        let total = self.outcome("even", &[("n", &count.moves())]);
        Phrase::sentences(shut_away(self.game).into_iter().chain(lands).chain([total]))
    }

    /// The cases that have one ending are told together.
    fn cases(&self, cases: &[Case]) -> Phrase {
        let mut said = vec![self.outcome("every_move", &[("dot", &(self.game.lives().len() + 1))])];
        for alike in cases.chunk_by(|one, other| one.ending == other.ending) {
            let pairs = alike
                .iter()
                .map(|case| say("met", &[("move", &case.first.words), ("reply", &case.reply.words)]));
            said.push(self.outcome("answers", &[("pairs", &Phrase::joined(pairs, say("then", &[])))]));
            said.push(say(&format!("ending.{}", ending_name(alike[0].ending)), &[]));
        }
        said.push(self.outcome("last", &[]));
        Phrase::sentences(said)
    }

    /// The line under the picture of a case.
    pub fn caption(&self, case: &Case) -> Phrase {
        let moves = self.outcome("exchange", &[("move", &case.first.words), ("reply", &case.reply.words)]);
        let left = if case.ending == Ending::Over { "none_left" } else { "two_left" };
        Phrase::sentences([moves, say(left, &[])])
    }

    /// "you join 1 to 2", "they join 3 to 4", and so on.
    pub fn turns(&self, line: &[(Move, Detail)]) -> Vec<Phrase> {
        let players = ["you", "they"].into_iter().cycle().skip(usize::from(!self.your_turn));
        let words = line_words(self.game, line);
        words.iter().zip(players).map(|(words, player)| say(player, &[("move", words)])).collect()
    }
}

/// Names the live dots that no move can use, if there are any.
pub fn shut_away(game: &Game) -> Option<Phrase> {
    let stranded = stranded(game);
    let dots = Phrase::all_of(stranded.iter().map(|dot| dot + 1));
    (!stranded.is_empty())
        .then(|| Phrase::count("sprouts_reason.shut_away", stranded.len(), &[("dots", &dots)]))
}

fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::Over => "over",
        Ending::TwoLands => "two_lands",
        Ending::ThreeLives => "three_lives",
    }
}

fn say(key: &str, gaps: Gaps) -> Phrase {
    Phrase::fill(&format!("sprouts_reason.{key}"), gaps)
}
