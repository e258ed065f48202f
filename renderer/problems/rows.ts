import { CircleAlert, Info, TriangleAlert } from '@lucide/vue';
import type { Finding } from '@shared/checks/finding';
import { byKind } from '@shared/checks/report/listing';

export const SEVERITY_ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };

/** A longer group starts folded, so that it does not hide the others. */
const MOST_UNFOLDED = 6;

/** A line of the list: a group's heading, or one finding under it. */
export interface Row {
  readonly kind: string;
  readonly findings: readonly Finding[];
  /** Only a heading has this. */
  readonly isOpen?: boolean;
}

/** `folding` holds the user's choices, by kind. */
export function rowsOf(findings: readonly Finding[], folding: ReadonlyMap<string, boolean>): Row[] {
  return [...byKind(findings)].flatMap(([kind, alike]): Row[] => {
    const isOpen = folding.get(kind) ?? alike.length <= MOST_UNFOLDED;
    const members = isOpen ? alike.map((finding) => ({ kind, findings: [finding] })) : [];
    return [{ kind, findings: alike, isOpen }, ...members];
  });
}
