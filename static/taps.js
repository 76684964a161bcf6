// A tap or a key lands only on what the reader has seen.
//
// A second tap at the same place is let through only if the first one's control is still there, and still means the
// same. So a double tap can go through two colours of a vertex, but cannot answer the puzzle that its first half dealt.
(() => {
  "use strict";

  /** A tap is the second half of a double one if it comes within so many milliseconds and CSS pixels. */
  const DOUBLE = { time: 500, distance: 24 };
  const CONTROLS = "button, a, summary, label, input, select, .stage, .board";

  /** @type {{control: Element | null, x: number, y: number, scroll: number, time: number} | null} The last tap let through. */
  let tapped = null;
  /** When a widget last put something new under the finger. */
  let renewed = -Infinity;
  /** Whether the tap that is under way is being kept from the page. */
  let isDropped = false;

  Pencilproof.showsSomethingNew = () => void (renewed = performance.now());

  /** @param {EventTarget | null} target */
  function controlOf(target) {
    return target instanceof Element ? target.closest(CONTROLS) : null;
  }

  /** How far the page and every box round an element are scrolled. @param {Element | null} element @returns {number} */
  function scrollOf(element) {
    return element ? element.scrollTop + scrollOf(element.parentElement) : 0;
  }

  /** @param {PointerEvent} event */
  function isUnseen({ clientX, clientY, timeStamp, target }) {
    if (!tapped || Math.hypot(clientX - tapped.x, clientY - tapped.y) > DOUBLE.distance) return false;
    if (timeStamp - renewed < DOUBLE.time) return true;
    if (timeStamp - tapped.time >= DOUBLE.time || !tapped.control || controlOf(target) === tapped.control) return false;
    // A reader who has scrolled from one control to another has aimed again.
    if (scrollOf(tapped.control) !== tapped.scroll && tapped.control.getClientRects().length > 0) return false;
    return controlOf(document.elementFromPoint(tapped.x, tapped.y)) !== tapped.control;
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    isDropped = isUnseen(event);
    if (isDropped) return;
    renewed = -Infinity;
    const control = controlOf(event.target);
    tapped = { control, x: event.clientX, y: event.clientY, scroll: scrollOf(control), time: event.timeStamp };
  }

  /** @param {Event} event */
  function stop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** A click that a key, a script or a screen reader made is no part of a tap. @param {Event} event */
  function dropUnseen(event) {
    if (isDropped && (event.type !== "click" || /** @type {MouseEvent} */ (event).detail > 0)) stop(event);
  }

  /** A held key presses once. It may still type, and move among things. @param {KeyboardEvent} event */
  function dropRepeated(event) {
    tapped = null;
    const isOnButton = event.target instanceof Element && event.target.matches(".live :is(button, [role=button])");
    if (event.repeat && isOnButton && (event.key === "Enter" || event.key.length === 1)) stop(event);
  }

  addEventListener("pointerdown", begin, { capture: true });
  for (const type of ["pointerdown", "mousedown", "pointerup", "click"]) addEventListener(type, dropUnseen, { capture: true });
  addEventListener("keydown", dropRepeated, { capture: true });
})();
