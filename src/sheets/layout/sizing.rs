//! The search for the largest figures, and the most examples, that some pages have room for.

use super::Composer;
use super::cell::{Scratch, Sizing};
use super::document::Block;
use super::example::ExampleSize;
use super::pages::PageSpace;
use super::section::Section;

/// The sizes of figures that are tried, from the largest. At 0 each has its least size.
const ZOOMS: [f64; 10] = [1.4, 1.3, 1.2, 1.1, 1.0, 0.9, 0.8, 0.7, 0.6, 0.0];
/// Examples take what room the puzzles leave.
const EXAMPLE_ZOOMS: [f64; 3] = [1.45, 1.3, 1.15];
/// On a sheet with no more sections than this, each then grows into the room on its own page.
const MAX_GROWN_SECTIONS: usize = 8;

/// How a sheet is set.
#[derive(Clone, Copy)]
pub struct Fit {
    pub sizing: Sizing,
    /// The zoom by which columns are chosen. Beyond it, figures grow only within their columns.
    pub grid_zoom: f64,
    /// How many of the examples are shown.
    pub examples: usize,
    pub example: ExampleSize,
}

impl Fit {
    /// The least figures, with nothing given up but the examples after the first.
    pub const TIGHT: Self = Self {
        sizing: Sizing { zoom: 0.0, scratch: Scratch::InARow },
        grid_zoom: 0.0,
        examples: 1,
        example: ExampleSize::Full(1.0),
    };
    /// For a book that may have any number of pages.
    pub const COMFORTABLE: Self = Self { examples: usize::MAX, ..Self::TIGHT.zoomed(0.7, 0.7) };

    const fn zoomed(self, zoom: f64, grid_zoom: f64) -> Self {
        Self { sizing: Sizing { zoom, ..self.sizing }, grid_zoom, ..self }
    }
}

impl Composer<'_> {
    /// What is given up to save room, in order: examples but the first, its size, boards for trials, and
    /// then the example's reason or, on a sheet of several parts, the whole of it. Large print keeps its
    /// example as it is.
    fn economies(&self, sections: &[Section]) -> Vec<Fit> {
        let has_example =
            |section: &&Section| matches!(section, Section::Puzzles(run) if run.example.is_some());
        let examples = sections.iter().filter(has_example).count().max(1);
        let mut fits: Vec<Fit> =
            (1..=examples).rev().map(|examples| Fit { examples, ..Fit::TIGHT }).collect();
        let with = |scratch, fit: Fit| Fit { sizing: Sizing { scratch, ..fit.sizing }, ..fit };
        let tucked = |fit| with(Scratch::Tucked, fit);
        let unscratched = |fit| with(Scratch::LeftOut, fit);
        if self.large_print {
            fits.extend([tucked(Fit::TIGHT), unscratched(Fit::TIGHT)]);
            return fits;
        }
        let small = Fit { example: ExampleSize::Small, ..Fit::TIGHT };
        let least = if sections.len() > 1 {
            Fit { examples: 0, ..small }
        } else {
            Fit { example: ExampleSize::Bare, ..small }
        };
        fits.extend([small, tucked(Fit::TIGHT), tucked(small)]);
        fits.extend([unscratched(Fit::TIGHT), unscratched(small), least, unscratched(least)]);
        fits
    }

    pub(super) fn fits_at_all(&self, sections: &[Section], space: PageSpace, pages: usize) -> bool {
        self.economies(sections)
            .into_iter()
            .any(|fit| space.count(&self.blocks(sections, fit, space)) <= pages)
    }

    /// The fewest pages that hold `sections`, whatever has to be given up.
    pub(super) fn least_sides(&self, sections: &[Section], space: PageSpace) -> usize {
        let sides =
            self.economies(sections).into_iter().map(|fit| space.count(&self.blocks(sections, fit, space)));
        sides.min().unwrap_or(1)
    }

    /// The most generous setting of `sections` on so many pages, or the tight one if they need more.
    pub(super) fn fit(&self, sections: &[Section], space: PageSpace, pages: usize) -> Vec<Block> {
        self.most_generous(sections, space, pages).unwrap_or_else(|| self.blocks(sections, Fit::TIGHT, space))
    }

    fn most_generous(&self, sections: &[Section], space: PageSpace, pages: usize) -> Option<Vec<Block>> {
        let attempt = |fit: Fit, together: bool| {
            Some(self.blocks(sections, fit, space)).filter(|blocks| space.holds(blocks, pages, together))
        };
        let economies = self.economies(sections);
        let (least, together) = [true, false].into_iter().find_map(|together| {
            economies.iter().find(|&&fit| attempt(fit, together).is_some()).map(|&fit| (fit, together))
        })?;
        let attempt = |fit: Fit| Some((fit, attempt(fit, together)?));
        let (grid, _) = ZOOMS.into_iter().find_map(|zoom| attempt(least.zoomed(zoom, zoom)))?;
        let (fit, blocks) = ZOOMS.into_iter().find_map(|zoom| attempt(grid.zoomed(zoom, grid.grid_zoom)))?;
        let mut examples =
            EXAMPLE_ZOOMS.into_iter().map(|zoom| Fit { example: ExampleSize::Full(zoom), ..fit });
        let (fit, mut blocks) = examples.find_map(attempt).unwrap_or((fit, blocks));

        if (2..=MAX_GROWN_SECTIONS).contains(&sections.len()) {
            for zoom in ZOOMS.into_iter().rev().filter(|&zoom| zoom > fit.sizing.zoom) {
                let larger = self.blocks(sections, fit.zoomed(zoom, fit.grid_zoom), space);
                for section in 0..sections.len() {
                    let grown = with_section(&blocks, &larger, section);
                    if space.holds(&grown, pages, together) {
                        blocks = grown;
                    }
                }
            }
        }
        Some(blocks)
    }
}

/// `blocks`, with one section as it is in `others`.
fn with_section(blocks: &[Block], others: &[Block], section: usize) -> Vec<Block> {
    let section = Some(section);
    let before = blocks.iter().filter(|block| block.section < section);
    let after = blocks.iter().filter(|block| block.section > section);
    before.chain(others.iter().filter(|block| block.section == section)).chain(after).cloned().collect()
}
