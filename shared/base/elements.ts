/** The words that every layer uses for the parts of a map. Field names are UDMF's in all formats. */
import { figure } from './figures';

export const KINDS = ['vertex', 'linedef', 'sidedef', 'sector', 'thing'] as const;
export type Kind = (typeof KINDS)[number];

export const MAP_FORMATS = ['doom', 'hexen', 'udmf', 'psx', 'psx-final', 'doom64'] as const;
export type MapFormat = (typeof MAP_FORMATS)[number];

/** An id that names nothing: a linedef's missing side, or the void where a sector is asked for. */
export const NONE = -1;

export const FRONT = 0;
export const BACK = 1;
export type Side = typeof FRONT | typeof BACK;
export const SIDES: readonly Side[] = [FRONT, BACK];
export const SIDE_FIELDS = ['sidefront', 'sideback'] as const;

export type FieldValue = number | string | boolean;

/** The fields that an element sets. An absent field has the game's default. */
export interface Fields {
  readonly [field: string]: FieldValue | undefined;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

export interface Vertex extends Fields, Point {
  /** Absent is not 0: the corner then takes each sector's own height. */
  readonly zfloor?: number;
  readonly zceiling?: number;
}

export interface Linedef extends Fields {
  readonly v1: number;
  readonly v2: number;
  /** Both sides are always present in a record, as a sidedef's id or NONE. */
  readonly sidefront: number;
  readonly sideback: number;
  readonly special?: number;
  readonly id?: number;
}

export interface Sidedef extends Fields {
  readonly sector: number;
  readonly offsetx?: number;
  readonly offsety?: number;
  readonly texturetop?: string;
  readonly texturemiddle?: string;
  readonly texturebottom?: string;
}

export interface Sector extends Fields {
  readonly heightfloor?: number;
  readonly heightceiling?: number;
  readonly texturefloor?: string;
  readonly textureceiling?: string;
  readonly lightlevel?: number;
  readonly special?: number;
  readonly id?: number;
}

export interface Thing extends Fields, Point {
  readonly type: number;
  readonly angle?: number;
  readonly height?: number;
  readonly id?: number;
}

export interface Records {
  vertex: Vertex;
  linedef: Linedef;
  sidedef: Sidedef;
  sector: Sector;
  thing: Thing;
}

export interface ElementRef {
  readonly kind: Kind;
  readonly id: number;
}

/** One value for each kind of element. */
export function perKind<T>(make: (kind: Kind) => T): Record<Kind, T> {
  return {
    vertex: make('vertex'),
    linedef: make('linedef'),
    sidedef: make('sidedef'),
    sector: make('sector'),
    thing: make('thing'),
  };
}

/** A count with its noun, as in "1 vertex" or "12 vertices". */
export function counted(count: number, noun: string): string {
  const plural = noun.endsWith('vertex') ? `${noun.slice(0, -2)}ices` : `${noun}s`;
  return `${figure(count)} ${count === 1 ? noun : plural}`;
}
