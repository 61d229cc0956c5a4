// Mends what SDL gets wrong about living in a page.

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  if (document.querySelector("dialog[open], #cover:not([hidden])")) return true;
  if (/^F(5|11|12)$/.test(event.key)) return true;
  return (event.ctrlKey || event.metaKey) && event.key.length === 1;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./sortie.js").Program} program
 */
export function attendDevices(canvas, program) {
  // SDL would take every key, those that reload and zoom too.
  for (const type of /** @type {const} */ (["keydown", "keypress"])) {
    window.addEventListener(type, (event) => isForBrowser(event) && event.stopImmediatePropagation(), true);
  }
  // It also cancels the click that would bring the keyboard into an iframe.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.focus({ preventScroll: true });

  // Sound may start only inside one of these.
  for (const type of ["pointerup", "touchend", "keydown"]) {
    window.addEventListener(type, () => void program.SDL2?.audioContext?.resume(), true);
  }

  // This throws in an iframe that is not allowed gamepads, and is missing on some insecure pages.
  const gamepads = navigator.getGamepads?.bind(navigator);
  navigator.getGamepads = () => {
    try {
      return gamepads();
    } catch {
      return [];
    }
  };
}
