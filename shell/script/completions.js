/** @import { Completion, CompletionSource } from "@codemirror/autocomplete" */
import { syntaxTree } from "../vendor/codemirror.js";

// Each line is a name, what follows it, and what it is for. docs/scripts.md has the details.

export const GLOBALS = [
  ["self", "", "The Script."],
  ["node", "", "The script's parent."],
  ["scene", "", "The root of the scene."],
  ["input", "", "The keys and the pointer."],
  ["math", "", "Lua's mathematics."],
  ["raycast", "(origin, direction, reach?, ignored?)", "The first thing drawn along a ray."],
  ["now", "()", "The seconds played."],
  ["after", "(seconds, function)", "Calls it once, later."],
  ["property", "(name, default?)", "A value that the Inspector shows and sets."],
  ["openScene", "(name, carried?)", "Goes on in another scene of the project."],
  ["carried", "()", "What the scene before has handed on."],
  ["print", "(...)", "Writes a line in the console."],
  ["vec", "(x, y, z)", "Makes a vector. Z is up."],
  ["rotation", "(axis, degrees)", "Makes a rotation."],
  ["facing", "(direction, up?)", "The rotation that turns +Y that way."],
];

const HANDLERS = [
  ["initialize", "()", "Called once, after the source has run."],
  ["update", "(seconds)", "Called in each tick."],
  ["syncFrame", "()", "Called at the end of each tick, after physics."],
  ["handle", "(event)", "Called for an event that has reached the node."],
  ["capture", "(event)", "Called for an event on its way down through the node."],
  ["stage", "()", "Called at the start, and after a move in the tree."],
  ["pulse", "()", "Called just after stage."],
  ["leave", "()", "Called when a script removes or moves the node."],
];

export const INPUT = [
  ["down", "(key)", 'Whether "jump", "fire", "run" or a key such as "KeyW" is held.'],
  ["pressed", "(key)", "Whether it went down in this tick."],
  ["released", "(key)", "Whether it came up in this tick."],
  ["move", "()", "The stick or WASD: x to the right, y ahead."],
  ["look", "()", "The degrees looked round in this tick."],
  ["pointer", "()", "Where the pointer is, in shares of the viewport."],
  ["movement", "()", "How far it moved in this tick."],
  ["wheel", "()", "The notches in this tick."],
  ["ray", "()", "The origin and direction of the ray through the pointer."],
];

export const NODE_METHODS = [
  ["find", "(name)", "The first node of that name below it."],
  ["children", "(type?)", "A list of its children."],
  ["spawn", "(typeOrPrefab, properties?)", "Makes a child."],
  ["clone", "(properties?, parent?)", "Makes a copy, with all below it."],
  ["remove", "()", "Takes it out of the scene."],
  ["destroy", "()", "Blows it up and takes it out."],
  ["send", "(name, fields?)", "Sends it an event."],
  ["emit", "(signal, ...)", "Calls whatever is connected to the signal."],
  ["connect", "(signal, function)", "Listens to a signal."],
  ["push", "(impulse, point?)", "Kicks its Body."],
  ["start", "()", "Runs its effects."],
  ["release", "()", "Lets its effects end."],
  ["explode", "()", "Sets off a model's explosions."],
  ["blend", "(frame, secondFrame, weight)", "Poses a model between two frames."],
  ["play", "(clip, fadeSeconds?, loops?)", "Fades a model to a clip, or plays a Sound."],
  ["stop", "()", "Stops a Sound."],
  ["clips", "()", "The names of a model's clips."],
  ["turn", "(part, rotation)", "Turns one of a model's nodes."],
  ["part", "(name)", "That node's position and rotation in the world."],
];

export const VECTOR_METHODS = [
  ["length", "()", "Of a vector."],
  ["unit", "()", "The vector with a length of 1."],
  ["dot", "(b)", "The dot product of two vectors."],
  ["cross", "(b)", "The cross product of two vectors."],
  ["mix", "(b, share)", "Part of the way to another vector or rotation."],
];

const NODE_FIELDS = [
  ["id", "", "Its number in the scene."],
  ["type", "", "Its type's name."],
  ["exists", "", "False once it has been removed."],
  ["parent", "", "Setting it keeps the local position."],
  ["worldPosition", "", "Its position in the world."],
  ["worldRotation", "", "Its rotation in the world."],
  ["forward", "", "The direction that it faces in the world."],
  ["velocity", "", "Of its Body, in units a second."],
  ["angularVelocity", "", "Of its Body, in degrees a second."],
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
    info: info || undefined,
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
