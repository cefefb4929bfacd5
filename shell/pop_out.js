/**
 * Opens an empty window in the page's styles; null if the browser blocks it.
 * @param {string} title
 * @param {{ width: number, height: number }} size
 */
export function openWindow(title, { width, height }) {
  const features = `popup,width=${Math.max(640, width)},height=${Math.max(400, height)}`;
  const view = /** @type {typeof window | null} */ (window.open("", "_blank", features));
  if (!view) return null;
  view.document.title = title;
  // Copied rules apply at once; a `<link>` would leave the canvas unstyled while it loads.
  const styles = new view.CSSStyleSheet();
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  for (const rule of rules.filter((each) => each instanceof CSSStyleRule)) {
    styles.insertRule(rule.cssText, styles.cssRules.length);
  }
  view.document.adoptedStyleSheets = [styles];
  return view;
}
