//! The figures, facts and widgets of the two Sprouts lessons.

mod lands;
mod rooms;
mod story;
mod stretch;
mod tree;
mod winners;

use kurbo::{Rect, Shape as _};

use super::draw::{Highlight, Labels, Layout, Style};
use super::foul::{foul_example, legal_example};
use super::rules::Game;
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame, Ink, Mark};
use crate::games::exhibit::{AnyExhibit, Exhibit, Figures};
use crate::locale::Phrase;
use crate::options::options;

pub const ALL: &[&dyn AnyExhibit] = &[
    &Figures { name: "sprouts-legal", draw: legal },
    &Figures { name: "sprouts-foul", draw: foul },
    &Figures { name: "sprouts-board", draw: board },
    &Exhibit { name: "sprouts-tangles", make: story::tangles },
    &Exhibit { name: "sprouts-game", make: story::game },
    &Exhibit { name: "sprouts-lives", make: story::lives },
    &Figures { name: "sprouts-guards", draw: story::guards },
    &Exhibit { name: "sprouts-stretch", make: stretch::stretch },
    &Exhibit { name: "sprouts-rooms", make: rooms::rooms },
    &Exhibit { name: "sprouts-winners", make: winners::fact },
    &Exhibit { name: "sprouts-slider", make: winners::slider },
    &Exhibit { name: "sprouts-grid", make: winners::grid },
    &Exhibit { name: "sprouts-explorer", make: tree::explorer },
    &Figures { name: "sprouts-plan", draw: tree::plan },
    &Exhibit { name: "sprouts-game-tree", make: tree::fact },
    &Figures { name: "sprouts-lands", draw: lands::lands },
    &Figures { name: "sprouts-nimber", draw: lands::nimber },
    &Exhibit { name: "sprouts-sum", make: lands::sum },
];

options! {
    pub struct Record {
        /// a Sprouts record
        input: String,
    }
}

options! {
    pub struct Moment {
        /// a Sprouts record
        input: String,
        /// how many moves have been made
        after: Option<usize> [0..=90],
    }
}

/// How the lessons paint a game: lives for labels, so that no other numbers are on the page.
const WITH_LIVES: Style = Style {
    labels: Labels::Lives,
    mark_dead: true,
    players: false,
    rooms: false,
    highlight: Highlight::None,
};

fn legal(options: Record) -> Result<Vec<Frame<Phrase>>> {
    Ok(uncaptioned(legal_example(&options.input)?))
}

fn foul(options: Record) -> Result<Vec<Frame<Phrase>>> {
    Ok(uncaptioned(foul_example(&options.input)?))
}

options! {
    pub struct BoardOptions {
        /// how many dots to start with
        dots: usize [1..=6] = 3,
    }
}

/// Starting dots in a frame, with room to play round them.
fn board(BoardOptions { dots }: BoardOptions) -> Result<Vec<Frame<Phrase>>> {
    let mut board = Layout::of(&Game::start(dots)?)?.figure(&Style { labels: Labels::None, ..WITH_LIVES });
    board.view = Rect::from_center_size(board.view.center(), (480.0, 320.0)).union(board.view);
    board.print_width_mm = 86.0;
    board.add(Mark::path(board.view.inflate(-1.0, -1.0).to_path(0.1)).stroke(Ink::Grey, 1.5));
    Ok(uncaptioned(board))
}

/// The layout of the whole game `input`, and the number of moves in `after`.
fn layout(options: &Moment) -> Result<(Layout, Option<usize>)> {
    let game = Game::parse(&options.input)?;
    match options.after {
        Some(after) if after > game.moves().len() => {
            Err(Error::usage(format!("the game has no move {after}"))
                .with_hint(format!("give 0 to {}", game.moves().len())))
        }
        after => Ok((Layout::of(&game)?, after)),
    }
}

fn uncaptioned(figure: Figure<Phrase>) -> Vec<Frame<Phrase>> {
    vec![Frame { figure, caption: Phrase::default() }]
}

fn total_lives(game: &Game) -> usize {
    game.lives().iter().map(|&lives| usize::from(lives)).sum()
}

/// The figure with lives beside the live dots only, which leaves space for names.
fn sparse_figure(layout: &Layout, rooms: bool) -> Figure<Phrase> {
    let mut figure = layout.figure(&Style { rooms, ..WITH_LIVES });
    figure.marks.retain(|mark| mark.class.as_deref() != Some("label") || mark.fill != Some(Ink::Grey));
    figure
}
