import assert from "node:assert/strict";
import { test } from "node:test";

import { demo, newPlayer } from "./stage.js";

async function openIn(t, locale) {
  const player = await newPlayer(t, { locale });
  const fonts = [];
  player.page.on("requestfinished", (request) => request.url().endsWith(".otf") && fonts.push(request.url()));
  await player.open(demo);
  return { player, fonts };
}

test("the game speaks the browser's language until the player chooses another", async (t) => {
  const { player, fonts } = await openIn(t, "de-AT");
  await player.chooseEach("Optionen", "Sprache");
  assert.ok(await player.sees("Idioma"));
  assert.equal((await player.stored("settings.json")).language, "es");
  await player.reload();
  assert.ok(await player.sees("Ajustes"));
  assert.deepEqual(fonts, []);
});

test("the Chinese font is fetched when it is used, and the protocol stays English", async (t) => {
  const { player, fonts } = await openIn(t, "zh-CN");
  assert.ok(await player.sees("设置"));
  await player.settle();
  assert.equal(new Set(fonts).size, 2);
  const refusal = await player.frame.evaluate(() => {
    window.sortie.request({ op: "new", pack: "convoy" });
    return window.sortie.request({ op: "act", action: "move ram h8" });
  });
  assert.match(refusal.error, /^[ -~]+$/);
});

test("the page's own lines are translated, before the game has arrived and after", async (t) => {
  const player = await newPlayer(t, { locale: "es-MX" });
  await player.page.route(/sortie\.wasm/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await player.page.goto(player.origin + demo + "?seed=5");
  assert.equal(await player.failure(), "No se pudo cargar el juego: el servidor respondió 404 para sortie.wasm.");
  const retry = player.page.locator("#retry");
  assert.equal(await retry.textContent(), "Reintentar");
  const { x, y } = await retry.boundingBox();
  await player.page.mouse.click(x + 9, y + 9);
  await player.page.waitForFunction(() => window.sortie);
  await player.settle();
  await player.page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await player.choose("Partir");
  await player.press("m");
  await player.choose("Copiar enlace");
  assert.equal(await player.page.locator("label[for=address]").textContent(), "Copia este enlace");
  assert.match(await player.page.locator("#address").inputValue(), /\?seed=5$/);
});
