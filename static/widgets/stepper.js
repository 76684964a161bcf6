// Shows the frames of a strip one at a time.
Pencilproof.widget("stepper", (root, _data, words) => {
  const { html, button, fill, status } = Pencilproof;
  const frames = [...(root.parentElement?.querySelectorAll(":scope > .stills > figure") ?? [])];
  const last = frames.length - 1;

  const stage = html("div", { class: "stage", onclick: forward });
  const caption = status();
  const back = button(words.back, () => steps.go(steps.position() - 1));
  const next = button(words.next, forward, { class: "primary" });
  const slider = html("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": words.move,
    oninput: () => steps.go(slider.valueAsNumber),
  });
  root.append(stage, caption, html("div", { class: "controls" }, back, slider, next));
  const steps = Pencilproof.sequence(root, last, show);

  function forward() {
    steps.go((steps.position() + 1) % frames.length);
  }

  /** @param {number} shown */
  function show(shown) {
    stage.replaceChildren(frames[shown].children[0].cloneNode(true));
    caption.textContent = frames[shown].querySelector("figcaption")?.textContent ?? "";
    slider.value = String(shown);
    slider.setAttribute("aria-valuetext", fill(words.place, { n: shown, total: last }));
    // A button that became truly disabled would drop the keyboard's focus.
    back.setAttribute("aria-disabled", String(shown === 0));
    next.textContent = shown === last ? words.again : words.next;
  }
});
