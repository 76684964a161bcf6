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
  root.append(form, message, found);

  /** @param {Event} event */
  async function find(event) {
    event.preventDefault();
    found.replaceChildren();
    message.textContent = words.looking;
    try {
      show(await engine.call("answer", { code: code.value, permit: data.permit }));
      message.textContent = words.found;
    } catch (error) {
      const { kind, message: problem } = /** @type {EngineError} */ (error);
      found.replaceChildren();
      message.textContent = kind === "refused" ? words.mistyped : fill(words.failed, { problem });
    }
  }

  /** @param {AnswerReply} puzzle */
  function show(puzzle) {
    const stage = html("div", { class: "stage" }, parseSvg(puzzle.svg));
    const told = html("div", { class: "lookup-told", "aria-live": "polite" });
    let given = 0;
    const hint = button(words.hint, () => {
      given = Math.min(given + 1, puzzle.hints.length);
      hint.textContent = given < puzzle.hints.length ? words.another_hint : words.hints_again;
      stage.replaceChildren(parseSvg(puzzle.svg));
      told.replaceChildren(...puzzle.hints.slice(0, given).map((text) => html("p", {}, text)));
    });
    const answer = button(words.answer, () => {
      const steps = puzzle.steps.map((step) =>
        html("figure", {}, parseSvg(step.svg), html("figcaption", {}, step.caption)),
      );
      stage.replaceChildren(parseSvg(puzzle.answer_svg));
      told.replaceChildren(
        html("p", {}, html("strong", {}, puzzle.answer)),
        html("p", {}, puzzle.reason),
        html("div", { class: "lookup-steps" }, ...steps),
      );
    });
    found.replaceChildren(
      html("p", { class: "muted" }, html("strong", {}, puzzle.title), html("br"), puzzle.instructions),
      html("p", {}, html("strong", {}, puzzle.question)),
      stage,
      html("div", { class: "controls" }, hint, answer),
      told,
    );
  }
});
