// Math for the handout. A formula arrives already laid out, as `rows`. Each has `pieces`, between which a
// line may break, and perhaps a `tag` for the margin. These are drawings, measured in ems.

#let size = 1.22

// Unseen letters, so that a formula can be searched for, and can name a heading's bookmark.
// They shrink with a piece that is too wide for its `room`.
#let searchable(piece, room) = box(place(box(width: 200mm, text(
  size: calc.min(0.5, calc.min(piece.width, room / 12pt) / piece.letters.len()) * 1em,
  fill: white.transparentize(100%),
  top-edge: "baseline",
  piece.letters,
))))

#let drawn(piece, room) = context {
  let em = calc.min(size * text.size, room / piece.width)
  // Typst lets math reach into the space between lines, and a tall one would touch its neighbours.
  let above = piece.height + if piece.height > 0.85 { 0.2 } else { 0 }
  let below = piece.depth + if piece.depth > 0.3 { 0.2 } else { 0 }
  box(width: piece.width * em, height: (above + below) * em, baseline: below * em, {
    let picture = image(piece.svg, format: "svg", width: (piece.width + 2 * piece.bleed) * em,
      height: (piece.height + piece.depth + 2 * piece.bleed) * em)
    place(top + left, dx: -piece.bleed * em, dy: (above - piece.height - piece.bleed) * em, pdf.artifact(picture))
  })
}

#let shown(piece, room) = box(searchable(piece, room) + drawn(piece, room))

// `formula.room` is the width that it may take.
#let typeset(formula) = {
  let room = formula.at("room", default: 150mm)
  if not formula.block {
    // Math breaks after a relation, and this one takes no space.
    let chance = h(0pt) + math.class("relation", box()) + h(0pt)
    let row(row) = (..row.pieces, row.tag).filter(piece => piece != none).map(piece => shown(piece, room)).join(chance)
    return formula.rows.map(row).join(linebreak())
  }
  let row(row) = context {
    let margin = if row.tag == none { 0pt } else { calc.min(row.tag.width * size * text.size, room / 3) + 2mm }
    let widest = calc.max(..row.pieces.map(piece => piece.width)) * size * text.size
    // A number leaves its row in the middle if there is room, and shrinks with a row that is too large.
    let indent = calc.max(0pt, calc.min(margin, room - margin - widest))
    let tallest = calc.max(..row.pieces.map(piece => piece.height + piece.depth)) * size * text.size
    let shrink = calc.min(1, (room - margin) / widest, 220mm / tallest)
    set text(size: text.size * shrink)
    // A short formula takes only its own width, as it may stand in a table.
    let is-short = row.tag == none and row.pieces.len() == 1
    align(center, grid(
      columns: (indent, if is-short { auto } else { room - indent - margin }, margin),
      align: (left, center + horizon, right + horizon),
      [], row.pieces.map(piece => shown(piece, room)).join(), if row.tag != none { shown(row.tag, room / 3) },
    ))
  }
  // The number of a list item stands on this baseline, which is a line below the top.
  box(baseline: 100% - 0.9em, stack(spacing: 0.7em, ..formula.rows.map(row)))
}
