import { perKind, type Kind } from '../base/elements';
import { once } from '../base/remembered';
import { HEXEN_ACTIVATIONS } from './flagBits';
import type { FieldSpec, FlagBit, Game } from './game';
import type { Identity, Profile } from './profile';
import { startersFor } from './starters';
import { parseFields, parseFlagBits } from './tables/fieldTable';

function flagBitsOf(profile: Profile, kind: Kind): FlagBit[] {
  if (kind === 'vertex' || kind === 'sidedef') return [];
  return (profile.flagBits ?? []).flatMap((tables) => parseFlagBits(tables[kind] ?? ''));
}

function fieldsOf(profile: Profile, kind: Kind): Map<string, FieldSpec> {
  const withBit = new Set(
    flagBitsOf(profile, kind)
      .map((bit) => bit.field)
      .concat(profile.packedFlags ?? []),
  );
  const isHeld = (spec: FieldSpec): boolean =>
    !profile.flagBits || spec.type !== 'boolean' || withBit.has(spec.name);
  const specs = profile.fields.flatMap((tables) => parseFields(tables[kind] ?? ''));
  const adapted = profile.adaptFields?.(kind, specs) ?? specs;
  return new Map(adapted.filter(isHeld).map((spec) => [spec.name, spec]));
}

/** The big tables are parsed when first asked for, which building nodes never does. */
export function assembleGame(identity: Identity, profile: Profile): Game {
  const fields = perKind((kind) => fieldsOf(profile, kind));
  const things = once(() => profile.catalog.things(identity));
  const lineSpecials = once(() => profile.catalog.lineSpecials(identity));
  const sectorSpecials = once(() => profile.catalog.sectorSpecials(identity));
  return {
    ...identity,
    fields,
    flagBits: perKind((kind) => flagBitsOf(profile, kind)),
    activations: identity.format === 'hexen' ? HEXEN_ACTIVATIONS : [],
    starters: startersFor(identity.base, fields),
    get things() {
      return things();
    },
    get lineSpecials() {
      return lineSpecials();
    },
    get sectorSpecials() {
      return sectorSpecials();
    },
  };
}
