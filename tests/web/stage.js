// What every browser test stands on: a browser, a plain file server, and the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { Player } from "./player.js";
import { Context } from "./webdriver.js";

export const browserName = process.env.SORTIE_BROWSER ?? "chromium";
/** The options of a test that needs Chromium's own protocol. */
export const chromiumOnly = (need) => ({ skip: browserName !== "chromium" && `only Chromium can ${need}` });

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const runtime = path.join(root, "build/web/site");
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "sortie-web-"));

export const sortie = (words, input = "") =>
  execFileSync(path.join(root, "build/release/sortie"), words, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, XDG_DATA_HOME: path.join(scratch, "data") },
  });

/** The native program's replies. */
export const serve = (requests) =>
  sortie(["serve"], requests.map((request) => JSON.stringify(request)).join("\n"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const hashAfter = (opening, actions) =>
  serve([opening, ...actions.map((action) => ({ op: "act", action }))]).at(-1).hash;

// No type for .wasm, and no other header: the least that a host might do.
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
let driven; // The profile in use, unless Playwright has it.
const server = http.createServer((request, response) => {
  if (driven?.intercept(request, response)) return;
  const name = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
  const file = path.join(scratch, name.replace(/\/$/, "/index.html"));
  if (!fs.existsSync(file)) return void response.writeHead(404).end();
  response.writeHead(200, { "Content-Type": types[path.extname(file)] ?? "application/octet-stream" });
  response.end(driven && file.endsWith(".html") ? driven.inject(fs.readFileSync(file, "utf8")) : fs.readFileSync(file));
});

export const origin = (host = "127.0.0.1") => `http://${host}:${server.address().port}`;
export const demo = "/some folder/demo/";

let browser;

before(async () => {
  fs.cpSync(runtime, path.join(scratch, demo), { recursive: true });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  if (browserName !== "chromium") return;
  browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--autoplay-policy=document-user-activation-required",
    ],
  });
});

after(async () => {
  await browser?.close();
  server.close();
  fs.rmSync(scratch, { recursive: true, maxRetries: 5 });
});

/** A browser profile of the test's own. The test fails if a page throws or asks another host. */
export async function newPlayer(test, options = {}) {
  options = { viewport: { width: 960, height: 540 }, ...options };
  const context = await (browser?.newContext(options) ?? Context.open(browserName, options, scratch));
  if (!browser) driven = context;
  context.setDefaultTimeout(120_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => {
    const url = request.url();
    if (/^(data|blob):/.test(url)) return;
    if (![origin(), origin("localhost"), "file://"].some((own) => url.startsWith(`${own}/`))) faults.push(url);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return new Player(await context.newPage(), origin(), Boolean(options.hasTouch));
}
