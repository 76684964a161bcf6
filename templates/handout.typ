// A lesson on paper. `data.body` is a list of parts: each is text, or has a `kind` and a `body` of its own.

#import "common.typ": base, data, picture
#import "handout-fit.typ": breakable, fitted-table, fixed-width, listing, long-word, plain
#import "handout-math.typ": typeset

#show: base.with(title: data.title, language: data.site.language)

#let orange = rgb("#d9620b")
#let quiet = luma(70)
#let faint = luma(170)
#let column = 170mm

// A teacher's guide is set smaller than a reading for children.
#let compact = data.at("compact", default: false)

#set text(size: if compact { 10pt } else { 12pt })
#set par(leading: 0.62em, spacing: 1.05em)
#set page(
  paper: if data.site.paper == "letter" { "us-letter" } else { "a4" },
  margin: (x: 20mm, top: 18mm, bottom: 20mm),
  // The right corner is kept for the page numbers of a bundle.
  footer: context text(size: 9pt, fill: quiet)[#data.site.title · #data.title · #counter(page).display("1/1", both: true)],
)
#show title: set text(size: if compact { 19pt } else { 26pt })
#show heading: set block(above: 1.5em, below: 0.8em)
#show heading: set text(size: 12.5pt)
#show heading.where(level: 1): set text(size: if compact { 13pt } else { 16pt })
#show link: underline
#show raw: fixed-width
#show math.equation: set text(size: 0.95em)
#set table(stroke: (_, y) => (top: if y < 2 { 0.8pt } else { 0.3pt + faint }))

#let quietly(words) = text(size: 10pt, fill: quiet, words)
#let label-text(words) = text(size: 10pt, weight: "bold", fill: quiet, upper(words))

// A figure at its own size, or smaller to fit a space.
#let fitted(figure, width, height) = picture(
  figure,
  width: calc.min(figure.width * 1mm, width, height * figure.width / figure.height),
)

// Rows of up to four cells. Each is a function from the width that it gets to a picture and its caption.
#let side-by-side(cells, width) = {
  let across = if cells.len() in (5, 6) { 3 } else { calc.clamp(cells.len(), 1, 4) }
  let each = (width - 4mm * (across - 1)) / across
  for row in cells.chunks(across) {
    let filled = row.map(cell => cell(each))
    block(breakable: false, grid(
      columns: (each,) * row.len(),
      column-gutter: 4mm,
      row-gutter: 2mm,
      align: (_, y) => center + (horizon, top).at(y),
      ..filled.map(array.first),
      ..filled.map(cell => quietly(cell.last())),
    ))
  }
}

// Whether a part is a question with one figure, which keeps its room for a pencil in half of `width`.
#let is-narrow(part, width) = type(part) != str and part.kind == "question" and {
  let frames = part.body.filter(inner => type(inner) != str and inner.kind == "figures").map(inner => inner.frames).flatten()
  frames.len() == 1 and frames.first().figure.width * 1mm <= width / 2 - 10mm
}

// Sets narrow questions two abreast, to save paper.
#let paired(parts, width) = {
  let placed = ()
  for part in parts {
    if is-narrow(part, width) and placed != () and is-narrow(placed.last(), width) {
      part = (kind: "pair", body: (placed.pop(), part))
    }
    placed.push(part)
  }
  placed
}

// `width` is the room across, and `height` the most that one figure may take.
#let flow(parts, width: column, height: 80mm) = for part in paired(parts, width) {
  if type(part) == str {
    if part.contains(long-word) { breakable([#part], width) } else [#part]
    continue
  }
  let kind = part.kind
  let inside = flow.with(width: width, height: height)
  let boxed = flow.with(width: width - 8mm, height: height)

  if kind == "paragraph" { parbreak(); inside(part.body); parbreak() }
  else if kind == "heading" { heading(level: part.level, inside(part.body)) }
  else if kind == "emphasis" { emph(inside(part.body)) }
  else if kind == "strong" { strong(inside(part.body)) }
  else if kind == "struck" { strike(inside(part.body)) }
  else if kind == "underlined" { underline(inside(part.body)) }
  else if kind == "centred" { align(center, inside(part.body)) }
  else if kind == "raised" { super(inside(part.body)) }
  else if kind == "lowered" { sub(inside(part.body)) }
  else if kind == "link" { link(part.url, inside(part.body)) }
  else if kind == "reference" {
    inside(part.body)
    let pages = data.at("pages", default: (:)).at(part.file, default: none)
    if pages != none { quietly[ (#pages)] }
  }
  else if kind == "code" { breakable(raw(plain(part.body)), width) }
  else if kind == "listing" { listing(plain(part.body).trim("\n"), width) }
  else if kind == "break" { linebreak() }
  else if kind == "pagebreak" { colbreak(weak: true) }
  else if kind == "rule" { align(center, line(length: 20mm, stroke: faint)) }
  else if kind == "quote" { quote(block: true, block(width: 100%, boxed(part.body))) }
  else if kind == "math" { math.equation(block: part.block, alt: part.alt, typeset(part.tree + (room: width))) }
  else if kind == "footnote" {
    text(size: 10pt, grid(columns: 2, gutter: 1mm, inside(part.body.slice(0, 1)), inside(part.body.slice(1))))
  }
  else if kind in ("image", "drawing") {
    let (alt, size) = (plain(part.body).trim(), part.size)
    let across = calc.min(if size.share == none { size.width * 1mm } else { size.share * width }, width, 2 * height * size.ratio)
    let source = if kind == "image" { read(part.file, encoding: none) } else { part.svg }
    let shown = image(source, alt: alt, width: across, height: across / size.ratio)
    box(baseline: 0.15em, if alt == "" { pdf.artifact(shown) } else { shown })
  }
  else if kind == "list" {
    let items = part.body.map(item => boxed(item.body))
    if part.start == none { list(spacing: 0.8em, ..items) }
    else {
      let numbers = part.body.enumerate(start: part.start).map(((count, item)) => item.at("number", default: count))
      let label(index) = {
        let number = numbers.at(index - 1)
        if number < 1 [#number.] else { numbering(part.at("numeral", default: "1") + ".", number) }
      }
      enum(numbering: label, spacing: 0.8em, ..items)
    }
  }
  else if kind == "table" {
    set text(size: 0.92em)
    fitted-table(part, width, 7pt, (part, widths, padding) => {
      let (head, ..rows) = part.body
      // Only a table from HTML has cells that span, and it may have no head.
      let is-plain = head.body.any(entry => entry.kind == "cell" and (not entry.is_head or entry.rowspan > 1))
      if is-plain { rows.insert(0, head) }
      let entry((x, entry), is-head: false) = {
        let room = if widths == none { width / part.columns.len() - 5mm } else { widths.at(x) - 2 * padding }
        let cell = flow.with(width: calc.max(room, 2mm), height: 35mm)
        let words = if entry.at("is_head", default: is-head) { strong(cell(entry.body)) } else { cell(entry.body) }
        table.cell(colspan: entry.at("colspan", default: 1), rowspan: entry.at("rowspan", default: 1), words)
      }
      align(center, block(breakable: rows.len() > 12 or plain(rows).len() > 1500, table(
        columns: if widths == none { part.columns.len() } else { widths },
        inset: (x: padding, y: 5pt),
        align: part.columns.map(side => (center: center, right: right).at(side, default: start)),
        ..if not is-plain { (table.header(..head.body.enumerate().map(entry.with(is-head: true))),) },
        ..rows.map(row => row.body.enumerate().map(entry)).flatten(),
        table.hline(stroke: 0.8pt),
      )))
    })
  }
  else if kind == "figures" {
    // A figure that needs more than half a page to be read, such as a tree of positions, gets it.
    let height = if width == column and part.frames.any(frame => frame.figure.height > 130) { 210mm } else { height }
    let cells = part.frames.map(frame => each => (fitted(frame.figure, each, height), [#frame.caption]))
    align(center, block(breakable: cells.len() > 4, {
      side-by-side(cells, width)
      if part.body != () { block(above: 2.5mm, quietly(inside(part.body))) }
    }))
  }
  else if kind == "row" {
    let cells = part.body.filter(cell => type(cell) != str or cell.trim() != "")
    align(center, side-by-side(cells.map(cell => each => {
      if type(cell) != str and cell.kind == "figures" and cell.frames.len() == 1 {
        let frame = cell.frames.first()
        (fitted(frame.figure, each, height), [#frame.caption#inside(cell.body)])
      } else {
        (flow((cell,), width: each, height: height), [])
      }
    }), width))
  }
  else if kind == "pair" {
    grid(columns: (1fr, 1fr), gutter: 4mm, ..part.body.map(half => flow((half,), width: width / 2 - 2mm)))
  }
  else if kind == "choices" {
    par(part.body.map(choice => [☐~#inside(choice.body)]).join(h(1.4em, weak: true)))
  }
  else if kind in ("note", "aside", "question") {
    let stroke = (note: 1pt, aside: (paint: faint, dash: "dashed"), question: faint).at(kind)
    let is-long = plain(part.body).len() > 700
    block(width: 100%, inset: 4mm, radius: 2mm, stroke: stroke, breakable: kind == "aside" or is-long, {
      if kind == "question" { block(sticky: true, below: 0.8em, label-text(part.label)) }
      if part.title != () { block(sticky: true, strong(inside(part.title))) }
      boxed(part.body, height: if kind == "question" { 150mm } else { height })
    })
  }
  else if kind == "solution" and compact {
    let right = for choice in part.right [☑~#inside(choice) ]
    block(breakable: false, grid(columns: (8mm, 1fr), strong(part.label), right + boxed(part.body, height: 62mm)))
  }
  else if kind == "answer" and compact { inside(part.body) }
  else if kind == "solution" {
    block(above: 1.6em, breakable: plain(part.body).len() > 700, {
      par(label-text(part.label) + for choice in part.right [#h(1em) ☑~#inside(choice)])
      inside(part.body)
    })
  }
  else if kind in ("hint", "answer") {
    // The title runs in with the first paragraph.
    let starts = part.body != () and type(part.body.first()) != str and part.body.first().kind == "paragraph"
    parbreak()
    [#strong[#inside(part.title):] ]
    if starts { inside(part.body.first().body); parbreak() }
    inside(part.body.slice(int(starts)))
  }
  else { inside(part.body) }
}

#title(data.title)
#if data.summary != "" { block(text(size: if compact { 10pt } else { 13pt }, fill: quiet, data.summary)) }
#line(length: 14mm, stroke: 2pt + orange)
#flow(data.body, height: if compact { 42mm } else { 80mm })

#for appendix in data.appendices {
  let across = if appendix.any(part => type(part) != str and part.kind == "solution") { 2 } else { 1 }
  set page(columns: across)
  set text(size: 10.5pt)
  flow(appendix, width: column / across - 4mm, height: 45mm)
}
