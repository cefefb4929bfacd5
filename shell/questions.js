/**
 * @import { Topics } from "./engine.js"
 * @import { Runtime } from "./runtime.js"
 * @import { Store } from "./storage/store.js"
 */
import { askAboutClash } from "./clash.js";
import { messageOf } from "./messages.js";
import { pictureOfEditor } from "./storage/picture.js";

/**
 * Answers what the engine asks through `PageApi::ask`.
 * @param {Runtime} runtime
 * @param {Store} store
 * @returns {Topics["ask"]}
 */
export function answerer(runtime, store) {
  /** @type {Record<string, (...args: never[]) => unknown>} */
  const functions = { ...store.functions(), clash: askAboutClash, picture: pictureOfEditor };

  return async ({ question, name, args }) => {
    let answer;
    try {
      answer = [await functions[name](...args)];
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      answer = [null, messageOf(error) || String(error), full];
    }
    try {
      await runtime.call("answer", [question, ...answer]);
    } catch (error) {
      // The answer was too large to hand over, or else the engine has stopped.
      runtime.enter(() => runtime.call("answer", [question, null, messageOf(error)]));
    }
  };
}
