//! Hints, to cut up and hand out: a card for each kind of puzzle, and in a small set a strip for each puzzle too.

use super::Composer;
use super::STEP;
use super::answers::numbered_puzzles;
use super::document::{Block, BlockKind, Page};
use super::node::{Border, Node};
use super::pages::height_of;
use super::strip::Panel;
use super::type_style::Role;
use crate::puzzle::Kind;
use crate::sheets::class_set::{SheetPuzzle, Version};

const INSET: f64 = 2.0;
/// The narrowest slip, in ems.
const NARROWEST: f64 = 13.0;
/// A set with more different sheets than this would have too many strips to cut up.
const MAX_SHEETS_WITH_STRIPS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
struct Hint<'a> {
    puzzle: usize,
    step: usize,
    words: &'a str,
}

fn hints_of(version: &Version) -> Vec<Hint<'_>> {
    let steps = numbered_puzzles(version).flat_map(|(number, puzzle)| {
        puzzle.hints.iter().zip(1..).map(move |(words, step)| Hint { puzzle: number, step, words })
    });
    steps.collect()
}

impl Composer<'_> {
    pub(super) fn hints_title(&self) -> String {
        self.strings.fill("paper.hints.title", &[("title", &self.set.options.title())])
    }

    /// For the sheets in this language.
    pub(super) fn hints(&self) -> Vec<Page> {
        let is_held = |index: usize| {
            self.set.sheets.iter().any(|sheet| sheet.version == index && sheet.language == self.set.language)
        };
        let held = self.set.versions.iter().enumerate().filter(|(index, _)| is_held(*index));
        let versions: Vec<&Version> = held.map(|(_, version)| version).collect();
        if versions.is_empty() {
            return Vec::new();
        }
        let title = self.hints_title();
        let has_strips = self.marked_versions().count() <= MAX_SHEETS_WITH_STRIPS;
        let how = self.word(if has_strips { "hints.how" } else { "hints.how_of_cards" });
        let how = Node::text(Role::Instructions, &how, self.text, self.width);
        let mut blocks = vec![Block::new(BlockKind::Row, how)];
        let space = self.titled_space(&title);
        let gap = height_of(&[Block::new(BlockKind::Row, Node::nothing())]);
        // A page's strips are one block, so that they touch and one cut parts them.
        let mut strips = Vec::new();
        let mut room = space.on(0) - height_of(&blocks) - gap;

        let own_strips = if has_strips { self.all_strips(&versions) } else { Vec::new() };
        for strip in self.cards(&versions).into_iter().chain(own_strips) {
            if strip.height > room {
                blocks.push(Block::new(BlockKind::Row, Node::column(0.0, strips.drain(..))));
                room = space.on(1) - gap;
            }
            room -= strip.height;
            strips.push(strip);
        }
        blocks.push(Block::new(BlockKind::Row, Node::column(0.0, strips)));
        self.titled_pages(&title, blocks)
    }

    /// One for each kind, in each size of print that somebody reads.
    fn cards(&self, versions: &[&Version]) -> Vec<Node> {
        let mut cards = Vec::new();
        for large_print in [false, true] {
            let readers =
                versions.iter().filter(|version| self.for_version(version).large_print == large_print);
            let mut puzzles: Vec<&SheetPuzzle> = readers.flat_map(|version| version.puzzles()).collect();
            puzzles.sort_by_key(|puzzle| puzzle.level);
            for kind in &self.set.contents.kinds {
                let of_kind = puzzles.iter().copied().filter(|puzzle| puzzle.kind.name == kind.name);
                cards.extend(self.in_print(large_print).card(kind, &Vec::from_iter(of_kind)));
            }
        }
        cards
    }

    /// The easiest example, and the first hint of each level, which all its `puzzles` share. No level is named.
    fn card(&self, kind: &Kind, puzzles: &[&SheetPuzzle]) -> Option<Node> {
        let inset = 2.0 * INSET;
        let width = self.width - 2.0 * inset;
        let introduction = self.set.introduction(puzzles.first()?)?;
        let mut panels: Vec<Panel> =
            introduction.examples.iter().flat_map(|it| Panel::in_sequence(it)).collect();
        if panels.is_empty() {
            panels.extend(introduction.rules.iter().map(Panel::apart));
        }
        let mut hints: Vec<&String> = Vec::new();
        for level in puzzles.chunk_by(|a, b| a.level == b.level) {
            let first =
                level[0].hints.first().filter(|&hint| level.iter().all(|it| it.hints.first() == Some(hint)));
            hints.extend(first.filter(|hint| !hints.contains(hint)));
        }
        let title = self.strings.fill("paper.hints.card", &[("kind", &kind.string("title", self.strings))]);
        let hints =
            hints.iter().map(|hint| Node::text(Role::Note, &format!("•\u{a0}{hint}"), self.text, width));
        let mut parts = vec![Node::text(Role::Subtitle, &title, self.text, width)];
        parts.extend(hints.chain([self.strip(&panels, 1.0, width)]));
        Some(Node::column(STEP, parts).framed(Border::Cut, inset))
    }

    /// A hint that is the same for the whole class is printed once, and then each version's own.
    fn all_strips(&self, versions: &[&Version]) -> Vec<Node> {
        let all: Vec<Vec<Hint>> = versions.iter().copied().map(hints_of).collect();
        let is_shared = |hint: &&Hint| all.len() > 1 && all.iter().all(|hints| hints.contains(hint));
        let shared: Vec<Hint> = all.iter().take(1).flatten().filter(is_shared).copied().collect();
        let strips = |composer: Self, owner: &str, hints: &[Hint]| {
            let puzzles = hints.chunk_by(|a, b| a.puzzle == b.puzzle);
            puzzles.flat_map(|hints| composer.strips(owner, hints)).collect::<Vec<_>>()
        };
        let class = self.in_print(self.set.options.large_print);
        let mut nodes = strips(class, &self.word("hints.everybody"), &shared);
        for (version, mut hints) in versions.iter().zip(all) {
            let composer = self.for_version(version);
            hints.retain(|hint| composer.has_own_large_print() || !shared.contains(hint));
            nodes.extend(strips(composer, &self.owner(version), &hints));
        }
        nodes
    }

    fn strips(&self, owner: &str, hints: &[Hint]) -> Vec<Node> {
        let text = if self.large_print { self.text } else { self.text.times(11.0 / 12.0) };
        let columns = ((self.width / (NARROWEST * text.em())) as usize).min(hints.len()).max(1);
        let width = self.width / columns as f64 - 2.0 * INSET;
        let slip = |hint: &Hint| {
            let which =
                self.strings.fill("paper.hints.label", &[("puzzle", &hint.puzzle), ("step", &hint.step)]);
            let label = if owner.is_empty() { which } else { format!("{which} · {owner}") };
            let label = Node::text(Role::Note, &label, text.times(0.7).bold(), width);
            Node::column(0.0, [label, Node::text(Role::Note, hint.words, text, width)])
        };
        let slips: Vec<Node> = hints.iter().map(slip).collect();
        let strip = |slips: &[Node]| {
            let height = slips.iter().map(|slip| slip.height).fold(0.0, f64::max);
            let framed = slips.iter().map(|slip| slip.clone().padded(height).framed(Border::Cut, INSET));
            Node::row(0.0, framed)
        };
        slips.chunks(columns).map(strip).collect()
    }
}
