//! The teacher's report: what to teach again, who needs help or more, a chart, and each pupil's progress.

use std::collections::BTreeSet;

use kurbo::{Rect, Shape as _};

use super::document::{Block, BlockKind, Document, Page};
use super::marking::{CELL_INSET, table_blocks};
use super::node::{Border, Node, Table};
use super::pages::height_of;
use super::type_style::Role;
use super::{Composer, GUTTER, KEY_TEXT, Layout, STEP};
use crate::figure::{Figure, Ink, Mark};
use crate::puzzle::{Kind, Levels};
use crate::sheets::flat_figure::FlatFigure;
use crate::sheets::marks::summary::{LevelRecord, PupilRecord, SheetRecord, Summary, Topic, TopicRecord};
use crate::sheets::marks::{Outcome, Standing, number_text};

/// The type shrinks through these sizes until the report fits a leaf.
const SIZES: [f64; 4] = [KEY_TEXT, 9.0, 8.0, 7.0];
const SIDES: usize = 2;
/// The table has a column for so many of the latest sets.
const MAX_SETS: usize = 12;
/// The most ideas that are given for a score of several kinds together.
const MAX_IDEAS: usize = 4;
/// Shares of the page's width: the names of the chart's rows, and the least for the names of pupils.
const TOPIC_SHARE: f64 = 0.3;
const NAME_SHARE: f64 = 0.2;
/// In ems: the height of a bar, the words after it, and the widest column of scores.
const BAR_HEIGHT: f64 = 0.9;
const BAR_WORDS: f64 = 5.5;
const WIDEST_SCORE: f64 = 7.0;
/// A table that no page holds whole starts on the first if so many of its lines fit there.
const LEAST_LINES: f64 = 8.0;

impl Layout<'_> {
    pub fn report(&self, summary: &Summary) -> Document {
        let composer = self.composer(self.set, KEY_TEXT, false);
        let mut sized =
            SIZES.into_iter().map(|points| self.composer(self.set, points, false).report(summary));
        let pages = sized.find(|pages| pages.len() <= SIDES).unwrap_or_else(|| composer.report(summary));
        Document { has_names: true, ..composer.document(composer.report_title(summary), vec![pages]) }
    }
}

impl Composer<'_> {
    fn report_title(&self, summary: &Summary) -> String {
        match &summary.titles[..] {
            [title] => self.strings.fill("paper.report.title", &[("title", title)]),
            titles => self.strings.count("paper.report.title_of_sets", titles.len(), &[]),
        }
    }

    fn report(&self, summary: &Summary) -> Vec<Page> {
        let title = self.report_title(summary);
        let mut blocks =
            vec![self.report_heading("teach_again"), self.paragraph(&self.weakest_idea(summary))];
        blocks.extend([
            self.report_heading("help"),
            self.paragraph(&self.pupils_who_are(Standing::Weak, summary)),
        ]);
        blocks.extend([
            self.report_heading("more"),
            self.paragraph(&self.pupils_who_are(Standing::Strong, summary)),
        ]);
        blocks.extend([self.report_heading("chart"), self.chart(summary)]);

        let lead_in =
            [self.report_heading("progress"), self.paragraph(&self.table_legend(summary)).leading()];
        let space = self.titled_space(&title);
        let above = height_of(&lead_in) + height_of(&[self.paragraph("")]);
        let left = space.on(0) - height_of(&blocks) - above;
        let table = self.progress(summary);
        let next_page = space.on(1) - above;
        let starts_here =
            table.height() <= left || table.height() > next_page && left >= LEAST_LINES * self.text.line();
        let further = space.on(1) - height_of(&[self.paragraph("")]);
        blocks.extend(lead_in);
        blocks.extend(table_blocks(&table, if starts_here { left } else { next_page }, further));
        self.titled_pages(&title, blocks)
    }

    fn report_word(&self, key: &str) -> String {
        self.word(&format!("report.{key}"))
    }

    fn report_heading(&self, key: &str) -> Block {
        let words = self.report_word(key);
        Block::new(
            BlockKind::Heading,
            Node::text(Role::Subtitle, &words, self.text, self.width).bookmarked(&words),
        )
    }

    fn paragraph(&self, words: &str) -> Block {
        Block::new(BlockKind::Row, Node::text(Role::Note, words, self.text, self.width))
    }

    fn topic_name(&self, topic: &Topic, summary: &Summary) -> String {
        match topic {
            Topic::Kind(kind) => kind.string("title", self.strings),
            Topic::Written => self.report_word("written"),
            Topic::Mixed { set, .. } => {
                self.strings.fill("paper.report.mixed", &[("title", &summary.titles[*set])])
            }
        }
    }

    fn percent(&self, percent: usize) -> String {
        self.strings.fill("paper.report.percent", &[("value", &percent)])
    }

    fn weakest_idea(&self, summary: &Summary) -> String {
        let Some(weakest) = summary.weakest() else { return self.report_word("nothing_missed") };
        let topic = self.topic_name(&weakest.topic, summary);
        let percent = self.percent(weakest.tally().percent());
        let mut lines =
            vec![self.strings.fill("paper.report.weakest", &[("topic", &topic), ("percent", &percent)])];
        lines.extend(weakest.topic.kinds().iter().take(MAX_IDEAS).map(|kind| self.idea_of(kind)));
        lines.join("\n")
    }

    fn idea_of(&self, kind: &Kind) -> String {
        let idea = self.report_word(&format!("idea.{}", kind.name));
        let slide = self.report_word(&format!("slide.{}", kind.name));
        self.strings.fill("paper.report.show", &[("idea", &idea), ("slide", &slide)])
    }

    fn pupils_who_are(&self, standing: Standing, summary: &Summary) -> String {
        let has_one_topic = summary.topics.len() == 1;
        let pupils = summary.with_standing(standing).map(|(pupil, outcome)| {
            let weakest = summary.weakest_of(pupil).filter(|_| standing == Standing::Weak && !has_one_topic);
            let topic = weakest.map(|weakest| {
                let topic = self.topic_name(&weakest.topic, summary);
                format!(", {}", self.strings.fill("paper.report.own_weakest", &[("topic", &topic)]))
            });
            format!("{} ({}{})", pupil.name, fraction(outcome), topic.unwrap_or_default())
        });
        let pupils = pupils.collect::<Vec<_>>().join("; ");
        let pupils = if pupils.is_empty() { self.report_word("nobody") } else { pupils };
        let key =
            if standing == Standing::Weak { "paper.report.under_half" } else { "paper.report.nearly_all" };
        self.strings.fill(key, &[("pupils", &pupils)])
    }

    /// A row of bars for each kind, with a column for each level.
    fn chart(&self, summary: &Summary) -> Block {
        let levels: BTreeSet<Levels> =
            summary.topics.iter().flat_map(|topic| topic.by_level.keys()).copied().collect();
        let name_width = TOPIC_SHARE * self.width;
        let width = (self.width - name_width) / levels.len().max(1) as f64;
        let headings = levels.iter().map(|levels| {
            let words = self.strings.fill("paper.report.level", &[("level", &levels.to_string())]);
            Node::text(Role::Answer, &words, self.text, width)
        });
        let mut rows = vec![
            Node::text(Role::Note, &self.report_word("chart_legend"), self.text, self.width),
            Node::row(0.0, std::iter::once(Node::space(name_width, 0.0)).chain(headings)),
        ];
        rows.extend(summary.topics.iter().map(|topic| self.chart_row(topic, summary, &levels, width)));
        Block::new(BlockKind::Row, Node::column(STEP / 2.0, rows))
    }

    fn chart_row(
        &self,
        topic: &TopicRecord,
        summary: &Summary,
        levels: &BTreeSet<Levels>,
        width: f64,
    ) -> Node {
        let name = self.topic_name(&topic.topic, summary);
        let name = Node::text(Role::Note, &name, self.text, TOPIC_SHARE * self.width - GUTTER / 2.0);
        let bars = levels.iter().map(|levels| match topic.by_level.get(levels) {
            Some(record) => self.bar(record, width),
            None => Node::space(width, 0.0),
        });
        let cells = [name, Node::space(GUTTER / 2.0, 0.0)].into_iter().chain(bars);
        Node::row(0.0, cells).framed(Border::Rule, STEP / 2.0)
    }

    /// The bar is followed by its figures, or has them underneath in a narrow column.
    fn bar(&self, record: &LevelRecord, width: f64) -> Node {
        let percent = self.percent(record.tally.percent());
        let words_width = (BAR_WORDS * self.text.em()).min(width);
        let is_narrow = width < 2.0 * words_width;
        let length = if is_narrow { width - STEP } else { width - words_width - STEP };
        let outline = Rect::new(0.0, 0.0, length, BAR_HEIGHT * self.text.em());
        let mut figure = Figure::new(outline.inflate(0.2, 0.2), percent.clone(), String::new());
        let filled = Rect { x1: length * record.tally.share(), ..outline };
        figure.add(Mark::path(filled.to_path(0.01)).fill(Ink::Blue));
        figure.add(Mark::path(outline.to_path(0.01)).stroke(Ink::Pen, 0.2));
        let picture = self.fitted(&FlatFigure::new(&figure).into(), length, self.height);
        let bar = Node::picture(picture).within(length, self.text.line());
        let words = format!("{percent} ({})", record.pupils.len());
        let words = Node::text(Role::Note, &words, self.text, if is_narrow { width } else { words_width });
        if is_narrow { Node::column(0.0, [bar, words]) } else { Node::row(STEP, [bar, words]) }
    }

    fn table_legend(&self, summary: &Summary) -> String {
        let first = first_shown(summary);
        let titles = summary
            .titles
            .iter()
            .zip(1..)
            .skip(first)
            .map(|(title, number)| format!("{number}.\u{a0}{title}"));
        let mut legend =
            format!("{}\n{}", titles.collect::<Vec<_>>().join(" · "), self.report_word("table_legend"));
        if summary.pupils.iter().flat_map(PupilRecord::outcomes).any(|outcome| outcome.unmarked > 0.0) {
            legend = format!("{legend} {}", self.report_word("unfinished"));
        }
        legend
    }

    fn progress(&self, summary: &Summary) -> Table<'_> {
        let first = first_shown(summary);
        let mut headings = vec![self.word("name")];
        headings.extend((first + 1..=summary.titles.len()).map(|number| number.to_string()));
        headings.push(self.report_word("all"));
        let rows = summary.pupils.iter().map(|pupil| {
            let mut cells = vec![pupil.name.clone()];
            cells.extend(
                pupil.sheets[first..].iter().map(|sheet| sheet.map(|it| self.result(it)).unwrap_or_default()),
            );
            let is_marked = pupil.outcomes().next().is_some();
            cells.push(if is_marked { self.percent(pupil.tally().percent()) } else { String::new() });
            cells
        });
        let scores = (headings.len() - 1) as f64;
        let each = ((1.0 - NAME_SHARE) * self.width / scores).min(WIDEST_SCORE * self.text.em());
        let mut widths = vec![each; headings.len()];
        widths[0] = (self.width - each * scores).min(self.width / 2.0);
        Table { style: self.text, inset: CELL_INSET, widths, headings, rows: rows.collect() }
    }

    fn result(&self, sheet: SheetRecord) -> String {
        let score = match sheet.outcome {
            Some(outcome) => fraction(outcome),
            None if sheet.is_absent => self.word("marks.absent"),
            None => "–".to_owned(),
        };
        format!("{score} ({})", sheet.levels)
    }
}

/// The place of the first set that has a column.
fn first_shown(summary: &Summary) -> usize {
    summary.titles.len().saturating_sub(MAX_SETS)
}

fn fraction(outcome: Outcome) -> String {
    let star = if outcome.unmarked > 0.0 { "*" } else { "" };
    format!("{}/{}{star}", number_text(outcome.earned), number_text(outcome.total))
}
