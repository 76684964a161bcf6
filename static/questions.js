// Questions and bets: choices that answer back, and hints and answers that stay as the reader left them.
(() => {
  "use strict";

  // A widget that makes questions of its own keeps them too.
  const FOLDS = "main details:not(.live *)";
  const QUESTIONS = ".question:not(.live *)";

  /** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll(FOLDS)).forEach(keepFold);
  document.querySelectorAll(QUESTIONS).forEach(ask);

  /** @param {HTMLDetailsElement} fold */
  function keepFold(fold) {
    /** @type {Memory<boolean>} */
    const memory = Pencilproof.memory(fold, FOLDS);
    fold.open = memory.recall() ?? fold.open;
    new MutationObserver(() => memory.keep(fold.open)).observe(fold, { attributeFilter: ["open"] });
  }

  /** @param {Element} question */
  function ask(question) {
    const hints = [.../** @type {NodeListOf<HTMLDetailsElement>} */ (question.querySelectorAll(":scope > details.hint"))];
    const answer = /** @type {HTMLDetailsElement | null} */ (question.querySelector(":scope > details.answer"));
    const list = /** @type {HTMLElement | null} */ (question.querySelector(":scope > .choices"));
    const vote = list && takeVotes(question, list, answer);
    const hasAnswer = Boolean(answer || list?.querySelector("[data-right]"));
    const last = hints.length + Number(hasAnswer);

    // Each hint is a step, and the answer is the last.
    Pencilproof.offerSteps(question, {
      last: () => last,
      position: () => (answer?.open || (hasAnswer && vote?.isSettled()) ? last : hints.filter((hint) => hint.open).length),
      go(position) {
        const isAnswered = hasAnswer && position === last;
        hints.forEach((hint, index) => (hint.open = index < position));
        if (answer) answer.open = isAnswered;
        if (isAnswered) vote?.settle();
        else vote?.reopen();
      },
    });
  }

  /**
   * Turns the items of `list` into buttons.
   * @param {Element} question
   * @param {HTMLElement} list
   * @param {HTMLDetailsElement | null} answer
   */
  function takeVotes(question, list, answer) {
    const items = [...list.children];
    const isRight = items.map((item) => item.hasAttribute("data-right"));
    // An open question has no right choice, and so no verdict.
    const isMarked = isRight.includes(true);
    const isBet = question.classList.contains("bet");
    /** @type {Memory<{tried: number[], isSettled: boolean}>} */
    const memory = Pencilproof.memory(question, QUESTIONS);
    let state = memory.recall() ?? { tried: [], isSettled: false };

    const verdict = Pencilproof.status();
    const buttons = items.map((item, index) => {
      const button = Pencilproof.button("", () => choose(index));
      button.append(...item.childNodes);
      return item.appendChild(button);
    });
    list.classList.add("is-live");
    list.after(verdict);
    if (isBet) answer?.addEventListener("toggle", () => answer.open && settle());
    show();

    /** Once its answer has been seen, a bet cannot be made or changed. */
    function isClosed() {
      return state.isSettled && isBet && isMarked;
    }

    function show() {
      const chosen = state.tried.at(-1);
      buttons.forEach((button, index) => {
        const isTried = state.tried.includes(index);
        button.setAttribute("aria-pressed", String(index === chosen));
        button.ariaDisabled = isClosed() ? "true" : null;
        button.classList.toggle("right", isRight[index] && state.isSettled);
        button.classList.toggle("wrong", isMarked && !isRight[index] && isTried);
      });
      verdict.textContent = isMarked && chosen !== undefined ? (list.dataset[isRight[chosen] ? "ifRight" : "ifWrong"] ?? "") : "";
    }

    /** @param {typeof state} next */
    function change(next) {
      state = next;
      memory.keep(state);
      show();
    }

    /** @param {number} index */
    function choose(index) {
      if (isClosed()) return;
      change({ ...state, tried: [...state.tried.filter((other) => other !== index), index] });
      // A lost bet is settled at once. A question can be tried again.
      if (isRight[index] || !isMarked || isBet) settle();
    }

    function settle() {
      if (answer) answer.open = true;
      change({ ...state, isSettled: true });
    }

    /** The marks of a settled vote give its answer away, so they go with it. */
    function reopen() {
      if (state.isSettled) change({ tried: [], isSettled: false });
    }

    return { settle, reopen, isSettled: () => state.isSettled };
  }
})();
