import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { demo, hashAfter, newPlayer } from "./stage.js";

const inQuarry = (x, y) => [x / 20, y / 12];

test("Quarry Beacon is won by clicks", async (t) => {
  const player = await newPlayer(t);
  await player.open(demo);
  await player.choose("Quarry Beacon");
  await player.choose("Arena", inQuarry(9, 6));
  await player.choose("Arena", inQuarry(10, 6));
  await player.endTurn();
  await player.chooseEach("guard", "guard");
  await player.endTurn();

  const actions = ["move scout 6 6", "move scout 10 6", "end", "shoot scout guard", "shoot scout guard", "end"];
  assert.ok(await player.sees("Play again"));
  assert.deepEqual(await player.savedGames(), []);
  await player.chooseEach("Title screen", "Saves");
  const save = JSON.parse(fs.readFileSync(await player.download("Download last battle"), "utf8"));
  assert.deepEqual(save.log.map((step) => step.action), actions);
  assert.equal(save.state.outcome, "blue");
  assert.equal(save.log.at(-1).hash, hashAfter({ op: "new", pack: "quarry-beacon" }, actions));
});

test("a push turn is played, with a hint", async (t) => {
  const player = await newPlayer(t);
  await player.open(demo);
  await player.choose("Dry Gulch");
  await player.press("h");
  assert.ok(await player.sees("More"));
  // The ram drives up to the barrel, and punches it east.
  await player.chooseEach("d4", "e4", "f4");
  const [pushed] = await player.savedGames();
  assert.notEqual(pushed.state.pieces.find((piece) => piece.id === "keg")?.at, "f4");
  await player.endTurn();

  const actions = ["move ram e4", "attack ram punch east", "end"];
  const [save] = await player.savedGames();
  assert.deepEqual(await player.actionsPlayed(), actions);
  assert.equal(save.log.at(-1).hash, hashAfter({ op: "new", pack: "convoy", encounter: "dry-gulch" }, actions));
});

test("the keyboard plays, and sound starts with the first click", async (t) => {
  const player = await newPlayer(t);
  await player.page.addInitScript(() => {
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...settings) {
      const node = create.apply(this, settings);
      window.listener = this.createAnalyser();
      node.connect(window.listener);
      return node;
    };
  });
  await player.open(demo);
  await player.choose("Quarry Beacon");
  await player.page.waitForFunction(() => {
    const samples = new Float32Array(window.listener.fftSize);
    window.listener.getFloatTimeDomainData(samples);
    return window.listener.context.state === "running" && samples.some((sample) => sample !== 0);
  });

  await player.choose("Arena", inQuarry(4, 6));
  await player.press("z");
  assert.deepEqual(await player.actionsPlayed(), []);
  await player.press("ArrowRight", "Enter");
  assert.match((await player.actionsPlayed()).join(), /^move scout/);
});

test("a gamepad plays", async (t) => {
  const player = await newPlayer(t);
  await player.page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  const press = async (index) => {
    await player.page.evaluate(async (index) => {
      for (const value of [1, 0]) {
        window.pad.buttons[index] = { pressed: value === 1, value };
        ++window.pad.timestamp;
        await new Promise(requestAnimationFrame);
      }
    }, index);
    await player.settle();
  };
  await player.open(demo);
  await player.choose("Quarry Beacon");
  await player.choose("scout"); // The pad's cursor goes on from the mouse's.
  const [a, right] = [0, 15];
  for (const button of [right, right, a]) await press(button);
  const [, x, y] = (await player.actionsPlayed()).join().match(/^move scout (\S+) (\S+)$/);
  // Two steps of half a metre from (2, 6), as near as the mouse's pixel was to that.
  assert.ok(Math.hypot(x - 3, y - 6) < 0.05, `${x} ${y}`);
});
