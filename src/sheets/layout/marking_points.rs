//! What a full answer has in it. A key says a kind's points once, and always all of them together.

use super::Composer;
use super::document::{Block, BlockKind};
use super::node::Node;
use super::type_style::Role;
use crate::puzzle::{Kind, Level};
use crate::sheets::class_set::{ClassSet, SheetPuzzle, Version};

/// The points of every puzzle of a kind, at some of its levels.
struct Scheme<'a> {
    kind: &'static Kind,
    levels: Vec<Level>,
    points: &'a [String],
}

/// The points that a key gives on its first pages.
pub struct MarkingPoints<'a>(Vec<Scheme<'a>>);

impl<'a> MarkingPoints<'a> {
    pub fn of(set: &'a ClassSet) -> Self {
        let mut schemes: Vec<Scheme> = Vec::new();
        for &kind in &set.contents.kinds {
            for &level in kind.levels() {
                let puzzles = set.versions.iter().flat_map(Version::puzzles);
                let mut puzzles =
                    puzzles.filter(|puzzle| puzzle.kind.name == kind.name && puzzle.level == level);
                let Some(points) = puzzles.next().map(|first| &first.marking_points[..]) else { continue };
                if puzzles.any(|other| other.marking_points != points) {
                    continue;
                }
                match schemes.iter_mut().find(|it| it.kind.name == kind.name && it.points == points) {
                    Some(scheme) => scheme.levels.push(level),
                    None => schemes.push(Scheme { kind, levels: vec![level], points }),
                }
            }
        }
        Self(schemes)
    }

    /// Those to print beside `puzzle`: all of its points, or none if the key has given them.
    pub fn beside(&self, puzzle: &SheetPuzzle) -> String {
        let is_given = |it: &Scheme| it.kind.name == puzzle.kind.name && it.levels.contains(&puzzle.level);
        if self.0.iter().any(is_given) { String::new() } else { bullets(&puzzle.marking_points) }
    }
}

impl Composer<'_> {
    pub(super) fn marking_points(&self, all: &MarkingPoints) -> Vec<Block> {
        let block = |scheme: &Scheme| {
            let title = scheme.kind.string("title", self.strings);
            let mut puzzles = self.set.versions.iter().flat_map(Version::puzzles);
            let has_other_levels =
                puzzles.any(|it| it.kind.name == scheme.kind.name && !scheme.levels.contains(&it.level));
            let levels =
                if has_other_levels { format!(" ({})", self.levels(&scheme.levels)) } else { String::new() };
            let intro = self.strings.fill("paper.key.full_marks", &[("kind", &title)]);
            let words = format!("{intro}{levels}\n{}", bullets(scheme.points));
            Block::new(BlockKind::Row, Node::text(Role::Note, &words, self.text, self.width))
        };
        all.0.iter().filter(|scheme| !scheme.points.is_empty()).map(block).collect()
    }

    /// "Level: 2", or "Levels: 1, 2 and 3".
    pub(super) fn levels(&self, levels: &[Level]) -> String {
        let key = if levels.len() == 1 { "paper.key.level" } else { "paper.key.levels" };
        let numbers = self.strings.all_of(levels.iter().map(|level| level.number().to_string()));
        self.strings.fill(key, &[("value", &numbers)])
    }
}

pub fn bullets(points: &[String]) -> String {
    points.iter().map(|point| format!("•\u{a0}{point}")).collect::<Vec<_>>().join("\n")
}
