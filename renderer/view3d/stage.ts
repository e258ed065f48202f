import {
  Camera as ThreeCamera,
  Color,
  Scene as ThreeScene,
  Vector3,
  type Material,
  type WebGLRenderer,
} from 'three';
import { isInsideMap, NEAREST_DEPTH, type Lens } from '@shared/scene/camera';
import type { Chunk } from '@shared/scene/chunks';
import { FULL_LIGHT } from '@shared/scene/lighting';
import { EMPTY_MESH, MeshWriter, QUAD_CORNERS, type Mesh } from '@shared/scene/mesh';
import type { Scene } from '@shared/scene/scene';
import { Batch, ChunkBatch } from './batch';
import { Materials, VOID_COLOUR, type Look } from './materials';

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

type ChunkBatches = Record<(typeof CHUNK_LAYERS)[number], ChunkBatch> & { revision?: number };

function screenQuad({ sky }: Scene): Mesh {
  const writer = new MeshWriter();
  const paint = { skin: sky, lighting: FULL_LIGHT, opacity: 1, target: 0 };
  for (const [u, v] of QUAD_CORNERS)
    writer.corner(paint, { x: u ? 1 : -1, y: v ? -1 : 1, z: 0 }, u, v);
  writer.face();
  return writer.take();
}

/** Draws scenes, one at a time. It uploads again only the pieces that have changed. */
export class Stage {
  private readonly materials = new Materials();
  readonly sprites = new Batch(this.materials.solid, ORDER.sprites);
  readonly hover = new Batch(this.materials.hover, ORDER.highlight);
  readonly selection = new Batch(this.materials.selection, ORDER.highlight);
  readonly marks = new Batch(this.materials.marks, ORDER.marks);
  readonly marksOnTop = new Batch(this.materials.marksOnTop, ORDER.marksOnTop);
  private drawn: Batch[] = [];
  private readonly backdrop = new Batch(this.materials.backdrop, ORDER.backdrop);
  private readonly loose = [
    this.sprites,
    this.hover,
    this.selection,
    this.marks,
    this.marksOnTop,
    this.backdrop,
  ];
  private readonly batches = new Map<Chunk, ChunkBatches>();
  private readonly root = new ThreeScene();
  private readonly camera = new ThreeCamera();
  private readonly skies = new Set<Batch>();
  private scene: Scene | undefined;
  private lens: Lens | undefined;
  private chunks: readonly Chunk[] = [];

  constructor() {
    this.root.background = new Color(...VOID_COLOUR);
    this.root.add(...this.loose);
    this.root.matrixWorldAutoUpdate = false;
    this.camera.matrixAutoUpdate = this.camera.matrixWorldAutoUpdate = false;
  }

  /** Those that nearly every first frame needs. */
  get usualMaterials(): Material[] {
    return [this.materials.solid, this.materials.sky];
  }

  draw(renderer: WebGLRenderer, scene: Scene, lens: Lens, look: Look): void {
    if (scene !== this.scene) this.backdrop.set(screenQuad(scene));
    this.scene = scene;
    this.syncChunks(scene.chunks);
    // From outside, the walls of sky would stand between the camera and the map.
    const isOutside = this.skies.size > 0 && !isInsideMap(scene.map, lens.camera);
    for (const sky of this.skies) sky.visible = !isOutside;
    this.backdrop.visible = this.skies.size > 0;
    this.materials.prepare(scene.skins, look, isOutside);
    if (lens !== this.lens) this.aim((this.lens = lens));
    // The games sample each column of pixels at its left edge, where GL samples its middle.
    const shift = look.light === 'classic' ? -1 / renderer.domElement.width : 0;
    this.camera.projectionMatrix.elements[8] = shift;
    this.drawn = [];
    renderer.render(this.root, this.camera);
  }

  /** Whether a chunk that was drawn in the last frame has this skin. */
  mayShow(skinId: number): boolean {
    return this.drawn.some(({ skinIds }) => skinIds.has(skinId));
  }

  /** Frees all the GPU memory that the last scene took. */
  clear(): void {
    this.scene = undefined;
    this.drawn = [];
    this.syncChunks([]);
    for (const batch of this.loose) batch.set(EMPTY_MESH);
    this.materials.releaseTextures();
  }

  private syncChunks(chunks: readonly Chunk[]): void {
    if (chunks !== this.chunks) this.dropBatches();
    this.chunks = chunks;
    for (const chunk of chunks) {
      const batches = this.batches.get(chunk) ?? this.addBatches(chunk);
      if (batches.revision === chunk.revision) continue;
      const turnover = chunk.takeTurnover();
      for (const layer of CHUNK_LAYERS) {
        const batch = batches[layer];
        batch.follow(chunk, batches.revision === undefined ? undefined : turnover);
        // Most chunks have no sky and nothing translucent, and each frame goes through all it holds.
        if (!batch.isEmpty && !batch.parent) this.root.add(batch);
      }
      if (batches.sky.isEmpty) this.skies.delete(batches.sky);
      else this.skies.add(batches.sky);
      batches.revision = chunk.revision;
    }
  }

  private dropBatches(): void {
    for (const batches of this.batches.values()) {
      for (const layer of CHUNK_LAYERS) batches[layer].removeFromParent().geometry.dispose();
    }
    this.batches.clear();
    this.skies.clear();
  }

  private addBatches(chunk: Chunk): ChunkBatches {
    const [solid, sky, translucent] = CHUNK_LAYERS.map(
      (layer) => new ChunkBatch(layer, this.materials[layer], ORDER[layer]),
    );
    const batches = { solid, sky, translucent };
    for (const batch of [solid, sky, translucent])
      batch.onBeforeRender = () => this.drawn.push(batch);
    this.batches.set(chunk, batches);
    return batches;
  }

  private aim({ camera: eye, right, up, ahead, width, height, focalX, focalY }: Lens): void {
    const { camera } = this;
    const [x, y, z] = [right, up, ahead].map((axis) => new Vector3().copy(axis));
    camera.matrixWorld.makeBasis(x, y, z.negate()).setPosition(eye.x, eye.y, eye.z);
    camera.matrixWorldInverse.copy(camera.matrixWorld).invert();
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
