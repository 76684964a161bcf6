//! Sprouts figures that break one rule on purpose.
//!
//! A [`Foul`] is a legal game and one illegal line. A [`FoulDrawing`] is its picture, in which the check
//! has found the declared fault and no other.

mod drawing;
mod example;
mod notation;
mod paint;
mod suspects;

pub use drawing::FoulDrawing;
pub use example::{crossed, foul_example, legal_example, reframed, ticked};

use super::rules::{Corner, Game, Move};
use crate::error::{Error, Result};

/// How a line breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// It joins two starting dots, and has no new dot.
    NoDot,
    /// It crosses the line on which this dot was made.
    Crossing(usize),
    /// It runs through this dot, which has no lines.
    Through(usize),
    /// It starts at a dead dot.
    FourthLine,
}

impl Breach {
    pub fn name(self) -> &'static str {
        match self {
            Self::NoDot => "no-dot",
            Self::Crossing(_) => "crossing",
            Self::Through(_) => "through",
            Self::FourthLine => "fourth-line",
        }
    }

    /// The dot that stands in the line's way.
    pub fn at(self) -> Option<usize> {
        match self {
            Self::Crossing(dot) | Self::Through(dot) => Some(dot),
            Self::NoDot | Self::FourthLine => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Foul {
    game: Game,
    breach: Breach,
    ends: [usize; 2],
    /// The line as one or two legal moves of a game in which a dot has a life to spare, each with the game
    /// before it. So it can be routed and relaxed like any other, and looks no different.
    steps: Vec<(Game, Move)>,
}

impl Foul {
    /// Refuses a line that would break no rule, or a second one as well.
    pub fn new(game: Game, breach: Breach, ends: [usize; 2]) -> Result<Self> {
        check_dots(&game, breach, ends)?;
        let [from, to] = ends;
        let steps = match breach {
            Breach::NoDot => step(game.clone(), ends, None).map(|step| vec![step]),
            Breach::FourthLine => step(game.with_spare_life(from), ends, None).map(|step| vec![step]),
            Breach::Through(dot) => two_steps(&game, [from, dot, to], [None, None]),
            Breach::Crossing(dot) => {
                let spared = game.with_spare_life(dot);
                let dart = 4 * (dot - game.starting_dots());
                let [left, right] =
                    [dart + 1, dart + 2].map(|dart| Some(Corner { dot, leaving: Some(dart) }));
                [[left, right], [right, left]]
                    .into_iter()
                    .find_map(|sides| two_steps(&spared, [from, dot, to], sides))
            }
        };
        let steps = steps.ok_or_else(|| {
            Error::new(format!("a line from {} to {} would have to cross a line as well", from + 1, to + 1))
                .with_hint("choose dots that the line can reach with just this one foul")
        })?;
        Ok(Self { game, breach, ends, steps })
    }

    /// The legal game before the foul.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn breach(&self) -> Breach {
        self.breach
    }

    /// The dots that the illegal line joins.
    pub fn ends(&self) -> [usize; 2] {
        self.ends
    }

    /// How many dots are on the page.
    pub fn dots(&self) -> usize {
        self.game.lives().len() + usize::from(self.breach != Breach::NoDot)
    }

    /// The dots at the ends of each stretch on the page. The illegal line's come last.
    pub fn lines(&self) -> Vec<[usize; 2]> {
        let [from, to] = self.ends;
        let new = self.game.lives().len();
        let own = if self.breach == Breach::NoDot { vec![[from, to]] } else { vec![[from, new], [new, to]] };
        [self.game.stretches(), &own].concat()
    }
}

fn check_dots(game: &Game, breach: Breach, [from, to]: [usize; 2]) -> Result<()> {
    let lives = game.lives();
    let start = game.starting_dots();
    if let Some(dot) = [from, to].into_iter().chain(breach.at()).find(|&dot| dot >= lives.len()) {
        return Err(Error::new(format!("there is no dot {}", dot + 1))
            .with_hint(format!("the dots so far are numbered up to {}", lives.len())));
    }
    let needed = match breach {
        _ if from == to || breach.at().is_some_and(|dot| dot == from || dot == to) => "different dots",
        Breach::FourthLine if lives[from] > 0 || lives[to] == 0 => "a dead dot first, and then a live one",
        Breach::FourthLine => return Ok(()),
        _ if lives[from] == 0 || lives[to] == 0 => "two live dots to join",
        Breach::NoDot if from.max(to) >= start => "two starting dots to join",
        Breach::Crossing(dot) if dot < start || lives[dot] == 0 => "a new dot that is still alive after `at`",
        Breach::Through(dot) if lives[dot] < 3 => "a dot with no lines after `at`",
        _ => return Ok(()),
    };
    Err(Error::new(format!("these dots cannot show the foul `{}`", breach.name()))
        .with_hint(format!("give {needed}")))
}

/// The move between two dots that walls in least, using `corner` if one is given.
fn step(game: Game, dots: [usize; 2], corner: Option<Corner>) -> Option<(Game, Move)> {
    let joining = game.legal_ends().into_iter().filter(|&ends| {
        let corners = [ends.from, ends.to].map(|place| game.corner(ends.region, place));
        dots.iter().all(|dot| corners.iter().any(|corner| corner.dot == *dot))
            && corner.is_none_or(|corner| corners.contains(&corner))
    });
    let ways =
        joining.flat_map(|ends| [false, true].map(|on_right| game.dividing(ends, on_right, &[], false)));
    let way =
        ways.min_by_key(|way| game.after(way).rooms().get(game.rooms().len()).map(|room| room[0].len()))?;
    Some((game, way))
}

fn two_steps(
    game: &Game,
    [from, at, to]: [usize; 3],
    corners: [Option<Corner>; 2],
) -> Option<Vec<(Game, Move)>> {
    let first = step(game.clone(), [from, at], corners[0])?;
    let second = step(first.0.after(&first.1), [at, to], corners[1])?;
    Some(vec![first, second])
}
