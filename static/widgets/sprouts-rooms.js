// Tap a room, or its button, to light it up and count its lives.
Pencilproof.widget("sprouts-rooms", (root, data, words) => {
  const { html, svg, button, parseSvg, status } = Pencilproof;
  const rooms = data.rooms;

  const figure = parseSvg(data.svg);
  const floors = rooms.map((room, index) => svg("path", { class: "floor", d: room.outline, onclick: () => steps.go(index + 1) }));
  const rings = svg("g", { class: "rings" });
  figure.querySelector("desc")?.after(...floors, rings);
  const caption = status();
  const buttons = rooms.map((room, index) => button(room.name, () => steps.go(index + 1)));
  root.append(html("div", { class: "stage" }, figure), caption, html("div", { class: "controls" }, ...buttons));
  const steps = Pencilproof.sequence(root, rooms.length, (position) => show(position - 1));

  /** @param {number} chosen The room's place in the list, or -1 for none. */
  function show(chosen) {
    floors.forEach((floor, index) => floor.classList.toggle("chosen", index === chosen));
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(index === chosen)));
    const ring = (/** @type {number} */ dot) => {
      const spot = /** @type {SVGCircleElement} */ (figure.querySelector(`.spot[data-spot="${dot}"]`));
      return svg("circle", { cx: spot.cx.baseVal.value, cy: spot.cy.baseVal.value, r: 1.7 * spot.r.baseVal.value });
    };
    rings.replaceChildren(...(rooms[chosen]?.dots ?? []).map(ring));
    caption.textContent = rooms[chosen]?.caption ?? words.start;
  }
});
