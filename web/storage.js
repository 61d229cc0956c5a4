// The game writes files in memory, as it would on a disk. This keeps them in IndexedDB.
import { tr } from "./words.js";

const folder = "/data";
const table = "files";
const longestWait = 3000;
const pauseAfterFailure = 2000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Emscripten 3.1.6 holds on to a file that is renamed over. It leaks, and comes back when the file
 * that replaced it is deleted.
 * @param {import("./sortie.js").FileSystem} fs
 */
function mendRename(fs) {
  const rename = fs.rename.bind(fs);
  fs.rename = (from, to) => {
    if (fs.analyzePath(from).exists && fs.analyzePath(to).exists) fs.unlink(to);
    rename(from, to);
  };
}

/**
 * @typedef {{name: string, bytes: Uint8Array, revision: number, time?: number}} Stored
 * @typedef {{stamp: string | undefined, revision: number, bytes?: Uint8Array}} Kept
 *   How a file looked, here and in the database, when the two last agreed.
 * @typedef {Pick<import("./game.js").Game, "notify" | "merge" | "followStorage">} Listener
 */

/** Every tab writes these. A saved game has one writer, so only deleting it can clash. */
const isShared = (/** @type {string} */ name) => name === "settings.json" || name === "progress.json";

export class Mirror {
  #fs;
  #id;
  #game;
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {Map<string, Kept>} It changes only once a transaction has been committed. */
  #kept = new Map();
  #wantsFetch = true;
  #isBusy = false;
  #failures = 0;
  #hasAskedToPersist = false;

  /**
   * @param {import("./sortie.js").FileSystem} fs
   * @param {string} id
   * @param {Listener} game
   */
  constructor(fs, id, game) {
    this.#fs = fs;
    this.#id = id;
    this.#game = game;
  }

  /**
   * Brings back the files of the game with this id. If that is slow or fails, the game starts
   * without them, and they follow when they can.
   * @param {import("./sortie.js").FileSystem} fs
   * @param {string} id
   * @param {Listener} game
   */
  static async open(fs, id, game) {
    const mirror = new Mirror(fs, id, game);
    mendRename(fs);
    fs.mkdirTree(`${folder}/saves`);
    const isSlow = await Promise.race([
      mirror.#synchronise(),
      new Promise((resolve) => setTimeout(resolve, longestWait, true)),
    ]);
    if (isSlow && mirror.#failures === 0) game.notify(tr("your saves are slow to open, and will appear when they do"));
    return mirror;
  }

  /** Stores what has changed since it was last stored, all of it or none. */
  keepChanges() {
    if (!this.#isBusy && (this.#wantsFetch || this.#changes().length > 0)) void this.#synchronise();
  }

  /** Also takes what other tabs have stored. */
  fetchChanges() {
    this.#wantsFetch = true;
    this.keepChanges();
  }

  async #synchronise() {
    this.#isBusy = true;
    try {
      this.#database ??= await this.#connect();
      await this.#push(this.#database);
      if (this.#wantsFetch) await this.#fetch(this.#database);
      if (this.#failures > 1) this.#game.notify(tr("saving works again"));
      this.#failures = 0;
    } catch {
      // A browser may close the connection at any time, as iOS does in a tab that is hidden.
      const problem = this.#database
        ? tr("this browser will store no more, so your game is not kept: use Saves to download it")
        : tr("this browser blocks storage, so your game is not kept: use Saves to download it");
      this.#database?.close();
      this.#database = null;
      if (++this.#failures === 1) return void (await this.#synchronise());
      if (this.#failures === 2) this.#game.notify(problem);
      return void setTimeout(() => this.#goOn(), pauseAfterFailure);
    }
    this.#goOn();
  }

  /** A hidden tab gets no frames, so nothing else would store what changed meanwhile. */
  #goOn() {
    this.#isBusy = false;
    this.keepChanges();
  }

  #connect() {
    const opening = indexedDB.open(`sortie/${this.#id}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(table, { keyPath: "name" });
    return answerTo(opening);
  }

  /** @param {IDBDatabase} database */
  async #push(database) {
    const changes = this.#changes().map((name) => ({ name, file: this.#read(name) }));
    if (changes.length === 0) return;
    const transaction = database.transaction(table, "readwrite");
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    const files = transaction.objectStore(table);
    /** @type {(() => void)[]} */
    const onceCommitted = [];
    for (const { name, file } of changes) {
      /** @type {IDBRequest<Stored | undefined>} */
      const reading = files.get(name);
      reading.onsuccess = () => onceCommitted.push(this.#store(files, name, file, reading.result));
    }
    await committed;
    for (const note of onceCommitted) note();
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    // Without this, a browser that is short of room may delete the saves.
    navigator.storage?.persist?.().catch(() => {});
  }

  /**
   * Returns what notes the file as kept.
   * @param {IDBObjectStore} files
   * @param {string} name
   * @param {{stamp: string, bytes: Uint8Array, time: number} | null} file Null deletes it.
   * @param {Stored | undefined} stored
   */
  #store(files, name, file, stored) {
    const kept = this.#kept.get(name);
    const theirs = stored?.revision !== kept?.revision ? stored : undefined;
    if (!file) {
      if (!theirs) files.delete(name);
      return () => void this.#kept.delete(name);
    }
    let bytes = file.bytes;
    let revision = (stored?.revision ?? 0) + 1;
    if (theirs && isShared(name)) {
      const [base, ours, other] = [kept?.bytes, bytes, theirs.bytes].map((each) => new TextDecoder().decode(each));
      bytes = new TextEncoder().encode(this.#game.merge(base, ours, other));
    }
    files.put({ name, bytes, revision, time: file.time });
    // A merged file differs from this tab's, so it counts as another's until it is fetched.
    if (bytes !== file.bytes) [revision, this.#wantsFetch] = [0, true];
    return () => void this.#kept.set(name, { stamp: file.stamp, revision, bytes: file.bytes });
  }

  /**
   * Leaves alone whatever this tab has changed and not stored yet.
   * @param {IDBDatabase} database
   */
  async #fetch(database) {
    /** @type {Stored[]} */
    const all = await answerTo(database.transaction(table).objectStore(table).getAll());
    this.#wantsFetch = false;
    const unsaved = new Set(this.#changes());
    const newer = all.filter(({ name, revision }) => !unsaved.has(name) && revision !== this.#kept.get(name)?.revision);
    const gone = [...this.#kept.keys()].filter((name) => !unsaved.has(name) && !all.some((file) => file.name === name));
    for (const { name, bytes, revision, time } of newer) {
      const path = `${folder}/${name}`;
      // Version 0.1.0 stored no times, and offered run.json first.
      const played = time ?? Date.now() - (name === "run.json" ? 0 : 60_000);
      this.#fs.writeFile(path, bytes);
      this.#fs.utime(path, played, played);
      this.#kept.set(name, { stamp: this.#stampOf(name), revision, bytes });
    }
    for (const name of gone) {
      this.#fs.unlink(`${folder}/${name}`);
      this.#kept.delete(name);
    }
    if (newer.length + gone.length > 0) this.#game.followStorage();
  }

  /** The names of the files that are new, changed or gone. */
  #changes() {
    const inside = (/** @type {string} */ part) =>
      this.#fs.readdir(`${folder}/${part}`).flatMap((name) => (name.startsWith(".") ? [] : [part + name]));
    const names = new Set([...inside(""), ...inside("saves/"), ...this.#kept.keys()]);
    return [...names].filter((name) => this.#stampOf(name) !== this.#kept.get(name)?.stamp);
  }

  /**
   * The game saves by replacing a file, which gives it a new inode.
   * @param {string} name
   */
  #stampOf(name) {
    const path = `${folder}/${name}`;
    if (!this.#fs.analyzePath(path).exists) return undefined;
    const { ino, size, mode } = this.#fs.stat(path);
    return this.#fs.isFile(mode) ? `${ino} ${size}` : undefined;
  }

  /** @param {string} name */
  #read(name) {
    const path = `${folder}/${name}`;
    const stamp = this.#stampOf(name);
    return stamp ? { stamp, bytes: this.#fs.readFile(path), time: this.#fs.stat(path).mtime.getTime() } : null;
  }
}
