import assert from "node:assert/strict";
import { test } from "node:test";

import { browserName, chromiumOnly, demo, newPlayer } from "./stage.js";

// What their notches and rounded corners leave is the least that the game needs.
const upright = { width: 360, height: 721, insets: { top: 47, bottom: 34, left: 0, right: 0 } };
const sideways = { width: 734, height: 381, insets: { top: 0, bottom: 21, left: 47, right: 47 } };

async function hold(player, { width, height, insets }) {
  await player.devTools?.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await player.page.setViewportSize({ width, height });
}

async function openOnPhone(t, phone, query = "", options = {}) {
  const player = await newPlayer(t, { hasTouch: true, isMobile: true, deviceScaleFactor: 1.5, ...options });
  if (browserName === "chromium") player.devTools = await player.page.context().newCDPSession(player.page);
  await hold(player, phone);
  await player.open(demo + query);
  return player;
}

/** In the page: what is too small or cannot be read on one screen, from its top to its foot. */
function shortfallsOf(name) {
  const game = window.sortie;
  const canvas = document.querySelector("canvas");
  game.show(name);
  const { size, spots } = game.screen();
  const scale = canvas.getBoundingClientRect().width / size[0];
  // A board can be zoomed, so its cells and pieces may be smaller than a button.
  const found = spots
    .filter(({ area, on_board }) => Math.min(area[2], area[3]) * scale < (on_board ? 29.9 : 43.9))
    .map((spot) => `the target '${spot.name}' is ${spot.area}`);
  for (let before, now; before === undefined || before !== now; ) {
    const { lines, faults } = game.writing();
    if (lines.length === 0) found.push("nothing is written");
    found.push(...faults, ...lines.filter((line) => line.size * scale < 11.99).map((line) => `'${line.text}' is small`));
    if (!spots.some((spot) => spot.hidden)) break;
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: 400, bubbles: true, cancelable: true }));
    game.frame(0);
    [before, now] = [now ?? "", JSON.stringify(game.screen().spots)];
  }
  return [...new Set(found)].map((each) => `${name}: ${each}`);
}

for (const [way, phone] of Object.entries({ upright, sideways })) {
  test(`${way}, every screen is clear of the notch, with text of 12 pixels and targets of 44`, chromiumOnly("have a notch"), async (t) => {
    const { page } = await openOnPhone(t, phone);
    const { top, bottom, left, right } = phone.insets;
    assert.deepEqual(await page.locator("canvas").boundingBox(), {
      x: left,
      y: top,
      width: phone.width - left - right,
      height: phone.height - top - bottom,
    });
    const names = await page.evaluate(() => window.sortie.show());
    assert.ok(names.length >= 70);
    const found = [];
    for (const name of names) found.push(...(await page.evaluate(shortfallsOf, name)));
    assert.deepEqual(found, []);
  });
}

async function expectPinchToZoom(player, name) {
  const width = async () => (await player.areaOf(name))[2];
  const whole = await width();
  await player.pinch(name, 60, 130);
  assert.ok((await width()) > whole * 1.3);
  await player.pinch(name, 130, 50);
  assert.equal(await width(), whole);
}

test("a lesson speaks of taps, and is learnt by them", async (t) => {
  const player = await openOnPhone(t, sideways);
  await player.chooseEach("Learn to play", "Read the Enemy");
  assert.match(await player.words(), /Tap it to see what it does/);
  await player.chooseEach("e3", "b3", "b5", "b5");
  await player.endTurn();
  assert.ok(await player.sees("Next lesson"));
});

test("a shared puzzle is pinched and solved by touch, and then offers its link", async (t) => {
  const player = await openOnPhone(t, upright, "?puzzle=easy-3", { permissions: ["clipboard-read", "clipboard-write"] });
  await expectPinchToZoom(player, "c3");
  await player.chooseEach("b4", "Attack 1", "b5");
  assert.deepEqual(await player.actionsPlayed(), []);
  await player.chooseEach("b5", "a5", "Attack 1", "d5", "d5");
  await player.endTurn();
  assert.match(await player.words(), /Solved/);
  await player.choose("Copy link");
  assert.match(await player.sharedLink(), /\/\?puzzle=easy-3$/);
});

test("an arena is scrolled to, pinched and won by touch, while the phone is turned", async (t) => {
  const player = await openOnPhone(t, upright);
  await player.choose("Quarry Beacon");
  await expectPinchToZoom(player, "Arena");
  for (const across of [9, 9, 10, 10]) await player.choose("Arena", [across / 20, 0.5]);
  await player.endTurn();
  await hold(player, sideways);
  await player.settle();
  const [width, height] = (await player.screen()).size;
  assert.ok(width > height && height < 400);
  // The first tap previews a shot, and after it is fired the next one is previewed already.
  await player.chooseEach("guard", "guard", "guard");
  await player.endTurn();
  assert.match(await player.words(), /Victory/);
});

test("a run is played to its end by touch", async (t) => {
  const player = await openOnPhone(t, upright, "?seed=5");
  await player.chooseEach("Set out", "Stop 1a", "Drive on", "Start Battle", "Start Battle");
  // A squad that only watches soon loses its cargo.
  while (await player.sees("End Turn")) await player.endTurn();
  assert.match(await player.words(), /Defeat/);
  await player.choose((await player.screen()).spots[0].name);
  assert.ok(await player.sees("Same seed"));
  assert.equal((await player.stored("progress.json")).runs[0].seed, "5");
});
