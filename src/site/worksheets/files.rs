//! A worksheet's files: its thumbnail, its printable pages and its PDFs.

use serde_json::json;
use tera::Context;

use super::{File, Side, WorksheetRequest};
use crate::error::Result;
use crate::figure::Palette;
use crate::files::write::Files;
use crate::sheets::class_set::ClassSet;
use crate::sheets::layout::{Document, Layout, Picture};
use crate::sheets::options::KeyStyle;
use crate::sheets::{Paper, Pupil, SheetOptions, pdf};
use crate::site::both_papers::{self, OtherPaper};
use crate::site::{BuildContext, address};

impl WorksheetRequest {
    /// Deals the puzzles once, and prints them in every form. Its pages lead back to the page at `gallery`.
    pub fn files(&self, gallery: Option<&str>, build: &BuildContext) -> Result<Files> {
        let options = SheetOptions {
            seed: Some(self.seed.clone()),
            title: Some(self.title.clone().into()),
            kinds: self.kinds.iter().map(|&name| name.to_owned()).collect(),
            level: Some(self.levels),
            count: self.count,
            key: build.settings.keys.then_some(KeyStyle::Full),
            ..SheetOptions::default()
        };
        let mut set = build.ready_made(options, vec![Pupil::default()])?.set;
        let stationery = build.stationery()?;
        let mut files = Files::from([(self.path(File::Thumbnail), thumbnail(&set).into_bytes())]);
        for paper in Paper::ALL {
            set.options.paper = Some(paper);
            let layout = Layout::new(&set, stationery)?;
            for side in self.sides(build.settings.keys) {
                let document = if side == Side::Key { layout.key() } else { layout.sheets().0 };
                files.insert(
                    self.path(File::Pdf(side, paper)),
                    pdf::write(&document, &stationery.typesetter)?,
                );
                // Letter is the shorter paper, so its pages fit both.
                if paper == Paper::Letter {
                    files.insert(self.path(File::Page(side)), self.page(side, &document, gallery, build)?);
                }
            }
        }
        Ok(files)
    }

    fn page(
        &self,
        side: Side,
        document: &Document,
        gallery: Option<&str>,
        build: &BuildContext,
    ) -> Result<Vec<u8>> {
        let strings = build.strings();
        let path = self.path(File::Page(side));
        let mut context = Context::new();
        context.insert("root", &address::root(&path));
        context.insert("site", &build.settings);
        context.insert("language", &strings.get("paper.language"));
        context.insert("title", &document.title);
        context.insert("words", &strings.section("worksheets"));
        context
            .insert("gallery", &gallery.map(|page| format!("{}#{}", address::encode(page), self.kinds[0])));
        let pdf = self.file_name(File::Pdf(side, build.settings.paper));
        context.insert("pdfs", &json!([{ "path": pdf, "text": strings.get("worksheets.pdf") }]));
        context.insert("papers", &both_papers::choice_words(strings));
        context.insert("pages", &document.to_html()?);
        let html = build.templates.render("worksheets/printable.html", &context)?;
        let mut other_paper = OtherPaper::default();
        other_paper.extend(self.on_both_papers(build));
        Ok(other_paper.offer(&path, html.as_bytes(), build))
    }
}

/// The first puzzle or board.
fn thumbnail(set: &ClassSet) -> String {
    let version = &set.versions[0];
    let boards = version.boards.iter().flat_map(|page| &page.boards);
    let first = version.puzzles().map(|puzzle| &puzzle.figure).chain(boards).next();
    first.map(|figure| Picture::at_print_size(figure.clone(), Palette::Colour).to_svg()).unwrap_or_default()
}
