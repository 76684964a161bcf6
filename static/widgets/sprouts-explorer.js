// The whole tree of a small game. Each row shows every different move; choosing one grows the next row.
Pencilproof.widget("sprouts-explorer", (root, data, words) => {
  const { html, button, count, parseSvg, status } = Pencilproof;
  /** @type {Memory<number[]>} */
  const memory = Pencilproof.memory(root);
  /** The place of the chosen move in each row. */
  let path = memory.recall() ?? [];

  const rows = html("div", { class: "rows" });
  const caption = status();
  root.append(rows, caption);
  show(0);
  Pencilproof.offerSteps(root, {
    position: () => path.length,
    last: () => playedOut().length,
    go: (position) => choose(playedOut().slice(0, position), Math.min(position, path.length) + 1),
  });

  /** The moves of each row, down to those that follow the last choice. */
  function choices() {
    const all = [data.next];
    for (const place of path) all.push(all[all.length - 1][place].next);
    return all;
  }

  /** The path, carried on to the end with a winning move wherever there is one. */
  function playedOut() {
    const whole = [...path];
    for (let branches = choices()[path.length]; branches.length > 0; ) {
      const winning = branches.findIndex((branch) => branch.first_wins === (whole.length % 2 === 0));
      whole.push(Math.max(0, winning));
      branches = branches[Math.max(0, winning)].next;
    }
    return whole;
  }

  /** @param {number[]} next @param {number} rowsKept How many rows stay as they are, and so keep the keyboard's focus. */
  function choose(next, rowsKept) {
    path = next;
    memory.keep(path);
    show(rowsKept);
  }

  /** @param {number} rowsKept */
  function show(rowsKept) {
    const all = choices();
    const fresh = all.slice(rowsKept).filter((branches) => branches.length > 0);
    [...rows.children].slice(rowsKept).forEach((row) => row.remove());
    rows.append(...fresh.map((branches, index) => row(branches, rowsKept + index)));
    [...rows.children].forEach((each, depth) => {
      each.classList.toggle("is-played", depth < path.length);
      each.querySelectorAll("button").forEach((card, place) => card.setAttribute("aria-pressed", String(place === path[depth])));
    });
    const chosen = path.length > 0 && all[path.length - 1][path[path.length - 1]];
    const key = chosen ? `${chosen.next.length > 0 ? "ahead" : "over"}.${chosen.first_wins ? "first" : "second"}` : "start";
    caption.textContent = words[key];
  }

  /** @param {Branch[]} branches @param {number} depth */
  function row(branches, depth) {
    const player = depth % 2 === 0 ? "first" : "second";
    const heading = html("p", { class: player }, count(words, `turn.${player}`, branches.length, { move: depth + 1 }));
    const cards = html("div", {}, ...branches.map((branch, place) => card(branch, depth, place)));
    return html("div", { class: "branches" }, heading, cards);
  }

  /** A second tap takes the choice back. @type {(branch: Branch, depth: number, place: number) => HTMLElement} */
  function card(branch, depth, place) {
    const winner = branch.first_wins ? "first" : "second";
    const made = button(parseSvg(branch.svg), () => {
      choose([...path.slice(0, depth), ...(path[depth] === place ? [] : [place])], depth + 1);
      Pencilproof.showsSomethingNew();
    });
    made.children[0].setAttribute("aria-hidden", "true");
    made.append(html("span", { class: "visually-hidden" }, `${branch.move}: `), html("span", { class: winner }, words[`wins.${winner}`]));
    return made;
  }
});
