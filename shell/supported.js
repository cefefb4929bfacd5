// The page's first import. Where it throws, nothing else starts, and guard.js says what to do.

if (!("popover" in HTMLElement.prototype && "Exception" in WebAssembly)) {
  throw new Error("This browser is too old for Hangar.");
}
