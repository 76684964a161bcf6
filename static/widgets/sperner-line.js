// A line from red to green. The reader recolours the middle, and the doors stay odd.
Pencilproof.widget("sperner-line", (root, data, words) => {
  const { html, svg, fill, count, status, tapVertex } = Pencilproof;
  /** @type {Memory<{line: string[], stepped: number}>} */
  const memory = Pencilproof.memory(root);
  /** A clicker has `stepped` along so many of the inner vertices, and changed each. */
  const state = memory.recall() ?? { line: [...data.line], stepped: 0 };
  const { line } = state;
  const last = line.length - 1;

  const edges = line.slice(1).map((_, index) => svg("path", { d: `M${index * data.step} 0h${data.step}` }));
  const numbers = line.slice(1).map((_, index) => svg("text", { x: (index + 0.5) * data.step, y: -14 }));
  const vertices = line.map((colour, index) =>
    tapVertex(data.colours, {
      x: index * data.step,
      y: 0,
      colour,
      allowed: index === 0 || index === last ? [colour] : [line[0], line[last]],
      label: (name) => fill(words.vertex, { place: index + 1, colour: name }),
      onChange(next) {
        line[index] = next;
        update();
      },
    }),
  );
  const view = `-26 -34 ${last * data.step + 52} 62`;
  const picture = svg("svg", { viewBox: view, role: "group", "aria-label": words.label, "text-anchor": "middle" });
  picture.append(svg("g", { class: "edges", "aria-hidden": "true" }, ...edges, ...numbers), ...vertices.map(({ element }) => element));
  const said = status();
  root.append(html("p", { class: "how muted" }, words.prompt), html("div", { class: "stage" }, picture), said);
  update();
  Pencilproof.offerSteps(root, {
    position: () => state.stepped,
    last: () => last - 1,
    go(position) {
      const vertex = vertices[Math.max(position, state.stepped)];
      state.stepped = position;
      vertex.turn(1);
    },
  });

  function update() {
    memory.keep(state);
    let doors = 0;
    edges.forEach((edge, index) => {
      const isDoor = line[index] !== line[index + 1];
      edge.classList.toggle("door", isDoor);
      numbers[index].textContent = isDoor ? String(++doors) : "";
    });
    said.textContent = count(words, "doors", doors);
  }
});
