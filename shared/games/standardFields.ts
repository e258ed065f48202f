import type { FieldTables } from './profile';
import { numberedFields } from './tables/fieldTable';

/** What every format holds. */
export const CORE_FIELDS: FieldTables = {
  vertex: `
# Position
x | X | float | none
y | Y | float | none`,
  linedef: `
# Structure
v1        | Start vertex  | integer | none
v2        | End vertex    | integer | none
sidefront | Front sidedef | integer | none
sideback  | Back sidedef  | integer | -1
# Special
special | Special | line-special
# Flags
blocking      | Impassable
blockmonsters | Blocks monsters
twosided      | Two-sided
dontpegtop    | Upper unpegged
dontpegbottom | Lower unpegged`,
  sidedef: `
# Structure
sector | Sector | integer | none
# Textures
texturetop    | Upper    | texture | -
texturemiddle | Middle   | texture | -
texturebottom | Lower    | texture | -
offsetx       | Offset X | integer
offsety       | Offset Y | integer`,
  sector: `
# Heights
heightceiling | Ceiling | integer
heightfloor   | Floor   | integer
# Textures
textureceiling | Ceiling | flat | none
texturefloor   | Floor   | flat | none`,
  thing: `
# Thing
type  | Type  | thing-type | none
x     | X     | float      | none
y     | Y     | float      | none
angle | Angle | angle`,
};

const LIGHT_LEVEL: FieldTables = { sector: '# Light\nlightlevel | Level | integer | 160' };

export const SECTOR_SPECIAL: FieldTables = {
  sector: '# Special\nspecial | Special | sector-special\nid | Tag | sector-tag',
};

/** A Doom-style line has one number that both names it and names the sectors that it works. */
export const LINE_TAG: FieldTables = { linedef: '# Special\nid | Tag | sector-tag' };

export const THING_HEIGHT: FieldTables = { thing: '# Thing\nheight | Height | float' };

export const THING_TAG: FieldTables = { thing: '# Thing\nid | Tag | thing-tag' };

const FIVE_ARGUMENTS: FieldTables = {
  linedef: `# Special\n${numberedFields('arg', 5, 'Argument', 'integer')}`,
  thing: `# Special
special | Special | line-special
${numberedFields('arg', 5, 'Argument', 'integer')}`,
};

const COMMENT = '# Notes\ncomment | Comment | string';

export const COMMENTS: FieldTables = {
  linedef: COMMENT,
  sidedef: COMMENT,
  sector: COMMENT,
  thing: COMMENT,
};

/** Doom's own flags, which most of its descendants keep. */
export const DOOM_FLAGS: FieldTables = {
  linedef: `
# Flags
secret     | Secret on automap
blocksound | Blocks sound
dontdraw   | Not on automap
mapped     | Always mapped`,
  thing: `
# Appears in
skill1 | Skill 1
skill2 | Skill 2
skill3 | Skill 3
skill4 | Skill 4
skill5 | Skill 5
single | Single player
coop   | Co-operative
dm     | Deathmatch
# Flags
ambush | Ambush`,
};

export const BOOM_FLAGS: FieldTables = {
  linedef: '# Flags\npassuse | Passes use on',
  thing: '# Flags\nfriend | Friendly',
};

export const MBF21_FLAGS: FieldTables = {
  linedef: `
# Flags
blocklandmonsters | Blocks walking monsters
blockplayers      | Blocks players`,
};

export const STRIFE_FLAGS: FieldTables = {
  linedef: `
# Flags
translucent   | 75% opaque
transparent   | 25% opaque
jumpover      | Railing
blockfloaters | Blocks flying monsters`,
  thing: `
# Flags
standing    | Stands still
strifeally  | Ally
translucent | Translucent
invisible   | Invisible`,
};

const HEXEN_FLAGS: FieldTables = {
  linedef: `
# Activation
playercross   | Player crosses
playeruse     | Player uses
playerpush    | Player bumps
monstercross  | Monster crosses
monsteruse    | Monster uses
monsterpush   | Monster bumps
impact        | Shot hits
missilecross  | Missile crosses
repeatspecial | Repeatable`,
  thing: `
# Appears in
class1 | Class 1 (fighter)
class2 | Class 2 (cleric)
class3 | Class 3 (mage)
# Flags
dormant | Dormant`,
};

export const BINARY_DOOM_FIELDS = [CORE_FIELDS, LIGHT_LEVEL, SECTOR_SPECIAL, LINE_TAG];

export const BINARY_HEXEN_FIELDS = [
  CORE_FIELDS,
  LIGHT_LEVEL,
  SECTOR_SPECIAL,
  THING_HEIGHT,
  THING_TAG,
  FIVE_ARGUMENTS,
  DOOM_FLAGS,
  HEXEN_FLAGS,
];

/** The namespaces that keep Doom's specials write a line's tag into both `id` and `arg0`. */
export const UDMF_DOOM_FIELDS = [
  ...BINARY_DOOM_FIELDS,
  { linedef: '# Special\narg0 | Target tag | sector-tag' },
  THING_HEIGHT,
  THING_TAG,
  DOOM_FLAGS,
  COMMENTS,
];

export const UDMF_HEXEN_FIELDS = [
  ...BINARY_HEXEN_FIELDS,
  { linedef: '# Tags\nid | Line tag | line-tag | -1' },
  COMMENTS,
];
