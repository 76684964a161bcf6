// Downloads the sheets, the key, the hints and what goes with them, and shows their pages.
/** @type {SheetMaker["preview"]} */
Pencilproof.sheetMaker.preview = (words, printer) => {
  const { html, button, fill } = Pencilproof;
  const { help, save, explain } = Pencilproof.sheetMaker.controls;
  const PRINTOUTS = /** @type {const} */ (["sheets", "key", "hints"]);
  /** @type {SheetsReply | undefined} */
  let made;
  /** Counts the requests for pages, so that a reply to an old one is ignored. */
  let request = 0;

  // A shadow root keeps the site's styles, and its dark theme, off the paper.
  const preview = html("div", { class: "maker-preview", tabindex: 0, role: "region", "aria-label": words.preview });
  const pages = html("div");
  preview.attachShadow({ mode: "open" }).append(html("link", { rel: "stylesheet", href: `${Pencilproof.root}sheet.css` }), pages);
  const tabs = PRINTOUTS.map((name) => button(words[`show_${name}`], () => turnTo(name)));
  const downloads = PRINTOUTS.map((name) => button(words[`download_${name}`], () => download(name), { class: "primary" }));
  const savers = [
    button(words.save_pack, () => made && save(`${made.options.title}.json`, made.pack)),
    button(words.save_marks, () => made && save(`${made.options.title}.csv`, made.marks)),
  ];
  const element = html(
    "div",
    { class: "maker-result", hidden: true },
    html("div", { class: "controls" }, ...downloads),
    help(words.download_help),
    html("div", { class: "controls" }, ...savers),
    help(words.save_help),
    html("div", { class: "controls", role: "group", "aria-label": words.preview }, ...tabs),
    preview,
  );

  /** @param {PrintoutName} name */
  function download(name) {
    const file = made?.[name];
    if (file) save(`${file.title}.pdf`, Uint8Array.from(atob(file.pdf), (byte) => byte.charCodeAt(0)), "application/pdf");
  }

  /** @param {PrintoutName} name */
  async function turnTo(name) {
    if (!made) return;
    const mine = (request += 1);
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(PRINTOUTS[index] === name)));
    pages.replaceChildren(html("p", {}, words.starting));
    preview.setAttribute("aria-busy", "true");
    try {
      const markup = await printer.preview(made.pack, name);
      // The engine has escaped every name and title.
      if (mine === request) pages.innerHTML = markup;
    } catch (error) {
      if (mine === request) pages.replaceChildren(html("p", {}, fill(words.failed, { problem: explain(error) })));
    }
    if (mine === request) preview.removeAttribute("aria-busy");
  }

  return {
    element,
    show(set) {
      made = set;
      PRINTOUTS.forEach((name, index) => (tabs[index].hidden = downloads[index].hidden = !set[name]));
      element.hidden = false;
      turnTo("sheets");
    },
    clear() {
      made = undefined;
      request += 1;
      pages.replaceChildren();
      element.hidden = true;
    },
  };
};
