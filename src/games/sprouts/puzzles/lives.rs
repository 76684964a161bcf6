//! `sprouts-lives`: find the lives on the page.
//!
//! Up to level 1 they are counted. Above that, fog hides the middle of the picture, so they must be worked out:
//! the game began with three lives a dot, and each move took one. Level 2 shows the starting dots, and its example
//! gives the method. Level 3 tells only the number of moves, and leaves the method to the pupil.

use kurbo::Point;

use super::figures::{BARE, COUNTED};
use super::fog::{EXAMPLE, Scene, foggy, mark_start};
use super::games;
use super::lands::lives_on_page;
use super::rule_pictures::Rule;
use super::sizes::{cropped, enlarge};
use crate::error::Result;
use crate::figure::{Figure, Frame, Mark};
use crate::games::sprouts::draw::{Layout, RADIUS, Style};
use crate::games::sprouts::rules::Game;
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

/// What the pupil is given.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Clue {
    WholePicture,
    StartingDots,
    Moves,
}

impl Clue {
    fn of(scene: &Scene, level: Level) -> Self {
        match level {
            _ if !scene.is_foggy => Self::WholePicture,
            Level::Three => Self::Moves,
            _ => Self::StartingDots,
        }
    }
}

pub struct CountLives;

impl PuzzleKind for CountLives {
    const NAME: &str = "sprouts-lives";
    const AGES: Ages = Ages::new([7, 9, 11]).with_level_zero();
    type Position = Scene;
    type Value = usize;

    fn generate(level: Level, rng: &mut Rng) -> Option<Scene> {
        let (dots, on_page, fewest_moves) = match level {
            Level::Zero => (2..=4, 3..=6, 1),
            Level::One => (3..=5, 6..=8, 2),
            Level::Two => (3..=5, 8..=11, 4),
            Level::Three => (4..=6, 11..=14, 6),
        };
        let mut games = (0..50).filter_map(|_| {
            games::with_dots(dots.clone(), rng.between(*on_page.start(), *on_page.end()), rng)
        });
        let game =
            games.find(|game| game.moves().len() >= fewest_moves && lives_on_page(game) <= most(level))?;
        // The smallest games are few, unless any room may be their outside.
        let game = if level == Level::Zero { game.with_outside(rng.below(game.rooms().len())) } else { game };
        Some(Scene { game, is_foggy: level >= Level::Two })
    }

    fn identity(scene: &Scene) -> String {
        scene.identity()
    }

    fn parse(text: &str) -> Result<Scene> {
        Scene::parse(text)
    }

    fn pack(scene: &Scene, packer: &mut Packer) -> Result<()> {
        scene.pack(packer)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Scene> {
        Scene::unpack(unpacker)
    }

    fn solve(scene: &Scene, level: Level) -> Result<Solved<usize, Phrase>> {
        let game = &scene.game;
        let total = lives_on_page(game);
        let clue = Clue::of(scene, level);
        let [mut figure, answer_figure] = figures(game, clue)?;
        if level == Level::Zero {
            enlarge(&mut figure);
        }
        let (question, why, reason) = match clue {
            Clue::WholePicture => ("question", "why_added", counted(game)),
            Clue::StartingDots => ("question_squares", "why_moves", worked_out(game, "from_squares")),
            Clue::Moves => ("question_fog", "why_moves", worked_out(game, "from_moves")),
        };
        let points = if scene.is_foggy { ["point_start", "point_moves"] } else { ["point1", "point2"] };
        Ok(Solved {
            question: Self::phrase(question),
            replies: vec![Reply::number(1..=most(level), total)],
            hints: hints(game, clue),
            mark: Phrase::literal(total),
            answer: Phrase::count("kind.sprouts-lives.answer", total, &[]),
            why: say(game, why),
            reason,
            marking_points: Self::fill_each(&points, &[]),
            needs: if level == Level::Zero { Needs::WORKING } else { Needs::READING },
            value: total,
            figure,
            answer_figure,
            other_answers: Vec::new(),
        })
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        Rule::frames(match level {
            Level::Zero | Level::One => &[Rule::Lives],
            Level::Two => &[Rule::Lives, Rule::RoundDots, Rule::MoveTakesLife, Rule::Fog],
            Level::Three => &[Rule::Lives, Rule::Join, Rule::MoveTakesLife, Rule::Fog],
        })
    }

    fn examples(level: Level) -> &'static [&'static str] {
        level.pick([&["2+ 1(3)2 1(4)3"], &[EXAMPLE], &[EXAMPLE]])
    }

    fn worked(scene: &Scene, level: Level) -> Result<Vec<Frame<Phrase>>> {
        let clue = Clue::of(scene, level);
        let captions = match clue {
            Clue::WholePicture => ["example.look", "example.add"],
            Clue::StartingDots => ["example.start", "example.moves"],
            Clue::Moves => ["example.given", "example.lifted"],
        };
        let mut figures = figures(&scene.game, clue)?;
        for figure in &mut figures {
            // The caption tells the moves.
            figure.marks.retain(|mark| mark.phrase.is_none());
        }
        let frames = figures.into_iter().zip(captions);
        Ok(cropped(frames.map(|(figure, key)| Frame { figure, caption: say(&scene.game, key) }).collect()))
    }
}

/// The end of the strip of numbers.
fn most(level: Level) -> usize {
    if level == Level::Zero { 10 } else { 13 }
}

/// The puzzle's figure and the key's. Crossed dots would do part of the counting, so only the key has them.
fn figures(game: &Game, clue: Clue) -> Result<[Figure<Phrase>; 2]> {
    let layout = Layout::of(game)?;
    if clue == Clue::WholePicture {
        return Ok([BARE, COUNTED].map(|style| layout.figure(&style)));
    }
    let mut figures = [foggy(&layout), layout.figure(&Style { mark_dead: false, ..COUNTED })];
    for figure in &mut figures {
        if clue == Clue::StartingDots {
            mark_start(figure, &layout);
        } else {
            write_moves(figure, game);
        }
    }
    Ok(figures)
}

/// Writes the number of moves under a figure.
fn write_moves(figure: &mut Figure<Phrase>, game: &Game) {
    let at = Point::new(figure.view.center().x, figure.view.y1 + RADIUS);
    figure.view.y1 += 3.5 * RADIUS;
    figure.add(Mark::phrase(at, 3.6 * RADIUS, moves(game)).bold().class("moves"));
    figure.description.append(say(game, "example.given"));
}

fn moves(game: &Game) -> Phrase {
    Phrase::count("sprouts_reason.moves", game.moves().len(), &[])
}

/// The string `key`, which may use any of the game's numbers.
fn say(game: &Game, key: &str) -> Phrase {
    let gaps: Gaps = &[
        ("dots", &game.starting_dots()),
        ("start", &(3 * game.starting_dots())),
        ("on_page", &game.lives().len()),
        ("made", &game.moves().len()),
        ("moves", &moves(game)),
        ("round", &Phrase::count("sprouts_fog.round", game.moves().len(), &[])),
        ("sum", &Phrase::joined(game.lives(), " + ")),
        ("total", &lives_on_page(game)),
    ];
    CountLives::fill(key, gaps)
}

fn counted(game: &Game) -> Phrase {
    let groups = [(3, "three"), (2, "two"), (1, "one")].into_iter().filter_map(|(lives, name)| {
        let dots = dots_with(game, lives);
        (dots > 0).then(|| Phrase::count(&format!("kind.sprouts-lives.with_{name}"), dots, &[]))
    });
    CountLives::fill("added", &[("groups", &Phrase::all_of(groups)), ("total", &lives_on_page(game))])
}

fn worked_out(game: &Game, first_step: &str) -> Phrase {
    Phrase::sentences([say(game, first_step), say(game, "taken")])
}

fn hints(game: &Game, clue: Clue) -> Vec<Phrase> {
    let (keys, last, count) = match clue {
        Clue::WholePicture => (["hint", "hint_ends"], "hint_alive", game.lives().len() - dots_with(game, 0)),
        Clue::StartingDots => (["hint_fog", "hint_new"], "hint_moves", game.moves().len()),
        Clue::Moves => (["hint_fog", "hint_new"], "hint_start", game.starting_dots()),
    };
    let mut hints = CountLives::fill_each(&keys, &[]);
    hints.push(Phrase::count(&format!("kind.sprouts-lives.{last}"), count, &[]));
    hints
}

fn dots_with(game: &Game, lives: u8) -> usize {
    game.lives().iter().filter(|&&left| left == lives).count()
}
