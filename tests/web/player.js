import assert from "node:assert/strict";

/** Plays with real clicks, taps and keys. It asks the page only where things are. */
export class Player {
  constructor(page, origin, hasTouch = false) {
    Object.assign(this, { page, frame: page.mainFrame(), origin, hasTouch });
  }

  async open(address) {
    await this.page.goto(this.origin + address);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  screen() {
    return this.frame.evaluate(() => window.sortie.screen());
  }

  /** Waits until nothing has been under way for longer than a double click takes. */
  async settle() {
    await this.frame.waitForFunction(() => window.sortie ?? document.querySelector("#retry")?.checkVisibility());
    assert.ok(await this.frame.evaluate(() => "sortie" in window), await this.frame.locator("#status").textContent());
    await this.frame.evaluate(async () => {
      let last = performance.now();
      for (let calm = 0; calm < 550; ) {
        await new Promise(requestAnimationFrame);
        // As the game does, count a slow frame as a short one.
        calm = window.sortie.screen().busy ? 0 : calm + Math.min(performance.now() - last, 100);
        last = performance.now();
      }
    });
  }

  async sees(name) {
    return (await this.screen()).spots.some((spot) => spot.name.startsWith(name));
  }

  /** All that can be read on the screen, as one text. */
  words() {
    return this.frame.evaluate(() => window.sortie.writing().lines.map((line) => line.text).join(" "));
  }

  /** Until the page has given up loading the game. Returns the reason that it shows. */
  async failure() {
    await this.page.locator("#retry").waitFor();
    return this.page.locator("#status").textContent();
  }

  async waitForNotice(part) {
    await this.frame.waitForFunction((text) => window.sortie?.screen().notices.join().toLowerCase().includes(text), part);
  }

  /** The left, top, width and height of a spot on the page, once it has been scrolled into view. */
  async areaOf(name) {
    const { size, spots } = await this.screen();
    const spot = spots.find((each) => each.name.startsWith(name));
    assert.ok(spot, `no '${name}' among ${spots.map((each) => each.name)}`);
    if (spot.hidden) {
      await this.swipe(size[1] / 2 - spot.area[1] - spot.area[3] / 2);
      const moved = (await this.screen()).spots.find((each) => each.name.startsWith(name));
      assert.notDeepEqual(moved.area, spot.area, `the page does not scroll to '${name}'`);
      return this.areaOf(name);
    }
    const canvas = await this.frame.locator("canvas").boundingBox();
    const [left, top, width, height] = spot.area.map((units) => (units * canvas.width) / size[0]);
    return [canvas.x + left, canvas.y + top, width, height];
  }

  /** Clicks or taps a spot, in its middle or at these parts of its width and height. */
  async hit(name, [across, down] = [0.5, 0.5]) {
    const [left, top, width, height] = await this.areaOf(name);
    const [x, y] = [left + width * across, top + height * down];
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Puts fingers on the page, and moves them to where `at` says as its share goes from 0 to 1. */
  async drawFingers(at) {
    const steps = [0, 0.25, 0.5, 0.75, 1].map(at);
    await (this.page.touch?.(steps) ?? this.#touchInChromium(steps));
    await this.settle();
  }

  async #touchInChromium([first, ...rest]) {
    const browser = await this.page.context().newCDPSession(this.page);
    const touch = (type, points) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await touch("touchStart", first);
    for (const points of rest) await touch("touchMove", points);
    await touch("touchEnd", []);
    await browser.detach();
  }

  /** Down the middle of the page, as far as it has room for. */
  async swipe(distance) {
    const { width, height } = await this.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
    const way = Math.max(-height / 2, Math.min(distance, height / 2));
    await this.drawFingers((share) => [[width / 2, height / 2 + way * (share - 0.5)]]);
  }

  /** Two fingers on either side of a spot, which start and end this far apart. */
  async pinch(name, from, to) {
    const [left, top, width, height] = await this.areaOf(name);
    await this.drawFingers((share) =>
      [-0.5, 0.5].map((side) => [left + width / 2 + side * (from + (to - from) * share), top + height / 2]),
    );
  }

  async choose(name, parts) {
    await this.hit(name, parts);
    await this.settle();
  }

  async chooseEach(...names) {
    for (const name of names) await this.choose(name);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async endTurn() {
    if (this.hasTouch) await this.choose("End Turn"); // The first tap previews it.
    await this.choose("End Turn");
    if (await this.sees("End Anyway")) await this.choose("End Anyway");
  }

  /** Every file that the browser has stored, from the one written last. */
  files(id = "sortie") {
    return this.frame.evaluate(async (id) => {
      const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answerTo((window.realOpen ?? indexedDB.open).call(indexedDB, `sortie/${id}`));
      const files = await answerTo(database.transaction("files").objectStore("files").getAll());
      database.close();
      files.sort((a, b) => b.time - a.time);
      return files.map(({ name, bytes }) => ({ name, json: JSON.parse(new TextDecoder().decode(bytes)) }));
    }, id);
  }

  async stored(name) {
    return (await this.files()).find((file) => file.name === name)?.json;
  }

  async savedGames(id) {
    return (await this.files(id)).filter((file) => file.name.startsWith("saves/")).map((file) => file.json);
  }

  /** In the battle that was saved last. One in which nothing is done is not saved. */
  async actionsPlayed() {
    return (await this.savedGames())[0]?.log.map((step) => step.action) ?? [];
  }

  /** A browser that refuses the page its clipboard gets the link in a dialog. */
  sharedLink() {
    return this.frame.evaluate(() => document.querySelector("[open] #address")?.value ?? navigator.clipboard.readText());
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(button)]);
    return download.path();
  }

  async openSave(file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose("Open a file")]);
    await chooser.setFiles(file);
    await this.settle();
  }
}
