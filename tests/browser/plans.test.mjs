// Plans and packs in the sheet maker, against the command line.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";

import { PHONE, assertAccessible, assertFits, pencilproof, useSite } from "./harness.mjs";
import { codes, download, make, press } from "./sheet-maker.mjs";

const site = useSite();
const folder = mkdtempSync(path.join(tmpdir(), "pencilproof-"));
after(() => rmSync(folder, { recursive: true }));
const at = (name) => path.join(folder, name);
const NAMES = "Ada Example\nBo Sample\nCy Test";
writeFileSync(at("class.txt"), NAMES);

const codesIn = (file) => JSON.parse(readFileSync(file)).sheets.map((sheet) => sheet.codes);
const open = (page, file) => page.locator("[data-opens]").setInputFiles(file);

async function codesAfter(page, button) {
  await make(page, button);
  return (await codes(page)).flat();
}

test("a plan that is built and saved here makes the same sheets on the command line, and opens again", () =>
  site.visit("sheet-maker.html", { ...PHONE }, async (page) => {
    await page.locator('input[value="lights-solve"]').check();
    await press(page, "Add a written question");
    const parts = page.locator(".maker-parts > li");
    await parts.nth(1).getByLabel("Question", { exact: true }).fill('Why <b>"so"</b>?');
    await parts.nth(1).getByLabel("Points each").fill("3");
    await press(page, "Add your own position");
    await parts.nth(2).getByLabel("Kind").selectOption("sperner-count");
    await parts.nth(2).getByLabel("Position").fill("R/RR/GRX");
    await press(parts.nth(2), "Move up");
    await page.getByLabel("Names, one on each line").fill(NAMES);
    await page.getByLabel("Seed").fill("quiz");
    await page.getByLabel("Hint strips").check();
    await press(page, "Make the sheets");
    await page.getByText(/did not work: part 2/).waitFor();
    await parts.nth(1).getByLabel("Position").fill("R/RR/GRB/GGBB");
    const made = await codesAfter(page, "Make the sheets");
    assert.equal(await page.locator(".sheet-page").getByText('Why <b>"so"</b>?').count(), 3);
    assert.ok(await page.getByRole("button", { name: "Download the hints" }).isVisible());
    await assertFits(page);
    await assertAccessible(page);

    const plan = at("quiz.toml");
    writeFileSync(plan, await download(page, "Save this plan"));
    pencilproof("worksheet", "--plan", plan, "--roster", at("class.txt"), "--out", at("quiz"));
    assert.deepEqual(made, codesIn(at("quiz/pack.json")).flat());
    for (const [button, name] of [["Save the pack", "pack.json"], ["Save the marking grid", "marks.csv"], ["Download the hints", "hints.pdf"]]) {
      assert.ok((await download(page, button)).equals(readFileSync(at(`quiz/${name}`))), name);
    }

    while (await parts.count()) await press(parts.first(), "Remove");
    await open(page, plan);
    await page.getByText("Opened quiz.toml.").waitFor();
    assert.deepEqual(await codesAfter(page, "Make the sheets"), made);
  }));

test("a pack prints again, gives one pupil a fresh sheet, and is kept out of the next set", () =>
  site.visit("sheet-maker.html", {}, async (page) => {
    const flags = ["--kind", "four-run", "--seed", "week", "--roster", at("class.txt")];
    pencilproof("worksheet", ...flags, "--out", at("week"));
    const week = codesIn(at("week/pack.json"));
    await open(page, at("week/pack.json"));
    assert.deepEqual(await codesAfter(page, "Show these sheets again"), week.flat());
    await page.locator(".maker-packs select").selectOption({ label: "Bo Sample" });
    assert.deepEqual(await codesAfter(page, "Show these sheets again"), week[1]);
    pencilproof("reprint", at("week"), "--only", "Bo Sample", "--make-up", "--out", at("fresh"));
    assert.deepEqual(await codesAfter(page, "Make a fresh sheet"), codesIn(at("fresh/pack.json")).flat());

    await page.getByLabel("Give nobody these puzzles again").check();
    await page.locator('input[value="four-run"]').check();
    await page.getByLabel("Names, one on each line").fill(NAMES);
    await page.getByLabel("Seed").fill("week");
    pencilproof("worksheet", ...flags, "--avoid", at("week"), "--out", at("next"));
    const next = await codesAfter(page, "Make the sheets");
    assert.deepEqual(next, codesIn(at("next/pack.json")).flat());
    assert.notDeepEqual(next, week.flat());
  }));

test("a file that is no plan is refused with its line, and the form is left alone", () =>
  site.visit("sheet-maker.html", {}, async (page) => {
    await page.getByLabel("Title").fill("Mine");
    const files = [
      ["bad.toml", Buffer.from('title = "A"\nsidse = 2'), /bad.toml:2.*did you mean `sides`/],
      ["kind.toml", Buffer.from('kind = "four-runs"'), /kind.toml.*did you mean `four-run`/],
      ["old.toml", Buffer.from('title = "é"', "latin1"), /old.toml is not UTF-8/],
      ["other.json", Buffer.from("{}"), /other.json: this is not a pack/],
    ];
    for (const [name, buffer, problem] of files) {
      await open(page, { name, buffer, mimeType: "text/plain" });
      await page.getByText(problem).waitFor();
    }
    assert.equal(await page.getByLabel("Title").inputValue(), "Mine");
  }));

test("each plan of the unit opens from its link, ready for a class list", () =>
  site.visit("plans.html", {}, async (page) => {
    const links = await page.locator('a[href*="#plan="]').evaluateAll((all) => all.map((link) => link.href));
    assert.ok(links.length >= 6);
    for (const link of new Set(links)) {
      const title = decodeURIComponent(link).match(/title = "(.*)"/)[1];
      await page.goto(link);
      await page.waitForFunction((wanted) => [...document.querySelectorAll("input")].some((input) => input.value === wanted), title);
      await codesAfter(page, "Make the sheets");
      assert.equal(await page.locator(".sheet-title").first().textContent(), title);
    }
  }));
