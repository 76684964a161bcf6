//! An HTML table as a full rectangle of cells, which is all that paper can take.

use crate::print::handout::{ColumnAlignment, HandoutPart, PartKind};

/// Whatever is not a row, such as a caption, and then the table.
pub fn table(body: Vec<HandoutPart>) -> Vec<HandoutPart> {
    let mut parts = Vec::new();
    let mut rows = Vec::new();
    for part in body {
        match part {
            HandoutPart::Element { kind: PartKind::Cells, mut body } => {
                body.retain(|cell| !cell.is_space());
                rows.extend((!body.is_empty()).then_some(body));
            }
            other => parts.push(other),
        }
    }
    // The columns of each row that are taken, by its own cells and by those that reach down into it.
    let mut taken = vec![Vec::new(); rows.len()];
    for (index, row) in rows.iter_mut().enumerate() {
        let mut column = 0;
        for cell in row {
            if !matches!(cell.kind(), Some(PartKind::Cell { .. })) {
                let stray = std::mem::replace(cell, empty());
                *cell = PartKind::Cell { colspan: 1, rowspan: 1, is_head: false }.holding(vec![stray]);
            }
            let HandoutPart::Element { kind: PartKind::Cell { colspan, rowspan, .. }, .. } = cell else {
                continue;
            };
            while taken[index].contains(&column) {
                column += 1;
            }
            // A browser lets cells overlap, or reach past the last row.
            *colspan = (column..column + *colspan).take_while(|next| !taken[index].contains(next)).count();
            *rowspan = (taken.len() - index).min(*rowspan);
            taken[index..index + *rowspan]
                .iter_mut()
                .for_each(|columns| columns.extend(column..column + *colspan));
            column += *colspan;
        }
    }
    let Some(width) = taken.iter().flatten().max().map(|last| last + 1) else { return parts };
    let filled = rows.into_iter().zip(taken).map(|(mut row, taken)| {
        row.extend((taken.len()..width).map(|_| empty()));
        PartKind::Span.holding(row)
    });
    let columns = (0..width).map(|_| ColumnAlignment::None).collect();
    parts.push(PartKind::Table { columns }.holding(filled.collect()));
    parts
}

fn empty() -> HandoutPart {
    PartKind::Span.holding(Vec::new())
}
