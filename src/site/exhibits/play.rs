//! A game to play in the browser.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::catalog::GAMES;
use crate::error::{Error, Result};
use crate::figure::Frame;
use crate::games::exhibit::Widget;
use crate::games::play::Swatch;
use crate::locale::Strings;
use crate::options::{Options, options};

options! {
    pub struct PlayOptions {
        /// the game to play
        game: String,
        /// the record of a game to play on from
        input: Option<String>,
    }
}

#[derive(Serialize, TS)]
pub struct PlayData {
    #[ts(type = "PlayGame")]
    game: &'static str,
    size: usize,
    sizes: Vec<usize>,
    record: Option<String>,
    swatches: Vec<Swatch>,
    strings: BTreeMap<String, String>,
}

/// # Errors
///
/// Fails for a game that has no board, or for a record that a page cannot play.
pub fn play(options: PlayOptions, strings: &Strings) -> Result<Widget<PlayData>> {
    let playable = GAMES.iter().filter_map(|game| Some((game, game.play.as_ref()?)));
    let offered = playable.filter(|(_, play)| !play.scripts.is_empty());
    let Some((game, play)) = offered.clone().find(|(game, _)| game.name == options.game) else {
        return Err(Error::unknown("game to play", &options.game, offered.map(|(game, _)| game.name)));
    };
    let shown = options.input.clone().map_or_else(play.sample, Ok)?;
    let data = PlayData {
        game: game.name,
        size: (play.size_of)(&shown)?,
        sizes: play.sizes.clone().collect(),
        record: options.input,
        swatches: (play.swatches)(strings),
        strings: strings.for_engine(),
    };
    let figure = game.drawing.figure(&shown, &Options::default(), strings)?;
    Ok(Widget {
        data,
        stills: vec![Frame { figure, caption: strings.get("play.still") }],
        scripts: play.scripts,
    })
}
