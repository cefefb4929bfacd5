import { element, refuseMouseFocus } from "./dom.js";

// In per cent of the page's width.
const NARROWEST = 10;
const AT_FIRST = 26;
const WIDEST = 70;
const STEP = 2;

/** Lets the bar beside the displays be dragged, moved with the keys, and reset by a double click. */
export function setUpSplitter() {
  const bar = element("#splitter");
  const side = element("#side");
  let share = AT_FIRST;
  /** @param {number} wanted */
  const resize = (wanted) => {
    share = Math.min(Math.max(wanted, NARROWEST), WIDEST);
    side.style.flexBasis = `${share}%`;
    bar.ariaValueNow = String(Math.round(share));
  };
  bar.ariaValueMin = String(NARROWEST);
  bar.ariaValueMax = String(WIDEST);
  resize(AT_FIRST);

  let grip = 0;
  refuseMouseFocus(bar);
  bar.addEventListener("pointerdown", (event) => {
    grip = event.offsetX;
    if (event.button === 0) bar.setPointerCapture(event.pointerId);
  });
  bar.addEventListener("pointermove", (event) => {
    if (bar.hasPointerCapture(event.pointerId)) {
      resize(100 * (1 - (event.clientX - grip) / innerWidth));
    }
  });
  bar.addEventListener("dblclick", () => resize(AT_FIRST));
  bar.addEventListener("keydown", ({ key }) => {
    const wanted = {
      ArrowLeft: share + STEP,
      ArrowRight: share - STEP,
      Home: NARROWEST,
      End: WIDEST,
    }[key];
    if (wanted) resize(wanted);
  });
}
