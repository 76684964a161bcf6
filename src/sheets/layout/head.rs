//! The tops of pages.

use super::document::{Block, BlockKind, Page};
use super::node::{Align, Node};
use super::pages::PageSpace;
use super::type_style::Role;
use super::{Composer, GUTTER, KEY_TEXT, STEP};
use crate::sheets::class_set::Version;

/// Above a line that is written on.
const WRITING_ROOM: f64 = 3.0;
/// Kept for the label and the page number in a running head, in ems.
const FOLIO: f64 = 14.0;
/// The box that a logo is fitted to.
const LOGO_WIDTH: f64 = 40.0;
const LOGO_HEIGHT: f64 = 10.0;

impl Composer<'_> {
    /// "Sheet B", by which the teacher finds it in the key. A lone sheet needs none.
    pub(super) fn label(&self, version: &Version) -> String {
        if self.set.versions.len() == 1 && self.set.options.versions.is_none() && !self.set.part_of_class {
            return String::new();
        }
        self.strings.fill("paper.sheet", &[("label", &version.label)])
    }

    /// The title of a key or of hints.
    pub(super) fn plain_head(&self, title: &str) -> Block {
        Block::new(BlockKind::Head, self.title(title, title, self.width))
    }

    /// The site's logo, or nothing.
    pub(super) fn logo(&self) -> Node {
        let logo = self.layout.stationery.logo.as_ref();
        logo.map_or_else(Node::nothing, |logo| Node::logo(logo, LOGO_WIDTH, LOGO_HEIGHT))
    }

    /// `title`, after the logo if there is one.
    fn title(&self, title: &str, bookmark: &str, width: f64) -> Node {
        let logo = self.logo();
        let gap = if logo.width > 0.0 { GUTTER / 2.0 } else { 0.0 };
        let title = Node::text(Role::Title, title, self.text, width - logo.width - gap).bookmarked(bookmark);
        let above = Node::space(title.width, (logo.height - title.height) / 2.0);
        Node::row(gap, [logo, Node::column(0.0, [above, title])])
    }

    pub(super) fn sheet_head(&self, name: &str, version: &Version) -> Block {
        let head = self.beside_practice(self.width, |width| self.title_and_fields(name, version, width));
        Block::new(BlockKind::Head, head)
    }

    /// What `make` sets in the width that is left beside the sheet's QR code, if it has one.
    pub(super) fn beside_practice(&self, width: f64, make: impl FnOnce(f64) -> Node) -> Node {
        let Some(code) = &self.layout.practice else { return make(width) };
        let caption =
            Node::text(Role::Note, &self.word("practice"), self.text.sized(KEY_TEXT), code.print_width_mm);
        let picture = Node::picture(self.fitted(code, code.print_width_mm, f64::MAX));
        let code = Node::column(0.0, [picture, caption.aligned(Align::Center)]);
        Node::row(STEP, [make(width - code.width - STEP), code])
    }

    fn title_and_fields(&self, name: &str, version: &Version, width: f64) -> Node {
        let title = self.set.options.title();
        let label = self.label(version);
        let bookmark = [name, &label].into_iter().find(|text| !text.is_empty()).unwrap_or(title);
        let tags = [Node::tag(Role::Label, &label, self.text, 1.4), self.score_box(total_points(version))];
        let tags = Node::row(GUTTER / 2.0, tags);
        let top = Node::row(GUTTER, [self.title(title, bookmark, width - tags.width - GUTTER), tags]);
        Node::column(WRITING_ROOM, [top, self.fields(name, width)])
    }

    /// A box for a score out of `points`.
    pub(super) fn score_box(&self, points: Option<usize>) -> Node {
        let words = points.map(|points| self.strings.fill("paper.out_of", &[("points", &points)]));
        Node::tag(Role::Score, &words.unwrap_or_default(), self.text, 2.6).aligned(Align::End)
    }

    /// Name, class and date. A long name has a line to itself.
    pub(super) fn fields(&self, name: &str, width: f64) -> Node {
        let gap = self.text.em();
        let field = |key, value, width| Node::field(&self.word(key), value, self.text, width);
        let blanks = |width| [field("class", "", width), field("date", "", width)];
        let short = field("name", name, 0.54 * width - 2.0 * gap);
        if short.height <= self.text.line() && short.width > 16.0 * gap {
            return Node::row(gap, std::iter::once(short).chain(blanks(0.23 * width)));
        }
        Node::column(WRITING_ROOM, [field("name", name, width), Node::row(gap, blanks((width - gap) / 2.0))])
    }

    /// The top of a further page, whose height depends on `left` alone. `reminder` is added if it fits.
    pub(super) fn running_head(&self, left: &str, reminder: &str, right: &str) -> Block {
        let text = |words: &str, width| Node::text(Role::Running, words, self.text, width);
        let folio = self.text.width(right) + self.text.em();
        let both = format!("{left} · {reminder}");
        // The question is of more use than the title, but a pupil's name always stays.
        let alone = if left == self.set.options.title() { reminder } else { &both };
        let fits = |words: &&str| !reminder.is_empty() && self.text.width(words) < self.width - folio;
        let left = match [both.as_str(), alone].into_iter().find(fits) {
            Some(words) => text(words, self.width - folio),
            None => text(left, self.width - self.folio_width()),
        };
        let right = text(right, self.width - left.width).aligned(Align::End);
        Block::new(BlockKind::Running, Node::row(0.0, [left, right]))
    }

    fn folio_width(&self) -> f64 {
        (FOLIO * self.text.em()).min(self.width / 2.0)
    }

    /// Puts a running head on every page but the first.
    pub(super) fn add_running_heads(
        &self,
        pages: &mut [Page],
        left: &str,
        label: &str,
        reminder: impl Fn(&Page) -> String,
    ) {
        let count = pages.len();
        for (index, page) in pages.iter_mut().enumerate().skip(1) {
            let number = self.strings.fill("paper.page", &[("page", &(index + 1)), ("pages", &count)]);
            let labelled = format!("{label} · {number}");
            let has_room = !label.is_empty() && self.text.width(&labelled) < self.folio_width();
            let head = self.running_head(left, &reminder(page), if has_room { &labelled } else { &number });
            page.blocks.insert(0, head);
        }
    }

    pub(super) fn titled_space(&self, title: &str) -> PageSpace {
        self.page_space(Some(&self.plain_head(title)), &self.running_head(title, "", ""))
    }

    /// A key's or the hints' pages: `blocks` in turn, under `title`.
    pub(super) fn titled_pages(&self, title: &str, blocks: Vec<Block>) -> Vec<Page> {
        let head = self.plain_head(title);
        let mut pages = self.titled_space(title).flow(blocks);
        self.add_running_heads(&mut pages, title, "", |_| String::new());
        pages[0].blocks.insert(0, head);
        self.in_language(pages)
    }
}

/// What a version is marked out of, if anything on it has points.
pub fn total_points(version: &Version) -> Option<usize> {
    version.items.iter().filter_map(|item| item.points).reduce(usize::saturating_add)
}
