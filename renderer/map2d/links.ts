import type { Fields } from '@shared/base/elements';
import { remembered } from '@shared/base/remembered';
import { argumentsOf } from '@shared/edit/fields';
import { TAGGED, targetOfType } from '@shared/edit/fieldTags';
import type { Game } from '@shared/games/game';
import type { MapDiff } from '@shared/map/diff';
import type { MapDocument } from '@shared/map/document';
import { tagsOf, type Tagged } from '@shared/map/tags';

export interface End {
  readonly kind: Tagged;
  readonly id: number;
}

/** A special or a thing, and one element that it acts on. */
export type Link = readonly [source: End, target: End];

/** A tag with the kind of element that it names, as in "sector 7". */
type Address = string;

function addressesOf(kind: Tagged, record: Fields): Address[] {
  return record.id || record.moreids ? tagsOf(record).map((tag) => `${kind} ${tag}`) : [];
}

function aimsOf(game: Game, kind: Tagged, record: Fields): Address[] {
  if (kind !== 'thing' && !record.special && !record.action) return [];
  return (argumentsOf(game, kind, record) ?? []).flatMap(({ name, type }) => {
    const target = targetOfType(type);
    return target && record[name] ? `${target} ${record[name]}` : [];
  });
}

/** Elements filed by address, kept up to date one element at a time. */
class Directory {
  private readonly filed = new Map<Address, Map<string, End>>();

  at(addresses: readonly Address[]): End[] {
    return addresses.flatMap((address) => [...(this.filed.get(address)?.values() ?? [])]);
  }

  all(): End[] {
    return this.at([...this.filed.keys()]);
  }

  refile(end: End, before: readonly Address[], after: readonly Address[]): void {
    if (before.length + after.length === 0) return;
    const name = `${end.kind} ${end.id}`;
    for (const address of before) this.filed.get(address)?.delete(name);
    for (const address of after) remembered(this.filed, address, () => new Map()).set(name, end);
  }
}

/** Which specials act on which elements. An edit costs only the elements that it changed. */
export class Links {
  private readonly targets = new Directory();
  private readonly sources = new Directory();
  private readonly takeChanges: () => MapDiff;

  constructor(private readonly map: MapDocument) {
    this.takeChanges = map.follow(TAGGED);
    for (const kind of TAGGED) map.each(kind, (record, id) => this.note({ kind, id }, {}, record));
  }

  /** Both those that leave the element and those that arrive at it. */
  of(end: End): Link[] {
    this.catchUp();
    const addresses = addressesOf(end.kind, this.map.get(end.kind, end.id) ?? {});
    const arriving = this.sources.at(addresses).map((source): Link => [source, end]);
    return [...this.leaving(end), ...arriving.filter(isBetweenTwo)];
  }

  all(): Link[] {
    this.catchUp();
    return [...new Set(this.sources.all())].flatMap((source) => this.leaving(source));
  }

  private leaving(source: End): Link[] {
    const aims = aimsOf(this.map.game, source.kind, this.map.get(source.kind, source.id) ?? {});
    return this.targets
      .at(aims)
      .map((target): Link => [source, target])
      .filter(isBetweenTwo);
  }

  private catchUp(): void {
    const diff = this.takeChanges();
    for (const kind of TAGGED) {
      for (const [id, { before, after }] of diff[kind]) this.note({ kind, id }, before, after);
    }
  }

  private note(end: End, before: Fields = {}, after: Fields = {}): void {
    const { game } = this.map;
    this.targets.refile(end, addressesOf(end.kind, before), addressesOf(end.kind, after));
    this.sources.refile(end, aimsOf(game, end.kind, before), aimsOf(game, end.kind, after));
  }
}

function isBetweenTwo([source, target]: Link): boolean {
  return source.kind !== target.kind || source.id !== target.id;
}

const linksByMap = new WeakMap<MapDocument, Links>();

export function linksOf(map: MapDocument): Links {
  return remembered(linksByMap, map, () => new Links(map));
}
