// One puzzle on screen: its figure, the ways to reply, and what the engine makes of the reply.
// The engine is first asked for when the pupil does something that needs it.
Pencilproof.answerPanel = (root, { puzzle, svg, shared, engine, work: earlier, keep, marked, onward }) => {
  const { html, button } = Pencilproof;
  const { form, posed } = puzzle;
  const words = shared.panel;
  /** How long each picture of a marking stays, in milliseconds. */
  const PICTURE = 1100;
  /** How long a call may take unremarked, in milliseconds. */
  const PATIENCE = 400;

  const work = earlier ?? blank();
  /** @type {PuzzleMarking | null} What the engine said of `work.checked`. */
  let marking = null;
  const stage = Pencilproof.playStage(words.board);
  const status = Pencilproof.status();
  const queue = Pencilproof.queue(root, { fail: () => say(words.broken, "", "bad") });
  /** @type {AnswerPanel} */
  const panel = { ...queue, puzzle, svg, shared, stage, work, marking: () => marking, call, say, changed, keep: keepWork };

  const yes = button(form.yes, () => queue.act(() => check(true)), { class: "primary", "data-reply": "yes" });
  const no = form.no !== null && button(form.no, () => queue.act(() => check(false)), { class: "primary", "data-reply": "no" });
  const retry = button(words.try_again, () => queue.act(tryAgain));
  const restart = button(words.start_again, () => queue.act(startAgain));
  const input = makeInput();
  const fields = Pencilproof.puzzleFields(panel, form.fields, () => yes.click());
  const pane = Pencilproof.puzzlePane(panel, form);
  root.classList.add("answering");
  root.dataset.kind = posed.kind;
  root.append(html("p", { class: "how" }, form.how), pane.element, fields.element, input.choices ?? "");
  root.append(html("div", { class: "controls actions" }, yes, no, retry, ...(input.buttons ?? []), restart, pane.zoom), status);
  // No picture is dead: one that only shows what went wrong gives the puzzle back when it is touched.
  if (form.input.type === "lines" || form.input.type === "nothing") stage.element.addEventListener("click", () => retry.hidden || retry.click());
  show();
  if (work.checked || work.taps.length + work.drawings.length > 0) queue.act(resume);

  /** @returns {PanelWork} */
  function blank() {
    return { taps: [], fields: {}, drawings: [], checked: null };
  }

  /** @returns {PanelInput} */
  function makeInput() {
    if (form.input.type === "lines") return Pencilproof.puzzleLines(panel, form.input);
    if (form.input.type !== "nothing") return Pencilproof.puzzleTargets(panel, form.input);
    return { show: () => stage.draw(svg), told: () => "" };
  }

  /** Has the engine draw and mark earlier work again, in this page's language. */
  async function resume() {
    await input.catchUp?.();
    if (work.checked) marking = await call("puzzle-mark", { posed, attempt: work.checked });
    show();
  }

  /** @type {Engine["call"]} */
  async function call(name, request) {
    const waiting = setTimeout(say, PATIENCE, words.loading);
    try {
      return await engine.call(name, request);
    } finally {
      clearTimeout(waiting);
      if (status.textContent === words.loading) say("");
    }
  }

  /** @type {AnswerPanel["say"]} */
  function say(text, unseen = "", tone = "") {
    status.className = `status ${tone}`;
    status.replaceChildren(text, html("span", { class: "visually-hidden" }, unseen && ` ${unseen}`));
  }

  function keepWork() {
    restart.hidden = work.taps.length + work.drawings.length + Object.values(work.fields).join("").length === 0;
    keep(work);
  }

  function changed() {
    work.checked = null;
    marking = null;
    show();
  }

  function show() {
    const hadFocus = root.contains(document.activeElement);
    const picture = marking?.pictures.at(-1);
    input.show();
    if (picture) stage.draw(picture.svg);
    stage.targets.forEach((target, key) => target.classList.toggle("is-pointed-at", key === marking?.target));
    pane.measure();
    fields.show();
    root.dataset.outcome = marking?.outcome ?? "";
    retry.hidden = marking?.outcome !== "wrong" || !picture;
    say(marking?.words ?? input.told(), "", marking?.outcome);
    if (marking && marking.outcome !== "unfinished") status.prepend(html("strong", {}, words[marking.outcome]), " ");
    keepWork();
    // The keyboard must not be left on a button that has gone.
    const focus = document.activeElement;
    if (hadFocus && (!root.contains(focus) || focus?.closest("[hidden]"))) yes.focus({ preventScroll: true });
  }

  /** @param {boolean} isYes */
  async function check(isYes) {
    const attempt = structuredClone({ yes: isYes, taps: work.taps, fields: work.fields, drawing: input.drawing?.() ?? null });
    const reply = await call("puzzle-mark", { posed, attempt });
    marked?.(reply.outcome);
    for (const { svg, caption } of reply.pictures.slice(0, -1)) {
      stage.draw(svg);
      say(caption);
      await queue.pause(PICTURE);
    }
    if (reply.start) await input.startFrom?.(reply.start);
    work.checked = attempt;
    marking = reply;
    show();
    for (const part of [onward, status]) part?.scrollIntoView({ block: "nearest" });
  }

  async function tryAgain() {
    await input.retry?.();
    changed();
  }

  async function startAgain() {
    Object.assign(work, blank());
    await input.catchUp?.();
    changed();
  }
};
