import type { FieldValue, Kind, Point } from '../../base/elements';

/** A linedef's sidedefs appear among its own fields, as `front.offsetx` and so on. */
export interface FieldChange {
  readonly field: string;
  readonly before?: FieldValue;
  readonly after?: FieldValue;
}

export interface ElementChange {
  readonly change: 'added' | 'removed' | 'moved' | 'changed';
  readonly kind: Exclude<Kind, 'sidedef'>;
  readonly map: string;
  /** The element's number in the earlier map and in the later one. */
  readonly before?: number;
  readonly after?: number;
  /** Where it is, or where it was if it has been removed. */
  readonly at: Point;
  /** Where a moved element was. */
  readonly from?: Point;
  /** A linedef's start and end. */
  readonly ends?: readonly [Point, Point];
  readonly fields: readonly FieldChange[];
}

/** A whole map, or its format and top-level fields. */
export interface MapChange {
  readonly change: 'added' | 'removed' | 'changed';
  readonly kind: 'map';
  readonly map: string;
  readonly fields: readonly FieldChange[];
}

export interface LumpChange {
  readonly change: 'added' | 'removed' | 'changed';
  readonly kind: 'lump';
  readonly name: string;
  /** The map that it belongs to, as a script lump does. */
  readonly map?: string;
  readonly sizeBefore?: number;
  readonly sizeAfter?: number;
}

export type Change = ElementChange | MapChange | LumpChange;
