import { NONE, type ElementRef, type Kind } from '../base/elements';
import type { MapStore } from '../map/store';
import { REFERENCES } from './numbering';

/** A field of an element that should name an element of the `target` kind, and does not. */
export interface BrokenReference extends ElementRef {
  readonly field: string;
  readonly target: Kind;
  /** NONE where the field names nothing at all. */
  readonly value: number;
}

/** Such a map opens and saves as it is; nothing is removed unasked. */
export function brokenReferences(map: MapStore): BrokenReference[] {
  const broken: BrokenReference[] = [];
  for (const kind of ['linedef', 'sidedef'] as const) {
    // Taking a pair apart for every record would be most of the work.
    const references = REFERENCES[kind].map(([field, target]) => ({ field, target }));
    map.each(kind, (record, id) => {
      for (const { field, target } of references) {
        const value = Number(record[field] ?? NONE);
        if (value === NONE ? field === 'sideback' : map.get(target, value)) continue;
        broken.push({ kind, id, field, target, value });
      }
    });
  }
  return broken;
}
