// A site in English and Spanish: the switch, the games' refusals and the sheet maker.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, assertAccessible, assertFits, useSite } from "./harness.mjs";
import { codes, download, outcome, pagesOf, previewed, tick, typeNames, unfold } from "./sheet-maker.mjs";

const lesson = (title, call) => `---\nhandout: false\nslides: false\n---\n# ${title}\n\n{{ show(${call}) }}\n`;
const [MAKER, GAME] = ['name="sheet-maker"', 'name="play", game="sprouts"'];
const site = useSite(
  { "index.md": lesson("Sheets", MAKER), "index.es.md": lesson("Hojas", MAKER), "play-sprouts.md": lesson("Play", GAME), "play-sprouts.es.md": lesson("Juega", GAME) },
  'languages = ["en", "es"]',
);

/** The word before the name on each sheet, which tells its language. */
const nameWords = async (page) => pagesOf(await download(page, "sheets.pdf")).flatMap((text) => /\b(Name|Nombre)\b/.exec(text)?.[0] ?? []);

test("the switch keeps the page and what its address asks for", () =>
  site.visit("play-sprouts.html?a=1", { ...PHONE }, async (page) => {
    await page.getByRole("link", { name: "Español" }).click();
    await page.getByRole("heading", { name: "Juega" }).waitFor();
    assert.match(page.url(), /\/es\/play-sprouts\.html\?a=1/);
    await assertFits(page);
    await assertAccessible(page);
    await page.getByRole("link", { name: "English" }).click();
    await page.getByRole("heading", { name: "Play", exact: true }).waitFor();
  }));

test("a record that breaks the rules is refused in the page's language", () =>
  site.visit("es/play-sprouts.html", {}, async (page) => {
    await page.locator("[data-state=ready]").waitFor();
    const { data, words } = JSON.parse(await page.locator("[data-widget=play] > script").textContent());
    await page.getByText(words["keep.title"]).click();
    await page.getByLabel(words["keep.record"]).fill("2+ 1(3)1 1(4)1");
    await page.getByRole("button", { name: words["keep.open"], exact: true }).click();
    await page.getByText(data.strings["refusal.sprouts.lives"]).waitFor();
  }));

test("one pile has each pupil's language, and the key has the one that is chosen", () =>
  site.visit("index.html", {}, async (page) => {
    await typeNames(page, "Name\tLanguage\nAda Example\tEnglish\nBeto Muestra\tespañol\nCy Specimen\tSomali");
    await page.getByText("There are no sheets in “Somali”").waitFor();
    assert.deepEqual(await page.locator(".is-pupil .maker-language").allTextContents(), ["English", "Español", "usual"]);
    await tick(page, "sperner-count");
    await page.getByLabel("Puzzles on a sheet").fill("1");
    const dealt = await codes(page);
    assert.deepEqual(await nameWords(page), ["Name", "Nombre", "Name"]);

    await unfold(page);
    await page.locator("select", { has: page.locator("option[value=en-US]") }).selectOption("es");
    assert.deepEqual(await codes(page), dealt);
    assert.equal(dealt.length, 3);
    assert.deepEqual(await nameWords(page), ["Name", "Nombre", "Nombre"]);
    assert.match(pagesOf(await download(page, "key.pdf"))[0], /Semilla/);
  }));

test("the sheet maker takes its form into Spanish, and makes Spanish sheets there", () =>
  site.visit("index.html", { from: "sub-path" }, async (page) => {
    await tick(page, "four-run");
    await typeNames(page, "Inés Muestra");
    await previewed(page);
    await page.getByRole("link", { name: "Español" }).click();
    await page.getByRole("heading", { name: "Hojas" }).waitFor();
    assert.match(await outcome(page), /Hay una hoja lista/);
    assert.match(pagesOf(await download(page, "sheets.pdf"))[0], /Nombre Inés Muestra/);
    await assertAccessible(page);
  }));

test("a gap chooses words by its value, as the engine's do", () =>
  site.visit("es/index.html", {}, async (page) => {
    const fill = (n) => globalThis.Pencilproof.fill("7 {n|8=u|*=o} {n}, {n|9=nueve} {n|x}", { n });
    assert.deepEqual([await page.evaluate(fill, 8), await page.evaluate(fill, 9)], ["7 u 8, 8 {n|x}", "7 o 9, nueve {n|x}"]);
  }));
