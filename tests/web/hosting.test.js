import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { browserName, chromiumOnly, demo, newPlayer, origin, runtime, scratch } from "./stage.js";

test("all that an English game fetches is at most 3 MB gzipped", (t) => {
  const names = fs.readdirSync(runtime).filter((name) => !name.startsWith("chinese-"));
  const sizes = names.map((name) => gzipSync(fs.readFileSync(path.join(runtime, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes`);
  assert.ok(total <= 3_000_000);
});

test("the canvas fills the window in real pixels, and follows its size", async (t) => {
  const player = await newPlayer(t, { deviceScaleFactor: 2, viewport: { width: 700, height: 400 } });
  const pixels = () => player.page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]);
  await player.open(demo);
  assert.deepEqual(await pixels(), [1400, 800]);
  await player.page.setViewportSize({ width: 640, height: 420 });
  await player.settle();
  assert.deepEqual(await pixels(), [1280, 840]);
  await player.chooseEach("Dry Gulch", "d4", "e4");
  assert.deepEqual(await player.actionsPlayed(), ["move ram e4"]);
});

test("it plays in another site's iframe, which allows it no gamepads or clipboard", async (t) => {
  fs.writeFileSync(
    path.join(scratch, "host.html"),
    `<input autofocus><br><iframe width="800" height="450" allow="gamepad 'none'" src="${origin() + demo}?seed=5"></iframe>`,
  );
  const player = await newPlayer(t);
  await player.page.goto(`${origin("localhost")}/host.html`);
  player.frame = await (await player.page.waitForSelector("iframe")).contentFrame();
  await player.settle();
  await player.choose("Set out");
  await player.press("m");
  await player.choose("Copy link");
  assert.match(await player.sharedLink(), /\?seed=5$/);
});

const skip = browserName === "firefox" && "on this virtual screen, Firefox leaves full screen again by itself";
test("the Full screen switch follows the browser", { skip }, async (t) => {
  const player = await newPlayer(t);
  await player.open(demo);
  await player.chooseEach("Settings", "Full screen");
  assert.equal((await player.stored("settings.json")).full_screen, true);
  await player.page.evaluate(() => document.exitFullscreen());
  await player.settle();
  assert.equal((await player.stored("settings.json")).full_screen, false);
});

test("a bar shows while it loads", chromiumOnly("look at a page that has not loaded"), async (t) => {
  const { page } = await newPlayer(t);
  await page.route(/sortie\.wasm/, () => {});
  await page.goto(origin() + demo, { waitUntil: "commit" });
  await page.locator("progress").waitFor();
  assert.equal(await page.locator("#status").textContent(), "Loading…");
});

test("a failure to load is told plainly", async (t) => {
  const player = await newPlayer(t);
  const failures = [
    [/sortie\.wasm/, { status: 404 }, /404 for sortie\.wasm/],
    [/sortie\.wasm/, { body: "short" }, /only part of sortie\.wasm/],
    [/game\.json/, { body: "<html>" }, /game\.json is not/],
    [/sortie\.js$/, { status: 404 }, /scripts did not arrive/],
  ];
  for (const [file, answer, message] of failures) {
    await player.page.route(file, (route) => route.fulfill(answer), { times: 1 });
    await player.page.goto(origin() + demo);
    assert.match(await player.failure(), message);
  }
});

test("opened from disk, it says what to do", async (t) => {
  const player = await newPlayer(t);
  await player.page.goto(pathToFileURL(path.join(runtime, "index.html")).href);
  assert.match(await player.failure(), /from disk/);
});
