import assert from "node:assert/strict";
import { test } from "node:test";

import { demo, newPlayer } from "./stage.js";

/** The native tests hold every screen to its least sizes in units, so a unit must be a whole CSS pixel. */
async function expectRoomy(player) {
  const { size, spots } = await player.screen();
  const scale = (await player.page.locator("canvas").boundingBox()).width / size[0];
  assert.ok(scale >= 0.999, `a unit is ${scale} pixels`);
  for (const { name, area, on_board } of spots)
    assert.ok(Math.min(area[2], area[3]) * scale >= (on_board ? 30 : 43.9), `${name} is ${area}`);
}

async function tapEach(player, ...names) {
  for (const name of names) {
    await player.choose(name);
    await expectRoomy(player);
  }
}

const onPhone = (t, viewport) => newPlayer(t, { hasTouch: true, isMobile: true, deviceScaleFactor: 1.5, viewport });

test("sideways, a finger previews with one tap and plays with the next", async (t) => {
  const player = await onPhone(t, { width: 844, height: 390 });
  await player.open(demo);
  await tapEach(player, "Dry Gulch", "d4", "e4");
  assert.deepEqual(await player.actionsPlayed(), []);
  await tapEach(player, "e4");
  assert.deepEqual(await player.actionsPlayed(), ["move ram e4"]);
});

test("upright, a finger scrolls to an arena and ends a turn in it, and the phone can be turned", async (t) => {
  const player = await onPhone(t, { width: 360, height: 640 });
  await player.open(demo);
  await expectRoomy(player);
  await tapEach(player, "Quarry Beacon");
  await player.endTurn();
  assert.deepEqual(await player.actionsPlayed(), ["end"]);
  await player.page.setViewportSize({ width: 640, height: 360 });
  await player.settle();
  assert.deepEqual((await player.screen()).size.map(Math.round), [640, 360]);
  await expectRoomy(player);
});

test("upright, a shared puzzle opens", async (t) => {
  const player = await onPhone(t, { width: 390, height: 720 });
  await player.open(`${demo}?puzzle=easy-3`);
  while (!(await player.sees("End Turn"))) await player.settle();
  await expectRoomy(player);
});
