// The interface between the shell's JavaScript and the C++ in web/.

import type { Speakers } from "./audio.js";
import type { Decoded } from "./decoding/decoded.js";
import type { Drawing } from "./drawing/drawing.js";
import type { Pixels } from "./drawing/messages.js";
import type { Surface } from "./surface.js";

export type Pair = [x: number, y: number];
export type Modifiers = { shift: boolean; control: boolean; alt: boolean };

// These mirror src/node/input.hpp, which says what each field means.
export type PointerInput = {
  type: "press" | "move" | "release" | "leave";
  button: number;
  position: Pair;
  movement: Pair;
  seconds: number;
  touch: boolean;
  modifiers: Modifiers;
};
export type KeyInput = {
  type: "key";
  down: boolean;
  repeat: boolean;
  code: string;
  name: string;
  modifiers: Modifiers;
};
export type Input =
  | PointerInput
  | KeyInput
  | { type: "wheel"; position: Pair; notches: Pair; pinch: boolean; modifiers: Modifiers }
  | { type: "stick"; move: Pair; look: Pair; asArrows: boolean }
  | { type: "text" | "clipboard"; text: string }
  | { type: "focus"; focused: boolean };

export type GameState = "editing" | "playing" | "paused";
export type Level = "info" | "warning" | "error";

/** A file for a zip: its bytes, or the id of a file that the page holds. */
export type Member = { path: string; contents: Uint8Array<ArrayBuffer> | number };
export type MadeLink = [fragment: string, leftOut: string[]];

/** Mirrors `Keeper::Status` in src/project/storage/keeper.hpp. */
export type StorageStatus = {
  project: string;
  edited: boolean;
  unsaved: boolean;
  busy: boolean;
  filesToGo: number;
  trouble: string;
  full: boolean;
  onlyGameFiles: boolean;
};

type Box = [left: number, top: number, width: number, height: number];

export type ShownScript = {
  /** An id that changes whenever another script is opened. */
  opening: number;
  source: string;
  problems: { line: number; message: string }[];
  /** Only for a clan's script, which is not Lua: its vocabulary, each word with what follows it. */
  words?: [string, string][];
  /** Focuses the code editor, and moves to this line unless it is 0. */
  jumpTo?: number;
};

/** Mirrors `Letter` in src/engine/host.hpp. */
export type Letter = {
  advance: number;
  left: number;
  top: number;
  width: number;
  height: number;
  coverage: Uint8Array;
};

/** Mirrors `Controls` in src/editor/play/controls.hpp. */
export type UsedControls = {
  moves: boolean;
  asArrows: boolean;
  looks: boolean;
  buttons: [label: string, key: string][];
};

/** Mirrors `Publication` in src/editor/project/publishing.hpp. `name` is the zip's base name. */
export type Publication = {
  title: string;
  name: string;
  members: Member[];
  demoFiles: string[];
  gameFiles: string[];
};

/** What the shell does on each topic of `Host::tell`. */
export type Topics = {
  game(detail: { state: GameState }): void;
  sound(detail: { muted: boolean }): void;
  title(detail: { text: string }): void;
  notice(detail: { level: Level; text: string }): void;
  pickFiles(detail: { folder: boolean }): void;
  pickForMod(detail: { ref: string; adds: boolean }): void;
  clipboard(detail: { text: string }): void;
  download(detail: { name: string; contents: Uint8Array<ArrayBuffer> }): void;
  downloadZip(detail: { name: string; members: Member[] }): void;
  missing(detail: { files: string[]; ofTheGame: boolean }): void;
  panes(detail: Record<string, { box: Box; hole: Box } | undefined>): void;
  script(detail: ShownScript): void;
  preferences(detail: { text: string }): void;
  rename(): void;
  share(): void;
  publish(): void;
  language(detail: { code: string }): void;
  manual(detail: { page: string }): void;
  controls(detail: UsedControls): void;
  loading(detail: { busy: boolean }): void;
  recentProjects(): void;
  storage(detail: StorageStatus): void;
  ask(detail: { question: number; name: string; args: never[] }): void;
};

/** The functions that web/page/browser_host.cpp calls. None of them may throw. */
export interface Shell {
  drawing: Drawing;
  speakers: Speakers;
  editor: Surface;
  openSurface(name: string): Surface;
  closeSurface(surface: Surface): void;
  setPoppedOut(surface: Surface, poppedOut: boolean): void;
  setHidden(surface: Surface, hidden: boolean): void;
  drawLetter(codePoint: number, size: number): Letter;
  requestFrame(): void;
  /** Answered by `Engine.finishRead`. */
  read(request: number, file: number, offset: number, size: number): void;
  /** Answered by `Engine.finishDecode`. */
  decode(request: number, codec: number, bytes: Uint8Array): void;
  tell(topic: keyof Topics, detail: never): void;
}

/** What web/page/main.cpp exports. */
export interface Wasm {
  Engine: new (shell: Shell) => Engine;
  useCatalogue(json: string): void;
  embeddedFile(name: string): Uint8Array<ArrayBuffer>;
}

export interface Engine {
  frame(nowSeconds: number): void;
  idle(): boolean;
  refresh(): void;
  send(surface: number, input: Input): void;
  close(surface: number): void;
  call(
    name: string,
    args: unknown[],
    resolve: (value: unknown) => void,
    reject: (message: string) => void,
  ): void;
  finishRead(request: number, bytesOrCause: Uint8Array | string): void;
  finishDecode(request: number, decodedOrCause: Decoded | string): void;
  finishPixels(request: number, pixels: Pixels): void;
  finishFrame(workerMs: number, wholeMs: number): void;
  contextLost(): void;
  contextRestored(): void;
}
