// `npm test`: builds the course once, and runs the browser tests on it.
//
//   npm test -- FILE…          only these test files
//   npm test -- --others       then the tests of Firefox and WebKitGTK, on the same site
//   npm test -- --engine DIR   then the engine's tests again, on what `.ci/engine.mjs --out DIR` compiled

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";

import { REPO, build } from "./harness.mjs";

const HERE = path.join(REPO, "tests/browser");
const options = { engine: { type: "string" }, others: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const all = readdirSync(HERE).filter((name) => name.endsWith(".test.mjs"));

/** Runs a command that tests the built `site`. Its failure is this program's. */
function runOn(site, command, args) {
  const { status } = spawnSync(command, args, { env: { ...process.env, PENCILPROOF_SITE: site }, stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}

function runTests(site, files) {
  runOn(site, process.execPath, ["--test", "--test-concurrency=2", ...files]);
}

const scratch = mkdtempSync(path.join(tmpdir(), "pencilproof-"));
try {
  const site = build(scratch);
  runTests(site, positionals.length > 0 ? positionals : all.map((name) => path.join(HERE, name)));
  if (values.others) runOn(site, "npm", ["run", "--silent", "test:others"]);
  if (values.engine) {
    cpSync(values.engine, site, { recursive: true });
    runTests(site, [path.join(HERE, "engine.test.mjs")]);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
