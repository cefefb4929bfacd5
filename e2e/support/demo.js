/** Runs in the page, on the demo world: a pixel of the walker's body. */
export function placeOfHero() {
  const { min, max } = hangar.scene.bounds(hangar.scene.find("Hero"));
  const share = [0.5, 0.5, 0.7];
  return hangar.view.project(min.map((low, axis) => low + (max[axis] - low) * share[axis]));
}
