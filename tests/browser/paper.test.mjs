// The answer lookup, the ready-made worksheets and the site's choice of paper.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { PHONE, assertAccessible, assertFits, pencilproof, useSite } from "./harness.mjs";
import { PAPERS, download, measure, pagesOf, tick } from "./sheet-maker.mjs";

const site = useSite();

const linkedFile = async (link) => readFileSync(fileURLToPath(await link.evaluate((it) => it.href)));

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
    assert.equal(await page.locator(".worksheet-levels").count(), kinds.length);
    assert.equal(await page.locator(".worksheet-age").count(), await page.locator(".worksheet").count());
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

test("a ready-made key gives its reasons, and its page leads back to the gallery", () =>
  site.visit("worksheets/sperner-count-1/key.html", {}, async (page) => {
    const codes = await page.locator(".sheet-code").allTextContents();
    const squeezed = (text) => text.replace(/\s/g, "");
    const printed = squeezed(pagesOf(await linkedFile(page.getByRole("link", { name: "PDF" }))).join(""));
    assert.ok(codes.length > 0);
    for (const code of codes) assert.ok(printed.includes(squeezed(JSON.parse(pencilproof("answer", code, "--json")).reason)), code);
    await page.getByRole("link", { name: "All worksheets" }).click();
    assert.match(page.url(), /worksheets\.html#sperner-count$/);
  }));

test("one choice of paper serves every PDF on the site, and the sheet maker", () =>
  site.visit("sprouts.html", {}, async (page) => {
    const pages = readdirSync(site.folder).filter((name) => name.endsWith(".html"));
    const root = new URL(".", page.url());
    for (const [paper, label] of [["letter", "Letter"], ["a4", "A4"]]) {
      await page.goto(`${root}sprouts.html`);
      await page.getByRole("radio", { name: label }).check();
      const links = new Set();
      for (const name of [...pages, "worksheets/four-run-1/index.html"]) {
        await page.goto(root + name);
        const found = await page.locator('a[href$=".pdf"]').evaluateAll((all) => all.map((link) => link.href));
        found.forEach((link) => links.add(link));
      }
      assert.ok(links.size > 100);
      for (const link of links) {
        const { size } = measure(readFileSync(fileURLToPath(link)));
        assert.deepEqual(size.sort(), PAPERS[paper], link);
      }
      await page.goto(`${root}sheet-maker.html`);
      await tick(page, "four-run");
      assert.deepEqual(measure(await download(page, "sheets.pdf")).size, PAPERS[paper]);
    }
  }));
