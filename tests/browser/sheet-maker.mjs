// What the tests of the sheet maker do with it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";

import { pencilproof } from "./harness.mjs";

const PATIENCE = { timeout: 120_000 };
export const NAMES_BOX = /ames, one on each line/;

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const tick = (page, kind) => page.locator(`.maker-card input[value="${kind}"]`).check();
export const typeNames = (page, text) => page.getByLabel(NAMES_BOX).fill(text);

/** Opens the folds that hold the rare options and the teacher's own parts. */
export const unfold = (page) => page.locator(".maker-fold").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));

/** Waits until the preview shows the form as it now is. */
export const previewed = (page) => page.locator(".maker-preview:not([aria-busy]) .sheets").waitFor(PATIENCE);

/** Waits until the whole set is made, or is refused, and gives what the page says of it. */
export async function outcome(page) {
  const status = page.locator(".maker-downloads:not([aria-busy]) .status");
  await status.waitFor(PATIENCE);
  return status.textContent();
}

/** The name and the bytes of the file that is saved after `act`. */
export async function saved(page, act) {
  const [file] = await Promise.all([page.waitForEvent("download", PATIENCE), act()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** The bytes of one file of the set, such as `key.pdf`. */
export async function download(page, name) {
  return (await saved(page, () => page.locator(`.maker-singles [data-file="${name}"]`).click(PATIENCE))).bytes;
}

export const downloadPack = async (page) => JSON.parse(await download(page, "pack.json"));

/** The codes of each sheet of the set. */
export const codes = async (page) => (await downloadPack(page)).sheets.map((sheet) => sheet.codes);

/** Drops a file on the page's heading. */
export async function drop(page, name, bytes) {
  const makeTransfer = ([name, base64]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    return transfer;
  };
  const dataTransfer = await page.evaluateHandle(makeTransfer, [name, Buffer.from(bytes).toString("base64")]);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
}

/** Drops a file, and waits until it is open. */
export async function open(page, name, bytes) {
  await drop(page, name, bytes);
  await page.getByText(`Opened ${name}.`).waitFor(PATIENCE);
}

/** The text of each page of a PDF, with single spaces. */
export function pagesOf(pdf) {
  const text = execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8", maxBuffer: 1 << 28 });
  return text.split("\f").slice(0, -1).map((page) => page.replace(/\s+/g, " "));
}

/** Widths and heights in points. */
export const PAPERS = { a4: [595, 842], letter: [612, 792] };

/** The number of pages in a PDF, and the size of the first. */
export function measure(pdf) {
  const info = execFileSync("pdfinfo", ["-"], { input: pdf, encoding: "utf8" });
  const size = /Page size:\s+([\d.]+) x ([\d.]+)/.exec(info).slice(1);
  return { pages: Number(/Pages:\s+(\d+)/.exec(info)[1]), size: size.map((side) => Math.round(side)) };
}

/** The files of a ZIP archive by their names, as Python's reader gives them. */
export function unzip(bytes) {
  const script = `import base64, io, json, sys, zipfile
archive = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))
print(json.dumps({name: base64.b64encode(archive.read(name)).decode() for name in archive.namelist()}))`;
  const listed = JSON.parse(execFileSync("python3", ["-c", script], { input: bytes, maxBuffer: 1 << 28 }));
  return Object.fromEntries(Object.entries(listed).map(([name, base64]) => [name, Buffer.from(base64, "base64")]));
}

/** Gives the tests of one file a folder for the command line's class sets. */
export function useFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "pencilproof-"));
  after(() => rmSync(folder, { recursive: true }));
  const at = (name) => path.join(folder, name);
  return {
    at,
    read: (name) => readFileSync(at(name)),
    pack: (out) => JSON.parse(readFileSync(at(`${out}/pack.json`))),
    /** Runs `worksheet` on a class list, into the folder `out`. */
    worksheet(out, list, ...flags) {
      writeFileSync(at(`${out}.txt`), list);
      pencilproof("worksheet", "--roster", at(`${out}.txt`), "--out", at(out), ...flags);
    },
  };
}
