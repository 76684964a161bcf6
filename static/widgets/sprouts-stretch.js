// A loop on a rubber sheet. Its shape is its distance from the middle in each direction, and every dot
// keeps its direction and its share of that distance, so nothing can pass through the line.
Pencilproof.widget("sprouts-stretch", (root, data, words) => {
  const { html, svg, button, parseSvg, reducedMotion, status } = Pencilproof;
  const shapes = data.shapes;
  const dots = data.dots;
  const spokes = shapes[0].radii.length;
  /** @type {Memory<{shape: number, pulled: number[] | null}>} */
  const memory = Pencilproof.memory(root);
  /** The shape that was chosen last. The reader may have pulled it into another since. */
  let shape = memory.recall()?.shape ?? 0;
  let radii = memory.recall()?.pulled ?? shapes[shape].radii;
  let animation = 0;

  const figure = parseSvg(data.svg);
  const spots = [...figure.querySelectorAll(".spot")];
  const lines = [...figure.querySelectorAll(".line")];
  const grip = svg("path", { class: "grip", onpointerdown: grab, onpointermove: pull, onlostpointercapture: () => memory.keep({ shape, pulled: radii }) });
  // Without this a finger on the line would scroll the page.
  grip.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  figure.append(grip);
  const caption = status(words.start);
  const buttons = shapes.map(({ name }, index) =>
    button(words[name], () => choose(index), { "aria-pressed": String(index === 0) }),
  );
  root.append(html("div", { class: "stage" }, figure), caption, html("div", { class: "controls" }, ...buttons));
  if (memory.recall()) announce(memory.recall()?.pulled ? -1 : shape);
  draw();
  Pencilproof.offerSteps(root, { position: () => shape, last: () => shapes.length - 1, go: choose });

  /** @param {number} spoke @param {number} share */
  function point(spoke, share = 1) {
    const [angle, radius] = [(2 * Math.PI * spoke) / spokes, radii[spoke % spokes] * share];
    return [radius * Math.cos(angle), radius * Math.sin(angle)].map((value) => value.toFixed(2));
  }

  /** @param {number} from @param {number} steps */
  function arc(from, steps) {
    return `M${Array.from({ length: steps + 1 }, (_, step) => point(from + step).join(" ")).join("L")}`;
  }

  function draw() {
    lines.forEach((line, half) => line.setAttribute("d", arc(dots[0].spoke + (half * spokes) / 2, spokes / 2)));
    for (const whole of [figure.querySelector(".room"), grip]) whole?.setAttribute("d", arc(0, spokes));
    spots.forEach((spot, index) => {
      const [x, y] = point(dots[index].spoke, dots[index].share);
      spot.setAttribute("cx", x);
      spot.setAttribute("cy", y);
    });
  }

  /** @param {number} chosen The shape's place in the list, or -1 for the reader's own. */
  function announce(chosen) {
    cancelAnimationFrame(animation);
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(index === chosen)));
    caption.textContent = words[`says.${shapes[chosen]?.name ?? "own"}`];
  }

  /** @param {number} chosen */
  function choose(chosen) {
    shape = chosen;
    memory.keep({ shape, pulled: null });
    announce(chosen);
    const from = radii;
    const began = performance.now();
    const step = () => {
      const time = reducedMotion() ? 1 : Math.min(1, (performance.now() - began) / 600);
      const eased = time * time * (3 - 2 * time);
      radii = from.map((radius, spoke) => radius + (shapes[chosen].radii[spoke] - radius) * eased);
      draw();
      if (time < 1) animation = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {PointerEvent} event */
  function grab(event) {
    grip.setPointerCapture(event.pointerId);
    announce(-1);
  }

  /** @param {PointerEvent} event */
  function pull(event) {
    if (!grip.hasPointerCapture(event.pointerId)) return;
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(figure.getScreenCTM()?.inverse());
    const wanted = Math.min(data.most, Math.max(data.least, Math.hypot(at.x, at.y)));
    radii = radii.map((radius, spoke) => {
      const nearness = Math.cos((2 * Math.PI * spoke) / spokes - Math.atan2(at.y, at.x));
      return radius + (wanted - radius) * Math.exp(30 * (nearness - 1)) * 0.6;
    });
    draw();
  }
});
