//! What follows from a language's tag, by CLDR's data: its plural forms, and the way that it is written.
//!
//! Both are worked out when strings are read, and travel among them. So the browser's engine needs no tables.

use icu_locale::subtags::Language;
use icu_locale::{LanguageIdentifier, LocaleDirectionality};
use icu_plurals::{PluralCategory, PluralRules};

use super::{ENGLISH, FORMS, PLURALS, RIGHT_TO_LEFT, Strings};

/// The language of a tag, without its script or region.
pub fn primary(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

/// Whether `tag` is one such as `cy` or `pt-BR`.
pub fn is_tag(tag: &str) -> bool {
    Language::try_from_str(primary(tag)).is_ok() && tag.split('-').skip(1).all(is_subtag)
}

/// Browsers take more after the language than Unicode's identifiers do, as in `zh-yue` or `en-GB-oed`.
fn is_subtag(part: &str) -> bool {
    (2..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The tag as Unicode knows it, or else just its language.
fn identifier(tag: &str) -> LanguageIdentifier {
    tag.parse().or_else(|_| primary(tag).parse()).unwrap_or(LanguageIdentifier::UNKNOWN)
}

/// The place in [`FORMS`] of the form that each number below 200 takes.
fn plurals(tag: &str) -> Vec<u8> {
    let rules = PluralRules::try_new_cardinal(identifier(tag).into()).expect("every language has rules");
    (0..200_usize).map(|n| place_in_forms(rules.category_for(n))).collect()
}

fn place_in_forms(category: PluralCategory) -> u8 {
    match category {
        PluralCategory::Zero => 0,
        PluralCategory::One => 1,
        PluralCategory::Two => 2,
        PluralCategory::Few => 3,
        PluralCategory::Many => 4,
        PluralCategory::Other => 5,
    }
}

/// The forms that a translation needs, each with the first few numbers that take it. `other` is always one.
pub fn forms(tag: &str) -> Vec<(&'static str, Vec<usize>)> {
    let table = plurals(tag);
    let mut forms = Vec::new();
    for (place, form) in (0..).zip(FORMS) {
        let numbers: Vec<usize> = (0..table.len()).filter(|&n| table[n] == place).take(4).collect();
        if form == "other" || !numbers.is_empty() {
            forms.push((form, numbers));
        }
    }
    forms
}

impl Strings {
    /// Adds what follows from the tag.
    pub(super) fn with_grammar(mut self) -> Self {
        let tag = self.tag();
        if is_tag(&tag) && primary(&tag) != ENGLISH {
            self.set(PLURALS, plurals(&tag).into_iter().map(|form| char::from(b'0' + form)).collect());
        }
        if LocaleDirectionality::new_extended().is_right_to_left(&identifier(&tag)) {
            self.set(RIGHT_TO_LEFT, String::new());
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::TAG;

    fn is_right_to_left(tag: &str) -> bool {
        Strings::from_entries([(TAG.to_owned(), tag.to_owned())].into()).with_grammar().is_right_to_left()
    }

    #[test]
    fn a_language_is_written_in_the_direction_of_its_usual_script() {
        for tag in ["ms", "ms-MY", "id", "ha", "az", "uz", "ku", "pa", "tr", "en-GB-oed", "ar-Latn", "qaa"] {
            assert!(!is_right_to_left(tag), "{tag}");
        }
        for tag in ["ar", "ar-EG", "he", "fa", "ur", "ps", "ckb", "dv", "yi", "ms-Arab", "pa-PK", "ar-ary"] {
            assert!(is_right_to_left(tag), "{tag}");
        }
    }

    #[test]
    fn a_language_has_the_plural_forms_of_current_cldr() {
        for (tag, expected) in [
            ("ms", "other"),
            ("pt-PT", "one other"),
            ("pl", "one few many other"),
            ("cy", "zero one two few many other"),
            // Hebrew lost `many`, and Maltese gained `two`, in CLDR 42.
            ("he", "one two other"),
            ("mt", "one two few many other"),
        ] {
            let names: Vec<&str> = forms(tag).into_iter().map(|(form, _)| form).collect();
            assert_eq!(names.join(" "), expected, "{tag}");
        }
    }
}
