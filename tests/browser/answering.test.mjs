// A lesson's puzzles, answered by finger, mouse and keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, assertAccessible, assertFits, pencilproof, settled, useSite } from "./harness.mjs";
import { assertPictures } from "./sprouts-picture.mjs";

const KINDS = ["sperner-count", "lights-solve", "sperner-doors", "triumph-move", "sprouts-move", "four-run"];
const key = (kind) => JSON.parse(pencilproof("puzzles", "--kind", kind, "--level", "1", "--count", "1", "--seed", "screen", "--json"));
const KEYS = Object.fromEntries(KINDS.map((kind) => [kind, key(kind)]));
const calls = KINDS.map((kind) => `{{ puzzle(kind="${kind}", input="${KEYS[kind].input}") }}`);
const site = useSite({ "puzzles.md": `---\ntitle: Puzzles\nhandout: false\n---\n\n${calls.join("\n\n")}\n` });

/** A pupil at one puzzle, who points in the given way. */
function pupil(page, kind, way) {
  const panel = page.locator(`.answering[data-kind=${kind}]`);
  const press = async (thing) => {
    await thing.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await thing.boundingBox();
    if (way === "keyboard") await thing.press("Enter");
    else if (way === "finger") await page.touchscreen.tap(x + width / 2, y + height / 2);
    else await page.mouse.click(x + width / 2, y + height / 2);
    await settled(page);
  };
  return {
    panel,
    press: (name) => press(panel.getByRole("button", { name, exact: true })),
    async tap(...targets) {
      for (const target of targets) await press(panel.locator(`[data-target="${target}"]`));
    },
    async check() {
      await press(panel.locator("[data-reply=yes]"));
      return panel.getAttribute("data-outcome");
    },
  };
}

for (const [way, screen] of Object.entries({ finger: PHONE, mouse: DESKTOP, keyboard: DESKTOP })) {
  test(`puzzles are answered and marked by ${way}`, () =>
    site.visit("puzzles.html", { ...screen, reducedMotion: "reduce" }, async (page) => {
      const count = pupil(page, "sperner-count", way);
      const names = await count.panel.locator("[data-target]").evaluateAll((all) => all.map((it) => [it.dataset.target, it.ariaLabel]));
      const isRainbow = ([, words]) => ["red", "green", "blue"].every((colour) => words.includes(colour));
      const [plain] = names.find((name) => !isRainbow(name));
      await count.tap(plain, ...names.filter(isRainbow).map(([target]) => target));
      assert.equal(await count.check(), "wrong");
      assert.equal(await count.panel.locator(".fails").getAttribute("data-cell"), plain);
      await count.tap(plain);
      assert.equal(await count.check(), "right");

      const lights = pupil(page, "lights-solve", way);
      await lights.tap(...KEYS["lights-solve"].value);
      assert.equal(await lights.panel.locator(".lit").count(), 0);
      assert.equal(await lights.check(), "right");

      const [doors, [walk]] = [pupil(page, "sperner-doors", way), KEYS["sperner-doors"].value];
      await doors.panel.getByRole("radio").nth(walk.ends === "rainbow" ? 0 : 1).check();
      assert.equal(await doors.check(), "unfinished");
      await doors.tap(...walk.triangles);
      assert.equal(await doors.check(), "right");

      const [triumph, [row, place, colour]] = [pupil(page, "triumph-move", way), KEYS["triumph-move"].value[0].split(",")];
      await triumph.tap(...Array("RGB".indexOf(colour) + 1).fill(`${row},${place}`));
      assert.equal(await triumph.check(), "right");

      const sprouts = pupil(page, "sprouts-move", way);
      await sprouts.tap(.../^(\d+)\D?\(.*\)(\d+)/.exec(KEYS["sprouts-move"].value[0]).slice(1));
      if (await sprouts.panel.locator(".routes").isVisible()) await sprouts.panel.locator(".routes .primary").press("Enter");
      const outcome = await sprouts.check();
      const record = await page.evaluate(() => JSON.stringify(history.state).match(/"record":"([^"]*)"/)[1]);
      const { to_move_wins: theyWin } = JSON.parse(pencilproof("solve", "sprouts", record, "--json"));
      assert.equal(outcome, theyWin ? "wrong" : "right");
      if (!theyWin) assertPictures(await sprouts.panel.locator(".board > svg").first().evaluate((svg) => svg.outerHTML), record);

      const four = pupil(page, "four-run", way);
      await four.panel.getByLabel("Steps", { exact: true }).fill(String(KEYS["four-run"].value.steps));
      assert.equal(await four.check(), "right");

      await assertFits(page);
      await assertAccessible(page);
      await page.reload();
      await settled(page);
      assert.equal(await page.locator(".answering[data-outcome=right]").count(), theyWin ? 5 : 6);
    }));
}

test("hints come one at a time, and paper shows the plain figure", () =>
  site.visit("puzzles.html", DESKTOP, async (page) => {
    const question = page.locator(".question").first();
    const hints = question.locator(".hint:visible");
    assert.equal(await hints.count(), 1);
    await hints.locator("summary").click();
    assert.equal(await hints.count(), 2);
    await page.emulateMedia({ media: "print" });
    assert.equal(await question.locator(".answering").isVisible(), false);
    assert.equal(await question.locator(".widget-puzzle > .stills svg").isVisible(), true);
  }));
