import type { Kind } from '../base/elements';
import type { FieldSpec, Game, SpecialSpec, Table, ThingSpec } from './game';

/** Field tables by kind. Where several are joined, a later row replaces an earlier of its name. */
export type FieldTables = Partial<Record<Kind, string>>;

export type FlagTables = Partial<Record<'linedef' | 'sector' | 'thing', string>>;

/** What decides which tables a game has. */
export type Identity = Pick<
  Game,
  'key' | 'title' | 'base' | 'engine' | 'format' | 'namespace' | 'hasArguments'
>;

/** A game's things and specials. Each is asked for once, when first needed. */
export interface Catalog {
  things(game: Identity): Table<ThingSpec>;
  lineSpecials(game: Identity): Table<SpecialSpec>;
  sectorSpecials(game: Identity): Table<SpecialSpec>;
}

/** The tables that one engine applies to one map format. */
export interface Profile {
  readonly catalog: Catalog;
  readonly fields: readonly FieldTables[];
  /** Picks among the fields of `fields`, or adds to them. */
  readonly adaptFields?: (kind: Kind, specs: readonly FieldSpec[]) => FieldSpec[];
  /** Binary formats only. Of the boolean `fields`, a binary map has those that have a bit here. */
  readonly flagBits?: readonly FlagTables[];
  /** Linedef flags that have no bit of their own, because the codec packs them into other words. */
  readonly packedFlags?: readonly string[];
}
