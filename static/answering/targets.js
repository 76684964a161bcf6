// Things to tap on a puzzle's figure. The page shades picks itself, and asks the engine what any other tap does.
Pencilproof.puzzleTargets = (panel, input) => {
  const { svg, fill } = Pencilproof;
  const { stage, work } = panel;
  /** @type {PuzzleTapped | null} What the engine made of the taps so far. */
  let tapped = null;
  const targets = () => tapped?.targets ?? input.targets;

  stage.element.addEventListener("click", (event) => {
    if (event.target instanceof HTMLButtonElement) return;
    const point = stage.pointOf(event);
    const distance = (/** @type {PuzzleTarget} */ { at, also }) =>
      Math.min(...[at, ...also].map(({ x, y }) => Math.hypot(x - point.x, y - point.y)));
    const [nearest] = [...targets()].sort((a, b) => distance(a) - distance(b));
    if (nearest && distance(nearest) <= input.reach) tap(nearest.key);
  });

  // The figure is one stop for the Tab key. Left and Right go through every target in order.
  stage.element.addEventListener("focusin", ({ target }) => rove(target));
  stage.element.addEventListener(
    "keydown",
    (event) => {
      const [step, buttons] = [{ ArrowLeft: -1, ArrowRight: 1 }[event.key], [...stage.targets.values()]];
      if (!step) return;
      event.preventDefault();
      event.stopPropagation();
      buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
    },
    { capture: true },
  );

  /** @param {EventTarget | null | undefined} stop */
  function rove(stop) {
    stage.targets.forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  }

  /** @param {string} key */
  function tap(key) {
    panel.act(async () => {
      if (input.type === "taps") await startFrom([...work.taps, key]);
      else if (work.taps.includes(key)) work.taps = work.taps.filter((other) => other !== key);
      else work.taps = [...(input.just_one ? [] : work.taps), key];
      panel.changed();
    });
  }

  /** @param {string[]} taps */
  async function startFrom(taps) {
    tapped = input.type === "taps" && taps.length > 0 ? await panel.call("puzzle-tap", { posed: panel.puzzle.posed, taps }) : null;
    work.taps = taps;
  }

  function shade() {
    const picked = targets().filter(({ key }) => work.taps.includes(key));
    stage.sheet.replaceChildren(...picked.map(({ shade: d }) => svg("path", { d, class: d.endsWith("Z") ? "shade area" : "shade" })));
    stage.targets.forEach((button, key) => button.setAttribute("aria-pressed", String(work.taps.includes(key))));
  }

  return {
    startFrom,
    catchUp: () => startFrom(work.taps),

    show() {
      stage.draw(tapped?.svg ?? panel.svg);
      stage.offer(targets(), tap);
      rove([...stage.targets.values()].find((button) => button.tabIndex === 0));
      if (input.type === "picks") shade();
    },

    told() {
      if (input.type === "taps") return tapped?.words ?? "";
      return input.just_one || work.taps.length === 0 ? "" : fill(panel.shared.panel.picked, { n: work.taps.length });
    },
  };
};
