// Making a class set in the sheet maker, from the empty page to the downloaded files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { DESKTOP, PHONE, REPO, assertAccessible, assertFits, pencilproof, useSite } from "./harness.mjs";
import {
  NAMES_BOX, PAPERS, codes, download, downloadPack, measure, outcome, pagesOf, press, previewed, saved, tick, typeNames, unfold, unzip, useFolder,
} from "./sheet-maker.mjs";

const site = useSite();
const folder = useFolder();
const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };
const CLASS = ["Ada Example", "Ben Sample", "Cy Specimen"];
const AWKWARD = readFileSync(path.join(REPO, "tests/data/rosters/awkward-names.txt"), "utf8").trim().split("\n");
const KINDS = ["sprouts-move", "sperner-fill", "lights-solve"];

const shownKinds = (page) => page.locator(".maker-card:visible input").evaluateAll((all) => all.map((box) => box.value));
const previewText = (page) => page.locator(".sheets").textContent();

test("a named class set is a paste and three clicks, and its zip holds the command line's files", () =>
  site.visit("sheet-maker.html", { ...TABLET }, async (page) => {
    await previewed(page);
    await page.locator(".maker-card", { has: page.locator('[value="sperner-count"]') }).tap();
    await page.getByLabel(NAMES_BOX).tap();
    await page.keyboard.insertText(CLASS.join("\n"));
    const zip = await saved(page, () => page.getByRole("button", { name: "Download all" }).tap());

    const files = unzip(zip.bytes);
    const { seed, title } = JSON.parse(files["pack.json"]);
    folder.worksheet("three-clicks", CLASS.join("\n"), "--kind", "sperner-count", "--seed", seed);
    const written = readdirSync(folder.at("three-clicks")).filter((name) => !name.startsWith("."));
    assert.deepEqual(Object.keys(files).sort(), written.sort());
    for (const name of written) {
      assert.ok(files[name].equals(folder.read(`three-clicks/${name}`)), `${name} in the zip`);
      assert.ok((await download(page, name)).equals(files[name]), `${name} by itself`);
    }
    assert.equal(zip.name, `${title}.zip`);
    assert.deepEqual(CLASS.filter((name) => pagesOf(files["sheets.pdf"]).some((text) => text.includes(name))), CLASS);
    const [form, preview] = await Promise.all([".maker-choices", ".maker-preview"].map((part) => page.locator(part).boundingBox()));
    assert.ok(preview.x >= form.x + form.width, "the preview is beside the form");
    await assertFits(page);
    await assertAccessible(page);
  }));

for (const [paper, screen, from] of [["a4", DESKTOP, "file"], ["letter", PHONE, "sub-path"]]) {
  test(`awkward names get the command line's PDFs on ${paper}, and go nowhere else`, () =>
    site.visit("sheet-maker.html", { ...screen, from }, async (page) => {
      const address = page.url();
      const requests = [];
      page.on("request", (request) => requests.push(decodeURIComponent(request.url()) + (request.postData() ?? "")));
      await unfold(page);
      for (const kind of KINDS) await tick(page, kind);
      await page.getByLabel(/^Level/).selectOption("1-3");
      await typeNames(page, AWKWARD.join("\n"));
      await press(page, "Print as typed");
      await page.getByRole("combobox", { name: /^Paper/ }).selectOption(paper);
      await page.getByLabel("Seed").fill(" friday ");

      folder.worksheet(paper, AWKWARD.join("\n"), "--as-typed", "7,8", "--kind", KINDS.join(), "--level", "1-3", "--seed", "friday", "--paper", paper);
      for (const name of ["key.pdf", "sheets.pdf"]) {
        const pdf = await download(page, name);
        assert.ok(pdf.equals(folder.read(`${paper}/${name}`)), name);
        assert.deepEqual(measure(pdf).size, PAPERS[paper]);
      }
      await assertFits(page);

      assert.equal(page.url(), address);
      assert.ok(requests.every((request) => !request.includes("Sam")));
      assert.doesNotMatch(await page.evaluate(() => JSON.stringify([{ ...localStorage }, history.state, window.name])), /Sam/);
      assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
      const another = await page.context().newPage();
      await another.goto(address);
      await previewed(another);
      assert.equal(await another.getByLabel(NAMES_BOX).inputValue(), "");
    }));
}

test("every kind has a card with a picture, a line and an age, and the filters narrow them", () =>
  site.visit("sheet-maker.html", {}, async (page) => {
    const listed = pencilproof("puzzles", "--list", "--json").trim().split("\n").map((line) => JSON.parse(line));
    assert.deepEqual((await shownKinds(page)).sort(), listed.map(({ kind }) => kind).sort());
    const ages = {};
    for (const card of await page.locator(".maker-card").all()) {
      const kind = await card.locator("input").inputValue();
      const [line, age] = await card.locator(".maker-card-words > span").allTextContents();
      assert.ok((await card.locator("svg > *").count()) > 1 && line.split(" ").length > 3, kind);
      ages[kind] = Number(/^From age (\d+)/.exec(age)[1]);
    }
    await page.getByLabel(/^Age/).selectOption("8");
    assert.deepEqual(await shownKinds(page), Object.keys(ages).filter((kind) => ages[kind] <= 8));
    assert.ok(Object.values(ages).some((age) => age > 8));
    await page.getByLabel(/^Age/).selectOption("");
    await page.getByLabel(/^Game/).selectOption("lights-out");
    assert.deepEqual(await shownKinds(page), listed.map(({ kind }) => kind).filter((kind) => kind.startsWith("lights-")));
  }));

test("level 0 is offered where a kind has it, and explained where it has not", () =>
  site.visit("sheet-maker.html", {}, async (page) => {
    await page.getByLabel(/^Age/).selectOption("6");
    const [young] = await shownKinds(page);
    await tick(page, young);
    assert.equal((await downloadPack(page)).sheets[0].level, "0");

    await press(page, "Clear the form");
    await page.getByLabel(/^Age/).selectOption("");
    await tick(page, "tetra-move");
    await typeNames(page, CLASS.join("\n"));
    await page.getByLabel("Ben Sample's level").selectOption("0");
    await page.getByText("There is no level 0 of").waitFor();
    await page.getByLabel(/^Level/).selectOption("0");
    assert.ok(await page.locator('.maker-card input[value="sprouts-detective"]').isDisabled());
  }));

test("the preview is the first pupil's sheet, and follows each change", () =>
  site.visit("sheet-maker.html", { colorScheme: "dark" }, async (page) => {
    await unfold(page);
    await tick(page, "four-run");
    // The last in the alphabet gives way to all the others, so this sheet depends on the whole deal.
    const others = Array.from({ length: 26 }, (_, index) => `Ada ${String.fromCharCode(65 + index)}xample`);
    await typeNames(page, ["Zed Last", ...others].join("\n"));
    await page.getByLabel("Title").fill("Friday <b>quiz</b>");
    await page.getByLabel("Puzzle codes on the sheets").check();
    await page.getByLabel("Keep pupils from sharing").check();
    await previewed(page);
    assert.deepEqual(await page.locator(".sheet-name").allTextContents(), ["Zed Last"]);
    assert.equal(await page.locator(".sheet-title").textContent(), "Friday <b>quiz</b>");
    assert.match(await outcome(page), /^27 sheets are ready/);
    assert.deepEqual(await page.locator(".sheet-code").allTextContents(), (await codes(page))[0]);

    await page.getByRole("group", { name: "Preview" }).getByRole("button", { name: "Key" }).click();
    await previewed(page);
    assert.match(await previewText(page), /Seed/);
    await assertAccessible(page);
  }));

test("copies and versions go on both sides, and what cannot be made says why", () =>
  site.visit("sheet-maker.html", {}, async (page) => {
    await unfold(page);
    assert.match(await outcome(page), /Choose at least one/);
    await tick(page, "lights-solve");
    await tick(page, "four-run");
    await page.getByLabel("Puzzles on a sheet").fill("1");
    await page.getByText(/no room for \w/).waitFor();
    await page.getByLabel("Or copies").fill("3");
    await page.getByLabel("Versions").fill("2");
    await page.getByLabel("Both sides").check();
    const pages = pagesOf(await download(page, "sheets.pdf"));
    assert.deepEqual(pages.map((text) => /Sheet (\w)/.exec(text)?.[1]), ["A", undefined, "B", undefined, "A", undefined]);

    await press(page, "Clear the form");
    await tick(page, "lights-solve");
    await page.getByLabel("Sides of paper").fill("1");
    await page.getByLabel("Puzzles on a sheet").fill("30");
    assert.match(await outcome(page), /these puzzles need \d+ sides/);
    await page.getByLabel("Puzzles on a sheet").fill("1.5");
    assert.match(await outcome(page), /^Puzzles on a sheet: /);
  }));

test("a name in a script that no built-in font has is drawn by the browser, and is still text", () =>
  site.visit("sheet-maker.html", {}, async (page) => {
    await tick(page, "four-run");
    await typeNames(page, "李伟\nAda Example");
    const input = await download(page, "sheets.pdf");
    assert.match(pagesOf(input)[0], /Name\s*李\s*伟/);
    const images = execFileSync("pdfimages", ["-l", "1", "-list", "-"], { input, encoding: "utf8" });
    // Each letter is an em wide, which is 200 pixels before rounding up.
    assert.equal(images.match(/ image +20[01] +360 /g).length, 2, images);

    await page.getByLabel("Title").fill("Quiz \u0378");
    assert.match(await outcome(page), /this browser has no font for/);
  }));

test("the keyboard alone makes a set", () =>
  site.visit("sheet-maker.html", {}, async (page) => {
    async function tabTo(selector) {
      for (let presses = 0; !(await page.evaluate((it) => document.activeElement.matches(it), selector)); presses += 1) {
        assert.ok(presses < 100, selector);
        await page.keyboard.press("Tab");
      }
    }
    await tabTo('[value="four-run"]');
    await page.keyboard.press("Space");
    await tabTo(".maker-class textarea");
    await page.keyboard.type("Ada Example\nBen Sample");
    await tabTo(".maker-downloads .primary");
    const { bytes } = await saved(page, () => page.keyboard.press("Enter"));
    assert.match(pagesOf(unzip(bytes)["key.pdf"])[0], /Ada Example.*Ben Sample/);
  }));

test("the form lasts through a reload, Back and a change of language, and clearing it can be undone", () =>
  site.visit("sheet-maker.html", { from: "sub-path" }, async (page) => {
    page.on("dialog", (dialog) => dialog.accept());
    await unfold(page);
    await tick(page, "four-run");
    await press(page, "Add a written question");
    await page.getByLabel("Question", { exact: true }).fill("Why does it end?");
    await typeNames(page, CLASS.join("\n"));
    await page.getByLabel("Line 2 gets a sheet").uncheck();
    const pack = await download(page, "pack.json");
    assert.deepEqual(JSON.parse(pack).sheets.map((sheet) => sheet.name), ["Ada Example", "Cy Specimen"]);

    await page.reload();
    assert.ok((await download(page, "pack.json")).equals(pack), "after a reload");
    await page.getByRole("link", { name: "Lessons" }).click();
    await page.goBack();
    assert.ok((await download(page, "pack.json")).equals(pack), "after Back");
    await press(page, "Clear the form");
    assert.equal(await page.getByLabel(NAMES_BOX).inputValue(), "");
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify({ ...sessionStorage })), /Example/);
    await press(page, "Undo");
    assert.ok((await download(page, "pack.json")).equals(pack), "after Undo");
    await press(page, "Other puzzles");
    await page.getByRole("alert").getByText("deals other puzzles").waitFor();
  }));
