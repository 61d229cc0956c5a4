import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { demo, newPlayer, root, serve } from "./stage.js";

async function openPage(t) {
  const player = await newPlayer(t, { viewport: { width: 320, height: 180 } });
  await player.open(demo);
  return player.page;
}

test("golden replays give the hashes that they were stored with", async (t) => {
  const page = await openPage(t);
  const frozen = path.join(root, "tests/frozen");
  const files = fs
    .readdirSync(frozen)
    .flatMap((folder) => fs.readdirSync(path.join(frozen, folder)).map((name) => path.join(frozen, folder, name)))
    .filter((file) => /-(save|run)\.json$/.test(file));
  assert.ok(files.length >= 7);
  for (const file of files) {
    // Restoring plays the log again, and refuses or warns if any step's hash differs.
    const requests = [{ op: "restore", snapshot: fs.readFileSync(file, "utf8") }, { op: "actions" }];
    const replies = await page.evaluate((all) => all.map((each) => window.sortie.request(each)), requests);
    assert.ok(replies[0].ok && !replies[0].warning, file);
    assert.deepEqual(replies, serve(requests), file);
  }
});

test("seeded battles and runs get the same replies as natively, enemies and solver included", async (t) => {
  const page = await openPage(t);
  const encounters = ["convoy", "frontier", "quarry-beacon"].flatMap((pack) => {
    const folder = path.join(root, "packs", pack);
    const files = [folder, path.join(folder, "encounters")]
      .filter(fs.existsSync)
      .flatMap((each) => fs.readdirSync(each).map((name) => path.join(each, name)));
    const text = files.filter((file) => file.endsWith(".toml")).map((file) => fs.readFileSync(file, "utf8"));
    return [...text.join("\n").matchAll(/^\[encounters\.([\w-]+)\]/gm)].map(([, encounter]) => ({ pack, encounter }));
  });
  assert.ok(encounters.length >= 12);
  const openings = [
    ...encounters.map((each, seed) => ({ op: "new", seed, ...each })),
    ...["1", "2", "18446744073709551615"].map((seed) => ({ op: "new-run", pack: "convoy", seed })),
  ];
  for (const opening of openings) {
    const [requests, replies] = await page.evaluate((opening) => {
      const [requests, replies] = [[], []];
      const ask = (request) => {
        requests.push(request);
        replies.push(window.sortie.request(request));
        return replies.at(-1);
      };
      ask(opening);
      for (let step = 1; step <= (opening.op === "new" ? 30 : 150); ++step) {
        const { actions } = ask({ op: "actions" });
        if (actions.length === 0) break;
        const plan = ask({ op: "solve", nodes: 300 }).plan;
        ask({ op: "act", action: plan && step % 7 ? (plan[0] ?? "end") : actions[(step * 31) % actions.length] });
      }
      ask({ op: "snapshot" });
      return [requests, replies];
    }, opening);
    assert.ok(replies[0].ok, JSON.stringify(replies[0]));
    assert.deepEqual(replies, serve(requests), JSON.stringify(opening));
  }
});
