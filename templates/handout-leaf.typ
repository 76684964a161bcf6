// A part of a lesson for a black-and-white copier. `data.leaf.style` says which: an "activity", the lesson's own
// "questions" in place of one, a "sheet", a "sign" or "cards". Its `body` is a list of parts, as in handout.typ.
// With `data.leaf.large`, all its words are 18 points or more, and it takes as many sides as that needs.

#import "common.typ": base, data, picture
#import "handout.typ": flow as prose
#import "handout-fit.typ": fitted-table, fixed-width

#show: base.with(title: data.title, language: data.site.language)

#let style = data.leaf.style
#let is-large = data.leaf.large
#let is-activity = style in ("activity", "questions")
// A4 and Letter get the same area, so that a sheet has the same pages on both.
#let area = (width: 182mm, height: 253mm)
#let paper = if data.leaf.paper == "letter" { (width: 8.5in, height: 11in) } else { (width: 210mm, height: 297mm) }
#let gutter = 4mm
#let tallest = if is-activity { 110mm } else { 225mm }
// The enlargements that a sheet tries, and one that only the room can limit.
#let zooms = (1.8, 1.6, 1.45, 1.3, 1.2, 1.1)
#let all-the-room = 100
// In large print: the enlargement of pictures, and the share of it that they may give up to stand side by side.
#let large-zoom = 1.8
#let squeeze = 0.8

#let usual-size = (sign: 22pt, cards: 11.5pt).at(style, default: 11pt)
// Captions and the heads of tables.
#let lesser = text.with(size: if is-large { 1em } else { 0.85em })

#set text(size: if is-large { 18pt } else { usual-size })
#set par(leading: 0.5em, spacing: 0.75em)
#set block(spacing: 0.75em)
#set page(
  ..paper,
  margin: (x: (paper.width - area.width) / 2, top: 12mm, bottom: paper.height - area.height - 12mm),
  footer-descent: 3mm,
  // The right corner is kept for the page numbers of a bundle.
  footer: context {
    let side = counter(page).display("1/1", both: true)
    if is-large { side } else { text(size: 8pt)[#data.site.title · #data.title · #side] }
  },
)
#show title: set text(size: if is-large { 26pt } else { (sign: 48pt).at(style, default: 19pt) })
#show heading: set text(size: if is-large { 20pt } else { (sign: 24pt).at(style, default: 12.5pt) })
#show heading: set block(above: 0.9em, below: 0.55em)
#show raw: fixed-width

#let kind-of(part) = if type(part) == str { "text" } else { part.kind }
#let is-blank(part) = type(part) == str and part.trim() == ""

// Pictures in one row, each at `zoom` times its own size if there is room.
#let pictures(cells, width, height, zoom) = {
  let each = (width - gutter * (cells.len() - 1)) / cells.len()
  let fitted((figure, _)) = picture(figure, width: calc.min(
    each,
    height * figure.width / figure.height,
    figure.width * 1mm * zoom,
  ))
  let captions = cells.map(array.last)
  block(breakable: false, spacing: 1.1em, grid(
    columns: (each,) * cells.len(),
    column-gutter: gutter,
    row-gutter: 1.5mm,
    align: (_, y) => center + (horizon, top).at(y),
    ..cells.map(fitted),
    ..if captions.any(caption => caption != none) { captions.map(caption => lesser[#caption]) },
  ))
}

// The same in as many rows as it takes, with at most `most` in a row. Large print has only those that fit.
#let rows-of-pictures(cells, most, width, height, zoom) = {
  let widest = calc.max(..cells.map(((figure, _)) => calc.min(figure.width * 1mm * zoom, height * figure.width / figure.height)))
  let across = if is-large { calc.clamp(calc.floor((width + gutter) / (squeeze * widest + gutter)), 1, 2) } else { most }
  for row in cells.chunks(across) { pictures(row, width, height, zoom) }
}

// Each picture of a part, with its caption.
#let cells-of(part) = part.frames.map(frame => (
  frame.figure,
  if part.frames.len() == 1 and part.body != () { prose(part.body) } else { frame.caption },
))

// The room that a table has to spare goes to its narrow columns, in which pupils write.
#let widened(widths, width) = {
  let is-narrow(each) = each <= width / widths.len()
  let spare = (width - widths.sum()) / calc.max(1, widths.filter(is-narrow).len())
  widths.map(each => if is-narrow(each) { each + spare } else { each })
}

// Keeps a block on one side. In large print it may be taller than that, and then it starts a side and goes on overleaf.
#let whole(body, ..options) = if is-large {
  context {
    let is-too-tall = measure(body, width: area.width).height > area.height
    if is-too-tall { colbreak(weak: true) }
    block(breakable: is-too-tall, ..options, body)
  }
} else {
  block(breakable: false, ..options, body)
}

// `width` is the room across, and `height` the most that one figure may take. `zoom` enlarges the pictures, and the
// room for a pencil a little.
#let flow(parts, width, height, zoom: 1) = for part in parts {
  let kind = kind-of(part)
  let inside = flow.with(zoom: zoom)
  let stretch = if is-large { 1.7 } else { calc.min(calc.sqrt(zoom), 1.2) }
  if kind == "span" { inside(part.body, width, height) }
  else if kind == "rule" { block(spacing: 0mm, width: 100%, height: 7mm * stretch, stroke: (bottom: 0.5pt)); v(2mm) }
  else if kind == "figures" {
    rows-of-pictures(cells-of(part), 4, width, height, zoom)
    if part.frames.len() > 1 and part.body != () { align(center, lesser(prose(part.body))) }
  }
  else if kind == "row" {
    let cells = part.body.filter(cell => not is-blank(cell))
    if cells == () { continue }
    if cells.all(cell => kind-of(cell) == "figures") {
      let cells = cells.map(cells-of).join()
      rows-of-pictures(cells, cells.len(), width, height, zoom)
    } else if is-large {
      inside(cells, width, height)
    } else {
      let each = (width - gutter * (cells.len() - 1)) / cells.len()
      grid(columns: (each,) * cells.len(), gutter: gutter, ..cells.map(cell => inside((cell,), each, height)))
    }
  }
  else if kind == "table" {
    fitted-table(part, width, 4pt, (part, widths, padding) => {
      let (head, ..rows) = part.body
      let is-to-fill = rows.any(row => row.body.any(cell => cell.body == ()))
      let entry((x, cell), is-head: false) = {
        let room = if widths == none { width / part.columns.len() } else { widths.at(x) }
        let words = prose(cell.body, width: calc.max(room - 2 * padding, 2mm))
        let shown = if is-head { lesser(strong(words)) } else if cell.body == () { box(height: 5mm * stretch) } else { words }
        table.cell(colspan: cell.at("colspan", default: 1), rowspan: cell.at("rowspan", default: 1), shown)
      }
      let fills = if widths == none { (1fr,) * part.columns.len() } else { widened(widths, width) }
      block(breakable: rows.len() > 12, table(
        columns: if is-to-fill { fills } else if widths == none { part.columns.len() } else { widths },
        align: horizon + if is-to-fill { center } else { start },
        stroke: 0.5pt,
        inset: (x: padding, y: 4pt),
        table.header(..head.body.enumerate().map(entry.with(is-head: true))),
        ..rows.map(row => row.body.enumerate().map(entry)).flatten(),
      ))
    })
  }
  else if kind == "note" {
    whole(block(width: 100%, inset: 2.5mm, radius: 2mm, stroke: 0.8pt, {
      if part.title != () { block(strong(prose(part.title))) }
      inside(part.body, width - 5mm, if style == "sign" { height } else { calc.min(height, if is-large { 70mm } else { 36mm * stretch }) })
    }))
  }
  else if kind == "question" {
    let indent = if is-large { 12mm } else { 8mm }
    let width = width - indent
    let asked = if part.title != () { ((kind: "paragraph", body: part.title),) } + part.body
    let figures = asked.filter(inner => kind-of(inner) == "figures")
    let alone = if figures.len() == 1 and figures.first().frames.len() == 1 { figures.first().frames.first().figure }
    let body = if not is-large and alone != none and alone.width * 1mm <= width * 0.56 {
      // A narrow picture stands beside its question.
      let rest = asked.filter(inner => kind-of(inner) not in ("figures", "table"))
      let beside = calc.min(alone.width * 1mm * zoom, width * 0.62)
      grid(columns: (1fr, beside), gutter: gutter, inside(rest, width - beside - gutter, height), inside(figures, beside, height))
      inside(asked.filter(inner => kind-of(inner) == "table"), width, height)
    } else {
      inside(asked, width, height)
    }
    whole(above: 1em, grid(columns: (indent, width), strong(part.label), body))
  }
  else { prose((part,), width: width) }
}

#let head = if is-large {
  title(data.title)
  [#data.leaf.name #box(width: 1fr, stroke: (bottom: 0.5pt))]
} else if is-activity {
  grid(
    columns: (1fr, 62mm),
    gutter: gutter,
    align: bottom,
    title(data.title),
    [#data.leaf.name #box(width: 1fr, stroke: (bottom: 0.5pt))],
  )
} else {
  title(data.title)
}

// The side on which each block ends, when none is split. It errs on the long side.
#let sides-of(blocks) = {
  let (side, used) = (1, measure(head, width: area.width).height)
  for each in blocks {
    let height = measure(each, width: area.width).height + 1.1em.to-absolute()
    (side, used) = if used + height > area.height { (side + calc.ceil(height / area.height), height) } else { (side, used + height) }
    (side,)
  }
}

// Each part of the body as a block. A heading stays with what follows it.
#let blocks(zoom) = {
  let runs = ((),)
  for part in data.leaf.body {
    runs.last().push(part)
    if kind-of(part) != "heading" { runs.push(()) }
  }
  runs.filter(run => run != ()).map(run => flow(run, area.width, tallest, zoom: zoom))
}

#if style == "cards" {
  let (width, height) = (area.width / 2, area.height / 2)
  let card = block(width: width, inset: 5mm, {
    block(text(size: 14pt, weight: "bold", data.title))
    flow(data.leaf.body, width - 10mm, 52mm, zoom: all-the-room)
  })
  context assert(measure(card).height <= height, message: "a card must fit a quarter of a page, so shorten this one")
  grid(columns: 2, rows: height, stroke: (thickness: 0.5pt, dash: "dashed"), ..(card,) * 4)
} else if style == "sign" {
  set align(center + horizon)
  set par(spacing: 1.1em)
  head
  flow(data.leaf.body, area.width, 52mm, zoom: all-the-room)
} else if data.leaf.body == () {
  head
} else if is-large {
  head
  flow(data.leaf.body, area.width, 170mm, zoom: large-zoom)
} else if style == "questions" {
  head
  // As many as fit on one leaf.
  context for (question, side) in blocks(1).zip(sides-of(blocks(1))) { if side <= 2 { question } }
} else {
  head
  // As large as takes no more paper.
  context {
    let sides(zoom) = sides-of(blocks(zoom)).last()
    let most = if is-activity { calc.min(sides(1), 2) } else { 1 }
    let zoom = zooms.find(zoom => sides(zoom) <= most)
    flow(data.leaf.body, area.width, tallest, zoom: if zoom == none { 1 } else { zoom })
  }
}
