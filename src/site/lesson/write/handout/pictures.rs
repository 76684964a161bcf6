//! An author's own pictures, sized for paper as a browser sizes them for the page.

use crate::error::{Error, Result, excerpt};
use crate::print::handout::{HandoutPart, PartKind, PictureSize, pixels};
use crate::site::lesson::block::Block;
use crate::site::lesson::node::Node;
use crate::site::lesson::raw_html::{Element, Piece, pieces};
use crate::site::page::Page;
use crate::site::{BuildContext, address};

const MM_A_PIXEL: f64 = 25.4 / 96.0;
const UNITS: [(&str, f64); 7] = [
    ("px", MM_A_PIXEL),
    ("mm", 1.0),
    ("cm", 10.0),
    ("in", 25.4),
    ("pt", 25.4 / 72.0),
    ("em", 4.2),
    ("", MM_A_PIXEL),
];

/// The picture at `link`. `img` says how large it is to be.
///
/// # Errors
/// If it is on the web, or of a kind that a PDF cannot hold.
pub fn linked(link: &str, img: &Element, page: &Page, build: &BuildContext) -> Result<PartKind> {
    let left_out =
        |why: &str| Error::new(format!("the handout leaves out the picture `{}`, {why}", excerpt(link)));
    if address::is_outside(link) {
        return Err(
            left_out("which is not a file of the site").with_hint("save a copy in content/, and use that")
        );
    }
    let path = address::resolve(&page.path, link).unwrap_or_default();
    let is_there =
        |(file, _): &(&str, &[u8])| file.split_once('/').is_some_and(|(_, name)| address::of(name) == path);
    let found = build.source.under("content/").chain(build.source.under("static/")).find(is_there);
    // A missing one is a broken link, and is reported as that.
    let Some((file, bytes)) = found else { return Ok(PartKind::Span) };
    let file = build.file_for(file);
    let size = size(build.source.bytes(file).unwrap_or(bytes), img)
        .ok_or_else(|| left_out("which it cannot read").with_hint("save it as PNG, JPEG or SVG"))?;
    Ok(PartKind::Image { file: format!("/{file}"), size })
}

/// An `<svg>` that is written in the lesson.
///
/// # Errors
/// If it is not well formed.
pub fn drawn(source: &str) -> Result<HandoutPart> {
    let namespace = if source.contains("xmlns=") { "" } else { " xmlns=\"http://www.w3.org/2000/svg\"" };
    let svg = format!("<svg{namespace}{}", source.get("<svg".len()..).unwrap_or_default());
    let size = size(svg.as_bytes(), &Element::default()).ok_or_else(|| {
        Error::new("the handout leaves out this <svg>, which it cannot read")
            .with_hint("close each of its tags, and put quotes around each value")
    })?;
    Ok(PartKind::Drawing { svg, size }.holding(Vec::new()))
}

fn size(bytes: &[u8], img: &Element) -> Option<PictureSize> {
    let (across, down) = pixels(bytes)?;
    let ratio = across / down;
    let zoom = percent(img.style("zoom")).or(img.style("zoom").parse().ok()).unwrap_or(1.0);
    let asked =
        millimetres(img.style("width")).or(millimetres(img.style("height")).map(|height| height * ratio));
    let share = percent(img.style("width")).or((asked.is_none() && fills_its_place(bytes)).then_some(1.0));
    let width = asked.unwrap_or(across * MM_A_PIXEL) * zoom;
    Some(PictureSize {
        width: Some(width).filter(is_sound).unwrap_or(1.0),
        share: share.filter(is_sound),
        ratio,
    })
}

/// Whether it is an SVG with no size of its own.
fn fills_its_place(bytes: &[u8]) -> bool {
    let root = str::from_utf8(bytes).ok().and_then(|text| text.split_once("<svg")?.1.split_once('>'));
    root.is_some_and(|(root, _)| {
        !root.split_whitespace().any(|word| word.starts_with("width=") && !word.contains('%'))
    })
}

/// A warning, with its line, for each thing that paper must leave out of `nodes`.
pub fn losses(nodes: &[Node], page: &Page, build: &BuildContext) -> Vec<(usize, Error)> {
    let mut found = Vec::new();
    for node in nodes {
        match node {
            Node::Block { block: Block::Screen | Block::Projector | Block::Prompt, .. } => {}
            Node::Block { body, .. } => found.extend(losses(body, page, build)),
            Node::Html { html, line } => {
                for (index, piece) in pieces(html) {
                    found.extend(loss(piece, page, build).map(|loss| (line + index, loss)));
                }
            }
            _ => {}
        }
    }
    found
}

fn loss(piece: Piece, page: &Page, build: &BuildContext) -> Option<Error> {
    match piece {
        Piece::Open(img) if img.name == "img" => linked(img.get("src"), &img, page, build).err(),
        Piece::Open(element) if element.is_page_only() => Some(
            Error::new(format!("the handout leaves out this <{}>", element.name))
                .with_hint("add a picture or some words for paper, or set `handout: false`"),
        ),
        Piece::Drawing(source) => drawn(&source).err(),
        _ => None,
    }
}

fn percent(length: &str) -> Option<f64> {
    Some(length.strip_suffix('%')?.trim().parse::<f64>().ok()? / 100.0)
}

fn millimetres(length: &str) -> Option<f64> {
    UNITS.iter().find_map(|(unit, mm)| Some(length.strip_suffix(unit)?.trim().parse::<f64>().ok()? * mm))
}

fn is_sound(length: &f64) -> bool {
    length.is_finite() && *length > 0.0
}
