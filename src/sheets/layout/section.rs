//! The sections of a sheet: a run of puzzles of one kind, under one heading, or a question, or a game.

use std::collections::BTreeSet;

use super::Composer;
use super::cell::Cell;
use super::document::{Block, BlockKind};
use super::pages::PageSpace;
use super::sizing::Fit;
use crate::sheets::class_set::{BoardsPage, Captioned, Task, Version};
use crate::sheets::options::Question;

pub enum Section<'a> {
    Play(&'a [BoardsPage]),
    Puzzles(Puzzles<'a>),
    Question { number: usize, question: &'a Question, points: Option<usize> },
}

#[derive(Default)]
pub struct Puzzles<'a> {
    pub cells: Vec<Cell<'a>>,
    /// The question, if they all ask the same.
    pub question: &'a str,
    /// The rules and the example that they need, and that the sheet has not shown yet.
    pub rules: Vec<&'a Captioned>,
    pub examples: &'a [Vec<Captioned>],
    /// A sheet says once how to ring a reply, and once what the copies are for.
    pub is_first_to_ring: bool,
    pub is_first_with_trials: bool,
}

/// What a sheet has shown so far.
#[derive(Default)]
struct Shown<'a> {
    rules: BTreeSet<&'a str>,
    /// Each by its kind and its captions.
    examples: BTreeSet<(&'a str, Vec<&'a str>)>,
    rings: bool,
    trials: bool,
}

impl<'a> Composer<'a> {
    pub(super) fn sections(&self, version: &'a Version) -> Vec<Section<'a>> {
        let games = version.boards.chunk_by(|a, b| a.sheet.name == b.sheet.name);
        let mut sections: Vec<Section> = games.map(Section::Play).collect();
        let starred = self.is_graded(version);
        for (item, number) in version.items.iter().zip(1..) {
            let puzzle = match &item.task {
                Task::Puzzle(puzzle) => &**puzzle,
                Task::Question(question) => {
                    sections.push(Section::Question { number, question, points: item.points });
                    continue;
                }
            };
            let cell = Cell { number, puzzle, points: item.points, asked: false, starred };
            match sections.last_mut() {
                Some(Section::Puzzles(run)) if run.cells[0].puzzle.kind.name == puzzle.kind.name => {
                    run.cells.push(cell);
                }
                _ => sections.push(Section::Puzzles(Puzzles { cells: vec![cell], ..Puzzles::default() })),
            }
        }
        let mut shown = Shown::default();
        let played = version.boards.iter().flat_map(|page| &page.rules);
        shown.rules.extend(played.map(|rule| rule.caption.as_str()));
        for section in &mut sections {
            if let Section::Puzzles(run) = section {
                self.introduce(run, &mut shown);
            }
        }
        sections
    }

    fn introduce(&self, run: &mut Puzzles<'a>, shown: &mut Shown<'a>) {
        let first = run.cells[0].puzzle;
        if run.cells.iter().all(|cell| cell.puzzle.question == first.question) {
            run.question = &first.question;
            run.cells.iter_mut().for_each(|cell| cell.asked = true);
        }
        let puzzles = || run.cells.iter().map(|cell| cell.puzzle);
        let introductions = || puzzles().filter_map(|puzzle| self.set.introduction(puzzle));
        let rules = introductions().flat_map(|introduction| &introduction.rules);
        run.rules = rules.filter(|rule| shown.rules.insert(&rule.caption)).collect();
        let worked = introductions().find(|introduction| !introduction.examples.is_empty());
        let worked =
            worked.filter(|it| shown.examples.insert((first.kind.name, it.example_captions().collect())));
        run.examples = worked.map_or(&[], |introduction| &introduction.examples);
        let rings = puzzles().flat_map(|puzzle| &puzzle.replies).any(|reply| !reply.options.is_empty());
        let trials = puzzles().any(|puzzle| puzzle.needs.trials);
        run.is_first_to_ring = rings && !shown.rings;
        run.is_first_with_trials = trials && !shown.trials;
        shown.rings |= rings;
        shown.trials |= trials;
    }

    /// Whether it is a book of puzzles at several levels.
    pub(super) fn is_graded(&self, version: &Version) -> bool {
        self.set.options.booklet && version.levels.range().len() > 1
    }

    pub(super) fn blocks(&self, sections: &[Section], fit: Fit, space: PageSpace) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (index, section) in sections.iter().enumerate() {
            let more = match section {
                Section::Play(pages) => self.play(pages, fit),
                Section::Puzzles(run) => self.puzzles(run, fit),
                Section::Question { number, question, points } => {
                    let pieces = self.written(*number, question, *points).into_iter();
                    pieces.map(|piece| Block::new(BlockKind::Row, piece)).collect()
                }
            };
            blocks.extend(more.into_iter().map(|block| Block { section: Some(index), ..block }));
        }
        space.split_tall(blocks)
    }
}
