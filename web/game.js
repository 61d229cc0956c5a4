/** The game inside the WebAssembly program. The page has it as `window.sortie`. */
export class Game {
  #program;
  #session = 0;
  #hasStarted = false;
  /** @type {string[]} */
  #earlyNotices = [];

  /** @param {import("./sortie.js").Program} program */
  constructor(program) {
    this.#program = program;
  }

  /**
   * @param {string} title
   * @param {import("./loading.js").PackFile[]} pack Empty for the shipped game.
   * @param {string} query
   */
  start(title, pack, query) {
    const { FS } = this.#program;
    for (const { path, bytes } of pack) {
      FS.mkdirTree(`/pack/${path}`.replace(/\/[^/]*$/, ""));
      FS.writeFile(`/pack/${path}`, bytes);
    }
    const fault = this.#call("_sortie_start", title, pack.length > 0 ? "/pack" : "", query);
    if (fault !== 0) throw new Error(this.#program.UTF8ToString(fault));
    this.#hasStarted = true;
    for (const text of this.#earlyNotices) this.notify(text);
  }

  /** @param {number} seconds */
  frame(seconds) {
    this.#program._sortie_frame(seconds);
  }

  /** @param {string} text */
  notify(text) {
    if (this.#hasStarted) this.#call("_sortie_notify", text);
    else this.#earlyNotices.push(text);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  openFile(name, bytes) {
    // Messages about the file give its path, so that is the name that the player knows.
    const path = name.replace(/[/\0]/g, "_").replace(/^(\.*|data|pack|dev|home|proc|tmp)$/, "$&.json");
    this.#program.FS.writeFile(path, bytes);
    this.#call("_sortie_open_file", path);
    this.#program.FS.unlink(path);
  }

  /** The stored files have changed, and not through this tab. */
  followStorage() {
    if (this.#hasStarted) this.#program._sortie_follow_storage();
  }

  /** A font that the game asked for has arrived. */
  followFonts() {
    this.#program._sortie_follow_fonts();
  }

  /** @param {string} message One of the page's own. */
  translate(message) {
    return this.#program.UTF8ToString(this.#call("_sortie_translate", message));
  }

  /** @param {boolean} isOn */
  followFullScreen(isOn) {
    this.#program._sortie_follow_full_screen(Number(isOn));
  }

  /**
   * Settings or progress, after this tab and another have both changed them.
   * @param {string} base
   * @param {string} ours
   * @param {string} theirs
   */
  merge(base, ours, theirs) {
    return this.#program.UTF8ToString(this.#call("_sortie_merge", base, ours, theirs));
  }

  /**
   * What is on screen, with the name and area of all that can be clicked.
   * @returns {{size: number[], busy: boolean, notices: string[], spots: {name: string, hidden: boolean, on_board: boolean, area: number[]}[]}}
   */
  screen() {
    return JSON.parse(this.#program.UTF8ToString(this.#program._sortie_screen()));
  }

  /**
   * Each line of text on screen, and what is wrong with any that is cut short or covered.
   * @returns {{lines: {text: string, size: number}[], faults: string[]}}
   */
  writing() {
    return JSON.parse(this.#program.UTF8ToString(this.#program._sortie_writing()));
  }

  /**
   * Shows one of the screens of `sortie screenshots`, in a new game that keeps nothing.
   * @returns {string[]} The names of them all.
   */
  show(name = "") {
    // SDL would answer one last request for sound from the device that the old game has closed.
    const sound = this.#program.SDL2?.audio?.scriptProcessorNode;
    if (name && sound) sound.onaudioprocess = null;
    return JSON.parse(this.#program.UTF8ToString(this.#call("_sortie_show", name)));
  }

  /**
   * Answers a request of the protocol, in a session that is apart from the game on screen.
   * @param {object} request
   * @returns {unknown}
   */
  request(request) {
    const program = this.#program;
    this.#session ||= program._sortie_open();
    const text = program.allocateUTF8(JSON.stringify(request));
    const reply = program._sortie_request(this.#session, text);
    const json = program.UTF8ToString(reply);
    program._sortie_free(reply);
    program._free(text);
    return JSON.parse(json);
  }

  /**
   * @param {`_sortie_${"start" | "notify" | "open_file" | "merge" | "translate" | "show"}`} name
   * @param {string[]} texts
   */
  #call(name, ...texts) {
    const addresses = texts.map((text) => this.#program.allocateUTF8(text));
    const result = this.#program[name](...addresses);
    for (const address of addresses) this.#program._free(address);
    return result;
  }
}
