// Lines to draw on a puzzle. It lends the game's own board a table with nobody on the other side.
Pencilproof.puzzleLines = (panel, { game, view: start, just_one: justOne }) => {
  const { stage, work, shared } = panel;
  /** The board after the last of `work.drawings`. */
  let latest = start;
  /** No line can be added to a marking's picture, which is not the board's. */
  const isShut = () => latest.over || (justOne && work.drawings.length > 0) || Boolean(panel.marking()?.pictures.length);
  const view = () => (isShut() ? { ...latest, over: true, targets: [] } : latest);
  const told = () => (work.drawings.length > 0 ? Pencilproof.fill(shared.panel.drawn, { n: work.drawings.length }) : "");
  /** @type {LinesTable["call"]} */
  const call = (name, request) => /** @type {any} */ (panel.call)(`${game}-${name}`, { ...board.settings(), ...request, given: start.turns });

  const makeBoard = /** @type {(table: LinesTable) => PlayBoard<typeof game>} */ (Pencilproof.playBoards[game]);
  const board = makeBoard({
    ...panel,
    words: shared.board,
    view,
    canMove: () => !isShut(),
    call,
    async play(next) {
      await board.animate(next);
      add(next);
      panel.changed();
    },
    redraw: panel.changed,
    prompt: () => panel.say(told()),
  });
  const undo = Pencilproof.button(shared.panel.undo, () => panel.act(() => takeBack().then(panel.changed)));

  /** @param {SproutsView} next */
  function add(next) {
    latest = next;
    work.drawings.push(next.state);
  }

  async function catchUp() {
    const state = work.drawings.at(-1);
    latest = state ? await call("show", { state }) : start;
  }

  async function takeBack() {
    work.drawings.pop();
    await catchUp();
  }

  return {
    choices: board.choices,
    buttons: [undo, ...(board.action ? [board.action] : [])],
    told,
    catchUp,
    drawing: () => latest.state,
    retry: () => justOne && takeBack(),

    async startFrom(moves) {
      work.drawings = [];
      latest = start;
      for (const move of moves) add(await call("play", { state: latest.state, move }));
    },

    show() {
      stage.element.closest(".answering")?.classList.add(`play-${game}`);
      board.show(view());
      undo.hidden = justOne || work.drawings.length === 0;
      board.action?.toggleAttribute("hidden", isShut());
    },
  };
};
