import type { Fields, FieldValue, Kind, MapFormat } from '../base/elements';
import type { LineAction, SectorEffect } from './actions';

/** Doom Builder's field types. A type's position here is its number in a `.cfg` file. */
export const FIELD_TYPES = [
  'integer',
  'float',
  'string',
  'boolean',
  'line-special',
  'sector-special',
  'texture',
  'flat',
  'angle',
  'angle-radians',
  'color',
  'enum',
  'bits',
  'sector-tag',
  'thing-tag',
  'line-tag',
  'enum-string',
  'angle-float',
  'thing-type',
  'thing-class',
  'random-integer',
  'random-float',
  'angle-byte',
  'thing-radius',
  'thing-height',
  'polyobject',
  'enum-and-bits',
] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export interface Choice {
  readonly value: number | string;
  readonly title: string;
}

export interface FieldSpec {
  /** The UDMF name under which a record holds it. */
  readonly name: string;
  readonly title: string;
  readonly type: FieldType;
  /**
   * Absent where the field is mandatory, or where absence has its own meaning (`zfloor`).
   * For a special's argument: the value that a new one starts with.
   */
  readonly default?: FieldValue;
  /** The heading that the inspector shows it under. */
  readonly group?: string;
  readonly choices?: readonly Choice[];
  readonly bits?: readonly Choice[];
  /** For an integer that chooses a colour from the consoles' LIGHTS lump. */
  readonly isLightIndex?: boolean;
  /** For a special's tag: it does nothing useful unless some element carries the tag. */
  readonly required?: boolean;
}

/** How a binary format's flags word spells a boolean field. One bit may serve several fields. */
export interface FlagBit {
  readonly mask: number;
  readonly field: string;
  /** The field is true when the bit is clear, as with Doom's "multiplayer only". */
  readonly inverted?: boolean;
}

export const THING_ROLES = [
  'player-start',
  'deathmatch-start',
  'team-start',
  'monster',
  'key',
  'weapon',
  'ammo',
  'health',
  'armor',
  'powerup',
  /** Any other thing that is picked up. */
  'item',
  'teleport-destination',
  /** Ends the level when it is touched or killed. */
  'exit',
  /** Unseen in play: it marks a place or controls something, and may lie anywhere. */
  'marker',
] as const;
export type ThingRole = (typeof THING_ROLES)[number];

export interface ThingSpec {
  readonly type: number;
  readonly title: string;
  readonly category: string;
  readonly radius: number;
  readonly height: number;
  /** Sprite and frame, as in `TROOA`. */
  readonly sprite?: string;
  /** Its name in scripts, where a configuration gives one. */
  readonly className?: string;
  /** Hangs from the ceiling. */
  readonly hangs?: boolean;
  /** Blocks movement. */
  readonly solid?: boolean;
  /** Its angle matters, so views show which way it faces. */
  readonly faces?: boolean;
  /** Absent for scenery. */
  readonly role?: ThingRole;
  /** Whose start it is, from 1. */
  readonly player?: number;
  readonly hitPoints?: number;
  /** A key's name, as in `blue card`. */
  readonly key?: string;
  /** Rounds given on the middle skills, by kind of ammunition. */
  readonly ammo?: Readonly<Record<string, number>>;
  readonly heals?: number;
  readonly armor?: number;
  readonly args?: readonly FieldSpec[];
}

export interface SpecialSpec {
  readonly special: number;
  readonly title: string;
  readonly category: string;
  /** Each names the field that holds it: `arg0` and so on, or `id` for a Doom-style tag. */
  readonly args?: readonly FieldSpec[];
  /** For Doom-style lines that something sets off. Hexen-style ones have none. */
  readonly action?: LineAction;
  /** For a line that works from the start of the level, with nothing to set it off. */
  readonly passive?: boolean;
  /** It moves things along a floor or through the air, which can drive a voodoo doll. */
  readonly carries?: boolean;
  /** For a line of any style that ends the level. */
  readonly exits?: boolean;
  /** For sector specials. */
  readonly effect?: SectorEffect;
}

/** One choice within a generalized special. The values are already shifted under the mask. */
export interface SpecialPart {
  readonly title: string;
  readonly mask: number;
  readonly choices: readonly { readonly value: number; readonly title: string }[];
}

/** Specials whose number is `first` plus one value from each part. */
export interface SpecialFamily {
  readonly title: string;
  readonly first: number;
  readonly parts: readonly SpecialPart[];
}

export interface Table<Spec> {
  readonly families?: readonly SpecialFamily[];
  readonly all: readonly Spec[];
  /** Also answers for computed numbers that `all` does not list, such as Boom's generalized ones. */
  get(number: number): Spec | undefined;
}

/** Whose things, textures and map names a game uses. */
export type BaseGame =
  'doom' | 'doom2' | 'heretic' | 'hexen' | 'strife' | 'srb2' | 'ringracers' | 'psx' | 'doom64';

/** Whose loader, limits and renderer a map is made for. */
export type Engine =
  'vanilla' | 'boom' | 'mbf21' | 'eternity' | 'zdoom' | 'srb2' | 'ringracers' | 'psx' | 'doom64';

/** Only ports read UDMF, even in the original games' namespaces. */
export function loadingEngine({ engine, format }: Game): Engine {
  return engine === 'vanilla' && format === 'udmf' ? 'boom' : engine;
}

/** The names behind the numbers that Doom 64 and Final Doom store in place of textures. */
export interface TextureNumbers {
  /** A number is the hash of a name, rather than its place in the list. */
  readonly isHashed: boolean;
  readonly walls: readonly string[];
  /** Absent where floors share the walls' list. */
  readonly flats?: readonly string[];
}

/** What a Doom Builder `.cfg` says, as JSON. */
export interface GameConfig {
  readonly title: string;
  /** Tells configurations apart without comparing all that is in them. */
  readonly checksum: number;
  /** The built-in game whose engine it is for, where it says. */
  readonly gameId?: string;
  readonly format?: MapFormat;
  readonly things: readonly ThingSpec[];
  readonly lineSpecials: readonly SpecialSpec[];
  readonly sectorSpecials: readonly SpecialSpec[];
  /** A binary format's flags have their masks for names. */
  readonly fields: Readonly<Record<Kind, readonly FieldSpec[]>>;
  readonly stockTextures: Readonly<Partial<Record<'wall' | 'floor' | 'ceiling', string>>>;
  readonly missingIncludes: readonly string[];
}

/** Plain data from which `gameFor` makes the same Game in any process. */
export interface GameKey {
  /** As `--game` takes it. */
  readonly id: string;
  readonly format: MapFormat;
  /** The UDMF namespace in lower case, where it is not the game's usual one. */
  readonly namespace?: string;
  /** For a port that runs several games, where it is not Doom II. */
  readonly base?: BaseGame;
  readonly textureNumbers?: TextureNumbers;
  /** Laid over the game that `id` names. */
  readonly config?: GameConfig;
}

/** A game as it applies to one map format. Rules by topic are looked up in `rules/`. */
export interface Game {
  readonly key: GameKey;
  readonly title: string;
  readonly base: BaseGame;
  readonly engine: Engine;
  readonly format: MapFormat;
  /** The UDMF namespace that a new map is written in. */
  readonly namespace?: string;
  /** Whether a line's special takes arguments, as in Hexen, rather than one tag, as in Doom. */
  readonly hasArguments: boolean;
  /** Every field that this game reads in this format, in the order that it is shown and written. */
  readonly fields: Readonly<Record<Kind, ReadonlyMap<string, FieldSpec>>>;
  /** Empty for UDMF. */
  readonly flagBits: Readonly<Record<'linedef' | 'sector' | 'thing', readonly FlagBit[]>>;
  /** Linedef flags of which a binary record holds one at most: the Hexen format's activations. */
  readonly activations: readonly string[];
  readonly things: Table<ThingSpec>;
  readonly lineSpecials: Table<SpecialSpec>;
  readonly sectorSpecials: Table<SpecialSpec>;
  /** What a newly made element starts with. A sidedef's `texturemiddle` is the stock wall. */
  readonly starters: Readonly<Record<'sidedef' | 'sector' | 'thing', Fields>>;
}

/** A field's value, or the game's default where the record does not set it. */
export function fieldOf(
  game: Game,
  kind: Kind,
  record: Fields,
  name: string,
): FieldValue | undefined {
  return record[name] ?? game.fields[kind].get(name)?.default;
}

export function numberOf(game: Game, kind: Kind, record: Fields, name: string): number {
  const value = fieldOf(game, kind, record, name);
  return typeof value === 'number' ? value : 0;
}

export function withDefaults<R extends Fields>(game: Game, kind: Kind, record: R): R {
  const defaults: Record<string, FieldValue> = {};
  for (const spec of game.fields[kind].values()) {
    if (spec.default !== undefined) defaults[spec.name] = spec.default;
  }
  return { ...defaults, ...record };
}
