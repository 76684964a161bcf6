// The teacher's own window, with this slide's prompt, the next slide and a clock. It is the deck's page, opened with ?presenter.
//
// The two windows speak by messages, since pages that were opened from a folder cannot reach into each other. The presenter
// calls every second, so it finds the deck again after either has been reloaded.

/** The deck's end. */
Pencilproof.slidePresenterLink = (deck) => {
  /** @type {Window | null} */
  let presenter = null;
  /** @type {Memory<number>} When the clock was started. */
  const clock = Pencilproof.memory(document.body, "body");

  function update() {
    if (!presenter) return;
    if (clock.recall() === undefined) clock.keep(Date.now());
    /** @type {DeckReport} */
    const report = { ...deck.place(), language: document.documentElement.lang, started: clock.recall() ?? 0 };
    presenter.postMessage(report, "*");
  }

  addEventListener("message", (/** @type {MessageEvent<PresenterCall>} */ { source, data }) => {
    const caller = /** @type {Window | null} */ (source);
    if (caller?.opener !== window || !data?.isPresenter) return;
    presenter = caller;
    if (data.restartsClock) clock.keep(Date.now());
    if (data.command) deck.obey(data.command);
    else update();
  });

  return {
    update,
    open() {
      if (presenter?.closed !== false) presenter = open(new URL("?presenter", location.href), "_blank", "popup,width=1000,height=620");
      presenter?.focus();
      return presenter !== null;
    },
  };
};

/** The window itself. */
Pencilproof.slidePresenter = (slides, words, commandOf) => {
  const { html, button, fill } = Pencilproof;
  /** The next slide is laid out for a screen of this size, and then scaled. */
  const PREVIEW = { width: 1280, height: 720 };
  /** @type {number | null} */
  let shown = null;
  /** When the deck last replied. */
  let heard = 0;

  const place = html("p", { class: "where", role: "status" });
  const elapsed = html("strong", { role: "timer" });
  const time = html("span", { class: "muted" });
  const prompt = html("div", { class: "own-prompt" });
  const preview = html("iframe", { ...PREVIEW, title: words.next_slide, inert: true, tabindex: -1 });
  const frame = html("div", { class: "preview" }, preview);
  const end = html("p", { class: "muted", hidden: true }, words.last_slide);
  const lost = html("p", { class: "note", role: "alert", hidden: true }, words.lost);
  const notes = [...document.querySelectorAll(".teacher-notes")].flatMap((note) => [...note.childNodes]);
  const guide = notes.length > 0 && html("details", { class: "teacher" }, html("summary", {}, words.notes), ...notes);
  const back = button(words.back, () => call({ command: "back" }));
  const next = button(words.next, () => call({ command: "next" }), { class: "primary" });
  const clock = html("p", { class: "clock" }, elapsed, time, button(words.restart, () => call({ restartsClock: true })));
  const now = html("section", {}, lost, place, prompt, guide);
  const coming = html("section", {}, clock, html("p", { class: "label" }, words.next_slide), frame, end, html("div", { class: "controls" }, back, next));

  document.documentElement.classList.replace("deck", "presenter");
  document.title = `${words.title} · ${document.title}`;
  slides.forEach((slide) => (slide.hidden = true));
  document.querySelector("main")?.append(now, coming);
  new ResizeObserver(() => (preview.style.scale = String(frame.clientWidth / PREVIEW.width))).observe(frame);
  addEventListener("message", ({ source, data }) => source === opener && show(data));
  addEventListener("keydown", (event) => {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    call({ command });
  });
  setInterval(tick, 1000);
  heard = Date.now();
  tick();

  /** @param {Omit<PresenterCall, "isPresenter">} wish */
  function call(wish) {
    opener?.postMessage({ isPresenter: true, ...wish }, "*");
  }

  function tick() {
    lost.hidden = Boolean(opener) && Date.now() - heard < 5000;
    call({});
  }

  /** @param {DeckReport} report */
  function show({ slide, step, steps, language, started }) {
    heard = Date.now();
    lost.hidden = true;
    if (language !== document.documentElement.lang) return follow(language);
    const seconds = Math.floor((heard - started) / 1000);
    elapsed.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    time.textContent = new Date().toLocaleTimeString([], { timeStyle: "short" });
    const where = [fill(words.slide, { n: slide + 1, total: slides.length }), steps > 0 && fill(words.step, { n: step, total: steps })];
    const told = where.filter(Boolean).join(" · ");
    // A screen reader would say it again with each tick.
    if (place.textContent !== told) place.textContent = told;
    if (slide !== shown) showSlide(slide);
  }

  /** @param {number} index */
  function showSlide(index) {
    shown = index;
    const own = [...(slides[index]?.querySelectorAll(".teacher-prompt") ?? [])];
    prompt.replaceChildren(...own.flatMap((each) => [...each.cloneNode(true).childNodes]));
    if (own.length === 0) prompt.append(html("p", { class: "muted" }, words.no_prompt));
    frame.hidden = index + 1 >= slides.length;
    end.hidden = !frame.hidden;
    preview.contentWindow?.location.replace(new URL(`?preview#${index + 2}`, location.href));
  }

  /** @param {string} language */
  function follow(language) {
    const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-same-page]"));
    const link = [...links].find(({ hreflang }) => hreflang === language);
    if (link) location.replace(new URL("?presenter", link.href));
  }
};
