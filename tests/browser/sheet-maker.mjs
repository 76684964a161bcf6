// What the tests of the sheet maker do with it.

import { readFileSync } from "node:fs";

const PATIENCE = { timeout: 120_000 };

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Waits until the preview shows the pages that were last asked for. */
export const previewed = (page) => page.locator(".maker-preview:not([aria-busy]) .sheets").waitFor(PATIENCE);

/** Presses a button that makes sheets, and waits for their PDFs and their preview. */
export async function make(page, button = "Make the sheets") {
  await press(page, button);
  await page.getByRole("button", { name: "Download the sheets" }).waitFor(PATIENCE);
  await previewed(page);
}

/** The bytes of the file that a button saves. */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path());
}

/** The codes of each sheet that has been made. */
export const codes = async (page) => JSON.parse(await download(page, "Save the pack")).sheets.map((sheet) => sheet.codes);
