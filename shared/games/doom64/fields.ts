import type { FieldTables, FlagTables } from '../profile';

/** A light is a grey from 0 to 255, or 256 plus the number of a record in LIGHTS. */
export const DOOM64_FIELDS: FieldTables = {
  linedef: `
# Flags
midmasked        | Draws middle texture
noocclusion      | Hides nothing behind
blockprojectiles | Blocks missiles
hidespecial      | Special hidden on automap
mirrorx          | Mirrored across
mirrory          | Mirrored upwards
# Activation
playercross   | Crossed
playeruse     | Used
impact        | Shot
repeatspecial | Repeatable
redkey        | Needs the red key
bluekey       | Needs the blue key
yellowkey     | Needs the yellow key
deathtrigger  | Tagged things die
firstsideonly | Front side only
# Switch
switchtop        | Switch: upper texture
switchbottom     | Switch: lower texture
switchshowtop    | Switch: shown above
switchshowbottom | Switch: shown below
# Scrolling
scrollright | Right
scrollleft  | Left
scrollup    | Up
scrolldown  | Down
# Gradient
gradient       | On
gradienttop    | Spans upper
gradientbottom | Spans lower
gradientflip   | Inverted`,
  sector: `
# Light
colorfloor      | Floor       | light-index
colorceiling    | Ceiling     | light-index
colorthings     | Things      | light-index
colorwalltop    | Wall top    | light-index
colorwallbottom | Wall bottom | light-index
# Flags
reverb       | Reverb
heavyreverb  | Heavy reverb
liquid       | Liquid floor
syncspecials | Synchronized lights
secret       | Secret
hidden       | Not on automap
# Damage
damage5  | 5 a hit
damage10 | 10 a hit
damage20 | 20 a hit
# Scrolling
scrollceiling | Ceiling
scrollfloor   | Floor
scrollleft    | Left
scrollright   | Right
scrollup      | Up
scrolldown    | Down
scrollfast    | Fast`,
  thing: `
# Flags
spawnontrigger  | Spawns when triggered
triggeronpickup | Triggers on pickup
triggerondeath  | Triggers on death
countsecret     | Counts as a secret
noinfighting    | No infighting
nightmare       | Nightmare`,
};

export const DOOM64_BITS: FlagTables = {
  linedef: `
0x00000200 | midmasked
0x00000400 | noocclusion
0x00000800 | blockprojectiles
0x02000000 | hidespecial
0x40000000 | mirrorx
0x80000000 | mirrory
0x00001000 | deathtrigger
0x01000000 | firstsideonly
0x00002000 | switchtop
0x00004000 | switchbottom
0x00008000 | switchshowtop
0x00010000 | switchshowbottom
0x00020000 | scrollright
0x00040000 | scrollleft
0x00080000 | scrollup
0x00100000 | scrolldown
0x00800000 | gradient
0x00200000 | gradienttop
0x00400000 | gradientbottom
0x04000000 | gradientflip`,
  sector: `
0x0001 | reverb
0x0002 | heavyreverb
0x0004 | liquid
0x0008 | syncspecials
0x0020 | secret
0x0200 | hidden
0x0040 | damage5
0x0080 | damage10
0x0100 | damage20
0x0400 | scrollceiling
0x0800 | scrollfloor
0x1000 | scrollleft
0x2000 | scrollright
0x4000 | scrollup
0x8000 | scrolldown
0x0010 | scrollfast`,
  thing: `
0x0020 | spawnontrigger
0x0040 | triggeronpickup
0x0080 | triggerondeath
0x0100 | countsecret
0x0200 | noinfighting
0x1000 | nightmare
0x0400 | not dm
0x0800 | not coop`,
};

/** Flags that share the special's word. */
export const DOOM64_TRIGGERS = [
  'playercross',
  'playeruse',
  'impact',
  'repeatspecial',
  'redkey',
  'bluekey',
  'yellowkey',
];

/** The five lights of a sector, in the order in which its record holds them. */
export const DOOM64_COLORS = [
  'colorfloor',
  'colorceiling',
  'colorthings',
  'colorwalltop',
  'colorwallbottom',
];
