// Draws a pack's SVGs and decodes its Ogg and MP3 files for the program, which has no code for them.

/**
 * A browser lets a picture run no script and load no other file. Its address is a data: one, as
 * HTML inside an SVG from a blob: address would lock the canvas against reading.
 * @param {Uint8Array} bytes
 */
async function svgImage(bytes) {
  const image = new Image();
  const loaded = new Promise((resolve) => (image.onload = image.onerror = resolve));
  image.src = `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(bytes))}`;
  await loaded;
  return image;
}

/** @param {AudioBuffer} sound */
function inMono(sound) {
  const mono = new Float32Array(sound.length);
  for (let channel = 0; channel < sound.numberOfChannels; channel++) {
    const samples = sound.getChannelData(channel);
    for (let i = 0; i < mono.length; i++) mono[i] += samples[i] / sound.numberOfChannels;
  }
  return mono;
}

export class Media {
  /** @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  /** @type {Map<number, {samples?: Float32Array}>} */
  #sounds = new Map();
  #lastTicket = 0;

  /**
   * The program cannot wait for a picture, so each is loaded before it starts.
   * @param {import("./loading.js").PackFile[]} pack
   */
  static async load(pack) {
    const media = new Media();
    const pictures = pack.filter(({ path }) => /\.svg$/i.test(path));
    await Promise.all(pictures.map(async ({ path, bytes }) => media.#images.set(path, await svgImage(bytes))));
    return media;
  }

  /**
   * @param {string} path
   * @param {number} width
   * @param {number} height
   * @returns {ArrayLike<number>} RGBA, or nothing for a picture that the browser could not read.
   */
  drawSvg(path, width, height) {
    const image = this.#images.get(path);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context || !image?.naturalWidth) return [];
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
  }

  /**
   * Returns a ticket for the samples. A file that cannot be decoded has none.
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {number} rate
   */
  decodeSound(bytes, rate) {
    /** @type {{samples?: Float32Array}} */
    const sound = {};
    new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.buffer).then(
      (decoded) => (sound.samples = inMono(decoded)),
      () => (sound.samples = new Float32Array()),
    );
    this.#sounds.set(++this.#lastTicket, sound);
    return this.#lastTicket;
  }

  /** @param {number} ticket */
  samplesOf(ticket) {
    return this.#sounds.get(ticket)?.samples;
  }

  /** @param {number} ticket */
  dropSamples(ticket) {
    this.#sounds.delete(ticket);
  }
}
