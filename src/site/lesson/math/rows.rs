//! Cuts a formula into rows, and a long row into pieces between which a line may break.

use std::sync::Arc;

use ratex_layout::{LayoutOptions, layout_with_fallback_metrics, to_display_list, validate_layout};
use ratex_parser::parse_node::AtomFamily;
use ratex_parser::{Mode, ParseNode};
use ratex_types::math_style::MathStyle;

use super::drawing::{Drawing, fallback_metrics};

/// In ems. A row that is no wider fits across a phone.
const SHORT: f64 = 12.0;
/// So many symbols may be broken even inside brackets, or after a comma.
const LONG: usize = 20;
/// The most ems across or down.
const MAX_SIZE: f64 = 10_000.0;

pub struct Row {
    pub pieces: Vec<Drawing>,
    /// Its number, or a column of the numbers of its own rows, to stand at the margin.
    pub tag: Option<Drawing>,
}

pub fn lay_out(nodes: &[ParseNode], latex: &str, is_block: bool) -> Result<Vec<Row>, String> {
    let style = if is_block { MathStyle::Display } else { MathStyle::Text };
    let options = LayoutOptions::default().with_style(style);
    let metrics = Arc::new(fallback_metrics(latex));
    let draw = |nodes: &[ParseNode]| {
        let layout = layout_with_fallback_metrics(nodes, &options, Arc::clone(&metrics));
        validate_layout(&layout)?;
        let drawing = Drawing::new(to_display_list(&layout));
        let fits = drawing.width < MAX_SIZE && drawing.height + drawing.depth < MAX_SIZE;
        if fits { Ok(drawing) } else { Err(format!("it is larger than {MAX_SIZE} em")) }
    };
    let mut rows = Vec::new();
    for row in split_rows(nodes) {
        let (tags, mut body): (Vec<_>, Vec<_>) =
            row.into_iter().partition(|node| matches!(node, ParseNode::Tag { .. }));
        let mut tag = (!tags.is_empty()).then(|| draw(&tags)).transpose()?;
        let mut whole = draw(&body)?;
        if tag.is_none()
            && let [ParseNode::Array { tags: tags @ Some(_), .. }] = &mut body[..]
        {
            *tags = None;
            let numbered = std::mem::replace(&mut whole, draw(&body)?);
            tag = numbered.right_of(whole.width);
        }
        if whole.width > SHORT {
            let pieces = pieces(&body).iter().map(|piece| draw(piece)).collect::<Result<_, _>>()?;
            rows.push(Row { pieces, tag });
        } else if !whole.is_blank() || tag.is_some() {
            rows.push(Row { pieces: vec![whole], tag });
        }
    }
    Ok(rows)
}

/// Cuts at each `\\`. What `\large`, `\color` or braces hold is cut too, and each part keeps that style.
fn split_rows(nodes: &[ParseNode]) -> Vec<Vec<ParseNode>> {
    let mut rows = Vec::new();
    let mut row = Vec::new();
    for mut node in nodes.iter().cloned() {
        if matches!(node, ParseNode::Cr { .. }) {
            rows.push(std::mem::take(&mut row));
        } else if let Some(body) = styled_body(&mut node).map(std::mem::take) {
            for (index, part) in split_rows(&body).into_iter().enumerate() {
                rows.extend((index > 0).then(|| std::mem::take(&mut row)));
                let mut styled = node.clone();
                if let Some(body) = styled_body(&mut styled) {
                    *body = part;
                }
                row.push(styled);
            }
        } else {
            row.push(node);
        }
    }
    rows.push(row);
    rows
}

fn styled_body(node: &mut ParseNode) -> Option<&mut Vec<ParseNode>> {
    use ParseNode::{Color, OrdGroup, Sizing, Styling, Text};
    match node {
        Color { body, .. }
        | OrdGroup { body, .. }
        | Sizing { body, .. }
        | Styling { body, .. }
        | Text { body, .. } => Some(body),
        _ => None,
    }
}

/// As in TeX, a line may break after a relation or a binary operator.
fn pieces(nodes: &[ParseNode]) -> Vec<Vec<ParseNode>> {
    use AtomFamily::{Bin, Close, Open, Punct, Rel};
    let family = |index: usize| match nodes.get(index) {
        Some(ParseNode::Atom { family, .. }) => Some(*family),
        _ => None,
    };
    let mut pieces = Vec::new();
    let mut piece = Vec::new();
    let mut brackets = 0_usize;
    for (index, node) in nodes.iter().enumerate() {
        piece.push(node.clone());
        brackets += usize::from(family(index) == Some(Open));
        brackets = brackets.saturating_sub(usize::from(family(index) == Some(Close)));
        let may_break = match family(index) {
            Some(Rel | Bin) => brackets == 0 || piece.len() > LONG,
            Some(Punct) => piece.len() > LONG,
            _ => false,
        };
        let is_between_terms = piece.len() > 1
            && index + 1 < nodes.len()
            && matches!(family(index - 1), None | Some(Close))
            && matches!(family(index + 1), None | Some(Open | Bin));
        if may_break && is_between_terms {
            // With a term after it, the operator keeps the space on both its sides.
            piece.push(ParseNode::OrdGroup {
                mode: Mode::Math,
                body: Vec::new(),
                semisimple: None,
                loc: None,
            });
            pieces.push(std::mem::take(&mut piece));
        }
    }
    pieces.push(piece);
    pieces
}
