// Slide the number of starting dots, and read off the lives, the length of the game and the winner.
Pencilproof.widget("sprouts-slider", (root, data, words) => {
  const { html, count, status } = Pencilproof;
  const rows = data.rows;
  const START = 3;
  /** @type {Memory<number>} */
  const memory = Pencilproof.memory(root);

  const page = html("div", { class: "page", "aria-hidden": "true" });
  const label = html("strong");
  const slider = html("input", { type: "range", min: 1, max: rows.length, value: memory.recall() ?? START, "aria-label": words.dots_label, oninput: show });
  const numbers = /** @type {const} */ (["lives", "fewest", "most"]).map((name) => ({ name, value: html("dd") }));
  const winner = html("span");
  const source = html("span", { class: "muted" });
  const verdict = status();
  verdict.append(winner, html("br"), source);
  const table = html("dl", {}, ...numbers.map(({ name, value }) => html("div", {}, html("dt", {}, words[name]), value)));
  root.append(page, html("div", { class: "controls" }, label, slider), table, verdict);
  show();
  Pencilproof.offerSteps(root, {
    position: () => Math.max(0, slider.valueAsNumber - START),
    last: () => rows.length - START,
    go(position) {
      slider.valueAsNumber = START + position;
      show();
    },
  });

  function show() {
    memory.keep(slider.valueAsNumber);
    const row = rows[slider.valueAsNumber - 1];
    page.replaceChildren(...Array.from({ length: row.dots }, () => html("span")));
    label.textContent = count(words, "dots", row.dots);
    for (const { name, value } of numbers) value.textContent = String(row[name]);
    winner.className = row.first_wins ? "first" : "second";
    winner.textContent = words[winner.className];
    source.textContent = row.proved_here ? words.here : words.elsewhere;
  }
});
