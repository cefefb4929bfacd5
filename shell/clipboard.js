/**
 * Says whether the browser allowed it. It does not over plain HTTP, nor in most iframes.
 * @param {string} text
 */
export async function writeClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
