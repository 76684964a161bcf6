//! `sprouts-detective`: read a finished game's story from its picture.
//!
//! A move adds a dot and takes away a life, so dots and lives together stay four times the starting dots.
//! Level 1 says so in its question. At level 3 the game is in pieces, one inside another.

use serde::Serialize;

use super::figures::{BARE, COUNTED, told_from_the_left};
use super::identity::identity;
use super::lands::lives_on_page;
use super::{games, packing};
use crate::error::{Error, Result};
use crate::games::sprouts::draw::{Layout, simplest};
use crate::games::sprouts::rules::Game;
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

/// The widest that a picture is printed. It is only read, and six must leave room for their lines.
const MAX_WIDTH_MM: f64 = 75.0;

#[derive(Serialize)]
pub struct Story {
    dots: usize,
    moves: usize,
    first_wins: bool,
}

pub struct Detective;

impl PuzzleKind for Detective {
    const NAME: &str = "sprouts-detective";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Game;
    type Value = Story;

    fn generate(level: Level, rng: &mut Rng) -> Option<Game> {
        // Both are chosen first, so that neither is a good guess.
        let (fewest, most) = level.pick([(2, 4), (3, 5), (3, 5)]);
        let dots = rng.between(fewest, most);
        let first_wins = rng.coin();
        (0..400).find_map(|_| {
            let game = games::positions(dots..=dots, rng).last()?;
            let pieces = 1 + game.rooms().iter().map(|room| room.len() - 1).sum::<usize>();
            let suits = game.lives().len() <= level.pick([14, 17, 17])
                && (game.moves().len() % 2 == 1) == first_wins
                && (pieces > 1) == (level == Level::Three);
            let game = suits.then(|| {
                if level == Level::Three {
                    game.with_outside(rng.below(game.rooms().len()))
                } else {
                    simplest(&game)
                }
            })?;
            (level != Level::Three || game.rooms()[1..].iter().any(|room| room.len() > 1)).then_some(game)
        })
    }

    fn identity(game: &Game) -> String {
        identity(game)
    }

    fn parse(text: &str) -> Result<Game> {
        packing::parse_game(text)
    }

    fn pack(game: &Game, packer: &mut Packer) -> Result<()> {
        packing::pack_game(game, packer)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Game> {
        packing::unpack_game(unpacker)
    }

    fn solve(game: &Game, level: Level) -> Result<Solved<Story, Phrase>> {
        if !game.is_over() {
            return Err(Error::new("this game is not finished").with_hint("play on until no move is left"));
        }
        let dots = game.starting_dots();
        let moves = game.moves().len();
        let on_page = game.lives().len();
        let lives = lives_on_page(game);
        let first_wins = moves % 2 == 1;
        let layout = Layout::of(game)?;
        let [mut figure, mut answer_figure] = [BARE, COUNTED].map(|style| layout.figure(&style));
        figure.title = Self::phrase("picture");
        figure.description = told_from_the_left(&layout);
        figure.print_width_mm = figure.print_width_mm.min(MAX_WIDTH_MM);
        answer_figure.print_width_mm = figure.print_width_mm;

        let gaps: Gaps = &[
            ("dots", &dots),
            ("moves", &moves),
            ("on_page", &on_page),
            ("lives", &lives),
            ("sum", &(on_page + lives)),
            ("player", &winner(first_wins, "mark")),
            ("winner", &winner(first_wins, "answer")),
            ("parity", &winner(first_wins, "reason")),
        ];
        Ok(Solved {
            question: Self::fill(if level == Level::One { "question_with_rule" } else { "question" }, gaps),
            replies: vec![Reply::written(Phrase::default()).labelled(Self::fill("reply", gaps))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: Self::fill_each(&["hint1", "hint2", "hint3"], gaps),
            mark: Self::fill("mark", gaps),
            answer: Self::fill("answer", gaps),
            reason: Self::fill("reason", gaps),
            marking_points: Self::fill_each(&["point1", "point2", "point3"], gaps),
            needs: Needs::READING.with_lines(2),
            value: Story { dots, moves, first_wins },
            figure,
            answer_figure,
        })
    }
}

fn winner(first_wins: bool, key: &str) -> Phrase {
    Detective::phrase(&format!("{}.{key}", if first_wins { "first" } else { "second" }))
}
