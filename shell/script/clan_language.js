/**
 * @import { CompletionSource } from "@codemirror/autocomplete"
 * @import { StreamParser } from "@codemirror/language"
 */

const KEYWORDS =
  /^(edition|handler|var|local|fml|raw|if|end|label|goto|switch|return|copy|object|region|clan|objective)\b/;

/** @type {StreamParser<unknown>} Colours the text of a clan's script. */
export const clanLanguage = {
  languageData: { commentTokens: { line: "#" } },
  token(stream) {
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^"(\\.|[^"\\])*"?/)) return "string";
    if (stream.match(/^\d[\w.]*/)) return "number";
    if (stream.match(KEYWORDS)) return "keyword";
    if (stream.match(/^\w+(?=\()/)) return "variableName.standard";
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
};

/**
 * @param {[string, string][]} words each with what follows it
 * @returns {CompletionSource}
 */
export function completeClanScript(words) {
  return (context) => {
    const typed = context.matchBefore(/(?:object|region|clan|objective) "[^"]*|[A-Za-z_]\w*/);
    if (!typed || context.matchBefore(/^[^"]*#.*/)) return null;
    return { from: typed.from, options: words.map(([label, detail]) => ({ label, detail })) };
  };
}
