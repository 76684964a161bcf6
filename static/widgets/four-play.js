// A ring of numbers to type into. The first game comes from the build, and the engine plays the rest.

Pencilproof.widget("four-play", (root, data, words) => {
  const { html, svg, button, count, fill, status } = Pencilproof;
  const DIGITS = 6;
  const engine = Pencilproof.engine({});
  /** @type {Memory<{numbers: string[], step: number, parity: boolean, longest: Record<number, number>}>} */
  const memory = Pencilproof.memory(root);
  const earlier = memory.recall();
  const start = earlier?.numbers ?? data.rings[0];
  /** The reader's longest game for each size of ring. */
  const longest = earlier?.longest ?? {};
  /** @type {RingHistory} The game of the last ring that could be played. */
  let game = data;
  /** Whether the reader has typed in the ring since it last had its chance of a record. */
  let isEdited = false;

  const boxes = html("div", { class: "controls boxes", onkeydown: finishOnEnter, onfocusout: finishOnLeaving });
  const sizes = [...new Set([3, 4, 5, 6, 8, data.rings[0].length])].sort((a, b) => a - b);
  const size = html("select", { onchange: resize }, ...sizes.map((n) => html("option", { selected: n === start.length }, n)));
  const parity = html("input", { type: "checkbox", checked: earlier?.parity, onchange: () => draw(slider.valueAsNumber) });
  const slider = html("input", { type: "range", min: 0, "aria-label": words.step, oninput: () => draw(slider.valueAsNumber) });
  const back = button(words.back, () => draw(slider.valueAsNumber - 1));
  const next = button(words.next, () => draw(slider.valueAsNumber + 1), { class: "primary" });
  const stage = html("div", { class: "stage" });
  const said = status();
  const { act } = Pencilproof.queue(root, { fail: () => (said.textContent = words.broken) });
  const steps = html("ol", { class: "steps", start: 0, tabindex: 0, "aria-label": words.table });
  const settings = html("div", { class: "controls" }, html("label", {}, words.size, " ", size), html("label", {}, parity, " ", words.parity));
  root.append(boxes, said, html("div", { class: "views" }, stage, steps), html("div", { class: "controls" }, back, slider, next), settings);
  fillBoxes(start);
  show(data);
  if (earlier) {
    act(async () => {
      await play();
      draw(earlier.step);
    });
  }
  Pencilproof.offerSteps(root, {
    position: () => Math.max(0, slider.valueAsNumber - depth()),
    last: () => Math.max(0, game.rings.length - 1 - depth()),
    go: (position) => draw(depth() + position),
  });

  function typed() {
    return [...boxes.querySelectorAll("input")].map((box) => box.value.trim());
  }

  function resize() {
    const old = typed();
    fillBoxes(Array.from({ length: Number(size.value) }, (_, place) => old[place] ?? String(place)));
    isEdited = false;
    act(play);
  }

  /** @param {string[]} numbers */
  function fillBoxes(numbers) {
    const box = (/** @type {string} */ value, /** @type {number} */ place) =>
      html("input", { type: "text", inputmode: "numeric", value, "aria-label": fill(words.number, { n: place + 1 }), oninput: edit });
    boxes.replaceChildren(...numbers.map(box));
  }

  function edit() {
    isEdited = true;
    keep();
    act(play);
  }

  /** @param {KeyboardEvent} event */
  function finishOnEnter({ key }) {
    if (key === "Enter") finish();
  }

  /** @param {FocusEvent} event */
  function finishOnLeaving({ relatedTarget }) {
    if (document.hasFocus() && !boxes.contains(/** @type {Node | null} */ (relatedTarget))) finish();
  }

  /** The game follows every key, but only a ring that the reader has finished typing can set a record. */
  function finish() {
    if (!isEdited || !isPlayable()) return;
    isEdited = false;
    const ring = typed();
    act(async () => {
      const { rings, ending } = await engine.call("four-numbers-run", { ring: ring.join(",") });
      if (ending.type === "cycle" || ending.type === "long") return;
      longest[ring.length] = Math.max(rings.length - 1, longest[ring.length] ?? 0);
      keep();
      if (isPlayable()) said.textContent = verdict();
    });
  }

  function isPlayable() {
    return typed().every((number) => /^\d+$/.test(number) && number.length <= DIGITS);
  }

  async function play() {
    if (!isPlayable()) return void (said.textContent = fill(words.bad, { n: DIGITS }));
    const ring = typed().join(",");
    const history = await engine.call("four-numbers-run", { ring });
    if (ring !== typed().join(",")) return;
    show(history);
    keep();
  }

  function keep() {
    memory.keep({ numbers: typed(), step: slider.valueAsNumber, parity: parity.checked, longest });
  }

  /** @param {string} number */
  function isOdd(number) {
    return /[13579]$/.test(number);
  }

  /** @param {RingHistory} history */
  function show(history) {
    game = history;
    const { rings } = game;
    said.textContent = verdict();
    const cell = (/** @type {string} */ number) => html("span", { class: isOdd(number) && "odd" }, number);
    steps.replaceChildren(...rings.map((ring) => html("li", {}, ...ring.flatMap((number) => [cell(number), " "]))));
    slider.max = String(rings.length - 1);
    paint(depth());
  }

  /** How many rings fit inside the outermost. */
  function depth() {
    const corners = game.rings[0].length;
    return corners === 4 ? 4 : corners < 8 ? 2 : 1;
  }

  function verdict() {
    const { rings, ending } = game;
    const n = rings.length - 1;
    const size = rings[0].length;
    if (ending.type === "cycle") return fill(words.cycle, { n, first: ending.first });
    if (ending.type === "long") return fill(words.long, { n });
    const record = size in longest ? fill(words.best, { size, n: longest[size] }) : "";
    return `${count(words, "ends", n)} ${record}`.trim();
  }

  /** @param {number} wanted */
  function draw(wanted) {
    paint(wanted);
    keep();
  }

  /**
   * Draws the last few rings up to `wanted`, zooming in as the game goes on.
   * @param {number} wanted
   */
  function paint(wanted) {
    const { rings } = game;
    root.classList.toggle("parity", parity.checked);
    const step = Math.max(0, Math.min(wanted, rings.length - 1));
    const corners = rings[0].length;
    const first = Math.max(0, step - depth());
    const half = Math.PI / corners;
    const outlines = [];
    const numbers = [];
    for (let shown = first; shown <= step; shown++) {
      const reach = (corners === 4 ? 181 : 130) * Math.cos(half) ** (shown - first);
      // A square that starts on its point would stick out of the frame, so the outermost is always upright.
      const turn = shown - (first % 2) - (corners % 2 === 0 ? 1 : 0);
      const points = rings[shown].map((number, place) => {
        const angle = half * (2 * place + turn);
        return { number, x: reach * Math.sin(angle), y: -reach * Math.cos(angle) };
      });
      outlines.push(svg("polygon", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }));
      for (const { number, x, y } of points) {
        const text = svg("text", { x, y, "font-size": Math.min(20, 58 / number.length) }, number);
        numbers.push(svg("g", { class: `${isOdd(number) ? "odd" : ""} ${shown === step ? "latest" : ""}` }, svg("circle", { cx: x, cy: y, r: 19 }), text));
      }
    }
    const label = fill(words.picture, { n: step, numbers: rings[step].join(", ") });
    stage.replaceChildren(svg("svg", { viewBox: "-152 -152 304 304", role: "img", "aria-label": label }, ...outlines, ...numbers));
    slider.value = String(step);
    [...steps.children].forEach((row, index) => row.setAttribute("aria-current", String(index === step)));
    // Only the list scrolls, and never the page.
    const row = /** @type {HTMLElement} */ (steps.children[step]);
    steps.scrollTop = row.offsetTop - (steps.clientHeight - row.offsetHeight) / 2;
    back.setAttribute("aria-disabled", String(step === 0));
    next.setAttribute("aria-disabled", String(step === rings.length - 1));
  }
});
