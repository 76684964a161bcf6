// Shows a deck one slide at a time, and each slide one step at a time. Without it, the slides follow one another down the page.
(() => {
  "use strict";

  /** @type {Record<string, DeckCommand | undefined>} */
  const KEYS = {
    ArrowRight: "next",
    ArrowDown: "next",
    PageDown: "next",
    " ": "next",
    ArrowLeft: "back",
    ArrowUp: "back",
    PageUp: "back",
    Home: "first",
    End: "last",
  };
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const page = document.documentElement;
  const slides = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".slide"))];
  /** @type {Words} */
  const words = {
    ...JSON.parse(byId("deck-words").textContent ?? ""),
    back: byId("back").textContent,
    next: byId("next").textContent,
    no_prompt: document.querySelector("[data-if-empty]")?.getAttribute("data-if-empty"),
  };
  let shown = 0;

  page.classList.add("is-live");
  // A link to a heading means that place in the lesson.
  for (const link of document.querySelectorAll('main a[href^="#"]')) {
    link.setAttribute("href", `${byId("lesson").getAttribute("href")}${link.getAttribute("href")}`);
  }
  if (location.search === "?presenter") return Pencilproof.slidePresenter(slides, words, commandOf);
  page.classList.toggle("is-preview", location.search === "?preview");

  const fit = Pencilproof.slideFit(slides);
  const presenter = Pencilproof.slidePresenterLink({ obey, place });
  // A step may wait for the engine, and the clicks that come meanwhile wait for it.
  const { act } = Pencilproof.queue(byId("place"), { fail: console.error });
  const notice = Pencilproof.html("span", { class: "notice", role: "status" });

  slides.forEach((slide) => (slide.tabIndex = -1));
  byId("back").before(notice);
  byId("back").addEventListener("click", () => obey("back"));
  byId("next").addEventListener("click", () => obey("next"));
  byId("full-screen").addEventListener("click", toggleFullScreen);
  byId("show-prompts").addEventListener("click", openPresenter);
  slides[0].append(Pencilproof.html("p", { class: "afresh" }, Pencilproof.button(words.afresh, startAfresh)));
  addEventListener("keydown", press);
  addEventListener("hashchange", followAddress);
  followAddress();

  function followAddress() {
    show((Number.parseInt(location.hash.slice(1)) || 1) - 1);
  }

  /** @param {number} index */
  function show(index) {
    shown = Math.max(0, Math.min(index, slides.length - 1));
    slides.forEach((slide, other) => (slide.hidden = other !== shown));
    history.replaceState(history.state, "", `#${shown + 1}`);
    byId("place").textContent = `${shown + 1} / ${slides.length}`;
    // A preview must not take the keyboard from the presenter's window.
    if (window === top) slides[shown].focus({ preventScroll: true });
    fit(slides[shown]);
    presenter.update();
  }

  /** @returns {DeckPlace} */
  function place() {
    const all = Pencilproof.stepsWithin(slides[shown]);
    return {
      slide: shown,
      step: all.reduce((sum, steps) => sum + steps.position(), 0),
      steps: all.reduce((sum, steps) => sum + steps.last(), 0),
    };
  }

  /** @param {DeckCommand} command */
  function obey(command) {
    act(async () => {
      if (command === "next" || command === "back") await step(command === "next" ? 1 : -1);
      else show({ first: 0, last: slides.length, nextSlide: shown + 1, backSlide: shown - 1 }[command]);
      presenter.update();
    });
  }

  /** Takes the slide's next step or its last one back, and turns the slide only when there is none. @param {number} direction */
  async function step(direction) {
    const all = Pencilproof.stepsWithin(slides[shown]);
    const due = direction > 0 ? all.find((steps) => steps.position() < steps.last()) : all.reverse().find((steps) => steps.position() > 0);
    if (!due) return show(shown + direction);
    const before = due.position();
    await due.go(before + direction);
    // A widget whose engine has failed must not hold up the lesson.
    if (due.position() === before) show(shown + direction);
  }

  function openPresenter() {
    notice.textContent = presenter.open() ? "" : words.blocked;
  }

  function startAfresh() {
    Pencilproof.pageState.replace({});
    location.reload();
  }

  function toggleFullScreen() {
    void (document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen?.());
  }

  /** Whether a key is for the deck. A clicker's Page Up and Page Down always are, and others belong first to a control. @param {KeyboardEvent} event */
  function isForDeck(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return false;
    const target = /** @type {Element} */ (event.target);
    const isField = target.matches("textarea, select, input:not([type=checkbox])");
    const isPress = event.key === " " && target.matches("button, summary, input");
    return event.key.startsWith("Page") || !(event.defaultPrevented || isField || isPress);
  }

  /** With Shift, a key passes over a slide's steps. @param {KeyboardEvent} event @returns {DeckCommand | undefined} */
  function commandOf(event) {
    const command = isForDeck(event) ? KEYS[event.key] : undefined;
    return event.shiftKey && (command === "next" || command === "back") ? `${command}Slide` : command;
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const command = commandOf(event);
    const letter = isForDeck(event) ? event.key.toLowerCase() : "";
    if (command) obey(command);
    else if (letter === "p") openPresenter();
    else if (letter === "f") toggleFullScreen();
    else return;
    event.preventDefault();
  }
})();
