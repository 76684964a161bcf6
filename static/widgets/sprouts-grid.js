// The winners, six to a row and face down. The reader bets on a cell to turn it over.
Pencilproof.widget("sprouts-grid", (root, data, words) => {
  const { html, button, count, fill, status } = Pencilproof;
  const rows = data.rows;
  /** @typedef {{cell: number, onFirst: boolean | null}} Turned A cell that is face up, and the bet on it if there was one. */
  /** @type {Memory<{turned: Turned[], chosen: number}>} */
  const memory = Pencilproof.memory(root);
  /** In the order in which they were turned. */
  let turned = memory.recall()?.turned ?? [];
  /** The cell that is asked about, or -1 when all are face up. */
  let chosen = memory.recall()?.chosen ?? 0;

  const cells = rows.map((_, index) => button(null, () => choose(index)));
  const caption = status();
  const score = html("p", { class: "score muted" });
  const wagers = [true, false].map((first) =>
    button(first ? words.bet_first : words.bet_second, () => turn(first), { class: first ? "first" : "second" }),
  );
  const all = button(words.all, turnAll);
  const legend = html("p", { class: "legend muted" }, data.legend);
  root.append(html("div", { class: "cells" }, ...cells), legend, caption, html("div", { class: "controls" }, ...wagers, all), score);
  choose(chosen);
  Pencilproof.offerSteps(root, {
    position: () => turned.length,
    last: () => rows.length,
    go(position) {
      if (position < turned.length) return choose(turned.pop()?.cell ?? 0);
      if (isTurned(chosen)) chosen = nextHidden();
      turn(null);
    },
  });

  /** @param {number} index */
  function isTurned(index) {
    return turned.some(({ cell }) => cell === index);
  }

  function hidden() {
    return [...rows.keys()].filter((index) => !isTurned(index));
  }

  function nextHidden() {
    return hidden().find((index) => index > chosen) ?? hidden()[0] ?? -1;
  }

  /** @param {number} index */
  function verdict(index) {
    const row = rows[index];
    return count(words, row.first_wins ? "first_wins" : "second_wins", row.dots);
  }

  function prompt() {
    if (chosen < 0) return words.pattern;
    if (!isTurned(chosen)) return count(words, "ask", rows[chosen].dots);
    return `${verdict(chosen)} ${rows[chosen].proved_here ? words.here : words.elsewhere}`;
  }

  /** @param {number} index @param {string} news What has just happened. */
  function choose(index, news = "") {
    chosen = index;
    memory.keep({ turned, chosen });
    cells.forEach((cell, index) => {
      const row = rows[index];
      const winner = isTurned(index) ? (row.first_wins ? "first" : "second") : "hidden";
      const proof = isTurned(index) && !row.proved_here ? "*" : "";
      cell.className = `cell ${winner}`;
      cell.replaceChildren(html("strong", {}, row.dots, proof), html("span", {}, words[winner]));
      cell.setAttribute("aria-current", String(index === chosen));
    });
    caption.textContent = `${news} ${prompt()}`.trim();
    wagers.forEach((wager) => wager.setAttribute("aria-disabled", String(index < 0 || isTurned(index))));
    all.textContent = hidden().length === 0 ? words.again : words.all;
    const bets = turned.filter(({ onFirst }) => onFirst !== null);
    const won = bets.filter(({ cell, onFirst }) => onFirst === rows[cell].first_wins);
    score.textContent = fill(words.score, { right: won.length, bets: bets.length });
  }

  /** Turns the chosen cell over, and asks about the next. @param {boolean | null} onFirst */
  function turn(onFirst) {
    if (chosen < 0 || isTurned(chosen)) return;
    const outcome = onFirst === null ? "" : onFirst === rows[chosen].first_wins ? words.right : words.wrong;
    turned.push({ cell: chosen, onFirst });
    choose(nextHidden(), `${outcome} ${verdict(chosen)}`);
    Pencilproof.showsSomethingNew();
  }

  function turnAll() {
    turned = hidden().length === 0 ? [] : [...turned, ...hidden().map((cell) => ({ cell, onFirst: null }))];
    choose(turned.length === 0 ? 0 : -1);
    Pencilproof.showsSomethingNew();
  }
});
