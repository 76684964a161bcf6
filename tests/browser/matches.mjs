// Whole games between the module's perfect level and a random player, for tests and for benches/play.mjs.

/**
 * Runs in a play page. Plays one game for each `{size, seed, computer}`, and gives its last view with
 * the computer's guesses and its reply times in milliseconds.
 * In Triumph `computer` may be left out, and the solver then seats it on the side that wins.
 */
export async function playMatches({ game, matches, animate, misere }) {
  const { data } = JSON.parse(document.querySelector("[data-widget=play] > script").textContent);
  const engine = Pencilproof.engine(data.strings);
  const call = (name, args) => engine.call(`${game}-${name}`, { animate, ...args });
  const results = [];
  for (const { size, seed, computer: seat } of matches) {
    let random = seed + 1;
    const pick = (items) => items[(random = (random * 48271) % 2147483647) % items.length];
    const randomMove = async ({ state, targets }) => {
      if (game === "triumph") return `${pick(targets).key},${pick(["R", "G", "B"])}`;
      for (;;) {
        const dots = [pick(targets), pick(targets)].map(({ key }) => Number(key));
        const { routes } = await call("routes", { record: state.record, dots });
        if (routes) return pick(routes).move;
      }
    };
    let view = await call("open", { size, misere, seed: String(seed) });
    const computer = seat ?? ((await call("hint", { record: view.state.record, seed: "" })).outcome === "win" ? 0 : 1);
    const result = { size, seed, computer, guesses: 0, times: [] };
    while (!view.over) {
      const started = performance.now();
      const isComputer = view.turns % 2 === computer;
      const { move, guessed } = isComputer
        ? await call("choose", { record: view.state.record, seed: String(seed), level: "perfect" })
        : { move: await randomMove(view) };
      const record = `${view.state.record} ${move}`;
      view = await call("play", { state: view.state, move }).catch((error) => {
        throw new Error(`${record}: ${error.message}`);
      });
      if (view.state.record !== record) throw new Error(`${record} became ${view.state.record}`);
      if (isComputer) result.times.push(performance.now() - started);
      if (guessed) result.guesses += 1;
    }
    results.push({ ...result, record: view.state.record, winner: view.winner, score: view.score, svg: view.svg });
  }
  return results;
}
