import { counted, type ElementRef, type Kind, type Point, type Records } from '../base/elements';
import type { Edit } from '../map/edit';
import type { MapStore } from '../map/store';
import type { Severity } from './finding';
import type { MapSurvey } from './survey';

/** What a rule reports. Its place is its first element's unless `at` is given. */
export interface Fault {
  readonly message: string;
  readonly elements?: readonly ElementRef[];
  readonly at?: Point;
  /** The way to face there, in degrees. */
  readonly angle?: number;
  /** Where it is not the rule's own. */
  readonly severity?: Severity;
  /** The rule's fix would not be safe here. */
  readonly isUnfixable?: boolean;
}

export interface Rule {
  /** Lower-case words with hyphens. Users' scripts rely on it, so it never changes. */
  readonly id: string;
  readonly severity: Severity;
  /** What it looks for. */
  readonly title: string;
  readonly needsIwad?: boolean;
  /** A matter of taste, so it runs only when it is asked for. */
  readonly isOptional?: boolean;
  check(survey: MapSurvey): Iterable<Fault>;
  /** `apply` may meet a map that an earlier fix has changed, and then does what is still to do. */
  readonly fix?: {
    readonly title: string;
    apply(edit: Edit, elements: readonly ElementRef[]): void;
  };
}

/** Give a list as it is: spread into arguments, a long one would overflow the stack. */
export function about(kind: Kind, ...ids: readonly (number | readonly number[])[]): ElementRef[] {
  return ids.flat().map((id) => ({ kind, id }));
}

/** A fix that treats each of a finding's elements that is still there. */
export function fixEach(
  title: string,
  mend: (edit: Edit, id: number, kind: Kind) => void,
): Rule['fix'] {
  return {
    title,
    apply(edit, elements) {
      for (const { kind, id } of elements) if (edit.map.get(kind, id)) mend(edit, id, kind);
    },
  };
}

/** One fault for a heap of harmless like elements, or none if there are none. */
export function heap(kind: Kind, ids: readonly number[], say: (count: string) => string): Fault[] {
  if (ids.length === 0) return [];
  return [{ message: say(counted(ids.length, kind)), elements: about(kind, ids) }];
}

export function idsWhere<K extends Kind>(
  map: MapStore,
  kind: K,
  test: (record: Records[K], id: number) => unknown,
): number[] {
  const ids: number[] = [];
  const table = map.table(kind);
  for (let id = 0; id < table.length; id++) {
    const record = table[id];
    if (record && test(record, id)) ids.push(id);
  }
  return ids;
}
