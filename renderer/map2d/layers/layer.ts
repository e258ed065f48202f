import type { Box } from '@shared/base/elements';
import { clamp } from '@shared/geometry/measure';
import { boxesTouch } from '@shared/map/boxes';
import { Group, Mesh, Points, type BufferGeometry, type Material } from 'three';
import { Chunk, type Layout } from './chunk';

/** However large the map, a layer has at most this many chunks each way. */
const TILES_ACROSS = 6;
const LEAST_TILE_SIZE = 2048;

interface Tile {
  readonly chunk: Chunk;
  readonly objects: readonly (Mesh | Points<BufferGeometry>)[];
  isDrawn: boolean;
}

interface LayerOptions {
  readonly layout: Layout;
  /** The same corners are drawn once with each, in this order. */
  readonly materials: readonly Material[];
  readonly points?: boolean;
  /** Layers are painted from low to high. */
  readonly order: number;
  /** The area to divide into tiles. What lies outside joins the nearest. */
  readonly bounds: Box;
}

/** The elements of one kind, in tiles so that those off screen cost nothing to draw. */
export class Layer {
  readonly group = new Group();
  private readonly tiles = new Map<number, Tile>();
  /** An element stays in its first tile wherever it is dragged. */
  private readonly homes: (Tile | undefined)[] = [];
  private readonly slots: number[] = [];

  constructor(private readonly options: LayerOptions) {}

  get materials(): readonly Material[] {
    return this.options.materials;
  }

  /** Sets an element's corners. With none it is not drawn. */
  write(id: number, values: readonly number[]): void {
    const home = this.homes[id];
    if (values.length === 0) {
      home?.chunk.erase(this.slots[id]);
      this.homes[id] = undefined;
    } else if (home) {
      this.slots[id] = home.chunk.write(values, this.slots[id]);
    } else {
      const tile = (this.homes[id] = this.tileAt(values[0], values[1]));
      this.slots[id] = tile.chunk.write(values);
    }
  }

  /** Changed chunks are drawn even if out of sight, so that panning never has to upload them. */
  prepare(seen: Box | undefined): void {
    for (const tile of this.tiles.values()) {
      const { chunk, objects } = tile;
      const isDrawn = chunk.hasChanges || (seen !== undefined && boxesTouch(chunk.box, seen));
      const geometry = chunk.hasChanges && chunk.flush();
      if (geometry) for (const object of objects) object.geometry = geometry;
      if (isDrawn === tile.isDrawn) continue;
      tile.isDrawn = isDrawn;
      // Three.js would go through hidden ones in each frame.
      if (isDrawn) this.group.add(...objects);
      else this.group.remove(...objects);
    }
  }

  dispose(): void {
    for (const { chunk } of this.tiles.values()) chunk.dispose();
    for (const material of this.options.materials) material.dispose();
  }

  private tileAt(x: number, y: number): Tile {
    const { minX, minY, maxX, maxY } = this.options.bounds;
    const key = stepOf(x - minX, maxX - minX) * TILES_ACROSS + stepOf(y - minY, maxY - minY);
    return this.tiles.get(key) ?? this.newTile(key);
  }

  private newTile(key: number): Tile {
    const { layout, materials, points, order } = this.options;
    const objects = materials.map((material, index) => {
      const object = points
        ? new Points<BufferGeometry>(undefined, material)
        : new Mesh(undefined, material);
      object.frustumCulled = false;
      object.matrixAutoUpdate = false;
      object.renderOrder = order + index;
      return object;
    });
    const tile = { chunk: new Chunk(layout), objects, isDrawn: false };
    this.tiles.set(key, tile);
    return tile;
  }
}

function stepOf(offset: number, extent: number): number {
  const size = Math.max(LEAST_TILE_SIZE, extent / TILES_ACROSS);
  return clamp(Math.floor(offset / size), 0, TILES_ACROSS - 1);
}
