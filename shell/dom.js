/**
 * Finds an element that the page's markup must contain. Throws if it is missing.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function element(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * A copy of the one element in a template.
 * @param {string} selector
 */
export function fromTemplate(selector) {
  const template = /** @type {HTMLTemplateElement} */ (element(selector));
  return document.importNode(element("*", template.content), true);
}

/**
 * The window that shows `node` now: the page, or a popped-out display.
 * @param {Node} node
 */
export function windowOf(node) {
  return node.ownerDocument?.defaultView ?? window;
}

/**
 * Keeps a mouse press on `target` from moving the keyboard focus.
 * @param {HTMLElement} target
 */
export function refuseMouseFocus(target) {
  target.addEventListener("mousedown", (event) => event.preventDefault());
}
