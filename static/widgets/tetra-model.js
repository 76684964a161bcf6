// Triumph on a tetrahedron that the reader can turn. The engine applies the rules and finds the moves.

Pencilproof.widget("tetra-model", (root, data, words) => {
  const { html, button, fill, parseSvg, status } = Pencilproof;
  /** @type {Memory<{state: TriumphState, rival: string, chosen: number, close: boolean, pose: Pose}>} */
  const memory = Pencilproof.memory(root);
  const earlier = memory.recall();
  let view = data.view;
  let chosen = view.hubs[0].bead;
  let close = earlier?.close ?? false;
  const pose = earlier?.pose ?? { ...data.pose };
  /** Until the engine has brought back an earlier game, the board is not the reader's own. */
  let isOpening = earlier !== undefined && earlier.state.record !== view.state.record;
  const turns = Pencilproof.playTurns(root, "tetra", data.strings, {
    computer: () => (rival.value === "friend" ? null : Number(rival.value === "second")),
    level: () => "perfect",
    // The pause lets the reader see their own move before the answer to it.
    thinking: () => (view.turns > 0 ? 1200 : 0),
    show,
    fail: () => (said.textContent = words.broken),
  });

  const sprites = data.swatches.map(({ svg }) => /** @type {Element} */ (parseSvg(svg).querySelector("g")));
  const model = Pencilproof.tetraBeads(pose, sprites, words.model, { pick: (bead) => turns.act(() => choose(bead)), turned: keep });
  const zoom = button(words.close, toggleZoom, { "aria-pressed": String(close) });
  const circles = html("div", { class: "controls", role: "group", "aria-label": words.circles });
  const wheel = html("div", { class: "stage wheel" });
  const colours = data.swatches.map(({ letter, svg }) => {
    const swatch = parseSvg(svg);
    swatch.setAttribute("aria-hidden", "true");
    return button(swatch, () => turns.act(() => play(letter)), { class: "swatch", "data-colour": letter });
  });
  const said = status();
  const undo = button(words.undo, () => turns.act(() => turns.canUndo() && turns.undo()));
  const hint = button(words.hint, () => turns.act(advise));
  const side = menu(data.sides.map((n) => [String(n), fill(words.side, { n })]), words.size, start);
  const rivals = ["second", "first", "friend"].map((rival) => [rival, words[`rival.${rival}`]]);
  const rival = menu(rivals, words.opponent, () => turns.act(() => turns.carryOn(view)));
  const left = button("↶", () => model.turn(-Math.PI / 9, 0), { "aria-label": words.left });
  const right = button("↷", () => model.turn(Math.PI / 9, 0), { "aria-label": words.right });
  const outside = html("div", { class: "stage" }, model.element, row(left, zoom, right));
  const inside = html("div", {}, circles, wheel, row(...colours));
  const halves = html("div", { class: "halves" }, outside, inside);
  root.append(halves, said, row(undo, hint, button(words.again, start)), row(side, rival));
  rival.value = earlier?.rival ?? rival.value;
  turns.adopt(view);
  show(view, {});
  if (earlier && (isOpening || turns.isComputersTurn())) turns.act(() => reopen(earlier));
  else if (earlier) choose(earlier.chosen);
  // A clicker plays a best move for the reader.
  Pencilproof.offerSteps(root, {
    position: () => (turns.canUndo() ? view.turns : 0),
    last: () => (view.over ? view.turns : view.turns + view.hubs.filter(({ bead }) => isEmpty(bead)).length),
    go: (position) => turns.act(position > view.turns || !turns.canUndo() ? playBest : turns.undo),
  });

  /** @param {{state: TriumphState, chosen: number}} kept */
  async function reopen(kept) {
    const next = await turns.call("show", { state: kept.state }).finally(() => (isOpening = false));
    await turns.resume(next);
    if (view === next) choose(kept.chosen);
  }

  function keep() {
    if (!isOpening) memory.keep({ state: view.state, rival: rival.value, chosen, close, pose });
  }

  /** @param {Node[]} children */
  function row(...children) {
    return html("div", { class: "controls" }, ...children);
  }

  /** @type {(choices: string[][], label: string, onchange: () => void) => HTMLSelectElement} */
  function menu(choices, label, onchange) {
    const options = choices.map(([value, text]) => html("option", { value }, text));
    return html("select", { "aria-label": label, onchange }, ...options);
  }

  /** @param {number} bead */
  function isEmpty(bead) {
    return view.beads[bead].colour === null;
  }

  function hub() {
    return view.hubs.find(({ bead }) => bead === chosen) ?? view.hubs[0];
  }

  /** @param {number} bead */
  function choose(bead) {
    chosen = bead;
    keep();
    const { name, svg } = hub();
    model.draw({ view, hub: hub(), close });
    wheel.replaceChildren(parseSvg(svg));
    view.hubs.forEach((each, index) => {
      circles.children[index].setAttribute("aria-pressed", String(each === hub()));
      circles.children[index].classList.toggle("used", !isEmpty(each.bead));
    });
    colours.forEach((colour, index) => {
      colour.setAttribute("aria-label", fill(words.play, { colour: data.swatches[index].name, name }));
      colour.setAttribute("aria-disabled", String(!isEmpty(hub().bead)));
    });
  }

  /** @type {PlayTurnsEvents<"tetra">["show"]} */
  function show(next, { byComputer }) {
    // The buttons stay through a game, so that the keyboard's focus does too.
    if (next.size !== view.size || circles.children.length !== next.hubs.length) {
      const circle = (/** @type {TetraHub} */ { letter, name }, /** @type {number} */ index) =>
        button(letter, () => turns.act(() => choose(view.hubs[index]?.bead ?? chosen)), { "aria-label": name });
      circles.replaceChildren(...next.hubs.map(circle));
    }
    said.textContent = byComputer && view.turns > 0 ? `${view.caption} ${next.caption}` : next.caption;
    view = next;
    side.value = String(view.size);
    if (view.state.record === data.view.state.record && !turns.isComputersTurn()) said.textContent = words.start;
    choose(view.last_bead ?? view.hubs[0].bead);
    undo.setAttribute("aria-disabled", String(!turns.canUndo()));
    hint.setAttribute("aria-disabled", String(view.over));
  }

  function toggleZoom() {
    close = !close;
    zoom.setAttribute("aria-pressed", String(close));
    choose(chosen);
  }

  /** @param {string} letter */
  async function play(letter) {
    if (!turns.canMove()) return;
    const move = `${hub().key},${letter}`;
    if (isEmpty(hub().bead)) await turns.play(await turns.call("play", { state: view.state, move }));
    else said.textContent = words.taken;
  }

  async function playBest() {
    if (!turns.canMove()) return;
    const { move } = await turns.call("hint", { record: view.state.record });
    await turns.play(await turns.call("play", { state: view.state, move }));
  }

  async function advise() {
    if (!turns.canMove()) return;
    const { move } = await turns.call("hint", { record: view.state.record });
    choose(view.hubs.find(({ key }) => move.startsWith(`${key},`))?.bead ?? chosen);
    const colour = data.swatches.find(({ letter }) => move.endsWith(letter))?.name ?? "";
    said.textContent = fill(words.advice, { colour, name: hub().name });
  }

  function start() {
    const size = Number(side.value);
    turns.act(() => turns.open({ size }));
  }
});
