// The page API, `window.hangar`. docs/page-api.md has examples.

/** At once when the answer is at hand, and otherwise a promise; `await` suits both. */
export type Reply<T = void> = T | Promise<T>;

export type Vec3 = [x: number, y: number, z: number];
export type NodeId = number;
export type Report = { problems: { ref: string; message: string }[]; summary: string };

export type Camera = {
  eye: Vec3;
  target: Vec3;
  up?: Vec3;
  /** Makes the view orthographic, this many units high. */
  orthoHeight?: number;
  fovDegrees?: number;
};

/** The properties that every spatial node has, and those of its type. */
export type Props = {
  name?: string;
  position?: Vec3;
  rotation?: [x: number, y: number, z: number, w: number];
  scale?: Vec3;
  visible?: boolean;
  [property: string]: unknown;
};

export type Capture = {
  camera: Camera;
  size: [width: number, height: number];
  /** The clock of materials. Effects are shown that long after their beginning. */
  timeMs?: number;
  /** False leaves out effects and their lights. */
  effects?: boolean;
  /** Replaces the scene's lights. */
  light?: { sceneColour: Vec3; direction: Vec3; colour: Vec3 };
};

export type LinkOptions = {
  /** Starts playing once it is open. */
  play?: boolean;
  /** Shows only the scene's displays, as suits an `<iframe>`. */
  player?: boolean;
};

export type Stats = {
  frames: number;
  drawCalls: number;
  /** Those of the draw calls that drew effects. */
  effectBatches: number;
  particles: number;
  triangles: number;
  gpuObjects: number;
  /** For finding a leak. The labels may change between versions. */
  gpuObjectsByLabel: Record<string, number>;
  bytesRead: number;
  scenePictures: number;
  objectsTested: number;
  objectsCulled: number;
  nodes: number;
  scenes: number;
};

/** A bad call throws, or rejects with, an `Error` that says why. */
/** East and north. */
export type GroundPoint = [number, number];

export interface Hangar {
  /** Resolves once the first scene, such as a link's, is open. Earlier calls wait for it. */
  readonly ready: Promise<void>;
  /** Loads are done and the last change is drawn. */
  idle(): Promise<void>;
  /** The project and the dropped files are in the browser's storage; rejects if they cannot be. */
  stored(): Promise<void>;

  files: {
    /**
     * The same as dropping them, except that an own file replaces the one of its path unasked. A zip
     * that comes alone or has no folder is unpacked. Own files get the ref `@project/` + their path.
     */
    add(files: { path: string; blob: Blob }[]): Promise<Report>;
  };
  project: {
    /** Changes to an empty project with one empty scene. */
    create(): Reply;
    /** The project file, a zip. `files.add` opens one. */
    save(): Reply<Uint8Array>;
    /** A zip to unpack in the game's folder, or with `originals` the one that takes it off again. */
    exportForGame(options?: { originals?: boolean }): Reply<Uint8Array>;
    /** A zip of a static site that plays the project, with `index.html` at its root. */
    publish(): Reply<Uint8Array>;
  };

  prefab: {
    /** The selection becomes the first instance of a new prefab. Gives its ref. */
    make(): Reply<string>;
    /** These three take the id of an instance, a node of the type "Prefab". */
    apply(id: number): Reply;
    revert(id: number): Reply;
    unpack(id: number): Reply;
  };

  units: {
    /** Adds a design to the project, from a unit or a chassis, and gives its ref. */
    design(ref: string): Reply<string>;
    /** Masses are in kilograms, and the speed is in metres a second. */
    info(ref: string): Reply<{
      chassis: string;
      places: { label: string; part: string | null }[];
      mass: number;
      spare: number;
      speed: number;
      defence: number;
      offence: number;
      energy: number;
      ore: number;
      refusals: string[];
    }>;
    /** `place` is an index of `places`, or null for the chassis. A null part empties it. */
    fit(ref: string, place: number | null, part: string | null): Reply;
    /** Gives a gun's or a turret's prototype the shape of a model, and says what that loses. */
    reshape(ref: string, model: string): Reply<string[]>;
  };

  assets: {
    list(kind?: string): Reply<{ ref: string; kind: string; size: number }[]>;
    /** Unpacked. */
    bytes(ref: string): Reply<Uint8Array>;
    /** The largest level, not premultiplied. */
    texture(ref: string): Reply<ImageData>;
    /** Of a model. Its clips are in the file's order. */
    info(ref: string): Reply<{ triangles: number; clips: { name: string; duration: number }[] }>;
    /** Parses and resolves everything. */
    check(): Reply<Report>;
  };
  /** Changes that lie over the dropped files. Each is an undo step of the project. */
  mods: {
    /** A texture also takes a PNG. */
    replace(ref: string, bytes: Uint8Array): Reply;
    /** A PNG becomes a texture. Gives the new entry's ref. */
    add(archive: string, name: string, bytes: Uint8Array): Reply<string>;
    remove(ref: string): Reply;
    /** Back to what was dropped. For an archive, that goes for all its entries. */
    revert(ref: string): Reply;
    /** The refs of what is changed, added or removed. */
    list(): Reply<string[]>;
    /** The file with its mods worked in. */
    save(file: string): Reply<Uint8Array>;
  };
  /** The scene that the editor shows, which during Play is the copy. */
  scene: {
    clear(): Reply;
    save(): Reply<string>;
    load(text: string): Reply;
    /** Renames the edited scene, also during Play. */
    rename(name: string): Reply;
    add(type: string, props?: Props, parent?: NodeId): Reply<NodeId>;
    get(id: NodeId): Reply<Props & { id: NodeId; type: string; parent: NodeId }>;
    set(id: NodeId, props: Props): Reply;
    remove(id: NodeId): Reply;
    children(id?: NodeId): Reply<NodeId[]>;
    find(name: string): Reply<NodeId | null>;
    /** Of the posed geometry, in the world; null if there is none. */
    bounds(id: NodeId): Reply<{ min: Vec3; max: Vec3 } | null>;
    /** The same geometry, as nine numbers for each triangle. */
    triangles(id: NodeId): Reply<number[]>;
  };
  terrain: {
    /** Makes a map the scene's ground, in place of any that is there. */
    create(options: {
      size: number;
      /** Along each side. It goes to the nearest multiple of 16, and is 64 by default. */
      cells?: number;
      /** Of flat ground. */
      height?: number;
      /** The ref of a picture. */
      heightMap?: string;
      /** The heights of its black and white. A landform reaches up to the second. */
      range?: [number, number];
      landform?: "hills" | "islands" | "canyons";
      seed?: number;
      /** Refs for the ground, and perhaps for shores, cliffs and peaks. */
      materials?: string[];
    }): Reply<NodeId>;
    stroke(options: {
      tool: "raise" | "lower" | "smooth" | "flatten" | "ramp" | "noise" | "paint";
      points: GroundPoint[];
      radius: number;
      /** From 0 to 1. */
      strength?: number;
      /** To flatten to. By default that at the first point. */
      height?: number;
      /** A ref, or a name in the palette. */
      material?: string;
      seed?: number;
    }): Reply;
    /** `null` for none. */
    water(height: number | null, kind?: "water" | "lava"): Reply;
    /** `null` off the map. */
    height(point: GroundPoint): Reply<number | null>;
    files(): Reply<Record<"Land.msh" | "Land.map" | "Land1.wea" | "Land2.wea", Uint8Array>>;
  };
  /** Strews nodes along a path, and gives their ids. */
  scatter(options: {
    assets: (string | { ref: string; weight?: number })[];
    points: GroundPoint[];
    radius: number;
    spacing: number;
    seed?: number;
    /** In degrees. */
    turn?: number;
    size?: [number, number];
    /** In degrees. */
    slope?: [number, number];
    erase?: boolean;
  }): Reply<NodeId[]>;
  mission: {
    /** Makes the open scene, with its terrain, a mission. */
    create(options?: { title?: string }): Reply;
    /** A `data.tma`, the folder that holds one, or a map. */
    open(ref: string): Reply;
    /** The `data.tma` of the edited scene. */
    export(): Reply<Uint8Array>;
    /** What the game would refuse or silently drop. */
    problems(): Reply<{ node: NodeId | null; message: string }[]>;
  };
  logic: {
    /** A clan's `.scr`, as text. */
    text(ref: string): Reply<string>;
    /** The files of a text. `var` is there if it has variables of its own. */
    compile(text: string): Reply<{ scr: Uint8Array; fml: Uint8Array; var?: Uint8Array }>;
    /** How the playing mission stands; null outside Play. */
    state(): Reply<{
      outcome: "open" | "won" | "lost";
      objectives: { text: string; state: "open" | "complete" | "failed" }[];
      fired: NodeId[];
      unsimulated: string[];
    } | null>;
  };
  selection: {
    get(): Reply<NodeId[]>;
    set(ids: NodeId[]): Reply;
  };
  history: {
    undo(): Reply;
    redo(): Reply;
  };
  game: {
    /** Resumes when paused. */
    play(): Reply;
    pause(): Reply;
    step(): Reply;
    stop(): Reply;
    state(): Reply<"editing" | "playing" | "paused">;
  };
  /** None of these is an edit. */
  effects: {
    /** Runs the effects of an Effect or a Model from their beginning, also while editing. */
    start(id: NodeId): Reply;
    /** They go back to their own time modes once the current run is over. */
    release(id: NodeId): Reply;
    /** Sets off the explosions that a Model's `.ndp` names. */
    explode(id: NodeId): Reply;
    /** Whether materials and effects run while editing. With an argument it sets that first. */
    animate(on?: boolean): Reply<boolean>;
  };
  sound: {
    play(ref: string): Reply;
    /** Whether sound is muted. With an argument it sets that first. */
    mute(on?: boolean): Reply<boolean>;
  };
  /** The Scene view. */
  view: {
    look(camera: Camera): Reply;
    /** To the page's CSS pixels; null behind the camera. */
    project(point: Vec3): Reply<[x: number, y: number] | null>;
    /** Whether moving pictures are drawn coarser while frames are slow. */
    drafts(on?: boolean): Reply<boolean>;
  };
  displays: {
    add(name: string): Reply<HTMLCanvasElement>;
    remove(name: string): Reply;
    list(): Reply<string[]>;
  };
  /** Top row first, without overlays. */
  capture(request: Capture): Reply<ImageData>;
  /** These nodes, or the whole scene, as a glTF binary with Y up. */
  exportGlb(ids?: NodeId[]): Reply<Uint8Array>;
  /** A URL that holds the edited scene, its own files and mods, and the present view. */
  link(options?: LinkOptions): Reply<string>;
  stats(): Reply<Stats>;
  ui: {
    /** Where a widget such as "menu/Add" is, in page CSS pixels; null if it is not in sight. */
    find(name: string): Reply<{ x: number; y: number; width: number; height: number } | null>;
  };
}

declare global {
  var hangar: Hangar;
}
