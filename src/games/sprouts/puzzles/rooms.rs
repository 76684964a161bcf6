//! `sprouts-rooms`: find the number of rooms.
//!
//! Up to level 2 they are counted. At level 2 an island of lines lies inside a room, which then goes all round it and
//! must be counted only once. At level 3 fog hides the middle of the picture, and Euler's formula is needed: a move
//! either joins two pieces or adds a room.

use super::figures::{BARE, numbered_rooms};
use super::fog::{EXAMPLE, Scene, foggy, mark_start};
use super::games;
use super::lands::pieces;
use super::rule_pictures::Rule;
use super::sizes::{cropped, enlarge};
use crate::error::Result;
use crate::figure::{Figure, Frame};
use crate::games::sprouts::draw::{Layout, simplest};
use crate::games::sprouts::rules::{Game, OUTSIDE};
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

/// The end of the strip of numbers.
const MOST_ROOMS: usize = 10;

pub struct CountRooms;

impl PuzzleKind for CountRooms {
    const NAME: &str = "sprouts-rooms";
    const AGES: Ages = Ages::new([7, 8, 12]).with_level_zero();
    type Position = Scene;
    type Value = usize;

    fn generate(level: Level, rng: &mut Rng) -> Option<Scene> {
        let (rooms, dots, on_page) = match level {
            Level::Zero => (2..=5, 2..=3, 3..=7),
            Level::One => (3..=6, 3..=4, 7..=10),
            Level::Two => (4..=8, 4..=5, 9..=13),
            Level::Three => (4..=8, 3..=5, 10..=15),
        };
        // Chosen first, so that no answer is a good guess.
        let wanted = rng.between(*rooms.start(), *rooms.end());
        (0..500).find_map(|_| {
            let game = games::positions(dots.clone(), rng)
                .take_while(|game| game.rooms().len() <= wanted)
                .filter(|game| game.rooms().len() == wanted && on_page.contains(&game.lives().len()))
                .last()?;
            let game = if level == Level::Two { game } else { simplest(&game) };
            let is_foggy = level == Level::Three;
            (islands(&game) == usize::from(level == Level::Two) && (!is_foggy || pieces(&game) == 1))
                .then_some(Scene { game, is_foggy })
        })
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
        let rooms = game.rooms().len();
        let [mut figure, answer_figure] = figures(scene)?;
        if level == Level::Zero {
            enlarge(&mut figure);
        }
        let (question, why, reason) = if scene.is_foggy {
            (say_count("question_fog", pieces(game)), "why_moves", say(game, "worked_out"))
        } else {
            (Self::phrase("question"), "why_counted", counted(game))
        };
        let points = if scene.is_foggy { ["point_moves", "point_joins"] } else { ["point1", "point2"] };
        Ok(Solved {
            question,
            replies: vec![Reply::number(1..=MOST_ROOMS, rooms)],
            hints: hints(scene),
            mark: Phrase::literal(rooms),
            answer: say_count("answer", rooms),
            why: say(game, why),
            reason,
            marking_points: Self::fill_each(&points, &[]),
            needs: if level == Level::Zero { Needs::WORKING } else { Needs::READING },
            value: rooms,
            figure,
            answer_figure,
            other_answers: Vec::new(),
        })
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        let in_fog: &[Rule] = &[Rule::Rooms, Rule::RoundDots, Rule::JoinAddsNoRoom, Rule::LoopAddsRoom];
        Rule::frames(if level == Level::Three { in_fog } else { &[Rule::Rooms] })
    }

    fn examples(level: Level) -> &'static [&'static str] {
        level.pick([&["2+ 1(3)2 1(4)3 2(5)4"], &["2+ 1(3)1[2] 2(4)2"], &[EXAMPLE]])
    }

    fn worked(scene: &Scene, _: Level) -> Result<Vec<Frame<Phrase>>> {
        let game = &scene.game;
        let captions = match scene.is_foggy {
            true => [say(game, "example.moves"), say(game, "example.rooms")],
            false => [Self::phrase("example.look"), say_count("answer", game.rooms().len())],
        };
        let frames = figures(scene)?.into_iter().zip(captions);
        Ok(cropped(frames.map(|(figure, caption)| Frame { figure, caption }).collect()))
    }
}

/// The puzzle's figure and the key's.
fn figures(scene: &Scene) -> Result<[Figure<Phrase>; 2]> {
    let layout = Layout::of(&scene.game)?;
    if !scene.is_foggy {
        return Ok([layout.figure(&BARE), numbered_rooms(&layout)]);
    }
    let mut figures = [foggy(&layout), numbered_rooms(&layout)];
    figures.iter_mut().for_each(|figure| mark_start(figure, &layout));
    Ok(figures)
}

/// The string `key`, which may use any of the game's numbers.
fn say(game: &Game, key: &str) -> Phrase {
    let joins = game.starting_dots() - pieces(game);
    let gaps: Gaps = &[
        ("dots", &game.starting_dots()),
        ("pieces", &pieces(game)),
        ("made", &game.moves().len()),
        ("moves", &moves(game.moves().len())),
        ("joins", &joins),
        ("joining", &moves(joins)),
        ("rooms", &game.rooms().len()),
    ];
    CountRooms::fill(key, gaps)
}

fn moves(count: usize) -> Phrase {
    Phrase::count("sprouts_reason.moves", count, &[])
}

fn say_count(key: &str, count: usize) -> Phrase {
    Phrase::count(&format!("kind.sprouts-rooms.{key}"), count, &[])
}

fn counted(game: &Game) -> Phrase {
    let rooms = game.rooms().len();
    let sum = Phrase::count("kind.sprouts-rooms.reason", rooms - 1, &[("rooms", &rooms)]);
    Phrase::sentences([sum].into_iter().chain((islands(game) > 0).then(|| CountRooms::phrase("island"))))
}

fn hints(Scene { game, is_foggy }: &Scene) -> Vec<Phrase> {
    if *is_foggy {
        let joins = game.starting_dots() - pieces(game);
        return vec![
            CountRooms::phrase("hint_fog"),
            CountRooms::phrase("hint_pieces"),
            say_count("hint_joins", joins),
        ];
    }
    vec![
        CountRooms::phrase("hint"),
        say_count("hint_outside", game.dots_in(OUTSIDE).len()),
        CountRooms::phrase(if islands(game) > 0 { "hint_island" } else { "hint_number" }),
    ]
}

/// The pieces with lines that lie inside a room.
fn islands(game: &Game) -> usize {
    game.rooms()[1..].iter().flat_map(|room| &room[1..]).filter(|boundary| boundary.len() > 1).count()
}
