// Turns a printed code into its puzzle, then one hint at a time, then the answer.
Pencilproof.widget("answer-lookup", (root, data, words) => {
  const { html, button, fill, parseSvg, status } = Pencilproof;
  const engine = Pencilproof.engine(data.strings);
  const code = html("input", { type: "text", required: true, autocapitalize: "characters", spellcheck: "false" });
  const message = status();
  const found = html("div");
  const form = html(
    "form",
    { class: "controls", autocomplete: "off", onsubmit: find },
    html("label", {}, words.code, code),
    html("button", { class: "primary" }, words.find),
  );
  /** @type {Memory<{code: string, hints: number, isAnswered: boolean}>} */
  const memory = Pencilproof.memory(root);
  const state = memory.recall() ?? { code: "", hints: 0, isAnswered: false };
  root.append(form, message, found);
  code.value = state.code;
  if (state.code) lookUp();

  /** @param {Event} event */
  function find(event) {
    event.preventDefault();
    change({ code: code.value, hints: 0, isAnswered: false });
    lookUp();
  }

  /** @param {Partial<typeof state>} changed */
  function change(changed) {
    memory.keep(Object.assign(state, changed));
  }

  async function lookUp() {
    found.replaceChildren();
    message.textContent = words.looking;
    try {
      show(await engine.call("answer", { code: state.code, permit: data.permit }));
      message.textContent = words.found;
    } catch (error) {
      const { kind, message: problem } = /** @type {EngineError} */ (error);
      found.replaceChildren();
      message.textContent = kind === "refused" ? words.mistyped : fill(words.failed, { problem });
    }
  }

  /** @param {AnswerReply} puzzle */
  function explanation(puzzle) {
    const steps = puzzle.steps.map((step) => html("figure", {}, parseSvg(step.svg), html("figcaption", {}, step.caption)));
    return [html("p", {}, html("strong", {}, puzzle.answer)), html("p", {}, puzzle.reason), html("div", { class: "lookup-steps" }, ...steps)];
  }

  /** @param {AnswerReply} puzzle */
  function show(puzzle) {
    const stage = html("div", { class: "stage" });
    const told = html("div", { class: "lookup-told", "aria-live": "polite" });
    const hint = button(words.hint, () => {
      change({ hints: Math.min(state.hints + 1, puzzle.hints.length), isAnswered: false });
      tell();
    });
    const answer = button(words.answer, () => {
      change({ isAnswered: true });
      tell();
    });
    function tell() {
      if (state.hints > 0) hint.textContent = state.hints < puzzle.hints.length ? words.another_hint : words.hints_again;
      stage.replaceChildren(parseSvg(state.isAnswered ? puzzle.answer_svg : puzzle.svg));
      told.replaceChildren(...(state.isAnswered ? explanation(puzzle) : puzzle.hints.slice(0, state.hints).map((text) => html("p", {}, text))));
    }
    tell();
    found.replaceChildren(
      html("p", { class: "muted" }, html("strong", {}, puzzle.title), html("br"), puzzle.instructions),
      html("p", {}, html("strong", {}, puzzle.question)),
      stage,
      html("div", { class: "controls" }, hint, answer),
      told,
    );
  }
});
