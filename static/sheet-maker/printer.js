// Asks the engine for PDFs and previews, and sends it the site's strings and fonts with each request.
/** @type {SheetMaker["printer"]} */
Pencilproof.sheetMaker.printer = (data, words) => {
  const { sheetMaker } = Pencilproof;
  const engine = Pencilproof.engine(data.strings, "sheets");
  const languages = Object.fromEntries(sheetMaker.languages.map(({ tag, strings, reworded }) => [tag, { strings, reworded }]));
  /** @type {SheetSite["lettering"]} */
  const lettering = {};
  /** How many requests are under way. Starting the engine is not one, and is never cancelled. */
  let pending = 0;

  /** @returns {Promise<SheetSite>} */
  async function site() {
    await Pencilproof.load("sheet-maker/stationery.js");
    return { ...sheetMaker.stationery, languages, lettering };
  }

  /** @type {<Reply>(ask: (site: SheetSite) => Promise<Reply>) => Promise<Reply>} */
  async function request(ask) {
    pending += 1;
    try {
      return await ask(await site());
    } finally {
      pending -= 1;
    }
  }

  /** Asks again for as long as the engine needs letters drawn. @param {(site: SheetSite) => Promise<Printed<SheetsReply>>} ask */
  async function print(ask) {
    for (;;) {
      const reply = await request(ask);
      if ("done" in reply) return reply.done;
      for (const letters of reply.needs_lettering) {
        const drawn = letters in lettering ? null : sheetMaker.lettering(letters);
        if (!drawn) throw new Error(Pencilproof.fill(words.no_font, { letters }));
        lettering[letters] = drawn;
      }
    }
  }

  return {
    // A failure here is met again, and reported, when sheets are asked for.
    prepare: () => void Promise.all([site(), engine.start()]).catch(() => {}),
    deal: (wanted, onProgress) => print((site) => engine.call("sheets", { ...wanted, site }, onProgress)),
    reprint: (wanted) => print((site) => engine.call("reprint", { ...wanted, site })),
    preview: (pack, document) => request((site) => engine.call("preview", { pack, document, site })),
    cancel() {
      if (pending > 0) engine.cancel();
    },
  };
};
