// What passes between the game and the player's other programs: files and links.
import { element } from "./elements.js";
import { tr } from "./words.js";

/** One byte over the game's limit for a save, so that it refuses the file and says why. */
const mostBytesRead = 32 * 1024 * 1024 + 1;

/**
 * @param {import("./game.js").Game} game
 * @param {string} query
 */
async function share(game, query) {
  const address = new URL(`?${query}`, location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    game.notify(tr("the link is copied"));
  } catch {
    // An embedded or insecure page may not write to the clipboard.
    const field = element("address", HTMLInputElement);
    field.value = address;
    element("invitation", HTMLElement).textContent = tr("Copy this link");
    element("close", HTMLElement).textContent = tr("Close");
    element("link", HTMLDialogElement).showModal();
    field.select();
  }
}

/**
 * @param {import("./game.js").Game} game
 * @param {boolean} isOn
 */
async function setFullScreen(game, isOn) {
  if (isOn === Boolean(document.fullscreenElement)) return;
  // Browsers allow it only soon after a click or a key, and some not at all.
  const change = isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
  await change?.catch(() => {});
  game.followFullScreen(Boolean(document.fullscreenElement));
}

/**
 * A reload follows the link in the address, so that is there only while its screen is.
 * @param {string} query
 */
function setLink(query) {
  const address = new URL(location.href);
  for (const key of [...address.searchParams.keys()]) {
    if (/^(seed|puzzle|game)$/i.test(key)) address.searchParams.delete(key);
  }
  new URLSearchParams(query).forEach((value, key) => address.searchParams.set(key, value));
  history.replaceState(null, "", address);
}

/**
 * What src/apps/web/page.cpp may ask for.
 * @param {import("./game.js").Game} game
 * @returns {Record<string, (first: string, second: string) => void>}
 */
export function requestsOf(game) {
  return {
    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    chooseFile() {
      // A gamepad's button does not count as a click in every browser.
      if (navigator.userActivation?.isActive === false)
        game.notify(tr("click Open a file, or drop the file on the game"));
      else element("file", HTMLInputElement).click();
    },
    share: (query) => void share(game, query),
    setLink,
    setFullScreen: (isOn) => void setFullScreen(game, isOn !== ""),
  };
}

/**
 * Opens a save or progress file that is chosen, or dropped on the page.
 * @param {import("./game.js").Game} game
 */
export function acceptFiles(game) {
  /** @param {File | undefined} file */
  const open = async (file) => {
    if (!file) return;
    const bytes = await file.slice(0, mostBytesRead).arrayBuffer().catch(() => null);
    if (bytes) game.openFile(file.name, new Uint8Array(bytes));
    else game.notify(tr("'{file}' cannot be read", { file: file.name }));
  };
  const chooser = element("file", HTMLInputElement);
  chooser.addEventListener("change", () => {
    void open(chooser.files?.[0]);
    chooser.value = "";
  });
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
}
