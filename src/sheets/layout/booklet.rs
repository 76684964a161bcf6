//! A puzzle book: a cover, its contents and rules, the puzzles from easy to hard, and the answers.

use std::collections::BTreeSet;

use super::document::{Block, BlockKind, Page};
use super::node::{Align, Border, Node};
use super::pages::PageSpace;
use super::section::Section;
use super::sheet::reminder;
use super::sizing::Fit;
use super::type_style::Role;
use super::{Composer, GUTTER};
use crate::sheets::class_set::{Sheet, Version};

/// The most figures on a cover.
const COVER_FIGURES: usize = 4;
const COVER_INSET: f64 = 9.0;
const PAGES_A_FOLDED_LEAF: usize = 4;
/// Lines of the contents that stay together.
const CONTENTS_LINES: usize = 8;

impl Composer<'_> {
    pub(super) fn booklet(&self, sheet: &Sheet) -> Vec<Page> {
        let version = &self.set.versions[sheet.version];
        let sections = self.sections(version);
        let space = self.book_space();
        let answers = self.answers_at_the_back(version);
        // The last page of a folded book is its back cover, which anybody can see.
        let back_cover = usize::from(self.format.folded);
        let around = 1 + back_cover + space.count(&self.front(version, &sections, |_| 0, 0)) + answers.len();
        let comfortable = space.count(&self.blocks(&sections, Fit::COMFORTABLE, space));
        let all =
            (around + comfortable).next_multiple_of(if self.format.folded { PAGES_A_FOLDED_LEAF } else { 1 });
        let room = all - around;
        let mut puzzles = space.spread(self.fit(&sections, space, room), room);
        puzzles.resize_with(room.max(puzzles.len()), || self.working_page());

        let first_page = all - back_cover - answers.len() - room + 1;
        let start = |section| {
            let has_it = |page: &Page| page.blocks.iter().any(|block| block.section == Some(section));
            first_page + puzzles.iter().position(has_it).unwrap_or(0)
        };
        let front = space.flow(self.front(version, &sections, start, first_page + room));
        let mut pages = vec![self.cover(sheet)];
        pages.extend(front.into_iter().chain(puzzles).chain(answers));
        let title = self.set.options.title();
        self.add_running_heads(&mut pages, title, &self.label(version), |page| reminder(page, &sections));
        pages.resize_with(pages.len() + back_cover, Page::default);
        pages
    }

    fn book_space(&self) -> PageSpace {
        self.page_space(None, &self.running_head(self.set.options.title(), "", ""))
    }

    fn subtitle(&self, title: &str) -> Block {
        Block::new(
            BlockKind::Heading,
            Node::text(Role::Subtitle, title, self.text, self.width).bookmarked(title),
        )
    }

    /// The contents, given the page on which each section starts and that of the answers, and the rules.
    fn front(
        &self,
        version: &Version,
        sections: &[Section],

        start: impl Fn(usize) -> usize,
        answers: usize,
    ) -> Vec<Block> {
        let entry = |(index, section): (usize, &Section)| {
            let title = match section {
                Section::Play(pages) => self.strings.get(&format!("kind.{}.title", pages[0].sheet.name)),
                Section::Puzzles(run) => {
                    let first = &run.cells[0];
                    let stars = if first.starred { first.puzzle.level.number() } else { 0 };
                    format!("{} {}", first.puzzle.kind.string("title", self.strings), "★".repeat(stars))
                }
                Section::Question { .. } => return None,
            };
            Some((title, start(index)))
        };
        let back = (!version.items.is_empty()).then(|| (self.word("booklet.answers"), answers));
        let number_width = 3.0 * self.text.em();
        let line = |(title, page): (String, usize)| {
            let title = Node::text(Role::Note, title.trim(), self.text, self.width - number_width);
            let page = Node::text(Role::Note, &page.to_string(), self.text, number_width).aligned(Align::End);
            Node::row(0.0, [title, page]).framed(Border::Rule, 0.6)
        };
        let lines: Vec<Node> = sections.iter().enumerate().filter_map(entry).chain(back).map(line).collect();
        let mut blocks = vec![self.subtitle(&self.word("booklet.contents_title"))];
        let pieces = lines.chunks(if lines.len() > 2 * CONTENTS_LINES { CONTENTS_LINES } else { usize::MAX });
        blocks.extend(pieces.map(|lines| Block::new(BlockKind::Row, Node::column(0.6, lines.to_vec()))));
        for rules in &self.set.rules {
            blocks.push(self.subtitle(&rules.title));
            blocks.extend(self.captioned(&rules.frames, 1.0));
        }
        blocks
    }

    fn answers_at_the_back(&self, version: &Version) -> Vec<Page> {
        if version.items.is_empty() {
            return Vec::new();
        }
        let small = Self {
            text: if self.large_print { self.text } else { self.text.sized(super::KEY_TEXT) },
            ..*self
        };
        let mut blocks = vec![self.subtitle(&self.word("booklet.answers"))];
        blocks.extend(small.reasoned_answers(version, None));
        self.book_space().flow(blocks)
    }

    fn cover(&self, sheet: &Sheet) -> Page {
        let version = &self.set.versions[sheet.version];
        let width = self.width - 2.0 * COVER_INSET;
        let height = self.height - 2.0 * COVER_INSET - 2.0;
        let mut lines = Vec::new();
        if !version.items.is_empty() {
            lines.push(self.strings.count("paper.booklet.contents", version.items.len(), &[]));
            lines.extend(self.is_graded(version).then(|| self.word("booklet.stars")));
        }
        lines.extend(Some(self.label(version)).filter(|label| !label.is_empty()));
        let title = self.set.options.title();
        let large = self.text.sized(super::ORDINARY_TEXT).times(if title.chars().count() > 40 {
            1.1
        } else {
            width / 84.0
        });
        let words = [
            Node::text(Role::Title, title, large, width).bookmarked(title),
            Node::text(Role::Instructions, &lines.join("\n"), self.text, width),
        ];
        let words = words.map(|node| node.aligned(Align::Center));
        let words = Node::column(GUTTER, std::iter::once(self.logo().centred(width)).chain(words));
        let fields = self.beside_practice(width, |width| self.fields(&sheet.name, width));

        let mut kinds = BTreeSet::new();
        let puzzles = self.sections(version).into_iter().filter_map(|section| match section {
            Section::Puzzles(run) => {
                let first = run.cells[0].puzzle;
                kinds.insert(first.kind.name).then_some(&first.figure)
            }
            Section::Play(pages) => pages[0].boards.first(),
            Section::Question { .. } => None,
        });
        let figures: Vec<_> = puzzles.take(COVER_FIGURES).collect();
        let columns = figures.len().clamp(1, 2);
        let room = 0.7 * (height - words.height - fields.height).max(1.0);
        let cell_width = (width + GUTTER) / columns as f64 - GUTTER;
        let cell_height = room / figures.len().div_ceil(2).max(1) as f64;
        let rows = figures.chunks(columns).map(|row| {
            let picture = |figure| Node::picture(self.fitted(figure, 0.85 * cell_width, 0.9 * cell_height));
            Node::row(GUTTER, row.iter().map(|&figure| picture(figure).within(cell_width, cell_height)))
                .centred(width)
        });
        let pictures = Node::column(0.0, rows);
        let gap = Node::space(width, (height - words.height - pictures.height - fields.height) / 3.0);

        let cover = Node::column(0.0, [gap.clone(), words, gap.clone(), pictures, gap, fields]);
        Page {
            gap: 0.0,
            blocks: vec![Block::new(BlockKind::Cover, cover.framed(Border::Cover, COVER_INSET))],
            ..Page::default()
        }
    }
}
