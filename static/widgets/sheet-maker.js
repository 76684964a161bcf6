// Makes a class set with the engine, previews it and downloads its PDFs. Names go to the engine's worker and
// into the page, and nowhere else. The parts are in static/sheet-maker/.
Pencilproof.widget("sheet-maker", (root, data, words) => {
  const { html, button, fill, count, status, sheetMaker } = Pencilproof;
  const printer = sheetMaker.printer(data, words);
  /** Counts requests, so that a reply to an old one is ignored. */
  let request = 0;
  let isEdited = false;

  const classList = sheetMaker.classList(data, words, edited);
  const choices = sheetMaker.form(data, words, classList, edited);
  const packs = sheetMaker.packs(data, words, { change: edited, reprint: (wanted) => produce(() => printer.reprint(wanted)) });
  const files = sheetMaker.files(data, words, choices, { change: edited, pack: packs.add });
  const preview = sheetMaker.preview(words, printer);
  const stop = button(words.stop, () => forget(words.stopped), { hidden: true });
  const again = button(words.again, () => {
    choices.clearSeed();
    form.requestSubmit();
  });
  const form = html(
    "form",
    { autocomplete: "off", onsubmit: submit, oninput: edited },
    files,
    packs.element,
    ...choices.groups,
    html("div", { class: "controls" }, html("button", { class: "primary" }, words.make), again, stop),
  );
  const bar = html("progress", { hidden: true, "aria-label": words.make });
  const message = status();
  root.append(form, bar, message, preview.element);
  sheetMaker.guardLeaving(form, () => isEdited);

  function edited() {
    isEdited = true;
    choices.refresh();
    forget("");
    printer.prepare();
  }

  /** Drops sheets that no longer match the form, so that they cannot be printed by mistake. @param {string} text */
  function forget(text) {
    request += 1;
    printer.cancel();
    preview.clear();
    bar.hidden = stop.hidden = true;
    message.textContent = text;
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (choices.isEmpty()) return forget(words.choose);
    produce(async (isWanted) => {
      const pupils = await classList.pupils();
      if (!isWanted()) return null;
      if (!pupils) {
        forget(words["list.unsettled"]);
        classList.focus();
        return null;
      }
      choices.pickSeed();
      const order = { plan: choices.plan(), pupils, avoid: packs.avoided() };
      return printer.deal(order, ({ done, all }) => {
        bar.value = done / all;
        message.textContent = fill(words.progress, { n: Math.min(done + 1, all), total: all });
      });
    });
  }

  /** @param {(isWanted: () => boolean) => Promise<SheetsReply | null>} make */
  async function produce(make) {
    forget(words.starting);
    const mine = request;
    bar.removeAttribute("value");
    bar.hidden = stop.hidden = false;
    try {
      const set = await make(() => mine === request);
      if (!set || mine !== request) return;
      bar.hidden = stop.hidden = true;
      preview.show(set);
      message.textContent = report(set).filter(Boolean).join(" ");
    } catch (error) {
      if (mine !== request) return;
      forget(fill(words.failed, { problem: sheetMaker.controls.explain(error) }));
    }
    message.scrollIntoView({ behavior: Pencilproof.reducedMotion() ? "auto" : "smooth" });
  }

  /** @param {SheetsReply} set */
  const report = (set) => [
    count(words, "made", set.count, { pages: count(words, "pages", set.sheets.sides) }),
    fill(words.key_takes, { pages: count(words, "pages", set.key.sides) }),
    set.options.fold && words.fold_help,
    set.left_out.length > 0 && fill(words.left_out, { kinds: set.left_out.join(", ") }),
    set.shared > 0 && count(words, set.is_personal ? "shared_by_chance" : "shared", set.shared),
    set.strangers.length > 0 && fill(words["pack.strangers"], { names: set.strangers.join("; ") }),
    set.overruns.length > 0 && count(words, "overruns", set.overruns.length, { names: set.overruns.filter(Boolean).join("; ") }),
    set.has_templates && words["pack.templates"],
    set.lacks_fonts && words["pack.fonts"],
    !set.has_own_words && words["pack.no_words"],
  ];
});
