// Deals finished games one after another, and keeps score of who won them.
Pencilproof.widget("sprouts-tangles", (root, data, words) => {
  const { html, button, fill, parseSvg, status } = Pencilproof;
  /** A clicker deals so many more games before it goes on. */
  const STEPS = 4;
  const games = data.games;
  /** @type {Memory<number>} */
  const memory = Pencilproof.memory(root);
  /** How many games came before the one that is shown. */
  let earlier = memory.recall() ?? 0;

  const another = () => deal(earlier + 1);
  const stage = html("div", { class: "stage", onclick: another });
  const caption = status();
  const first = html("span", { class: "first" });
  const second = html("span", { class: "second" });
  root.append(stage, caption, html("div", { class: "controls" }, first, second, button(words.another, another, { class: "primary" })));
  deal(earlier);
  Pencilproof.offerSteps(root, { position: () => Math.min(earlier, STEPS), last: () => STEPS, go: deal });

  /** @param {number} number */
  function deal(number) {
    earlier = number;
    memory.keep(earlier);
    const dealt = Array.from({ length: earlier + 1 }, (_, index) => games[index % games.length]);
    const wins = dealt.filter((game) => game.first_wins).length;
    stage.replaceChildren(parseSvg(dealt[earlier].svg));
    caption.textContent = dealt[earlier].caption;
    first.textContent = fill(words.first, { n: wins });
    second.textContent = fill(words.second, { n: dealt.length - wins });
  }
});
