// Reveals the paths through the doors one at a time. The build has followed them all.
Pencilproof.widget("sperner-walks", (root, data, words) => {
  const { html, button, parseSvg, fill, count, status, reducedMotion } = Pencilproof;
  const MILLISECONDS_A_ROOM = 220;
  const picture = parseSvg(data.svg);
  const paths = [...picture.querySelectorAll("g.walk")];
  const said = status();
  const last = paths.length + 1;
  const back = button(words.back, () => steps.go(steps.position() - 1));
  const next = button("", () => steps.go((steps.position() + 1) % (last + 1)), { class: "primary" });
  root.append(html("div", { class: "stage" }, picture), said, html("div", { class: "controls" }, back, next));
  const steps = Pencilproof.sequence(root, last, show);

  /**
   * @param {number} step 0 for the doors alone, then one step a path, and last the count.
   * @param {number} previous
   */
  function show(step, previous) {
    const walk = data.walks[step - 1];
    paths.forEach((path, index) => {
      path.classList.toggle("waiting", index >= step);
      path.classList.toggle("earlier", Boolean(walk) && index < step - 1);
    });
    if (walk) said.textContent = count(words, `route.${walk.route}`, walk.rooms);
    else said.textContent = step === 0 ? words.start : fill(words.tally, data.tally);
    const coming = data.walks[step];
    next.textContent = coming ? words[`go.${coming.route}`] : step > paths.length ? words.again : words.count;
    back.setAttribute("aria-disabled", String(step === 0));
    if (walk && step > previous && !reducedMotion()) trace(paths[step - 1], walk.rooms * MILLISECONDS_A_ROOM);
  }

  /**
   * Draws the line from its start, and shows any arrow at its end only on arrival.
   * @param {Element} path
   * @param {number} duration
   */
  function trace(path, duration) {
    const [line, ...arrow] = path.querySelectorAll("path");
    const length = line.getTotalLength();
    line.animate({ strokeDasharray: [`0 ${length}`, `${length} ${length}`] }, duration);
    arrow.forEach((part) => part.animate({ opacity: [0, 0] }, duration));
  }
});
