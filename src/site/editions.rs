//! The languages that a site is built in. The site's own is at the top, and each other in a folder named after it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::BuildContext;
use super::address::{self, BaseUrl};
use super::page::{HOME, Page};
use super::settings::{Language, SiteSettings};
use super::translations::Translations;
use crate::error::Result;
use crate::files::source::{SETTINGS, Source};

/// The site in one language.
#[derive(Clone)]
pub struct Edition {
    /// That of its pages, such as `es-MX`.
    pub language: Language,
    /// The language whose strings serve it, such as `es`.
    pub tag: String,
    /// Empty, or such as `es/`.
    pub folder: String,
}

impl Edition {
    /// Those that the settings ask for, or else `only` one, at the top.
    ///
    /// # Errors
    ///
    /// Fails if one of those languages has no strings.
    pub fn all(
        source: &Source,
        settings: &SiteSettings,
        translations: &Translations,
        only: Option<&str>,
    ) -> Result<Vec<Self>> {
        let usual = source.usual_language();
        let tag = only.map_or(Ok(usual), |tag| source.language_named(tag))?;
        let language = if tag == usual { settings.language.clone() } else { Language::known(tag) };
        let mut all = vec![Self { language, tag: tag.to_owned(), folder: String::new() }];
        for language in settings.languages.iter().filter(|&it| only.is_none() && *it != settings.language) {
            let tag = source.language_named(language.tag()).map_err(|error| error.at(SETTINGS))?;
            // The built-in settings list the course's languages, which a site's own lessons may not be in.
            let is_wanted = source.is_overridden(SETTINGS) || translations.has_any(tag);
            if is_wanted && all.iter().all(|edition| edition.tag != tag) {
                let folder = format!("{}/", language.tag());
                all.push(Self { language: language.clone(), tag: tag.to_owned(), folder });
            }
        }
        Ok(all)
    }
}

/// What each edition knows of them all.
pub struct Switch {
    pub editions: Vec<Listed>,
    /// That of the whole site.
    pub base_url: Option<BaseUrl>,
}

pub struct Listed {
    pub edition: Edition,
    pub name: String,
    pub pages: BTreeSet<String>,
}

impl Listed {
    pub fn of(build: &BuildContext, pages: &[Page]) -> Self {
        Self {
            edition: build.edition.clone(),
            name: build.strings().get("language.name"),
            pages: pages.iter().map(|page| page.path.clone()).collect(),
        }
    }
}

/// A page in one language, for the templates.
#[derive(Serialize)]
pub struct LanguageLink<'a> {
    tag: &'a str,
    name: &'a str,
    /// From the top of the edition that shows the link.
    path: String,
    url: Option<String>,
    is_current: bool,
    /// If the language lacks the page, the link leads to its home page.
    has_page: bool,
}

impl Switch {
    /// For the page at `path` of the edition `from`. A site in one language has none.
    pub fn links(&self, from: &Edition, path: &str) -> Vec<LanguageLink<'_>> {
        let listed = self.editions.iter().filter(|_| self.editions.len() > 1);
        let links = listed.map(|Listed { edition, name, pages }| {
            let has_page = pages.contains(path);
            let is_current = edition.folder == from.folder;
            let page = if has_page { path } else { HOME };
            let way = if is_current { String::new() } else { address::root(&from.folder) + &edition.folder };
            LanguageLink {
                tag: edition.language.tag(),
                name,
                path: way + &address::encode(page),
                url: self.base_url.as_ref().map(|base| base.join(&format!("{}{page}", edition.folder))),
                is_current,
                has_page,
            }
        });
        links.collect()
    }

    /// Whether a link on the page at `path` of the edition `from` leads to a page of another.
    pub fn leads_across(&self, from: &Edition, path: &str, link: &str) -> bool {
        let Some(target) = address::resolve(&format!("{}{path}", from.folder), link) else { return false };
        let mut others = self.editions.iter().filter(|other| other.edition.folder != from.folder);
        others.any(|other| {
            target.strip_prefix(&other.edition.folder).is_some_and(|page| other.pages.contains(page))
        })
    }
}
