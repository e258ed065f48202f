import type { Kind } from '../base/elements';
import type { BaseGame, PackedNumber, SpecialSpec, Table, ThingSpec } from './game';

/** Field tables by kind. Where several are joined, a later row replaces an earlier of its name. */
export type FieldTables = Partial<Record<Kind, string>>;

export type FlagTables = Partial<Record<'linedef' | 'sector' | 'thing', string>>;

/** The tables that one engine applies to one map format. */
export interface Profile {
  readonly fields: readonly FieldTables[];
  /** Binary formats only. Of the boolean `fields`, a binary map has those that have a bit here. */
  readonly flagBits?: readonly FlagTables[];
  readonly thingNumbers?: readonly PackedNumber[];
  things(base: BaseGame): Table<ThingSpec>;
  lineSpecials(base: BaseGame): Table<SpecialSpec>;
  sectorSpecials(base: BaseGame): Table<SpecialSpec>;
}
