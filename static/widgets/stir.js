// Chooses among searches that the build has made: one for each stir and each grid.
Pencilproof.widget("stir", (root, data, words) => {
  const { html, button, parseSvg, fill, status } = Pencilproof;
  /** @type {Memory<{chosen: number, grid: number}>} */
  const memory = Pencilproof.memory(root);
  let chosen = memory.recall()?.chosen ?? 0;
  const sheet = html("div", { class: "stage" });
  const hunt = html("div", { class: "stage hunt" });
  const story = html("p", { class: "story muted" });
  const said = status();
  const slider = html("input", { type: "range", min: 0, max: data.sides.length - 1, value: memory.recall()?.grid ?? 0, oninput: show });
  /** @type {HTMLButtonElement[]} */
  const buttons = data.stirs.map((stir, index) =>
    button(stir.name, () => {
      chosen = index;
      show();
    }),
  );
  root.append(
    html("div", { class: "controls", role: "group", "aria-label": words.stirs }, ...buttons),
    html("div", { class: "pair" }, html("div", { class: "sheet" }, sheet, story), hunt),
    html("div", { class: "controls" }, html("label", {}, words.grid, slider)),
    said,
  );
  show();
  Pencilproof.offerSteps(root, {
    position: () => slider.valueAsNumber,
    last: () => data.sides.length - 1,
    go(position) {
      slider.valueAsNumber = position;
      show();
    },
  });

  function show() {
    memory.keep({ chosen, grid: slider.valueAsNumber });
    const { stirred, hunts } = data.stirs[chosen];
    buttons.forEach((each, index) => each.setAttribute("aria-pressed", String(index === chosen)));
    sheet.replaceChildren(parseSvg(stirred.svg));
    story.textContent = stirred.caption;
    hunt.replaceChildren(parseSvg(hunts[slider.valueAsNumber].svg));
    said.textContent = hunts[slider.valueAsNumber].caption;
    slider.setAttribute("aria-valuetext", fill(words.side, { n: data.sides[slider.valueAsNumber] }));
  }
});
