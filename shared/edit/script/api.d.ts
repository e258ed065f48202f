/**
 * What a Wadwright script is given. A script is an ES module whose default export is a `Script`.
 *
 *     /** @type {import('wadwright').Script} *\/
 *     export default function (map) { ... }
 */

export type Kind = 'vertex' | 'linedef' | 'sidedef' | 'sector' | 'thing';
export type XY = readonly [x: number, y: number];
export type Value = number | string | boolean;

/** Fields have UDMF's names in every format. A game may have many more than are listed here. */
interface Fields {
  [field: string]: Value | undefined;
}

export interface Vertex extends Fields {
  x: number;
  y: number;
  /** Slopes the three-linedef sectors that it is a corner of. Absent is not 0. */
  zfloor?: number;
  zceiling?: number;
}

export interface Linedef extends Fields {
  v1: number;
  v2: number;
  sidefront: number;
  /** -1 for a wall. */
  sideback: number;
  special: number;
}

export interface Sidedef extends Fields {
  sector: number;
  offsetx: number;
  offsety: number;
  /** "-" for none. */
  texturetop: string;
  texturemiddle: string;
  texturebottom: string;
}

export interface Sector extends Fields {
  heightfloor: number;
  heightceiling: number;
  texturefloor: string;
  textureceiling: string;
  lightlevel: number;
  /** Its tag. */
  id: number;
}

export interface Thing extends Fields {
  type: number;
  x: number;
  y: number;
  /** In degrees, anticlockwise from east. */
  angle: number;
}

export interface Elements {
  vertex: Vertex;
  linedef: Linedef;
  sidedef: Sidedef;
  sector: Sector;
  thing: Thing;
}

/** Ids start out as the indices in the file, and do not change while a script runs. */
export interface ScriptMap {
  readonly name: string;
  /** As `--to` and `--game` name them. */
  readonly format: string;
  readonly game: string;

  /** Ascending. */
  ids(kind: Kind): number[];
  /** What is selected in the window. On the command line, nothing is. */
  selected(kind: Kind): number[];
  /** A copy of an element's fields, with the game's defaults filled in; undefined if it is gone. */
  get<K extends Kind>(kind: K, id: number): Elements[K] | undefined;
  /** Changes these fields and nothing else, so it does not stitch. Undefined unsets a field. */
  set<K extends Kind>(kind: K, id: number, fields: Partial<Elements[K]>): void;
  /** Adds one element as it is, and returns its id. A thing appears on every skill unless told. */
  add<K extends Kind>(kind: K, fields: Partial<Elements[K]>): number;
  /** Deletes as the Delete key does, leaving every sector closed. */
  remove(kind: Kind, ids: Iterable<number>): void;
  /** Moves, and then stitches as dropping a drag does. */
  move(kind: Kind, ids: Iterable<number>, by: XY): void;
  /** Splits, merges and makes sectors as the draw tool does. `sectors` are the new ones. */
  draw(
    points: readonly XY[],
    options?: { close?: boolean },
  ): { linedefs: number[]; sectors: number[] };

  /** The elements of another kind that these cover, as when the window changes mode. */
  convert(from: Kind, ids: Iterable<number>, to: Kind): number[];
  /** The sector at a point, or -1 in the void. */
  sectorAt(point: XY): number;
  /** The floor and ceiling at a point with slopes applied, or undefined in the void. */
  heightsAt(point: XY): { floor: number; ceiling: number } | undefined;

  /** Raises floors or ceilings, slopes and all, and textures the walls that come into view. */
  raise(sectors: Iterable<number>, part: 'floor' | 'ceiling', by: number): void;
  /** Cuts sectors into triangles with sides of about `spacing`, and returns those. */
  triangulate(sectors: Iterable<number>, options?: { spacing?: number }): number[];
  /** Sets vertex heights, given as pairs of id and height, in the form that the game reads. */
  slope(part: 'floor' | 'ceiling', heights: Iterable<readonly [number, number | undefined]>): void;
  /** `key` is a colour or a name, such as "blue". */
  makeDoor(
    sectors: Iterable<number>,
    options?: { key?: string; face?: string; track?: string },
  ): void;
}

export type Script = (map: ScriptMap) => void | Promise<void>;
