//! One lesson: Tera, then the engines, then Markdown, and out come its page, its slides and its PDFs.
//!
//! | Stage | Does | Leaves in the text |
//! |---|---|---|
//! | `prepare`, `expand` | Runs Tera. | `CALL` around the number of each call that shows something |
//! | `lift` | Takes out math and drawings, which `literal` and `delimiters` find. | `MARK` around the number of each |
//! | `dialect` | Respells other editors' layout and habits. | More of those, for pictures and callouts |
//! | `blocks` | Takes out the `:::` lines. | A line of HTML for each |
//! | `markdown` | Parses what is left into nodes, and puts all those back. | |
//! | `html`, `slides`, `handout` | Write the nodes for each medium. | |
//!
//! Markers are Unicode's noncharacters, which no lesson may hold. Beside the text go its `origins`, the file's
//! line for each of its own. A stage notes what is wrong in the `Report` and goes on, so one run finds it all.

mod blocks;
mod classroom;
mod delimiters;
mod dialect;
mod emoji;
mod expand;
mod handout;
mod html;
mod html_table;
mod lift;
mod link;
mod literal;
mod markdown;
mod math;
mod medium;
mod node;
mod original;
mod outline;
mod pictures;
mod prepare;
mod printables;
mod raw_html;
pub mod report;
mod slides;
pub mod title;
mod without_keys;

use std::sync::Arc;

use rayon::prelude::*;
use regex::Regex;
use serde_json::{Map, json};

use self::classroom::{Classroom, Companion};
use self::dialect::Dialect;
use self::expand::{CALL, Expanded};
pub use self::html::PageAssets;
use self::markdown::{CallResult, MarkdownParser};
use self::medium::Medium;
use self::original::Original;
pub use self::outline::Heading;
use self::printables::Printables;
use self::report::Report;
use self::slides::Deck;
use super::calls::{Call, CallOutput, CallRunner, RenderedFigure};
use super::page::{HOME, Page};
use super::settings::SiteSettings;
use super::{BuildContext, address};
use crate::error::{Error, Result};
use crate::print::handout::Handout;

pub struct Lesson {
    pub page: Page,
    pub html: String,
    pub assets: PageAssets,
    pub headings: Vec<Heading>,
    /// Each Markdown link as the page spells it, with its line in the file.
    pub links: Vec<(String, usize)>,
    pub cover: Option<Arc<RenderedFigure>>,
    pub handout: Option<Handout<SiteSettings>>,
    pub deck: Option<Deck>,
    pub companions: Vec<Companion>,
    pub printables: Printables,
    /// With any, the rest serves only to find more.
    pub errors: Vec<Error>,
    pub warnings: Vec<Error>,
}

impl Lesson {
    /// `site` is what the lesson's Tera sees under that name.
    pub fn new(mut page: Page, build: &BuildContext, site: &tera::Value) -> Result<Self> {
        let runner = &build.runner;
        let mut report = std::mem::take(&mut page.report);
        let expanded = expand::expand(&page, runner, site, &mut report)?;
        let results = show_all(&page, &expanded, runner, &mut report);
        let mut lifted = Vec::new();
        let (text, origins) = lift::lift(&expanded.text, &expanded.origins, &mut lifted, &mut report);
        let (text, origins) = dialect::layout::mend(&text, &origins);
        let text = Dialect::new(&build.source, &page, &mut lifted, &mut report).respell(text, &origins);
        let (text, fences) = blocks::lift(text, &origins, &mut report);
        let mut parser = MarkdownParser::new(&page, &fences, &results, lifted, &mut report);
        let mut nodes = parser.read(&text, &origins, build.settings.line_breaks);
        let anchors = parser.outline.anchors;
        let (headings, mut links, raw) = (parser.outline.headings, parser.links, parser.raw);
        if !build.settings.keys {
            let removed = without_keys::remove_teachers_parts(&mut nodes, &page, build);
            links.retain(|(link, _)| !removed.contains(link));
        }

        let root = address::root(&page.path);
        let original = Original::of(&page, build, site).unwrap_or_default();
        let names = original.titles_for(&nodes);
        let printables = Printables::of(&mut nodes, names, &page, build)?;
        let (mut html, assets) = html::HtmlWriter::new(build, &root, Medium::Page).write(&nodes)?;
        original.add_anchors(&mut html, &anchors);
        let is_lesson = page.path != HOME
            && page.front.menu.is_none()
            && (assets.teaches || headings.len() > 1 || nodes.iter().any(slides::is_mark));
        let deck =
            page.front.slides.unwrap_or(is_lesson).then(|| slides::deck(&nodes, build, &root)).transpose()?;
        let cover = match &page.front.cover {
            Some(cover) => report.check(page.line_of("cover"), draw_cover(cover, runner)).flatten(),
            None => assets.first_picture.clone(),
        };
        let marked = Classroom::take_marked(&mut nodes);
        let (mut handout, mut warning, mut refusal) = (None, None, None);
        if page.front.handout.unwrap_or(assets.teaches && page.path != HOME) {
            let made = handout::handout(&page, &nodes, build);
            match handout::unprintable(&page, &made, build)? {
                Some(problem) if page.front.handout.is_some() => refusal = Some(problem),
                // The page itself is whole, and nobody asked for the handout by name.
                Some(problem) => warning = Some(problem),
                None => handout = Some(made),
            }
        }
        let classroom = marked.or_else(|| handout.is_some().then(|| Classroom::unmarked(nodes)));
        let companions = classroom.map(|classroom| classroom.companions(&page, build)).unwrap_or_default();
        let is_printed = handout.is_some() || !companions.is_empty() || !printables.is_empty();
        for (html, line) in raw.iter().filter(|_| is_printed) {
            pictures::warn_of_losses(html, *line, &page, build, &mut report);
        }
        let (mut errors, warnings) = report.finish(&page.file);
        errors.extend(refusal);
        let emoji = is_printed.then(|| emoji::warning(&page, build)).flatten();
        let warnings = warnings.into_iter().chain(warning).chain(emoji).collect();
        Ok(Self {
            page,
            html,
            assets,
            headings,
            links,
            cover,
            handout,
            deck,
            companions,
            printables,
            errors,
            warnings,
        })
    }
}

/// Answers, side by side, the calls whose markers are in the text.
fn show_all(
    page: &Page,
    expanded: &Expanded,
    runner: &CallRunner,
    report: &mut Report,
) -> Vec<Option<CallResult>> {
    if expanded.calls.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![None; expanded.calls.len()];
    for (text, &origin) in expanded.text.split('\n').zip(&expanded.origins) {
        for number in text.split(CALL).skip(1).step_by(2).filter_map(|number| number.parse::<usize>().ok()) {
            if let Some(line) = lines.get_mut(number) {
                line.get_or_insert(origin);
            }
        }
    }
    let mut calls = expanded.calls.clone();
    // With no seed, each puzzle of each page is a different one, and stays so while the prose changes.
    for (index, call) in calls.iter_mut().filter(|call| call.function == "puzzle").enumerate() {
        call.arguments.entry("seed").or_insert_with(|| json!(format!("{} {index}", page.path)));
    }
    let show = |mut call: Call| {
        let takes_caption = matches!(call.function, "figure" | "stepper" | "strip" | "show");
        let caption = if takes_caption { call.take("caption")? } else { None };
        Ok((runner.show(call)?, caption))
    };
    let results: Vec<Option<(usize, Result<CallResult>)>> =
        (calls.into_par_iter().zip(lines)).map(|(call, line)| Some((line?, show(call)))).collect();
    results.into_iter().map(|shown| shown.and_then(|(line, result)| report.check(line, result))).collect()
}

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns of this module are valid")
}

fn draw_cover(cover: &str, runner: &CallRunner) -> Result<Option<Arc<RenderedFigure>>> {
    let (game, input) = cover.trim().split_once(' ').ok_or_else(|| {
        Error::new("a cover is a game and then an input").with_hint("for example: sprouts 2+ 1(3)2")
    })?;
    let arguments = Map::from_iter([("game".into(), json!(game)), ("input".into(), json!(input))]);
    Ok(match &*runner.show(Call { function: "figure", arguments })? {
        CallOutput::Pictures(pictures, _) => pictures.first().cloned(),
        _ => None,
    })
}
