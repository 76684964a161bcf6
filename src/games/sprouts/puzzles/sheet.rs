//! `sprouts-sheet`: the rules in pictures, dots to start from, and a table for the results.

use kurbo::{Rect, Shape as _};

use crate::error::Result;
use crate::figure::{Anchor, Figure, Frame, Ink, Mark};
use crate::games::sprouts::draw::{Labels, Layout, Style};
use crate::games::sprouts::foul::{foul_example, legal_example};
use crate::games::sprouts::rules::Game;
use crate::locale::Phrase;
use crate::puzzle::{Level, PlayPage, PlaySheet, Record};
use crate::rng::Rng;

pub const SHEET: PlaySheet = PlaySheet { name: "sprouts-sheet", boards: [4, 4, 4], make };

/// A board's size in figure units, and its width on paper: two fit side by side.
const BOARD: (f64, f64) = (480.0, 320.0);
const BOARD_MM: f64 = 86.0;

pub fn rules() -> Result<Vec<Frame<Phrase>>> {
    let frame = |rule: &str, figure| Frame { figure, caption: Phrase::new(&format!("sprouts_rules.{rule}")) };
    Ok(vec![
        frame("join", legal_example("2+ 1(3)2")?),
        frame("loop", legal_example("2+ 1(3)1")?),
        frame("crossing", foul_example("4+ 1(5)2 crossing 3-4 at 5")?),
        frame("fourth-line", foul_example("3+ 1(4)1 1(5)2 fourth-line 1-3")?),
    ])
}

fn make(level: Level, boards: usize, _: &mut Rng) -> Result<PlayPage<Phrase>> {
    // Each size comes twice running, so that both players get to start it.
    let fewest = level.number() + 1;
    let dots = |game: usize| fewest + game / 2 % 2;
    let word = |key: &str| Phrase::new(&format!("kind.sprouts-sheet.{key}"));
    let row =
        |game: usize| [vec![(game + 1).to_string(), dots(game).to_string()], vec![String::new(); 3]].concat();
    Ok(PlayPage {
        rules: rules()?,
        boards: (0..boards).map(|game| board(game + 1, dots(game))).collect::<Result<_>>()?,
        record: Some(Record {
            headings: ["game", "dots", "first", "moves", "winner"].map(word).into(),
            rows: (0..boards).map(row).collect(),
        }),
    })
}

fn board(number: usize, dots: usize) -> Result<Figure<Phrase>> {
    let style = Style { labels: Labels::None, ..Style::default() };
    let mut board = Layout::of(&Game::start(dots)?)?.figure(&style);
    board.view = Rect::from_center_size(board.view.center(), BOARD);
    board.print_width_mm = BOARD_MM;
    let edge = board.view.inflate(-1.0, -1.0);
    board.add(Mark::path(edge.to_path(0.1)).stroke(Ink::Faint, 1.5));
    let label = Phrase::fill("kind.sprouts-sheet.board", &[("game", &number)]);
    board.add(Mark::phrase(edge.origin() + (10.0, 20.0), 24.0, label).anchor(Anchor::Start));
    Ok(board)
}
