//! `sprouts-sheet`: the rules in pictures, dots to start from, and a table for the results.

use kurbo::{Rect, Shape as _};

use crate::error::Result;
use crate::figure::{Anchor, Figure, Frame, Ink, Mark};
use crate::games::sprouts::draw::{Labels, Layout, Style};
use crate::games::sprouts::foul::{foul_example, legal_example};
use crate::games::sprouts::rules::Game;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, PlayPage, PlaySheet, Record};
use crate::rng::Rng;

pub const SHEET: PlaySheet =
    PlaySheet { name: "sprouts-sheet", ages: Ages::new([7, 8, 9]), boards: [4, 4, 4], make };

/// A board's size in figure units, and its width on paper: two fit side by side.
const BOARD: (f64, f64) = (480.0, 320.0);
const BOARD_MM: f64 = 86.0;

pub fn rules() -> Result<Vec<Frame<Phrase>>> {
    Ok(vec![
        rule_frame("join", legal_example("2+ 1(3)2")?),
        rule_frame("loop", legal_example("2+ 1(3)1")?),
        rule_frame("crossing", foul_example("4+ 1(5)2 crossing 3-4 at 5")?),
        rule_frame("fourth-line", foul_example("3+ 1(4)1 1(5)2 fourth-line 1-3")?),
    ])
}

fn rule_frame(rule: &str, figure: Figure<Phrase>) -> Frame<Phrase> {
    Frame { figure, caption: Phrase::new(&format!("sprouts_rules.{rule}")) }
}

fn make(level: Level, boards: usize, _: &mut Rng) -> Result<PlayPage<Phrase>> {
    // Each size comes twice running, so that both players get to start it.
    let fewest = level.number() + 1;
    Ok(PlayPage {
        rules: rules()?,
        boards: (0..boards)
            .map(|game| board(game + 1, starting_dots(fewest, game)))
            .collect::<Result<_>>()?,
        record: Some(Record {
            headings: ["game", "dots", "first", "moves", "winner"]
                .map(|key| Phrase::new(&format!("kind.sprouts-sheet.{key}")))
                .into(),
            rows: (0..boards).map(|game| record_row(fewest, game)).collect(),
        }),
    })
}

fn record_row(fewest: usize, game: usize) -> Vec<String> {
    [vec![(game + 1).to_string(), starting_dots(fewest, game).to_string()], vec![String::new(); 3]].concat()
}

fn starting_dots(fewest: usize, game: usize) -> usize {
    fewest + game / 2 % 2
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
