// The sheet maker's class list: typed, chosen and dropped.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { PHONE, REPO, assertAccessible, assertFits, useSite } from "./harness.mjs";
import { NAMES_BOX, download, downloadPack, drop, outcome, pagesOf, tick, typeNames as type } from "./sheet-maker.mjs";

const site = useSite({ "index.md": "---\nhandout: false\n---\n# Sheets\n\n{{ show(name=\"sheet-maker\") }}\n" });
const sample = (name) => path.join(REPO, "tests/data/class-lists", name);
const answer = (page, names) => page.locator(".maker-answers li", { hasText: names }).getByRole("button");

/** Waits for the table to show just these pupils. */
async function expectPupils(page, names) {
  const shown = (expected) => [...document.querySelectorAll(".is-pupil bdi")].map((it) => it.textContent).join() === expected;
  await page.waitForFunction(shown, names.join());
}

async function make(page) {
  await tick(page, "four-run");
  await outcome(page);
}

test("a pasted list is shown as a table, and the choosers change the sheets", () =>
  site.visit("index.html", { ...PHONE }, async (page) => {
    await type(page, "Name\tNotes\tYear\nAda Example\t<b>needs a reader</b>\t3\nBen Sample\t\t1\nCy Specimen\t\t1\nTotal: 3");
    await expectPupils(page, ["Ada Example", "Ben Sample", "Cy Specimen"]);
    await page.getByText("a school year is no level").waitFor();
    assert.deepEqual(await page.locator(".is-skipped bdi").allTextContents(), ["headings", "not a pupil"]);
    assert.equal(await page.locator(".maker-table b").count(), 0);
    await assertFits(page);
    await assertAccessible(page);

    await page.getByLabel("Line 4 gets a sheet").click();
    await expectPupils(page, ["Ada Example", "Ben Sample"]);
    await page.getByLabel("What “Year” holds").selectOption("level");
    await page.locator(".maker-level option:checked", { hasText: "3" }).waitFor({ state: "attached" });
    await expectPupils(page, ["Ada Example", "Ben Sample"]);
    await make(page);
    await page.getByText("2 sheets are ready").waitFor();
    const printed = pagesOf(await download(page, "sheets.pdf")).join();
    assert.ok(printed.includes("Ada Example") && !printed.includes("reader") && !printed.includes("Cy Specimen"));
  }));

test("nothing is made until a question is settled", () =>
  site.visit("index.html", {}, async (page) => {
    await type(page, "Child,Ada\nSample,Ben");
    await make(page);
    await page.getByText("Settle the class list first").waitFor();
    await page.getByLabel("What “Column 1” holds").selectOption("surname");
    await page.locator(".is-doubtful").first().waitFor();
    await page.getByLabel("What “Column 2” holds").selectOption("given");
    await expectPupils(page, ["Ada Child", "Ben Sample"]);
  }));

test("an answer shows its names, and gives the whole class", () =>
  site.visit("index.html", { ...PHONE }, async (page) => {
    await type(page, "No,Name,,No,Name\n1,Ada Example,,3,Cy Specimen\n2,Ben Sample,,,");
    await answer(page, "Ada Example · Ben Sample · Cy Specimen").waitFor();
    await assertFits(page);
    await assertAccessible(page);
    await answer(page, "Ada Example · Ben Sample · Cy Specimen").click();
    await expectPupils(page, ["Ada Example", "Ben Sample", "Cy Specimen"]);
    await page.getByLabel("Line 2.2 gets a sheet").click();
    await expectPupils(page, ["Ada Example", "Ben Sample"]);

    await type(page, "Ada, Ben, Cy and Dee, Eve");
    await page.getByRole("button", { name: "These 5 pupils" }).click();
    await expectPupils(page, ["Ada", "Ben", "Cy", "Dee", "Eve"]);
  }));

test("a line that is not plainly a name is asked about", () =>
  site.visit("index.html", {}, async (page) => {
    await type(page, "Kingfishers\nAda Example (EHCP)\nJo Case PP\nXin Yi TAN\nben@example.org");
    await make(page);
    await page.getByText("Settle the class list first").waitFor();
    await assertAccessible(page);
    await page.getByLabel("Line 1 gets a sheet").selectOption({ label: "Make no sheet" });
    await page.getByText("left out by you").waitFor();
    page.once("dialog", (dialog) => dialog.accept("Ben Sample"));
    await page.getByLabel("Line 5 gets a sheet").selectOption({ label: "Type the name…" });
    await expectPupils(page, ["Ada Example", "Ben Sample"]);
    await page.getByLabel("Line 4 gets a sheet").selectOption({ label: "Xin Yi TAN" });
    await expectPupils(page, ["Ada Example", "Xin Yi TAN", "Ben Sample"]);
    await page.getByRole("button", { name: "Print these names" }).click();
    await expectPupils(page, ["Ada Example", "Jo Case", "Xin Yi TAN", "Ben Sample"]);
    await page.getByText("4 pupils get a sheet").waitFor();
  }));

test("a chosen workbook asks for its sheet, and a dropped file for its encoding", () =>
  site.visit("index.html", {}, async (page) => {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Choose a file" }).click();
    await (await chooser).setFiles(sample("two-classes.xlsx"));
    await page.getByText("Which worksheet holds the class?").waitFor();
    await page.getByRole("button", { name: "7B & co" }).click();
    await expectPupils(page, ["Ada Example", "Ben Sample"]);

    await drop(page, "mac.csv", readFileSync(sample("mac-roman.csv")));
    await answer(page, "Zoë Müller · José Núñez").click();
    await expectPupils(page, ["Zoë Müller", "José Núñez"]);
    await type(page, "Dee Added");
    await expectPupils(page, ["Zoë Müller", "José Núñez", "Dee Added"]);
    await tick(page, "four-run");
    assert.deepEqual((await downloadPack(page)).sheets.map((sheet) => sheet.name), ["Zoë Müller", "José Núñez", "Dee Added"]);
    await page.getByRole("button", { name: "Remove mac.csv" }).click();
    await expectPupils(page, ["Dee Added"]);
  }));

test("typing keeps every choice with its line, and a name under a list with IDs is a pupil", () =>
  site.visit("index.html", {}, async (page) => {
    await type(page, "ID\tName\tYear\n101\tAda Example\t3\n102\tBen Sample\t1\n103\tCy Specimen\t2");
    await page.getByLabel("What “Year” holds").selectOption("level");
    await page.locator(".maker-level option:checked", { hasText: "3" }).waitFor({ state: "attached" });
    await page.getByLabel("Line 3 gets a sheet").uncheck();
    await expectPupils(page, ["Ada Example", "Cy Specimen"]);

    await page.getByLabel(NAMES_BOX).press("Control+End");
    await page.keyboard.type("\nDee Typed");
    await page.keyboard.press("Control+Home");
    await page.keyboard.press("End");
    await page.keyboard.type("\n100");
    await page.keyboard.insertText("\tAbe First\t2");
    await tick(page, "four-run");
    const { sheets } = await downloadPack(page);
    assert.deepEqual(sheets.map(({ name, level }) => `${name} ${level}`), ["Abe First 2", "Ada Example 3", "Cy Specimen 2", "Dee Typed 1"]);

    // The choices were about that list, and say nothing of another.
    await type(page, "Eve One\nFlo Two\nGus Three\nHal Four");
    await expectPupils(page, ["Eve One", "Flo Two", "Gus Three", "Hal Four"]);
  }));

test("closing the tab with work that is not downloaded is asked about", () =>
  site.visit("index.html", {}, async (page) => {
    await tick(page, "lights-solve");
    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    assert.equal((await asked).type(), "beforeunload");
    await (await asked).dismiss();
  }));

test("Urdu and Pashto names are printed in the bundled font", () =>
  site.visit("index.html", {}, async (page) => {
    await type(page, "ٹیپو چھوٹے\nښکلا ځدراڼ");
    await make(page);
    await page.getByText("2 sheets are ready").waitFor();
    const pdf = await download(page, "sheets.pdf");
    assert.match(execFileSync("pdffonts", ["-"], { input: pdf, encoding: "utf8" }), /NotoNaskhArabic/);
  }));
