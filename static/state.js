// What a reader has done on a page, and the steps by which a clicker goes through it.
//
// State lives in this entry of the browser's history, so it outlasts Back and a reload, and is sent nowhere. It holds
// numbers, moves and seeds, but never words or pictures, so it means the same in every language.
(() => {
  "use strict";

  /** Browsers refuse a flood of saves. A refused one is made again after so many milliseconds. */
  const RETRY = 1000;
  /** @type {Record<string, unknown>} */
  let kept = { ...history.state?.kept };
  /** @type {WeakMap<Element, Steps>} */
  const offered = new WeakMap();
  let isSaveDue = false;
  let retry = 0;

  function isSaved() {
    return JSON.stringify(history.state?.kept ?? {}) === JSON.stringify(kept);
  }

  function save() {
    isSaveDue = false;
    clearTimeout(retry);
    if (isSaved()) return;
    try {
      history.replaceState({ kept }, "");
    } catch {
      // Safari refuses by throwing, and Chromium in silence.
    }
    if (!isSaved()) retry = setTimeout(save, RETRY);
  }

  function saveSoon() {
    if (!isSaveDue) queueMicrotask(save);
    isSaveDue = true;
  }

  // A link within the page starts a new entry, which must hold what the last one did.
  addEventListener("hashchange", save);

  Pencilproof.pageState = {
    all: () => kept,
    replace(state) {
      kept = { ...state };
      save();
    },
  };

  Pencilproof.memory = (element, peers = `[data-widget=${element.parentElement?.dataset.widget}]`) => {
    const key = `${peers} ${[...document.querySelectorAll(peers)].findIndex((peer) => peer === element.closest(peers))}`;
    return {
      recall: () => /** @type {any} */ (structuredClone(kept[key])),
      keep(state) {
        kept[key] = state;
        saveSoon();
      },
    };
  };

  Pencilproof.offerSteps = (element, steps) => void offered.set(element, steps);

  Pencilproof.stepsWithin = (part) => [...part.querySelectorAll(".live, .question")].flatMap((element) => offered.get(element) ?? []);

  Pencilproof.sequence = (root, last, show) => {
    /** @type {Memory<number>} */
    const memory = Pencilproof.memory(root);
    let position = Math.min(memory.recall() ?? 0, last);
    /** @type {Steps} */
    const steps = {
      position: () => position,
      last: () => last,
      go(wanted) {
        const previous = position;
        position = Math.max(0, Math.min(wanted, last));
        memory.keep(position);
        show(position, previous);
        // At the end, the button that went on starts again.
        if (position === last) Pencilproof.showsSomethingNew();
      },
    };
    Pencilproof.offerSteps(root, steps);
    show(position, position);
    return steps;
  };
})();
