//! `sprouts-lives`: count the lives on the page. The level is the number of dots to look at.

use super::identity::identity;
use super::{figures, games, packing};
use crate::error::Result;
use crate::games::sprouts::rules::Game;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

pub struct CountLives;

impl PuzzleKind for CountLives {
    const NAME: &str = "sprouts-lives";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Game;
    type Value = usize;

    fn generate(level: Level, rng: &mut Rng) -> Option<Game> {
        let (fewest, most) = level.pick([(6, 9), (10, 12), (13, 15)]);
        let mut games = (0..50).filter_map(|_| {
            games::with_dots(level.pick([3..=5, 3..=6, 4..=7]), rng.between(fewest, most), rng)
        });
        games.find(|game| game.moves().len() >= 2)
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

    fn solve(game: &Game, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let total: usize = game.lives().iter().map(|&lives| usize::from(lives)).sum();
        let start = game.starting_dots();
        let moves = game.moves().len();
        let groups = [(3, "three"), (2, "two"), (1, "one")].into_iter().filter_map(|(lives, name)| {
            let dots = dots_with(game, lives);
            (dots > 0).then(|| Phrase::count(&format!("kind.sprouts-lives.with_{name}"), dots, &[]))
        });
        let (figure, answer_figure) = figures::lives(game)?;
        Ok(Solved {
            question: Self::phrase("question"),
            replies: vec![Reply::written(Phrase::default()).labelled(Self::phrase("reply"))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: Self::fill_each(
                &["hint", "hint_dead", "hint_lines"],
                &[
                    ("dead", &dots_with(game, 0)),
                    ("dots", &game.lives().len()),
                    ("lines", &game.stretches().len()),
                ],
            ),
            mark: Phrase::literal(total),
            answer: Phrase::count("kind.sprouts-lives.answer", total, &[]),
            reason: Phrase::fill(
                "kind.sprouts-lives.reason",
                &[
                    ("groups", &Phrase::all_of(groups)),
                    ("dots", &start),
                    ("start", &(3 * start)),
                    ("moves", &moves),
                    ("total", &total),
                ],
            ),
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::READING,
            value: total,
            figure,
            answer_figure,
        })
    }
}

fn dots_with(game: &Game, lives: u8) -> usize {
    game.lives().iter().filter(|&&left| left == lives).count()
}
