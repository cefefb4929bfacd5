/**
 * Returns whether the browser allowed the write. It refuses over plain HTTP and in most iframes.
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
