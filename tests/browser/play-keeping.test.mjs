// No game, result or input is lost.

import assert from "node:assert/strict";
import test from "node:test";

import { PHONE, assertAccessible, assertFits, assertOnScreen, useSite } from "./harness.mjs";
import { link, sitAt } from "./player.mjs";

const site = useSite();
const QUICK = { reducedMotion: "reduce" };
const BORDER = "R/GR/R.B/G..B/GBBBB";
const named = (page, name) => page.getByRole("button", { name, exact: true });

test("a result outlasts a change of seats, and a rematch swaps them", () =>
  // One dot always lasts two moves.
  site.visit(link("sprouts", "1+ 1(2)1 1(3)2", "perfect"), { ...PHONE, ...QUICK }, async (page) => {
    const player = await sitAt(page);
    const lost = await player.record();
    await player.choose("seat", "second");
    await player.choose("opponent", "friend");
    await player.press("Lives");
    assert.match(await player.status(), /The computer wins/);
    await page.reload();
    await player.settle();
    assert.match(await player.status(), /The computer wins/);
    await assertFits(page);
    await player.press("Rematch: swap who starts");
    assert.equal(await player.record(), "1+ 1(2)1");
    assert.equal(await page.locator("select[name=seat]").inputValue(), "second");
    await player.press("Bring back the last game");
    assert.equal(await player.record(), lost);
    assert.match(await player.status(), /The computer wins/);
  }));

test("nobody lost a tie", () =>
  site.visit(link("triumph", "R/GB/G.B/G..B/GGGBB 3,2,G 4,2,G 4,3,G", "perfect"), QUICK, async (page) => {
    const player = await sitAt(page);
    assert.match(await player.status(), /It is a tie/);
    await player.press("Could I have won?");
    assert.match(await player.status(), /would have won/);
  }));

test("making a border loses neither the game nor the border", () =>
  site.visit(link("triumph", `${BORDER} 4,2,G`), { ...PHONE, ...QUICK }, async (page) => {
    const player = await sitAt(page);
    const game = await player.record();
    for (const way of ["Cancel", "Play on this border"]) {
      await player.press("Make your own border");
      await player.press(way);
      assert.equal(await player.record(), game);
    }
    await player.press("Make your own border");
    await player.tap(await player.centre('[data-vertex="2,2"]'));
    const border = await player.record();
    const { x, y, width, height } = await named(page, "Play on this border").boundingBox();
    await page.mouse.dblclick(x + width - 8, y + height / 2, { delay: 40 });
    await player.settle();
    assert.equal(await player.record(), border);
    assert.equal(await page.locator(".ghost").count(), 0);

    await page.getByRole("link", { name: "Skip to the lesson" }).press("Enter");
    await page.reload();
    await player.settle();
    assert.equal(await player.record(), border);
    for (const record of [game, border]) {
      await player.press("Bring back the last game");
      assert.equal(await player.record(), record);
    }
    await assertAccessible(page);
  }));

test("moves made during an animation are all played, and a held key plays one", () =>
  site.visit(link("triumph", "R/RR/R.R/R..R/R...B/GGGBGB"), {}, async (page) => {
    const player = await sitAt(page);
    await page.evaluate(() => {
      for (const vertex of ["3,2", "4,2", "4,3"]) {
        document.querySelector(`[data-target="${vertex}"]`).dispatchEvent(new KeyboardEvent("keydown", { key: "g", bubbles: true }));
      }
    });
    await player.settle();
    assert.match(await player.record(), / 3,2,G 4,2,G 4,3,G$/);
    await page.locator('[data-target="5,2"]').focus();
    for (let repeat = 0; repeat < 4; repeat += 1) {
      await page.keyboard.down("b");
      await player.settle();
    }
    assert.match(await player.record(), / 4,3,G 5,2,B$/);
  }));

test("input while the engine loads is kept, in the tetrahedron and the border explorer", async () => {
  await site.visit("tetra.html", {}, async (page) => {
    const model = page.locator(".widget-tetra-model").first();
    await model.evaluate((model) => {
      for (const [index, value] of ["6", "friend"].entries()) {
        Object.assign(model.querySelectorAll("select")[index], { value }).dispatchEvent(new Event("change"));
      }
    });
    await model.locator(".live:not([aria-busy])").waitFor();
    assert.equal(await model.locator(".beads .empty").count(), 10);
  });
  await site.visit("triumph-best-play.html", {}, async (page) => {
    const labels = () => page.locator(".swap").evaluateAll((all) => all.map((swap) => swap.getAttribute("aria-label")));
    const before = await labels();
    await page.locator(".swap").evaluateAll((all) => all.slice(0, 3).forEach((swap) => swap.dispatchEvent(new Event("click"))));
    await page.locator(".widget-best-play-borders .live:not([aria-busy])").waitFor();
    assert.deepEqual((await labels()).map((label, index) => label !== before[index]), before.map((_, index) => index < 3));
  });
});

test("a damaged link is explained in a child's words, at the start and in the middle of a game", () =>
  site.visit(link("sprouts", "3+ 1(4"), QUICK, async (page) => {
    const player = await sitAt(page);
    assert.match(await player.status(), /^That link is broken, so its game could not be opened\. You can play this one\./);
    assert.equal(await player.record(), "3+");
    await player.press("Hint");
    await page.evaluate(() => (location.hash = "sprouts=2%2B+9(3)9"));
    await page.getByText("That link is broken").waitFor();
    assert.equal(await player.record(), "3+");
  }));

test("after the engine has failed to load, a new game has the usual number of dots", async () => {
  const visit = site.visit("index.html", { ...QUICK, from: "sub-path", mayLog: /engine-module\.js/ }, async (page) => {
    await page.route("**/engine-module.js", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await page.goto(new URL("play-sprouts.html", page.url()).href);
    const player = await sitAt(page);
    assert.match(await player.status(), /something went wrong/);
    await player.press("New game");
    return player.record();
  });
  assert.equal(await visit, "3+");
});

test("on a small phone the board, Undo and Hint are on the first screen, in both languages", async () => {
  for (const address of ["play-sprouts.html", "play-triumph.html", "es/play-sprouts.html", "es/play-triumph.html"]) {
    await site.visit(address, { ...PHONE, viewport: { width: 360, height: 640 } }, async (page) => {
      await sitAt(page);
      await assertOnScreen(page, page.locator(".board"), page.getByRole("button", { name: /^(Undo|Deshacer)$/ }), page.getByRole("button", { name: /^(Hint|Pista)$/ }));
    });
  }
});

test("only an old browser is told that it is one", () =>
  site.visit("index.html", {}, async (page) => {
    assert.equal(await page.getByRole("alert").count(), 0);
    await page.addInitScript(() => delete globalThis.DecompressionStream);
    await page.reload();
    assert.match(await page.getByRole("alert").textContent(), /too old.*Firefox 121/);
  }));
