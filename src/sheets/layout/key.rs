//! The teacher's key: the marking grid, and then each version's answers in pictures or in full.

use std::collections::BTreeSet;

use super::Composer;
use super::document::{Block, BlockKind, Document};
use super::marking_points::MarkingPoints;
use super::node::Node;
use super::pages::height_of;
use super::type_style::Role;
use crate::locale::Strings;
use crate::puzzle::Level;
use crate::sheets::class_set::{ClassSet, Sheet, Version};
use crate::sheets::options::KeyStyle;

/// A version that more pupils than this share lists them only in the grid.
const MAX_NAMES: usize = 4;

impl<'a> Composer<'a> {
    pub(super) fn key(&self) -> Document {
        let title = self.strings.fill("paper.key.title", &[("title", &self.set.options.title())]);
        let space = self.titled_space(&title);
        let words =
            |text: &str| Block::new(BlockKind::Row, Node::text(Role::Note, text, self.text, self.width));
        let gap = height_of(&[words("")]);
        let mut blocks = vec![words(&self.summary())];
        blocks.extend(self.set.translations.iter().map(|translation| words(&self.note_on(translation))));
        if self.set.versions.iter().all(|version| version.items.is_empty()) {
            blocks.push(words(&self.word("key.no_answers")));
        } else {
            blocks.extend(self.grid_blocks(space.on(0) - height_of(&blocks) - gap, space.on(1) - gap));
        }
        // Written questions are the same for everybody.
        let first = self.set.versions.iter().take(1).flat_map(|version| version.items.iter().zip(1..));
        blocks.extend(first.filter_map(|(item, number)| self.model_answer(number, &item.task)));

        let said = MarkingPoints::of(self.set);
        blocks.extend(self.marking_points(&said));

        for version in self.marked_versions() {
            let owner = self.owner(version);
            let heading = Node::text(Role::Subtitle, &owner, self.text, self.width).bookmarked(&owner);
            let answers = match self.set.options.key() {
                KeyStyle::Table => Vec::new(),
                KeyStyle::Pictures => {
                    self.answer_pictures(version, &said, space.on(1) / 2.0 - heading.height - gap)
                }
                KeyStyle::Full => self.reasoned_answers(version, Some(&said)),
            };
            if !answers.is_empty() && !owner.is_empty() {
                blocks.push(Block::new(BlockKind::Heading, heading));
            }
            blocks.extend(answers);
        }
        let pages = self.titled_pages(&title, blocks);
        self.document(title, vec![pages])
    }

    /// Versions that share a label differ only in their print, and are marked as one.
    pub(super) fn marked_versions(&self) -> impl Iterator<Item = &'a Version> + use<'a> {
        let mut labels = BTreeSet::new();
        self.set.versions.iter().filter(move |version| labels.insert(&version.label))
    }

    /// "Sheet B · Ada; Ben".
    pub(super) fn owner(&self, version: &Version) -> String {
        let has_it = |sheet: &&Sheet| self.set.versions[sheet.version].label == version.label;
        let sheets = self.set.sheets.iter().filter(has_it).filter(|sheet| !sheet.name.is_empty());
        let names: Vec<&str> = sheets.map(|sheet| sheet.name.as_str()).collect();
        let names = if names.len() > MAX_NAMES { String::new() } else { names.join("; ") };
        let parts = [self.label(version), names];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    /// Who has that language, and how to read the letters that they write for colours.
    fn note_on(&self, set: &ClassSet) -> String {
        let strings = &set.strings;
        let names: Vec<&str> = set.sheets.iter().map(|sheet| sheet.name.as_str()).collect();
        let (language, names) = (strings.get("language.name"), names.join("; "));
        let note = self.strings.fill("paper.key.in_language", &[("language", &language), ("sheets", &names)]);
        let mut puzzles = set.versions.iter().flat_map(Version::puzzles);
        let has_letters = puzzles.any(|puzzle| puzzle.figure.has_colour_letters);
        let letters = |strings: &Strings| {
            self.strings
                .all_of(["R", "G", "B", "Y"].map(|name| strings.get(&format!("colour.{name}.letter"))))
        };
        let ours = letters(self.strings);
        let theirs = letters(strings);
        if ours == theirs || !has_letters {
            return note;
        }
        format!("{note} {}", self.strings.fill("paper.key.letters", &[("ours", &ours), ("theirs", &theirs)]))
    }

    /// Those of the puzzles, or of the boards if there are no puzzles.
    fn levels_dealt(&self) -> Vec<Level> {
        let versions = &self.set.versions;
        let mut levels: BTreeSet<Level> =
            versions.iter().flat_map(Version::puzzles).map(|it| it.level).collect();
        if levels.is_empty() {
            levels.extend(versions.iter().flat_map(|version| version.levels.range()));
        }
        levels.into_iter().collect()
    }

    fn summary(&self) -> String {
        let options = &self.set.options;
        let fact = |key: &str, value: &dyn std::fmt::Display| {
            self.strings.fill(&format!("paper.key.{key}"), &[("value", &value)])
        };
        let mut facts = vec![fact("seed", &options.seed()), self.levels(&self.levels_dealt())];
        facts.extend(options.count.map(|count| fact("count", &count)));
        facts.push(fact("sheets", &self.set.sheets.len()));
        facts.extend(options.versions.map(|versions| fact("versions", &versions)));
        facts.push(fact("paper", &self.format.paper.label(self.strings)));
        let flags = [
            ("colour", options.colour),
            ("large_print", options.large_print),
            ("duplex", options.duplex),
            ("no_codes", options.no_codes),
            ("booklet", options.booklet),
        ];
        facts.extend(flags.iter().filter(|(_, on)| *on).map(|(key, _)| self.word(&format!("key.{key}"))));
        let titles = self.set.contents.names().map(|name| self.strings.get(&format!("kind.{name}.title")));
        let titles = titles.collect::<Vec<_>>().join("; ");
        let kinds = if titles.is_empty() { titles } else { fact("kinds", &titles) };
        format!("{}\n{kinds}", facts.join(" · ")).trim_end().to_owned()
    }
}
