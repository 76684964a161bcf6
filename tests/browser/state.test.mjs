// What a reader has done outlasts Back, a reload and a change of language, in every widget of the course.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { settled, useSite } from "./harness.mjs";

const site = useSite();
const QUICK = { reducedMotion: "reduce" };

/** In the page: takes two steps in every widget and question, and makes a choice wherever there is one. */
async function useEverything() {
  for (const steps of Pencilproof.stepsWithin(document.body)) {
    for (let step = 0; step < 2 && steps.position() < steps.last(); step += 1) await steps.go(steps.position() + 1);
  }
  document.querySelectorAll(".question:not(.bet) .choices li:not([data-right]) button").forEach((choice) => choice.click());
  for (const panel of document.querySelectorAll(".answering")) {
    panel.querySelector("[data-target]")?.click();
    const field = panel.querySelector("input[type=text]");
    if (field) Object.assign(field, { value: "2" }).dispatchEvent(new Event("input"));
    panel.querySelector("[data-reply]").click();
  }
}

/** In the page: what each widget and question shows, with its words or without. */
function showing(withWords) {
  return [...document.querySelectorAll(".live, .question")].map((part) => ({
    widget: part.parentElement.dataset.widget,
    step: Pencilproof.stepsWithin(part.parentElement).map((steps) => steps.position()),
    inputs: [...part.querySelectorAll("input, select")].map((input) => input.value),
    marks: [...part.querySelectorAll("button, details")].map((mark) => mark.open ?? mark.ariaPressed),
    outcome: part.dataset.outcome,
    colours: [...part.querySelectorAll(".stage [data-colour], .board [data-colour]")].map((vertex) => vertex.dataset.colour).join(""),
    score: withWords && part.querySelector(".score, .found, .answering .status")?.textContent,
  }));
}

test("every widget and question of every lesson is found as it was left", async () => {
  const lessons = readdirSync(site.folder).filter((name) => name.endsWith("-slides.html")).map((name) => name.replace("-slides", ""));
  const used = new Set();
  for (const [index, lesson] of lessons.entries()) {
    await site.visit(lesson, { ...QUICK, from: index % 2 ? "file" : "sub-path" }, async (page) => {
      const look = (withWords) => settled(page).then(() => page.evaluate(showing, withWords));
      const before = await look(true);
      await page.evaluate(useEverything);
      const left = await look(true);
      const wordless = await look(false);
      left.forEach((part, place) => JSON.stringify(part) !== JSON.stringify(before[place]) && used.add(part.widget));
      await page.goto(new URL("glossary.html", page.url()).href);
      await page.goBack();
      await page.reload();
      assert.deepEqual(await look(true), left, lesson);
      await page.getByRole("link", { name: "Español" }).click();
      await page.waitForURL(`**/es/${lesson}`);
      assert.deepEqual(await look(false), wordless, lesson);
    });
  }
  const named = lessons.flatMap((lesson) => [...readFileSync(path.join(site.folder, lesson), "utf8").matchAll(/data-widget="(.*?)"/g)]);
  assert.deepEqual(named.map(([, name]) => name).filter((name) => !used.has(name)), []);
});

test("the switch of languages can be reached from the middle of a lesson, and keeps the place and the bets", () =>
  site.visit("sprouts.html", QUICK, async (page) => {
    const grid = page.locator(".widget-sprouts-grid .live");
    await grid.getByRole("button", { name: "Second player" }).click();
    await grid.evaluate((live) => live.scrollIntoView({ block: "center" }));
    await page.locator(".is-out-of-view").getByRole("link", { name: "Español" }).click();
    await page.getByText("Apuestas ganadas: 1 de 1").waitFor();
    await page.waitForFunction(() => scrollY > 0);
    const { y, height } = await grid.boundingBox();
    assert.ok(y > -height / 2 && y + height / 2 < page.viewportSize().height, `${y}`);
  }));

test("state that does not suit the page is dropped, and a link that was cut short opens it afresh", async () => {
  const state = { "[data-widget=lights-play] 0": { round: 99, pressed: [] } };
  for (const carried of [encodeURIComponent(JSON.stringify({ hash: "", place: 0, state })), "%7B%22hash"]) {
    await site.visit(`lights-out.html#carried=${carried}`, {}, async (page) => {
      assert.equal(await page.locator("[data-widget]:not(.is-live)").count(), 0);
      assert.equal(new URL(page.url()).hash, "");
    });
  }
});
