// Firefox and WebKitGTK as Debian builds them, behind one small interface. WebKit needs a display.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** In centimetres. */
const PAPERS = { a4: { width: 21, height: 29.7 }, letter: { width: 21.59, height: 27.94 } };

/** A mouse that goes down at the first point, and comes up at the last. */
function dragging(points) {
  const [first, ...rest] = points.map(([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
  const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
  return [{ type: "pointer", id: "mouse", actions }];
}

/** Firefox speaks WebDriver BiDi itself. Playwright's version of that needs commands that the ESR lacks. */
async function launchFirefox() {
  const profile = mkdtempSync(path.join(tmpdir(), "pencilproof-"));
  const downloads = path.join(profile, "downloads");
  mkdirSync(downloads);
  const preferences = {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    // A PDF is saved, and is not opened in a tab of its own.
    "pdfjs.disabled": true,
    // As readers have it. Firefox turns this off when it is driven.
    "security.fileuri.strict_origin_policy": true,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(path.join(profile, "user.js"), lines.join(""));
  const flags = ["--headless", "--profile", profile, "--remote-debugging-port", "0"];
  const program = spawn(process.env.FIREFOX ?? "firefox-esr", flags, { stdio: ["ignore", "ignore", "pipe"] });
  const address = await new Promise((found, failed) => {
    program.on("error", failed).on("exit", () => failed(new Error("Firefox did not start")));
    program.stderr.on("data", (text) => /ws:\S+/.test(text) && found(/ws:\S+/.exec(text)[0]));
  });
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  const waiting = [];
  socket.onmessage = ({ data }) => waiting[JSON.parse(data).id]?.(JSON.parse(data));
  async function send(method, params = {}) {
    const reply = await new Promise((done) => socket.send(JSON.stringify({ id: waiting.push(done) - 1, method, params })));
    if (reply.error || reply.result.exceptionDetails) throw new Error(`${method}: ${JSON.stringify(reply)}`);
    return reply.result;
  }
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  const go = (url) => send("browsingContext.navigate", { context, url, wait: "complete" });
  return {
    go,
    downloads,
    back: () => send("browsingContext.traverseHistory", { context, delta: -1 }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    async run(script, argument) {
      const expression = `JSON.stringify((${script})(${JSON.stringify(argument)}))`;
      return JSON.parse((await send("script.evaluate", { expression, target: { context }, awaitPromise: false })).result.value);
    },
    drag: (points) => send("input.performActions", { context, actions: dragging(points) }),
    async print(url, paper, file) {
      await go(url);
      writeFileSync(file, (await send("browsingContext.print", { context, page: PAPERS[paper] })).data, "base64");
    },
    async close() {
      socket.close();
      program.kill();
      await once(program, "exit");
      rmSync(profile, { recursive: true, maxRetries: 5 });
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

async function launchWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  async function send(route, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  }
  for (let tries = 0; tries < 100 && !(await send("status", undefined, "GET").catch(() => null)); tries += 1) await sleep(100);
  const { sessionId } = await send("session", { capabilities: {} }).catch((error) => {
    driver.kill();
    throw error;
  });
  const command = (route, body = {}) => send(`session/${sessionId}/${route}`, body);
  return {
    go: (url) => command("url", { url }),
    back: () => command("back"),
    reload: () => command("refresh"),
    run: (script, argument = null) => command("execute/sync", { script: `return (${script})(...arguments)`, args: [argument] }),
    drag: (points) => command("actions", { actions: dragging(points) }),
    // Its WebDriver cannot print.
    print: (...args) => execFileSync("/usr/bin/python3", [fileURLToPath(new URL("webkit-print.py", import.meta.url)), ...args], { stdio: "pipe" }),
    close: () => send(`session/${sessionId}`, undefined, "DELETE").finally(() => driver.kill()),
  };
}

export const BROWSERS = { Firefox: launchFirefox, WebKit: launchWebKit };
