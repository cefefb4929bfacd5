// All that passes between the page and the render worker.

export type ToWorker =
  /** As `gpu::Encoder` wrote them. */
  | { type: "commands"; bytes: Uint8Array<ArrayBuffer> }
  /** The screen buffer is the frame's next picture. */
  | { type: "present" }
  /** Answered by "frame". */
  | { type: "endFrame" };

export type Abilities = { maxTextureSide: number; readsExactly: boolean };

/** What was read, or why not: the graphics card is full, or the context is lost. */
export type Pixels =
  { width: number; height: number; data: Uint8Array<ArrayBuffer> } | "full" | "lost";

export type FromWorker =
  | ({ type: "ready" } & Abilities)
  | { type: "failed"; cause: string }
  | { type: "pixels"; request: number; pixels: Pixels }
  /**
   * The GPU has finished it. There is a picture for each "present", unless the context was lost.
   * `spare` are some buffers of its commands, to be filled again.
   */
  | { type: "frame"; pictures: (ImageBitmap | undefined)[]; spare: ArrayBuffer[]; workerMs: number }
  | { type: "contextLost" }
  | { type: "contextRestored" };

/** What web/worker/main.cpp exports. */
export interface PainterWasm {
  Painter: new (
    context: WebGL2RenderingContext,
    answer: (request: number, pixels: Pixels) => void,
  ) => Painter;
}

export interface Painter {
  play(commands: Uint8Array): void;
  maxTextureSide(): number;
  contextLost(): void;
  contextRestored(): void;
}
