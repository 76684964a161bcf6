//! One class set in several languages. It is dealt once, and each puzzle is then worded again from its code, so a
//! seed gives the same puzzles in them all.

use super::class_set::{Sheet, Task, Version};
use super::layout::Layout;
use super::{ClassSet, Settings, map_all};
use crate::error::Result;
use crate::locale::{ENGLISH, Languages, Strings};
use crate::puzzle::Puzzle;

/// The sheets of one language that is not the teacher's.
#[derive(Clone, Debug)]
pub struct TranslatedSet {
    pub tag: String,
    pub strings: Strings,
    /// Its versions are numbered as the whole set's are, but only those of its own sheets are in its words.
    pub set: ClassSet,
}

impl Settings {
    /// The strings to deal in. How many puzzles fill the sides, and which, depends on how long the words are.
    pub fn dealt_in<'a>(&self, languages: &'a Languages) -> &'a Strings {
        if self.sides.is_some() { &languages.english } else { &languages.usual }
    }

    /// The tag of the teacher's language.
    pub fn tag(&self) -> &str {
        self.language.as_deref().unwrap_or(ENGLISH)
    }
}

impl ClassSet {
    /// A set that was dealt in [`Settings::dealt_in`], in the teacher's language and with each pupil's.
    pub fn translated(mut self, languages: &Languages) -> Result<Self> {
        let dealt_in = self.settings.dealt_in(languages);
        let is_translated =
            self.settings.language.is_some() || self.sheets.iter().any(|sheet| sheet.language.is_some());
        if is_translated && self.settings.sides.is_some() {
            // Too many puzzles for the sides in English are refused in any language.
            let mut english = self.clone();
            english.settings.language = None;
            english.sheets.iter_mut().for_each(|sheet| sheet.language = None);
            Layout::new(&english, self.settings.paper, dealt_in)?.sheets()?;
        }
        if *dealt_in != languages.usual {
            self = self.worded(dealt_in, &languages.usual, self.sheets.clone())?;
        }
        self.with_translations(languages)
    }

    /// Adds each pupil's language to a set that is in the teacher's.
    pub fn with_translations(mut self, languages: &Languages) -> Result<Self> {
        let mut translations = Vec::<TranslatedSet>::new();
        for tag in self.sheets.iter().filter_map(|sheet| sheet.language.as_ref()) {
            if translations.iter().all(|done| done.tag != *tag) {
                let strings = languages.of_pupil(tag)?;
                let sheets = self.sheets.iter().filter(|sheet| sheet.language.as_ref() == Some(tag));
                let set = self.worded(&languages.usual, strings, sheets.cloned().collect())?;
                translations.push(TranslatedSet { tag: tag.clone(), strings: strings.clone(), set });
            }
        }
        self.translations = translations;
        Ok(self)
    }

    /// `sheets` of this set, which is worded by `old`, in the words of `new`.
    fn worded(&self, old: &Strings, new: &Strings, sheets: Vec<Sheet>) -> Result<Self> {
        let mut settings = self.settings.clone();
        // A title that the teacher wrote stays.
        if settings.title == self.choice.title(old) {
            settings.title.clear();
        }
        let (settings, choice) = settings.complete(new)?;
        let mut set = Self { settings, choice, sheets, ..self.clone() };
        let is_held = |index: &usize| set.sheets.iter().any(|sheet| sheet.version == *index);
        let held: Vec<usize> = (0..self.versions.len()).filter(is_held).collect();
        let puzzles = held.iter().flat_map(|&index| self.versions[index].puzzles());
        let puzzles: Vec<&Puzzle> = self.examples.iter().chain(puzzles).collect();
        let all = puzzles.len() - self.examples.len();
        let mut worded = map_all(&puzzles, |puzzle| Ok(puzzle.with_strings(new).among(all))).into_iter();
        set.examples = worded.by_ref().take(self.examples.len()).collect::<Result<_>>()?;
        for index in held {
            let Version { seed, levels, count, .. } = &self.versions[index];
            let play = set.choice.play_pages([&set.settings.seed, seed], *levels, *count, new)?;
            let version = &mut set.versions[index];
            version.play = play;
            for item in version.items.iter_mut().filter(|item| item.puzzle().is_some()) {
                if let Some(puzzle) = worded.next() {
                    item.task = Task::Puzzle(puzzle?.into());
                }
            }
        }
        Ok(set)
    }
}
