// Goes through a whole deck inside the page, as a clicker and a class would, and measures what the projector shows.

/**
 * Runs in the page. It gives a line for each fault.
 * `least` has the smallest sizes, in pixels, of a slide's own text and of any letter on it.
 */
export async function walkDeck(least) {
  const faults = new Set();
  const shown = () => document.querySelector(".slide:not([hidden])");
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden, title, desc");
  const seen = (selector) => [...shown().querySelectorAll(selector)].filter(isSeen);

  const hasStepsLeft = () => Pencilproof.stepsWithin(shown()).some((steps) => steps.position() < steps.last());

  async function settle() {
    do await new Promise((turn) => setTimeout(turn));
    while (document.querySelector("[aria-busy]"));
  }

  async function press(key, shiftKey = false) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true }));
    await settle();
  }

  function* textNodes() {
    const walker = document.createTreeWalker(shown(), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) if (walker.currentNode.data.trim() && isSeen(walker.currentNode.parentElement)) yield walker.currentNode;
  }

  function letterSize(element) {
    const matrix = element.getScreenCTM?.();
    return parseFloat(getComputedStyle(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
  }

  function* splitWords(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    if (range.getClientRects().length < 2) return;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => Math.round(top))).size > 1) yield word;
    }
  }

  function overlap(a, b) {
    return a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  }

  function* faultsInView() {
    const slide = shown();
    if (slide.scrollHeight > slide.clientHeight + 1) yield `runs ${slide.scrollHeight - slide.clientHeight} px off the bottom`;
    if (slide.scrollWidth > slide.clientWidth + 1) yield `runs ${slide.scrollWidth - slide.clientWidth} px off the side`;
    if (seen("svg, p, button").some((part) => part.getBoundingClientRect().top < -1)) yield "runs off the top";
    if (letterSize(slide) < least.text) yield "has small text";
    if (seen(".teacher-prompt, .teacher-notes").length > 0) yield "shows the teacher's notes";
    const pictures = seen(":is(figure, .stage, .board) > svg:not(.sheet)").map((picture) => picture.getBoundingClientRect());
    if (pictures.some((box, index) => pictures.slice(0, index).some((other) => overlap(box, other)))) yield "has one picture on another";
    let smallest = Infinity;
    for (const node of textNodes()) {
      smallest = Math.min(smallest, letterSize(node.parentElement));
      if (!node.parentElement.closest("svg")) for (const word of splitWords(node)) yield `splits “${word}”`;
    }
    if (smallest < least.letter) yield `has letters of ${smallest.toFixed(1)} px`;
  }

  /** Notes the faults of the slide as it now stands. */
  function look(after) {
    for (const fault of faultsInView()) faults.add(`${location.hash} ${fault}, after ${after}`);
  }

  /** Enough of what the slide shows to tell one step from the next. */
  function view() {
    const marks = seen("[aria-pressed=true], .right, g.walk, [data-colour], .stage > svg").map((mark) => mark.ariaLabel ?? mark.innerHTML.length);
    return JSON.stringify([shown().innerText, marks, seen("input").map(({ value }) => value)]);
  }

  /** Replies to a puzzle by each of its buttons, first with nothing and then with a guess, and then steps on from the verdict. */
  async function check() {
    if (seen("[data-reply]").length === 0) return;
    for (const isGuessing of [false, true]) {
      if (isGuessing) await guess();
      for (const reply of seen("[data-reply]").reverse()) {
        reply.click();
        await settle();
        look("a check");
      }
    }
    for (let step = 0; hasStepsLeft(); step += 1) {
      await press("PageDown");
      look(`a check and step ${step + 1}`);
    }
  }

  async function guess() {
    for (const field of seen(".answering input")) {
      if (field.type === "radio") field.click();
      else Object.assign(field, { value: "1" }).dispatchEvent(new Event("input"));
    }
    const targets = [...shown().querySelectorAll("[data-target]")];
    for (const target of shown().querySelector(".play-sprouts") ? targets.slice(0, 2) : targets.slice(0, 8)) target.click();
    await settle();
    look("a guess");
    seen(".routes .primary")[0]?.click();
    await settle();
  }

  /** Presses every other button of a widget or a question, the last first, so that a choice is made before it is settled. */
  async function pressButtons() {
    for (const button of seen(".live button:not(.light, .cell, [data-target]), .choices button").reverse()) {
      if (!button.isConnected || !isSeen(button)) continue;
      button.click();
      await settle();
      look(`“${button.ariaLabel ?? button.textContent}”`);
    }
  }

  await document.fonts.ready;
  await settle();
  const total = document.querySelectorAll(".slide").length;
  if (total < 2) faults.add(" has no slides");
  for (let number = 1; number <= total; number += 1) {
    look("no step");
    const views = [view()];
    const isAnswered = () => shown().querySelector("details.answer[open], .choices .right") !== null;
    if (isAnswered()) faults.add(`#${number} shows its answer at once`);
    while (hasStepsLeft() && location.hash === `#${number}`) {
      await press("PageDown");
      look(`step ${views.length}`);
      views.push(view());
      if (views.at(-1) === views.at(-2)) faults.add(`#${number} shows nothing new at step ${views.length - 1}`);
    }
    if (shown().querySelector("details.answer") && !isAnswered()) faults.add(`#${number} never shows its answer`);
    for (let step = 1; step < views.length; step += 1) await press("PageUp");
    if (location.hash !== `#${number}` || isAnswered()) faults.add(`#${number} does not go back to its start`);
    if (views.length === 1 && shown().querySelector("[data-widget]")) faults.add(`#${number} has a widget that offers no step`);
    await check();
    if (number > 1) await pressButtons();
    await press("PageDown", true);
  }
  return [...faults];
}
