/** Makes a record's fields into ones that another format holds, and says what that costs. */
import { viewOf } from '../../base/bytes';
import type { Fields, FieldValue, Kind } from '../../base/elements';
import type { Draft } from '../binary/columns';
import { UNKNOWN_FLAGS } from '../binary/flags';
import { layoutsOf } from '../binary/layouts';
import { readRecord } from '../binary/read';
import { isTextureNumber } from '../binary/textureNumbers';
import { binaryMisfit, writeRecord } from '../binary/write';
import { REFERENCES } from '../numbering';
import { textMisfit } from '../udmf/spelling';
import type { Route } from './lineSpecials';
import type { NoteLoss } from './losses';

/** UDMF keeps names that begin with user_ for the map's own use. */
const FLAGS_IN_TEXT = `user_${UNKNOWN_FLAGS}`;
/** A map without these is another map, so what does not fit is refused rather than dropped. */
const SHAPE = new Set(['x', 'y', 'heightfloor', 'heightceiling']);

export function fitFields(kind: Kind, record: Fields, route: Route, lose: NoteLoss): Fields {
  const fitted: Draft = {};
  for (const [given, value] of Object.entries(record)) {
    if (value === undefined) continue;
    const field = nameIn(route, given);
    const isReference = REFERENCES[kind].some(([name]) => name === field);
    const fit = route.to.format === 'udmf' ? fitText : fitBinary;
    const kept = isReference ? value : fit({ kind, field, value }, route, lose);
    if (kept !== undefined) fitted[field] = kept;
    if (typeof kept === 'string' && isLostTexture(field, kept, route)) {
      lose(`${field} is known by number only: add the game's main WAD as a resource`);
    }
  }
  return route.to.format === 'udmf' ? fitted : withinFlagBits(kind, fitted, route, lose);
}

function nameIn({ to }: Route, field: string): string {
  if (field !== UNKNOWN_FLAGS && field !== FLAGS_IN_TEXT) return field;
  return to.format === 'udmf' ? FLAGS_IN_TEXT : UNKNOWN_FLAGS;
}

function isLostTexture(field: string, name: string, { from, to }: Route): boolean {
  const isNumbered = from.format === 'doom64' || from.format === 'psx-final';
  return (
    isNumbered && from.format !== to.format && field.startsWith('texture') && isTextureNumber(name)
  );
}

interface Setting {
  readonly kind: Kind;
  readonly field: string;
  readonly value: FieldValue;
}

/** Whether leaving the field out would change nothing in the game that it comes from. */
function saysNothing({ kind, field, value }: Setting, { from }: Route): boolean {
  const spec = from.fields[kind].get(field);
  return spec ? value === spec.default : !value;
}

function fitText(setting: Setting, route: Route, lose: NoteLoss): FieldValue | undefined {
  const { kind, field, value } = setting;
  const { from, to } = route;
  const misfit = SHAPE.has(field) ? undefined : textMisfit(to, kind, field, value);
  if (misfit) return void lose(`${field} is dropped: it ${misfit.cause}`);
  if (from.fields[kind].has(field) && !to.fields[kind].has(field)) {
    if (saysNothing(setting, route)) return undefined;
    lose(`${field} is kept, but ${to.title} does not read it`);
  }
  return value;
}

function fitBinary(setting: Setting, route: Route, lose: NoteLoss): FieldValue | undefined {
  const { kind, field, value } = setting;
  const { from, to } = route;
  const isForeignFlags =
    field === UNKNOWN_FLAGS && from.format !== 'udmf' && from.format !== to.format;
  if (isForeignFlags) return void lose('flag bits of unknown meaning are dropped');
  if (!layoutsOf(to)[kind].columnOf.has(field)) {
    if (!saysNothing(setting, route)) lose(`${field} is dropped`);
    return undefined;
  }
  const misfit = binaryMisfit(to, kind, field, value);
  if (!misfit) return value;
  if (typeof value === 'number') {
    const rounded = Math.round(field === 'angle' ? value % 360 : value) + 0;
    const fits = !binaryMisfit(to, kind, field, rounded);
    if (fits && !Number.isInteger(value)) lose(`${field} is rounded to a whole number`);
    if (fits || SHAPE.has(field)) return rounded;
  }
  if (saysNothing(setting, route)) return undefined;
  if (!field.startsWith('texture')) return void lose(`${field} is dropped: it ${misfit.cause}`);
  const stock = String(to.starters.sector[field] ?? to.starters.sidedef.texturemiddle);
  const standIn = binaryMisfit(to, kind, field, stock) ? '#0' : stock;
  lose(`${field} becomes ${standIn}: it ${misfit.cause}`);
  return standIn;
}

/** Flags that share bits cannot be set apart. Writing the record and reading it back tells which. */
function withinFlagBits(kind: Kind, record: Draft, { to }: Route, lose: NoteLoss): Fields {
  if (kind === 'vertex' || kind === 'sidedef') return record;
  const layout = layoutsOf(to)[kind];
  const bytes = new Uint8Array(layout.bytes);
  const cells = { bytes, view: viewOf(bytes) };
  writeRecord(cells, 0, layout, record);
  const held = readRecord(cells, 0, layout);
  // An activation means nothing without a special, and unknown bits may turn out to have names.
  const isExempt = (field: string): boolean =>
    (field === 'playercross' && !(record.special && record.playercross)) ||
    (UNKNOWN_FLAGS in record && !record[field]);
  const changed = Object.keys({ ...record, ...held }).filter((field) => {
    const isFlag = record[field] === true || held[field] === true;
    return isFlag && !record[field] !== !held[field] && !isExempt(field);
  });
  for (const field of changed) {
    lose(`${field} is turned ${held[field] ? 'on' : 'off'}: the format cannot set it on its own`);
  }
  const settled = Object.entries(record).filter(([field]) => !changed.includes(field));
  const raised = changed.filter((field) => held[field]).map((field) => [field, true]);
  return Object.fromEntries([...settled, ...raised]);
}
