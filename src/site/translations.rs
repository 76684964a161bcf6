//! Which files of `content/` are translations of which, as `sprouts.es.md` is of `sprouts.md`.

use std::collections::BTreeMap;

use super::page::Page;
use crate::files::source::Source;
use crate::originals::fingerprint;

/// Starts the line on which a translation has its original's fingerprint.
const STAMP: &str = "translated_from";

/// The path of each translation, by its language and then by the path of its original, which need not exist.
#[derive(Clone, Default)]
pub struct Translations(BTreeMap<String, BTreeMap<String, String>>);

impl Translations {
    pub fn of(source: &Source) -> Self {
        let languages = source.languages();
        let mut found = Self::default();
        for (file, _) in source.under("content/") {
            if let [ending, tag, stem] = file.rsplitn(3, '.').collect::<Vec<_>>()[..]
                && languages.contains(&tag)
                && !stem.ends_with('/')
            {
                found.0.entry(tag.into()).or_default().insert(format!("{stem}.{ending}"), file.into());
            }
        }
        found
    }

    pub fn files(&self) -> impl Iterator<Item = &String> {
        self.0.values().flat_map(BTreeMap::values)
    }

    pub fn has_any(&self, tag: &str) -> bool {
        self.0.contains_key(tag)
    }

    /// The files of `content/` in one language, by the paths of their originals. `es-MX` has those of `es` too.
    pub fn files_in(&self, tag: &str, source: &Source) -> BTreeMap<String, String> {
        let mut files: BTreeMap<_, _> =
            source.under("content/").map(|(file, _)| (file.into(), file.into())).collect();
        for translation in self.files() {
            files.remove(translation);
        }
        for (_, own) in self.0.iter().filter(|(wider, _)| format!("{tag}-").starts_with(&format!("{wider}-")))
        {
            files.extend(own.clone());
        }
        files
    }

    /// The lessons that have no translation.
    pub fn lacking(&self, tag: &str, source: &Source) -> Vec<String> {
        let files = self.files_in(tag, source).into_iter();
        files
            .filter(|(original, file)| original == file && Page::path_for(file).is_some())
            .map(|(file, _)| file)
            .collect()
    }

    /// Each translation that does not have its original's fingerprint, and what to do about it.
    pub fn outdated(&self, source: &Source) -> Vec<String> {
        let pairs = self.0.values().flatten();
        pairs.filter_map(|(original, file)| how_to_update(original, file, source)).collect()
    }
}

/// What to do about a translated lesson or plan that does not have its original's fingerprint.
fn how_to_update(original: &str, file: &str, source: &Source) -> Option<String> {
    let is_plan = file.ends_with(".toml");
    if !is_plan && Page::path_for(file).is_none() {
        return None;
    }
    let current = fingerprint(source.bytes(original)?);
    let text = source.text(file).ok()?;
    let problem = match text.lines().find(|line| line.trim_start_matches(['#', ' ']).starts_with(STAMP)) {
        Some(stamp) if stamp.contains(&current) => return None,
        Some(_) => format!("{original} has changed since"),
        None => format!("it does not say which version of {original} it follows"),
    };
    let comment = if is_plan { "# " } else { "" };
    Some(format!(
        "{file}: {problem}; once it is up to date, give it the line  {comment}{STAMP}: \"{current}\""
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_course_is_all_in_spanish_and_up_to_date() {
        let source = Source::embedded();
        let translations = Translations::of(&source);
        assert_eq!(translations.lacking("es", &source), [""; 0]);
        let outdated = translations.outdated(&source);
        assert!(outdated.is_empty(), "{}", outdated.join("\n"));
    }
}
