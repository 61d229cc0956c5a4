// Fetches the files that game.json names.
import { tr } from "./words.js";

/**
 * @typedef {{file: string, size: number, hash: string}} Download
 * @typedef {{path: string, size: number}} PackEntry
 * @typedef {{path: string, bytes: Uint8Array}} PackFile
 * @typedef {object} Manifest
 * @property {string} id
 * @property {string} title
 * @property {Download} program
 * @property {Download & {entries: PackEntry[], icon?: string}} [pack]
 */

/** @type {Record<string, string>} The address of each file, where the whole game is one page. */
const embedded = JSON.parse(document.querySelector("script[type=importmap]")?.textContent ?? "{}").imports ?? {};

/** @param {string} file */
const wrongFile = (file) => new Error(tr("{file} is not the file that it should be", { file }));

/**
 * @param {string} file
 * @param {string} query
 * @param {RequestCache} cache
 */
async function request(file, query, cache) {
  const response = await fetch(embedded[file] ?? file + query, { cache }).catch(() => null);
  if (!response) throw new Error(tr("{file} did not arrive", { file }));
  if (!response.ok) throw new Error(tr("the server answered {status} for {file}", { status: response.status, file }));
  return response;
}

/** @param {string} file One that the manifest has no hash for, so the server is asked if it has changed. */
export async function fetchFile(file) {
  return new Uint8Array(await (await request(file, "", "no-cache")).arrayBuffer());
}

/**
 * Sizes come from the manifest, as a server that compresses does not tell them.
 * @param {Download} download
 * @param {(bytes: number) => void} onArrival
 */
async function receive({ file, size, hash }, onArrival) {
  const reader = (await request(file, `?${hash}`, "default")).body?.getReader();
  const bytes = new Uint8Array(size);
  let received = 0;
  for (;;) {
    const piece = (await reader?.read().catch(() => null))?.value;
    if (!piece) break;
    if (received + piece.length > size) throw wrongFile(file);
    bytes.set(piece, received);
    received += piece.length;
    onArrival(piece.length);
  }
  if (received < size) throw new Error(tr("only part of {file} arrived", { file }));
  return bytes;
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {PackEntry[]} entries
 */
function unpack(bytes, entries) {
  let end = 0;
  return entries.map(({ path, size }) => ({ path, bytes: bytes.subarray(end, (end += size)) }));
}

/** @param {(part: number) => void} onProgress From 0 to 1. */
export async function loadSite(onProgress) {
  /** @type {Manifest | null} */
  const manifest = await (await request("game.json", "", "no-cache")).json().catch(() => null);
  if (!manifest?.program) throw wrongFile("game.json");

  const total = manifest.program.size + (manifest.pack?.size ?? 0);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => onProgress((arrived += bytes) / total);
  const [program, pack] = await Promise.all([
    receive(manifest.program, count),
    manifest.pack && receive(manifest.pack, count),
  ]);
  const files = pack && manifest.pack ? unpack(pack, manifest.pack.entries) : [];
  const icon = files.find(({ path }) => path === manifest.pack?.icon);
  const type = icon?.path.toLowerCase().endsWith(".svg") ? "image/svg+xml" : "image/png";
  return {
    id: manifest.id,
    title: manifest.title,
    program,
    pack: files,
    icon: icon && new Blob([icon.bytes], { type }),
  };
}
