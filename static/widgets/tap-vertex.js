// A vertex that changes colour when tapped, for the widgets of the lesson on Sperner's lemma.
Pencilproof.tapVertex = (colours, { x, y, colour, allowed, label, onChange }) => {
  const { svg, parseSvg } = Pencilproof;
  const face = svg("g", { "aria-hidden": "true" });
  const vertex = svg("g", { transform: `translate(${x} ${y})`, role: "img" }, face);
  if (allowed.length > 1) {
    vertex.setAttribute("role", "button");
    vertex.setAttribute("tabindex", "0");
    vertex.style.cursor = "pointer";
    // Wider than the shape, so that a finger need not be exact.
    vertex.prepend(svg("circle", { r: 24, fill: "transparent" }));
    vertex.addEventListener("click", () => turn(1));
    vertex.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      turn(1);
    });
  }
  paint();
  return { element: vertex, turn };

  /** @param {number} by */
  function turn(by) {
    colour = allowed[(allowed.indexOf(colour) + by + allowed.length) % allowed.length];
    paint();
    onChange(colour);
  }

  function paint() {
    face.replaceChildren(.../** @type {Element} */ (parseSvg(colours[colour].svg).lastElementChild).children);
    vertex.setAttribute("aria-label", label(colours[colour].name));
    vertex.dataset.colour = colour;
  }
};
