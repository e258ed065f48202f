import { DOOM_CATALOG } from './doom/catalog';
import { DOOM64_CATALOG } from './doom64/catalog';
import { DOOM64_BITS, DOOM64_FIELDS, DOOM64_TRIGGERS } from './doom64/fields';
import * as extended from './extendedFields';
import * as bits from './flagBits';
import { HEXEN_CATALOG } from './hexen/catalog';
import type { Profile } from './profile';
import { PSX_CATALOG } from './psx/catalog';
import { PSX_BITS, PSX_FIELDS } from './psx/fields';
import { RING_RACERS_CATALOG } from './ringracers/catalog';
import { RING_RACERS_FIELDS } from './ringracers/fields';
import { SRB2_BINARY_CATALOG, SRB2_CATALOG, SRB2_DRAFT_CATALOG } from './srb2/catalog';
import { draftFields } from './srb2/draftFields';
import * as srb2 from './srb2/fields';
import * as standard from './standardFields';
import { STRIFE_CATALOG } from './strife/catalog';
import { ZDOOM_CATALOG } from './zdoom/catalog';
import * as zdoom from './zdoom/fields';

const FAMILY = [bits.CORE_BITS, bits.FAMILY_BITS];
const DOOM_BITS = [...FAMILY, bits.DOOM_BITS, bits.GAME_MODE_BITS];
const DOOM_FIELDS = [...standard.BINARY_DOOM_FIELDS, standard.DOOM_FLAGS];
const PORT_FLAGS = [standard.BOOM_FLAGS, standard.MBF21_FLAGS];
const TEXTURE_PLACEMENT = [
  extended.FLAT_PLACEMENT,
  extended.FLAT_SCALE,
  extended.WALL_PLACEMENT,
  extended.WALL_LIGHT,
];
const PORT_FIELDS = [
  ...standard.UDMF_HEXEN_FIELDS,
  ...PORT_FLAGS,
  standard.STRIFE_FLAGS,
  ...TEXTURE_PLACEMENT,
  zdoom.ZDOOM_HEXEN_FLAGS,
  zdoom.PORT_FIELDS,
];
const DSDA_FIELDS = [...PORT_FIELDS, extended.MORE_TAGS, zdoom.ZDOOM_AND_DSDA_FIELDS];
const SLOPES = [extended.VERTEX_HEIGHTS, extended.PLANE_EQUATIONS];
const ZDOOM_FIELDS = [...DSDA_FIELDS, ...SLOPES, zdoom.ZDOOM_FIELDS];
const SRB2_FAMILY = [
  standard.CORE_FIELDS,
  standard.THING_HEIGHT,
  standard.THING_TAG,
  srb2.SRB2_FAMILY_FIELDS,
  extended.MORE_TAGS,
  srb2.SRB2_ARGUMENTS,
  extended.FLAT_PLACEMENT,
  ...SLOPES,
  standard.COMMENTS,
];

const MBF21: Profile = {
  catalog: DOOM_CATALOG,
  fields: [...DOOM_FIELDS, ...PORT_FLAGS],
  flagBits: [...DOOM_BITS, bits.BOOM_BITS, bits.MBF21_BITS],
};

export const PROFILES = {
  doom: { catalog: DOOM_CATALOG, fields: DOOM_FIELDS, flagBits: DOOM_BITS },
  doomUdmf: { catalog: DOOM_CATALOG, fields: standard.UDMF_DOOM_FIELDS },
  boom: {
    catalog: DOOM_CATALOG,
    fields: [...DOOM_FIELDS, ...PORT_FLAGS],
    flagBits: [...DOOM_BITS, bits.BOOM_BITS],
  },
  boomUdmf: { catalog: DOOM_CATALOG, fields: [...standard.UDMF_DOOM_FIELDS, standard.BOOM_FLAGS] },
  mbf21: MBF21,
  mbf21Udmf: { catalog: DOOM_CATALOG, fields: [...standard.UDMF_DOOM_FIELDS, ...PORT_FLAGS] },
  strife: {
    catalog: STRIFE_CATALOG,
    fields: [...DOOM_FIELDS, standard.STRIFE_FLAGS],
    flagBits: [...FAMILY, bits.STRIFE_BITS],
  },
  strifeUdmf: {
    catalog: STRIFE_CATALOG,
    fields: [...standard.UDMF_DOOM_FIELDS, standard.STRIFE_FLAGS],
  },
  hexen: {
    catalog: HEXEN_CATALOG,
    fields: standard.BINARY_HEXEN_FIELDS,
    flagBits: [...FAMILY, bits.HEXEN_BITS],
    packedFlags: bits.HEXEN_ACTIVATIONS,
  },
  hexenUdmf: { catalog: HEXEN_CATALOG, fields: standard.UDMF_HEXEN_FIELDS },
  zdoomDoom: { ...MBF21, catalog: ZDOOM_CATALOG },
  zdoomHexen: {
    catalog: ZDOOM_CATALOG,
    fields: [
      ...standard.BINARY_HEXEN_FIELDS,
      ...PORT_FLAGS,
      standard.STRIFE_FLAGS,
      zdoom.ZDOOM_HEXEN_FLAGS,
    ],
    flagBits: [...FAMILY, bits.HEXEN_BITS, bits.ZDOOM_HEXEN_BITS],
    packedFlags: [...bits.HEXEN_ACTIVATIONS, 'passuse'],
  },
  zdoom: { catalog: ZDOOM_CATALOG, fields: ZDOOM_FIELDS },
  dsda: { catalog: ZDOOM_CATALOG, fields: DSDA_FIELDS },
  eternity: { catalog: ZDOOM_CATALOG, fields: [...PORT_FIELDS, zdoom.ETERNITY_FIELDS] },
  srb2Binary: {
    catalog: SRB2_BINARY_CATALOG,
    fields: [...standard.BINARY_DOOM_FIELDS, srb2.SRB2_BINARY_FIELDS],
    flagBits: [bits.CORE_BITS, srb2.SRB2_BITS],
  },
  srb2: { catalog: SRB2_CATALOG, fields: [...SRB2_FAMILY, ...TEXTURE_PLACEMENT, srb2.SRB2_FIELDS] },
  srb2Draft: { catalog: SRB2_DRAFT_CATALOG, fields: ZDOOM_FIELDS, adaptFields: draftFields },
  ringracers: { catalog: RING_RACERS_CATALOG, fields: [...SRB2_FAMILY, RING_RACERS_FIELDS] },
  psx: {
    catalog: PSX_CATALOG,
    fields: [...DOOM_FIELDS, PSX_FIELDS],
    flagBits: [...FAMILY, bits.DOOM_BITS, PSX_BITS],
  },
  doom64: {
    catalog: DOOM64_CATALOG,
    fields: [
      standard.CORE_FIELDS,
      standard.SECTOR_SPECIAL,
      standard.LINE_TAG,
      standard.THING_HEIGHT,
      standard.THING_TAG,
      standard.DOOM_FLAGS,
      DOOM64_FIELDS,
    ],
    flagBits: [...FAMILY, bits.DOOM_BITS, DOOM64_BITS],
    packedFlags: DOOM64_TRIGGERS,
  },
} satisfies Record<string, Profile>;
