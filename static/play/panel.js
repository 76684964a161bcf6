// The settings of a game, and the ways to keep it: a link, a record and a line for a lesson.
Pencilproof.playPanel = (data, words, on) => {
  const { html, button, fill } = Pencilproof;
  const { game } = data;
  const OPPONENTS = ["friend", "easy", "medium", "perfect"];
  const SEATS = ["first", "second"];

  /** @type {(name: string, choices: string[][], onchange: () => void) => HTMLSelectElement} */
  const menu = (name, choices, onchange) =>
    html("select", { name, onchange }, ...choices.map(([value, text]) => html("option", { value }, text)));
  /** @type {(text: string, control: HTMLElement) => HTMLElement} */
  const field = (text, control) => html("label", { class: "field" }, html("span", {}, text), control);
  /** @type {(group: string) => (key: string) => string[]} */
  const worded = (group) => (key) => [key, words[`${group}.${key}`]];

  const size = menu("size", data.sizes.map((n) => [String(n), String(n)]), on.resize);
  const opponent = menu("opponent", OPPONENTS.map(worded("opponent")), on.reseat);
  const seat = menu("seat", SEATS.map(worded("seat")), on.reseat);
  const seatField = field(words["seat.label"], seat);
  const settings = html("div", { class: "settings" });
  settings.append(field(words[`${game}.size`], size), field(words["opponent.label"], opponent), seatField);
  size.value = String(data.size);
  opponent.value = "easy";
  /** @type {PlaySeating} Who plays the game on the board. The menus may be set for the next one. */
  let seating = { against: opponent.value, you: seat.value };

  const record = html("textarea", { name: "record", rows: 2, spellcheck: "false", autocapitalize: "off" });
  const link = html("input", { name: "link", readonly: true });
  const lesson = html("input", { name: "lesson", readonly: true });
  const copied = html("span", { class: "muted", role: "status" });

  /** @param {HTMLInputElement} input */
  async function copy(input) {
    input.select();
    try {
      await navigator.clipboard.writeText(input.value);
      copied.textContent = words["keep.copied"];
    } catch {
      // Only secure pages have a clipboard. The text is selected, ready to be copied by hand.
      copied.textContent = words["keep.selected"];
    }
  }

  /** @type {(key: string, control: HTMLElement, verb: string, act: () => void) => HTMLElement} */
  const row = (key, control, verb, act) =>
    html("div", { class: "line" }, field(words[`keep.${key}`], control), button(words[`keep.${verb}`], act));
  const keep = html(
    "details",
    { class: "keep" },
    html("summary", {}, words["keep.title"]),
    row("link", link, "copy", () => copy(link)),
    row("record", record, "open", () => on.open(record.value)),
    row("lesson", lesson, "copy", () => copy(lesson)),
    copied,
  );

  return {
    settings,
    keep,
    addSetting: (label, control) => settings.append(field(label, control)),
    size: () => Number(size.value),
    chosen: () => ({ against: opponent.value, you: seat.value }),
    seating: () => seating,
    level: () => /** @type {PlayLevel} */ (seating.against),
    computer: () => (seating.against === "friend" ? null : 1 - SEATS.indexOf(seating.you)),

    sit(wanted) {
      seating = wanted;
      opponent.value = seating.against;
      seat.value = seating.you;
    },

    readLink() {
      const fields = new URLSearchParams(location.hash.slice(1));
      const record = fields.get(game);
      if (record === null) return null;
      // Whoever follows a link that names no opponent should find the game just as it was left.
      const against = OPPONENTS.find((name) => name === fields.get("against")) ?? "friend";
      return { record, against, you: SEATS.find((name) => name === fields.get("you")) ?? "first" };
    },

    show(view, inAddress) {
      size.value = String(view.size);
      seatField.hidden = opponent.value === "friend";
      record.value = view.state.record;
      lesson.value = fill('{{ stepper(game="{game}", input="{record}") }}', { game, record: record.value });
      const address = new URL(location.href);
      address.hash = String(new URLSearchParams({ [game]: record.value, ...seating }));
      link.value = address.href;
      copied.textContent = "";
      if (inAddress && address.href !== location.href) history.replaceState(history.state, "", address);
    },
  };
};
