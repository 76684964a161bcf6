// How long the sheet maker takes for a class of 30 in Chromium: from a change until the preview shows it, and from a
// click on "Download all", straight after a change, until the zip is saved. The preview's target is half a second.
//
//   pencilproof build && node benches/sheet-maker.mjs [SITE]
import path from "node:path";
import { pathToFileURL } from "node:url";

import { launch } from "../tests/browser/harness.mjs";

const address = pathToFileURL(path.resolve(process.argv[2] ?? "public", "sheet-maker.html")).href;
const CHANGES = 7;
const PATIENCE = { timeout: 300_000 };
const GIVEN = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"];
const NAMES = ["Example", "Sample", "Specimen", "Model", "Trial"].flatMap((surname) => GIVEN.map((name) => `${name} ${surname}`));
const CHOICES = [
  { kinds: ["sprouts-move", "sperner-fill"] },
  { kinds: ["sprouts-lives", "sprouts-foul", "sprouts-winner", "sperner-count", "sperner-doors", "triumph-move"] },
  { kinds: ["sprouts-rooms", "sprouts-same", "sprouts-detective"], sides: "2" },
];

/** Runs in the page. It types another seed, and gives the milliseconds until the new sheet has been painted. */
function changeSeed(box, seed) {
  const preview = document.querySelector(".maker-preview");
  const start = performance.now();
  box.value = seed;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  return new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (preview.hasAttribute("aria-busy")) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    });
    watcher.observe(preview, { attributes: true });
  });
}

/** Gives the median and the slowest seconds to the preview, and the seconds to the zip. */
async function time({ kinds, sides = "" }, level) {
  const page = await browser.newPage();
  await page.goto(address);
  for (const kind of kinds) await page.locator(`input[value="${kind}"]`).check();
  await page.getByLabel(/^Level/).selectOption(level);
  await page.getByLabel("Sides of paper").fill(sides);
  await page.getByLabel("Names, one on each line").fill(NAMES.join("\n"));
  await page.locator(".maker-preview:not([aria-busy]) .sheets").waitFor(PATIENCE);
  const times = [];
  for (let change = 0; change < CHANGES; change += 1) times.push(await page.getByLabel("Seed").evaluate(changeSeed, `bench ${change}`));
  const start = performance.now();
  await Promise.all([page.waitForEvent("download", PATIENCE), page.getByRole("button", { name: "Download all" }).click()]);
  const toZip = performance.now() - start;
  await page.close();
  times.sort((a, b) => a - b);
  return [times[CHANGES >> 1], times.at(-1), toZip].map((milliseconds) => (milliseconds / 1000).toFixed(2));
}

const browser = await launch();
console.log("kinds, sides, level, median and slowest seconds to the preview, seconds to the zip");
for (const choice of CHOICES) {
  for (const level of ["1", "2", "3"]) console.log([choice.kinds.length, choice.sides ?? "-", level, ...(await time(choice, level))].join("\t"));
}
await browser.close();
