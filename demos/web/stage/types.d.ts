// What the page, its worker and the program say to each other.

interface NamedFile {
  /** With any folders, as in "maps/hide.png". */
  path: string;
  blob: Blob;
}

/** Files for the program's folder. It is told of those in `announced`, as if they had been dropped on its window. */
interface Drop {
  files: NamedFile[];
  announced: string[];
  /** Whether the files of earlier drops go. */
  replaces: boolean;
}

interface StartOrder {
  kind: "start";
  /** The address of the program's script, and the size of the WebAssembly beside it. */
  program: string;
  bytes: number;
  args: string[];
  files: { path: string; url: string }[];
}

interface StepOrder {
  kind: "step";
  width: number;
  height: number;
  scale: number;
  /** Lines of an input script, less their times. */
  events: string[];
  drops: Drop[];
  question?: { x: number; y: number; byClick: boolean };
}

type News =
  | { kind: "progress" | "stepped"; number: number }
  | { kind: "output" | "error"; text: string }
  | { kind: "saved"; file: NamedFile }
  | { kind: "ended" }
  /** What web_display.cpp posts. */
  | { kind: "posted"; name: string; bytes: Uint8Array<ArrayBuffer>; number: number };

/** The parts of Emscripten's module that are used. */
interface Program {
  callMain(args: string[]): number;
  ccall(name: string, returns: string | null, types: string[], values: unknown[]): unknown;
  getExceptionMessage(exception: unknown): [type: string, what?: string];
  FS: {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
    unlink(path: string): void;
    stat(path: string): { mode: number };
    isFile(mode: number): boolean;
  };
}

// What a library of JavaScript sees when Emscripten links it.
declare function addToLibrary(functions: object): void;
declare function UTF8ToString(address: number): string;
declare const HEAPU8: Uint8Array;
declare const Module: { cores?: number; post?: (kind: string, bytes: Uint8Array, number: number) => void };
