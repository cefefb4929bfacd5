// The page's first import. If it throws, nothing else starts, and guard.js tells the user what to
// do.

if (!("popover" in HTMLElement.prototype && "Exception" in WebAssembly)) {
  throw new Error("This browser is too old for Hangar.");
}
