//! `triumph-board`: clean borders to play on, under the rules in pictures.

use kurbo::{Point, Rect, Shape as _};

use crate::error::{Error, Result};
use crate::figure::{Figure, Frame, Ink, Mark};
use crate::games::triumph::draw::Picture;
use crate::games::triumph::draw::layout::TEXT;
use crate::games::triumph::rules::{Board, Game, Grid, Solid};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, PlayPage, PlaySheet};
use crate::rng::Rng;

pub const SHEET: PlaySheet =
    PlaySheet { name: "triumph-board", ages: Ages::new([7, 8, 10]), boards: [4, 2, 1], make };

/// Its first move claims nothing, its second claims one rainbow, and its last claims several.
const EXAMPLE: &str = "R/RR/G.B/G..R/GBGBB 3,2,R 4,2,B 4,3,G";

pub fn rules() -> Result<Vec<Frame<Phrase>>> {
    let game = Game::parse(Solid::Triangle, EXAMPLE)?;
    Ok([("turns", 1), ("claim", 2), ("end", 3)].map(|(key, turns)| rule_frame(&game, key, turns)).into())
}

fn rule_frame(game: &Game, key: &str, turns: usize) -> Frame<Phrase> {
    Frame {
        figure: Picture::game(&game.until(turns)).figure(),
        caption: Phrase::new(&format!("triumph.rules.{key}")),
    }
}

fn make(level: Level, count: usize, rng: &mut Rng) -> Result<PlayPage<Phrase>> {
    let grid = Grid::triangle(level.pick([5, 6, 8]))?;
    let mut seen = Vec::new();
    let mut boards = Vec::new();
    for _ in 0..count.saturating_mul(50) {
        if boards.len() == count {
            break;
        }
        let board = Board::random(grid, rng)?;
        if !seen.contains(&board.canonical()) {
            seen.push(board.canonical());
            boards.push(with_score_boxes(&board));
        }
    }
    if boards.len() < count {
        return Err(Error::new(format!(
            "only {} different borders of side {} could be found",
            boards.len(),
            grid.side()
        ))
        .with_hint("put fewer boards on a sheet, or choose a higher level"));
    }
    Ok(PlayPage { rules: rules()?, boards, record: None })
}

/// A board with a box for each player's score, in the empty corners beside its apex.
fn with_score_boxes(board: &Board) -> Figure<Phrase> {
    let mut figure = Picture::board(board).figure();
    for (player, x) in [(1, figure.view.x0 + 40.0), (2, figure.view.x1 - 40.0)] {
        let label = Phrase::fill("kind.triumph-board.player", &[("n", &player)]);
        let score = Rect::from_center_size((x, 24.0), (48.0, 36.0)).to_rounded_rect(6.0);
        figure.add(Mark::phrase(Point::new(x, -8.0), TEXT, label));
        figure.add(Mark::path(score.to_path(0.1)).stroke(Ink::Grey, 1.2));
    }
    figure
}
