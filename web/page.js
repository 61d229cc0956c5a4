// Loads the game, starts it, and gives it its frames.
import { attendDevices } from "./devices.js";
import { element } from "./elements.js";
import { acceptFiles, requestsOf } from "./exchange.js";
import { Fonts } from "./fonts.js";
import { Game } from "./game.js";
import { loadSite } from "./loading.js";
import { Media } from "./media.js";
import createProgram from "./sortie.js";
import { Mirror } from "./storage.js";
import { language, tr, translateThrough } from "./words.js";

/** @param {unknown} error */
const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} status */
function wordCover(status) {
  element("status", HTMLElement).textContent = status;
  element("retry", HTMLElement).textContent = tr("Try again");
  element("licences", HTMLElement).textContent = tr("Licences");
}

/** @param {string} cause */
function fail(cause) {
  wordCover(cause);
  showFailure(cause);
}

/**
 * @param {Game} game
 * @param {Mirror} mirror
 */
function play(game, mirror) {
  let last = performance.now();
  let hasStopped = false;
  const frame = () => {
    if (hasStopped) return;
    const now = performance.now();
    try {
      game.frame((now - last) / 1000);
      mirror.keepChanges();
    } catch (error) {
      hasStopped = true;
      fail(tr("The game has stopped: {cause}. What it had saved is kept.", { cause: causeOf(error) }));
    }
    last = now;
  };
  const loop = () => {
    frame();
    if (!hasStopped) requestAnimationFrame(loop);
  };
  // A hidden page gets no frames, and the game needs one more to fall silent.
  document.addEventListener("visibilitychange", frame);
  element("canvas", HTMLCanvasElement).addEventListener("webglcontextlost", () => {
    hasStopped = true;
    fail(tr("The browser has taken the game's graphics away. What it had saved is kept."));
  });
  element("cover", HTMLElement).hidden = true;
  loop();
}

async function start() {
  document.documentElement.lang = language;
  wordCover(tr("Loading…"));
  if (!("WebAssembly" in window)) throw new Error(tr("this browser has no WebAssembly"));
  const canvas = element("canvas", HTMLCanvasElement);
  const progress = element("progress", HTMLProgressElement);
  const site = await loadSite((part) => (progress.value = part));
  // It would otherwise work out the program's address from its own, which a single page cannot.
  const program = await createProgram({ canvas, wasmBinary: site.program, locateFile: String });
  const game = new Game(program);
  const mirror = await Mirror.open(program.FS, site.id, game);
  program.page = requestsOf(game);
  program.fonts = new Fonts(game);
  program.media = await Media.load(site.pack);
  attendDevices(canvas, program);
  if (site.icon) element("icon", HTMLLinkElement).href = URL.createObjectURL(site.icon);

  game.start(site.title, site.pack, location.search);
  translateThrough(game);
  document.addEventListener("fullscreenchange", () => game.followFullScreen(Boolean(document.fullscreenElement)));
  // Another tab may have saved while this one was away.
  window.addEventListener("focus", () => mirror.fetchChanges());
  document.addEventListener("visibilitychange", () => mirror.fetchChanges());
  acceptFiles(game);
  Object.assign(window, { sortie: game });
  play(game, mirror);
}

start().catch((error) => fail(tr("The game could not be loaded: {cause}.", { cause: causeOf(error) })));
