//! A language's strings files, laid over the English.

use std::collections::{BTreeMap, BTreeSet};

use super::grammar::{self, primary};
use super::rewording::{self, Entry};
use super::{BUILTIN, ENGLISH, ENGLISH_OF, FOREIGN, FORMS, PARTIAL, Rewording, Strings, TAG, next_gap};
use crate::error::{Error, Result};
use crate::originals::Originals;

/// A language can do without these.
const OPTIONAL: [&str; 3] = ["language.aliases", "language.note", TAG];

/// One file of a language.
pub struct StringsFile {
    pub path: String,
    pub text: String,
    /// Whether it is the site's, and not built in.
    pub is_own: bool,
}

/// The strings of one language.
pub struct Translation {
    pub strings: Strings,
    /// What the site's own files say, which a pack keeps.
    pub own: BTreeMap<String, String>,
    /// The keys that are still in English.
    pub missing: Vec<String>,
    pub set_aside: Vec<Error>,
}

impl Translation {
    /// Later `files` win, as that of a region does over that of its language.
    ///
    /// # Errors
    ///
    /// If a file is not TOML that holds only text, or has a key or a gap that no release had.
    pub fn new(tag: &str, files: &[StringsFile], originals: &Originals) -> Result<Self> {
        let english = Strings::default();
        let mut said = BTreeMap::new();
        let mut own = BTreeMap::new();
        let mut set_aside = Vec::new();
        for file in files {
            let read = Rewording::of_translation(&file.path, &file.text, originals)?;
            if file.is_own {
                own.extend(read.own.clone());
            }
            said.extend(read.own);
            set_aside.extend(read.set_aside);
        }
        let mut strings = english.clone();
        let mut missing = Vec::new();
        if primary(tag) != ENGLISH {
            // A plural is translated once it has the form `other`, and then has none of the English forms.
            let translated: BTreeSet<String> = said.keys().cloned().collect();
            said.retain(|key, _| translated.contains(&deciding_key(&english, key)));
            strings.words_mut().retain(|key, _| !translated.contains(&deciding_key(&english, key)));
            missing.extend(
                strings.words.iter().filter(|(key, text)| is_required(key, text)).map(|(key, _)| key.clone()),
            );
            strings.set("language.name", tag.to_owned());
            strings.set("language.aliases", String::new());
            strings.set(FOREIGN, String::new());
        }
        strings.words_mut().extend(said);
        strings.set(TAG, tag.to_owned());
        if !missing.is_empty() {
            add_english(&mut strings, &english, &missing);
        }
        Ok(Self { strings: strings.with_grammar(), own, missing, set_aside })
    }

    /// What its user is to be told.
    pub fn warnings(&self, tag: &str) -> Vec<Error> {
        let lacking = (!self.missing.is_empty()).then(|| {
            let strings = if self.missing.len() == 1 {
                "1 string".into()
            } else {
                format!("{} strings", self.missing.len())
            };
            Error::new(format!("the language `{tag}` lacks {strings}, so some sentences are in English"))
                .with_hint("`pencilproof check` lists them")
        });
        self.set_aside.iter().take(1).cloned().chain(lacking).collect()
    }

    /// The part of [`Self::own`] that can be on paper.
    pub fn own_for_packs(&self) -> BTreeMap<String, String> {
        self.own.clone().into_iter().filter(|(key, _)| Strings::is_for_engine(key)).collect()
    }

    /// The file that starts a translation: every key of the English, empty, under the wording to start `from`.
    pub fn blank_file(tag: &str, from: &Strings) -> String {
        let forms = grammar::forms(tag);
        let examples = forms.iter().map(|(form, numbers)| match &numbers[..] {
            [] => format!("#   {form}: in place of any form that is left empty\n"),
            _ => format!("#   {form}: {}\n", Vec::from_iter(numbers.iter().map(usize::to_string)).join(", ")),
        });
        let mut file = format!(
            "# The words of the language `{tag}`. Write each between its quotes; an empty one is not translated yet.\n\
             # Keep the names of gaps such as {{n}}, and put them in any order. A plural has these forms, for numbers like:\n\
             {}",
            examples.collect::<String>()
        );
        let mut entries = rewording::entries(BUILTIN).expect("the built-in strings are valid");
        entries.sort_by_key(|entry| entry.offset);
        let mut started = BTreeSet::new();
        for Entry { key, .. } in entries.iter().filter(|entry| entry.key != TAG) {
            let stem = Strings::default().plural_of(key);
            if !started.insert(stem.unwrap_or(key)) {
                continue;
            }
            file.push('\n');
            for text in keys_of(key, stem, FORMS).iter().filter_map(|key| from.words.get(key)) {
                file += &format!("# {}\n", serde_json::json!(text));
            }
            for key in keys_of(key, stem, forms.iter().map(|(form, _)| *form)) {
                file += &format!("{key} = \"\"\n");
            }
        }
        file
    }
}

/// The key whose presence says that `key` is translated: its own, or its plural's form `other`.
fn deciding_key(english: &Strings, key: &str) -> String {
    english.plural_of(key).map_or_else(|| key.to_owned(), |stem| format!("{stem}.other"))
}

/// Whether a language is incomplete without this string.
fn is_required(key: &str, text: &str) -> bool {
    has_words(text) && !OPTIONAL.contains(&key)
}

/// The keys of these forms of the plural `stem`, or `key` alone if it is no plural.
fn keys_of<'a>(key: &str, stem: Option<&str>, forms: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    match stem {
        Some(stem) => forms.into_iter().map(|form| format!("{stem}.{form}")).collect(),
        None => vec![key.to_owned()],
    }
}

/// Whether it has letters outside its gaps, as ", " and "{vertex}: {colour}" have not.
fn has_words(mut text: &str) -> bool {
    while let Some((before, _, after)) = next_gap(text) {
        if before.contains(char::is_alphabetic) {
            return true;
        }
        text = after;
    }
    text.contains(char::is_alphabetic)
}

/// Gives every string that is not missing its English, for the sentences that must fall back.
fn add_english(strings: &mut Strings, english: &Strings, missing: &[String]) {
    let keys = BTreeSet::from_iter(strings.words.keys().chain(english.words.keys()).cloned());
    for key in keys {
        if missing.binary_search(&key).is_err() {
            let text = english.words.get(&key).or(strings.words.get(&key));
            strings.set(&format!("{ENGLISH_OF}{key}"), text.cloned().unwrap_or_default());
        }
    }
    strings.set(PARTIAL, String::new());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Phrase;

    fn translated(tag: &str, toml: &str) -> Translation {
        let file = StringsFile { path: "s.toml".into(), text: toml.into(), is_own: true };
        Translation::new(tag, &[file], &Originals::default()).unwrap()
    }

    #[test]
    fn a_number_takes_the_form_that_its_language_gives_it() {
        let four = "one = '{n}a'\nfew = '{n}b'\nmany = '{n}c'\nother = '{n}d'";
        assert_eq!(said("ru", four, &[1, 2, 5, 11, 21, 1021, 1012]), "1a 2b 5c 11c 21a 1021a 1012c");
        assert_eq!(said("fr-CA", four, &[0, 1, 2]), "0a 1a 2d");
        assert_eq!(said("fr", "one = 'un'\nother = '{n}d'", &[0, 1]), "0d un");
        assert_eq!(said("ja", "other = '{n}d'", &[1, 2]), "1d 2d");
        assert_eq!(said("es", "one = 'una'", &[1, 2]), "1 move 2 moves");
    }

    fn said(tag: &str, forms: &str, numbers: &[usize]) -> String {
        let strings = translated(tag, &format!("[sprouts_reason.moves]\n{forms}")).strings;
        Vec::from_iter(numbers.iter().map(|&n| strings.count("sprouts_reason.moves", n, &[]))).join(" ")
    }

    #[test]
    fn a_sentence_that_lacks_a_string_is_all_in_english() {
        let toml = "triumph.move = '{colour} en {vertex}'\ntriumph.vertex = 'fila {row}, {place}'\n\
                    colour.R.name = 'rojo'\ncolour.G.letter = 'V'";
        let strings = translated("es", toml).strings;
        let vertex = Phrase::fill("triumph.vertex", &[("row", &4), ("place", &2)]);
        let moves = ["colour.R.name", "colour.G.name"]
            .map(|key| Phrase::fill("triumph.move", &[("colour", &Phrase::new(key)), ("vertex", &vertex)]));
        assert_eq!(
            strings.render(&Phrase::sentences(moves.clone())),
            "rojo en fila 4, 2 green at row 4, place 2"
        );
        assert_eq!(
            strings.render(&Phrase::with_commas(moves)),
            "red at row 4, place 2, green at row 4, place 2"
        );
        // A picture's letter stays, and a gap that the string does not use does not count.
        let letter = Phrase::all_of([Phrase::symbol("colour.G.letter"), Phrase::new("colour.R.name")]);
        assert_eq!(strings.render(&letter), "V and red");
        let unused = Phrase::fill("colour.R.name", &[("other", &Phrase::new("colour.G.name"))]);
        assert_eq!(strings.render(&unused), "rojo");
    }

    #[test]
    fn a_blank_file_is_valid_and_lacks_everything() {
        let file = Translation::blank_file("ar", &Strings::default());
        assert!(
            file.contains("\nsprouts_reason.moves.two = \"\"\n") && file.contains("#   few: 3, 4, 5, 6\n")
        );
        let arabic = translated("ar", &file);
        assert!(arabic.own.is_empty() && arabic.missing.len() > 1_000 && arabic.strings.is_right_to_left());
        let filled = translated("ar", &file.replace("= \"\"", "= \"x\""));
        assert_eq!(filled.missing, [""; 0]);
    }
}
