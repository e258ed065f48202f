import {
  Camera as ThreeCamera,
  Color,
  Scene as ThreeScene,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { isInsideMap, NEAREST_DEPTH, type Lens } from '@shared/scene/camera';
import type { Chunk } from '@shared/scene/chunks';
import { FULL_LIGHT } from '@shared/scene/lighting';
import { MeshWriter, QUAD_CORNERS, type Mesh } from '@shared/scene/mesh';
import type { Scene } from '@shared/scene/scene';
import { Batch } from './batch';
import { Materials, VOID_COLOUR } from './materials';
import type { LightMode } from './settings';

export interface Look {
  readonly light: LightMode;
  readonly showsRelief: boolean;
  readonly showsSteepness: boolean;
}

const CHUNK_LAYERS = ['solid', 'sky', 'translucent'] as const;
/** The sky comes after the solids, so that its costly pixels are worked out only where it shows. */
const ORDER = {
  solid: 0,
  sprites: 1,
  sky: 2,
  backdrop: 3,
  translucent: 4,
  highlight: 5,
  marks: 6,
  marksOnTop: 7,
};
const FARTHEST_DEPTH = 200_000;

type ChunkBatches = Record<(typeof CHUNK_LAYERS)[number], Batch> & { revision: number };

function screenQuad({ sky }: Scene): Mesh {
  const writer = new MeshWriter();
  const paint = { skin: sky, lighting: FULL_LIGHT, opacity: 1, target: 0 };
  for (const [u, v] of QUAD_CORNERS)
    writer.corner(paint, { x: u ? 1 : -1, y: v ? -1 : 1, z: 0 }, u, v);
  writer.face();
  return writer.take();
}

/** A scene on the GPU. It uploads again only the chunks that have changed. */
export class Stage {
  readonly sprites = new Batch(ORDER.sprites);
  readonly hover = new Batch(ORDER.highlight);
  readonly selection = new Batch(ORDER.highlight);
  readonly marks = new Batch(ORDER.marks);
  readonly marksOnTop = new Batch(ORDER.marksOnTop);
  /** The skins that the last frame may have shown. */
  readonly shownSkinIds = new Set<number>();
  private readonly backdrop = new Batch(ORDER.backdrop);
  private readonly batches = new Map<Chunk, ChunkBatches>();
  private readonly root = new ThreeScene();
  private readonly camera = new ThreeCamera();
  private materials: Materials | undefined;

  constructor(readonly scene: Scene) {
    this.root.background = new Color(...VOID_COLOUR);
    this.root.add(
      this.sprites,
      this.hover,
      this.selection,
      this.marks,
      this.marksOnTop,
      this.backdrop,
    );
    this.backdrop.set(screenQuad(scene));
    this.camera.matrixAutoUpdate = false;
  }

  draw(renderer: WebGLRenderer, lens: Lens, look: Look, tic: number): void {
    const materials = this.materialsFor(look);
    materials.atlas.fill();
    materials.atlas.animate(tic);
    this.syncChunks();

    // From outside, the walls of sky would stand between the camera and the map.
    const isInside = isInsideMap(this.scene.map, lens.camera);
    let hasSky = false;
    for (const batches of this.batches.values()) {
      for (const layer of CHUNK_LAYERS) batches[layer].material = materials[layer];
      batches.sky.visible = isInside && !batches.sky.isEmpty;
      hasSky ||= !batches.sky.isEmpty;
    }
    materials.ground.value.w = Number(!isInside);
    this.backdrop.visible = hasSky;
    this.sprites.material = materials.solid;
    for (const name of ['backdrop', 'hover', 'selection', 'marks', 'marksOnTop'] as const) {
      this[name].material = materials[name];
    }
    this.shownSkinIds.clear();
    this.aim(lens);
    // The games sample each column of pixels at its left edge, where GL samples its middle.
    if (materials.isClassic)
      this.camera.projectionMatrix.elements[8] = -1 / renderer.domElement.width;
    renderer.render(this.root, this.camera);
  }

  dispose(): void {
    for (const child of this.root.children) if (child instanceof Batch) child.geometry.dispose();
    this.materials?.dispose();
  }

  private materialsFor({ light, showsRelief, showsSteepness }: Look): Materials {
    const isClassic = light === 'classic';
    if (this.materials?.isClassic !== isClassic) {
      this.materials?.dispose();
      this.materials = new Materials(this.scene.skins, isClassic);
    }
    this.materials.fullBright.value = Number(light === 'full-bright');
    this.materials.showRelief(showsRelief || showsSteepness, showsSteepness);
    return this.materials;
  }

  private syncChunks(): void {
    const { chunks } = this.scene;
    for (const [chunk, batches] of this.batches) {
      if (chunks.includes(chunk)) continue;
      this.batches.delete(chunk);
      for (const layer of CHUNK_LAYERS) batches[layer].removeFromParent().geometry.dispose();
    }
    for (const chunk of chunks) {
      const batches = this.batches.get(chunk) ?? this.addBatches(chunk);
      if (batches.revision === chunk.revision) continue;
      batches.revision = chunk.revision;
      for (const layer of CHUNK_LAYERS) batches[layer].set(chunk.mesh(layer));
    }
  }

  private addBatches(chunk: Chunk): ChunkBatches {
    const [solid, sky, translucent] = CHUNK_LAYERS.map(
      (layer) => new Batch(ORDER[layer], layer !== 'sky'),
    );
    const batches = { solid, sky, translucent, revision: -1 };
    for (const batch of [solid, sky, translucent]) {
      batch.onBeforeRender = () => batch.skinIds.forEach((id) => this.shownSkinIds.add(id));
      this.root.add(batch);
    }
    this.batches.set(chunk, batches);
    return batches;
  }

  private aim({ camera: eye, right, up, ahead, width, height, focalX, focalY }: Lens): void {
    const { camera } = this;
    const [x, y, z] = [right, up, ahead].map((axis) => new Vector3().copy(axis));
    camera.matrix.makeBasis(x, y, z.negate()).setPosition(eye.x, eye.y, eye.z);
    camera.updateMatrixWorld(true);
    const across = (NEAREST_DEPTH * width) / 2 / focalX;
    const above = (NEAREST_DEPTH * height) / 2 / focalY;
    camera.projectionMatrix.makePerspective(
      -across,
      across,
      above,
      -above,
      NEAREST_DEPTH,
      FARTHEST_DEPTH,
    );
  }
}
