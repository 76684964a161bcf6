// Tap a border to change it, and the engine says who wins and which first moves are best.

Pencilproof.widget("best-play-borders", (root, data, words) => {
  const { html, svg, button, fill, parseSvg, status } = Pencilproof;
  const engine = Pencilproof.engine(data.strings);
  const stage = html("div", { class: "stage" });
  const said = status();
  const { act } = Pencilproof.queue(root, { fail: () => (said.textContent = words.broken) });
  /** A clicker changes the border so many times. */
  const STEPS = 3;
  /** @typedef {ShowBorderRequest | NewBorderRequest} BorderRequest */
  /** @type {Memory<BorderRequest[]>} */
  const memory = Pencilproof.memory(root);
  /** What was asked for at each change, the latest last. */
  let changes = memory.recall() ?? [];
  let view = data.view;
  const options = data.sides.map((n) => html("option", { value: n }, fill(words.side, { n })));
  const side = html("select", { "aria-label": words.size, onchange: another }, ...options);
  root.append(stage, said, html("div", { class: "controls" }, side, button(words.another, another)));
  show(view);
  if (changes.length > 0) act(() => change(changes));
  Pencilproof.offerSteps(root, {
    position: () => changes.length,
    last: () => Math.max(STEPS, changes.length),
    go: (position) => act(() => (position < changes.length ? change(changes.slice(0, position)) : swapAt(spreadVertex()))),
  });

  /** The vertex of a clicker's next change. They are spread round the border. */
  function spreadVertex() {
    return view.swaps[Math.floor((changes.length * view.swaps.length) / STEPS)]?.key;
  }

  /** @param {BorderRequest[]} next */
  async function change(next) {
    const request = next.at(-1);
    if (!request) show(data.view);
    else show(await ("border" in request ? engine.call("best-play-show", request) : engine.call("best-play-new", request)));
    changes = next;
    memory.keep(changes);
  }

  /** @param {BorderView} next */
  function show(next) {
    view = next;
    side.value = String(view.side);
    const focused = stage.querySelector(":focus")?.getAttribute("data-vertex");
    const figure = parseSvg(view.svg);
    figure.setAttribute("role", "group");
    stage.replaceChildren(figure);
    said.textContent = view.caption;
    for (const { key, words: label } of view.swaps) {
      const vertex = /** @type {SVGGElement} */ (figure.querySelector(`[data-vertex="${key}"]`));
      const { x, y, width, height } = vertex.getBBox();
      const swap = () => act(() => swapAt(key));
      const target = svg("circle", {
        class: "swap",
        cx: x + width / 2,
        cy: y + height / 2,
        r: 24,
        role: "button",
        tabindex: 0,
        "aria-label": label,
        "data-vertex": key,
        onclick: swap,
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          swap();
        },
      });
      figure.append(target);
      if (key === focused) target.focus({ preventScroll: true });
    }
  }

  /** @param {string} vertex */
  async function swapAt(vertex) {
    const swap = view.swaps.find(({ key }) => key === vertex);
    if (swap) await change([...changes, { border: swap.border }]);
  }

  function another() {
    const request = { side: Number(side.value), seed: String(Math.random()) };
    act(() => change([...changes, request]));
  }
});
