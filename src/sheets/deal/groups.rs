//! Who shares a sheet. A group is one pupil, or all the pupils who have the same letter.

use std::collections::BTreeMap;

use crate::puzzle::Levels;
use crate::sheets::pupil::plain_name;
use crate::sheets::{Pupil, SheetOptions};

pub struct Group {
    /// Stands for the group when its puzzles are drawn: a pupil's name, or else a number.
    pub seed: String,
    pub label: String,
    pub levels: Levels,
    /// Whether it keeps its puzzles even if another group draws some of the same.
    pub stands_alone: bool,
    /// Indexes of the pupils.
    pub members: Vec<usize>,
}

/// Versions rotate among the pupils of one level, and no two levels share a letter: pupils with the
/// same letter can always work together.
pub fn groups(options: &SheetOptions, pupils: &[Pupil]) -> Vec<Group> {
    let mut groups = Vec::<Group>::new();
    let mut at_level = BTreeMap::new();
    let mut namesakes = BTreeMap::new();
    for (index, pupil) in pupils.iter().enumerate() {
        let name = plain_name(&pupil.name);
        let levels = pupil.levels.unwrap_or(options.levels());
        let seed = match options.versions {
            Some(versions) => format!("version {levels} {}", next_number(&mut at_level, levels) % versions),
            None if name.is_empty() => format!("copy {index}"),
            None => format!("pupil {} {name}", next_number(&mut namesakes, name.clone())),
        };
        if let Some(group) = groups.iter_mut().find(|group| group.seed == seed) {
            group.members.push(index);
            continue;
        }
        let label = if options.versions.is_some() { letters(groups.len()) } else { (index + 1).to_string() };
        groups.push(Group {
            seed,
            label,
            levels,
            stands_alone: options.deals_alone(&name),
            members: vec![index],
        });
    }
    groups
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
