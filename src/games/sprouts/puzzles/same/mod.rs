//! `sprouts-same`: which of these pictures are one game, stretched? The position is their records, with
//! `|` between.
//!
//! Up to level 1 the others differ in the lives of their dots, and at level 0 the games are tiny.
//! At level 2 the lives agree, and the joins
//! differ. At level 3 the joins agree too, and only what is inside what differs.
//!
//! The lessons also turn games inside out. So that this cannot matter, the pictures that match do so on
//! the page, and the others differ in a [`Measure`] that not even a ball would change.

pub(super) mod pictures;

use std::fmt;

use super::figures::BARE;
use super::identity::identity;
use super::rule_pictures::Rule;
use super::sizes::frame;
use super::{games, packing};
use crate::error::{Error, Result};
use crate::figure::Frame;
use crate::games::sprouts::draw::names::letter;
use crate::games::sprouts::draw::simplest;
use crate::games::sprouts::position::Position;
use crate::games::sprouts::rules::Game;
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

/// How many pictures a puzzle can have. Codes depend on it.
const PICTURES: [usize; 2] = [3, 4];

pub struct Lineup(pub(super) Vec<Game>);

impl fmt::Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Game::to_string).collect::<Vec<_>>().join(" | "))
    }
}

/// A list of numbers that no stretching changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// The lives of each dot.
    Lives,
    /// How many dots each room touches.
    Rooms,
}

impl Measure {
    pub(super) fn of(self, game: &Game) -> Vec<usize> {
        let mut numbers: Vec<usize> = match self {
            Self::Lives => game.lives().iter().map(|&lives| lives.into()).collect(),
            Self::Rooms => (0..game.rooms().len()).map(|room| game.dots_in(room).len()).collect(),
        };
        numbers.sort_unstable();
        numbers
    }
}

pub struct SameGame;

impl PuzzleKind for SameGame {
    const NAME: &str = "sprouts-same";
    const AGES: Ages = Ages::new([8, 10, 11]).with_level_zero();
    type Position = Lineup;
    type Value = Vec<String>;

    fn generate(level: Level, rng: &mut Rng) -> Option<Lineup> {
        let mut games =
            (0..200).find_map(|_| if level == Level::Zero { tiny(rng) } else { alike(level, rng) })?;
        // Any of the three may be the one that comes twice.
        games.push(rng.pick(&games)?.clone());
        rng.shuffle(&mut games);
        Some(Lineup(games))
    }

    fn identity(lineup: &Lineup) -> String {
        let mut names: Vec<String> = lineup.0.iter().map(identity).collect();
        names.sort();
        names.join(" ")
    }

    fn parse(text: &str) -> Result<Lineup> {
        let count = text.split('|').count();
        if !PICTURES.contains(&count) {
            return Err(Error::new(format!("a puzzle has 3 or 4 pictures, and this has {count}"))
                .with_hint("write their records with | between"));
        }
        text.split('|')
            .enumerate()
            .map(|(index, record)| parse_picture(index, record))
            .collect::<Result<_>>()
            .map(Lineup)
    }

    /// After the number of pictures, each is a new game or the place of an earlier one that it repeats.
    fn pack(Lineup(games): &Lineup, packer: &mut Packer) -> Result<()> {
        packing::put(&games.len(), &PICTURES, packer)?;
        for (index, game) in games.iter().enumerate() {
            let first = games.iter().take_while(|other| *other != game).count();
            packer.put(first, index + 1)?;
            if first == index {
                packing::pack_game(game, packer)?;
            }
        }
        Ok(())
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Lineup> {
        let mut games: Vec<Game> = Vec::new();
        for index in 0..packing::take(PICTURES.to_vec(), unpacker)? {
            let earlier = games.get(unpacker.take(index + 1)?).cloned();
            games.push(earlier.map_or_else(|| packing::unpack_game(unpacker), Ok)?);
        }
        Ok(Lineup(games))
    }

    fn solve(Lineup(games): &Lineup, level: Level) -> Result<Solved<Vec<String>, Phrase>> {
        let (matching, measure) = matches(games)?;
        let letters: Vec<String> = matching.iter().map(|&index| letter(index)).collect();
        let others: Vec<usize> = (0..games.len()).filter(|index| !matching.contains(index)).collect();
        let gaps: Gaps = &[
            ("letters", &Phrase::all_of(&letters)),
            ("numbers", &numbers(games, measure, matching[0])),
            ("others", &Phrase::sentences(others.iter().map(|&index| about_other(games, measure, index)))),
            ("first", &numbers(games, measure, 0)),
        ];
        let table = if measure == Measure::Lives { "lives" } else { "rooms" };
        let (mut figure, answer_figure) = pictures::figures(games, &matching, measure)?;
        if level == Level::Zero {
            figure.print_width_mm = pictures::LARGE_MM;
        }
        let [second, third, why, reason] =
            ["hint2", "hint3", "why", "because"].map(|key| Self::fill(&format!("{table}.{key}"), gaps));
        let hints = match level {
            Level::Zero => {
                vec![Self::phrase("hint_look"), Self::phrase("hint_lines"), odd_one_out(others[0])]
            }
            _ => vec![Self::phrase("hint1"), second, third],
        };
        let options = (0..games.len()).map(letter).map(Phrase::literal);
        Ok(Solved {
            question: Self::fill("question", &[("n", &matching.len())]),
            replies: vec![Reply::ring(options, letters.iter().map(Phrase::literal))],
            hints,
            mark: Phrase::with_commas(&letters),
            answer: Self::fill("answer", gaps),
            why,
            reason,
            marking_points: Self::fill_each(&["point_letters", "point_difference"], &[]),
            needs: Needs::READING,
            value: letters,
            figure,
            answer_figure,
            other_answers: Vec::new(),
        })
    }

    fn rules(_: Level) -> Result<Vec<Frame<Phrase>>> {
        Rule::frames(&[Rule::Stretch, Rule::NoJumping])
    }

    fn examples(level: Level) -> &'static [&'static str] {
        level.pick([
            &["2+ 1(3)2 1(4)3 | 2+ 1(3)2 1(4)2 | 2+ 1(3)2 1(4)3"],
            &["2+ 1(3)2 1(4)2 | 2+ 1(3)1 2(4)2 | 2+ 1(3)2 1(4)2"],
            &["3+ 1(4)1[2] | 3+ 1(4)1[2,3] | 3+ 1(4)1[2]"],
        ])
    }

    fn worked(Lineup(games): &Lineup, _: Level) -> Result<Vec<Frame<Phrase>>> {
        let (matching, _) = matches(games)?;
        let frames = pictures::stretched(games)?.into_iter().enumerate().map(|(index, layout)| {
            let key = match index {
                _ if index == matching[0] => "example.first",
                _ if matching.contains(&index) => "example.same",
                _ => "example.different",
            };
            let caption = Self::fill(key, &[("letter", &letter(index)), ("first", &letter(matching[0]))]);
            frame(layout.figure(&BARE), caption)
        });
        Ok(frames.collect())
    }
}

fn odd_one_out(index: usize) -> Phrase {
    SameGame::fill("hint_not", &[("letter", &letter(index))])
}

fn numbers(games: &[Game], measure: Measure, index: usize) -> Phrase {
    Phrase::all_of(measure.of(&games[index]))
}

/// The numbers of a picture that matches no other.
fn about_other(games: &[Game], measure: Measure, index: usize) -> Phrase {
    SameGame::fill("other", &[("letter", &letter(index)), ("numbers", &numbers(games, measure, index))])
}

fn parse_picture(index: usize, record: &str) -> Result<Game> {
    packing::parse_game(record).map_err(|error| error.at(format_args!("picture {}", letter(index))))
}

/// The pictures that are one game, and the easiest measure that tells every other from them and apart.
pub(super) fn matches(games: &[Game]) -> Result<(Vec<usize>, Measure)> {
    let names: Vec<String> = games.iter().map(identity).collect();
    let matching: Vec<usize> = (0..games.len()).filter(|&index| has_twin(&names, index)).collect();
    if matching.is_empty()
        || matching.len() == games.len()
        || matching.iter().any(|&index| names[index] != names[matching[0]])
    {
        return Err(Error::new("just one game must come more than once, among others that differ")
            .with_hint("write the same record twice; each picture is stretched in its own way"));
    }
    let measure = [Measure::Lives, Measure::Rooms]
        .into_iter()
        .find(|measure| tells_apart(games, &names, measure))
        .ok_or_else(|| {
            Error::new("neither the lives nor the rooms tell all the different pictures apart")
                .with_hint("make them differ in their dots' lives, or in how many dots their rooms touch")
        })?;
    Ok((matching, measure))
}

/// Whether the measure differs for every two games whose names do.
fn tells_apart(games: &[Game], names: &[String], measure: &Measure) -> bool {
    (0..games.len())
        .all(|a| (0..a).all(|b| names[a] == names[b] || measure.of(&games[a]) != measure.of(&games[b])))
}

fn has_twin(names: &[String], index: usize) -> bool {
    names.iter().filter(|name| **name == names[index]).count() > 1
}

/// Three games of at most five dots, which differ in the lives of their dots.
fn tiny(rng: &mut Rng) -> Option<Vec<Game>> {
    let mut found: Vec<Game> = Vec::new();
    for _ in 0..3 {
        let (dots, moves) = *rng.pick(&[(1, 1), (1, 2), (2, 1), (2, 2), (2, 2), (2, 3), (3, 2)])?;
        let game = simplest(&random_game(dots, moves, rng)?);
        if found.iter().any(|other| Measure::Lives.of(other) == Measure::Lives.of(&game)) {
            return None;
        }
        found.push(game);
    }
    Some(found)
}

/// Three different games, which are as alike as the level asks.
fn alike(level: Level, rng: &mut Rng) -> Option<Vec<Game>> {
    let (dots, moves) = *rng.pick(level.pick::<&[_]>([
        &[(3, 2), (3, 3), (4, 2), (4, 3)],
        &[(3, 3), (3, 4), (4, 3), (4, 4)],
        &[(3, 3), (4, 2), (4, 3), (4, 4)],
    ]))?;
    let measure = level.pick([Measure::Lives, Measure::Rooms, Measure::Rooms]);
    let mut found = vec![random_game(dots, moves, rng).filter(|game| game.rooms().len() > 1)?];
    for _ in 0..60 {
        let game =
            if level == Level::Three { rejoined(&found[0], rng) } else { random_game(dots, moves, rng) };
        let game = game.filter(|game| is_fit_rival(level, measure, &found, game));
        found.extend(game);
        if found.len() == 3 {
            return Some(if level == Level::Three { found } else { found.iter().map(simplest).collect() });
        }
    }
    None
}

/// Whether a game is as like those already `found` as the level asks, while `measure` tells it from them.
fn is_fit_rival(level: Level, measure: Measure, found: &[Game], game: &Game) -> bool {
    game.rooms().len() == found[0].rooms().len()
        && (level == Level::One || Measure::Lives.of(game) == Measure::Lives.of(&found[0]))
        && (level != Level::Two || found.iter().all(|other| joins(other) != joins(game)))
        && found
            .iter()
            .all(|other| measure.of(other) != measure.of(game) && Position::of(other) != Position::of(game))
}

fn random_game(dots: usize, moves: usize, rng: &mut Rng) -> Option<Game> {
    games::positions(dots..=dots, rng).nth(moves - 1)
}

/// For each dot, the lives of the dots that it is joined to. Games that differ in this have different joins.
fn joins(game: &Game) -> Vec<Vec<u8>> {
    let mut joins = vec![Vec::new(); game.lives().len()];
    for &[from, to] in game.stretches() {
        joins[from].push(game.lives()[to]);
        joins[to].push(game.lives()[from]);
    }
    joins.iter_mut().for_each(|lives| lives.sort_unstable());
    joins.sort();
    joins
}

/// A game that joins the same dots in the same order, by routes chosen at random.
fn rejoined(game: &Game, rng: &mut Rng) -> Option<Game> {
    game.stretches().chunks(2).try_fold(game.rewound(0), |again, line| {
        let ways: Vec<_> =
            again.legal_moves().filter(|way| again.end_dots(way.ends) == [line[0][0], line[1][1]]).collect();
        Some(again.after(rng.pick(&ways)?))
    })
}
