// Keeps the preview and the files in step with the form, and both in step with the pack that is the class's record.
//
// After each change the first sheet is shown at once. Once the form is at rest, another worker makes the whole set.
/** @type {SheetMaker["desk"]} */
Pencilproof.sheetMaker.desk = (data, words, reader, form) => {
  const { sheetMaker } = Pencilproof;
  const { explain } = sheetMaker.controls;
  /** In milliseconds. */
  const REST = 700;
  const printer = sheetMaker.printer(data, words);
  const preview = sheetMaker.preview(data, words);
  const downloads = sheetMaker.downloads(words, reader, { take, again });
  const question = sheetMaker.changes(words, { undo, accept });
  /** @type {(() => void)[]} */
  const listeners = [];

  /** @type {PackRecord | null} */
  let record = null;
  /** @type {PackChanges | null} How the form departs from the record, unless the teacher has agreed to that. */
  let unagreed = null;
  /** @type {SheetsReply | null} The set that the form now describes, once it is made. */
  let made = null;
  /** @type {Promise<void>} The work on the latest change. */
  let work = Promise.resolve();
  let turn = 0;
  /** Whether a download is waiting, so that the form need not rest first. */
  let isAwaited = false;
  let endRest = () => {};
  let hasUnsavedWork = false;
  /** @type {Promise<unknown>} The latest change to the record's marks. */
  let amending = Promise.resolve();
  /** Whether those have changed since the set was made. It is made again only when a file is wanted. */
  let hasNewMarks = false;

  const announce = () => listeners.forEach((listener) => listener());

  function update() {
    const mine = (turn += 1);
    const isLatest = () => mine === turn;
    made = null;
    hasNewMarks = false;
    endRest();
    printer.cancel();
    form.refresh();
    preview.expect();
    downloads.expect();
    work = follow(isLatest).catch((error) => void (isLatest() && downloads.refuse(explain(error, words), true)));
    announce();
  }

  function edited() {
    hasUnsavedWork = true;
    update();
  }

  /** @param {() => boolean} isLatest */
  async function follow(isLatest) {
    const reading = await form.classList.reading();
    if (!isLatest()) return;
    const problem = form.problem(reading);
    const after = form.avoided().find((pack) => pack.isLastWeek);
    const set = { plan: form.plan(), pupils: reading.pupils, avoid: form.avoided(), after, earlier: record?.pack };
    const first = await preview.show(set).catch((error) => (problem ? null : Promise.reject(error)));
    if (!isLatest()) return;
    if (problem) return downloads.refuse(problem, problem !== words.choose);
    downloads.expect(first?.files);

    const changes = record && (await preview.changes(set));
    if (!isLatest()) return;
    compare(changes);
    if (unagreed) return downloads.refuse(words["changes.first"], true);
    await new Promise((resolve) => {
      endRest = () => resolve(null);
      setTimeout(endRest, isAwaited ? 0 : REST);
    });
    if (!isLatest()) return;
    const whole = await printer.deal(set, downloads.progress);
    if (!isLatest()) return;
    // The first pupil may have had to give up a puzzle that another drew too.
    if (first?.codes.join() !== whole.codes.join()) await preview.show({ ...set, earlier: { name: whole.title, text: whole.pack } });
    if (!isLatest()) return;
    made = whole;
    downloads.show(whole, set.plan);
    announce();
  }

  /** @param {PackChanges | null} changes */
  function compare(changes) {
    const departures = changes ? listOf(changes) : [];
    unagreed = departures.some((departure) => !record?.agreed.includes(departure)) ? changes : null;
    if (record && !unagreed) record.form = form.state();
    question.ask(unagreed, record?.pack.title ?? "");
    announce();
  }

  /** @param {PackChanges} changes */
  function listOf({ is_new_set, redealt, dropped }) {
    return is_new_set ? ["all"] : [...redealt.map((name) => `redealt ${name}`), ...dropped.map((name) => `dropped ${name}`)];
  }

  function undo() {
    if (record) form.restore(record.form);
    answered();
  }

  function accept() {
    if (unagreed?.is_new_set) record = null;
    else if (record && unagreed) record.agreed = listOf(unagreed);
    answered();
  }

  function answered() {
    downloads.element.querySelector("button")?.focus();
    dismissQuestion();
    edited();
  }

  function dismissQuestion() {
    unagreed = null;
    question.ask(null, "");
  }

  function again() {
    form.pickNewSeed();
    edited();
  }

  /** @type {MakerDesk["commit"]} */
  async function commit() {
    isAwaited = true;
    endRest();
    /** @type {Promise<unknown>[]} */
    let awaited = [];
    while (awaited[0] !== work || awaited[1] !== amending || hasNewMarks) {
      if (hasNewMarks) update();
      awaited = [work, amending];
      await Promise.all(awaited);
    }
    isAwaited = false;
    if (!made) return null;
    const { title, holders, pack: text } = made;
    record = { pack: { name: title,  ...record?.pack, title, holders, text }, form: form.state(), agreed: [] };
    announce();
    return made;
  }

  /** @type {MakerDesk["amend"]} */
  function amend(job) {
    const done = amending.then(async () => {
      const pack = record?.pack;
      const text = pack && (await job(pack));
      if (!text || text === pack.text || record?.pack !== pack) return;
      record.pack = { ...pack, text, hasUnsavedMarks: true };
      hasNewMarks = true;
      hasUnsavedWork = true;
      announce();
    });
    amending = done.catch(() => {});
    return done;
  }

  function packSaved() {
    if (record) record.pack = { ...record.pack, hasUnsavedMarks: false };
    hasUnsavedWork = false;
    announce();
  }

  /** The set for a download, or else the reason why there is none gets the focus. @param {string | null} file */
  async function take(file) {
    const set = await commit();
    if (!set) (unagreed ? question : downloads).pointOut();
    else if (!file || file.endsWith(".json")) packSaved();
    return set;
  }

  return {
    element: Pencilproof.html("div", { class: "maker-side" }, question.element, downloads.element, preview.element),
    form,
    printer,
    edited,
    commit,
    amend,
    packSaved,
    pack: () => record?.pack ?? null,
    holders: () => made?.holders ?? null,
    hasUnsavedWork: () => hasUnsavedWork || Boolean(record?.pack.hasUnsavedMarks),
    onChange: (listener) => void listeners.push(listener),
    state: () => ({ form: form.state(), record: record && { ...record } }),

    restore(state) {
      form.restore(state.form);
      record = state.record && { ...state.record };
      dismissQuestion();
      update();
    },
  };
};
