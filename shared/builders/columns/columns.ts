import type { Point } from '../../base/elements';

/** A map as its file has it, with references that may lead nowhere. */
export interface Columns {
  /** x, y for each vertex. In a binary map, without those that a builder appended. */
  readonly vertices: Float64Array;
  /** v1, v2 for each linedef. */
  readonly lineEnds: Int32Array;
  /** The front and back sidedef of each linedef. */
  readonly lineSidedefs: Int32Array;
  readonly sidedefSectors: Int32Array;
  readonly sectorCount: number;
  readonly polyobjectSpots: readonly Point[];
}
