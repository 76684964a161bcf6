//! A worksheet's files: its thumbnail, its printable pages and its PDFs.

use serde::Serialize;
use tera::Context;

use super::{File, Side, WorksheetRequest};
use crate::error::Result;
use crate::figure::Palette;
use crate::files::write::Files;
use crate::sheets::class_set::ClassSet;
use crate::sheets::layout::{Document, Layout, Picture};
use crate::sheets::{Paper, Pupil, SheetOptions, pdf};
use crate::site::{BuildContext, address};

#[derive(Serialize)]
struct PdfLink {
    path: String,
    text: String,
}

impl WorksheetRequest {
    /// Deals the puzzles once, and prints them in every form.
    pub fn files(&self, build: &BuildContext) -> Result<Files> {
        let options = SheetOptions {
            seed: Some(self.seed.clone()),
            title: Some(self.title.clone().into()),
            kinds: self.kinds.iter().map(|&name| name.to_owned()).collect(),
            level: Some(self.levels),
            count: self.count,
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
                    files
                        .insert(self.path(File::Page(side)), self.page(side, &document, build)?.into_bytes());
                }
            }
        }
        Ok(files)
    }

    fn page(&self, side: Side, document: &Document, build: &BuildContext) -> Result<String> {
        let strings = build.strings();
        let pdf = |paper: Paper| PdfLink {
            path: self.file_name(File::Pdf(side, paper)),
            text: strings.fill("worksheets.pdf", &[("paper", &paper.label(strings))]),
        };
        let mut context = Context::new();
        context.insert("root", &address::root(&self.path(File::Page(side))));
        context.insert("site", &build.settings);
        context.insert("language", &strings.get("paper.language"));
        context.insert("title", &document.title);
        context.insert("words", &strings.section("worksheets"));
        context.insert("pdfs", &Paper::ALL.map(pdf));
        context.insert("pages", &document.to_html()?);
        build.templates.render("worksheets/printable.html", &context)
    }
}

/// The first puzzle or board.
fn thumbnail(set: &ClassSet) -> String {
    let version = &set.versions[0];
    let boards = version.boards.iter().flat_map(|page| &page.boards);
    let first = version.puzzles().map(|puzzle| &puzzle.figure).chain(boards).next();
    first.map(|figure| Picture::at_print_size(figure.clone(), Palette::Colour).to_svg()).unwrap_or_default()
}
