// Two made-up glTF models, and how three.js shows them. Y is up.
import * as THREE from "three";
import { GLTFExporter } from "three/addons/exporters/GLTFExporter.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";

const JOINTS = 24;

async function glbOf(object, animations = []) {
  return new Uint8Array(await new GLTFExporter().parseAsync(object, { binary: true, animations }));
}

/** A swaying column, 2 m high, of 24 joints that each have a turn keyed 30 times in a second. */
export function makeCharacter() {
  const step = 2 / JOINTS;
  const geometry = new THREE.CylinderGeometry(0.3, 0.3, 2, 8, JOINTS).translate(0, 1, 0);
  const [joints, weights] = [[], []];
  for (let vertex = 0; vertex < geometry.attributes.position.count; vertex++) {
    const height = Math.max(geometry.attributes.position.getY(vertex) / step, 0);
    const below = Math.min(Math.floor(height), JOINTS - 2);
    const share = Math.min(height - below, 1);
    joints.push(below, below + 1, 0, 0);
    weights.push(1 - share, share, 0, 0);
  }
  geometry.setAttribute("skinIndex", new THREE.Uint16BufferAttribute(joints, 4));
  geometry.setAttribute("skinWeight", new THREE.Float32BufferAttribute(weights, 4));
  geometry.clearGroups();

  const mesh = new THREE.SkinnedMesh(geometry, new THREE.MeshStandardMaterial());
  const times = Array.from({ length: 31 }, (_, key) => key / 30);
  const bones = [];
  const tracks = [];
  for (let joint = 0; joint < JOINTS; joint++) {
    const bone = Object.assign(new THREE.Bone(), { name: `joint${joint}` });
    bone.position.y = joint === 0 ? 0 : step;
    (bones.at(-1) ?? mesh).add(bone);
    bones.push(bone);
    const turns = times.flatMap((time) => {
      const half = 0.04 * Math.sin(2 * Math.PI * time + joint / 4);
      return [0, 0, Math.sin(half), Math.cos(half)];
    });
    tracks.push(new THREE.QuaternionKeyframeTrack(`${bone.name}.quaternion`, times, turns));
  }
  mesh.updateMatrixWorld();
  mesh.bind(new THREE.Skeleton(bones));
  return glbOf(mesh, [new THREE.AnimationClip("sway", 1, tracks)]);
}

/** A knot of 500,000 triangles, with a noisy picture 2,048 pixels a side. */
export function makeLargeModel() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2048, height: 2048 });
  const pixels = new ImageData(2048, 2048);
  pixels.data.forEach((_, at) => {
    pixels.data[at] = at % 4 === 3 ? 255 : 128 + ((Math.imul(at >> 4, 2654435761) >>> 26) & 63);
  });
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  const material = new THREE.MeshStandardMaterial({ map: new THREE.CanvasTexture(canvas) });
  return glbOf(new THREE.Mesh(new THREE.TorusKnotGeometry(1, 0.3, 2500, 100), material));
}

/** A sun, and a camera `height` above the origin that looks down. */
function stage({ size, height, fovDegrees }) {
  const camera = new THREE.PerspectiveCamera(fovDegrees, size[0] / size[1], 0.1, 2000);
  camera.position.y = height;
  camera.rotation.x = -Math.PI / 2;
  const scene = new THREE.Scene().add(new THREE.DirectionalLight(0xffffff, Math.PI));
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(...size);
  document.body.append(renderer.domElement);
  return { scene, renderer, render: () => renderer.render(scene, camera) };
}

/** Gives the renderer, and a function that draws the crowd a sixtieth of a second on. */
export async function openCrowd(glb, crowd) {
  const model = await new GLTFLoader().parseAsync(glb.buffer, "");
  const { scene, renderer, render } = stage(crowd);
  const mixers = crowd.members.map(({ x, y, time }) => {
    const member = clone(model.scene);
    member.position.set(x, 0, -y);
    scene.add(member);
    const mixer = new THREE.AnimationMixer(member);
    mixer.clipAction(model.animations[0]).play().time = time;
    return mixer;
  });
  const draw = () => {
    for (const mixer of mixers) mixer.update(1 / 60);
    render();
  };
  return { renderer, draw };
}

/** The time from the bytes of a model to its first picture, and the triangles in that. */
export async function timeImport(glb, view) {
  const { scene, renderer, render } = stage(view);
  render();
  probe.waitForPixels(renderer.getContext());
  const start = probe.now();
  scene.add((await new GLTFLoader().parseAsync(glb.buffer, "")).scene);
  render();
  probe.waitForPixels(renderer.getContext());
  return { ms: probe.now() - start, triangles: renderer.info.render.triangles };
}
