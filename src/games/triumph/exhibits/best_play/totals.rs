//! Sums over the stored census. Each row counts as often as it has copies.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use crate::error::Result;
use crate::figure::{Figure, Frame, Ink, Mark};
use crate::games::triumph::draw::layout::{RADIUS, TEXT, bounds, position};
use crate::games::triumph::draw::{cells, vertex_name};
use crate::games::triumph::rules::{Grid, Symmetry, Vertex};
use crate::games::triumph::solver::Heuristic;
use crate::games::triumph::solver::census::{GAMES, Row, stored};
use crate::games::triumph::solver::winners::{self, Tally};
use crate::locale::Phrase;

fn copies<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    rows.into_iter().map(|row| row.copies).sum()
}

fn percent(part: usize, whole: usize) -> usize {
    (200 * part + whole).checked_div(2 * whole).unwrap_or(0)
}

fn first_wins(row: &&Row) -> bool {
    row.margin > 0
}

/// How often the colour changes on a walk round the border.
fn changes(row: &Row) -> usize {
    let grid = row.border.grid();
    grid.edges()
        .filter(|&(from, to)| row.border.get(from) != row.border.get(to) && is_along_a_side(grid, from, to))
        .count()
}

fn is_along_a_side(grid: Grid, from: Vertex, to: Vertex) -> bool {
    grid.weights(from).iter().zip(grid.weights(to)).any(|(&a, b)| a + b == 0)
}

pub fn facts(side: usize) -> Result<Value> {
    let rows = stored(side)?;
    let borders = copies(&rows);
    let first = copies(rows.iter().filter(first_wins));
    let rules = Heuristic::ALL.into_iter().enumerate();
    let lost: Map<_, _> = rules.map(|(index, rule)| lost_percent(&rows, borders, index, rule)).collect();
    let mut by_changes: BTreeMap<usize, Vec<&Row>> = BTreeMap::new();
    rows.iter().for_each(|row| by_changes.entry(changes(row)).or_default().push(row));
    let by_changes = by_changes.into_iter().map(|(changes, rows)| {
        let borders = copies(rows.iter().copied());
        let first = copies(rows.into_iter().filter(first_wins));
        json!({ "changes": changes, "borders": borders, "first_percent": percent(first, borders) })
    });
    Ok(json!({
        "moves": Grid::triangle(side)?.inner_vertices().count(),
        "borders": borders,
        "different": rows.len(),
        "first": first,
        "second": borders - first,
        "first_percent": percent(first, borders),
        "winning_margins": rows.iter().map(|row| row.margin.abs()).collect::<BTreeSet<_>>(),
        "games": GAMES,
        "lost_percent": lost,
        "by_changes": by_changes.collect::<Vec<_>>(),
    }))
}

fn lost_percent(rows: &[Row], borders: usize, index: usize, rule: Heuristic) -> (String, Value) {
    let losses = rows.iter().map(|row| Some(row.copies * row.losses.get(index)?)).sum::<Option<usize>>();
    (rule.name().to_owned(), json!(losses.map(|losses| percent(losses, GAMES * borders))))
}

/// The first of the [`facts`], for a side of which only the winners are known.
pub fn winners(side: usize) -> Result<Value> {
    let Tally { different, borders, first } = winners::stored(side)?;
    Ok(json!({
        "moves": Grid::triangle(side)?.inner_vertices().count(),
        "borders": borders,
        "different": different,
        "first": first,
        "second": borders - first,
    }))
}

/// At each inner vertex, the share of the first player's wins that can start there.
pub fn openings(side: usize) -> Result<Frame<Phrase>> {
    let grid = Grid::triangle(side)?;
    let rows = stored(side)?;
    let wins: Vec<&Row> = rows.iter().filter(first_wins).collect();
    let shares: Vec<(Vertex, usize)> =
        grid.inner_vertices().map(|vertex| (vertex, opening_share(grid, &wins, vertex))).collect();
    let told = shares.iter().map(|&(vertex, share)| {
        Phrase::fill("best_play.openings.share", &[("vertex", &vertex_name(vertex)), ("n", &share)])
    });
    let title = Phrase::fill("best_play.openings.title", &[("side", &side)]);
    let mut figure = Figure::new(bounds(grid), title, Phrase::sentences(told));
    figure.add(Mark::group(grid.cells().map(cells::outline).collect()).stroke(Ink::Faint, 1.2));
    let top = shares.iter().map(|&(_, share)| share).max();
    for (vertex, share) in shares {
        let ink = if Some(share) == top { Ink::Highlight } else { Ink::Paper };
        figure.add(Mark::circle(position(vertex), RADIUS + 4.0).fill(ink).stroke(Ink::Pen, 1.3));
        figure.add(Mark::text(position(vertex), TEXT, share.to_string()).bold().data("at", vertex));
    }
    Ok(Frame { figure, caption: Phrase::fill("best_play.openings.caption", &[("side", &side)]) })
}

fn opening_share(grid: Grid, wins: &[&Row], vertex: Vertex) -> usize {
    let images: Vec<Vertex> = Symmetry::all(grid).map(|symmetry| symmetry.vertex(vertex)).collect();
    percent(
        images.iter().map(|&image| wins_starting_at(wins, image)).sum(),
        images.len() * copies(wins.iter().copied()),
    )
}

fn wins_starting_at(wins: &[&Row], image: Vertex) -> usize {
    copies(wins.iter().copied().filter(|row| row.best_moves.iter().any(|play| play.vertex == image)))
}
