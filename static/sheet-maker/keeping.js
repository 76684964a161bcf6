// Keeps the form through a reload, Back and a change of language. It lies in the storage of this tab, which no other
// tab can read and which ends with it.
/** @type {SheetMaker["keep"]} */
Pencilproof.sheetMaker.keep = (desk) => {
  const { sheetMaker } = Pencilproof;
  const KEY = "pencilproof sheet maker";
  const blank = desk.state();
  /** What was last stored or found there. An untouched form is not stored at all. */
  let stored = "";
  let isStored = true;
  let isFollowingLink = false;

  const text = () => JSON.stringify({ page: sheetMaker.pageLanguage(), state: desk.state() });

  function store() {
    const now = text();
    if (!stored || now === stored) return;
    stored = now;
    try {
      sessionStorage.setItem(KEY, now);
      isStored = true;
    } catch {
      // The storage is full or turned off. An older form must not come back in place of this one.
      isStored = false;
      forget();
    }
  }

  function forget() {
    try {
      sessionStorage.removeItem(KEY);
    } catch {
      // It holds nothing if it is turned off.
    }
  }

  /** @param {DeskState} otherwise */
  function recall(otherwise) {
    stored = "";
    try {
      /** @type {{page: string, state: DeskState}} */
      const { page, state } = JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? { page: "", state: otherwise };
      // The sheets follow the page into another language, unless they were given one of their own.
      if (!state.record && state.form.plan.language === page) state.form.plan.language = sheetMaker.pageLanguage();
      desk.restore(state);
    } catch {
      desk.restore(otherwise);
    }
    stored = text();
  }

  recall(blank);
  desk.onChange(store);
  // A browser that keeps the page for Back may still empty the controls that it was told not to remember.
  let left = blank;
  addEventListener("pagehide", () => (left = desk.state()));
  addEventListener("pageshow", (event) => event.persisted && setTimeout(() => recall(left)));

  // Closing the tab does lose the form, and a page cannot tell that from a reload.
  addEventListener("click", (event) => (isFollowingLink = event.target instanceof Element && event.target.closest("a[href]") !== null));
  addEventListener("beforeunload", (event) => {
    if (desk.hasUnsavedWork() && !(isStored && isFollowingLink)) event.preventDefault();
    isFollowingLink = false;
  });
};
