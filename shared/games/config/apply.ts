/** Lays a configuration over a built-in game, which still gives the engine's rules. */
import { perKind, type Kind } from '../../base/elements';
import { HEXEN_ACTIVATION_MASK } from '../flagBits';
import type { FieldSpec, FlagBit, Game, GameConfig, SpecialSpec, Table } from '../game';
import { tableOf } from '../tables/table';

const FLAG_WORD = 0xffff;

/** A number that both list keeps what only the built-in game knows, such as a thing's role. */
function overlay<Spec>(
  builtIn: Table<Spec>,
  listed: readonly Spec[],
  numberOf: (spec: Spec) => number,
): Table<Spec> {
  if (listed.length === 0) return builtIn;
  const merged = listed.map((spec) => ({ ...builtIn.get(numberOf(spec)), ...spec }));
  return { ...tableOf(merged, numberOf, builtIn.get), families: builtIn.families };
}

/** A configuration lists no arguments for Doom-style lines, whose tags the built-in game knows. */
function withoutEmptyArguments({ args, ...spec }: SpecialSpec): SpecialSpec {
  return args?.length ? { ...spec, args } : spec;
}

function bitsOf(game: Game, kind: Kind): readonly FlagBit[] {
  return kind === 'vertex' || kind === 'sidedef' ? [] : game.flagBits[kind];
}

/** Single bits of a linedef's flags word that the configuration names and the game does not. */
function addedBits(game: Game, config: GameConfig): FlagBit[] {
  if (game.format === 'udmf') return [];
  const packed = game.activations.length > 0 ? HEXEN_ACTIVATION_MASK : 0;
  const taken = game.flagBits.linedef.reduce((mask, bit) => mask | bit.mask, packed);
  return config.fields.linedef
    .map(({ name }) => Number(name))
    .filter((mask) => mask > 0 && mask <= FLAG_WORD && (mask & (mask - 1)) === 0 && !(mask & taken))
    .map((mask) => ({ mask, field: `flag${mask}` }));
}

function fieldsOf(game: Game, kind: Kind, listed: readonly FieldSpec[]): Map<string, FieldSpec> {
  const fields = new Map(game.fields[kind]);
  for (const spec of listed) {
    const served = bitsOf(game, kind).filter((bit) => bit.mask === Number(spec.name));
    const isPlainBit = served.length === 1 && !served[0].inverted;
    const isText = game.format === 'udmf' && /^[a-z_]\w*$/.test(spec.name);
    if (!isPlainBit && !isText) continue;
    const name = isPlainBit ? served[0].field : spec.name;
    const known = fields.get(name);
    // The engine decides a field's type and default; the configuration may only retitle a flag.
    if (!known) fields.set(name, { ...spec, name });
    else if (spec.title !== spec.name) fields.set(name, { ...known, title: spec.title });
  }
  return fields;
}

export function withConfig(builtIn: Game, config: GameConfig): Game {
  const { starters } = builtIn;
  const flagBits = {
    ...builtIn.flagBits,
    linedef: [...builtIn.flagBits.linedef, ...addedBits(builtIn, config)],
  };
  const { wall, floor, ceiling } = config.stockTextures;
  const specials = (
    known: Table<SpecialSpec>,
    listed: readonly SpecialSpec[],
  ): Table<SpecialSpec> =>
    overlay(known, listed.map(withoutEmptyArguments), (spec) => spec.special);
  const flagged = { ...builtIn, flagBits };
  return {
    ...flagged,
    title: config.title,
    fields: perKind((kind) => fieldsOf(flagged, kind, config.fields[kind])),
    things: overlay(builtIn.things, config.things, (thing) => thing.type),
    lineSpecials: specials(builtIn.lineSpecials, config.lineSpecials),
    sectorSpecials: specials(builtIn.sectorSpecials, config.sectorSpecials),
    starters: {
      ...starters,
      sidedef: { ...starters.sidedef, ...(wall && { texturemiddle: wall }) },
      sector: {
        ...starters.sector,
        ...(floor && { texturefloor: floor }),
        ...(ceiling && { textureceiling: ceiling }),
      },
    },
  };
}
