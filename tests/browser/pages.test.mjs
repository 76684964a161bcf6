// What must hold on every page of the course. Each widget's own test drives it.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { DESKTOP, PHONE, assertAccessible, assertFits, useSite } from "./harness.mjs";

const site = useSite();
const BUDGET = 200_000;
const MIN_LESSONS = 9;

/** Slides have their own test. */
const isPage = (name) => name.endsWith(".html") && !name.endsWith("-slides.html");
/** Only lessons have handouts. */
const isLesson = (name) => !name.includes("/") && existsSync(path.join(site.folder, name.replace(/html$/, "pdf")));

/**
 * Runs `check` as a subtest for every page at the top, and for a printable sheet and its key, or for those of
 * them that are `wanted`. It gives the number of widgets that it looked at.
 */
async function everyPage(context, check, wanted = () => true) {
  const all = readdirSync(site.folder, { recursive: true }).filter((name) => isPage(name)).sort();
  const isTop = (name) => !name.includes(path.sep);
  const sheets = all.filter((name) => !isTop(name) && !name.startsWith(`es${path.sep}`)).slice(0, 2);
  const names = [...all.filter(isTop), ...sheets].map((name) => name.replaceAll(path.sep, "/")).filter(wanted);
  assert.ok(names.includes("index.html") && names.filter(isLesson).length >= MIN_LESSONS && sheets.length === 2, `${all}`);
  let widgets = 0;
  for (const name of names) await context.test(name, async () => void (widgets += await check(name)));
  assert.ok(widgets >= MIN_LESSONS, `only ${widgets} widgets were checked`);
}

const unfold = (page) => page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));

/** Fails unless each widget shows just its live part, or just its stills. Gives their number. */
async function assertWidgetsShow(page, part) {
  const widgets = await page.locator("[data-widget]").all();
  for (const widget of widgets) {
    const name = await widget.getAttribute("data-widget");
    assert.equal(await widget.locator("> .live").isVisible(), part === "live", `${name}: live part`);
    const hasStills = (await widget.locator("> .stills svg").count()) > 0;
    assert.equal(await widget.locator("> .stills").isVisible(), hasStills && part === "stills", `${name}: stills`);
  }
  return widgets.length;
}

for (const [title, options] of [
  ["on a phone, in the dark, from a folder", { ...PHONE, colorScheme: "dark", reducedMotion: "reduce" }],
  ["on a laptop, in the light, from a sub-path", { ...DESKTOP, from: "sub-path" }],
]) {
  test(title, (context) =>
    everyPage(context, (name) =>
      site.visit(name, options, async (page) => {
        await unfold(page);
        const widgets = await assertWidgetsShow(page, "live");
        await assertFits(page);
        await assertAccessible(page);
        assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);
        await page.setViewportSize({ width: 1920, height: 1080 });
        await assertFits(page);
        return widgets;
      }),
    ),
  );
}

test("every style that stops selection stops it in Safari too", () => {
  const styles = readdirSync(site.folder, { recursive: true }).filter((name) => name.endsWith(".css"));
  const all = styles.map((name) => readFileSync(path.join(site.folder, name), "utf8")).join("\n");
  const prefixed = all.match(/-webkit-user-select: none;\s+user-select: none/g);
  assert.equal(all.match(/\suser-select/g).length, prefixed.length);
});

test("with scripts off, widgets are stills", (context) =>
  everyPage(context, (name) =>
    site.visit(name, { ...PHONE, javaScriptEnabled: false }, async (page) => {
      await unfold(page);
      const widgets = await assertWidgetsShow(page, "stills");
      await assertFits(page);
      return widgets;
    }),
  ));

// A play page or a tool needs the engine at once, and may print itself.
test("a lesson loads within its budget, fonts aside, and prints its widgets as stills", (context) => {
  const check = (name) =>
    site.visit(name, {}, async (page) => {
      const loaded = new Set();
      page.on("request", (request) => loaded.add(request.url()));
      await page.reload({ waitUntil: "networkidle" });
      const files = [...loaded].filter((url) => url.startsWith("file:") && !url.endsWith(".woff2"));
      const size = files.reduce((sum, url) => sum + gzipSync(readFileSync(fileURLToPath(url))).length, 0);
      context.diagnostic(`${name}: ${Math.round(size / 1000)} KB in ${files.length} files`);
      assert.ok(files.length >= 3 && size < BUDGET, `${size} bytes in ${files}`);

      await page.emulateMedia({ media: "print" });
      await unfold(page);
      const widgets = await assertWidgetsShow(page, "stills");
      assert.equal(await page.locator("[data-widget]:not(:has(> .stills svg))").count(), 0);
      return widgets;
    });
  return everyPage(context, check, (name) => isLesson(name) || name === "index.html");
});
