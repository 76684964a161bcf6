// The course's slides, on a projector.

import assert from "node:assert/strict";

import { test } from "node:test";

import { PHONE, assertAccessible, assertFits, settled, useSite } from "./harness.mjs";

const site = useSite();
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const place = (page) => new URL(page.url()).hash;
const shown = (page, selector) => page.locator(`.slide:not([hidden]) ${selector}`);

async function click(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

test("a clicker plays a game to its end and back, and Shift passes over it", () =>
  site.visit("sprouts-slides.html#10", PROJECTOR, async (page) => {
    const totals = [];
    for (const key of ["PageDown", "PageDown", "PageUp", "PageUp"]) {
      await click(page, key);
      totals.push(`${place(page)} ${await shown(page, ".tally strong").textContent()}`);
    }
    assert.deepEqual(totals, ["#10 2 lives", "#10 1 life", "#10 2 lives", "#10 3 lives"]);
    await click(page, "Shift+PageDown");
    assert.equal(place(page), "#11");
  }));

test("going back hides an answer, and the marks that give it away", () =>
  site.visit("sprouts-slides.html#9", PROJECTOR, async (page) => {
    await shown(page, ".choices button").first().click();
    assert.equal(await shown(page, ":is(.answer[open], .right, .wrong)").count(), 3);
    await click(page, "PageUp");
    assert.deepEqual([place(page), await shown(page, ":is(.answer[open], .right, .wrong)").count()], ["#9", 0]);
    assert.equal(await shown(page, ".status").textContent(), "");
  }));

test("the address keeps the place, and a widget keeps its arrow keys but not the clicker's", () =>
  site.visit("lights-out-slides.html", { ...PROJECTOR, from: "sub-path" }, async (page) => {
    await click(page, "ArrowRight");
    await page.reload();
    assert.equal(place(page), "#2");
    await shown(page, "button.light").first().focus();
    await click(page, "ArrowLeft");
    assert.equal(place(page), "#2");
    await assertAccessible(page);
    await click(page, "PageUp");
    assert.equal(place(page), "#1");
  }));

test("the class's votes outlast a reload and a change of language, until they are cleared", () =>
  site.visit("sprouts-slides.html#9", PROJECTOR, async (page) => {
    await shown(page, ".choices button").first().click();
    await page.evaluate(() => (location.hash = "#19"));
    await page.getByRole("button", { name: "Second player" }).click();
    await page.reload();
    assert.equal(await shown(page, ".score").textContent(), "Bets won: 1 of 1");
    await page.getByRole("link", { name: "Español" }).click();
    await page.getByText("Apuestas ganadas: 1 de 1").waitFor();
    assert.match(page.url(), /\/es\/sprouts-slides\.html#19$/);
    assert.equal(await page.locator(".choices .wrong").count(), 1);
    await click(page, "Home");
    await Promise.all([page.waitForEvent("load"), shown(page, ".afresh button").click()]);
    assert.equal(await page.locator(".choices .wrong, .cell:not(.hidden)").count(), 0);
  }));

for (const from of ["file", "sub-path"]) {
  test(`only the presenter's window has the prompts, and it turns the slides (${from})`, () =>
    site.visit("sprouts-slides.html#9", { ...PROJECTOR, from }, async (page) => {
      const [presenter] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("p")]);
      const prompt = presenter.locator(".own-prompt");
      await prompt.getByText("Take a show of hands").waitFor();
      await presenter.frameLocator("iframe").getByRole("heading", { name: "Lives", exact: true }).waitFor();
      assert.match(await presenter.getByRole("timer").textContent(), /^\d+:\d\d$/);
      assert.doesNotMatch(await page.locator("body").innerText(), /show of hands|Usual mistakes/);

      await presenter.keyboard.press("PageDown");
      await presenter.getByText("Slide 9 of 29 · step 1 of 1").waitFor();
      assert.equal(await shown(page, ".answer[open]").count(), 1);
      await page.reload();
      await page.evaluate(() => (location.hash = "#14"));
      await prompt.getByText("This slide has no prompts.").waitFor();
      assert.doesNotMatch(await presenter.locator("main").innerText(), /Usual mistakes/);

      await page.getByRole("link", { name: "Español" }).click();
      await presenter.getByText("Diapositiva 14 de 29").waitFor();
    }));
}

test("a widget's own instructions are shown to the class", () =>
  site.visit("sperner-slides.html#2", PROJECTOR, (page) => shown(page, ".live").getByText("Tap a vertex").waitFor()));

test("a lost bet stays lost, on a phone too", () =>
  site.visit("sprouts-how-to-win-slides.html#2", PHONE, async (page) => {
    await page.getByRole("button", { name: "Go first" }).tap();
    await page.getByRole("button", { name: "Go second" }).tap({ force: true });
    assert.match(await page.locator(".slide:not([hidden]) .status").textContent(), /Not this time/);
    await assertFits(page);
  }));
