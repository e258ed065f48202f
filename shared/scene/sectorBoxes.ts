import { NONE, SIDES, type Box, type Point } from '../base/elements';
import type { MapStore } from '../map/store';

/** The box of every sector that has a side, from one pass over the linedefs. */
export class SectorBoxes {
  /** -minX, -minY, maxX and maxY for each id, so that all four grow from the same start. */
  private readonly reaches: Float64Array;

  constructor(map: MapStore) {
    this.reaches = new Float64Array(map.table('sector').length * 4).fill(-Infinity);
    map.each('linedef', (_, lineId) => {
      const ends = map.endsOf(lineId);
      for (const side of SIDES) {
        const sectorId = map.sectorOf(lineId, side);
        if (ends && sectorId !== NONE) this.include(sectorId * 4, ends[0], ends[1]);
      }
    });
  }

  of(sectorId: number): Box | undefined {
    const { reaches } = this;
    const at = sectorId * 4;
    if (!(reaches[at] > -Infinity)) return undefined;
    return {
      minX: -reaches[at],
      minY: -reaches[at + 1],
      maxX: reaches[at + 2],
      maxY: reaches[at + 3],
    };
  }

  /** At most `count`, from all over the map. */
  sample(count: number): Box[] {
    const idCount = this.reaches.length / 4;
    const step = Math.ceil(idCount / count);
    const boxes: (Box | undefined)[] = [];
    for (let id = 0; id < idCount; id += step) boxes.push(this.of(id));
    return boxes.filter((box) => box !== undefined);
  }

  private include(at: number, a: Point, b: Point): void {
    const { reaches } = this;
    reaches[at] = Math.max(reaches[at], -a.x, -b.x);
    reaches[at + 1] = Math.max(reaches[at + 1], -a.y, -b.y);
    reaches[at + 2] = Math.max(reaches[at + 2], a.x, b.x);
    reaches[at + 3] = Math.max(reaches[at + 3], a.y, b.y);
  }
}
