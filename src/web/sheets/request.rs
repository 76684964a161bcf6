//! A class set as the sheet maker's form describes it.

use serde::Deserialize;
use ts_rs::TS;

use crate::error::Result;
use crate::locale::Strings;
use crate::sheets::deal::{Changes, Order};
use crate::sheets::limits::{MAX_BROWSER_SHEETS, within};
use crate::sheets::options::Plan;
use crate::sheets::pack::Pack;
use crate::sheets::{History, Pupil};

/// A file that the teacher chose.
#[derive(Deserialize, TS)]
pub struct NamedText {
    pub name: String,
    pub text: String,
}

impl NamedText {
    pub fn pack(&self) -> Result<Pack> {
        Pack::parse(&self.text).map_err(|error| error.at(&self.name))
    }
}

#[derive(Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct SetRequest {
    pub plan: Plan,
    /// From the call `class-list`. With none, the plan's copies are made.
    #[serde(default)]
    pupils: Vec<Pupil>,
    #[serde(default)]
    avoid: Vec<NamedText>,
    /// Last week's pack, whose puzzles are kept from the whole class.
    after: Option<NamedText>,
    /// The pack that was last opened or downloaded, whose sheets stay wherever they can.
    earlier: Option<NamedText>,
}

impl SetRequest {
    /// What to deal, and how that differs from the earlier pack. `strings` are the teacher's.
    pub fn order(self, strings: &Strings) -> Result<(Order, Changes)> {
        let Self { plan, mut pupils, avoid, after, earlier } = self;
        if pupils.is_empty() {
            pupils = vec![Pupil::default(); plan.copies()?];
        }
        within("sheets in a browser", pupils.len(), MAX_BROWSER_SHEETS)?;
        let mut history = history(&avoid)?;
        if let Some(file) = after {
            history.add_for_all(&file.pack()?).map_err(|error| error.at(&file.name))?;
        }
        let mut order = Order::new(plan.options, pupils, history, strings)?;
        let changes = earlier.map(|file| order.go_on_from(&file.pack()?, strings)).transpose()?;
        Ok((order, changes.unwrap_or_default()))
    }
}

pub fn history(packs: &[NamedText]) -> Result<History> {
    let mut history = History::default();
    for file in packs {
        history.add(&file.pack()?).map_err(|error| error.at(&file.name))?;
    }
    Ok(history)
}
