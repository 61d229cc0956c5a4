// Firefox and WebKit as the system packages them, which Playwright cannot drive. This gives the
// tests the part of Playwright's interface that they use, through the standard WebDriver protocol.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const browsers = {
  firefox: {
    driver: "geckodriver",
    capabilities: ({ deviceScaleFactor = 1, hasTouch }) => ({
      "moz:firefoxOptions": {
        prefs: {
          "layout.css.devPixelsPerPx": `${deviceScaleFactor}`,
          "dom.w3c_touch_events.enabled": hasTouch ? 1 : 0,
          "media.autoplay.default": 1,
          "security.fileuri.strict_origin_policy": true, // As it is without a driver.
          "webgl.force-enabled": true,
        },
      },
    }),
  },
  webkit: { driver: "WebKitWebDriver", capabilities: () => ({}) },
};
const keys = { Enter: "\uE007", ArrowRight: "\uE014" };

async function until(what, ask) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await pause(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** In the page, first of all: what WebDriver has no command for. */
function prepare(locale) {
  const report = (error) => navigator.sendBeacon("/fault", `${error}\n${error?.stack}`);
  window.addEventListener("error", (event) => report(event.error ?? event.message));
  window.addEventListener("unhandledrejection", (event) => report(event.reason));
  if (locale) Object.defineProperties(navigator, { language: { value: locale }, languages: { value: [locale] } });
  HTMLAnchorElement.prototype.click = function () {
    window.download = this.href;
  };
  HTMLInputElement.prototype.click = function () {
    window.filechooser = this.id;
  };
  const write = navigator.clipboard.writeText.bind(navigator.clipboard);
  navigator.clipboard.writeText = (text) => write(text).then(() => (navigator.clipboard.readText = async () => text));
}

/** In the page: WebKit's driver has no fingers. */
function touchBySignal(steps) {
  const target = document.querySelector("canvas");
  steps.concat([steps.at(-1)]).forEach((points, step) => {
    const type = step === 0 ? "touchstart" : step < steps.length ? "touchmove" : "touchend";
    const changedTouches = points.map(([clientX, clientY], identifier) => ({ identifier, target, clientX, clientY }));
    const touches = type === "touchend" ? [] : changedTouches;
    target.dispatchEvent(Object.assign(new Event(type, { bubbles: true }), { touches, targetTouches: touches, changedTouches }));
  });
}

/** A tab, or the first iframe in one. */
class Page {
  #context;
  #handle;
  #outer;
  #inner; // Firefox's driver sends input to an iframe only from inside it.

  constructor(context, handle, outer) {
    [this.#context, this.#handle, this.#outer] = [context, handle, outer];
  }

  #send(method, command, body) {
    return this.#context.inTurn(async (send) => {
      if (this.#context.current !== this) {
        // Choosing a window would take the keyboard from its iframe.
        if (this.#context.current?.#handle !== this.#handle) await send("POST", "/window", { handle: this.#handle });
        await send("POST", "/frame", { id: null });
        if (this.#outer) await send("POST", "/frame", { id: 0 });
      }
      this.#context.current = this;
      return send(method, command, body);
    });
  }

  async #act(...actions) {
    await (this.#inner ?? this).#send("POST", "/actions", { actions });
  }

  #point(pointerType, steps) {
    const way = (finger) => steps.map((points) => points[finger].map(Math.round));
    return this.#act(
      ...steps[0].map((_, finger) => {
        const [first, ...rest] = way(finger).map(([x, y]) => ({ type: "pointerMove", x, y, duration: 0 }));
        const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
        return { type: "pointer", id: pointerType + finger, parameters: { pointerType }, actions };
      }),
    );
  }

  context = () => this.#context;
  mainFrame = () => this;
  on = (_, listener) => this.#context.on("request", listener);
  route = (pattern, handler) => void this.#context.routes.set(pattern, handler);
  addInitScript = (script) => void this.#context.scripts.push(`(${script})();`);
  goto = (url) => this.#send("POST", "/url", { url: new URL(url).href });
  reload = () => this.#send("POST", "/refresh", {});
  close = () => this.#send("DELETE", "/window");
  title = () => this.#send("GET", "/title");
  screenshot = async () => Buffer.from(await this.#send("GET", "/screenshot"), "base64");
  waitForFunction = (script, argument) => until(script, () => this.evaluate(`async (a) => Boolean(await (${script})(a))`, argument));
  waitForSelector = () => {
    const frame = new Page(this.#context, this.#handle, this);
    if (this.#context.name === "firefox") this.#inner = frame;
    return { contentFrame: () => frame };
  };
  touch = (steps) => (this.#context.name === "webkit" ? this.evaluate(touchBySignal, steps) : this.#point("touch", steps));
  mouse = { click: (x, y) => this.#point("mouse", [[[x, y]]]) };
  touchscreen = { tap: (x, y) => this.touch([[[x, y]]]) };
  keyboard = {
    press: (key) => this.#act({ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: keys[key] ?? key })) }),
  };

  /** It runs as a script of the page's own, since a driver's sandbox may see other globals. */
  async evaluate(script, argument) {
    const source = `(async () => (${script})(${JSON.stringify(argument) ?? ""}))().then((value) => ({ value }), (error) => ({ error: String(error) + error.stack })).then((answer) => document.dispatchEvent(new CustomEvent("answer", { detail: JSON.stringify(answer) })))`;
    const { value, error } = JSON.parse(
      await this.#send("POST", "/execute/async", {
        script: `document.addEventListener("answer", (event) => arguments[1](event.detail), { once: true });
                 document.documentElement.appendChild(Object.assign(document.createElement("script"), { text: arguments[0] })).remove();`,
        args: [source],
      }),
    ) ?? {}; // The page has gone on to another.
    if (error) throw new Error(error);
    return value;
  }

  locator(selector) {
    const evaluate = (script) => this.evaluate(`(selector) => (${script})(document.querySelector(selector))`, selector);
    return {
      evaluate,
      count: () => this.evaluate((all) => document.querySelectorAll(all).length, selector),
      textContent: () => evaluate((element) => element.textContent),
      inputValue: () => evaluate((element) => element.value),
      waitFor: () => until(selector, () => evaluate((element) => element?.checkVisibility())),
      boundingBox: async () => {
        const { x, y, width, height } = await evaluate((element) => element.getBoundingClientRect().toJSON());
        const from = this.#outer && !this.#outer.#inner ? await this.#outer.locator("iframe").boundingBox() : { x: 0, y: 0 };
        return { x: from.x + x, y: from.y + y, width, height };
      },
    };
  }

  setViewportSize({ width, height }) {
    return until("the window's size", async () => {
      const outer = await this.#send("GET", "/window/rect");
      const [wider, taller] = await this.evaluate(([x, y]) => [x - innerWidth, y - innerHeight], [width, height]);
      await this.#send("POST", "/window/rect", { width: outer.width + wider, height: outer.height + taller });
      // A browser's window cannot be as narrow as a phone.
      return taller === 0 && (wider === 0 || width < 500);
    });
  }

  async waitForEvent(name) {
    const found = await until(name, () => this.evaluate((key) => [window[key], delete window[key]][0], name));
    const file = path.join(this.#context.folder, "download");
    return {
      path: async () => {
        fs.writeFileSync(file, await this.evaluate(async (address) => (await fetch(address)).text(), found));
        return file;
      },
      setFiles: (chosen) =>
        this.evaluate(
          ([id, name, text]) => {
            const list = new DataTransfer();
            list.items.add(new File([text], name));
            Object.assign(document.getElementById(id), { files: list.files }).dispatchEvent(new Event("change"));
          },
          [found, chosen.name ?? path.basename(chosen), `${chosen.buffer ?? fs.readFileSync(chosen)}`],
        ),
    };
  }
}

/** A browser with a new profile. The tests' server calls `intercept` and `inject`. */
export class Context extends EventEmitter {
  routes = new Map();
  #queue = Promise.resolve();
  #address;
  #driver;

  static async open(name, options, scratch) {
    const context = Object.assign(new Context(), { name, options, folder: fs.mkdtempSync(path.join(scratch, name)) });
    context.scripts = [`(${prepare})(${JSON.stringify(options.locale)});`];
    await context.#start().catch(async (error) => {
      await context.close();
      throw error;
    });
    return context;
  }

  async #start() {
    const free = net.createServer().listen(0, "127.0.0.1");
    await once(free, "listening");
    const { port } = free.address();
    await once(free.close(), "close");
    const { driver, capabilities } = browsers[this.name];
    const scale = this.name === "webkit" ? { GDK_SCALE: `${Math.floor(this.options.deviceScaleFactor ?? 1)}` } : {};
    const more = this.name === "firefox" ? ["--websocket-port=0"] : [];
    this.#driver = spawn(driver, [`--port=${port}`, "--host=127.0.0.1", ...more], {
      stdio: "ignore",
      detached: true,
      env: { ...process.env, ...scale, HOME: this.folder, TMPDIR: this.folder },
    });
    this.#address = `http://127.0.0.1:${port}`;
    await until(driver, () => fetch(`${this.#address}/status`).catch(() => null));
    const alwaysMatch = { ...capabilities(this.options), pageLoadStrategy: "normal", timeouts: { script: 120_000 } };
    this.#address += `/session/${(await this.#send("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  }

  #send = async (method, command, body) => {
    const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const { value } = await (await fetch(this.#address + command, request)).json();
    if (value?.error) throw new Error(`${command}: ${value.error}: ${value.message}`);
    return value;
  };

  /** A session does one thing at a time. */
  inTurn(work) {
    const done = this.#queue.then(() => work(this.#send));
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Each is a window, as a driver does not bring a tab to the front. */
  async newPage() {
    const isFirst = !this.current;
    const handle = isFirst ? await this.#send("GET", "/window") : (await this.#send("POST", "/window/new", { type: "window" })).handle;
    const page = new Page(this, handle);
    await page.goto("about:blank");
    // Side by side, as a covered window gets no frames.
    await this.#send("POST", "/window/rect", { x: isFirst ? 0 : 1200, y: 0, width: 1000, height: 700 });
    await page.setViewportSize(this.options.viewport);
    return page;
  }

  /** True if it has answered the request. */
  intercept(request, response) {
    if (request.url === "/fault") {
      request.toArray().then((parts) => this.emit("weberror", { error: () => ({ stack: parts.join("") }) }));
      return Boolean(response.end());
    }
    this.emit("request", { url: () => `http://${request.headers.host}${request.url}` });
    const [pattern, handler] = [...this.routes].find(([each]) => each.test(request.url)) ?? [];
    handler?.({ fulfill: ({ status = 200, body }) => response.writeHead(status).end(body) });
    return this.routes.delete(pattern);
  }

  inject(html) {
    return html.replace("<title>", () => `<script>${this.scripts.join("\n")}</script><title>`);
  }

  setDefaultTimeout() {}

  async close() {
    await this.#send("DELETE", "").catch(() => {});
    process.kill(-this.#driver.pid);
  }
}
