//! Who shares a sheet. A group is one pupil, or all the pupils who have the same letter.

use std::collections::BTreeMap;

use super::Order;
use crate::puzzle::Levels;
use crate::sheets::pack::PackedSheet;
use crate::sheets::pupil::plain_name;

pub struct Group {
    /// Stands for the group when its puzzles are drawn: a pupil's name, or else a number.
    pub seed: String,
    pub label: String,
    pub levels: Levels,
    /// Whether it keeps its puzzles even if another group draws some of the same.
    pub stands_alone: bool,
    /// Indexes of the pupils.
    pub members: Vec<usize>,
    /// The codes of the sheet that it has already, in the pack that the order goes on from.
    pub kept: Option<Vec<String>>,
}

/// Versions rotate among the pupils of one level, and no two levels share a letter: pupils with the
/// same letter can always work together. The groups that keep their sheets come first.
pub fn groups(order: &Order) -> Vec<Group> {
    let mut builder = GroupBuilder { order, groups: Vec::new() };
    let mut others = Vec::new();
    for index in 0..order.pupils.len() {
        match order.earlier.as_ref().and_then(|earlier| earlier.kept_by(index)) {
            Some(sheet) => builder.keep(index, sheet),
            None => others.push(index),
        }
    }
    for index in others {
        match order.options.versions {
            Some(versions) => builder.rotate(index, versions),
            None => builder.number(index),
        }
    }
    builder.groups
}

struct GroupBuilder<'a> {
    order: &'a Order,
    groups: Vec<Group>,
}

impl GroupBuilder<'_> {
    fn keep(&mut self, pupil: usize, sheet: &PackedSheet) {
        let is_same = |group: &&mut Group| {
            group.label == sheet.label
                && group.levels == sheet.level
                && group.kept.as_ref() == Some(&sheet.codes)
        };
        match self.groups.iter_mut().find(is_same) {
            Some(group) => group.members.push(pupil),
            None => self.start(pupil, sheet.seed.clone(), sheet.label.clone(), Some(sheet.codes.clone())),
        }
    }

    /// Gives the pupil the next version of their level.
    fn rotate(&mut self, pupil: usize, versions: usize) {
        let levels = self.order.levels_of(&self.order.pupils[pupil]);
        let mut at_level: Vec<_> = self.groups.iter_mut().filter(|group| group.levels == levels).collect();
        let turn = at_level.iter().map(|group| group.members.len()).sum::<usize>() % versions;
        if let Some(group) = at_level.get_mut(turn) {
            return group.members.push(pupil);
        }
        let label = (self.groups.len()..).map(letters).find(|label| !self.is_taken(label));
        self.start(pupil, format!("version {levels} {turn}"), label.unwrap_or_default(), None);
    }

    /// Gives the pupil a sheet of their own, under the number that they had or else the next one.
    fn number(&mut self, pupil: usize) {
        let name = plain_name(&self.order.pupils[pupil].name);
        let mut seeds = (0..).map(|count| match name.as_str() {
            "" => format!("copy {}", pupil + count),
            name => format!("pupil {count} {name}"),
        });
        let seed = seeds.find(|seed| self.groups.iter().all(|group| group.seed != *seed));
        let had = self.order.earlier.as_ref().and_then(|earlier| earlier.label_of(pupil));
        let last: Option<usize> = self.labels().filter_map(|label| label.parse().ok()).max();
        let label = had.map_or_else(|| last.unwrap_or(0).saturating_add(1).to_string(), String::from);
        self.start(pupil, seed.unwrap_or_default(), label, None);
    }

    fn start(&mut self, pupil: usize, seed: String, label: String, kept: Option<Vec<String>>) {
        let first = &self.order.pupils[pupil];
        self.groups.push(Group {
            seed,
            label,
            levels: self.order.levels_of(first),
            stands_alone: self.order.options.deals_alone(&first.name),
            members: vec![pupil],
            kept,
        });
    }

    /// A label that was once printed is never given to another sheet.
    fn labels(&self) -> impl Iterator<Item = &str> {
        let printed = self.order.earlier.iter().flat_map(|earlier| &earlier.pack.sheets);
        printed.map(|sheet| &*sheet.label).chain(self.groups.iter().map(|group| &*group.label))
    }

    fn is_taken(&self, label: &str) -> bool {
        self.labels().any(|taken| taken == label)
    }
}

/// How often `key` has been counted before.
pub fn next_number<K: Ord>(counts: &mut BTreeMap<K, usize>, key: K) -> usize {
    let count = counts.entry(key).or_default();
    *count += 1;
    *count - 1
}

/// A to Z, then AA, AB and so on.
fn letters(number: usize) -> String {
    let before = if number < 26 { String::new() } else { letters(number / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (number % 26) as u8))
}
