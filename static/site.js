// What every widget shares. A classic script, since modules do not load from file://.
(() => {
  "use strict";

  const root = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  /** @type {Map<string, Promise<void>>} */
  const loads = new Map();
  const plurals = pluralRules(document.documentElement.lang);

  /** @param {string} tag */
  function pluralRules(tag) {
    try {
      return new Intl.PluralRules([tag, "en"]);
    } catch {
      // A page may have a tag that Unicode's identifiers do not allow.
      return new Intl.PluralRules("en");
    }
  }

  /**
   * @template {Element} E
   * @param {E} element
   * @param {Attributes} attributes
   * @param {Child[]} children
   */
  function furnish(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") element.addEventListener(name.slice(2), value);
      else if (isPresent(value)) element.setAttribute(name, value === true ? "" : String(value));
    }
    for (const child of children) {
      if (isPresent(child)) element.append(child instanceof Node ? child : String(child));
    }
    return element;
  }

  /** @param {unknown} value */
  function isPresent(value) {
    return value !== false && value !== null && value !== undefined;
  }

  /**
   * Starts a widget in `host`. If it fails, its stills come back.
   * @param {Element} host
   * @param {(root: HTMLElement, data: any, words: Words) => void} start
   */
  function startWidget(host, start, mayRetry = true) {
    const source = /** @type {Element} */ (host.querySelector(":scope > script"));
    const { data, words } = JSON.parse(source.textContent ?? "");
    const live = api.html("div", { class: "live" });
    source.before(live);
    host.classList.add("is-live");
    try {
      start(live, data, words);
    } catch (error) {
      const memory = Pencilproof.memory(live);
      live.remove();
      host.classList.remove("is-live");
      if (memory.recall() === undefined || !mayRetry) return console.error(error);
      // What was kept may not suit a lesson that has been edited since.
      memory.keep(undefined);
      startWidget(host, start, false);
    }
  }

  /** @type {PageHelpers} */
  const api = {
    root,

    widget(name, start) {
      document.querySelectorAll(`[data-widget="${name}"]:not(.is-live)`).forEach((host) => startWidget(host, start));
    },

    queue(live, on) {
      /** @type {{job: () => unknown, done: () => void}[]} The first is running. */
      const jobs = [];
      let wake = () => {};
      async function runAll() {
        live.setAttribute("aria-busy", "true");
        on.busy?.(true);
        for (; jobs.length > 0; jobs.shift()) {
          try {
            await jobs[0].job();
          } catch (error) {
            on.fail(/** @type {EngineError} */ (error));
          }
          jobs[0].done();
        }
        live.removeAttribute("aria-busy");
        on.busy?.(false);
      }
      return {
        act: (job) =>
          new Promise((done) => {
            if (jobs.push({ job, done }) === 1) runAll();
            else wake();
          }),
        pause: (time) =>
          new Promise((done) => {
            wake = done;
            if (jobs.length > 1 || api.reducedMotion()) done();
            else setTimeout(done, time);
          }),
      };
    },

    html(tag, attributes = {}, ...children) {
      // After Back, a browser would fill an input in again without telling its widget.
      const own = ["input", "select", "textarea"].includes(tag) ? { autocomplete: "off" } : {};
      return furnish(document.createElement(tag), { ...own, ...attributes }, children);
    },

    svg: (tag, attributes = {}, ...children) =>
      furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children),

    button: (label, onclick, attributes = {}) => api.html("button", { type: "button", onclick, ...attributes }, label),

    parseSvg(markup) {
      const holder = document.createElement("template");
      holder.innerHTML = markup;
      return /** @type {SVGSVGElement} */ (document.adoptNode(holder.content.children[0]));
    },

    // src/locale/gaps.rs describes the gaps.
    fill: (text, gaps = {}) =>
      text.replace(/\{(\w+)((?:\|[^{}|=]*=[^{}|]*)*)\}/g, (gap, name, /** @type {string} */ choices) => {
        if (!Object.hasOwn(gaps, name)) return gap;
        const value = String(gaps[name]);
        const chosen = [...choices.matchAll(/\|([^=]*)=([^|]*)/g)].find(([, when]) => [value, "*"].includes(when));
        return chosen?.[2] ?? value;
      }),

    count(words, key, n, gaps = {}) {
      const form = n === 1 ? "one" : plurals.select(n);
      const text = words[`${key}.${form}`];
      // "1 dot" serves no other number, though 0 or 21 may take its form.
      const serves = text !== undefined && (form !== "one" || n === 1 || text.includes("{n}"));
      return api.fill(serves ? text : words[`${key}.other`], { ...gaps, n });
    },

    status: (text = "") => api.html("p", { class: "status", role: "status" }, text),

    reducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,

    load(path) {
      const loading =
        loads.get(path) ??
        new Promise((resolve, reject) => {
          const onerror = () => {
            // Forgotten, so that a later try can succeed once the connection is back.
            loads.delete(path);
            reject(new Error(`cannot load ${path}`));
          };
          document.head.append(api.html("script", { src: root + path, onload: () => resolve(), onerror }));
        });
      loads.set(path, loading);
      return loading;
    },
  };
  Object.assign(globalThis, { Pencilproof: api });

  // Paper cannot be unfolded, so asides open for printing. Hints and answers stay as the reader left them.
  addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll("details.aside:not([open])");
    folded.forEach((aside) => aside.setAttribute("open", ""));
    addEventListener("afterprint", () => folded.forEach((aside) => aside.removeAttribute("open")), { once: true });
  });
})();
