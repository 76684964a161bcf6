// Remakes static/*-module.js, the engine as WebAssembly. That needs Rust's wasm32-unknown-unknown target.
//
//   node .ci/engine.mjs            remake the modules
//   node .ci/engine.mjs sheets     remake only those named
//   node .ci/engine.mjs --check    fail if any of their inputs has changed since, or the pupils' is too large
//   node .ci/engine.mjs --quick    larger, slower modules in less time, which --check refuses
//   node .ci/engine.mjs --out DIR  write them there, and not in static/
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

const ROOT = resolve(fileURLToPath(import.meta.url), "../..");
const options = { check: { type: "boolean" }, quick: { type: "boolean" }, out: { type: "string" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const OUT = values.out ?? join(ROOT, "static");
const TARGET = "wasm32-unknown-unknown";

/**
 * Each links only its own calls, which `calls` in src/web/mod.rs picks by feature. Pupils load the first, so it
 * must stay small. The teacher's tools load on demand, and may be of any size.
 */
const MODULES = [
  { name: "engine", feature: "", optLevel: "z", maxBytes: 750_000 },
  { name: "sheets", feature: "sheets-module", optLevel: 3 },
  { name: "class-list", feature: "class-lists", optLevel: "z" },
];

/** These decide how a module is compiled, though the compiler does not list them. One that is absent counts too. */
const BUILD_SETTINGS = [".cargo/config.toml", ".ci/engine.mjs", "Cargo.lock", "Cargo.toml"];

/**
 * Every file of the repository that went into `wasm`. Cargo lists beside it all that the compiler read, with
 * `include_str!` and `include_bytes!` too, and all that the build script watches. A new file can become an input
 * only through a change to one of these.
 */
function inputsOf(wasm) {
  const [rule] = readFileSync(wasm.replace(/\.wasm$/, ".d"), "utf8").split(/\r?\n/);
  // The list is a rule of Make: the target, and then its inputs, with a backslash before each space in a path.
  const [, ...listed] = rule.split(/(?<!\\) /).map((path) => resolve(ROOT, path.replaceAll("\\ ", " ")));
  const targetFolder = resolve(wasm, "../../..");
  const isWithin = (folder, path) => path.startsWith(folder + sep);
  // The folders in the list hold the course, which only the program embeds. What the build script writes comes
  // from files that are listed themselves.
  const files = listed.filter((path) => isWithin(ROOT, path) && !isWithin(targetFolder, path) && statSync(path).isFile());
  const inputs = files.map((path) => relative(ROOT, path).replaceAll(sep, "/"));
  if (!inputs.includes("src/lib.rs")) fail(`cannot read which files ${wasm} was made from`);
  return [...new Set([...BUILD_SETTINGS, ...inputs])].sort();
}

function hashOf(inputs) {
  const hash = createHash("sha256");
  for (const input of inputs) {
    const path = join(ROOT, input);
    const contents = existsSync(path) ? createHash("sha256").update(readFileSync(path)).digest("hex") : "absent";
    hash.update(`${input}\0${contents}\0`);
  }
  return hash.digest("hex");
}

/** Whether the text of a module records the hash that its inputs have now. */
function isFresh(made) {
  const inputs = made.match(/^\/\/ Inputs: (.*)$/m)?.[1];
  return inputs !== undefined && made.includes(`// Their hash: ${hashOf(JSON.parse(inputs))}\n`);
}

/** Gives the path of the module's WebAssembly. */
function compile({ feature, optLevel }, quick) {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  // Panic messages name source files, and must not show where this machine keeps them.
  const flags = [`--remap-path-prefix=${cargoHome}=cargo`, `--remap-path-prefix=${sysroot}=rust`];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  const args = ["rustc", "--locked", "--lib", "--no-default-features", `--features=${feature}`, "--crate-type=cdylib"];
  args.push(`--target=${TARGET}`, "--profile=wasm", "--message-format=json-render-diagnostics");
  if (quick) {
    args.push("--config=profile.wasm.lto='off'", "--config=profile.wasm.incremental=true");
    args.push("--config=profile.wasm.package.pencilproof.opt-level=1");
    args.push("--config=profile.wasm.package.pencilproof.codegen-units=256");
  } else {
    args.push(`--config=profile.wasm.package.pencilproof.opt-level=${JSON.stringify(optLevel)}`);
    // Between levels "s" and "z": small functions are inlined, and #[inline] does not make a large one so.
    args.push("--", "-Clink-arg=--compress-relocations", "-Cllvm-args=--inline-threshold=25 --inlinehint-threshold=25");
  }
  const stdio = ["ignore", "pipe", "inherit"];
  const report = execFileSync("cargo", args, { cwd: ROOT, env, stdio, encoding: "utf8", maxBuffer: Infinity });
  const files = report.trim().split("\n").flatMap((line) => JSON.parse(line).filenames ?? []);
  return files.find((file) => file.endsWith(".wasm"));
}

/** Function names and wasm-bindgen's notes, which no browser needs, are a seventh of the class-list module. */
function withoutCustomSections(wasm) {
  const HEADER_BYTES = 8;
  const kept = [wasm.subarray(0, HEADER_BYTES)];
  for (let start = HEADER_BYTES, end; start < wasm.length; start = end) {
    // A section is its id, which is 0 for a custom one, its size in LEB128, and its contents.
    let [size, shift, at] = [0, 0, start];
    do size |= (wasm[++at] & 127) << (7 * shift++);
    while (wasm[at] & 128);
    end = at + 1 + size;
    if (wasm[start] !== 0) kept.push(wasm.subarray(start, end));
  }
  return Buffer.concat(kept);
}

function remake(module, path, quick) {
  const wasm = compile(module, quick);
  const inputs = inputsOf(wasm);
  const packed = gzipSync(withoutCustomSections(readFileSync(wasm)), { level: 9 }).toString("base64");
  const lines = [
    "// Part of the engine as WebAssembly, gzipped and in base64. Remake it with `node .ci/engine.mjs`.",
    `// Inputs: ${JSON.stringify(inputs)}`,
    `// Their hash: ${quick ? "none, as this is a quick build" : hashOf(inputs)}`,
    `Pencilproof.engineModules["${module.name}"] = "${packed}";`,
  ];
  mkdirSync(OUT, { recursive: true });
  writeFileSync(path, lines.join("\n") + "\n");
}

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

const names = MODULES.map((module) => module.name);
if (positionals.some((name) => !names.includes(name))) fail(`the modules are ${names.join(", ")}`);
for (const module of MODULES.filter(({ name }) => positionals.length === 0 || positionals.includes(name))) {
  const file = `${module.name}-module.js`;
  const path = join(OUT, file);
  if (!values.check) {
    try {
      remake(module, path, values.quick);
    } catch (error) {
      fail(`${error.message.split("\n")[0]}\n  hint: run \`rustup target add ${TARGET}\``);
    }
  }
  const made = readFileSync(path, "utf8");
  const size = gzipSync(made).length;
  console.log(`${file}: ${Math.round(size / 1000)} KB compressed`);
  if (values.check && !isFresh(made)) {
    fail(`static/${file} was not made from the files as they are now\n  hint: run \`node .ci/engine.mjs\``);
  }
  if (!values.quick && size > (module.maxBytes ?? Infinity)) fail(`${file} must stay under ${module.maxBytes / 1000} KB compressed`);
}
