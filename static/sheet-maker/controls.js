// The labelled controls that the sheet maker is built from. Its other scripts add their parts to the same object.
(() => {
  "use strict";
  const { html, fill } = Pencilproof;
  const RAMPS = [[1, 2], [2, 3], [1, 3]];

  Pencilproof.sheetMaker = /** @type {SheetMaker} */ ({});
  Pencilproof.sheetMaker.languageFor = (wanted) =>
    Pencilproof.sheetMaker.languages.filter(({ tag }) => `${wanted}-`.toLowerCase().startsWith(`${tag}-`.toLowerCase())).at(-1)?.tag;
  Pencilproof.sheetMaker.controls = {
    field: (label, control) => html("label", { class: "maker-field" }, html("span", {}, label), control),
    tick: (label, box) => html("label", { class: "maker-tick" }, box, label),
    number: (max, attributes) => html("input", { type: "number", min: 1, max, ...attributes }),
    select: (choices, chosen, attributes) =>
      html("select", attributes, ...choices.map(([value, text]) => html("option", { value, selected: value === chosen }, text))),
    group: (legend, ...children) => html("fieldset", {}, html("legend", {}, legend), ...children),
    across: (...children) => html("div", { class: "maker-across" }, ...children),
    help: (text) => html("p", { class: "maker-help" }, text),
    levels: (words) => [
      ...["1", "2", "3"].map((level) => [level, words[`level_${level}`]]),
      ...RAMPS.map(([first, last]) => [`${first}-${last}`, fill(words.ramp, { first, last })]),
    ],
    save(name, contents, type = "application/octet-stream") {
      const address = URL.createObjectURL(new Blob([contents], { type }));
      html("a", { href: address, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(address), 60_000);
    },
    explain(error) {
      const { message, hint } = /** @type {EngineError} */ (error);
      return hint ? `${message}; ${hint}` : message;
    },
  };
})();
