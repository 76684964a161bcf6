// The practice page.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, assertAccessible, assertFits, assertOnScreen, useSite } from "./harness.mjs";

const site = useSite();
const settle = (page) => page.waitForFunction(() => document.querySelector(".answering") && !document.querySelector("[aria-busy]"));
const picture = (page) => page.locator(".answering .board > svg").first().evaluate((svg) => svg.outerHTML.replace(/<(title|desc).*?<\/\1>|aria-label="[^"]*"/gs, ""));
const saved = (page) => page.evaluate(() => localStorage.getItem("pencilproof-practice"));
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** By the keyboard, since the page would take a robot's quick taps on one spot for a double tap. */
async function goOn(page) {
  await page.locator(".practice-next button:visible").press("Enter");
  await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
}

/** Counts the lives in the picture, and types that plus `slip`. */
async function answer(page, slip = 0) {
  await settle(page);
  const [dots, lines] = await Promise.all([".spot", ".line"].map((part) => page.locator(`.answering .board ${part}`).count()));
  await page.getByLabel("Lives", { exact: true }).fill(String(3 * dots - 2 * lines + slip));
  await page.getByRole("button", { name: "Check" }).press("Enter");
  await settle(page);
  assert.equal(await page.locator(".answering").getAttribute("data-outcome"), slip ? "wrong" : "right");
}

test("three in a row raise the level, which stays in the browser until it is cleared", () =>
  site.visit("practice.html", { ...SMALL_PHONE, from: "sub-path" }, async (page) => {
    await assertAccessible(page);
    await page.locator('a[href$="kinds=sprouts-lives"]').click();
    const level = page.locator(".practice-bar select");
    await answer(page, 1);
    for (let solved = 0; solved < 4; solved++) {
      assert.equal(await level.inputValue(), "1");
      await answer(page);
      await assertOnScreen(page, page.locator(".answering .status"), page.getByRole("button", { name: "Next puzzle" }));
      if (solved === 3) await assertOnScreen(page, page.getByText("On to level 2!"));
      await goOn(page);
    }
    assert.equal(await level.inputValue(), "2");
    await page.getByRole("link", { name: "All puzzles" }).click();
    await page.getByText("Level 2, 4 solved").waitFor();
    await page.getByRole("button", { name: "Clear my progress" }).click();
    await page.getByRole("button", { name: "Yes, clear it" }).click();
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  }));

test("progress that the first release saved still opens", () =>
  site.visit("practice.html", { from: "sub-path" }, async (page) => {
    await page.evaluate(() => localStorage.setItem("pencilproof-practice", '{"sprouts-lives":{"level":2,"run":2,"solved":9}}'));
    await page.reload();
    await page.getByText("Level 2, 9 solved").click();
    await page.getByText("2 of 3 in a row").waitFor();
    assert.equal(await page.locator(".practice-bar select").inputValue(), "2");
  }));

test("the teacher's link outlasts a reload, until other puzzles are asked for", () =>
  site.visit("practice.html", DESKTOP, async (page) => {
    await page.locator(".practice-share summary").click();
    await page.locator("input[value=sperner-count]").check();
    await page.getByLabel("Start at level").selectOption("2");
    await page.getByLabel("Everybody gets the same puzzles").check();
    await page.getByLabel("How many puzzles").selectOption("5");
    const link = page.getByLabel("The link");
    const before = await link.inputValue();
    assert.match(before, /\?kinds=sperner-count&level=2&seed=\w+&count=5$/);
    await assertAccessible(page);
    await page.reload();
    assert.equal(await link.inputValue(), before);
    await page.getByRole("button", { name: "Choose other puzzles" }).click();
    assert.notEqual(await link.inputValue(), before);
  }));

test("a shared set is the same for everybody, ends with a score, and leaves their own levels alone", async () => {
  const work = (progress, turns) =>
    site.visit("practice.html", { ...PHONE, from: "sub-path" }, async (page) => {
      if (progress) await page.evaluate((text) => localStorage.setItem("pencilproof-practice", text), progress);
      await page.goto(`${page.url()}?kinds=sprouts-lives&seed=friday&count=4`);
      const pictures = [];
      for (const slips of turns) {
        await settle(page);
        pictures.push(await picture(page));
        for (const slip of slips) await answer(page, slip);
        await page.reload();
        await settle(page);
        await goOn(page);
      }
      await page.reload();
      const score = await page.locator(".score").textContent();
      await assertAccessible(page);
      assert.equal(await saved(page), progress);
      return { pictures, score, results: await page.locator(".practice-score strong").allTextContents() };
    });
  const strong = await work('{"sprouts-lives":{"level":3,"run":1,"solved":7}}', [[0], [0], [0], [0]]);
  const fresh = await work(null, [[0], [1, 0], [1], []]);
  assert.deepEqual(fresh.pictures, strong.pictures);
  assert.equal(new Set(fresh.pictures).size, 4);
  assert.deepEqual([strong.score, fresh.score], ["4 of 4", "1 of 4"]);
  assert.deepEqual(fresh.results, ["right", "right after another try", "not solved", "skipped"]);
});

test("a change of language keeps the puzzle, the work on it and its verdict", () =>
  site.visit("practice.html?kinds=sprouts-lives", DESKTOP, async (page) => {
    await answer(page, 1);
    const typed = await page.locator(".answering input").inputValue();
    const before = await picture(page);
    await page.getByRole("link", { name: "Español" }).click();
    await page.locator("html[lang=es] .answering[data-outcome=wrong]").waitFor();
    assert.equal(await picture(page), before);
    assert.equal(await page.getByLabel("Vidas", { exact: true }).inputValue(), typed);
  }));

/** Skips through a set until the button `reply` is marked wrong. */
async function askForHelp(page, reply) {
  for (;;) {
    await settle(page);
    await page.locator(`[data-reply=${reply}]`).press("Enter");
    await settle(page);
    if ((await page.locator(".answering").getAttribute("data-outcome")) === "wrong") return;
    await goOn(page);
  }
}

test("the colours of “Start like this” stay when the pupil carries on", () =>
  site.visit("practice.html?kinds=sperner-target&level=2&seed=help", DESKTOP, async (page) => {
    await askForHelp(page, "no");
    const coloured = page.locator('[data-target]:not([aria-label$="empty"])');
    const given = await coloured.evaluateAll((all) => all.map((target) => target.ariaLabel));
    assert.ok(given.length > 0);
    await page.locator('[data-target][aria-label$="empty"]').first().press("Enter");
    await settle(page);
    const now = await coloured.evaluateAll((all) => all.map((target) => target.ariaLabel));
    assert.ok(now.length === given.length + 1 && given.every((label) => now.includes(label)), `${now}`);
  }));

test("after “Can you find it?” a line can be started at the dot that is ringed", () =>
  site.visit("practice.html?kinds=sprouts-winner&seed=help", DESKTOP, async (page) => {
    await askForHelp(page, "no");
    await page.getByText("Can you find it?").waitFor();
    await page.locator(".is-pointed-at").click({ force: true });
    await page.locator(".is-pointed-at.is-picked").waitFor();
  }));

test("a link that names no kind is explained as text", () =>
  site.visit("practice.html?kinds=<b>x</b>", DESKTOP, async (page) => {
    assert.match(await page.getByRole("alert").textContent(), /“<b>x<\/b>”/);
  }));

/** In the page: the size of the smallest letter in the puzzle's picture. */
function smallestLetter() {
  const size = (text) => parseFloat(getComputedStyle(text).fontSize) * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b);
  return Math.min(99, ...[...document.querySelectorAll(".answering .board > svg text")].map(size));
}

for (const level of [0, 3]) {
  test(`every kind can be read and answered on a phone at level ${level}, with its verdict and Next in view`, () =>
    site.visit("practice.html", { ...SMALL_PHONE, reducedMotion: "reduce" }, async (page) => {
      const links = await page.locator(".practice-kinds a").evaluateAll((all) => all.map((link) => link.href));
      const kinds = links.map((link) => new URL(link).searchParams.get("kinds"));
      assert.equal(kinds.length, 20);
      await page.goto(`${page.url()}?kinds=${kinds}&level=${level}&seed=all`);
      for (const kind of kinds) {
        await settle(page);
        assert.equal(await page.locator(".answering").getAttribute("data-kind"), kind);
        const letter = await page.evaluate(smallestLetter);
        assert.ok(letter >= 11.5, `${kind} has letters of ${letter} px`);
        await assertFits(page);
        if (level > 0) await assertAccessible(page);
        await page.locator("[data-reply]").last().press("Enter");
        await settle(page);
        assert.notEqual(await page.locator(".answering").getAttribute("data-outcome"), "");
        await assertOnScreen(page, page.locator(".answering .status"), page.locator(".practice-next"));
        await goOn(page);
      }
      await page.getByText("Show this to your teacher.").waitFor();
    }));
}
