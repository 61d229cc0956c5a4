import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Player } from "./player.js";
import { demo, hashAfter, newPlayer, origin, scratch, serve } from "./stage.js";

const hashOfFile = (file) => serve([{ op: "load", path: file }])[0].hash;

test("a run from a link survives a reload, goes on, and opens on the desktop", async (t) => {
  const player = await newPlayer(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await player.open(`${demo}?seed=7`);
  await player.chooseEach("Set out", "Stop 1a");
  await player.reload();
  await player.choose("Continue");
  await player.choose("Start Battle");
  assert.equal((await player.stored("run.json")).battle.state.turn, 1);

  await player.reload();
  await player.choose("Saves");
  const file = await player.download("Download run");
  assert.equal(hashOfFile(file), hashAfter({ op: "new-run", pack: "convoy", seed: 7 }, ["go 1a", "end"]));

  await player.chooseEach("Saves", "Copy link");
  assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), encodeURI(`${origin()}${demo}?seed=7`));
});

test("a desktop save opens, and a file that is no save is refused", async (t) => {
  const file = path.join(scratch, "from the desktop.json");
  serve([{ op: "new", pack: "quarry-beacon" }, { op: "act", action: "move scout 6 6" }, { op: "save", path: file }]);
  const player = await newPlayer(t);
  await player.open(demo);
  await player.choose("Saves");
  await player.openSave({ name: "data", mimeType: "text/plain", buffer: Buffer.from("{ not a save") });
  await player.waitForNotice("cannot be opened");
  await player.choose("Saves");
  await player.openSave(file);
  await player.choose("Arena", [0.5, 0.5]);
  assert.deepEqual(await player.actionsPlayed(), ["move scout 6 6", "move scout 10 6"]);
});

test("settings survive a reload", async (t) => {
  const player = await newPlayer(t);
  await player.open(demo);
  await player.chooseEach("Settings", "Large text");
  await player.reload();
  await player.chooseEach("Settings", "Reduced motion");
  const settings = await player.stored("settings.json");
  assert.deepEqual([settings.large_text, settings.reduced_motion], [true, true]);
});

test("a link opens a puzzle, and a bad link says so", async (t) => {
  const player = await newPlayer(t);
  await player.open(`${demo}?puzzle=easy-3`);
  await player.frame.waitForFunction(() => window.sortie.screen().spots.some((spot) => spot.name === "End Turn"));
  await player.settle();
  await player.choose("Menu");
  assert.ok(await player.sees("Copy link"));
  await player.open(`${demo}?seed=many`);
  await player.waitForNotice("'many'");
});

test("blocked storage gets a notice, and the game still plays and downloads", async (t) => {
  const player = await newPlayer(t);
  await player.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await player.page.goto(origin() + demo);
  await player.waitForNotice("blocks storage");
  await player.settle();
  await player.chooseEach("Dry Gulch", "d4", "e4", "Menu", "Title", "Saves");
  const save = JSON.parse(fs.readFileSync(await player.download("Download battle"), "utf8"));
  assert.equal(save.log[0].action, "move ram e4");
});

test("a file that is replaced and then deleted stays deleted", async (t) => {
  const player = await newPlayer(t);
  await player.open(demo);
  const found = await player.page.evaluate(async () => {
    const [{ default: createProgram }, { Mirror }] = await Promise.all([import("./sortie.js"), import("./storage.js")]);
    const { FS } = await createProgram({ wasmBinary: await (await fetch("sortie.wasm")).arrayBuffer() });
    await Mirror.open(FS, "other", () => {});
    for (const name of ["old", "new"]) FS.writeFile(`/data/${name}`, name);
    FS.rename("/data/new", "/data/old");
    FS.unlink("/data/old");
    return FS.analyzePath("/data/old").exists;
  });
  assert.equal(found, false);
});

test("a tab that has fallen behind does not overwrite a newer save", async (t) => {
  const stale = await newPlayer(t);
  await stale.open(demo);
  const fresh = new Player(await stale.page.context().newPage(), origin());
  await fresh.open(demo);
  await fresh.chooseEach("Dry Gulch", "d4", "e4");
  await fresh.page.close();
  await stale.choose("Quarry Beacon");
  await stale.waitForNotice("another tab");
  assert.deepEqual(await stale.actionsPlayed(), ["move ram e4"]);
});
