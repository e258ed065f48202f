import type { Box, Point } from '@shared/base/elements';
import { clamp } from '@shared/geometry/measure';
import { Group, Mesh, Points, type BufferGeometry, type Material } from 'three';
import { Chunk, type Layout } from './chunk';

/** However large the map, a layer has at most this many chunks each way. */
const TILES_ACROSS = 6;
const LEAST_TILE_SIZE = 2048;

interface Tile {
  readonly chunk: Chunk;
  readonly objects: readonly (Mesh | Points<BufferGeometry>)[];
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

  constructor(private readonly options: LayerOptions) {}

  /** Sets an element's corners. With none it is not drawn. */
  write(id: number, values: readonly number[]): void {
    if (values.length === 0) {
      this.homes[id]?.chunk.erase(id);
      this.homes[id] = undefined;
    } else {
      (this.homes[id] ??= this.tileAt({ x: values[0], y: values[1] })).chunk.write(id, values);
    }
  }

  /** Changed chunks are drawn even if out of sight, so that panning never has to upload them. */
  prepare(seen: Box | undefined): void {
    for (const { chunk, objects } of this.tiles.values()) {
      const isDrawn = chunk.hasChanges || (seen !== undefined && overlaps(chunk.box, seen));
      const geometry = chunk.hasChanges && chunk.flush();
      for (const object of objects) {
        object.visible = isDrawn;
        if (geometry) object.geometry = geometry;
      }
    }
  }

  dispose(): void {
    for (const { chunk } of this.tiles.values()) chunk.dispose();
    for (const material of this.options.materials) material.dispose();
  }

  private tileAt({ x, y }: Point): Tile {
    const { minX, minY, maxX, maxY } = this.options.bounds;
    const step = (offset: number, extent: number): number => {
      const size = Math.max(LEAST_TILE_SIZE, extent / TILES_ACROSS);
      return clamp(Math.floor(offset / size), 0, TILES_ACROSS - 1);
    };
    const key = step(x - minX, maxX - minX) * TILES_ACROSS + step(y - minY, maxY - minY);
    const tile = this.tiles.get(key) ?? this.newTile();
    this.tiles.set(key, tile);
    return tile;
  }

  private newTile(): Tile {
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
    this.group.add(...objects);
    return { chunk: new Chunk(layout), objects };
  }
}

function overlaps(a: Box, b: Box): boolean {
  return a.minX <= b.maxX && a.maxX >= b.minX && a.minY <= b.maxY && a.maxY >= b.minY;
}
