// Taps through a game, with a row of counters for the lives that are left.
Pencilproof.widget("sprouts-lives", (root, data, words) => {
  const { html, button, count, status } = Pencilproof;
  const frames = [...(root.parentElement?.querySelectorAll(":scope > .stills > figure") ?? [])];
  const totals = data.totals;
  const last = frames.length - 1;

  const stage = html("div", { class: "stage", onclick: forward });
  const counters = Array.from({ length: data.start }, () => html("span", { class: "counter" }));
  const total = html("strong");
  const caption = status();
  const back = button(words.back, () => steps.go(steps.position() - 1));
  const next = button(words.next, forward, { class: "primary" });
  const tally = html("p", { class: "tally" }, html("span", { "aria-hidden": "true" }, ...counters), total);
  root.append(stage, tally, caption, html("div", { class: "controls" }, back, next));
  const steps = Pencilproof.sequence(root, last, show);

  function forward() {
    steps.go((steps.position() + 1) % frames.length);
  }

  /** @param {number} shown */
  function show(shown) {
    const figure = /** @type {SVGSVGElement} */ (frames[shown].children[0].cloneNode(true));
    // Half as large again as on the page, where there is room.
    figure.style.setProperty("--widest", `${1.5 * figure.viewBox.baseVal.width}px`);
    stage.replaceChildren(figure);
    caption.textContent = frames[shown].querySelector("figcaption")?.textContent ?? "";
    counters.forEach((counter, place) => counter.classList.toggle("spent", place >= totals[shown]));
    total.textContent = count(words, "total", totals[shown]);
    back.setAttribute("aria-disabled", String(shown === 0));
    next.textContent = shown === last ? words.again : words.next;
  }
});
