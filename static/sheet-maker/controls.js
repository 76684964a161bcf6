// The labelled controls that the sheet maker is built from. Its other scripts add their parts to the same object.
(() => {
  "use strict";
  const { html, fill } = Pencilproof;
  const RAMPS = [[0, 1], [1, 2], [2, 3], [0, 2], [1, 3], [0, 3]];
  /** In letters. A file's name may have 255 bytes. */
  const MAX_STEM = 100;
  const sheetMaker = /** @type {SheetMaker} */ ({});
  Pencilproof.sheetMaker = sheetMaker;

  sheetMaker.languageFor = (wanted) =>
    sheetMaker.languages.filter(({ tag }) => `${wanted}-`.toLowerCase().startsWith(`${tag}-`.toLowerCase())).at(-1)?.tag;
  sheetMaker.pageLanguage = () => sheetMaker.languages.find((language) => language.is_current)?.tag ?? "en";

  /** The tag under which `texts` has the page's language, or would have it. @param {Record<string, string>} texts */
  function ownTag(texts) {
    const page = sheetMaker.pageLanguage();
    const primary = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
    return page in texts ? page : (Object.keys(texts).find((tag) => primary(tag) === primary(page)) ?? page);
  }

  /** @param {Translated | null | undefined} words */
  function inPageLanguage(words) {
    if (!words || typeof words === "string") return words ?? "";
    return words[ownTag(words)] || words.en || Object.values(words)[0] || "";
  }

  /** @type {MakerControls["translatable"]} */
  function translatable(control) {
    /** @type {Translated} */
    let opened = "";
    return {
      control,
      set(words) {
        opened = words ?? "";
        control.value = inPageLanguage(opened);
      },
      read() {
        if (control.value === inPageLanguage(opened)) return opened;
        if (typeof opened === "string" || control.value.trim() === "") return control.value;
        return { ...opened, [ownTag(opened)]: control.value };
      },
    };
  }

  sheetMaker.controls = {
    field: (label, control) => html("label", { class: "maker-field" }, html("span", {}, label), control),
    tick: (label, box) => html("label", { class: "maker-tick" }, box, label),
    number: (max, attributes) => html("input", { type: "number", min: 1, max, ...attributes }),
    select: (choices, chosen, attributes) =>
      html("select", attributes, ...choices.map(([value, text]) => html("option", { value, selected: value === chosen }, text))),
    group: (legend, ...children) => html("fieldset", { class: "maker-step" }, html("legend", {}, legend), ...children),
    fold: (summary, ...children) => html("details", { class: "maker-fold" }, html("summary", {}, summary), ...children),
    across: (...children) => html("div", { class: "maker-across" }, ...children),
    row: (...children) => html("div", { class: "maker-row" }, ...children),
    help: (text) => html("p", { class: "maker-help" }, text),
    translatable,
    inPageLanguage,

    levels(words, data) {
      const hasZero = data.games.some((game) => game.kinds.some((kind) => kind.ages[0] !== null));
      const all = [
        ...["0", "1", "2", "3"].map((level) => [level, words[`level_${level}`]]),
        ...RAMPS.map(([first, last]) => [`${first}-${last}`, fill(words.ramp, { first, last })]),
      ];
      return all.filter(([value]) => hasZero || !value.startsWith("0"));
    },

    filePicker(take, attributes) {
      const picker = html("input", { type: "file", hidden: true, ...attributes });
      picker.oninput = (event) => event.stopPropagation();
      picker.onchange = () => {
        take([...(picker.files ?? [])]);
        // So that the same file can be chosen again, once it is mended.
        picker.value = "";
      };
      return picker;
    },

    save(title, ending, contents) {
      const stem = [...title.replace(/[\\/:*?"<>|\p{C}\s]+/gu, " ").replace(/^[. ]+/, "")].slice(0, MAX_STEM).join("");
      const name = `${stem.trim() || "pencilproof"}${ending}`;
      const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
      const address = URL.createObjectURL(new Blob([contents], { type }));
      html("a", { href: address, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(address), 60_000);
    },

    fromBase64(text) {
      const binary = atob(text);
      return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
    },

    newSeed: () => String(100_000_000 + (crypto.getRandomValues(new Uint32Array(1))[0] % 900_000_000)),

    explain(error, words) {
      const { message, hint } = /** @type {EngineError} */ (error);
      return fill(words.failed, { problem: hint ? `${message}; ${hint}` : message });
    },
  };
})();
