//! One shaped text, and its lines in a column of any width. Lengths are in ems.

use std::ops::Range;

use unicode_bidi::{BidiInfo, Level};
use unicode_linebreak::BreakOpportunity;
use unicode_segmentation::UnicodeSegmentation;

use super::{Glyph, Letters};

/// Lets a text fit a column that was made exactly as wide as it.
const ROUNDING: f64 = 1e-3;

pub struct ShapedText {
    pub text: String,
    pub right_to_left: bool,
    /// In the order of reading.
    runs: Vec<Run>,
    /// For each byte, and for the end, the width of all that comes before it.
    offsets: Vec<f32>,
    /// Where a line may end, or must.
    breaks: Vec<(usize, BreakOpportunity)>,
}

/// Some letters of one font and one direction.
pub struct Run {
    pub letters: Letters,
    /// Whether it is to be bold, though its font is not.
    pub needs_thickening: bool,
    level: Level,
    /// From left to right. A picture of letters counts as one glyph.
    glyphs: Vec<Glyph>,
}

impl Run {
    pub(super) fn new(
        text: &str,
        range: Range<usize>,
        level: Level,
        letters: Letters,
        needs_thickening: bool,
    ) -> Self {
        let one_glyph =
            |advance| vec![Glyph { id: 0, letters: range.clone(), advance, x_offset: 0.0, y_offset: 0.0 }];
        let glyphs = match &letters {
            Letters::Font(font) => font.shape(text, range.clone(), level.is_rtl()),
            Letters::Picture(lettering) => one_glyph(lettering.width),
            Letters::Missing => one_glyph(text[range.clone()].graphemes(true).count() as f32),
        };
        Self { letters, needs_thickening, level, glyphs }
    }

    fn glyphs_on(&self, line: &Range<usize>) -> Option<&[Glyph]> {
        let first = self.glyphs.iter().position(|glyph| line.contains(&glyph.letters.start))?;
        let last = self.glyphs.iter().rposition(|glyph| line.contains(&glyph.letters.start))?;
        Some(&self.glyphs[first..=last])
    }
}

impl ShapedText {
    pub(super) fn new(text: &str, right_to_left: bool, runs: Vec<Run>) -> Self {
        let mut offsets = vec![0.0; text.len() + 1];
        for glyph in runs.iter().flat_map(|run| &run.glyphs) {
            offsets[glyph.letters.start + 1] += glyph.advance;
        }
        for at in 1..offsets.len() {
            offsets[at] += offsets[at - 1];
        }
        let breaks = unicode_linebreak::linebreaks(text).collect();
        Self { text: text.to_owned(), right_to_left, runs, offsets, breaks }
    }

    /// Its width on a single line.
    pub fn width(&self) -> f64 {
        self.width_of(&(0..self.text.len()))
    }

    pub fn width_of(&self, line: &Range<usize>) -> f64 {
        f64::from(self.offsets[line.end] - self.offsets[line.start])
    }

    /// The first piece of it that nothing can draw.
    pub fn first_missing(&self) -> Option<&str> {
        let run = self.runs.iter().find(|run| matches!(run.letters, Letters::Missing))?;
        Some(&self.text[run.glyphs[0].letters.clone()])
    }

    /// The bytes of each line, without the spaces at its end.
    pub fn lines(&self, width: f64) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let end = (start < self.text.len()).then(|| self.line_end(start, width))?;
            let line = self.trimmed(start..end);
            start = end;
            Some(line)
        })
    }

    fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        range.start..range.start + self.text.as_bytes()[range].trim_ascii_end().len()
    }

    /// The last place at which a line from `start` may end. A word that is wider than the column is cut.
    fn line_end(&self, start: usize, width: f64) -> usize {
        let fits = |end: usize| self.width_of(&self.trimmed(start..end)) <= width + ROUNDING;
        let mut best = None;
        for &(end, opportunity) in &self.breaks[self.breaks.partition_point(|&(end, _)| end <= start)..] {
            if !fits(end) {
                break;
            }
            best = Some(end);
            if opportunity == BreakOpportunity::Mandatory {
                break;
            }
        }
        best.unwrap_or_else(|| {
            let mut ends =
                self.text[start..].grapheme_indices(true).map(|(at, letter)| start + at + letter.len());
            let first = ends.next().unwrap_or(self.text.len());
            ends.take_while(|&end| fits(end)).last().unwrap_or(first)
        })
    }

    /// The runs of one line from left to right, each with those of its glyphs that are on the line.
    pub fn runs_on(&self, line: &Range<usize>) -> Vec<(&Run, &[Glyph])> {
        let runs: Vec<_> = self.runs.iter().filter_map(|run| Some((run, run.glyphs_on(line)?))).collect();
        let levels: Vec<Level> = runs.iter().map(|(run, _)| run.level).collect();
        BidiInfo::reorder_visual(&levels).into_iter().map(|index| runs[index]).collect()
    }
}
