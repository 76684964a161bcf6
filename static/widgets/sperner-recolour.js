// A full board to recolour. The colours that each vertex may take come from the build.
Pencilproof.widget("sperner-recolour", (root, data, words) => {
  const { html, svg, button, parseSvg, fill, count, status, tapVertex } = Pencilproof;
  const stage = html("div", { class: "stage" });
  const said = status();
  const found = html("p", { class: "found muted" });
  /** A clicker recolours so many of the inner vertices, one after another. */
  const STEPS = 4;
  /** @type {Memory<{colours: Record<string, string>, totals: number[], stepped: number}>} */
  const memory = Pencilproof.memory(root);
  const totals = new Set(memory.recall()?.totals);
  let stepped = memory.recall()?.stepped ?? 0;
  /** @type {Record<string, string>} */
  let colours = {};
  /** @type {((by: number) => void)[]} Each turns the colour of one inner vertex. */
  let inner = [];

  const shuffle = button(words.shuffle, () => lay((_, allowed) => allowed[Math.floor(Math.random() * allowed.length)]));
  const reset = button(words.reset, () => {
    stepped = 0;
    lay();
  });
  root.append(html("p", { class: "how muted" }, words.prompt), stage, said, found, html("div", { class: "controls" }, shuffle, reset));
  const earlier = memory.recall()?.colours;
  lay((at) => earlier?.[at]);
  Pencilproof.offerSteps(root, {
    position: () => stepped,
    last: () => Math.min(STEPS, inner.length),
    go(position) {
      const by = position - stepped;
      const turn = inner[Math.min(position, stepped)];
      stepped = position;
      turn(by);
    },
  });

  /** @param {(at: string, allowed: string[]) => string | undefined} [pick] Gives a vertex another colour than it has at the start. */
  function lay(pick) {
    const picture = parseSvg(data.svg);
    picture.setAttribute("role", "group");
    picture.setAttribute("aria-label", words.label);
    // The description is of the colours at the start. Each vertex now speaks for itself.
    picture.querySelectorAll("title, desc").forEach((text) => text.remove());
    picture.querySelector(".cells")?.after(svg("g", { class: "stars" }));
    colours = {};
    inner = [];
    for (const drawn of picture.querySelectorAll(".vertex")) {
      const at = drawn.getAttribute("data-vertex") ?? "";
      const { x, y, allowed, name } = data.vertices[at];
      colours[at] = pick?.(at, allowed) ?? drawn.getAttribute("data-colour") ?? "";
      const vertex = tapVertex(data.colours, {
        x,
        y,
        allowed,
        colour: colours[at],
        label: (colour) => fill(words.vertex, { vertex: name, colour }),
        onChange(colour) {
          colours[at] = colour;
          update();
        },
      });
      if (allowed.length === 3) inner.push(vertex.turn);
      vertex.element.dataset.vertex = at;
      drawn.replaceWith(vertex.element);
    }
    stage.replaceChildren(picture);
    update();
  }

  function update() {
    const stars = [];
    for (const cell of stage.querySelectorAll(".cell")) {
      const corners = (cell.getAttribute("data-vertices") ?? "").split(" ");
      if (!cell.classList.toggle("rainbow", new Set(corners.map((at) => colours[at])).size === 3)) continue;
      const [x, y] = /** @type {const} */ (["x", "y"]).map((axis) => corners.reduce((sum, at) => sum + data.vertices[at][axis], 0) / 3);
      stars.push(svg("g", { transform: `translate(${x} ${y})` }, parseSvg(data.star).lastElementChild));
    }
    stage.querySelector(".stars")?.replaceChildren(...stars);
    totals.add(stars.length);
    memory.keep({ colours, totals: [...totals], stepped });
    said.textContent = count(words, "rainbows", stars.length);
    found.textContent = fill(words.found, { totals: [...totals].sort((a, b) => a - b).join(", ") });
  }
});
