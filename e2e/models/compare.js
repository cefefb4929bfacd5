// Compares what Hangar made of a model with its entry in an expected.json.

const TOLERANCE = 0.001;

/** From the world's axes back to the file's. */
const inFile = ([x, y, z]) => [x, z, -y];

/** The box, area and centroid of triangles, given as nine numbers each. */
export function measure(numbers) {
  const min = [Infinity, Infinity, Infinity];
  const max = [-Infinity, -Infinity, -Infinity];
  const moment = [0, 0, 0];
  let area = 0;
  for (let first = 0; first < numbers.length; first += 9) {
    const [a, b, c] = [0, 3, 6].map((at) => inFile(numbers.slice(first + at, first + at + 3)));
    const [u, v] = [b, c].map((corner) => corner.map((value, axis) => value - a[axis]));
    const cross = [1, 2, 0].map((i) => u[i] * v[(i + 1) % 3] - u[(i + 1) % 3] * v[i]);
    const own = Math.hypot(...cross) / 2;
    area += own;
    for (const axis of [0, 1, 2]) {
      min[axis] = Math.min(min[axis], a[axis], b[axis], c[axis]);
      max[axis] = Math.max(max[axis], a[axis], b[axis], c[axis]);
      moment[axis] += (own * (a[axis] + b[axis] + c[axis])) / 3;
    }
  }
  return { box: { min, max }, area, centroid: moment.map((sum) => sum / area) };
}

/** A line for each of the box, the area and the centroid that differs. */
export function differences(found, expected) {
  const { min, max } = expected.box;
  const slack = TOLERANCE * Math.max(...max.map((value, axis) => value - min[axis]));
  const lines = [];
  const compare = (what, values, wanted, within) => {
    if (wanted.every((value, at) => Math.abs(values[at] - value) <= within)) return;
    lines.push(`${what} is ${values.map((value) => +value.toPrecision(7))}, not ${wanted}`);
  };
  compare("the box's min", found.box.min, min, slack);
  compare("the box's max", found.box.max, max, slack);
  compare("the area", [found.area], [expected.area], TOLERANCE * expected.area);
  if (expected.centroid) compare("the centroid", found.centroid, expected.centroid, slack);
  return lines;
}

/** A clip without a name is called by its index. */
export function clipDifferences(found, expected) {
  if (found.length !== expected.length)
    return [`it has ${found.length} clips, not ${expected.length}`];
  return expected.flatMap(({ name, duration }, index) => {
    const clip = found[index];
    const same = clip.name === (name || `${index}`) && Math.abs(clip.duration - duration) < 1e-4;
    return same
      ? []
      : [`clip ${index} is ${clip.name} of ${clip.duration} s, not ${name} of ${duration} s`];
  });
}
