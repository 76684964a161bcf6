// A tap lands only on what was seen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, settled, useSite } from "./harness.mjs";

const site = useSite();

/**
 * Taps the middle of `thing` twice, and lets the page answer in between. The second tap is stamped as a "double"
 * or a "later" one, so it does not matter how long a busy machine takes over them.
 */
async function tapTwice(page, thing, sort) {
  await thing.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await thing.boundingBox();
  const mouse = await page.context().newCDPSession(page);
  const click = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  const began = Date.now();
  for (const stamp of [() => began, () => (sort === "double" ? began + 150 : Date.now() + 1000)]) {
    const timestamp = stamp() / 1000;
    for (const type of ["mousePressed", "mouseReleased"]) await mouse.send("Input.dispatchMouseEvent", { ...click, type, timestamp });
    await settled(page);
  }
}

test("a double tap on the grid bets once, and two taps bet twice", async () => {
  for (const [sort, bets] of [["double", 1], ["later", 2]]) {
    await site.visit("sprouts.html", PHONE, async (page) => {
      await tapTwice(page, page.getByRole("button", { name: "Second player", exact: true }), sort);
      assert.equal(await page.locator(".widget-sprouts-grid .score").textContent(), `Bets won: ${bets} of ${bets}`);
    });
  }
});

test("a double tap on Skip neither skips the next puzzle nor answers it", () =>
  site.visit("practice.html?kinds=lights-possible,sperner-count&seed=taps", PHONE, async (page) => {
    await page.evaluate(() => {
      globalThis.clicks = 0;
      document.addEventListener("click", () => (globalThis.clicks += 1));
    });
    for (const number of [2, 3, 4]) {
      await settled(page);
      await page.keyboard.press("Shift");
      await tapTwice(page, page.getByRole("button", { name: "Skip this one" }), "double");
      assert.match(await page.locator(".practice-run").textContent(), new RegExp(`Puzzle ${number} of`));
      assert.equal(await page.locator(".answering").getAttribute("data-outcome"), "");
    }
    assert.equal(await page.evaluate(() => globalThis.clicks), 3);
  }));

test("a double tap on a control that stays the same presses it twice", () =>
  site.visit("lights-out.html", PHONE, async (page) => {
    const widget = page.locator(".widget-lights-play").first();
    await tapTwice(page, widget.locator("button.light").first(), "double");
    assert.match(await widget.locator(".status").textContent(), /pressed 2 times/);
  }));
