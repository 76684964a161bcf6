//! The printed words by which sheets, keys, hints and marks are known.

use std::collections::BTreeSet;

use crate::files::source::Source;

/// Every known wording of one label, without its spaces, which a PDF need not keep.
pub struct Label {
    /// Under `paper`, in the strings.
    key: &'static str,
    wordings: BTreeSet<String>,
}

impl Label {
    /// What earlier releases printed is `released`, and stays known however the strings change.
    fn new(key: &'static str, released: [&str; 2]) -> Self {
        Self { key, wordings: released.map(without_spaces).into() }
    }

    /// Of a string with gaps, only the words before the first count.
    fn add(&mut self, text: &str, is_right_to_left: bool) {
        let wording = without_spaces(text.split('{').next().unwrap_or(text));
        if wording.is_empty() {
            return;
        }
        // A PDF holds its letters from left to right.
        if is_right_to_left {
            self.wordings.insert(wording.chars().rev().collect());
        }
        self.wordings.insert(wording);
    }

    pub fn is(&self, text: &str) -> bool {
        self.wordings.contains(&without_spaces(text))
    }

    pub fn starts(&self, text: &str) -> bool {
        self.wordings.iter().any(|wording| text.starts_with(wording))
    }

    pub fn ends(&self, text: &str) -> bool {
        self.wordings.iter().any(|wording| text.ends_with(wording))
    }

    /// The text before it and the text after it, for each place at which it stands in `text`.
    pub fn splits<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let places = self.wordings.iter().flat_map(|wording| text.match_indices(wording));
        places.map(|(start, found)| (&text[..start], &text[start + found.len()..]))
    }
}

pub struct SheetWords {
    pub name: Label,
    pub class: Label,
    pub date: Label,
    /// As in "Sheet B".
    pub sheet_label: Label,
    pub sheet_column: Label,
    pub score_column: Label,
    /// As in "Mark 1".
    pub mark_column: Label,
    /// As in a gradebook's "out of 6".
    pub out_of: Label,
    pub seed: Label,
    pub hints_instruction: Label,
    pub everybody: Label,
}

impl SheetWords {
    /// Those of the earlier releases, and those of each of the site's languages.
    pub fn of(source: &Source) -> Self {
        let mut words = Self {
            name: Label::new("name", ["Name", "Nombre"]),
            class: Label::new("class", ["Class", "Clase"]),
            date: Label::new("date", ["Date", "Fecha"]),
            sheet_label: Label::new("sheet", ["Sheet", "Hoja"]),
            sheet_column: Label::new("key.sheet", ["Sheet", "Hoja"]),
            score_column: Label::new("key.score", ["Score", "Puntos"]),
            mark_column: Label::new("marks.column", ["Mark", "Nota"]),
            out_of: Label::new("report.out_of", ["out of", "sobre"]),
            seed: Label::new("key.seed", ["Seed:", "Semilla:"]),
            hints_instruction: Label::new("hints.how", ["Hand out one hint", "Da las pistas de una en una"]),
            everybody: Label::new("hints.everybody", ["Everybody", "Toda la clase"]),
        };
        // The build goes on to report a mistake in the strings.
        for translation in source.languages().into_iter().flat_map(|tag| source.translation(tag)) {
            let strings = translation.strings.section("paper");
            for label in words.labels() {
                if let Some(text) = strings.get(label.key) {
                    label.add(text, translation.strings.is_right_to_left());
                }
            }
        }
        words
    }

    fn labels(&mut self) -> [&mut Label; 11] {
        [
            &mut self.name,
            &mut self.class,
            &mut self.date,
            &mut self.sheet_label,
            &mut self.sheet_column,
            &mut self.score_column,
            &mut self.mark_column,
            &mut self.out_of,
            &mut self.seed,
            &mut self.hints_instruction,
            &mut self.everybody,
        ]
    }
}

pub fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
