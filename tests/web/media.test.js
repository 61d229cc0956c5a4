import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { countPixels } from "./pixels.js";
import { chromiumOnly, newPlayer, origin, root, scratch, sortie } from "./stage.js";

/** Exports a pack with these files and keys as the site `/NAME/`. */
function exportPack(name, files, keys) {
  const folder = path.join(scratch, `${name} pack`);
  fs.mkdirSync(folder);
  for (const [file, bytes] of Object.entries(files)) fs.writeFileSync(path.join(folder, file), bytes);
  fs.writeFileSync(
    path.join(folder, "pack.toml"),
    `format = 1
ruleset = "grid"
${keys}
units.hero.hp = 2
[encounters.duel]
map = "..\\n.."
pieces = [{ id = "a", unit = "hero", side = "squad", at = "a1" }, { id = "b", unit = "hero", side = "enemy", at = "b2" }]
`,
  );
  sortie(["export", folder, path.join(scratch, name)]);
}

test("a pack's SVG is drawn as the standard says, and loads nothing", async (t) => {
  const player = await newPlayer(t);
  const asked = [];
  player.page.on("request", (request) => asked.push(request.url()));
  const blue = await player.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4, height: 4 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "#00f" }).fillRect(0, 0, 4, 4);
    return canvas.toDataURL();
  });
  // Four squares: yellow times cyan, an embedded picture, a clone, and red that is clipped away.
  const logo = `<svg width="40" height="10"><title>R & D</title>
    <rect width="10" height="10" fill="yellow"/><rect width="10" height="10" fill="cyan" style="mix-blend-mode:multiply"/>
    <image x="10" width="10" height="10" xlink:href="${blue}"/>
    <defs><rect id="r" width="10" height="10"/></defs><use href="#r" x="20" fill="fuchsia"/>
    <clipPath id="c"><rect width="1" height="1"/></clipPath><rect x="30" width="10" height="10" fill="red" clip-path="url(#c)"/>
    <image width="40" height="10" href="${origin()}/outside.png"/>
    <foreignObject width="1" height="1"><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject></svg>`;
  exportPack("drawn", { "Logo.SVG": logo }, 'logo = "logo.svg"');
  await player.open("/drawn/");
  const counts = await countPixels(player.page, [[0, 255, 0], [0, 0, 255], [255, 0, 255], [255, 0, 0]]);
  for (const count of counts.slice(0, 3)) assert.ok(count > 5_000, `${counts}`);
  assert.equal(counts[3], 0);
  assert.deepEqual(asked.filter((url) => url.includes("outside")), []);
});

for (const file of ["tone.ogg", "tone-opus.ogg", "tone.mp3"]) {
  test(`${file} plays as music, at its pitch`, async (t) => {
    exportPack(file, { [file]: fs.readFileSync(path.join(root, "tests/sounds", file)) }, `music = "${file}"`);
    const player = await newPlayer(t);
    await player.page.addInitScript(() => {
      const connect = AudioNode.prototype.connect;
      AudioNode.prototype.connect = function (to) {
        window.ear = Object.assign(this.context.createAnalyser(), { fftSize: 8192 });
        connect.call(this, window.ear);
        return connect.call(this, to);
      };
    });
    await player.open(`/${file}/`);
    await player.press("x");
    // The tone is all that is heard: nothing outside it comes within 30 dB.
    await player.page.waitForFunction(() => {
      const levels = new Float32Array(window.ear.frequencyBinCount);
      window.ear.getFloatFrequencyData(levels);
      const isTone = (bin) => Math.abs((bin * window.ear.context.sampleRate) / window.ear.fftSize - 440) < 30;
      const loudest = (wanted) => Math.max(...levels.filter((_, bin) => isTone(bin) === wanted));
      return loudest(true) > Math.max(loudest(false) + 30, -60);
    });
  });
}

test("a key counts as the sign that it types, where that is bound", chromiumOnly("change the keyboard's layout"), async (t) => {
  const player = await newPlayer(t);
  await player.open("/some folder/demo/");
  await player.chooseEach("Settings", "Controls");
  await player.hit("hint key"); // The screen does not settle while it waits for a key.
  await player.frame.waitForFunction(() => window.sortie.screen().busy);
  // The 6 of a French keyboard.
  const keyboard = await player.page.context().newCDPSession(player.page);
  const key = { code: "Digit6", key: "-", windowsVirtualKeyCode: 54 };
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", text: "-", ...key });
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
  await player.waitForNotice("“zoom out” had that");
});
