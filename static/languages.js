// The switch of languages. It stays in view, and takes the reader's place and work to the same page in the other language.
//
// They travel after the # of the link. No server is sent that, and it works where pages opened from a folder share no storage.
(() => {
  "use strict";

  const CARRIED = "#carried=";
  const masthead = /** @type {HTMLElement | null} */ (document.querySelector(".masthead:has(.languages)"));

  if (location.hash.startsWith(CARRIED)) arrive();
  if (masthead && document.querySelector(".outline")) new IntersectionObserver(float).observe(masthead);
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-same-page]"))) {
    // A link that is copied, or opened in a new tab, asks only for the same set of puzzles, game or heading.
    const follow = () => Object.assign(link, { search: location.search, hash: location.hash });
    for (const type of ["pointerdown", "focus"]) link.addEventListener(type, follow);
    link.addEventListener("click", (event) => {
      follow();
      if (link.hasAttribute("aria-current")) return event.preventDefault();
      const carried = { hash: location.hash, place: place(), state: Pencilproof.pageState.all() };
      link.hash = CARRIED + encodeURIComponent(JSON.stringify(carried));
    });
  }

  /** @param {IntersectionObserverEntry[]} entries */
  function float(entries) {
    const { target, isIntersecting, boundingClientRect } = entries[entries.length - 1];
    // The page must not move when the switch leaves its line.
    /** @type {HTMLElement} */ (target).style.minHeight = isIntersecting ? "" : `${boundingClientRect.height}px`;
    target.classList.toggle("is-out-of-view", !isIntersecting);
  }

  /** How far down the page each of its sections starts, and where the last one ends. A translation has the same sections. */
  function sections() {
    const starts = [...document.querySelectorAll("main > :is(h2, h3)")].map((heading) => heading.getBoundingClientRect().top + scrollY);
    return [0, ...starts, document.documentElement.scrollHeight];
  }

  /** The section at the top of the screen, with the share of it that has gone by: 2.5 is halfway through the third. */
  function place() {
    const isAtTop = !masthead?.classList.contains("is-out-of-view");
    const anchor = isAtTop ? document.querySelector("main :target") : null;
    const y = scrollY + (anchor?.getBoundingClientRect().top ?? 0);
    const starts = sections();
    const index = starts.findIndex((start) => start > y) - 1;
    return index < 0 ? 0 : index + (y - starts[index]) / (starts[index + 1] - starts[index]);
  }

  /** @param {number} wanted */
  function scrollToPlace(wanted) {
    const [start, end] = sections().slice(Math.floor(wanted));
    if (wanted > 0 && end !== undefined) scrollTo(0, start + (wanted % 1) * (end - start));
  }

  function arrive() {
    const address = new URL(location.href);
    address.hash = "";
    try {
      const { hash, place, state } = JSON.parse(decodeURIComponent(location.hash.slice(CARRIED.length)));
      address.hash = hash;
      Pencilproof.pageState.replace(state);
      addEventListener("load", () => document.fonts.ready.then(() => scrollToPlace(place)));
    } catch {
      // A link that was cut short opens the page afresh.
    }
    history.replaceState(history.state, "", address);
  }
})();
