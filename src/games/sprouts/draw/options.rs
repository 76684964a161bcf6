//! What `draw sprouts` and the lessons can ask for.

use super::{Highlight, Labels, Layout, Style, simplest};
use crate::error::{Error, Result, excerpt};
use crate::figure::{Figure, Frame};
use crate::games::Drawing;
use crate::games::sprouts::foul::{Foul, FoulDrawing};
use crate::games::sprouts::rules::Game;
use crate::locale::Phrase;
use crate::options::{choices, options};
use crate::rng::Rng;

const MAX_MOVES: usize = 3 * super::layout::MAX_DOTS;

pub static DRAWING: Drawing<DrawOptions> = Drawing { figure, frames };

options! {
    #[derive(Default, PartialEq)]
    pub struct DrawOptions {
        /// what is written beside each dot
        labels: Option<Labels>,
        /// the colour of dots that have no lives
        dead: Option<DeadDots>,
        /// draw the lines in the players' colours
        players: bool,
        /// tint the rooms
        rooms: bool,
        /// highlight the last move
        last_move: bool,
        /// add this move as an answer, and shift nothing
        answer: Option<String>,
        /// show only the first N moves, in the layout of the whole game
        frame: Option<usize> [0..=MAX_MOVES],
        /// play on at random, from this seed
        random: Option<String>,
        /// stop the random play after N moves
        random_moves: Option<usize> [0..=MAX_MOVES],
        /// the record ends with a foul, such as "3+ 1(4)2 no-dot 1-3"
        foul: Option<FoulShown>,
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum DeadDots {
    Grey,
    Black,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FoulShown {
    Hidden,
    Ringed,
}

choices!(Labels { "numbers" => Numbers, "lives" => Lives, "none" => None });
choices!(DeadDots { "grey" => Grey, "black" => Black });
choices!(FoulShown { "hidden" => Hidden, "ringed" => Ringed });

fn figure(input: &str, options: &DrawOptions) -> Result<Figure<Phrase>> {
    let Some(shown) = options.foul else {
        return Ok(layout(input, options)?.figure(&style(options)));
    };
    if *options != (DrawOptions { foul: Some(shown), ..DrawOptions::default() }) {
        return Err(Error::usage("a foul takes no other options").with_hint("give `foul` alone"));
    }
    let drawing = FoulDrawing::of(&Foul::parse(input)?)?;
    Ok(if shown == FoulShown::Ringed { drawing.key() } else { drawing.puzzle() })
}

fn frames(input: &str, options: &DrawOptions) -> Result<Vec<Frame<Phrase>>> {
    if options.foul.is_some() {
        return Err(Error::usage("a foul cannot be shown move by move").with_hint("draw it as one figure"));
    }
    Ok(layout(input, options)?.frames(&style(options)))
}

fn layout(input: &str, options: &DrawOptions) -> Result<Layout> {
    let game = game(input, options)?;
    let moves = game.moves().len();
    let frame = options.frame.unwrap_or(moves);
    if frame > moves {
        return Err(
            Error::usage(format!("the game has no frame {frame}")).with_hint(format!("give 0 to {moves}"))
        );
    }
    let answer = options.answer.as_deref().map(|text| game.rewound(frame).parse_move(text));
    let answer = answer.transpose().map_err(|error| error.at("the answer"))?;
    let layout = Layout::of(&game)?.rewound(frame);
    answer.map_or_else(|| Ok(layout.clone()), |next| layout.with_move(&next))
}

fn game(input: &str, options: &DrawOptions) -> Result<Game> {
    if !Game::is_record(input) {
        return Err(Error::new(format!("`{}` is not a Sprouts record or a number of dots", excerpt(input))).with_hint(
            "give the moves, as in \"3+ 1(4)2 3(5)3[1]\"; a position such as 0.AB|0.AB leaves out dead dots \
             and lines, so it can be solved but not drawn",
        ));
    }
    let game = Game::parse(input)?;
    Layout::check_size(&game)?;
    match (options.random.as_deref(), options.random_moves) {
        (None, None) => Ok(game),
        (None, Some(_)) => Err(Error::usage("`random_moves` needs a seed").with_hint("give one as `random`")),
        (Some(seed), moves) => {
            let is_all_random = game.moves().is_empty();
            let game =
                game.played_at_random(moves.unwrap_or(usize::MAX), &mut Rng::new(&["sprouts game", seed]));
            // A record has already said which room is the outside.
            Ok(if is_all_random { simplest(&game) } else { game })
        }
    }
}

fn style(options: &DrawOptions) -> Style {
    Style {
        labels: options.labels.unwrap_or(Labels::Numbers),
        mark_dead: options.dead != Some(DeadDots::Black),
        players: options.players,
        rooms: options.rooms,
        highlight: match options.answer.as_deref() {
            Some(_) => Highlight::Answer(1),
            None if options.last_move => Highlight::LastMove,
            None => Highlight::None,
        },
    }
}
