//! Figures of the tetrahedron: its layers, the cells round its inner vertices, a model and a net.

mod layers;
pub mod model;
mod net;
mod pyramids;
mod scene;
mod tally;
mod wheels;
mod words;

pub use scene::Scene;

use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::games::Drawing;
use crate::games::triumph::draw::caption_with;
use crate::games::triumph::rules::{Game, Solid};
use crate::locale::Phrase;
use crate::options::{choices, options};

/// A whole game of side 7.
const MAX_FRAMES: usize = 20;

pub static DRAWING: Drawing<DrawOptions> = Drawing { figure, frames };

options! {
    pub struct DrawOptions {
        /// draw the layers side by side, the cells round each inner vertex, a model or a fold-up net
        view: View = View::Layers,
    }
}

pub enum View {
    Layers,
    Cells,
    Model,
    Net,
}

choices!(View { "layers" => Layers, "cells" => Cells, "model" => Model, "net" => Net });

fn figure(input: &str, options: &DrawOptions) -> Result<Figure<Phrase>> {
    let game = Game::parse(Solid::Tetrahedron, input)?;
    view(&Scene::game(&game), options)
}

fn frames(input: &str, options: &DrawOptions) -> Result<Vec<Frame<Phrase>>> {
    let game = Game::parse(Solid::Tetrahedron, input)?;
    if game.moves().len() > MAX_FRAMES {
        return Err(Error::new("this game is too long to show move by move")
            .with_hint(format!("use at most {MAX_FRAMES} moves, or draw one figure")));
    }
    let mut frames = Vec::new();
    for turns in 0..=game.moves().len() {
        let game = game.until(turns);
        let scene = Scene::game(&game);
        frames.push(Frame { figure: view(&scene, options)?, caption: caption(&game) });
    }
    let view = frames.iter().fold(frames[0].figure.view, |view, frame| view.union(frame.figure.view));
    for Frame { figure, .. } in &mut frames {
        figure.print_width_mm *= view.width() / figure.view.width();
        figure.view = view;
    }
    Ok(frames)
}

/// What has just happened in a game, and the score.
pub fn caption(game: &Game) -> Phrase {
    let scene = Scene::game(game);
    caption_with(game, &["1", "2"].map(String::from), &|play| scene.move_name(play))
}

fn view(scene: &Scene, options: &DrawOptions) -> Result<Figure<Phrase>> {
    Ok(match options.view {
        View::Cells => scene.wheels()?,
        View::Model => scene.model(),
        View::Net => scene.net(),
        View::Layers => scene.layers(),
    })
}
