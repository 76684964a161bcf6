// Asks the engine for PDFs and previews, and sends it the site's strings and fonts with each request.
/** @type {SheetMaker["printer"]} */
Pencilproof.sheetMaker.printer = (data, words) => {
  const { sheetMaker } = Pencilproof;
  const engine = Pencilproof.engine(data.strings, "sheets");
  const languages = Object.fromEntries(sheetMaker.languages.map(({ tag, strings, reworded }) => [tag, { strings, reworded }]));
  /** @type {SheetSite["lettering"]} */
  const lettering = {};

  /** @returns {Promise<SheetSite>} */
  async function site() {
    await Pencilproof.load("sheet-maker/stationery.js");
    return { ...sheetMaker.stationery, languages, lettering };
  }

  /** Asks again for as long as the engine needs letters drawn. @param {(site: SheetSite) => Promise<Printed<SheetsReply>>} ask */
  async function print(ask) {
    for (;;) {
      const reply = await ask(await site());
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
    deal: (request, onProgress) => print((site) => engine.call("sheets", { ...request, site }, onProgress)),
    reprint: (request) => print((site) => engine.call("reprint", { ...request, site })),
    preview: async (pack, document) => engine.call("preview", { pack, document, site: await site() }),
    cancel: () => engine.cancel(),
  };
};
