// A teacher's whole week in the sheet maker: print, type in the marks, make next week's set, and read the report.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { DESKTOP, assertAccessible, pencilproof, useSite } from "./harness.mjs";
import { download, downloadPack, drop, open, outcome, pagesOf, press, saved, tick, typeNames, unzip, useFolder } from "./sheet-maker.mjs";

const site = useSite();
const folder = useFolder();
const CLASS = "Name,Level\nAda Example,1\nBen Sample,2\nCy Specimen,3\nDee Model,2\nEli Instance,2\n";
const FLAGS = ["--kind", "four-run", "--count", "4", "--seed", "s"];

const unfold = (page, title) => page.locator(".maker-pack summary", { hasText: title }).click();
const cell = (page, name, number) => page.getByLabel(`${name}, question ${number},`);
const marked = (page, count) => page.getByText(`Marked: ${count} of 5.`).waitFor();
const rows = (page) => page.locator(".maker-marks tbody tr").evaluateAll((all) => all.map((row) => [...row.querySelectorAll("input")].map((input) => input.value).join("|")));

/** Opens a pack that the command line made, and unfolds its grid. */
async function openGrid(page, out) {
  folder.worksheet(out, CLASS, ...FLAGS);
  await open(page, "pack.json", folder.read(`${out}/pack.json`));
  await unfold(page, "Marks");
  await marked(page, 0);
}

test("a week goes from sheets to marks, to next week's levels and a report", () =>
  site.visit("sheet-maker.html", DESKTOP, async (page) => {
    await tick(page, "four-run");
    await typeNames(page, CLASS);
    const slips = pagesOf(await download(page, "slips.pdf"));
    assert.equal(slips.length, 3);
    assert.match(slips[0], /Ada Example.*Dee Model/);

    await unfold(page, "Marks");
    await cell(page, "Ada Example", 1).focus();
    await page.keyboard.type("111111" + "110.5100" + "100000");
    await page.keyboard.type("abs");
    await page.getByLabel("Eli Instance, score").fill("5");
    await marked(page, 5);
    assert.deepEqual(await rows(page), ["1|1|1|1|1|1|", "1|1|0.5|1|0|0|", "1|0|0|0|0|0|", "abs||||||", "||||||5"]);
    await assertAccessible(page);

    // The zip has the marks, and the command line makes the same of them.
    const files = unzip((await saved(page, () => press(page, "Download all (zip)"))).bytes);
    assert.match(files["marks.csv"].toString(), /Ben Sample,.*,1,1,0\.5,1,0,0,\r\n/);
    mkdirSync(folder.at("week"));
    writeFileSync(folder.at("week/pack.json"), files["pack.json"]);
    pencilproof("report", folder.at("week"), "--out", folder.at("report"));
    await unfold(page, "Report");
    for (const [label, name] of [["Download the report", "report.pdf"], ["Download the gradebook", "gradebook.csv"]]) {
      assert.ok((await saved(page, () => press(page, label))).bytes.equals(folder.read(`report/${name}`)), name);
    }

    await unfold(page, "Next week");
    await page.getByText("3 pupils change level.").waitFor();
    assert.match(await page.locator(".maker-next tr", { hasText: "Cy Specimen" }).textContent(), /1 of 6 is under half/);
    await page.getByLabel("Next level for Eli Instance").selectOption("2");
    await assertAccessible(page);
    await press(page, "Start next week's set");
    await page.getByText("The class is at its new levels").waitFor();
    const next = await downloadPack(page);
    assert.deepEqual(next.sheets.map((sheet) => sheet.level), ["2", "2", "2", "2", "2"]);
    assert.ok(next.sheets.every((sheet) => !sheet.marks));
    const had = new Set(JSON.parse(files["pack.json"]).sheets.flatMap((sheet) => sheet.codes));
    assert.deepEqual(next.sheets.flatMap((sheet) => sheet.codes).filter((code) => had.has(code)), []);

    // The second week's report has both weeks in it.
    await marked(page, 0);
    await page.getByLabel("Ada Example, score").fill("4");
    const { bytes } = await saved(page, () => press(page, "Download the gradebook"));
    assert.match(bytes.toString(), /Ada Example,6,4\r\nBen Sample,3\.5,\r\nCy Specimen,1,\r\nDee Model,abs,/);
  }));

test("the grid takes a spreadsheet's keys, and says which mark cannot be right", () =>
  site.visit("sheet-maker.html", DESKTOP, async (page) => {
    await openGrid(page, "keys");
    await cell(page, "Ada Example", 1).focus();
    for (const key of ["1", "Tab", "0", "Tab", "1", "Enter", "1", "ArrowLeft", "0", "Backspace", "7"]) await page.keyboard.press(key);
    await page.getByText("Ben Sample: “7” cannot be the mark").waitFor();
    assert.deepEqual((await rows(page)).slice(0, 2), ["1|0|1||", "|7|1||"]);
    await press(page, "Save the pack with its marks");
    await page.locator("[aria-invalid=true]:focus").waitFor();
    await cell(page, "Ben Sample", 2).fill("0,5");
    const pack = JSON.parse((await saved(page, () => press(page, "Save the pack with its marks"))).bytes);
    assert.deepEqual(pack.sheets[1].marks.questions, [null, 0.5, 1]);
  }));

test("marks come from a spreadsheet, outlast a reload, and are downloaded before their pack is put away", () =>
  site.visit("sheet-maker.html", DESKTOP, async (page) => {
    page.on("dialog", (dialog) => dialog.accept());
    await openGrid(page, "kept");
    await drop(page, "marks.csv", "Sheet;Name;Score\n2;Ben Sample;9\n");
    await page.getByText("marks.csv: cell C2").waitFor();
    await drop(page, "marks.csv", "Sheet;Name;Score\n2;Ben Sample;2,5\n1;Ada Example;4\n");
    await marked(page, 2);
    await page.reload();
    await unfold(page, "Marks");
    await marked(page, 2);
    await outcome(page);
    const pack = JSON.parse((await saved(page, () => press(page, "Clear the form"))).bytes);
    assert.deepEqual(pack.sheets.map((sheet) => sheet.marks?.score), [4, 2.5, undefined, undefined, undefined]);
  }));
