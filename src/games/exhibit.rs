//! What a lesson calls for by name, beyond a plain figure or a solved value: a special figure, a computed
//! fact or an interactive widget.

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::error::Result;
use crate::figure::Frame;
use crate::locale::{Phrase, Strings};
use crate::options::{Options, TypedOptions};

/// A lesson shows one with `{{ show(name="…", …) }}`, or reads one with `fact(name="…", …)`.
/// `docs/exhibits.md` lists them. It makes a [`Fact`] or a [`Widget`], both of which hold finished text.
pub struct Exhibit<O, Made> {
    pub name: &'static str,
    pub make: fn(O, &Strings) -> Result<Made>,
}

/// An exhibit that is only frames, to set side by side.
pub struct Figures<O> {
    pub name: &'static str,
    pub draw: fn(O) -> Result<Vec<Frame<Phrase>>>,
}

/// Numbers or words, for a template to put in sentences and tables.
pub struct Fact(pub Value);

/// Brought to life by `static/widgets/NAME.js`, styled by `static/widgets/NAME.css` if there is one, and
/// worded by the strings under `widget.NAME`.
pub struct Widget<Data = Value> {
    pub data: Data,
    /// Shown with scripts off, in print and in the handout.
    pub stills: Vec<Frame>,
    /// Further scripts under `static/` that must load first.
    pub scripts: &'static [&'static str],
}

/// Whatever an exhibit makes.
pub enum Shown {
    Fact(Value),
    Figures(Vec<Frame>),
    Widget(Widget),
}

pub trait Show {
    fn shown(self) -> Shown;

    /// The TypeScript name of its data, if it is a widget.
    #[cfg(test)]
    fn declare(_: &mut crate::typescript::Declarations) -> Option<String> {
        None
    }
}

impl Show for Fact {
    fn shown(self) -> Shown {
        Shown::Fact(self.0)
    }
}

impl Show for Vec<Frame> {
    fn shown(self) -> Shown {
        Shown::Figures(self)
    }
}

impl<Data: Serialize + TS + 'static> Show for Widget<Data> {
    fn shown(self) -> Shown {
        Shown::Widget(Widget { data: json!(self.data), stills: self.stills, scripts: self.scripts })
    }

    #[cfg(test)]
    fn declare(types: &mut crate::typescript::Declarations) -> Option<String> {
        Some(types.add::<Data>())
    }
}

/// An [`Exhibit`] that takes its options by name.
pub trait AnyExhibit: Sync {
    fn name(&self) -> &'static str;

    #[cfg(test)]
    fn params(&self) -> &'static [crate::options::Param];

    fn make(&self, options: &Options, strings: &Strings) -> Result<Shown>;

    #[cfg(test)]
    fn declare(&self, types: &mut crate::typescript::Declarations) -> Option<String>;
}

impl<O: TypedOptions, Made: Show> AnyExhibit for Exhibit<O, Made> {
    fn name(&self) -> &'static str {
        self.name
    }

    #[cfg(test)]
    fn params(&self) -> &'static [crate::options::Param] {
        O::PARAMS
    }

    fn make(&self, options: &Options, strings: &Strings) -> Result<Shown> {
        (self.make)(options.read()?, strings).map(Made::shown)
    }

    #[cfg(test)]
    fn declare(&self, types: &mut crate::typescript::Declarations) -> Option<String> {
        Made::declare(types)
    }
}

impl<O: TypedOptions> AnyExhibit for Figures<O> {
    fn name(&self) -> &'static str {
        self.name
    }

    #[cfg(test)]
    fn params(&self) -> &'static [crate::options::Param] {
        O::PARAMS
    }

    fn make(&self, options: &Options, strings: &Strings) -> Result<Shown> {
        Ok(Shown::Figures(Frame::all_with_strings((self.draw)(options.read()?)?, strings)))
    }

    #[cfg(test)]
    fn declare(&self, _: &mut crate::typescript::Declarations) -> Option<String> {
        None
    }
}
