//! How a game answers `draw`.

use crate::error::Result;
use crate::figure::{Figure, Frame};
use crate::locale::{Phrase, Strings};
use crate::options::{Options, Param, TypedOptions};

/// Both functions take an input in the game's notation.
pub struct Drawing<O> {
    pub figure: fn(&str, &O) -> Result<Figure<Phrase>>,
    /// The start and then one frame a move, all with the same view.
    pub frames: fn(&str, &O) -> Result<Vec<Frame<Phrase>>>,
}

/// A [`Drawing`] that takes its options by name, and puts what it draws into words.
pub trait AnyDrawing: Sync {
    fn params(&self) -> &'static [Param];
    fn figure(&self, input: &str, options: &Options, strings: &Strings) -> Result<Figure>;
    fn frames(&self, input: &str, options: &Options, strings: &Strings) -> Result<Vec<Frame>>;
}

impl<O: TypedOptions> AnyDrawing for Drawing<O> {
    fn params(&self) -> &'static [Param] {
        O::PARAMS
    }

    fn figure(&self, input: &str, options: &Options, strings: &Strings) -> Result<Figure> {
        Ok((self.figure)(input, &options.read()?)?.with_strings(strings))
    }

    fn frames(&self, input: &str, options: &Options, strings: &Strings) -> Result<Vec<Frame>> {
        Ok(Frame::all_with_strings((self.frames)(input, &options.read()?)?, strings))
    }
}
