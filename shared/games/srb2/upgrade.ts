/** How the fields of SRB2's UDMF draft map onto those that the game shipped with. */
import type { Fields, FieldValue, Kind } from '../../base/elements';

/** The shipped fields that say what a draft field said, or undefined if none can. */
type Rule = (value: FieldValue, record: Fields) => Fields | undefined;

const renamed =
  (name: string): Rule =>
  (value) => ({ [name]: value });
const chosen =
  (...choices: Fields[]): Rule =>
  (value) =>
    choices[Number(value)];

const CEILING_ONLY = { flipspecial_nofloor: true, flipspecial_ceiling: true };
const BOTH_PLANES = { flipspecial_ceiling: true };
const ON_A_PLANE = { triggerline_plane: true };
const COLORMAP_STEPS = 25;

const DAMAGE_TYPES = new Map<FieldValue, string>([
  ['Electrical', 'Electric'],
  ['Spikes', 'Spike'],
  ['InstantKill', 'Instakill'],
]);

function trigger(value: FieldValue, sector: Fields): Fields | undefined {
  if (!value) return {};
  // The draft triggers the line that shares the sector's tag, and from the floor unless told otherwise.
  if (!sector.id) return undefined;
  return { triggertag: sector.id, ...(sector.triggerarea === undefined && ON_A_PLANE) };
}

function colormapStrength(value: FieldValue): Fields {
  const steps = Math.round(Number(value) * COLORMAP_STEPS);
  return steps === 0 ? {} : { lightalpha: steps, fadealpha: steps };
}

const RULES: Partial<Record<Kind, Readonly<Record<string, Rule>>>> = {
  linedef: {
    transferline: renamed('transfer'),
    midtex3d: renamed('midsolid'),
    arg0str: renamed('stringarg0'),
    arg1str: renamed('stringarg1'),
    fogwall: (value) => (value ? { renderstyle: 'fog' } : {}),
  },
  sector: {
    flip: renamed('gravityflip'),
    spacecountdown: renamed('outerspace'),
    exitsector: renamed('exit'),
    intangibletocamera: renamed('noclipcamera'),
    specialontouch: renamed('triggerspecial_touch'),
    foglighting: renamed('colormapfog'),
    desaturation: colormapStrength,
    teambase: chosen({}, { redteambase: true }, { blueteambase: true }),
    specialeffectplanes: chosen({}, CEILING_ONLY, BOTH_PLANES),
    triggersector: trigger,
    triggerarea: chosen(
      ON_A_PLANE,
      { ...ON_A_PLANE, ...CEILING_ONLY },
      { ...ON_A_PLANE, ...BOTH_PLANES },
      {},
    ),
    triggerobject: chosen(
      {},
      { triggerer: 'AllPlayers' },
      { triggerer: 'Mobj' },
      { triggerer: 'Mobj', triggerline_mobj: true },
    ),
  },
  thing: {
    ...Object.fromEntries([0, 1, 2, 3, 4, 5].map((n) => [`param${n}`, renamed(`arg${n}`)])),
    param0str: renamed('stringarg0'),
    param1str: renamed('stringarg1'),
  },
};

/**
 * The changes that put one draft field under its shipped name, unsetting the old. Undefined if it
 * is no such field, has no counterpart, or its counterpart is already set to something else.
 */
export function upgradeField(kind: Kind, record: Fields, name: string): Fields | undefined {
  const value = record[name];
  if (value === undefined) return undefined;
  if (kind === 'sector' && name === 'damagetype') {
    return DAMAGE_TYPES.has(value) ? { damagetype: DAMAGE_TYPES.get(value) } : undefined;
  }
  const rules = RULES[kind] ?? {};
  const fields = Object.hasOwn(rules, name) ? rules[name](value, record) : undefined;
  const clashes = (field: string): boolean =>
    record[field] !== undefined && record[field] !== fields?.[field];
  return fields && !Object.keys(fields).some(clashes)
    ? { [name]: undefined, ...fields }
    : undefined;
}

/** Changes for fields that kept their names, but whose defaults or meanings moved. */
export function upgradeMeanings(kind: Kind, record: Fields): Fields {
  if (kind === 'linedef') return record.id === -1 ? { id: undefined } : {};
  if (kind === 'thing') {
    if (record.scale === undefined || record.mobjscale !== undefined) return {};
    return { scale: undefined, mobjscale: record.scale || undefined };
  }
  if (kind !== 'sector') return {};
  return {
    ...(record.lightlevel === undefined && { lightlevel: 160 }),
    ...(record.lightcolor === 0xffffff && { lightcolor: undefined }),
    ...(record.friction === 1 && { friction: undefined }),
    ...(record.fadeend === 33 && { fadeend: undefined }),
  };
}
