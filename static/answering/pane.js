// The frame round a puzzle's figure. On a narrow screen a wide figure scrolls sideways, sooner than be too small to work on.
Pencilproof.puzzlePane = ({ stage, shared }, form) => {
  const { html, button } = Pencilproof;
  /** The least size of a letter, and of a circle to type in, in CSS pixels. */
  const LEAST = { letter: 12, circle: 30 };

  const element = html("div", { class: "pane" }, stage.element);
  const zoom = button(shared.panel.zoom, toggle, { "aria-pressed": "true", class: "zoom", hidden: true });
  let narrowest = 0;
  let isZoomed = true;
  new ResizeObserver(layOut).observe(element);

  function toggle() {
    isZoomed = !isZoomed;
    layOut();
  }

  function layOut() {
    zoom.hidden = narrowest <= element.clientWidth;
    zoom.setAttribute("aria-pressed", String(isZoomed));
    stage.element.style.setProperty("--narrowest", `${isZoomed ? narrowest : 0}px`);
    // The keyboard can scroll it too.
    if (isZoomed && !zoom.hidden) element.tabIndex = 0;
    else element.removeAttribute("tabindex");
  }

  /** The size of a letter in the units of the whole figure. @param {SVGTextElement} text */
  function sizeOf(text) {
    let size = parseFloat(text.closest("[font-size]")?.getAttribute("font-size") ?? "16");
    for (let part = /** @type {SVGGraphicsElement} */ (text); part !== stage.figure(); part = /** @type {any} */ (part.parentNode)) {
      for (const { matrix } of part.transform.baseVal) size *= Math.hypot(matrix.a, matrix.b);
    }
    return size;
  }

  /** Finds the least width at which the figure now on the stage can be read. */
  function measure() {
    const letters = [...stage.figure().querySelectorAll("text")].map((text) => LEAST.letter / sizeOf(text));
    const circles = form.fields.flatMap(({ circle }) => (circle ? [LEAST.circle / (2 * circle[1])] : []));
    // A line must be drawn in one stroke, so that board has a lens of its own.
    narrowest = form.input.type === "lines" ? 0 : stage.figure().viewBox.baseVal.width * Math.max(0, ...letters, ...circles);
    layOut();
  }

  return { element, zoom, measure };
};
