// Three tastes to set. The first cake comes from the build, and the engine cuts the rest.
Pencilproof.widget("cake", (root, data, words) => {
  const { html, parseSvg, fill, status } = Pencilproof;
  const engine = Pencilproof.engine(data.strings);
  const { flavours } = data;
  const MAX_LIKING = 12;
  /** @type {Memory<{tastes: number[][], grid: number}>} */
  const memory = Pencilproof.memory(root);
  const earlier = memory.recall();
  const cake = html("div", { class: "stage" });
  const triangle = html("div", { class: "stage" });
  const said = status();
  const grid = html("input", { type: "range", min: 0, max: data.sides.length - 1, value: earlier?.grid ?? 0, oninput: recut });
  const sliders = (earlier?.tastes ?? data.tastes).map((likes, who) =>
    likes.map((value, part) => {
      const label = fill(words.like, { who: data.people[who], flavour: flavours[part] });
      return html("input", { type: "range", min: 0, max: MAX_LIKING, value, "aria-label": label, oninput: recut });
    }),
  );
  const rows = sliders.map((row, who) =>
    html("tr", {}, html("th", { scope: "row" }, data.people[who]), ...row.map((slider) => html("td", {}, count(slider), slider))),
  );
  const headings = html("tr", {}, html("td"), ...flavours.map((flavour) => html("th", { scope: "col" }, flavour)));
  root.append(
    html("table", {}, html("caption", {}, words.tastes), html("thead", {}, headings), html("tbody", {}, ...rows)),
    html("div", { class: "controls" }, html("label", {}, words.grid, grid)),
    said,
    html("div", { class: "pair" }, cake, triangle),
  );
  let cutting = false;
  show(data.first);
  if (earlier) recut();
  Pencilproof.offerSteps(root, {
    position: () => grid.valueAsNumber,
    last: () => data.sides.length - 1,
    go(position) {
      grid.valueAsNumber = position;
      return recut();
    },
  });

  /** @param {HTMLInputElement} slider */
  function count(slider) {
    const number = html("span", { "aria-hidden": "true" }, slider.value);
    slider.addEventListener("input", () => (number.textContent = slider.value));
    return number;
  }

  function settings() {
    const tastes = sliders.map((row) => row.map((slider) => slider.valueAsNumber.toString(MAX_LIKING + 1)).join("")).join("/");
    return { tastes, side: data.sides[grid.valueAsNumber] };
  }

  /** One call at a time, so that a dragged slider cannot build up a queue. */
  async function recut() {
    memory.keep({ tastes: sliders.map((row) => row.map((slider) => slider.valueAsNumber)), grid: grid.valueAsNumber });
    if (cutting) return;
    cutting = true;
    root.setAttribute("aria-busy", "true");
    try {
      let asked;
      do {
        asked = settings();
        const fussy = sliders.findIndex((row) => row.every((slider) => slider.valueAsNumber === 0));
        if (fussy >= 0) said.textContent = fill(words.nothing, { who: data.people[fussy] });
        else show(await engine.call("cake", asked));
      } while (JSON.stringify(asked) !== JSON.stringify(settings()));
    } catch {
      said.textContent = words.broken;
    }
    cutting = false;
    root.removeAttribute("aria-busy");
  }

  /** @param {CakeView} served */
  function show(served) {
    cake.replaceChildren(parseSvg(served.cake));
    triangle.replaceChildren(parseSvg(served.triangle));
    said.textContent = served.caption;
    grid.setAttribute("aria-valuetext", fill(words.side, { n: settings().side }));
  }
});
