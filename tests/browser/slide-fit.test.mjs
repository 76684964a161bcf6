// Every slide of the course after every step, hint and check, in both languages and on both shapes of projector.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { useSite } from "./harness.mjs";
import { walkDeck } from "./slide-walk.mjs";

const site = useSite();
const SCREENS = [{ width: 1280, height: 720 }, { width: 1024, height: 768 }];

for (const viewport of SCREENS) {
  /** In pixels. A slide's own text is at least 24 on the wider screen, and as large a share of the narrower. */
  const least = { text: (24 * viewport.width) / 1280, letter: 12 };

  for (const folder of ["", "es/"]) {
    test(`a clicker goes through every deck of /${folder} at ${viewport.width}×${viewport.height}, and everything fits`, () =>
      site.visit(`${folder}index.html`, { viewport, reducedMotion: "reduce" }, async (page) => {
        const decks = readdirSync(site.folder).filter((name) => name.endsWith("-slides.html"));
        assert.equal(decks.length, 9, `${decks}`);
        const faults = [];
        for (const deck of decks) {
          await page.goto(new URL(deck, page.url()).href);
          faults.push(...(await page.evaluate(walkDeck, least)).map((fault) => deck + fault));
        }
        assert.deepEqual(faults, []);
      }));
  }
}
