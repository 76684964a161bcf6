// How long the sheet maker takes for a class of 30, from the click until its PDFs are ready and until its preview is
// shown, in Chromium. Given several sites, it times them in turn. One that makes no PDFs has only a preview.
//
//   pencilproof build && node benches/sheet-maker.mjs [SITE…]
import path from "node:path";
import { pathToFileURL } from "node:url";

import { launch } from "../tests/browser/harness.mjs";

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["public"];
const RUNS = 3;
const GIVEN = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"];
const NAMES = ["Example", "Sample", "Specimen", "Model", "Trial"].flatMap((surname) => GIVEN.map((name) => `${name} ${surname}`));
const CHOICES = [
  ["sprouts-move", "sperner-fill"],
  ["sprouts-lives", "sprouts-foul", "sprouts-winner", "sperner-count", "sperner-doors", "triumph-move"],
];

/** @type {(folder: string, kinds: string[], level: string) => Promise<number[]>} The two times, in seconds. */
async function time(folder, kinds, level) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path.resolve(folder, "sheet-maker.html")).href);
  for (const kind of kinds) await page.locator(`input[value="${kind}"]`).check();
  await page.getByLabel(/^Level/).selectOption(level);
  await page.getByLabel("Names, one on each line").fill(NAMES.join("\n"));
  await page.getByLabel("Seed").fill("bench");
  const start = performance.now();
  await page.getByRole("button", { name: "Make the sheets" }).click();
  const times = [];
  for (const selector of [".maker-result", ".maker-preview .sheets"]) {
    await page.locator(selector).waitFor({ timeout: 120_000 });
    times.push((performance.now() - start) / 1000);
  }
  await page.close();
  return times;
}

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

const browser = await launch();
console.log("kinds, level, then for each site the median seconds to the result and to the preview");
for (const kinds of CHOICES) {
  for (const level of ["1", "2", "3"]) {
    const runs = folders.map(() => []);
    for (let run = 0; run < RUNS; run += 1) {
      for (const [index, folder] of folders.entries()) runs[index].push(await time(folder, kinds, level));
    }
    const medians = runs.flatMap((times) => [0, 1].map((which) => median(times.map((it) => it[which])).toFixed(2)));
    console.log([kinds.length, level, ...medians].join("\t"));
  }
}
await browser.close();
