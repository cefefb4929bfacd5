// The page's half of src/core/language.hpp. Both look words up in the same catalogue.

const LANGUAGES = ["en", "ru"];
/** In the order of a catalogue's plural forms. */
const PLURAL_CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

/** @type {Map<string, string>} */
let messages = new Map();
let language = "en";

/**
 * In the user's language. `{}` takes the next argument, and `{1}` the one of that number.
 * @param {string} english
 * @param {(string | number)[]} args
 */
export function tr(english, ...args) {
  let next = 0;
  return (messages.get(english) ?? english).replace(
    /\{(\d*)\}/g,
    (gap, at) => args[at === "" ? next++ : Number(at)]?.toLocaleString(language) ?? gap,
  );
}

/**
 * Marks words that go through `tr` later, so that the check of the catalogue finds them.
 * @param {string} english
 */
export function translatable(english) {
  return english;
}

/** @param {Node} node */
function translateMarkup(node) {
  if (node instanceof Text) {
    node.data = messages.get(node.data) ?? node.data;
  } else if (node instanceof Element) {
    for (const name of ["title", "aria-label", "data-hint"]) {
      const words = messages.get(node.getAttribute(name) ?? "");
      if (words) node.setAttribute(name, words);
    }
  }
  (node instanceof HTMLTemplateElement ? node.content : node).childNodes.forEach(translateMarkup);
}

/**
 * Puts the page into the chosen language, or else the browser's. Gives what `useCatalogue` takes.
 * @param {string} chosen
 */
export async function loadLanguage(chosen) {
  const wanted = [chosen, ...navigator.languages].map((tag) => tag.split("-")[0]);
  language = wanted.find((code) => LANGUAGES.includes(code)) ?? "en";
  if (language === "en") return "";
  const catalogue = await (
    await fetch(new URL(`languages/${language}.json`, import.meta.url))
  ).json();
  messages = new Map(Object.entries(catalogue.messages));
  document.documentElement.lang = language;
  translateMarkup(document.body);

  const rules = new Intl.PluralRules(language);
  const categories = Array.from({ length: 200 }, (_, count) => String(rules.select(count)));
  const used = PLURAL_CATEGORIES.filter((category) => categories.includes(category));
  return JSON.stringify({ ...catalogue, forms: categories.map((each) => used.indexOf(each)) });
}
