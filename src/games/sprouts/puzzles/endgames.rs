//! Positions for the kinds that ask for play.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::games::positions;
use super::lands::{live_rooms, lives_on_page, stranded};
use super::outlook::Lookahead;
use crate::games::sprouts::draw::simplest;
use crate::games::sprouts::rules::Game;
use crate::puzzle::Level;
use crate::rng::Rng;

const GAMES: usize = 3000;

/// The positions that a puzzle is chosen from.
pub struct Endgames {
    pub level: Level,
    /// The lives that a move could use.
    pub in_play: RangeInclusive<usize>,
    /// The live dots that are shut away.
    pub stranded: RangeInclusive<usize>,
}

impl Endgames {
    /// Those with at most one dot shut away, as more would only clutter the picture.
    pub fn with_lives(level: Level, in_play: RangeInclusive<usize>) -> Self {
        Self { level, in_play, stranded: 0..=1 }
    }

    /// The first thing that `accept` makes of a position as it will be drawn. It is offered only those that pass
    /// `suits`, which is quicker and must not depend on which room is the outside.
    pub fn find<T>(
        &self,
        rng: &mut Rng,
        suits: impl Fn(&Game, &mut Lookahead) -> bool,
        mut accept: impl FnMut(Game, &mut Lookahead) -> Option<T>,
    ) -> Option<T> {
        let mut lookahead = Lookahead::default();
        // No smaller game has one move left and a dot shut away.
        let most_dots = if self.level == Level::Zero { 9 } else { self.level.pick([8, 11, 12]) };
        let (fewest, most) = self.level.pick([(2, 3), (3, 4), (3, 4)]);
        (0..GAMES).find_map(|_| {
            // Small games are soon used up, so larger ones come more often.
            let dots = rng.between(fewest, most).max(rng.between(fewest, most));
            let played = positions(dots..=dots, rng).take_while(|game| game.lives().len() <= most_dots);
            let suitable: Vec<Game> =
                played.filter(|game| self.holds(game) && suits(game, &mut lookahead)).collect();
            let game = rng.pick(&suitable)?;
            // So few dots make few games, but any of their rooms makes a plain enough outside.
            let game = if self.level <= Level::One {
                game.with_outside(rng.below(game.rooms().len()))
            } else {
                simplest(game)
            };
            accept(game, &mut lookahead)
        })
    }

    /// A position for a yes-or-no puzzle. It finds two of one [`Size`] that `verdict` tells apart, and tosses a coin
    /// between them, so that nothing which can be counted at a glance tells the answer.
    pub fn find_either(
        &self,
        rng: &mut Rng,
        suits: impl Fn(&Game, &mut Lookahead) -> bool,
        verdict: impl Fn(&Game, &mut Lookahead) -> Option<bool>,
    ) -> Option<Game> {
        let wanted = rng.coin();
        let mut seen = BTreeMap::<(Size, bool), Game>::new();
        self.find(rng, suits, |game, lookahead| {
            let size = Size::of(&game);
            let found = verdict(&game, lookahead)?;
            seen.insert((size, found), game);
            seen.contains_key(&(size, !found)).then(|| seen[&(size, wanted)].clone())
        })
    }

    fn holds(&self, game: &Game) -> bool {
        let lives = lives_on_page(game);
        if game.moves().len() < 2 || lives > self.in_play.end() + self.stranded.end() {
            return false;
        }
        let stranded = stranded(game).len();
        self.stranded.contains(&stranded)
            && self.in_play.contains(&(lives - stranded))
            && !has_dead_island(game)
    }
}

/// The counts of a picture. Its lines and its lives follow from them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    starting_dots: usize,
    moves: usize,
    dead_dots: usize,
}

impl Size {
    fn of(game: &Game) -> Self {
        Self {
            starting_dots: game.starting_dots(),
            moves: game.moves().len(),
            dead_dots: game.lives().iter().filter(|&&lives| lives == 0).count(),
        }
    }
}

/// Whether a room that is still in play holds a piece with no live dot. Going round it on one side or
/// the other would make moves that differ on paper and in no other way.
fn has_dead_island(game: &Game) -> bool {
    let mut boundaries = live_rooms(game).into_iter().flat_map(|room| &game.rooms()[room]);
    boundaries.any(|boundary| boundary.iter().all(|corner| game.lives()[corner.dot] == 0))
}
