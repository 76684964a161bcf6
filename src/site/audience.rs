//! Front matter that says whether a page is for readers, as this program and other tools spell it.
//!
//! A key that speaks of this lets its page be published only if its value plainly says so. Case, hyphens and
//! quotes make no difference.

use serde_json::Value;

use crate::error::{Error, Result, excerpt};

/// Keys whose yes keeps a page from readers. As values, these words keep it from them too.
const WITHHOLDING: &str = "draft private hidden unlisted unpublished invisible secret confidential internal wip \
    headless nopublish notpublished donotpublish dontpublish notforreaders teacheronly teachersonly staffonly \
    borrador privado privada oculto oculta";
/// Keys whose no keeps a page from readers.
const PUBLISHING: &str = "published publish dgpublish public visible listed live render publicado publicada \
    publicar publico";
/// Keys that keep a page from readers if they say yes, and that otherwise list parts of a page.
const SOMETIMES_WITHHOLDING: &str = "hide exclude ignore";
/// Keys whose value says how far along a page is, or who may see it.
const STATUSES: &str = "status poststatus publishstatus visibility estado visibilidad";
/// The values of those that let a page be published, besides the words of [`PUBLISHING`].
const FINISHED: &str = "final finished complete completed done ready released stable new active";
/// Keys that have other uses too, so that only a word of [`WITHHOLDING_LABELS`] among their values counts.
const LABELS: &str = "tag tags category categories type state stage access audience";
const WITHHOLDING_LABELS: &str = "draft drafts private unpublished confidential wip borrador privado";
/// Tables in which Zola and Hugo keep further settings.
const TABLES: &str = "extra params build";
/// How like one of the switches another must be to count as a slip.
const NEAR: f64 = 0.8;

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Readers,
    AuthorOnly,
}

impl Audience {
    /// Who a page with this entry in its front matter is for, if the entry speaks of that.
    ///
    /// # Errors
    ///
    /// Fails if it speaks of that, but not plainly.
    pub fn of(key: &str, value: &Value) -> Result<Option<Self>> {
        let folded = letters_of(key);
        let name = folded.strip_prefix("is").unwrap_or(&folded);
        let switch = yes_or_no(value);
        let is_withheld = if is_among(name, WITHHOLDING) {
            switch.ok_or_else(|| unclear(key, value, "true or false"))?
        } else if is_among(name, PUBLISHING) {
            !(is_date(value) || switch.ok_or_else(|| unclear(key, value, "true or false"))?)
        } else if is_among(name, STATUSES) {
            !is_finished(value).ok_or_else(|| unclear(key, value, "published or draft"))?
        } else if is_among(name, SOMETIMES_WITHHOLDING) && switch == Some(true)
            || is_among(name, LABELS) && words_of(value).iter().any(|word| is_among(word, WITHHOLDING_LABELS))
        {
            true
        } else if let Some(table) = value.as_object().filter(|_| is_among(name, TABLES)) {
            let inner = table.iter().map(|(key, value)| Self::of(key, value)).collect::<Result<Vec<_>>>()?;
            return Ok(inner.contains(&Some(Self::AuthorOnly)).then_some(Self::AuthorOnly));
        } else if let Some(meant) = switch.and_then(|_| nearest_switch(name)) {
            return Err(Error::unknown("setting", key, [meant]).into_failure());
        } else {
            return Ok(None);
        };
        Ok(Some(if is_withheld { Self::AuthorOnly } else { Self::Readers }))
    }
}

/// Whether a value is a plain yes or no, as that of a switch is.
pub fn is_switch(value: &Value) -> bool {
    !value.is_number() && !words_of(value).is_empty() && yes_or_no(value).is_some()
}

fn yes_or_no(value: &Value) -> Option<bool> {
    match words_of(value).concat().as_str() {
        "true" | "yes" | "y" | "on" | "1" | "always" | "si" | "sí" => Some(true),
        // An editor leaves the value of an unticked box empty.
        "false" | "no" | "n" | "off" | "0" | "never" | "" => Some(false),
        _ => None,
    }
}

fn is_finished(status: &Value) -> Option<bool> {
    let word = words_of(status).concat();
    if is_among(&word, PUBLISHING) || is_among(&word, FINISHED) {
        return Some(true);
    }
    is_among(&word, WITHHOLDING).then_some(false)
}

/// Other tools give the day on which a page was published under the same key as whether it is.
fn is_date(value: &Value) -> bool {
    words_of(value).iter().any(|word| word.len() == 4 && word.bytes().all(|byte| byte.is_ascii_digit()))
}

fn nearest_switch(name: &str) -> Option<&'static str> {
    let switches = WITHHOLDING.split(' ').chain(PUBLISHING.split(' '));
    let likenesses = switches.map(|known| (strsim::normalized_damerau_levenshtein(name, known), known));
    let (likeness, nearest) = likenesses.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= NEAR).then_some(nearest)
}

fn unclear(key: &str, value: &Value, choices: &str) -> Error {
    let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let entry = excerpt(&format!("{key}: {written}"));
    Error::new(format!("`{entry}` does not say plainly whether this page is for readers"))
        .with_hint(format!("make it {choices}, or remove it"))
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn letters_of(key: &str) -> String {
    key.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

/// The words of a value, in lower case.
fn words_of(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::Array(items) => items.iter().flat_map(words_of).collect(),
        Value::String(text) => split_words(text),
        other => split_words(&other.to_string()),
    }
}

fn split_words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}
