// Draws a tetrahedron as beads and straws, and lets the reader turn it. It knows no rules.

Pencilproof.tetraBeads = (pose, sprites, label, on) => {
  const { svg } = Pencilproof;
  const HALF = 200;
  const NUDGE = Math.PI / 18;
  /** A bead that is drawn smaller than this has no room for its letter, and is known by its shape and colour. */
  const LETTERED = 0.58;
  /** @type {TetraScene | undefined} */
  let scene;
  /** @type {{x: number, y: number, moved: boolean} | undefined} */
  let drag;
  /** @type {{bead: number, x: number, y: number}[]} Where the inner beads were last drawn. */
  let targets = [];

  const element = svg("svg", {
    class: "beads",
    viewBox: `${-HALF} ${-HALF} ${2 * HALF} ${2 * HALF}`,
    role: "img",
    tabindex: 0,
    "aria-label": label,
    "text-anchor": "middle",
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      drag = { x: event.clientX, y: event.clientY, moved: false };
      element.setPointerCapture(event.pointerId);
    },
    onpointermove: (/** @type {PointerEvent} */ event) => {
      if (!drag) return;
      const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
      if (!drag.moved && Math.hypot(across, down) < 5) return;
      drag = { x: event.clientX, y: event.clientY, moved: true };
      turn(across / 110, down / 110);
    },
    onpointerup: (/** @type {PointerEvent} */ event) => {
      if (drag?.moved) on.turned();
      else if (drag) tap(event);
      drag = undefined;
    },
    onpointercancel: () => (drag = undefined),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!way) return;
      event.preventDefault();
      nudge(way[0] * NUDGE, way[1] * NUDGE);
    },
  });

  /** @type {(across: number, down: number) => void} */
  function turn(across, down) {
    pose.turn += across;
    pose.tip = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pose.tip + down));
    if (scene) draw(scene);
  }

  /** @type {(across: number, down: number) => void} */
  function nudge(across, down) {
    turn(across, down);
    on.turned();
  }

  /**
   * Picks the nearest inner bead within a fingertip.
   * @param {PointerEvent} event
   */
  function tap(event) {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(element.getScreenCTM()?.inverse());
    const gaps = targets.map(({ bead, x, y }) => ({ bead, gap: Math.hypot(x - at.x, y - at.y) }));
    const [nearest] = gaps.sort((a, b) => a.gap - b.gap);
    if (nearest && nearest.gap < 28) on.pick(nearest.bead);
  }

  /** @type {(point: number[], scale: number) => {x: number, y: number, near: number}} */
  function project(point, scale) {
    const [x, y, z] = point.map((length) => length * scale);
    const depth = z * Math.cos(pose.turn) - x * Math.sin(pose.turn);
    return {
      x: x * Math.cos(pose.turn) + z * Math.sin(pose.turn),
      y: y * Math.cos(pose.tip) + depth * Math.sin(pose.tip),
      near: depth * Math.cos(pose.tip) - y * Math.sin(pose.tip),
    };
  }

  /**
   * Where each bead is drawn. However it is turned, the solid is no wider than its edge, and a shell
   * no wider than two long straws.
   * @param {TetraScene} scene
   */
  function arrange({ view, hub, close }) {
    const seen = view.beads.map(({ at }) => project(at, (2 * HALF - 36) / (close ? 2 * Math.SQRT2 : view.size)));
    const middle = (/** @type {"x" | "y"} */ axis) => {
      const ends = view.corners.map((corner) => seen[corner][axis]);
      return (Math.min(...ends) + Math.max(...ends)) / 2;
    };
    const centre = close ? seen[hub.bead] : { x: middle("x"), y: middle("y"), near: 0 };
    return seen.map(({ x, y, near }) => ({ x: x - centre.x, y: y - centre.y, near: near - centre.near }));
  }

  /** @param {TetraScene} next */
  function draw(next) {
    scene = next;
    const { view, hub, close } = scene;
    const seen = arrange(scene);
    const front = view.corners.map((corner) => seen[corner].near < 0);
    const isNeighbour = (/** @type {number} */ bead) => hub.neighbours.includes(bead);
    const trace = (/** @type {number[]} */ beads) =>
      `M${beads.map((bead) => `${seen[bead].x} ${seen[bead].y}`).join("L")}`;

    /** @type {Record<string, string>} */
    const straws = { far: "", near: "", spoke: "" };
    for (const ends of view.straws) {
      const faces = view.beads[ends[0]].faces.filter((face) => view.beads[ends[1]].faces.includes(face));
      const onSkin = close ? ends.every(isNeighbour) : faces.length > 0;
      const inFront = close ? seen[ends[0]].near + seen[ends[1]].near > 0 : faces.some((face) => front[face]);
      if (ends.includes(hub.bead)) straws.spoke += trace(ends);
      else if (onSkin) straws[inFront ? "near" : "far"] += trace(ends);
    }

    const claims = view.claims.filter((claim) => !close || claim.hub === hub.bead);
    const solids = claims.map(({ beads, player }) => {
      const faces = beads.map((without) => svg("path", { d: `${trace(beads.filter((bead) => bead !== without))}Z` }));
      return svg("g", { class: "solid", "data-player": player }, ...faces);
    });
    const badges = claims.map(({ beads, player }) => {
      const mean = (/** @type {"x" | "y"} */ axis) => beads.reduce((sum, bead) => sum + seen[bead][axis], 0) / 4;
      return svg("text", { class: "owner", x: mean("x"), y: mean("y") + 4 }, player);
    });

    const hubs = new Map(view.hubs.map((each) => [each.bead, each]));
    const shown = view.beads.map((_, bead) => bead).filter((bead) => !close || bead === hub.bead || isNeighbour(bead));
    // Inner beads go on top, so that they can always be tapped.
    shown.sort((a, b) => Number(hubs.has(a)) - Number(hubs.has(b)) || seen[a].near - seen[b].near);
    targets = shown.filter((bead) => hubs.has(bead)).map((bead) => ({ bead, ...seen[bead] }));
    const beads = shown.map((bead) => {
      const { colour, faces } = view.beads[bead];
      const onFront = faces.some((face) => front[face]);
      const weight = hubs.has(bead) ? 4.4 : isNeighbour(bead) ? 3.5 : onFront ? 3.1 : 2.1;
      const size = close ? 1 + seen[bead].near / 1100 : weight / Math.max(view.size, 5);
      const transform = `translate(${seen[bead].x} ${seen[bead].y}) scale(${size})`;
      const ring = bead === hub.bead && svg("circle", { class: "chosen", r: 20 });
      const body =
        colour === null
          ? [svg("circle", { class: "empty", r: 15.5 }), svg("text", { class: "letter", y: 6 }, hubs.get(bead)?.letter)]
          : [sprites[colour].cloneNode(true)];
      return svg("g", { transform, class: size < LETTERED && "small", "data-vertex": hubs.get(bead)?.key }, ring, ...body);
    });

    const [far, near, spoke] = Object.entries(straws).map(([kind, d]) => svg("path", { class: `straws ${kind}`, d }));
    element.replaceChildren(far, ...solids, near, spoke, ...badges, ...beads);
  }

  return { element, draw, turn: nudge };
};
