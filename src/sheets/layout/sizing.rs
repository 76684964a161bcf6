//! The search for the largest figures that some pages have room for.

use super::Composer;
use super::cell::Sizing;
use super::document::Block;

use super::pages::PageSpace;
use super::section::Section;

/// The sizes of figures that are tried, from the largest. At 0 each has its least size.
const ZOOMS: [f64; 10] = [1.4, 1.3, 1.2, 1.1, 1.0, 0.9, 0.8, 0.7, 0.6, 0.0];
/// Rules and examples take what room the puzzles leave, and are the first to shrink.
const STRIP_ZOOMS: [f64; 3] = [1.45, 1.3, 1.15];
const SMALL_STRIPS: f64 = 0.8;
/// On a sheet with no more sections than this, each then grows into the room on its own page.
const MAX_GROWN_SECTIONS: usize = 8;

/// How a sheet is set.
#[derive(Clone, Copy)]
pub struct Fit {
    pub sizing: Sizing,
    /// The zoom by which columns are chosen. Beyond it, figures grow only within their columns.
    pub grid_zoom: f64,
    /// That of the pictures of rules and examples.
    pub strip_zoom: f64,
    pub shows_examples: bool,
    pub most_columns: usize,
    /// Whether the partner of a wide figure has a row to itself too. That is taller, but may break into pages better.
    pub keeps_pairs: bool,
}

impl Fit {
    /// The least figures, with nothing given up.
    pub const TIGHT: Self = Self {
        sizing: Sizing { zoom: 0.0, copy_height: Sizing::USUAL_COPY },
        grid_zoom: 0.0,
        strip_zoom: 1.0,
        shows_examples: true,
        most_columns: 4,
        keeps_pairs: false,
    };
    /// For a book that may have any number of pages.
    pub const COMFORTABLE: Self = Self::TIGHT.zoomed(0.7, 0.7);

    const fn zoomed(self, zoom: f64, grid_zoom: f64) -> Self {
        Self { sizing: Sizing { zoom, ..self.sizing }, grid_zoom, ..self }
    }

    const fn with_copies(self, copy_height: f64) -> Self {
        Self { sizing: Sizing { copy_height, ..self.sizing }, ..self }
    }
}

impl Composer<'_> {
    /// What is given up to save room, in order: wide columns, the size of rules and examples, the size of the
    /// copies for trials, and those copies. Only a teacher who names the number of sides can lose the examples too.
    fn economies(&self) -> Vec<Fit> {
        let small =
            if self.large_print { Fit::TIGHT } else { Fit { strip_zoom: SMALL_STRIPS, ..Fit::TIGHT } };
        let mut fits = vec![
            Fit { most_columns: 2, ..Fit::TIGHT },
            Fit::TIGHT,
            small,
            small.with_copies(Sizing::LOWEST_COPY),
        ];
        fits.push(Fit { keeps_pairs: true, ..small.with_copies(Sizing::LOWEST_COPY) });
        fits.extend([Fit::TIGHT, small].map(|fit| fit.with_copies(0.0)));
        if self.set.options.sides.is_some() && !self.large_print {
            let bare = Fit { shows_examples: false, ..small };
            fits.extend([bare, bare.with_copies(0.0)]);
        }
        fits
    }

    pub(super) fn fits_at_all(&self, sections: &[Section], space: PageSpace, pages: usize) -> bool {
        self.economies().into_iter().any(|fit| space.count(&self.blocks(sections, fit, space)) <= pages)
    }

    /// The fewest pages that hold `sections`, whatever has to be given up.
    pub(super) fn least_sides(&self, sections: &[Section], space: PageSpace) -> usize {
        let sides = self.economies().into_iter().map(|fit| space.count(&self.blocks(sections, fit, space)));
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
        let economies = self.economies();
        let (least, together) = [true, false].into_iter().find_map(|together| {
            economies.iter().find(|&&fit| attempt(fit, together).is_some()).map(|&fit| (fit, together))
        })?;
        let attempt = |fit: Fit| Some((fit, attempt(fit, together)?));
        let (grid, _) = ZOOMS.into_iter().find_map(|zoom| attempt(least.zoomed(zoom, zoom)))?;
        let (fit, blocks) = ZOOMS.into_iter().find_map(|zoom| attempt(grid.zoomed(zoom, grid.grid_zoom)))?;
        let mut strips = STRIP_ZOOMS.into_iter().map(|strip_zoom| Fit { strip_zoom, ..fit });
        let (fit, mut blocks) = strips.find_map(attempt).unwrap_or((fit, blocks));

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
