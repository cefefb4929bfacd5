// Prints a gettext catalogue as the JSON that shell/language.js loads.
import { readFileSync } from "node:fs";
import { po } from "gettext-parser";

const { translations } = po.parse(readFileSync(process.argv[2]));

/** @param {string} context */
function translated(context) {
  return Object.values(translations[context]).filter(
    ({ msgid, msgstr }) => msgid !== "" && msgstr.every(Boolean),
  );
}

const messages = translated("").map(({ msgid, msgstr }) => [msgid, msgstr[0]]);
const nouns = translated("counted").map(({ msgid, msgstr }) => [msgid, msgstr]);
console.log(
  JSON.stringify({ messages: Object.fromEntries(messages), nouns: Object.fromEntries(nouns) }),
);
