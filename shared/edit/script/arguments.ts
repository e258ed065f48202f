/** Scripts are untyped, so all that they hand over is checked before it reaches the map. */
import {
  KINDS,
  NONE,
  type Fields,
  type FieldValue,
  type Kind,
  type Point,
} from '../../base/elements';
import { InputError } from '../../base/errors';
import { REFERENCES } from '../../formats/numbering';
import type { PlanePart } from '../../games/rules/slopes';
import { baseTypeOf } from '../../games/tables/fieldTable';
import type { MapStore } from '../../map/store';

const FIELD_NAME = /^[a-z_][a-z0-9_]*$/;

export const MANDATORY: Readonly<Record<Kind, readonly string[]>> = {
  vertex: ['x', 'y'],
  linedef: ['v1', 'v2', 'sidefront', 'sideback'],
  sidedef: ['sector'],
  sector: ['texturefloor', 'textureceiling'],
  thing: ['x', 'y', 'type'],
};

function refuse(value: unknown, wanted: string): never {
  const shown = typeof value === 'string' || Array.isArray(value) ? JSON.stringify(value) : value;
  throw new InputError(`expected ${wanted}, not ${String(shown).slice(0, 60)}`);
}

export function asKind(value: unknown): Kind {
  return KINDS.find((kind) => kind === value) ?? refuse(value, `one of ${KINDS.join(', ')}`);
}

export function asPart(value: unknown): PlanePart {
  return value === 'floor' || value === 'ceiling' ? value : refuse(value, '"floor" or "ceiling"');
}

export function asNumber(value: unknown): number {
  return typeof value === 'number' && Number.isFinite(value) ? value : refuse(value, 'a number');
}

export function asList(value: unknown, wanted: string): unknown[] {
  const isList = typeof value === 'object' && value !== null && Symbol.iterator in value;
  return isList ? [...(value as Iterable<unknown>)] : refuse(value, wanted);
}

export function asPoint(value: unknown): Point {
  const isPair = Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
  return isPair ? { x: value[0], y: value[1] } : refuse(value, 'a point as [x, y]');
}

export function asId(map: MapStore, kind: Kind, value: unknown): number {
  if (typeof value !== 'number') return refuse(value, `the id of a ${kind}`);
  map.need(kind, value);
  return value;
}

export function asIds(map: MapStore, kind: Kind, value: unknown): number[] {
  return asList(value, 'a list of ids').map((id) => asId(map, kind, id));
}

export function isFieldValue(value: unknown): value is FieldValue {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

export function asFields(map: MapStore, kind: Kind, value: unknown): Fields {
  if (typeof value !== 'object' || !value || Array.isArray(value))
    refuse(value, 'fields as { name: value }');
  const entries = Object.entries(value).map(([written, given]) => {
    const name = written.toLowerCase();
    if (!FIELD_NAME.test(name) || name in Object.prototype) refuse(written, 'the name of a field');
    return [name, asValue(map, kind, name, given)];
  });
  return Object.fromEntries(entries);
}

function asValue(map: MapStore, kind: Kind, name: string, value: unknown): FieldValue | undefined {
  if (value === undefined) {
    if (name === 'sideback' && kind === 'linedef') return NONE;
    if (!MANDATORY[kind].includes(name)) return undefined;
    throw new InputError(`a ${kind} cannot do without ${name}`);
  }
  if (!isFieldValue(value)) refuse(value, `a number, text, true or false for ${name}`);
  const target = REFERENCES[kind].find(([field]) => field === name)?.[1];
  if (target && !(target === 'sidedef' && value === NONE)) return asId(map, target, value);
  const spec = map.game.fields[kind].get(name);
  if (!spec) return value;
  const type = baseTypeOf(spec.type);
  if (type === 'integer' && !Number.isInteger(value)) refuse(value, `a whole number for ${name}`);
  if (type === 'float' && typeof value !== 'number') refuse(value, `a number for ${name}`);
  if (type === 'string' && typeof value !== 'string') refuse(value, `text for ${name}`);
  if (type === 'boolean' && typeof value !== 'boolean') refuse(value, `true or false for ${name}`);
  return value;
}
