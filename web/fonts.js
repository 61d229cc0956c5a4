import { fetchFile } from "./loading.js";

const files = ["chinese-medium.otf", "chinese-bold.otf"];

/** The Chinese fonts, which are fetched only when the game first has such text to show. */
export class Fonts {
  /** @type {Map<number, Uint8Array>} */
  #byWeight = new Map();
  #game;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * Empty until it has arrived.
   * @param {number} weight
   */
  bytesOf(weight) {
    const known = this.#byWeight.get(weight);
    if (known) return known;
    const none = new Uint8Array();
    this.#byWeight.set(weight, none);
    fetchFile(files[weight]).then(
      (bytes) => {
        this.#byWeight.set(weight, bytes);
        this.#game.followFonts();
      },
      // In English, as it could not be read in Chinese.
      () => this.#game.notify(`the Chinese font is missing: ${files[weight]} did not arrive`),
    );
    return none;
  }
}
