// The numbers to type and the options to choose from, under a puzzle's figure or in its circles.
Pencilproof.puzzleFields = (panel, fields, submit) => {
  const { html } = Pencilproof;
  const { stage, work } = panel;
  /** Sets this puzzle's radio buttons apart from another's. */
  const group = crypto.getRandomValues(new Uint32Array(1))[0];

  const parts = fields.map((field) => ({ field, ...(field.options.length > 0 ? choice(field) : number(field)) }));
  const inCircles = parts.filter(({ field }) => field.circle);
  const circles = html("div", { class: "circles" }, ...inCircles.map((part) => part.element));
  stage.element.append(circles);

  /** @param {PuzzleField} field */
  function number({ key, words, circle }) {
    const input = html("input", {
      type: "text",
      inputmode: "numeric",
      maxlength: 3,
      autocomplete: "off",
      "aria-label": circle && words,
      "data-field": key,
      oninput: () => enter(key, input.value),
      onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.repeat && !circle && submit(),
    });
    const set = (/** @type {string} */ value) => input.value === value || (input.value = value);
    return { element: circle ? input : html("label", {}, words, input), control: input, set };
  }

  /** @param {PuzzleField} field */
  function choice({ key, words, options }) {
    const radios = options.map((_, value) =>
      html("input", { type: "radio", name: `${group} ${key}`, value, autocomplete: "off", onchange: () => enter(key, String(value)) }),
    );
    const labels = radios.map((radio, index) => html("label", {}, radio, options[index]));
    const element = html("fieldset", { "data-field": key }, html("legend", {}, words), ...labels);
    const set = (/** @type {string} */ value) => radios.forEach((radio) => (radio.checked = radio.value === value));
    return { element, control: element, set };
  }

  /** What a wrong answer led to stays in view while the pupil mends it. @type {(key: string, value: string) => void} */
  function enter(key, value) {
    work.fields[key] = value;
    const marking = panel.marking();
    if (marking && marking.outcome !== "wrong") return panel.changed();
    if (marking) marking.field = null;
    show();
    panel.keep();
  }

  function show() {
    circles.hidden = Boolean(panel.marking()?.pictures.length);
    for (const { field, control, set } of parts) {
      set(work.fields[field.key] ?? "");
      control.classList.toggle("is-faulty", panel.marking()?.field === field.key);
      if (!field.circle) continue;
      const [centre, radius] = field.circle;
      stage.place(control, centre);
      control.style.setProperty("--across", `${(200 * radius) / stage.figure().viewBox.baseVal.width}cqw`);
    }
  }

  const below = parts.filter(({ field }) => !field.circle).map((part) => part.element);
  return { element: html("div", { class: "controls fields" }, ...below), show };
};
