// The sheet maker's choices, apart from the class list. Together they are a plan.
/** @type {SheetMaker["form"]} */
Pencilproof.sheetMaker.form = (data, words, classList, onChange) => {
  const { html, button, fill } = Pencilproof;
  const { field, tick, number, select, group, across, help, levels } = Pencilproof.sheetMaker.controls;
  /** @type {(placeholder: string) => HTMLInputElement} */
  const line = (placeholder) => html("input", { type: "text", maxlength: data.limits.text, placeholder });

  /** @type {{box: HTMLInputElement, title: string, isPuzzle: boolean}[]} */
  const kinds = [];
  /** @type {(kind: SheetMakerKind, isPuzzle: boolean) => HTMLElement} */
  function offer({ name, title }, isPuzzle) {
    const box = html("input", { type: "checkbox", value: name });
    kinds.push({ box, title, isPuzzle });
    return tick(isPuzzle ? title : fill(words.play_sheet, { title }), box);
  }
  const games = data.games.map((game) =>
    group(game.title, ...game.kinds.map((kind) => offer(kind, true)), ...game.play_sheets.map((kind) => offer(kind, false))),
  );
  const boxes = html("div", { class: "maker-games" }, ...games);
  /** @type {string[]} The kinds in the order of the plan that was opened. Any others follow, as they are listed. */
  let order = [];
  const place = (/** @type {string} */ name) => (order.includes(name) ? order.indexOf(name) : order.length);
  const ticked = () => kinds.filter(({ box }) => box.checked).sort((a, b) => place(a.box.value) - place(b.box.value));

  const parts = Pencilproof.sheetMaker.parts(data, words, onChange);
  /** @type {Record<string, PlanPart>} */
  const NEW_PARTS = { puzzles: { count: 2 }, position: { input: "" }, question: { question: "" } };
  /** A sheet has either kinds or parts, so the ticked kinds become parts. @param {PlanPart} part */
  function addPart(part) {
    for (const { box } of ticked()) {
      parts.add({ kind: box.value });
      box.checked = false;
    }
    parts.add(part).focus();
    onChange();
  }
  const adders = Object.entries(NEW_PARTS).map(([sort, part]) => button(words[`part.add.${sort}`], () => addPart(part)));

  const { languages, languageFor } = Pencilproof.sheetMaker;
  const usualPaper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
  const texts = {
    title: line(words.title_blank),
    seed: line(words.seed_blank),
    level: select(levels(words)),
    paper: select([["a4", data.papers[0]], ["letter", data.papers[1]]], usualPaper),
    language: select(languages.map(({ tag, names }) => [tag, names[0]]), languages.find((it) => it.is_current)?.tag),
    key: select(["table", "pictures", "full"].map((style) => [style, words[`key_${style}`]]), "pictures"),
  };
  const numbers = {
    count: number(data.limits.count, { placeholder: words.usual }),
    sides: number(data.limits.sides, { placeholder: words.usual }),
    copies: number(data.limits.sheets, { placeholder: 1 }),
    versions: number(data.limits.sheets, { placeholder: words.versions_blank }),
  };
  const PRINTING = /** @type {const} */ (["colour", "large_print", "duplex", "codes", "no_codes", "explain", "no_example", "hints", "booklet", "fold"]);
  const FLAGS = /** @type {const} */ (["all_different", ...PRINTING]);
  const flags = Object.fromEntries(FLAGS.map((value) => [value, html("input", { type: "checkbox", value })]));
  /** @type {(...names: (keyof typeof texts | keyof typeof numbers)[]) => HTMLElement} */
  const fields = (...names) => across(...names.map((name) => field(words[name], { ...texts, ...numbers }[name])));
  const practice = html("input", { type: "checkbox", value: "practice" });
  const siteAddress = line("https://");
  siteAddress.value = Pencilproof.root.startsWith("http") ? Pencilproof.root : "";
  const addressField = field(words.practice_address, siteAddress);
  const leftOut = html("p", { class: "maker-headline is-problem", "aria-live": "polite" });

  /** @returns {Plan} */
  const plan = () => ({
    kinds: ticked().map(({ box }) => box.value),
    parts: parts.read(),
    avoid: [],
    // A stray space in the seed would change every puzzle.
    ...Object.fromEntries(Object.entries(texts).map(([name, { value }]) => [name, value.trim() || null])),
    ...Object.fromEntries(Object.entries(numbers).map(([name, input]) => [name, (!input.disabled && input.valueAsNumber) || null])),
    .../** @type {Record<typeof FLAGS[number], boolean>} */ (Object.fromEntries(FLAGS.map((name) => [name, flags[name].checked && !flags[name].disabled]))),
    practice: practice.checked ? siteAddress.value.trim() : null,
  });

  function refresh() {
    boxes.hidden = !parts.isEmpty();
    numbers.copies.disabled = !classList.isEmpty();
    addressField.hidden = !practice.checked;
    flags.fold.disabled = !flags.booklet.checked;
    flags.codes.disabled = flags.no_codes.checked;
    const spare = ticked().filter((kind) => kind.isPuzzle).slice(numbers.count.valueAsNumber || Infinity);
    const titles = spare.map((kind) => kind.title).join(", ");
    leftOut.textContent = titles && fill(words.left_out, { kinds: titles });
  }
  refresh();

  return {
    groups: [
      group(words.puzzles, boxes, parts.element, html("div", { class: "maker-file" }, ...adders), fields("level", "count", "sides"), leftOut),
      group(words.class, classList.element, fields("copies", "versions"), tick(words.all_different, flags.all_different)),
      group(words.printing, fields("paper", "key", "language"), fields("title", "seed"), help(words.seed_help), across(...PRINTING.map((name) => tick(words[name], flags[name]))), tick(words.practice, practice), addressField),
    ],
    refresh,
    plan,

    open(options) {
      const usual = { title: "", seed: "", level: options.booklet ? "1-3" : "1", paper: texts.paper.value, key: "pictures", language: texts.language.value };
      const given = { ...options, language: languageFor(options.language ?? "") };
      for (const name of /** @type {(keyof typeof texts)[]} */ (Object.keys(texts))) texts[name].value = given[name] ?? usual[name];
      for (const name of /** @type {(keyof typeof numbers)[]} */ (Object.keys(numbers))) numbers[name].value = String(options[name] ?? "");
      for (const name of FLAGS) flags[name].checked = options[name];
      practice.checked = typeof options.practice === "string";
      siteAddress.value = options.practice ?? siteAddress.value;
      order = options.kinds;
      for (const { box } of kinds) box.checked = order.includes(box.value);
      parts.set(options.parts);
    },

    pickSeed() {
      texts.seed.value = texts.seed.value.trim() || String(100_000_000 + (crypto.getRandomValues(new Uint32Array(1))[0] % 900_000_000));
    },

    isEmpty: () => ticked().length === 0 && parts.isEmpty(),
    clearSeed: () => (texts.seed.value = ""),
  };
};
