import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { countPixels } from "./pixels.js";
import { demo, newPlayer, scratch, sortie } from "./stage.js";

const title = "</title><img src=x onerror=alert(1)> & 'Ünï'";

/** A pack whose hero is a magenta PNG and whose foe is a green SVG. */
async function writePack(page) {
  const folder = path.join(scratch, "my pack");
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "#f0f" }).fillRect(0, 0, 64, 64);
    return canvas.toDataURL().split(",")[1];
  });
  fs.mkdirSync(path.join(folder, "árt"), { recursive: true });
  fs.writeFileSync(path.join(folder, "árt/Hero.png"), png, "base64");
  fs.writeFileSync(
    path.join(folder, "árt/foe.svg"),
    '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><rect width="64" height="64" fill="#0f0"/></svg>',
  );
  fs.writeFileSync(
    path.join(folder, "pack.toml"),
    `format = 1
ruleset = "grid"
name = "${title}"
icon = "árt/foe.svg"
units.hero = { hp = 2, move = 2, art = "árt/hero.png" }
units.foe = { hp = 2, art = "árt/foe.svg" }
[encounters.duel]
name = "Duel"
map = "....\\n....\\n...."
pieces = [
  { id = "me", unit = "hero", side = "squad", at = "a3" },
  { id = "it", unit = "foe", side = "enemy", at = "d1" },
]
`,
  );
  return folder;
}

test("an exported pack plays with its own art and title, and keeps its saves apart", async (t) => {
  const player = await newPlayer(t);
  sortie(["export", await writePack(player.page), path.join(scratch, "mine"), "--id", "mine"]);
  await player.open("/mine/");
  assert.equal(await player.page.title(), title);
  assert.equal(await player.page.locator("img").count(), 0);
  assert.match(await player.page.locator("#icon").evaluate((link) => link.href), /^blob:/);

  await player.choose("Duel");
  for (const count of await countPixels(player.page, [[255, 0, 255], [0, 255, 0]])) assert.ok(count > 500);
  await player.chooseEach("a3", "b3");
  assert.equal((await player.savedGames("mine"))[0].log[0].action, "move me b3");
  await player.open(demo);
  assert.deepEqual(await player.savedGames(), []);

  const licences = fs.readFileSync(path.join(scratch, "mine/licences.txt"), "utf8");
  for (const name of ["Sortie", "SDL", "SDL_image", "SDL_ttf", "FreeType", "Inter", "fmt", "JSON", "toml++", "pugixml", "utf8proc", "stb_image", "Emscripten"])
    assert.ok(licences.includes(`== ${name}`), name);
});

test("an exported shipped pack has its run", async (t) => {
  sortie(["export", "convoy", path.join(scratch, "convoy")]);
  const player = await newPlayer(t);
  await player.open("/convoy/?seed=3");
  await player.choose("Set out");
  assert.ok(await player.sees("Stop 1a"));
});

test("a game in one file plays from disk, and keeps its saves when it is exported again", async (t) => {
  const player = await newPlayer(t);
  const file = path.join(scratch, "my game.html");
  const pack = await writePack(player.page);
  sortie(["export", pack, file]);
  await player.page.goto(pathToFileURL(file).href);
  await player.settle();
  assert.equal(await player.page.title(), title);
  await player.choose("Duel");
  for (const count of await countPixels(player.page, [[255, 0, 255], [0, 255, 0]])) assert.ok(count > 500);
  await player.chooseEach("a3", "b3");
  sortie(["export", pack, file]);
  await player.reload();
  assert.ok(await player.sees("Back to Duel"));
});
