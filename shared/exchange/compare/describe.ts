import { counted, type FieldValue } from '../../base/elements';
import { figure } from '../../base/figures';
import type { Change, FieldChange } from './changes';

export const SIGNS = { added: '+', removed: '-', moved: '>', changed: '~' } as const;

function spell(value: FieldValue | undefined): string {
  return value === undefined ? 'unset' : JSON.stringify(value);
}

function spellField({ field, before, after }: FieldChange): string {
  return `${field} ${spell(before)} → ${spell(after)}`;
}

/** What a change is about, as in "vertex 12 at (64, 128)". */
export function subjectOf(change: Change): string {
  if (change.kind === 'lump') return `lump ${change.name}`;
  if (change.kind === 'map') return `map ${change.map}`;
  const [x, y] = [change.at.x, change.at.y].map((value) => Number(value.toFixed(3)));
  return `${change.kind} ${change.after ?? change.before} at (${x}, ${y})`;
}

/** How it differs, which may be nothing more than that it came or went. */
export function detailOf(change: Change): string {
  if (change.kind !== 'lump') return change.fields.map(spellField).join(', ');
  const { sizeBefore, sizeAfter } = change;
  const size = counted(sizeAfter ?? sizeBefore ?? 0, 'byte');
  const isResized = change.change === 'changed' && sizeBefore !== sizeAfter;
  return isResized ? `${figure(sizeBefore ?? 0)} → ${size}` : size;
}

export function describeChange(change: Change): string {
  const within = change.kind !== 'map' && change.map !== undefined ? `${change.map} ` : '';
  const detail = detailOf(change);
  return `${SIGNS[change.change]} ${within}${subjectOf(change)} ${change.change}${detail && `: ${detail}`}`;
}
