//! `sperner-count`: find every rainbow.
//!
//! The level is the number of triangles to check, and of rainbows among them.

use super::boards;
use super::packing::{self, COLOURED};
use crate::error::{Error, Result};
use crate::games::triumph::draw::{Labels, Picture, cell_names};
use crate::games::triumph::rules::{Board, Cell};
use crate::games::triumph::sperner::CellName;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

const TRIES: usize = 40;

pub struct CountRainbows;

impl PuzzleKind for CountRainbows {
    const NAME: &str = "sperner-count";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Board;
    type Value = usize;

    fn generate(level: Level, rng: &mut Rng) -> Option<Board> {
        let (side, counts) =
            level.pick::<(usize, &[usize])>([(4, &[1, 3, 5]), (6, &[5, 7, 9, 11]), (8, &[13, 15, 17, 19])]);
        // Chosen first, so that no answer is a good guess.
        let count = *rng.pick(counts)?;
        (0..TRIES).find_map(|_| {
            boards::tuned(&boards::border(side, rng)?, rng, |board| board.rainbows().len().abs_diff(count))
        })
    }

    fn identity(board: &Board) -> String {
        board.canonical().to_string()
    }

    fn parse(text: &str) -> Result<Board> {
        let board = packing::parse_board(text)?;
        if let Some(vertex) = board.empty_vertices().next() {
            return Err(Error::new(format!("the board is not full: vertex {vertex} is empty"))
                .with_hint("colour every vertex"));
        }
        Ok(board)
    }

    fn pack(board: &Board, packer: &mut Packer) -> Result<()> {
        packing::put_board(packer, board, &COLOURED)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Board> {
        packing::take_board(unpacker, &COLOURED)
    }

    fn solve(board: &Board, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let rainbows = board.rainbows();
        let mut picture = Picture::board(board);
        picture.unsolved = true;
        let figure = picture.figure();
        picture.unsolved = false;
        picture.labels = Labels::Strips;
        let by_strip = Phrase::all_of((1..=board.grid().side()).map(|strip| in_strip(&rainbows, strip)));
        let strips: Vec<usize> =
            (1..=board.grid().side()).filter(|&strip| in_strip(&rainbows, strip) > 0).collect();
        let triangles = cell_names(rainbows.iter().copied());
        Ok(Solved {
            question: Self::phrase("question"),
            replies: vec![Reply::written(Phrase::default()).labelled(Self::phrase("reply"))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: vec![
                Self::phrase("hint"),
                Self::phrase("hint_edges"),
                Phrase::count(
                    "kind.sperner-count.hint_strips",
                    strips.len(),
                    &[("strips", &Phrase::all_of(&strips))],
                ),
            ],
            mark: Phrase::literal(rainbows.len()),
            answer: Phrase::count("kind.sperner-count.answer", rainbows.len(), &[("triangles", &triangles)]),
            reason: Phrase::fill(
                "kind.sperner-count.reason",
                &[("counts", &by_strip), ("n", &rainbows.len())],
            ),
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::READING,
            value: rainbows.len(),
            figure,
            answer_figure: picture.figure(),
        })
    }
}

fn in_strip(rainbows: &[Cell], strip: usize) -> usize {
    rainbows.iter().filter(|&&cell| CellName::of(cell).strip == strip).count()
}
