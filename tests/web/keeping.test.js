import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Player } from "./player.js";
import { demo, newPlayer, origin, root, scratch, serve } from "./stage.js";

test("a run from a link survives a reload, goes on, and opens on the desktop", async (t) => {
  const player = await newPlayer(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await player.open(`${demo}?seed=7`);
  await player.chooseEach("Set out", "Stop 1a");
  await player.reload();
  await player.choose("Continue");
  await player.choose("Start Battle");
  assert.equal((await player.savedGames())[0].battle.state.turn, 1);

  await player.reload();
  await player.choose("Saves");
  const file = await player.download("Download");
  const [opened] = serve([{ op: "load", path: file }]);
  const expected = serve([
    { op: "new-run", pack: "convoy", seed: 7 },
    { op: "act", action: "go 1a" },
    { op: "act", action: "end" },
  ]).at(-1);
  assert.deepEqual(opened.state, expected.state);
  // The protocol reaches every relic. A new player has some still to unlock, so may see other prizes.
  assert.ok(opened.run.locked.length > 0);
  const apartFromLocks = (run) => ({ ...run, locked: [], stops: run.stops.map((stop) => ({ ...stop, prize: "" })) });
  assert.deepEqual(apartFromLocks(opened.run), apartFromLocks(expected.run));

  await player.choose("Copy link");
  assert.equal(await player.sharedLink(), encodeURI(`${origin()}${demo}?seed=7`));
});

test("a desktop save opens, and a file that is no save is refused", async (t) => {
  const file = path.join(scratch, "from the desktop.json");
  serve([{ op: "new", pack: "quarry-beacon" }, { op: "act", action: "move scout 6 6" }, { op: "save", path: file }]);
  const player = await newPlayer(t);
  await player.open(demo);
  await player.choose("Saves");
  await player.openSave({ name: "data", mimeType: "text/plain", buffer: Buffer.from("{ not a save") });
  await player.waitForNotice("not a saved sortie game");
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
  await player.page.reload();
  await player.frame.waitForFunction(() => window.sortie?.screen().spots.some((spot) => spot.name === "End Turn"));
  assert.match(await player.page.evaluate(() => location.href), /\?puzzle=easy-3$/);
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
  const save = JSON.parse(fs.readFileSync(await player.download("Download"), "utf8"));
  assert.equal(save.log[0].action, "move ram e4");
});

test("a file that is replaced and then deleted stays deleted", async (t) => {
  const player = await newPlayer(t);
  await player.open(demo);
  const found = await player.page.evaluate(async () => {
    const [{ default: createProgram }, { Mirror }] = await Promise.all([import("./sortie.js"), import("./storage.js")]);
    const { FS } = await createProgram({ wasmBinary: await (await fetch("sortie.wasm")).arrayBuffer() });
    await Mirror.open(FS, "other", {});
    for (const name of ["old", "new"]) FS.writeFile(`/data/${name}`, name);
    FS.rename("/data/new", "/data/old");
    FS.unlink("/data/old");
    return FS.analyzePath("/data/old").exists;
  });
  assert.equal(found, false);
});

const secondTab = async (player) => {
  const tab = new Player(await player.page.context().newPage(), origin());
  await tab.open(demo);
  return tab;
};
const logsOf = async (player) =>
  (await player.savedGames()).map((save) => save.log.map((step) => step.action).join()).sort();

test("two tabs keep each other's settings and progress", async (t) => {
  const first = await newPlayer(t);
  await first.open(demo);
  const second = await secondTab(first);
  for (const [tab, setting, win] of [[first, "Large text", "one"], [second, "Reduced motion", "two"]]) {
    await tab.chooseEach("Settings", setting, "Back", "Saves");
    const buffer = Buffer.from(JSON.stringify({ sortie: "progress", format: 1, completed: [win] }));
    await tab.openSave({ name: "progress.json", mimeType: "application/json", buffer });
  }
  const settings = await first.stored("settings.json");
  assert.deepEqual([settings.large_text, settings.reduced_motion], [true, true]);
  assert.deepEqual((await first.stored("progress.json")).completed, ["one", "two"]);
  const downloaded = JSON.parse(fs.readFileSync(await second.download("Download progress"), "utf8"));
  assert.deepEqual(downloaded.completed, ["one", "two"]);
});

test("two tabs that go on with one battle each keep theirs", async (t) => {
  const first = await newPlayer(t);
  await first.open(demo);
  await first.chooseEach("Dry Gulch", "d4", "e4");
  const second = await secondTab(first);
  await second.chooseEach("Back to", "End Turn", "End Anyway");
  await second.page.close();
  await first.choose("f4");
  assert.deepEqual(await logsOf(first), ["move ram e4,attack ram punch east", "move ram e4,end"]);
});

test("a closed connection is opened again, a failed write is repeated, and storage is asked to last", async (t) => {
  const player = await newPlayer(t);
  await player.page.addInitScript(() => {
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (table, mode) {
      if (mode === "readwrite" && window.trouble === "closed") [window.trouble] = [this.close()];
      const begun = transaction.call(this, table, mode);
      if (mode === "readwrite" && window.trouble === "full") queueMicrotask(() => begun.abort());
      return begun;
    };
    Object.defineProperty(navigator, "storage", { value: { persist: async () => (window.hasAsked = true) } });
  });
  await player.open(demo);
  await player.page.evaluate(() => (window.trouble = "closed"));
  await player.chooseEach("Dry Gulch", "d4", "e4");
  assert.deepEqual(await logsOf(player), ["move ram e4"]);
  assert.ok(await player.page.evaluate(() => window.hasAsked));

  await player.page.evaluate(() => (window.trouble = "full"));
  await player.choose("f4");
  await player.waitForNotice("will store no more");
  await player.page.evaluate(() => (window.trouble = ""));
  await player.waitForNotice("saving works again");
  assert.deepEqual(await logsOf(player), ["move ram e4,attack ram punch east"]);
});

test("a slow open only delays the saves", async (t) => {
  const player = await newPlayer(t);
  await player.open(demo);
  await player.chooseEach("Dry Gulch", "d4", "e4");
  await player.page.addInitScript(() => {
    window.realOpen = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (...what) {
      const late = {};
      window.release = () => {
        const real = window.realOpen.apply(this, what);
        real.onsuccess = () => Object.assign(late, { result: real.result }).onsuccess();
      };
      return late;
    };
  });
  await player.reload();
  await player.choose("Quarry Beacon");
  await player.choose("Arena", [0.45, 0.5]);
  await player.chooseEach("Menu", "Title screen");
  await player.page.evaluate(() => window.release());
  await player.settle();
  assert.ok(await player.sees("Saved games (2)"));
  assert.deepEqual(await logsOf(player), ["move ram e4", "move scout 6 6"]);
});

test("what version 0.1.0 stored is all there", async (t) => {
  const player = await newPlayer(t);
  const folder = path.join(root, "tests/frozen/autosave-1");
  const files = fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]);
  fs.writeFileSync(path.join(scratch, "blank.html"), "<title></title>");
  await player.page.goto(`${origin()}/blank.html`);
  await player.page.evaluate(async (files) => {
    const opening = indexedDB.open("sortie/sortie", 1);
    opening.onupgradeneeded = () => {
      const table = opening.result.createObjectStore("files", { keyPath: "name" });
      for (const [name, text] of files) table.put({ name, bytes: new TextEncoder().encode(text), writer: 0.5, revision: 3 });
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, files);
  await player.open(demo);
  await player.reload();
  assert.ok(await player.sees("Saved games (3)"));
  assert.ok(await player.sees("Continue"));
  assert.equal((await player.files()).length, 3);
});
