// The practice page: one puzzle after another of the set that the address names, or else the kinds to choose from.
Pencilproof.widget("practice", (root, data, words) => {
  const { html, button, fill, parseSvg, practiceSets: sets } = Pencilproof;
  const kinds = new Map(data.games.flatMap((game) => game.kinds.map((kind) => [kind.name, kind])));
  const set = sets.read([...kinds.keys()]);
  if ("unknown" in set) root.append(html("p", { class: "note", role: "alert" }, fill(words.bad_link, { part: set.unknown })));
  if ("unknown" in set || set.kinds.length === 0) {
    return root.append(Pencilproof.practiceMenu(data, words), Pencilproof.practiceLinkMaker(data, words, Pencilproof.memory(root)));
  }

  const engine = Pencilproof.engine(data.shared.strings);
  /** @type {Memory<{run: unknown, turn: PracticeTurn | null}>} */
  const memory = Pencilproof.memory(root);
  const earlier = memory.recall();
  const run = (set.seed ? Pencilproof.practiceSharedSet : Pencilproof.practiceEndless)({
    set,
    words,
    earlier: earlier?.run,
    lowest: (kind) => kinds.get(kind)?.lowest_level ?? 1,
    titleOf,
    dealAfresh: () => act(goOn),
  });
  /** The puzzle on the screen, and what the pupil has done with it. It is null once a shared set is finished. */
  let turn = earlier ? earlier.turn : newTurn();

  const status = Pencilproof.status();
  const { act } = Pencilproof.queue(root, { fail });
  const standing = html("p", { class: "practice-run" });
  const next = button(words.skip, () => root.hasAttribute("aria-busy") || act(goOnAndFocus));
  const again = button(data.shared.panel.try_again, () => act(deal), { hidden: true });
  const onward = html("div", { class: "practice-next" }, status, html("div", { class: "controls" }, again, next));
  /** @type {HTMLElement} */
  let card = html("div", {}, onward);
  root.append(html("div", { class: "controls practice-bar" }, html("a", { href: sets.link({}) }, words.all), run.control), standing, card);
  act(deal);

  /** @param {string} kind */
  function titleOf(kind) {
    return kinds.get(kind)?.title ?? kind;
  }

  function keep() {
    memory.keep({ run: run.state, turn });
  }

  function fail() {
    card.inert = false;
    replaceCard(html("div", {}, onward));
    status.textContent = words.not_made;
    again.hidden = false;
    // To pass over a puzzle that nobody saw would change the later ones of a shared set.
    next.hidden = Boolean(run.ending);
  }

  /** @param {string} [last] The identity of the puzzle before. @returns {PracticeTurn | null} */
  function newTurn(last) {
    const request = run.next(last);
    return request && { request, folds: [], hasMissed: false, isDone: false };
  }

  function goOn() {
    turn = newTurn(turn?.identity);
    return deal();
  }

  async function goOnAndFocus() {
    await goOn();
    card.focus({ preventScroll: true });
    root.scrollIntoView({ block: "start" });
  }

  /** Shows the puzzle of this turn. The engine makes it from its seed, and so in the page's own language. */
  async function deal() {
    keep();
    // The last puzzle takes no more answers while this one is on its way.
    card.inert = true;
    status.textContent = words.dealing;
    if (turn) show(turn, await engine.call("practice", turn.request));
    else replaceCard(html("div", { class: "question practice-score", tabindex: -1 }, ...(run.ending?.() ?? [])));
    status.textContent = "";
    standing.hidden = !turn;
    again.hidden = true;
    next.hidden = false;
    Pencilproof.showsSomethingNew();
  }

  /** @param {HTMLElement} fresh */
  function replaceCard(fresh) {
    card.replaceWith(fresh);
    card = fresh;
  }

  /** @param {AnswerStep} step */
  function picture({ svg, caption }) {
    return html("figure", {}, parseSvg(svg), caption && html("figcaption", {}, caption));
  }

  /** @type {(sort: string, ...children: Child[]) => HTMLDetailsElement} */
  function fold(sort, ...children) {
    return html("details", { class: sort }, html("summary", {}, words[sort]), ...children);
  }

  /** @param {PracticeTurn} current @param {PracticePuzzle} puzzle */
  function show(current, puzzle) {
    const steps = html("div", { class: "stills many" }, ...puzzle.steps.map(picture));
    const answer = fold("answer", html("p", {}, `${puzzle.answer} ${puzzle.reason}`), picture({ svg: puzzle.answer_svg, caption: "" }), steps);
    const folds = [fold("rules", html("p", {}, puzzle.instructions)), ...puzzle.hints.map((hint) => fold("hint", html("p", {}, hint))), answer];
    folds.forEach((each, index) => {
      each.open = current.folds[index] === true;
      each.addEventListener("toggle", () => {
        current.folds = folds.map(({ open }) => open);
        if (answer.open) settle(current, "shown");
        keep();
      });
    });
    const label = html("p", { class: "label" }, fill(words.label, { title: titleOf(puzzle.posed.kind), level: puzzle.posed.level }));
    const panel = html("div");
    replaceCard(html("div", { class: "question", tabindex: -1 }, label, html("p", { class: "title" }, puzzle.form.question ?? puzzle.question), panel, onward, ...folds));
    current.identity = puzzle.identity;
    Pencilproof.answerPanel(panel, {
      puzzle,
      svg: puzzle.svg,
      shared: data.shared,
      engine,
      onward,
      work: current.work,
      keep(work) {
        current.work = work;
        keep();
      },
      marked: (outcome) => settle(current, outcome),
    });
    showStanding(current);
  }

  /**
   * A puzzle counts once. It is right at the first try only if no wrong answer came before, and its answer was not shown.
   * @type {(current: PracticeTurn, outcome: PuzzleOutcome | "shown") => void}
   */
  function settle(current, outcome) {
    if (current.isDone || outcome === "unfinished" || current !== turn) return;
    status.textContent = run.count(current.request, outcome !== "right" ? "missed" : current.hasMissed ? "later" : "first");
    current.hasMissed = true;
    current.isDone = outcome !== "wrong";
    keep();
    showStanding(current);
  }

  /** @param {PracticeTurn} current */
  function showStanding({ request, isDone }) {
    standing.replaceChildren(...run.standing(request));
    next.textContent = isDone ? (run.isLast?.() ? words.see_score : words.next) : words.skip;
    next.classList.toggle("primary", isDone);
  }
});
