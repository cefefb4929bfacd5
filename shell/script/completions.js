/** @import { Completion, CompletionSource } from "@codemirror/autocomplete" */
import { tr, translatable } from "../language.js";
import { syntaxTree } from "../vendor/codemirror.js";

// Each line is a name, what follows it, and what it is for. docs/scripts.md has the details.

export const GLOBALS = [
  ["self", "", translatable("The Script.")],
  ["node", "", translatable("The script's parent.")],
  ["scene", "", translatable("The root of the scene.")],
  ["input", "", translatable("The keys and the pointer.")],
  ["math", "", translatable("Lua's mathematics.")],
  [
    "raycast",
    "(origin, direction, reach?, ignored?)",
    translatable("The first thing drawn along a ray."),
  ],
  ["now", "()", translatable("The seconds played.")],
  ["after", "(seconds, function)", translatable("Calls it once, later.")],
  ["property", "(name, default?)", translatable("A value that the Inspector shows and sets.")],
  ["openScene", "(name, carried?)", translatable("Goes on in another scene of the project.")],
  ["carried", "()", translatable("What the scene before has handed on.")],
  ["print", "(...)", translatable("Writes a line in the console.")],
  ["vec", "(x, y, z)", translatable("Makes a vector. Z is up.")],
  ["rotation", "(axis, degrees)", translatable("Makes a rotation.")],
  ["facing", "(direction, up?)", translatable("The rotation that turns +Y that way.")],
];

const HANDLERS = [
  ["initialize", "()", translatable("Called once, after the source has run.")],
  ["update", "(seconds)", translatable("Called in each tick.")],
  ["syncFrame", "()", translatable("Called at the end of each tick, after physics.")],
  ["handle", "(event)", translatable("Called for an event that has reached the node.")],
  ["capture", "(event)", translatable("Called for an event on its way down through the node.")],
  ["stage", "()", translatable("Called at the start, and after a move in the tree.")],
  ["pulse", "()", translatable("Called just after stage.")],
  ["leave", "()", translatable("Called when a script removes or moves the node.")],
];

export const INPUT = [
  ["down", "(key)", translatable('Whether "jump", "fire", "run" or a key such as "KeyW" is held.')],
  ["pressed", "(key)", translatable("Whether it went down in this tick.")],
  ["released", "(key)", translatable("Whether it came up in this tick.")],
  ["move", "()", translatable("The stick or WASD: x to the right, y ahead.")],
  ["look", "()", translatable("The degrees looked round in this tick.")],
  ["pointer", "()", translatable("Where the pointer is, in shares of the viewport.")],
  ["movement", "()", translatable("How far it moved in this tick.")],
  ["wheel", "()", translatable("The notches in this tick.")],
  ["ray", "()", translatable("The origin and direction of the ray through the pointer.")],
];

export const NODE_METHODS = [
  ["find", "(name)", translatable("The first node of that name below it.")],
  ["children", "(type?)", translatable("A list of its children.")],
  ["spawn", "(typeOrPrefab, properties?)", translatable("Makes a child.")],
  ["clone", "(properties?, parent?)", translatable("Makes a copy, with all below it.")],
  ["remove", "()", translatable("Takes it out of the scene.")],
  ["destroy", "()", translatable("Blows it up and takes it out.")],
  ["send", "(name, fields?)", translatable("Sends it an event.")],
  ["emit", "(signal, ...)", translatable("Calls whatever is connected to the signal.")],
  ["connect", "(signal, function)", translatable("Listens to a signal.")],
  ["push", "(impulse, point?)", translatable("Kicks its Body.")],
  ["start", "()", translatable("Runs its effects.")],
  ["release", "()", translatable("Lets its effects end.")],
  ["explode", "()", translatable("Sets off a model's explosions.")],
  ["blend", "(frame, secondFrame, weight)", translatable("Poses a model between two frames.")],
  [
    "play",
    "(clip, fadeSeconds?, loops?)",
    translatable("Fades a model to a clip, or plays a Sound."),
  ],
  ["stop", "()", translatable("Stops a Sound.")],
  ["clips", "()", translatable("The names of a model's clips.")],
  ["turn", "(part, rotation)", translatable("Turns one of a model's nodes.")],
  ["part", "(name)", translatable("That node's position and rotation in the world.")],
];

export const VECTOR_METHODS = [
  ["length", "()", translatable("Of a vector.")],
  ["unit", "()", translatable("The vector with a length of 1.")],
  ["dot", "(b)", translatable("The dot product of two vectors.")],
  ["cross", "(b)", translatable("The cross product of two vectors.")],
  ["mix", "(b, share)", translatable("Part of the way to another vector or rotation.")],
];

const NODE_FIELDS = [
  ["id", "", translatable("Its number in the scene.")],
  ["type", "", translatable("Its type's name.")],
  ["exists", "", translatable("False once it has been removed.")],
  ["parent", "", translatable("Setting it keeps the local position.")],
  ["worldPosition", "", translatable("Its position in the world.")],
  ["worldRotation", "", translatable("Its rotation in the world.")],
  ["forward", "", translatable("The direction that it faces in the world.")],
  ["velocity", "", translatable("Of its Body, in units a second.")],
  ["angularVelocity", "", translatable("Of its Body, in degrees a second.")],
];

export const MATH = "abs atan ceil cos deg floor max min pi rad random sin sqrt tan"
  .split(" ")
  .map((name) => [name, "", ""]);

/**
 * @param {string[][]} lines
 * @returns {Completion[]}
 */
function optionsOf(lines) {
  return lines.map(([label, detail, info]) => ({
    label,
    detail,
    info: info ? tr(info) : undefined,
    type: detail ? "function" : "property",
  }));
}

/**
 * @param {Record<string, string>} properties of nodes, each with its help
 * @returns {CompletionSource}
 */
export function completeLua(properties) {
  const fields = [
    ...NODE_FIELDS,
    ...Object.entries(properties).map(([name, help]) => [name, "", help]),
  ];
  /** @type {[RegExp, string[][]][]} By what stands before the word. */
  const choices = [
    [/\bfunction\s+$/, HANDLERS],
    [/\binput\.$/, INPUT],
    [/\bmath\.$/, MATH],
    [/\b(string|table|coroutine|utf8|event)\.$|\blocal\s+$|\b\d+\.$/, []],
    [/[\w)\]]:$/, [...NODE_METHODS, ...VECTOR_METHODS]],
    [/[\w)\]]\.$/, fields],
  ];
  return ({ state, pos, explicit }) => {
    if (/comment|string/.test(syntaxTree(state).resolveInner(pos, -1).name)) return null;
    const line = state.sliceDoc(state.doc.lineAt(pos).from, pos);
    const before = line.replace(/\w+$/, "");
    const special = choices.find(([pattern]) => pattern.test(before))?.[1];
    if (!special && !explicit && before === line) return null;
    return {
      from: pos - (line.length - before.length),
      options: optionsOf(special ?? GLOBALS),
      validFor: /^\w*$/,
    };
  };
}
