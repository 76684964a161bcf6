// A game against a friend or the computer: the players, the messages and the buttons round a board.
// static/play/ has the boards, and keeps the turns.
Pencilproof.widget("play", (root, data, words) => {
  const { html, button, fill } = Pencilproof;
  const { game } = data;

  /** @type {PlayView | null} The finished game, while a review has the board at an earlier turn. */
  let finished = null;
  /** How often the game has been set going. The first time is the page's own doing. */
  let actions = 0;
  /** @type {Memory<{now: PlaySaved, shelved: PlaySaved | null}>} */
  const memory = Pencilproof.memory(root);
  /** The last game that another took the place of. */
  let shelved = memory.recall()?.shelved ?? null;
  /** @type {string | null} The last board that the engine dealt. Unplayed, it is not worth keeping. */
  let dealt = null;

  const turns = Pencilproof.playTurns(root, game, data.strings, {
    computer: () => panel.computer(),
    level: () => panel.level(),
    thinking: () => 300,
    settings: () => board.settings(),
    isHeld: () => finished !== null || (board.isSettingUp?.() ?? false),
    animate(view) {
      finished = null;
      update(view);
      return board.animate(view);
    },
    show,
    busy(isBusy) {
      actions += Number(isBusy);
      root.dataset.state = isBusy ? "busy" : turns.view()?.over ? "over" : "ready";
    },
    fail: (error) => say(error.kind === "refused" ? refusal(error) : words.broken, "", "bad"),
  });
  const { act, call } = turns;

  const stage = Pencilproof.playStage(words[`${game}.board`]);
  const status = Pencilproof.status(words.loading);
  const seats = [0, 1].map((player) => html("span", { class: `seat ${player === 0 ? "first" : "second"}` }));
  const undo = button(words.undo, () => act(takeBack));
  const hint = button(words.hint, () => act(giveHint));
  const review = button("", () => act(lookBack), { class: "primary", hidden: true });
  const rematch = button(words.rematch, () => act(swapSeats), { hidden: true });
  const fresh = button(words.new_game, newGame);
  const unshelve = button(words.last_game, () => act(() => shelved && open(shelved)), { hidden: true });
  const panel = Pencilproof.playPanel(data, words, {
    resize: newGame,
    reseat,
    open(record) {
      const start = { record, ...panel.chosen() };
      act(() => open(start));
    },
  });
  const makeBoard = /** @type {(table: PlayTable<PlayGame>) => PlayBoard<PlayGame>} */ (Pencilproof.playBoards[game]);
  const prompt = () => say(situation(turns.view()));
  const board = makeBoard({ ...turns, data, words, stage, say, prompt, shelve, redraw: () => act(redraw) });

  const buttons = html("div", { class: "controls actions" }, review, rematch, undo, hint, board.action, fresh);
  board.options.append(unshelve);
  if (board.rule) {
    panel.addSetting(board.rule.label, board.rule.menu);
    board.rule.menu.addEventListener("change", newGame);
  }
  const options = html("div", { class: "options" }, board.options, panel.settings, panel.keep);
  root.classList.add(`play-${game}`);
  root.append(html("div", { class: "seats" }, ...seats), stage.element);
  root.append(html("div", { class: "talk" }, status, board.choices, buttons), options);

  act(() => follow(panel.readLink() ?? memory.recall()?.now ?? { record: data.record, size: data.size, ...panel.chosen() }));
  addEventListener("hashchange", () => {
    const linked = panel.readLink();
    if (linked) act(() => follow(linked));
  });

  /** @param {EngineError} error */
  function refusal({ message, hint, refusal: translated }) {
    return translated ?? fill(words.refused, { reason: hint ? `${message} (${hint})` : message });
  }

  /** @type {PlayTable<PlayGame>["say"]} */
  function say(text, unseen = "", tone = "") {
    status.className = `status ${tone}`;
    status.replaceChildren(text, html("span", { class: "visually-hidden" }, unseen && ` ${unseen}`));
  }

  /** The words under `key` for a player, who is "you", the computer, or one of two friends. */
  function about(/** @type {string} */ key, /** @type {number} */ player, gaps = {}) {
    const who = panel.computer() === null ? "friend" : panel.computer() === player ? "computer" : "you";
    return fill(words[`${key}.${who}`], { name: words[`${game}.player${player + 1}`], ...gaps });
  }

  /** @param {PlayView} view */
  function situation(view) {
    if (view.over) return `${board.ending(view)} ${view.winner === null ? words.tie : about("wins", view.winner)}`;
    if (board.isSettingUp?.()) return board.instruction(view);
    const turn = about("turn", view.turns % 2);
    return turns.isComputersTurn() ? turn : `${turn} ${board.instruction(view)}`;
  }

  /** Whose game the review looks at: the loser's, or after a tie a person's. */
  function reviewed() {
    return 1 - (turns.view().winner ?? panel.computer() ?? 1);
  }

  /** After a tie, nobody lost it. */
  function reviewWords() {
    return turns.view().winner === null ? "review.tied" : "review";
  }

  /** Brings everything but the board itself up to date. @param {PlayView} view */
  function update(view) {
    seats.forEach((seat, player) => {
      const score = "score" in view ? html("b", { class: "score" }, view.score[player]) : "";
      seat.replaceChildren(html("i", { "aria-hidden": "true" }, player + 1), about("name", player), score);
      seat.classList.toggle("is-up", player === (view.over ? view.winner : view.turns % 2));
    });
    const focused = document.activeElement;
    review.hidden = !view.over;
    review.textContent = about(`${reviewWords()}.ask`, reviewed());
    rematch.hidden = !view.over;
    hint.hidden = view.over;
    if (board.action) board.action.hidden = view.over;
    unshelve.hidden = !shelved || shelved.record === (finished ?? view).state.record;
    if (focused instanceof HTMLElement && focused.hidden) (view.over ? review : undo).focus();
    undo.textContent = finished ? words["review.leave"] : words.undo;
    undo.setAttribute("aria-disabled", String(!finished && !turns.canUndo()));
    // Someone who only reads the page keeps its plain address.
    panel.show(finished ?? view, actions > 1);
    memory.keep({ now: saved(finished ?? view), shelved });
  }

  /** @type {PlayTurnsEvents<PlayGame>["show"]} */
  function show(view, { note, guessed }) {
    finished = null;
    update(view);
    const wasOnBoard = stage.element.contains(document.activeElement);
    board.show(view);
    if (wasOnBoard && view.over) review.focus({ preventScroll: true });
    const sentences = [note, guessed && words.guessed, "note" in view && view.note, situation(view)];
    say(sentences.filter(Boolean).join(" "), view.last ?? "", view.over ? "result" : "");
  }

  async function redraw() {
    if (turns.view()) await turns.carryOn(await call("show", { state: (finished ?? turns.view()).state }));
  }

  /** The menus change a game that is under way. One that is over keeps its players, and so its result. */
  function reseat() {
    const wanted = panel.chosen();
    act(() => {
      const view = finished ?? turns.view();
      if (view?.over) return panel.show(view, true);
      panel.sit(wanted);
      return redraw();
    });
  }

  /** @param {PlayView} view */
  function saved(view) {
    return { record: view.state.record, ...panel.seating() };
  }

  /** Puts the game by, if anyone has put something into it, so that it can be brought back. Gives its view. */
  function shelve() {
    const view = finished ?? turns.view();
    if (view && (finished || turns.canUndo() || view.state.record.split(" ")[0] !== dealt)) shelved = saved(view);
    return view;
  }

  function newGame() {
    const start = { size: panel.size(), ...board.rule?.chosen(), ...panel.chosen() };
    act(() => open(start));
  }

  /** The same board again, and whoever went second goes first. */
  async function swapSeats() {
    if (!turns.view().over) return;
    const { record } = (await turns.after(0)).state;
    await open({ record, against: panel.chosen().against, you: panel.seating().you === "first" ? "second" : "first" });
  }

  /** Opens the game of a link. A damaged one is no fault of the child's, and still leaves a game to play. @param {PlayStart} start */
  async function follow(start) {
    try {
      await open(start);
    } catch (error) {
      if (/** @type {EngineError} */ (error).kind !== "refused") throw error;
      if (turns.view()) say(words.bad_link, "", "bad");
      else await open({ ...start, record: null, size: data.size }, words.bad_link);
    }
  }

  /** @param {PlayStart} wanted @param {string} [note] */
  async function open({ against, you, ...start }, note) {
    const request = { ...start, border: false };
    const next = await call("open", request);
    shelve();
    if (!start.record) dealt = next.state.record;
    board.stopSettingUp?.();
    panel.sit({ against, you });
    await turns.resume(next, { note });
  }

  async function takeBack() {
    if (finished) return redraw();
    if (!turns.canUndo()) return;
    // The menus may have been set for a next game.
    panel.sit(panel.seating());
    await turns.undo();
  }

  async function giveHint() {
    if (!turns.canMove()) return;
    const advice = await call("hint", { record: turns.view().state.record });
    await board.suggest(advice);
    say(words[`advice.${advice.outcome ?? "guess"}`], advice.words);
  }

  async function lookBack() {
    if (!turns.view().over) return;
    const player = reviewed();
    say(words["review.busy"]);
    const found = await call("review", { record: turns.view().state.record, player });
    if (found.finding === "never") return say(about(`${reviewWords()}.never`, player));
    const turn = found.turn + 1;
    if (found.finding === "unsure") return say(fill(words["review.unsure"], { turn }));
    const before = await turns.after(found.turn);
    finished = turns.view();
    panel.sit(panel.seating());
    turns.adopt(before);
    update(before);
    board.show(before);
    await board.suggest(found.better, found.played);
    const moves = fill(words["review.moves"], { played: found.played.words, better: found.better.words });
    say(`${about("review.slip", player, { turn })} ${words[`review.${found.outcome}`]}`, moves);
  }
});
