//! `site.toml`.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::fields::{Fields, from_toml};
use crate::error::{Result, excerpt};
use crate::files::source::{SETTINGS, Source};
use crate::locale::is_tag;
use crate::print::stationery::SheetSettings;
use crate::sheets::Paper;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct SiteSettings {
    pub title: String,
    pub description: String,
    pub language: Language,
    /// Those that the site is built in, besides its own.
    pub languages: Vec<Language>,
    #[serde(deserialize_with = "paper")]
    pub paper: Paper,
    pub keys: bool,
    pub answer_lookup: bool,
    pub line_breaks: bool,
    pub sheets: SheetSettings,
}

impl Default for SiteSettings {
    fn default() -> Self {
        Self {
            title: "Pencilproof".into(),
            description: String::new(),
            language: Language("en".into()),
            languages: Vec::new(),
            paper: Paper::A4,
            keys: true,
            answer_lookup: false,
            line_breaks: false,
            sheets: SheetSettings::default(),
        }
    }
}

impl SiteSettings {
    /// # Errors
    ///
    /// Names the line of an unknown setting or a wrong value.
    pub fn read(source: &Source) -> Result<Self> {
        if source.bytes(SETTINGS).is_none() {
            return Ok(Self::default());
        }
        from_toml(&source.text(SETTINGS)?, 1).map_err(|(line, error)| error.at(format!("{SETTINGS}:{line}")))
    }
}

impl Fields for SiteSettings {
    const CHOICES: &[(&str, &[&str])] = &[("paper", &["a4", "letter"])];
}

fn paper<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Paper, D::Error> {
    let name = String::deserialize(deserializer)?;
    let paper = Paper::ALL.into_iter().find(|paper| paper.name().eq_ignore_ascii_case(&name));
    paper.ok_or_else(|| de::Error::custom("no such paper"))
}

/// A tag such as `en-GB`.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Language(String);

impl Language {
    /// One that has strings.
    pub fn known(tag: &str) -> Self {
        Self(tag.to_owned())
    }

    pub fn tag(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(tag: String) -> std::result::Result<Self, String> {
        if is_tag(&tag) {
            return Ok(Self(tag));
        }
        Err(format!("`{}` is not a language code such as \"en\", \"en-GB\" or \"cy\"", excerpt(&tag)))
    }
}
