import type { FlagTables } from './profile';

/** The five line flags that every binary format spells alike. */
export const CORE_BITS: FlagTables = {
  linedef: `
0x0001 | blocking
0x0002 | blockmonsters
0x0004 | twosided
0x0008 | dontpegtop
0x0010 | dontpegbottom`,
};

/** What Doom, Hexen, Strife and the consoles have in common. */
export const FAMILY_BITS: FlagTables = {
  linedef: `
0x0020 | secret
0x0040 | blocksound
0x0080 | dontdraw
0x0100 | mapped`,
  thing: `
0x0001 | skill1
0x0001 | skill2
0x0002 | skill3
0x0004 | skill4
0x0004 | skill5`,
};

export const DOOM_BITS: FlagTables = {
  thing: `
0x0008 | ambush
0x0010 | not single`,
};

/** Boom's, but clear in a vanilla map, whose things do appear in both modes. */
export const GAME_MODE_BITS: FlagTables = {
  thing: `
0x0020 | not dm
0x0040 | not coop`,
};

export const BOOM_BITS: FlagTables = { linedef: '0x0200 | passuse', thing: '0x0080 | friend' };

export const MBF21_BITS: FlagTables = {
  linedef: `
0x1000 | blocklandmonsters
0x2000 | blockplayers`,
};

export const STRIFE_BITS: FlagTables = {
  linedef: `
0x0200 | jumpover
0x0400 | blockfloaters
0x0800 | transparent
0x1000 | translucent`,
  thing: `
0x0008 | standing
0x0010 | not single
0x0020 | ambush
0x0040 | strifeally
0x0100 | translucent
0x0200 | invisible`,
};

/** In the Hexen format these bits are a number, which chooses one of the activations. */
export const HEXEN_ACTIVATION_MASK = 0x1c00;
export const HEXEN_ACTIVATIONS = [
  'playercross',
  'playeruse',
  'monstercross',
  'impact',
  'playerpush',
  'missilecross',
];

export const HEXEN_BITS: FlagTables = {
  linedef: `
0x0200 | repeatspecial`,
  thing: `
0x0008 | ambush
0x0010 | dormant
0x0020 | class1
0x0040 | class2
0x0080 | class3
0x0100 | single
0x0200 | coop
0x0400 | dm`,
};

export const ZDOOM_HEXEN_BITS: FlagTables = {
  linedef: `
0x2000 | monsteractivate
0x4000 | blockplayers
0x8000 | blockeverything`,
  thing: `
0x0800 | translucent
0x1000 | invisible
0x2000 | strifeally
0x4000 | standing`,
};
