// The parts of Emscripten's sortie.js, and of index.html's own script, that the page uses.

export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  isFile(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  rename(from: string, to: string): void;
  stat(path: string): { ino: number; size: number; mode: number; mtime: Date };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

export interface Program {
  FS: FileSystem;
  SDL2?: { audio?: { scriptProcessorNode?: ScriptProcessorNode }; audioContext?: AudioContext };
  fonts: import("./fonts.js").Fonts;
  media: import("./media.js").Media;
  page: Record<string, (first: string, second: string) => void>;
  UTF8ToString(address: number): string;
  allocateUTF8(text: string): number;
  _free(address: number): void;
  _sortie_start(...texts: number[]): number;
  _sortie_notify(...texts: number[]): number;
  _sortie_open_file(...texts: number[]): number;
  _sortie_merge(...texts: number[]): number;
  _sortie_follow_fonts(): void;
  _sortie_follow_storage(): void;
  _sortie_follow_full_screen(isOn: number): void;
  _sortie_frame(seconds: number): void;
  _sortie_translate(...texts: number[]): number;
  _sortie_screen(): number;
  _sortie_writing(): number;
  _sortie_show(...texts: number[]): number;
  _sortie_open(): number;
  _sortie_request(session: number, request: number): number;
  _sortie_free(reply: number): void;
}

export default function createProgram(settings: {
  canvas: HTMLCanvasElement;
  wasmBinary: Uint8Array;
  locateFile: (name: string) => string;
}): Promise<Program>;

declare global {
  function showFailure(cause: string): void;
}
