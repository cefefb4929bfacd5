// The page API, `window.hangar`. docs/page-api.md has examples.

/** The value itself if it is available at once, and otherwise a promise. `await` handles both. */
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
  /** The time for animated materials. Effects are shown this long after their start. */
  timeMs?: number;
  /** False leaves out effects and their lights. */
  effects?: boolean;
  /** Replaces the scene's lights. */
  light?: { sceneColour: Vec3; direction: Vec3; colour: Vec3 };
};

export type LinkOptions = {
  /** Starts Play once the link is open. */
  play?: boolean;
  /** Shows only the scene's displays, as suits an `<iframe>`. */
  player?: boolean;
};

export type Stats = {
  frames: number;
  drawCalls: number;
  /** How many of the draw calls drew effects. */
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

/** East and north. */
export type GroundPoint = [number, number];

/** A bad call throws, or rejects with, an `Error` that says why. */
export interface Hangar {
  /** Resolves once the first scene, such as a link's, is open. Earlier calls wait for it. */
  readonly ready: Promise<void>;
  /** Resolves once all loads are done and the last change is drawn. */
  idle(): Promise<void>;
  /** Resolves once the project and the dropped files are in browser storage; rejects on failure. */
  stored(): Promise<void>;

  files: {
    /**
     * The same as dropping the files, except that an own file (one imported into the project)
     * replaces the file at its path without asking. A zip is unpacked if it is the only file or is
     * not inside a folder. Own files get the ref `@project/` + their path.
     */
    add(files: { path: string; blob: Blob }[]): Promise<Report>;
  };
  project: {
    /** Switches to a new project with one empty scene. */
    create(): Reply;
    /** The project file, a zip. `files.add` opens one. */
    save(): Reply<Uint8Array>;
    /**
     * The mod, as a zip to unpack in the game's folder. With `originals`, the zip that undoes it.
     */
    exportForGame(options?: { originals?: boolean }): Reply<Uint8Array>;
    /** A zip of a static site that plays the project, with `index.html` at its root. */
    publish(): Reply<Uint8Array>;
  };

  prefab: {
    /** The selection becomes the first instance of a new prefab. Returns its ref. */
    make(): Reply<string>;
    /** These three take the id of an instance, a node of the type "Prefab". */
    apply(id: number): Reply;
    revert(id: number): Reply;
    unpack(id: number): Reply;
  };

  units: {
    /** Adds a design to the project, from a unit or a chassis, and returns its ref. */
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
    /** `place` is an index of `places`, or null for the chassis. A null part empties the place. */
    fit(ref: string, place: number | null, part: string | null): Reply;
    /** Gives a gun or turret prototype the shape of a model. Returns what the conversion lost. */
    reshape(ref: string, model: string): Reply<string[]>;
  };

  assets: {
    list(kind?: string): Reply<{ ref: string; kind: string; size: number }[]>;
    /** The asset's bytes, decompressed. */
    bytes(ref: string): Reply<Uint8Array>;
    /** The largest mip level, without premultiplied alpha. */
    texture(ref: string): Reply<ImageData>;
    /** Describes a model. Its clips are in the file's order. */
    info(ref: string): Reply<{ triangles: number; clips: { name: string; duration: number }[] }>;
    /** Parses every asset and resolves its references. */
    check(): Reply<Report>;
  };
  /** Changes layered over the dropped files. Each is an undo step of the project. */
  mods: {
    /** For a texture, `bytes` may also be a PNG. */
    replace(ref: string, bytes: Uint8Array): Reply;
    /** A PNG becomes a texture. Returns the new entry's ref. */
    add(archive: string, name: string, bytes: Uint8Array): Reply<string>;
    remove(ref: string): Reply;
    /** Restores the dropped version. For an archive, restores all its entries. */
    revert(ref: string): Reply;
    /** The refs of the assets that are changed, added or removed. */
    list(): Reply<string[]>;
    /** The file's bytes with its mods applied. */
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
    /** The world-space bounds of the node's posed geometry; null if it has none. */
    bounds(id: NodeId): Reply<{ min: Vec3; max: Vec3 } | null>;
    /** The node's posed geometry in world space, as nine numbers for each triangle. */
    triangles(id: NodeId): Reply<number[]>;
  };
  terrain: {
    /** Creates a map as the scene's ground, replacing any existing one. */
    create(options: {
      size: number;
      /** The number of cells along each side, rounded to a multiple of 16. The default is 64. */
      cells?: number;
      /** The height of flat ground. */
      height?: number;
      /** The ref of a picture. */
      heightMap?: string;
      /** The heights for black and white in `heightMap`. A landform rises to the second. */
      range?: [number, number];
      landform?: "hills" | "islands" | "canyons";
      seed?: number;
      /** Material refs for the ground, and optionally for shores, cliffs and peaks. */
      materials?: string[];
    }): Reply<NodeId>;
    stroke(options: {
      tool: "raise" | "lower" | "smooth" | "flatten" | "ramp" | "noise" | "paint";
      points: GroundPoint[];
      radius: number;
      /** From 0 to 1. */
      strength?: number;
      /** The height to flatten to. The default is the height at the first point. */
      height?: number;
      /** A ref, or a name in the palette. */
      material?: string;
      seed?: number;
    }): Reply;
    /** Sets the water level. `null` removes the water. */
    water(height: number | null, kind?: "water" | "lava"): Reply;
    /** The ground's height at `point`; `null` off the map. */
    height(point: GroundPoint): Reply<number | null>;
    files(): Reply<Record<"Land.msh" | "Land.map" | "Land1.wea" | "Land2.wea", Uint8Array>>;
  };
  /** Scatters nodes along a path, and returns their ids. */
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
    /** Compiles a clan script to the game's files. `var` is set if it has variables of its own. */
    compile(text: string): Reply<{ scr: Uint8Array; fml: Uint8Array; var?: Uint8Array }>;
    /** The progress of the running mission; null outside Play. */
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
  /** None of these calls edits the scene. */
  effects: {
    /** Runs the effects of an Effect or a Model from their beginning, also while editing. */
    start(id: NodeId): Reply;
    /** Returns the node's effects to their own time modes once the current run is over. */
    release(id: NodeId): Reply;
    /** Sets off the explosions that a Model's `.ndp` names. */
    explode(id: NodeId): Reply;
    /** Whether materials and effects run while editing. An argument sets this first. */
    animate(on?: boolean): Reply<boolean>;
  };
  sound: {
    play(ref: string): Reply;
    /** Whether sound is muted. An argument sets this first. */
    mute(on?: boolean): Reply<boolean>;
  };
  /** The Scene view. */
  view: {
    look(camera: Camera): Reply;
    /** Projects a world point to the page's CSS pixels; null behind the camera. */
    project(point: Vec3): Reply<[x: number, y: number] | null>;
    /** Whether a moving view is drawn more coarsely while frames are slow. */
    drafts(on?: boolean): Reply<boolean>;
  };
  displays: {
    add(name: string): Reply<HTMLCanvasElement>;
    remove(name: string): Reply;
    list(): Reply<string[]>;
  };
  /** Renders the scene to an image, top row first and without overlays. */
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
