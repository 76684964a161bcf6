//! Arguments in words, for a teacher to read aloud. The pupil is "you", and rooms go by the letters that
//! the key's picture gives them.

use super::argument::{Case, Count, Fate};
use super::lands::{Land, live_rooms, stranded};
use super::wording::{Detail, dots, line_words};
use crate::games::sprouts::draw::names::letter;
use crate::games::sprouts::rules::{Game, Move};
use crate::locale::{Gaps, Phrase};

/// Tells of one position.
pub struct Teller<'a> {
    pub game: &'a Game,
    /// Whether the pupil is to move in it.
    pub your_turn: bool,
}

impl Teller<'_> {
    /// The words of `key` that suit whoever is to move, and so loses.
    fn turn(&self, key: &str) -> String {
        format!("{}.{key}", if self.your_turn { "lost" } else { "won" })
    }

    fn letters(&self, land: &Land) -> Phrase {
        let lettered = live_rooms(self.game).into_iter().enumerate();
        Phrase::all_of(lettered.filter(|(_, room)| land.rooms.contains(room)).map(|(at, _)| letter(at)))
    }

    fn land(&self, land: &Land) -> Phrase {
        let rooms = self.letters(land);
        let dots = dots(&land.dots);
        say_count("land", land.rooms.len(), &[("rooms", &rooms), ("lives", &land.lives), ("dots", &dots)])
    }

    fn survivors(&self) -> Option<Phrase> {
        let stranded = stranded(self.game);
        let dots = Phrase::all_of(stranded.iter().map(|dot| dot + 1));
        (!stranded.is_empty()).then(|| say_count("stranded", stranded.len(), &[("dots", &dots)]))
    }

    /// The dots that are out of play, and each land.
    pub fn survey(&self) -> Phrase {
        let lands = Land::all(self.game);
        Phrase::sentences(self.survivors().into_iter().chain(lands.iter().map(|land| self.land(land))))
    }

    /// The same, with what becomes of each land, and so who moves last.
    pub fn counted(&self, count: &Count) -> Phrase {
        let mut said = Vec::from_iter(self.survivors());
        for (index, (land, fate)) in count.0.iter().enumerate() {
            said.push(self.land(land));
            match *fate {
                Fate::Lasts(moves) => {
                    let moves_left = say_count("moves", moves, &[]);
                    said.push(say_count("lasts", land.lives - moves, &[("moves", &moves_left)]));
                }
                Fate::Twin(twin) if twin < index => {
                    said.push(say("twin", &[("rooms", &self.letters(&count.0[twin].0))]));
                }
                Fate::Twin(_) => {}
            }
        }
        said.push(self.ending(count));
        Phrase::sentences(said)
    }

    fn ending(&self, count: &Count) -> Phrase {
        let key = match (count.has_twins(), count.moves()) {
            (false, 0) => "stuck",
            (false, _) => "even",
            (true, 0) => "twins",
            (true, _) => "twins_and_even",
        };
        say(&self.turn(key), &[("n", &count.moves())])
    }

    /// Each different move and its reply.
    pub fn cases(&self, cases: &[Case]) -> Phrase {
        let opening = say_count(&self.turn("choices"), cases.len(), &[]);
        Phrase::sentences(std::iter::once(opening).chain(cases.iter().map(|case| self.case(case))))
    }

    pub fn case(&self, case: &Case) -> Phrase {
        let words = line_words(self.game, &case.moves);
        let told = say(&self.turn("case"), &[("move", &words[0]), ("reply", &words[1])]);
        Phrase::sentences([told, self.ending(&case.count)])
    }

    /// "you join 1 to 2", "they join 3 to 4", and so on.
    pub fn turns(&self, line: &[(Move, Detail)]) -> Vec<Phrase> {
        let players = ["you", "they"].into_iter().cycle().skip(usize::from(!self.your_turn));
        let words = line_words(self.game, line);
        words.iter().zip(players).map(|(words, player)| say(player, &[("move", words)])).collect()
    }

    /// For a position that has no short argument.
    pub fn searched(&self, line: &[(Move, Detail)]) -> Phrase {
        let line = Phrase::joined(self.turns(line), say("then", &[]));
        say(&self.turn("searched"), &[("line", &line)])
    }
}

fn say(key: &str, gaps: Gaps) -> Phrase {
    Phrase::fill(&format!("sprouts_reason.{key}"), gaps)
}

fn say_count(key: &str, n: usize, gaps: Gaps) -> Phrase {
    Phrase::count(&format!("sprouts_reason.{key}"), n, gaps)
}
