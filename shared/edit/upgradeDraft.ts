import { counted, KINDS, type Fields, type Kind } from '../base/elements';
import { InputError } from '../base/errors';
import { remembered } from '../base/remembered';
import type { Game } from '../games/game';
import { gameFor } from '../games/games';
import { upgradeField, upgradeMeanings } from '../games/srb2/upgrade';
import type { MapDocument } from '../map/document';
import type { Edit } from '../map/edit';

export interface UpgradedField {
  readonly kind: Kind;
  readonly field: string;
  /** The shipped fields that took its place; none if it only said what they default to. */
  readonly to: string[];
  readonly ids: number[];
}

export interface UpgradeReport {
  readonly upgraded: UpgradedField[];
  /** Left in the map, where the game will ignore them. */
  readonly withoutCounterpart: Omit<UpgradedField, 'to'>[];
}

const SHIPPED = { id: 'srb2', format: 'udmf' } as const;
const DRAFT = { id: 'srb2-draft', format: 'udmf' } as const;

export function canUpgrade(game: Game): boolean {
  return game.format === 'udmf' && [SHIPPED.id, DRAFT.id].some((id) => id === game.key.id);
}

/** Both share a namespace, so a map shows itself a draft only by using one of its names. */
export function isDraft(map: MapDocument): boolean {
  return map.game.key.id === DRAFT.id || remembered(counters, map, () => draftCounter(map))() > 0;
}

/** How many elements use a draft's names. The inspector asks after every edit. */
function draftCounter(map: MapDocument): () => number {
  const countIn = (kind: Kind, record: Fields = {}): number =>
    Number(Object.keys(record).some((name) => upgradeField(kind, record, name)));
  const takeChanges = map.follow();
  let count = 0;
  for (const kind of KINDS) map.each(kind, (record) => (count += countIn(kind, record)));
  return () => {
    const diff = takeChanges();
    for (const kind of KINDS) {
      for (const { before, after } of diff[kind].values())
        count += countIn(kind, after) - countIn(kind, before);
    }
    return count;
  };
}

const counters = new WeakMap<MapDocument, () => number>();

class Notes {
  private readonly byField = new Map<string, UpgradedField>();

  get all(): UpgradedField[] {
    return [...this.byField.values()];
  }

  add(kind: Kind, id: number, field: string, changes: Fields = {}): void {
    const note = remembered(this.byField, `${kind} ${field}`, () => ({
      kind,
      field,
      to: [],
      ids: [],
    }));
    note.ids.push(id);
    for (const name in changes)
      if (changes[name] !== undefined && !note.to.includes(name)) note.to.push(name);
  }
}

function upgradeElement(edit: Edit, kind: Kind, id: number, notes: Notes): void {
  const before: Fields = edit.map.need(kind, id);
  for (const name of Object.keys(before)) {
    // Rules read the draft's other fields, and must also see what earlier rules have written.
    const changes = upgradeField(kind, { ...before, ...edit.map.need(kind, id) }, name);
    if (!changes) continue;
    edit.set(kind, id, changes);
    notes.add(kind, id, name, changes);
  }
  const changes = upgradeMeanings(kind, before);
  edit.set(kind, id, changes);
  for (const name in changes) {
    if (name in before || gameFor(DRAFT).fields[kind].has(name)) {
      notes.add(kind, id, name, name === 'scale' ? changes : { [name]: changes[name] });
    }
  }
}

/** Gives a map written to SRB2's UDMF draft the names of the shipped game. It removes nothing else. */
export function upgradeDraft(edit: Edit): UpgradeReport {
  const { map } = edit;
  if (!canUpgrade(map.game))
    throw new InputError(
      `only an SRB2 UDMF map can be upgraded, and this is for ${map.game.title}`,
    );
  const [draft, shipped] = [DRAFT, SHIPPED].map(gameFor);
  const [upgraded, stranded] = [new Notes(), new Notes()];
  const needsUpgrade = isDraft(map);
  for (const kind of KINDS) {
    for (const id of map.ids(kind)) {
      if (needsUpgrade) upgradeElement(edit, kind, id, upgraded);
      for (const [name, value] of Object.entries(map.need(kind, id))) {
        const isLost = draft.fields[kind].has(name) && !shipped.fields[kind].has(name);
        if (isLost && value !== draft.fields[kind].get(name)?.default) stranded.add(kind, id, name);
      }
    }
  }
  return {
    upgraded: upgraded.all,
    withoutCounterpart: stranded.all.map(({ to, ...rest }) => rest),
  };
}

export function describeUpgrade({ upgraded, withoutCounterpart }: UpgradeReport): string[] {
  const outcome = ({ field, to }: UpgradedField): string => {
    if (to.length === 0) return 'is now left to its default';
    return to.join() === field
      ? 'was given the value that now means the same'
      : `became ${to.join(', ')}`;
  };
  return [
    ...upgraded.map(
      (note) => `${note.field} ${outcome(note)} (${counted(note.ids.length, note.kind)})`,
    ),
    ...(upgraded.length === 0 ? ['No field has a draft name.'] : []),
    ...withoutCounterpart.map(
      ({ kind, field, ids }) =>
        `${field} has no counterpart, and SRB2 ignores it (${counted(ids.length, kind)})`,
    ),
  ];
}
