/** Arranges the fields of a selection into the inspector's folding groups. */
import { SIDES, type Side } from '@shared/base/elements';
import type { Subject } from '@shared/edit/fields';
import { CUSTOM_GROUP, sectionsOf } from '@shared/edit/fieldSections';
import type { OpenMap } from '../workspace/openMap';
import { customTypesOf, fieldFor, type Field } from './field';

export interface Part {
  readonly title?: string;
  readonly fields: readonly Field[];
}

export interface Group {
  readonly title: string;
  readonly parts: readonly Part[];
  readonly startsOpen: boolean;
}

export interface Filter {
  readonly text: string;
  readonly onlySet: boolean;
}

const EVERYDAY =
  /^(Position|Slope|Thing|Heights|Textures|Light|Special|Settings|Tags|Appears in|Flags|Custom)$/;
const BEFORE_SIDES = /^(Special|Activation)$/;
const LAST = /^(Notes|Custom|Not used by SRB2)$/;
const SIDE_TITLES = ['Front side', 'Back side'];

function partsOf(map: OpenMap, subject: Subject): Required<Part>[] {
  return sectionsOf(map.document, subject, customTypesOf(map)).map(({ title, fields }) => ({
    title,
    fields: fields.map((state) => fieldFor(map, subject, state)),
  }));
}

export function setCount(parts: readonly Part[]): number {
  return parts.flatMap((part) => part.fields).filter((field) => field.canUnset).length;
}

function groupOf({ title, fields }: Required<Part>): Group {
  return {
    title,
    parts: [{ fields }],
    startsOpen: EVERYDAY.test(title) || setCount([{ fields }]) > 0,
  };
}

/** A side's everyday fields are always in view, and all its others fold away together. */
function sideGroups(map: OpenMap, ids: readonly number[], side: Side): Group[] {
  const parts = partsOf(map, { kind: 'sidedef', ids, side });
  const [structure, textures, ...more] = parts;
  if (!structure) return [];
  const title = SIDE_TITLES[side];
  const startsOpen = more.some((part) => part.title === CUSTOM_GROUP);
  return [
    { title, parts: [{ fields: [...textures.fields, ...structure.fields] }], startsOpen: true },
    { title: `${title}, more`, parts: more, startsOpen },
  ];
}

/** On a plain wall the ways to set off a special would only push its textures out of sight. */
function awaitsActivation({ document }: OpenMap, lineId: number): boolean {
  const special = document.get('linedef', lineId)?.special;
  return Boolean(special && !document.game.lineSpecials.get(special)?.passive);
}

export function groupsOf(map: OpenMap, subject: Subject): Group[] {
  const own = partsOf(map, subject)
    .map(groupOf)
    .sort((a, b) => Number(LAST.test(a.title)) - Number(LAST.test(b.title)));
  if (subject.kind !== 'linedef') return own;
  const startsOpen = awaitsActivation(map, subject.ids[0]);
  return [
    ...own
      .filter(({ title }) => BEFORE_SIDES.test(title))
      .map((group) => (startsOpen ? { ...group, startsOpen } : group)),
    ...SIDES.flatMap((side) => sideGroups(map, subject.ids, side)),
    ...own.filter(({ title }) => !BEFORE_SIDES.test(title)),
  ];
}

/** Only the fields that pass, and only the groups that still have some. */
export function filtered(groups: readonly Group[], { text, onlySet }: Filter): Group[] {
  const words = text.toLowerCase().split(/\s+/);
  const passes = ({ label, spec, isSet }: Field): boolean =>
    (isSet || !onlySet) &&
    words.every((word) => `${label} ${spec.name}`.toLowerCase().includes(word));
  return groups
    .map((group) => {
      const parts = group.parts.map((part) => ({ ...part, fields: part.fields.filter(passes) }));
      return { ...group, parts: parts.filter(({ fields }) => fields.length > 0) };
    })
    .filter(({ parts }) => parts.length > 0);
}
