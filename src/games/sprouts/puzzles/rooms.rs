//! `sprouts-rooms`: count the rooms. Level 2 has more than level 1. At level 3 an island of lines lies
//! inside a room, which then goes all round it and must be counted only once.

use super::identity::identity;
use super::{figures, games, packing};
use crate::error::Result;
use crate::games::sprouts::draw::simplest;
use crate::games::sprouts::rules::{Game, OUTSIDE};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

pub struct CountRooms;

impl PuzzleKind for CountRooms {
    const NAME: &str = "sprouts-rooms";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Game;
    type Value = usize;

    fn generate(level: Level, rng: &mut Rng) -> Option<Game> {
        // Chosen first, so that no answer is a good guess.
        let (fewest, most) = level.pick([(2, 5), (4, 7), (5, 9)]);
        let wanted = rng.between(fewest, most);
        (0..500).find_map(|_| {
            let on_page = level.pick([6..=9, 10..=12, 10..=14]);
            let game = games::positions(level.pick([3..=4, 3..=5, 4..=5]), rng)
                .take_while(|game| game.rooms().len() <= wanted)
                .find(|game| game.rooms().len() == wanted && on_page.contains(&game.lives().len()))?;
            let game = if level == Level::Three { game } else { simplest(&game) };
            (islands(&game) == usize::from(level == Level::Three)).then_some(game)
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

    fn solve(game: &Game, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let rooms = game.rooms().len();
        let (figure, answer_figure) = figures::rooms(game)?;
        Ok(Solved {
            question: Self::phrase("question"),
            replies: vec![Reply::written(Phrase::default()).labelled(Self::phrase("reply"))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: vec![
                Self::phrase("hint"),
                Phrase::count("kind.sprouts-rooms.hint_outside", game.dots_in(OUTSIDE).len(), &[]),
                Self::phrase(if islands(game) > 0 { "hint_island" } else { "hint_number" }),
            ],
            mark: Phrase::literal(rooms),
            answer: Phrase::count("kind.sprouts-rooms.answer", rooms, &[]),
            reason: Phrase::sentences(
                [Phrase::count("kind.sprouts-rooms.reason", rooms - 1, &[("rooms", &rooms)])]
                    .into_iter()
                    .chain((islands(game) > 0).then(|| Self::phrase("island"))),
            ),
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::READING,
            value: rooms,
            figure,
            answer_figure,
        })
    }
}

/// The pieces with lines that lie inside a room.
fn islands(game: &Game) -> usize {
    game.rooms()[1..].iter().flat_map(|room| &room[1..]).filter(|boundary| boundary.len() > 1).count()
}
