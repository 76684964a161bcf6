// The Lights Out and Four Numbers widgets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, assertAccessible, pencilproof, settled, useSite } from "./harness.mjs";

const site = useSite();

test("hints lead to a dark board in the fewest presses, even after a wrong one", () =>
  site.visit("lights-out.html", { ...PHONE, from: "sub-path" }, async (page) => {
    const widget = page.locator(".widget-lights-play").first();
    const lit = widget.locator('.light[aria-pressed="true"]');
    const followHints = async () => {
      for (let presses = 0; presses < 20 && (await lit.count()) > 0; presses++) {
        await widget.getByRole("button", { name: "Hint" }).click();
        await widget.locator(".hinted").click();
      }
      return widget.locator(".status").textContent();
    };
    assert.match(await followHints(), /All out.*Nobody can do it in fewer/);
    await widget.getByRole("button", { name: "New board" }).click();
    await widget.locator("button.light").first().click({ clickCount: 2 });
    assert.match(await followHints(), /All out.*It can be done in/);
    await assertAccessible(page);
  }));

test("the keyboard presses lights, and the framed count stays odd", () =>
  site.visit("lights-out.html", DESKTOP, async (page) => {
    const widget = page.locator(".widget-lights-play").nth(1);
    await widget.locator("button.light").first().focus();
    for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp"]) {
      await page.keyboard.press(key);
      await page.keyboard.press("Enter");
      assert.equal((await widget.locator('.framed[aria-pressed="true"]').count()) % 2, 1);
    }
    assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Row 2, column 4");
  }));

test("only a ring that has been typed to its end sets a record", () =>
  site.visit("four-numbers.html", DESKTOP, async (page) => {
    const widget = page.locator(".widget-four-play");
    const boxes = widget.locator(".boxes input");
    const lasts = (ring) => JSON.parse(pencilproof("solve", "four-numbers", ring, "--json")).steps;
    assert.ok(lasts("0,1,4,9") > lasts("0,1,4,90"));
    for (const [place, number] of ["0", "1", "4", "9"].entries()) await boxes.nth(place).fill(number);
    await settled(page);
    assert.doesNotMatch(await widget.locator(".status").textContent(), /longest/);
    await boxes.last().pressSequentially("0");
    await boxes.last().press("Enter");
    await widget.getByText(`Your longest game with 4 numbers: ${lasts("0,1,4,90")}.`).waitFor();
  }));

test("typed numbers take as many steps as the engine says", () =>
  site.visit("four-numbers.html", PHONE, async (page) => {
    const widget = page.locator(".widget-four-play");
    const type = async (numbers) => {
      for (const [place, number] of numbers.entries()) await widget.locator(".boxes input").nth(place).fill(number);
      await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
      return widget.locator(".status").textContent();
    };
    assert.doesNotMatch(await widget.locator(".status").textContent(), /longest/);
    const { steps } = JSON.parse(pencilproof("solve", "four-numbers", "24,44,81,149", "--json"));
    assert.match(await type(["24", "44", "81", "149"]), new RegExp(`after ${steps} steps`));
    await widget.getByRole("button", { name: "Next step" }).click();
    assert.match(await widget.locator(".stage svg").getAttribute("aria-label"), /step 5/);
    await widget.getByRole("slider").press("End");
    const [list, row] = await Promise.all([".steps", '[aria-current="true"]'].map((part) => widget.locator(part).boundingBox()));
    assert.ok(row.y + row.height <= list.y + list.height + 1, "the list follows the slider");
    assert.match(await type(["x"]), /whole number/);
    await widget.locator("select").selectOption("3");
    assert.match(await type(["0", "1", "1"]), /Step 3 is the same as step 0/);
    assert.deepEqual((await widget.locator(".stage text").allTextContents()).slice(0, 3), ["0", "1", "1"]);
    await widget.getByLabel("Mark the odd numbers").check();
    await assertAccessible(page);
  }));
