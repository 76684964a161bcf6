//! Words of the teacher's own, which a plan may give in several languages.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Error, Result, excerpt};
use crate::locale::{ENGLISH, is_tag, primary};

/// A title, a question or an answer: `"Quiz"`, or `{ en = "Quiz", es = "Prueba" }`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Translated {
    ForAll(String),
    ByLanguage(#[ts(type = "Record<string, string>")] BTreeMap<String, String>),
}

impl Translated {
    /// The words in the first of `tags` that it has, or else in English, or else in any language. Those for `es`
    /// serve `es-MX`, and the other way round. An empty text counts as none.
    pub fn for_reader(&self, tags: &[&str]) -> &str {
        let texts = match self {
            Self::ForAll(text) => return text,
            Self::ByLanguage(texts) => texts,
        };
        let find = |is_wanted: &dyn Fn(&str) -> bool| {
            texts.iter().find(|(tag, text)| is_wanted(tag) && !text.is_empty()).map(|(_, text)| text.as_str())
        };
        let nearest = |wanted: &&str| {
            find(&|tag| tag.eq_ignore_ascii_case(wanted))
                .or_else(|| find(&|tag| primary(tag).eq_ignore_ascii_case(primary(wanted))))
        };
        tags.iter().chain([&ENGLISH]).find_map(nearest).or_else(|| find(&|_| true)).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.for_reader(&[]).is_empty()
    }

    /// The same, with each text as `tidy` gives it back.
    ///
    /// # Errors
    ///
    /// Fails if `tidy` does, or if a language is not named by its tag.
    pub fn tidied(&self, tidy: impl Fn(&str) -> Result<String>) -> Result<Self> {
        let texts = match self {
            Self::ForAll(text) => return tidy(text).map(Self::ForAll),
            Self::ByLanguage(texts) => texts,
        };
        if let Some(name) = texts.keys().find(|tag| !is_tag(tag)) {
            return Err(Error::new(format!("`{}` is not the tag of a language", excerpt(name)))
                .with_hint("write it as in { en = \"Quiz\", es = \"Prueba\" }"));
        }
        let tidied = texts.iter().map(|(tag, text)| Ok((tag.clone(), tidy(text)?)));
        tidied.collect::<Result<_>>().map(Self::ByLanguage)
    }
}

impl Default for Translated {
    fn default() -> Self {
        String::new().into()
    }
}

impl From<String> for Translated {
    fn from(text: String) -> Self {
        Self::ForAll(text)
    }
}

impl FromStr for Translated {
    type Err = Infallible;

    fn from_str(text: &str) -> std::result::Result<Self, Infallible> {
        Ok(text.to_owned().into())
    }
}
