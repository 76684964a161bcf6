// The first pupil's sheet, or their part of another PDF, as it will be printed.
/** @type {SheetMaker["preview"]} */
Pencilproof.sheetMaker.preview = (data, words) => {
  const { html, button, sheetMaker } = Pencilproof;
  const SHEETS = "sheets.pdf";
  /** A request that is out of date gets this many milliseconds to finish, since stopping it costs a new worker. */
  const PATIENCE = 400;
  const printer = sheetMaker.printer(data, words);
  const example = data.games[0].kinds[0].name;
  let file = SHEETS;
  /** @type {SetRequest | undefined} The latest. Replies to earlier ones are not shown. */
  let wanted;
  /** @type {Promise<unknown>} */
  let running = Promise.resolve();

  // A shadow root keeps the site's styles, and its dark theme, off the paper.
  const paper = html("div", { class: "maker-preview", tabindex: 0, role: "region", "aria-label": words.preview, "aria-busy": "true" });
  const pages = html("div", {}, html("p", {}, words.starting));
  paper.attachShadow({ mode: "open" }).append(html("link", { rel: "stylesheet", href: `${Pencilproof.root}sheet.css` }), pages);
  const caption = html("span");
  const tabs = html("div", { class: "maker-tabs", role: "group", "aria-label": words.preview });

  /** What can be shown of a form that is not yet filled in. @param {SetRequest} set */
  function showable(set) {
    const asked = set.plan.parts.filter((part) => part.input?.trim() !== "");
    const parts = asked.map((part) => (typeof part.question === "string" && !part.question.trim() ? { ...part, question: "…" } : part));
    const isExample = parts.length + set.plan.kinds.length === 0;
    const plan = { ...set.plan, parts, practice: set.plan.practice || null };
    caption.textContent = words[isExample ? "preview_example" : "preview_first"];
    paper.classList.toggle("is-example", isExample);
    if (!isExample) return { ...set, plan };
    return { plan: { ...plan, kinds: [example], level: "1" }, pupils: set.pupils.slice(0, 1).map((pupil) => ({ ...pupil, levels: null })), avoid: [] };
  }

  /** @param {string[]} names */
  function showTabs(names) {
    if (!names.includes(file)) file = SHEETS;
    if (tabs.dataset.files !== names.join()) {
      tabs.dataset.files = names.join();
      tabs.replaceChildren(...names.map((name) => button(sheetMaker.fileTitle(name, words), () => turnTo(name))));
    }
    names.forEach((name, index) => tabs.children[index].setAttribute("aria-pressed", String(name === file)));
  }

  /** @param {string} name */
  function turnTo(name) {
    file = name;
    // A failure was reported when this set was first shown.
    if (wanted) show({ ...wanted }).catch(() => {});
  }

  /** @type {MakerPreview["show"]} */
  async function show(set) {
    wanted = set;
    paper.setAttribute("aria-busy", "true");
    const timer = setTimeout(() => wanted === set && pages.querySelector(".sheets") && printer.cancel(), PATIENCE);
    await running;
    clearTimeout(timer);
    if (wanted !== set) return null;
    const request = printer.preview(showable(set), file);
    running = request.catch(() => {});
    try {
      const reply = await request;
      if (wanted !== set) return null;
      // The engine has escaped every name and title.
      pages.innerHTML = reply.html;
      showTabs(reply.files);
      finish(false);
      return reply;
    } catch (error) {
      if (wanted !== set) return null;
      finish(true);
      throw error;
    }
  }

  /** @param {boolean} isOutOfDate */
  function finish(isOutOfDate) {
    paper.classList.toggle("is-out-of-date", isOutOfDate);
    paper.removeAttribute("aria-busy");
  }

  return {
    element: html("div", { class: "maker-look" }, html("div", { class: "maker-caption" }, caption, tabs), paper),
    show,
    changes: (set) => printer.call("pack-changes", set),
    expect() {
      wanted = undefined;
      paper.setAttribute("aria-busy", "true");
    },
  };
};
