// One choice of paper for every PDF on the site, which this browser remembers.
//
// The build follows each link to a PDF with a link of the class `other-paper`, to the same on the other paper. This
// script makes one link of the two. A page may load it twice, as the sheet maker asks for it too.
Pencilproof.paper ??= (() => {
  "use strict";
  const KEY = "pencilproof paper";
  const usual = asPaper(document.documentElement.dataset.paper) ?? "a4";
  /** @type {Paper | undefined} It serves this page, where the browser stores nothing. */
  let unstored;
  /** @type {(() => void)[]} */
  const listeners = [];

  /** @param {string | null | undefined} name */
  function asPaper(name) {
    return name === "a4" || name === "letter" ? name : undefined;
  }

  function chosen() {
    try {
      return unstored ?? asPaper(localStorage.getItem(KEY));
    } catch {
      return unstored;
    }
  }

  /** @param {string} name */
  function choose(name) {
    try {
      localStorage.setItem(KEY, name);
    } catch {
      unstored = asPaper(name);
    }
    announce();
  }

  function announce() {
    listeners.forEach((listener) => listener());
  }

  /** @param {(paper: Paper) => void} show */
  function follow(show) {
    listeners.push(() => show(chosen() ?? usual));
    show(chosen() ?? usual);
  }

  /** Firefox gives each file of a folder a storage of its own, so there the choice goes along with each link. */
  function carryAlong() {
    const here = new URL(location.href);
    const carried = asPaper(here.searchParams.get("paper"));
    if (carried) {
      choose(carried);
      here.searchParams.delete("paper");
      history.replaceState(history.state, "", here);
    }
    addEventListener("click", ({ target }) => {
      const link = target instanceof Element ? target.closest("a") : null;
      const paper = chosen();
      if (!paper || link?.protocol !== "file:" || !link.pathname.endsWith(".html") || link.pathname === location.pathname) return;
      const there = new URL(link.href);
      there.searchParams.set("paper", paper);
      link.href = there.href;
    });
  }

  if (location.protocol === "file:") carryAlong();
  for (const other of document.querySelectorAll("a.other-paper")) {
    const link = /** @type {Element} */ (other.previousElementSibling);
    const own = link.getAttribute("href");
    other.remove();
    follow((paper) => link.setAttribute("href", (paper === usual ? own : other.getAttribute("href")) ?? ""));
    document.querySelector(".paper-choice")?.removeAttribute("hidden");
  }
  for (const count of document.querySelectorAll(".pages[data-other-paper]")) {
    const own = count.textContent;
    follow((paper) => (count.textContent = paper === usual ? own : count.getAttribute("data-other-paper")));
  }
  for (const radio of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".paper-choice input"))) {
    radio.addEventListener("change", () => choose(radio.value));
    follow((paper) => (radio.checked = radio.value === paper));
  }
  // The choice may be changed in another tab, or on a page from which the reader comes back.
  addEventListener("storage", (event) => event.key === KEY && announce());
  addEventListener("pageshow", (event) => event.persisted && announce());

  return { usual, chosen, choose, onChange: (listener) => void listeners.push(listener) };
})();
