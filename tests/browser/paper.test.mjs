// The sheet maker, the answer lookup and the printable worksheets.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { DESKTOP, PHONE, REPO, assertAccessible, assertFits, pencilproof, useSite } from "./harness.mjs";
import { download, make, press, previewed } from "./sheet-maker.mjs";

const site = useSite();
const NAMES = readFileSync(path.join(REPO, "tests/data/rosters/awkward-names.txt"), "utf8").trim().split("\n");
const KINDS = ["sprouts-move", "sperner-fill", "lights-solve"];
/** Widths and heights in points. */
const PAPERS = { a4: [595, 842], letter: [612, 792] };

const squeezed = (text) => text.replace(/\s/g, "");

/** The number of pages in a PDF, and the size of the first. */
function measure(pdf) {
  const text = pdf.toString("latin1");
  const size = text.match(/\/MediaBox\s*\[0 0 ([\d.]+) ([\d.]+)\]/).slice(1);
  return { pages: text.match(/\/Type\s*\/Page\b/g).length, size: size.map((side) => Math.round(side)) };
}

/** What the command line makes of a class list. */
function classSet(names, ...flags) {
  const folder = mkdtempSync(path.join(tmpdir(), "pencilproof-"));
  try {
    const [list, out] = ["class.txt", "out"].map((name) => path.join(folder, name));
    writeFileSync(list, names.join("\n"));
    pencilproof("worksheet", "--roster", list, "--out", out, ...flags);
    const files = ["sheets.pdf", "key.pdf"];
    return Object.fromEntries(files.map((name) => [name, readFileSync(path.join(out, name))]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Fails if, in print, anything sticks out of its page sideways or a page is taller than the paper. */
async function assertNothingCutOff(page, paper) {
  const screen = page.viewportSize();
  // In pixels, within margins of 8 mm.
  const [width, height] = PAPERS[paper].map((points) => ((points - 45.4) * 96) / 72);
  await page.setViewportSize({ width: Math.round(width), height: screen.height });
  await page.emulateMedia({ media: "print" });
  assert.ok((await page.locator(".sheet-page").count()) > 0);
  const faults = await page.locator(".sheet-page").evaluateAll((sheets, tallest) => {
    const sticksOut = (part, whole) => part.width > 0 && (part.left < whole.left - 1 || part.right > whole.right + 1);
    return sheets.flatMap((sheet, index) => {
      const whole = sheet.getBoundingClientRect();
      const parts = [...sheet.querySelectorAll("svg, .sheet-text")];
      const wide = parts.filter((part) => sticksOut(part.getBoundingClientRect(), whole));
      const tall = whole.height === 0 || whole.height > tallest;
      return [...wide.map((part) => `page ${index + 1}: ${part.outerHTML.slice(0, 80)}`), ...(tall ? [`page ${index + 1}`] : [])];
    });
  }, height);
  await page.setViewportSize(screen);
  await page.emulateMedia({ media: null });
  assert.deepEqual(faults, []);
}

for (const [paper, screen, from] of [["a4", DESKTOP, "file"], ["letter", PHONE, "sub-path"]]) {
  test(`the sheet maker downloads the command line's PDFs on ${paper}, and keeps no names`, () =>
    site.visit("sheet-maker.html", { ...screen, from }, async (page) => {
      const address = page.url();
      const requests = [];
      page.on("request", (request) => requests.push(decodeURIComponent(request.url()) + (request.postData() ?? "")));
      for (const kind of KINDS) await page.locator(`input[value="${kind}"]`).check();
      await page.getByLabel(/^Level/).selectOption("1-3");
      await page.getByLabel("Names, one on each line").fill(NAMES.join("\n"));
      await page.getByRole("button", { name: "Print as typed" }).click();
      await page.getByLabel(/^Paper/).selectOption(paper);
      await page.getByLabel("Seed").fill("friday");
      await make(page);

      const expected = classSet(NAMES, "--as-typed", "7,8", "--kind", KINDS.join(), "--level", "1-3", "--seed", "friday", "--paper", paper);
      for (const [name, tab] of [["key", "Key"], ["sheets", "Sheets"]]) {
        const pdf = await download(page, `Download the ${name}`);
        assert.ok(pdf.equals(expected[`${name}.pdf`]), name);
        await press(page, tab);
        await previewed(page);
        assert.deepEqual(measure(pdf), { pages: await page.locator(".sheet-page").count(), size: PAPERS[paper] });
      }
      const names = await page.locator(".sheet-name").allTextContents();
      assert.deepEqual(names.map(squeezed), NAMES.map(squeezed));
      assert.equal(await page.locator(".sheet-code").count(), 0);
      await assertFits(page);

      assert.equal(page.url(), address);
      assert.ok(requests.every((request) => !request.includes("Sam")));
      const stored = () => [localStorage.length, sessionStorage.length, history.state];
      assert.deepEqual(await page.evaluate(stored), [0, 0, null]);
      assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
      await page.reload();
      assert.equal(await page.getByLabel("Names, one on each line").inputValue(), "");
    }));
}

test("a name in a script that no built-in font has is drawn by the browser, and is still text", () =>
  site.visit("sheet-maker.html", {}, async (page) => {
    await page.locator('input[value="four-run"]').check();
    await page.getByLabel("Names, one on each line").fill("李伟\nAda Example");
    await make(page);
    const input = await download(page, "Download the sheets");
    assert.match(execFileSync("pdftotext", ["-l", "1", "-", "-"], { input, encoding: "utf8" }), /Name\s*李\s*伟/);
    const images = execFileSync("pdfimages", ["-l", "1", "-list", "-"], { input, encoding: "utf8" });
    // Each letter is an em wide, which is 200 pixels before rounding up.
    assert.equal(images.match(/ image +20[01] +360 /g).length, 2, images);

    await page.getByLabel("Title").fill("Quiz \u0378");
    await press(page, "Make the sheets");
    await page.getByText("this browser has no font for").waitFor();
  }));

test("copies, versions and both sides; progress; a change of mind clears the preview", () =>
  site.visit("sheet-maker.html", { colorScheme: "dark" }, async (page) => {
    await page.getByRole("button", { name: "Make the sheets" }).click();
    await page.getByText("Choose at least one").waitFor();
    await page.locator('input[value="lights-solve"]').check();
    await page.getByLabel("Puzzles on a sheet").fill("1");
    await page.getByLabel("Or copies").fill("3");
    await page.getByLabel("Versions").fill("2");
    await page.getByLabel("Both sides").check();
    await page.getByRole("status").evaluate((status) => {
      globalThis.said = [];
      new MutationObserver(() => globalThis.said.push(status.textContent)).observe(status, { childList: true });
    });
    await make(page);
    assert.ok((await page.evaluate(() => globalThis.said)).includes("Making sheet 2 of 2…"));
    assert.deepEqual(await page.locator(".sheet-label").allTextContents(), ["Sheet A", "Sheet B", "Sheet A"]);
    assert.equal(measure(await download(page, "Download the sheets")).pages, 6);
    assert.match(await page.getByLabel("Seed").inputValue(), /^\d+$/);
    await assertAccessible(page);

    await page.getByLabel("Puzzles on a sheet").fill("2");
    assert.equal(await page.locator(".sheet-page").count(), 0);
    assert.ok(await page.getByRole("button", { name: "Download the sheets" }).isHidden());
  }));

test("the answer lookup shows the puzzle, then a hint, then the answer, and catches a slip", () =>
  site.visit("answers.html", { ...PHONE }, async (page) => {
    const puzzle = JSON.parse(pencilproof("puzzles", "--kind", "sprouts-move", "--seed", "a", "--json"));
    const find = async (code) => {
      await page.getByLabel("The code under the puzzle").fill(code);
      await page.keyboard.press("Enter");
    };
    await find(puzzle.code.toLowerCase().replaceAll("-", " "));
    await page.getByText(puzzle.question, { exact: true }).waitFor();
    assert.equal(await page.locator(".live svg .answer").count(), 0);
    await page.getByRole("button", { name: "Give me a hint" }).tap();
    assert.equal(await page.locator(".lookup-told").textContent(), puzzle.hint);
    await page.getByRole("button", { name: "Another hint" }).tap();
    assert.deepEqual(await page.locator(".lookup-told > p").allTextContents(), puzzle.hints.slice(0, 2));
    await page.getByRole("button", { name: "Show the answer" }).tap();
    assert.deepEqual(await page.locator(".lookup-told > p").allTextContents(), [puzzle.answer, puzzle.reason]);
    assert.ok((await page.locator(".live svg .answer").count()) > 0);
    await assertFits(page);
    await assertAccessible(page);

    await find((puzzle.code[0] === "7" ? "8" : "7") + puzzle.code.slice(1));
    await page.getByText("That is not a puzzle's code").waitFor();
    assert.equal(await page.locator(".live svg").count(), 0);
  }));

test("the worksheets page leads to sheets and keys that print whole on both papers", () =>
  site.visit("worksheets.html", { ...PHONE }, async (page) => {
    const kinds = pencilproof("puzzles", "--list").trim().split("\n");
    assert.equal(await page.locator(".worksheet").count(), 3 * kinds.length);
    const addresses = await page.locator(".worksheet-links a:first-child").evaluateAll((all) => all.map((a) => a.href));
    for (const address of addresses.filter((address) => /(sprouts-move|triumph-board)-3/.test(address))) {
      await page.goto(address);
      await assertFits(page);
      await assertAccessible(page);
      await assertNothingCutOff(page, "letter");
      const planned = await page.locator(".sheet-page").count();
      for (const format of ["A4", "Letter"]) assert.equal(measure(await page.pdf({ format })).pages, planned, address);
    }
  }));
