// The practice page: endless puzzles of the set that the address names, or else the kinds to choose from.
Pencilproof.widget("practice", (root, data, words) => {
  const { html, button, fill, parseSvg, practiceSets: sets } = Pencilproof;
  /** So many puzzles go by before one may come again. */
  const RECENT = 12;
  const titles = new Map(data.games.flatMap(({ kinds }) => kinds.map(({ name, title }) => [name, title])));
  const lowest = new Map(data.games.flatMap(({ kinds }) => kinds.map((kind) => [kind.name, kind.lowest_level])));
  const progress = Pencilproof.practiceProgress();
  const set = sets.read([...titles.keys()]);
  if ("unknown" in set) root.append(html("p", { class: "note", role: "alert" }, fill(words.bad_link, { part: set.unknown })));
  if ("unknown" in set || set.kinds.length === 0) return root.append(Pencilproof.practiceMenu(data, words, progress));

  const { kinds } = set;
  const engine = Pencilproof.engine(data.shared.strings);
  /** @type {ReturnType<typeof Pencilproof.memory<PracticeSession>>} */
  const memory = Pencilproof.memory(root);
  const session = memory.recall() ?? { seed: set.seed || sets.newSeed(), floor: set.level, turn: 0, dealt: {}, recent: [], current: null };
  const status = Pencilproof.status();
  const { act } = Pencilproof.queue(root, { fail: () => (status.textContent = words.broken) });

  const offered = sets.LEVELS.filter((number) => kinds.some((kind) => number >= (lowest.get(kind) ?? 1)));
  const level = html("select", { onchange: () => act(chooseLevel) }, ...offered.map((number) => html("option", {}, String(number))));
  const all = html("a", { href: sets.link({ kinds: [], level: 1, seed: "" }) }, words.all);
  const run = html("p", { class: "practice-run" });
  // A second press, made while the next puzzle is on its way, is not meant for that one.
  const next = button(words.skip, () => root.hasAttribute("aria-busy") || act(() => deal(true)));
  const onward = html("div", { class: "practice-next" }, html("div", { class: "controls" }, next), status);
  let question = html("div", {}, onward);
  root.append(html("div", { class: "controls practice-bar" }, all, html("label", {}, words.level, level)), run, question);
  if (session.current) show(session.current);
  else act(() => deal(false));

  async function chooseLevel() {
    session.floor = 1;
    kinds.forEach((kind) => progress.setLevel(kind, Number(level.value)));
    await deal(false);
  }

  /** @param {boolean} takesFocus */
  async function deal(takesFocus) {
    const kind = kinds[session.turn++ % kinds.length];
    const reached = progress.of(kind).level ?? session.floor;
    // A link to level 1, as from the list of kinds, leaves at level 0 a pupil who is there.
    const wanted = Math.max(session.floor > 1 ? session.floor : 0, reached, lowest.get(kind) ?? 1);
    const pile = `${kind} ${wanted}`;
    session.dealt[pile] = (session.dealt[pile] ?? 0) + 1;
    status.textContent = words.dealing;
    const seed = `${session.seed}/${session.dealt[pile]}`;
    const puzzle = await engine.call("practice", { kind, level: wanted, seed, avoid: session.recent });
    session.recent = [...session.recent, puzzle.identity].slice(-RECENT);
    status.textContent = "";
    show((session.current = { puzzle, hasMissed: false, isDone: false }));
    if (takesFocus) question.focus({ preventScroll: true });
    if (takesFocus) root.scrollIntoView({ block: "start" });
  }

  /** @param {NonNullable<PracticeSession["current"]>} current */
  function show(current) {
    const { puzzle } = current;
    const { kind, level: number } = puzzle.posed;
    /** @type {(sort: string, title: string, ...children: Child[]) => HTMLDetailsElement} */
    const fold = (sort, title, ...children) => html("details", { class: sort }, html("summary", {}, title), ...children);
    const picture = (/** @type {AnswerStep} */ { svg, caption }) =>
      html("figure", {}, parseSvg(svg), caption && html("figcaption", {}, caption));
    const answer = fold("answer", words.answer, html("p", {}, `${puzzle.answer} ${puzzle.reason}`), picture({ svg: puzzle.answer_svg, caption: "" }));
    answer.append(html("div", { class: "stills many" }, ...puzzle.steps.map(picture)));
    answer.addEventListener("toggle", () => answer.open && settle(current, "shown"));
    const panel = html("div");
    const fresh = html(
      "div",
      { class: "question", tabindex: -1 },
      html("p", { class: "label" }, fill(words.label, { title: titles.get(kind) ?? kind, level: number })),
      html("p", { class: "title" }, puzzle.question),
      panel,
      onward,
      fold("rules", words.rules, html("p", {}, puzzle.instructions)),
      ...puzzle.hints.map((hint) => fold("hint", words.hint, html("p", {}, hint))),
      answer,
    );
    question.replaceWith(fresh);
    question = fresh;
    level.value = String(number);
    Pencilproof.answerPanel(panel, {
      puzzle,
      svg: puzzle.svg,
      shared: data.shared,
      engine,
      work: current.work,
      keep(work) {
        current.work = work;
        memory.keep(session);
      },
      marked: (outcome) => settle(current, outcome),
    });
    showProgress(current);
  }

  /**
   * A puzzle counts once. It adds to the run only if it is right at the first try, before its answer is shown.
   * @type {(current: NonNullable<PracticeSession["current"]>, outcome: PuzzleOutcome | "shown") => void}
   */
  function settle(current, outcome) {
    const { kind, level } = current.puzzle.posed;
    if (current.isDone || outcome === "unfinished" || current !== session.current) return;
    if (outcome !== "right") progress.miss(kind);
    const hasRisen = outcome === "right" && progress.solve(kind, level, !current.hasMissed);
    [current.hasMissed, current.isDone] = [true, outcome !== "wrong"];
    memory.keep(session);
    const news = [hasRisen && fill(words.risen, { goal: progress.GOAL, level: level + 1 }), !progress.isKept() && words.unsaved];
    status.textContent = news.filter(Boolean).join(" ");
    showProgress(current);
  }

  /** @param {NonNullable<PracticeSession["current"]>} current */
  function showProgress({ puzzle: { posed }, isDone }) {
    const [record, goal] = [progress.of(posed.kind), progress.GOAL];
    const reached = record.level ?? posed.level;
    const n = reached > posed.level ? goal : reached === posed.level ? record.run : 0;
    const beads = Array.from({ length: goal }, (_, index) => html("i", { class: index < n && "is-won" }));
    if (sets.LEVELS.includes(posed.level + 1)) run.replaceChildren(...beads, fill(words.run, { n, goal }));
    else run.replaceChildren(fill(words.top, { solved: record.solved }));
    next.textContent = isDone ? words.next : words.skip;
    next.classList.toggle("primary", isDone);
  }
});
