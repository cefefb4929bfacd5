// The field in three.js, three ways. Its models are Hangar's own glTF exports, so Y is up.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

// The game lights stored values, with no gamma.
THREE.ColorManagement.enabled = false;

const UP = new THREE.Vector3(0, 1, 0);
const ONE = new THREE.Vector3(1, 1, 1);
const materials = new Map();

/** Its rigid parts, parents first. */
async function partsOf(glb) {
  const { scene, animations } = await new GLTFLoader().parseAsync(glb.buffer, "");
  const meshes = [];
  scene.traverse((object) => object.isMesh && meshes.push(object));
  return meshes.map(({ name, geometry, material, position, parent }) => {
    material.map.colorSpace = THREE.NoColorSpace;
    if (!materials.has(material.name)) {
      const { name, map, side } = material; // The game draws both sides.
      materials.set(name, new THREE.MeshLambertMaterial({ map, side }));
    }
    return {
      geometry,
      position,
      material: materials.get(material.name),
      parent: meshes.indexOf(parent),
      keys: animations[0].tracks.find((track) => track.name === `${name}.quaternion`)?.values,
    };
  });
}

const sampled = [0, 0, 0, 1];

/** There is a key for each frame. */
function turn(rotation, { keys }, frame) {
  if (!keys) return rotation.identity();
  const key = Math.floor(frame);
  THREE.Quaternion.slerpFlat(sampled, 0, keys, 4 * key, keys, 4 * key + 4, frame - key);
  return rotation.fromArray(sampled);
}

/** A Mesh for each part, in the scene graph. */
function asMeshes(scene, units, _camera, frameOf) {
  const all = units.map((unit) => {
    const meshes = [];
    for (const { geometry, material, position, parent } of unit.parts) {
      meshes.push(new THREE.Mesh(geometry, material));
      meshes.at(-1).position.copy(position);
      (meshes[parent] ?? scene).add(meshes.at(-1));
    }
    meshes[0].applyMatrix4(unit.world);
    return meshes;
  });
  return () => {
    units.forEach((unit, index) => {
      const frame = frameOf(unit);
      for (let part = 1; part < unit.parts.length; part++) {
        turn(all[index][part].quaternion, unit.parts[part], frame);
      }
    });
  };
}

/** An InstancedMesh for each part of each model. `place` gives the parts of a unit in the world. */
function instanced(scene, units, camera, place) {
  const batches = new Map();
  for (const [parts, own] of Map.groupBy(units, (unit) => unit.parts)) {
    const meshes = parts.map((p) => new THREE.InstancedMesh(p.geometry, p.material, own.length));
    for (const mesh of meshes) {
      mesh.frustumCulled = false;
      mesh.instanceMatrix.setUsage(THREE.DynamicDrawUsage);
    }
    scene.add(...meshes);
    batches.set(meshes, own);
  }
  const frustum = new THREE.Frustum();
  const toClip = new THREE.Matrix4();
  return () => {
    toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    frustum.setFromProjectionMatrix(toClip);
    for (const [meshes, own] of batches) {
      let count = 0;
      for (const unit of own) {
        if (!frustum.intersectsSphere(unit.bound)) continue;
        const worlds = place(unit);
        for (let part = 0; part < meshes.length; part++)
          meshes[part].setMatrixAt(count, worlds[part]);
        count++;
      }
      for (const mesh of meshes) {
        mesh.count = count;
        mesh.instanceMatrix.addUpdateRange(0, 16 * count);
        mesh.instanceMatrix.needsUpdate = true;
      }
    }
  };
}

/** Culled before posing, with no scene graph and no allocation. */
function asInstances(scene, units, camera, frameOf) {
  const worlds = units[0].parts.map(() => new THREE.Matrix4());
  const rotation = new THREE.Quaternion();
  return instanced(scene, units, camera, (unit) => {
    const frame = frameOf(unit);
    worlds[0] = unit.world;
    for (let index = 1; index < unit.parts.length; index++) {
      const part = unit.parts[index];
      worlds[index].compose(part.position, turn(rotation, part, frame), ONE);
      worlds[index].premultiply(worlds[part.parent]);
    }
    return worlds;
  });
}

/** The usual way: the scene graph poses every unit, and those in sight are copied to instances. */
function asInstancedGraph(scene, units, camera, frameOf) {
  const graph = new THREE.Group();
  const pose = asMeshes(graph, units, camera, frameOf);
  units.forEach((unit, index) => {
    unit.worlds = [];
    graph.children[index].traverse(({ matrixWorld }) => unit.worlds.push(matrixWorld));
  });
  const gather = instanced(scene, units, camera, (unit) => unit.worlds);
  return () => {
    pose();
    graph.updateMatrixWorld();
    gather();
  };
}

const WAYS = { meshes: asMeshes, graph: asInstancedGraph, instances: asInstances };

/** Gives `draw(frames)`, which shows the field that many frames after its start. */
export async function openField(way, field, glbs) {
  const models = await Promise.all(glbs.map(partsOf));
  const units = field.units.map(({ model, x, y, yaw, frame }) => {
    const position = new THREE.Vector3(x, 0, -y);
    const rotation = new THREE.Quaternion().setFromAxisAngle(UP, yaw);
    const world = new THREE.Matrix4().compose(position, rotation, ONE);
    return { parts: models[model], frame, world, bound: new THREE.Sphere(position, field.reach) };
  });

  const [width, height] = field.size;
  const camera = new THREE.PerspectiveCamera(field.fovDegrees, width / height, ...field.clip);
  camera.position.y = field.height;
  camera.rotation.x = -Math.PI / 2;
  camera.updateMatrixWorld();
  const sun = new THREE.DirectionalLight(0xffffff, Math.PI);
  sun.position.set(0, Math.sin(field.sunElevation), Math.cos(field.sunElevation));
  const scene = new THREE.Scene().add(sun);

  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  renderer.setSize(width, height);
  document.body.append(renderer.domElement);

  let played = 0;
  const frameOf = (unit) => (unit.frame + played) % field.loop;
  const update = WAYS[way](scene, units, camera, frameOf);
  return (frames) => {
    played = frames;
    update();
    renderer.render(scene, camera);
    return renderer;
  };
}
