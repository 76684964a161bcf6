// A Lights Out board. What each press flips, and each board's solution, come from the build.

Pencilproof.widget("lights-play", (root, data, words) => {
  const { html, button, count, fill, status } = Pencilproof;
  const { columns, crosses, boards } = data;
  /** On a board that cannot be put out, a clicker makes so many presses. */
  const TRIALS = 4;
  /** @type {Memory<{round: number, pressed: number[]}>} */
  const memory = Pencilproof.memory(root);
  let round = memory.recall()?.round ?? 0;
  let pressed = memory.recall()?.pressed ?? [];

  const lights = crosses.map((_, cell) =>
    html("button", {
      type: "button",
      class: "light",
      tabindex: cell === 0 ? 0 : -1,
      "aria-label": fill(words.light, place(cell)),
      onclick: () => show([...pressed, cell]),
      onkeydown: (/** @type {KeyboardEvent} */ event) => walk(event, cell),
      onfocus: () => lights.forEach((light, other) => (light.tabIndex = other === cell ? 0 : -1)),
    }),
  );
  const grid = html("div", { class: "lights", role: "group", "aria-label": words.board }, ...lights);
  grid.style.setProperty("--columns", String(columns));
  const said = status();
  const controls = html("div", { class: "controls" }, button(words.again, () => show([])));
  if (boards[0].presses) controls.append(button(words.hint, hint), button(words.next, next));
  root.append(grid, said, controls);
  show(pressed);
  Pencilproof.offerSteps(root, {
    position: () => pressed.length,
    last: () => pressed.length + stillToPress().length,
    go: (position) => show([...pressed, ...stillToPress()].slice(0, position)),
  });

  /** @param {number} cell */
  function place(cell) {
    return { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 };
  }

  /**
   * The cells that come an odd number of times.
   * @param {number[]} cells
   */
  function uncancelled(cells) {
    /** @type {Set<number>} */
    const odd = new Set();
    for (const cell of cells) if (!odd.delete(cell)) odd.add(cell);
    return [...odd];
  }

  /** @param {number[]} presses */
  function show(presses) {
    pressed = presses;
    memory.keep({ round, pressed });
    const { lit: start, presses: solution, witness } = boards[round];
    const shortest = solution ?? [];
    const lit = uncancelled([...start, ...pressed.flatMap((cell) => crosses[cell])]);
    lights.forEach((light, cell) => {
      light.setAttribute("aria-pressed", String(lit.includes(cell)));
      light.classList.toggle("framed", witness?.includes(cell) ?? false);
      light.classList.remove("hinted");
    });
    if (witness) {
      said.textContent = fill(words.framed, { n: lit.filter((cell) => witness.includes(cell)).length });
    } else if (lit.length > 0) {
      const effort = pressed.length > 0 ? count(words, "pressed", pressed.length) : "";
      said.textContent = `${count(words, "lit", lit.length)} ${effort}`;
    } else {
      const verdict = pressed.length > shortest.length ? fill(words.shorter, { n: shortest.length }) : words.shortest;
      said.textContent = `${count(words, "won", pressed.length)} ${verdict}`;
    }
  }

  /** The fewest presses that put the board out from here. If none can, a few presses that are spread over it. */
  function stillToPress() {
    const { presses } = boards[round];
    if (!presses) return Array.from({ length: TRIALS }, (_, trial) => Math.floor((trial * crosses.length) / TRIALS)).slice(pressed.length);
    const ways = data.quiet.map((quiet) => uncancelled([...presses, ...pressed, ...quiet]));
    return ways.reduce((best, way) => (way.length < best.length ? way : best)).sort((a, b) => a - b);
  }

  function hint() {
    const [cell] = stillToPress();
    if (cell === undefined) return;
    lights[cell].classList.add("hinted");
    said.textContent = fill(words.hinted, place(cell));
  }

  function next() {
    round = (round + 1) % boards.length;
    show([]);
    Pencilproof.showsSomethingNew();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} cell
   */
  function walk(event, cell) {
    const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (stride === undefined) return;
    event.preventDefault();
    if (crosses[cell].includes(cell + stride)) lights[cell + stride].focus();
  }
});
