// The report and the gradebook, of the open pack and of any earlier weeks'.
/** @type {SheetMaker["marksReport"]} */
Pencilproof.sheetMaker.marksReport = ({ words, desk, files }, printer, checkedPack) => {
  const { html, button, fill, sheetMaker } = Pencilproof;
  const { row, help, filePicker, explain } = sheetMaker.controls;
  const list = html("ol", { class: "maker-weeks" });
  const said = html("p", { class: "maker-help", "aria-live": "polite" });
  const picker = filePicker(add, { multiple: true, "data-opens": "weeks" });
  const opener = button(words["report.add"], () => picker.click());
  /** @type {OpenPack[] | null} The packs before the open one. They start as those whose puzzles it avoids. */
  let earlier = null;
  let title = "";

  /** @type {(text: string, isProblem: boolean) => void} */
  function say(text, isProblem) {
    said.textContent = text;
    said.classList.toggle("is-problem", isProblem);
  }

  /** @param {OpenPack[]} packs */
  function setEarlier(packs) {
    earlier = packs;
    const items = packs.map((pack, index) => {
      const others = packs.filter((other) => other !== pack);
      const up = button(words["part.up"], () => rearrange([...others.slice(0, index - 1), pack, ...others.slice(index - 1)]), { hidden: index === 0 });
      return html("li", {}, row(html("span", {}, pack.title), up, button(words["part.remove"], () => rearrange(others))));
    });
    list.replaceChildren(...items, html("li", {}, row(title)));
  }

  /** @param {OpenPack[]} packs */
  function rearrange(packs) {
    setEarlier(packs);
    opener.focus();
  }

  /** @param {File[]} chosen */
  async function add(chosen) {
    const inOrder = chosen.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    try {
      for (const file of inOrder) {
        const pack = await files.readPack(file);
        const isOther = (/** @type {OpenPack | null} */ other) => !other || sheetMaker.setOf(other) !== sheetMaker.setOf(pack);
        if (isOther(desk.pack())) setEarlier([...(earlier ?? []).filter(isOther), pack]);
      }
      say("", false);
    } catch (error) {
      say(explain(error, words), true);
    }
  }

  /** @param {string} name */
  async function download(name) {
    const pack = await checkedPack();
    if (!pack) return;
    say(words.starting, false);
    try {
      const file = (await printer.report([...(earlier ?? []), pack])).find((it) => it.name === name);
      if (file) sheetMaker.saveFile(pack.title, file);
      say(file ? fill(words["report.downloaded"], { file: name }) : words["report.no_marks"], !file);
    } catch (error) {
      say(explain(error, words), true);
    }
  }

  /** @param {OpenPack} pack */
  function show(pack) {
    if (earlier && title === pack.title) return;
    title = pack.title;
    setEarlier(earlier ?? desk.form.avoided());
  }

  const report = button(words["report.pdf"], () => download("report.pdf"), { class: "primary" });
  const gradebook = button(words["report.gradebook"], () => download("gradebook.csv"));
  const element = html("div", {}, help(words["report.help"]), list, row(opener, picker), row(report, gradebook), said);
  return { element, show, clear: () => void (earlier = null) };
};
