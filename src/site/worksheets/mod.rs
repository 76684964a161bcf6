//! The worksheets that the site offers: one for every kind and level, and any that a lesson calls for.
//!
//! They are public, so they have no names on them, and a site can leave their keys out.

mod cards;
mod files;

pub use cards::gallery;
use sha2::{Digest, Sha256};

use crate::catalog::{self, Game};
use crate::error::Result;
use crate::options::{Options, options};
use crate::puzzle::{Ages, Levels};
use crate::sheets::Contents;
use crate::sheets::Paper;
use crate::sheets::limits::one_line;
use crate::site::BuildContext;

/// The seed of a worksheet that was given none.
const SEED: &str = "worksheet";

options! {
    pub struct WorksheetOptions {
        /// a kind of puzzle or play sheet, or several with commas between
        kind: String,
        /// 0 to 3, or a ramp such as "1-3"
        level: Option<String>,
        /// how many puzzles
        count: Option<usize> [1..=100],
        /// any text; another seed gives other puzzles
        seed: String = SEED.to_owned(),
        /// the heading of the sheet
        title: String = String::new(),
    }
}

/// One worksheet. Equal requests share their files.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WorksheetRequest {
    kinds: Vec<&'static str>,
    levels: Levels,
    count: Option<usize>,
    seed: String,
    title: String,
}

impl WorksheetRequest {
    /// What a lesson calls for. This checks `options`.
    pub fn new(options: &Options) -> Result<Self> {
        let mut options = options.clone();
        if let Some(level) = options.get::<usize>("level") {
            options = options.with("level", level.to_string());
        }
        let options: WorksheetOptions = options.read()?;
        let names: Vec<String> = options.kind.split(',').map(String::from).collect();
        Ok(Self {
            kinds: Contents::named(&names)?.names().collect(),
            levels: options.level.as_deref().map_or(Ok(Levels::default()), str::parse)?,
            count: options.count,
            seed: one_line("seed", &options.seed)?,
            title: one_line("title", &options.title)?,
        })
    }

    /// Those of the [`gallery`]: every kind at every level.
    pub fn all() -> Vec<Self> {
        let offered = catalog::GAMES.iter().flat_map(offered_by);
        offered
            .flat_map(|(name, ages)| ages.levels().iter().map(move |&level| Self::usual(name, level.into())))
            .collect()
    }

    fn usual(kind: &'static str, levels: Levels) -> Self {
        Self { kinds: vec![kind], levels, count: None, seed: SEED.into(), title: String::new() }
    }

    /// A play sheet has no answers, and so no key.
    fn has_key(&self, keys: bool) -> bool {
        keys && self.kinds.iter().any(|name| catalog::play_sheet(name).is_none())
    }

    /// The name that its folder and its PDFs start with. It changes only when the request does.
    fn name(&self) -> String {
        let name = format!("{}-{}", self.kinds[0], self.levels);
        if *self == Self::usual(self.kinds[0], self.levels) {
            return name;
        }
        let digest =
            Sha256::digest(serde_json::json!([self.kinds, self.count, self.seed, self.title]).to_string());
        digest[..4].iter().fold(name + "-", |name, byte| format!("{name}{byte:02x}"))
    }

    fn path(&self, file: File) -> String {
        format!("worksheets/{}/{}", self.name(), self.file_name(file))
    }

    /// PDFs end up together in a downloads folder, so their names say what they are.
    fn file_name(&self, file: File) -> String {
        match file {
            File::Thumbnail => "thumbnail.svg".into(),
            File::Page(Side::Sheet) => "index.html".into(),
            File::Page(Side::Key) => "key.html".into(),
            File::Pdf(side, paper) => {
                let key = if side == Side::Key { "-key" } else { "" };
                format!("{}{key}-{}.pdf", self.name(), paper.name().to_lowercase())
            }
        }
    }

    fn sides(&self, keys: bool) -> impl Iterator<Item = Side> {
        [Side::Sheet, Side::Key].into_iter().take(1 + usize::from(self.has_key(keys)))
    }

    fn wanted(&self, keys: bool) -> Vec<File> {
        std::iter::once(File::Thumbnail).chain(self.sides(keys).flat_map(Side::files)).collect()
    }

    /// The path of each of its PDFs on the site's own paper, with that on the other.
    pub fn on_both_papers(&self, build: &BuildContext) -> Vec<(String, String)> {
        let paper = build.settings.paper;
        let pair = |side| (self.path(File::Pdf(side, paper)), self.path(File::Pdf(side, paper.other())));
        self.sides(build.settings.keys).map(pair).collect()
    }

    /// The paths of [`Self::files`], without the work of making them.
    pub fn paths(&self, keys: bool) -> Vec<String> {
        self.wanted(keys).into_iter().map(|file| self.path(file)).collect()
    }
}

/// The name of each of a game's kinds and play sheets, with its levels and their ages.
fn offered_by(game: &Game) -> impl Iterator<Item = (&'static str, Ages)> {
    let kinds = game.kinds.iter().map(|kind| (kind.name, kind.ages));
    kinds.chain(game.play_sheets.iter().map(|sheet| (sheet.name, sheet.ages)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Sheet,
    Key,
}

#[derive(Clone, Copy)]
enum File {
    Thumbnail,
    Page(Side),
    Pdf(Side, Paper),
}

impl Side {
    fn files(self) -> [File; 3] {
        [File::Page(self), File::Pdf(self, Paper::A4), File::Pdf(self, Paper::Letter)]
    }
}
