// The game writes files in memory, as it would on a disk. This keeps them in IndexedDB.

const folder = "/data";
const table = "files";
const longestWait = 3000;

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

/** @typedef {{name: string, bytes: Uint8Array, writer: number, revision: number}} Stored */

export class Mirror {
  #fs;
  #notify;
  #tab = Math.random();
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {Map<string, string>} How each file looked when it was last kept. */
  #stamps = new Map();
  /** @type {Map<string, number>} The revision of each that this tab started with. */
  #revisions = new Map();
  /** @type {Set<string>} */
  #told = new Set();

  /**
   * @param {import("./sortie.js").FileSystem} fs
   * @param {(text: string) => void} notify
   */
  constructor(fs, notify) {
    this.#fs = fs;
    this.#notify = notify;
  }

  /**
   * Brings back the files of the game with this id. Without storage, the game still plays.
   * @param {import("./sortie.js").FileSystem} fs
   * @param {string} id
   * @param {(text: string) => void} notify
   */
  static async open(fs, id, notify) {
    const mirror = new Mirror(fs, notify);
    mendRename(fs);
    fs.mkdirTree(folder);
    try {
      const opening = indexedDB.open(`sortie/${id}`, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(table, { keyPath: "name" });
      /** @type {Promise<never>} Some browsers neither allow storage nor refuse it. */
      const silence = new Promise((_, reject) => setTimeout(reject, longestWait));
      const database = await Promise.race([answerTo(opening), silence]);
      /** @type {Stored[]} */
      const files = await answerTo(database.transaction(table).objectStore(table).getAll());
      for (const { name, bytes, revision } of files) {
        fs.writeFile(`${folder}/${name}`, bytes);
        mirror.#revisions.set(name, revision);
      }
      mirror.#stamps = mirror.#look();
      mirror.#database = database;
    } catch {
      notify("this browser blocks storage, so nothing is kept when you leave: use Saves to download your game");
    }
    return mirror;
  }

  /** Stores what has changed since the last call, all of it or none. */
  keepChanges() {
    if (!this.#database) return;
    const before = this.#stamps;
    const now = (this.#stamps = this.#look());
    const names = [...new Set([...before.keys(), ...now.keys()])];
    const changed = names.filter((name) => before.get(name) !== now.get(name));
    if (changed.length === 0) return;

    const fail = () =>
      this.#tellOnce("this browser will store no more, so your game is not kept: use Saves to download it");
    try {
      const transaction = this.#database.transaction(table, "readwrite");
      transaction.onabort = fail;
      for (const name of changed) {
        const bytes = now.has(name) ? this.#fs.readFile(`${folder}/${name}`) : null;
        this.#replace(transaction.objectStore(table), name, bytes);
      }
    } catch {
      fail();
    }
  }

  /**
   * Leaves a file alone if another tab has written it since this one started.
   * @param {IDBObjectStore} files
   * @param {string} name
   * @param {Uint8Array | null} bytes Null deletes it.
   */
  #replace(files, name, bytes) {
    /** @type {IDBRequest<Stored | undefined>} */
    const reading = files.get(name);
    reading.onsuccess = () => {
      const writer = reading.result?.writer ?? this.#tab;
      if (writer !== this.#tab && reading.result?.revision !== this.#revisions.get(name)) {
        this.#tellOnce("another tab has saved this game since, so this one is not kept: reload, or use Saves to download it");
      } else if (bytes) {
        files.put({ name, bytes, writer: this.#tab, revision: (reading.result?.revision ?? 0) + 1 });
      } else {
        files.delete(name);
      }
    };
  }

  #look() {
    /** @type {Map<string, string>} */
    const stamps = new Map();
    for (const name of this.#fs.readdir(folder)) {
      if (name.startsWith(".")) continue;
      // The game saves by replacing a file, which gives it a new inode.
      const { ino, size, mode } = this.#fs.stat(`${folder}/${name}`);
      if (this.#fs.isFile(mode)) stamps.set(name, `${ino} ${size}`);
    }
    return stamps;
  }

  /** @param {string} text */
  #tellOnce(text) {
    if (!this.#told.has(text)) this.#notify(text);
    this.#told.add(text);
  }
}
