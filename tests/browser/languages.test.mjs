// A site in English and Spanish: the switch, the games' refusals and the sheet maker.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, assertAccessible, assertFits, useSite } from "./harness.mjs";
import { codes, make, previewed } from "./sheet-maker.mjs";

const lesson = (title, call) => `---\nhandout: false\nslides: false\n---\n# ${title}\n\n{{ show(${call}) }}\n`;
const [MAKER, GAME] = ['name="sheet-maker"', 'name="play", game="sprouts"'];
const site = useSite(
  { "index.md": lesson("Sheets", MAKER), "index.es.md": lesson("Hojas", MAKER), "play-sprouts.md": lesson("Play", GAME), "play-sprouts.es.md": lesson("Juega", GAME) },
  'languages = ["en", "es"]',
);

/** The language of each page of the preview. */
const languages = (page) => page.locator(".sheet-blocks").evaluateAll((pages) => pages.map((it) => it.getAttribute("lang")));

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
    await page.getByLabel("Names, one on each line").fill("Name\tLanguage\nAda Example\tEnglish\nBeto Muestra\tespañol\nCy Specimen\tSomali");
    await page.getByText("There are no sheets in “Somali”").waitFor();
    assert.deepEqual(await page.locator(".is-pupil .maker-language").allTextContents(), ["English", "Español", "usual"]);
    await page.locator('input[value="sperner-count"]').check();
    await page.getByLabel("Puzzles on a sheet").fill("1");
    await make(page);
    const dealt = await codes(page);
    assert.deepEqual(await languages(page), ["en", "es", "en"]);

    await page.locator("select", { has: page.locator("option[value=en-US]") }).selectOption("es");
    await make(page);
    assert.deepEqual(await codes(page), dealt);
    assert.equal(dealt.length, 3);
    assert.deepEqual(await languages(page), ["en", "es", "es"]);
    await page.getByRole("button", { name: "Key", exact: true }).click();
    await previewed(page);
    assert.deepEqual([...new Set(await languages(page))], ["es"]);
  }));

test("the Spanish sheet maker starts in Spanish", () =>
  site.visit("es/index.html", {}, async (page) => {
    await page.locator('input[value="four-run"]').check();
    await page.locator("form button.primary").click();
    await page.locator(".sheets[lang=es]").waitFor();
  }));

test("a gap chooses words by its value, as the engine's do", () =>
  site.visit("es/index.html", {}, async (page) => {
    const fill = (n) => globalThis.Pencilproof.fill("7 {n|8=u|*=o} {n}, {n|9=nueve} {n|x}", { n });
    assert.deepEqual([await page.evaluate(fill, 8), await page.evaluate(fill, 9)], ["7 u 8, 8 {n|x}", "7 o 9, nueve {n|x}"]);
  }));
