//! A plan file in `content/`, printed with no names on it.

use super::published_plan::PlanTable;
use super::{BuildContext, address};
use crate::error::Result;
use crate::locale::{ENGLISH, Languages};
use crate::print::sheets::{self, KEY_TEMPLATE, SHEETS_TEMPLATE};
use crate::puzzle::Level;
use crate::sheets::layout::Layout;
use crate::sheets::plan::Plan;
use crate::sheets::{Dealing, History, Pupil, Settings};

const ENDING: &str = ".toml";

pub struct PlanFile {
    /// Within the site, such as `plans/quiz.toml`.
    pub path: String,
    /// As it is published, without its seed.
    text: String,
    plan: Plan,
}

impl PlanFile {
    /// Reads and checks the file that is published at `path`, if that is a plan.
    pub fn at(path: &str, build: &BuildContext) -> Result<Option<Self>> {
        let Some(file) = build.content.get(&format!("content/{path}")).filter(|_| path.ends_with(ENDING))
        else {
            return Ok(None);
        };
        // Mistakes are reported with their lines in the file. All that is published comes from its public part.
        let written = build.source.text(file)?;
        Plan::parse(file, &written, build.strings())?;
        let text = PlanTable::of(written.as_bytes()).map(|plan| plan.published(build.settings.keys));
        let text = text.unwrap_or_default();
        let plan = Plan::parse(file, &text, build.strings())?;
        Ok(Some(Self { path: path.to_owned(), text, plan }))
    }

    /// Of its sheets, and then of its key if the site shows keys.
    pub fn paths(&self, build: &BuildContext) -> Vec<String> {
        let stem = self.path.trim_end_matches(ENDING);
        let key = build.settings.keys.then(|| format!("{stem}-key.pdf"));
        std::iter::once(format!("{stem}.pdf")).chain(key).collect()
    }

    /// The address that opens it in the sheet maker, if the site has one. It carries the whole text, since a
    /// page on a disk cannot fetch a file.
    pub fn sheet_maker(&self, build: &BuildContext) -> Option<String> {
        build.content.get("content/sheet-maker.md")?;
        Some(format!("sheet-maker.html#plan={}", address::encode(&self.text)))
    }

    /// One for each of [`Self::paths`]. A plan that leaves the level to each pupil has a sheet at every level.
    pub fn pdfs(&self, build: &BuildContext) -> Result<Vec<Vec<u8>>> {
        let (options, strings) = (self.plan.options.clone(), build.strings());
        let levels = options.level.map_or_else(|| Level::ALL.map(Into::into).into(), |levels| vec![levels]);
        let pupils: Vec<Pupil> =
            levels.into_iter().map(|levels| Pupil { levels: Some(levels), ..Pupil::default() }).collect();
        let settings = Settings {
            seed: options.seed.unwrap_or_else(|| self.path.clone()),
            paper: options.paper.unwrap_or(build.settings.paper),
            versions: None,
            language: Some(build.edition.tag.clone()).filter(|tag| tag != ENGLISH),
            ..self.plan.settings()
        };
        let english = build.source.translation(ENGLISH)?.strings;
        let languages = Languages { usual: strings.clone(), english, ..Languages::default() };
        let (dealt_in, history) = (settings.dealt_in(&languages), History::default());
        let set =
            Dealing::new(settings, &pupils, &history, dealt_in)?.deal(&|_, _| {})?.translated(&languages)?;
        let layout = Layout::new(&set, set.settings.paper, strings)?;
        let mut pdfs = vec![sheets::pdf(build.renderer()?, SHEETS_TEMPLATE, &layout.sheets()?)?];
        if build.settings.keys {
            pdfs.push(sheets::pdf(build.renderer()?, KEY_TEMPLATE, &layout.key()?)?);
        }
        Ok(pdfs)
    }
}
