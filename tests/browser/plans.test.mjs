// Plans in the sheet maker, against the command line.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import { PHONE, assertAccessible, assertFits, useSite } from "./harness.mjs";
import {
  NAMES_BOX, codes, download, downloadPack, drop, open, outcome, pagesOf, press, previewed, saved, tick, typeNames, unfold, useFolder,
} from "./sheet-maker.mjs";

const site = useSite();
const folder = useFolder();
const NAMES = "Ada Example\nBo Sample\nCy Test";

test("a plan that is built and saved here makes the same sheets on the command line, and opens again", () =>
  site.visit("sheet-maker.html", { ...PHONE }, async (page) => {
    await unfold(page);
    await tick(page, "lights-solve");
    await press(page, "Add a written question");
    assert.match(await outcome(page), /Part 2 is empty/);
    const parts = page.locator(".maker-parts > li");
    await parts.nth(1).getByLabel("Question", { exact: true }).fill('Why <b>"so"</b>?');
    await parts.nth(1).getByLabel("Points each").fill("3");
    await press(page, "Add your own position");
    await parts.nth(2).getByLabel("Kind").selectOption("sperner-count");
    await parts.nth(2).getByLabel("Position").fill("R/RR/GRX");
    await press(parts.nth(2), "Move up");
    await typeNames(page, NAMES);
    await page.locator('input[value="hints"]').check();
    assert.match(await outcome(page), /did not work: part 2/);
    await parts.nth(1).getByLabel("Position").fill("R/RR/GRB/GGBB");
    assert.equal(pagesOf(await download(page, "sheets.pdf")).filter((text) => text.includes('Why <b>"so"</b>?')).length, 3);
    await assertFits(page);
    await assertAccessible(page);

    const plan = await saved(page, () => press(page, "Save this plan"));
    writeFileSync(folder.at("quiz.toml"), plan.bytes);
    folder.worksheet("quiz", NAMES, "--plan", folder.at("quiz.toml"));
    for (const name of ["pack.json", "marks.csv", "hints.pdf"]) assert.ok((await download(page, name)).equals(folder.read(`quiz/${name}`)), name);

    await press(page, "Clear the form");
    await typeNames(page, NAMES);
    // It is known by what it holds, and leaves the class alone.
    await open(page, "quiz.txt", plan.bytes);
    assert.deepEqual(await downloadPack(page), folder.pack("quiz"));
  }));

test("adding a written question leaves the puzzles as they were", () =>
  site.visit("sheet-maker.html", {}, async (page) => {
    await unfold(page);
    await tick(page, "four-run");
    await tick(page, "lights-solve");
    const before = await codes(page);
    assert.equal(before[0].length, 6);
    await press(page, "Add a written question");
    await page.getByLabel("Question", { exact: true }).fill("Why?");
    assert.deepEqual(await codes(page), before);
    assert.match(pagesOf(await download(page, "sheets.pdf")).join(), /Why\?/);
  }));

test("editing a plan changes the words of the page's language, and keeps the others", () =>
  site.visit("sheet-maker.html", {}, async (page) => {
    await open(page, "two.toml", 'title = { en = "Quiz", es = "Prueba" }\n[[part]]\nquestion = { en = "Why?", es = "¿Por qué?" }');
    await page.getByLabel("Question", { exact: true }).fill("How?");
    await typeNames(page, "Name,Language\nAda Example,en\nBeto Muestra,es");
    const [english, spanish] = pagesOf(await download(page, "sheets.pdf"));
    assert.match(english, /Quiz.*How\?/);
    assert.match(spanish, /Prueba.*¿Por qué\?/);
  }));

test("a file that is no plan is refused with its line, and the form is left alone", () =>
  site.visit("sheet-maker.html", {}, async (page) => {
    await page.getByLabel("Title").fill("Mine");
    await typeNames(page, NAMES);
    const files = [
      ["bad.toml", 'title = "A"\nsidse = 2', /bad.toml:2.*did you mean `sides`/],
      ["kind.toml", 'kind = "four-runs"', /kind.toml.*did you mean `four-run`/],
      ["old.toml", Buffer.from('title = "é"', "latin1"), /old.toml is not UTF-8/],
      ["other.json", "{}", /other.json: this is not a pack/],
    ];
    for (const [name, bytes, problem] of files) {
      await drop(page, name, bytes);
      await page.getByText(problem).waitFor();
    }
    assert.deepEqual([await page.getByLabel("Title").inputValue(), await page.getByLabel(NAMES_BOX).inputValue()], ["Mine", NAMES]);
  }));

test("each plan of the course is one click away, and opens from its link too", () =>
  site.visit("plans.html", {}, async (page) => {
    const found = new Set();
    for (const name of ["plans.html", "ages-6-to-8.html", "ages-15-to-18.html"]) {
      await page.goto(new URL(name, page.url()).href);
      for (const href of await page.locator('a[href*="#plan="]').evaluateAll((all) => all.map((link) => link.href))) found.add(href);
    }
    const links = [...found];
    assert.ok(links.length >= 6);
    await page.goto(links[0]);
    await page.getByText("Opened the plan.").waitFor();
    const first = await page.getByLabel("Title").inputValue();
    await page.getByLabel("Title").fill("Mine");
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    await previewed(page);
    assert.equal(await page.getByLabel("Title").inputValue(), "Mine");

    const titles = await page.locator(".maker-plans button").allTextContents();
    assert.deepEqual([titles.length, titles[0]], [links.length, first]);
    for (const title of titles) {
      await press(page, title);
      await page.getByText(`Opened ${title}.`).waitFor();
      assert.match(await outcome(page), /ready/, title);
      assert.ok((await page.locator(".sheets").textContent()).includes(title), title);
    }
  }));
