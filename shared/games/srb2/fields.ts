import type { FieldTables, FlagTables } from '../profile';
import { numberedFields } from '../tables/fieldTable';

const LINE_FLAGS = `
# Flags
skewtd     | Skews with slopes
noclimb    | Not climbable
noskew     | Middle does not skew
midpeg     | Middle pegged
midsolid   | Solid middle texture
wrapmidtex | Repeats middle texture
netonly    | Netgames only
nonet      | Not in netgames
transfer   | Transfer line`;

export const SRB2_BINARY_FIELDS: FieldTables = {
  linedef: `${LINE_FLAGS}
effect6 | Effect 6
bouncy | Bouncy`,
  thing: `
# Thing
height    | Height    | integer
extrainfo | Parameter | integer
# Flags
extra         | Extra
flip          | Upside down
objectspecial | Special
ambush        | Ambush`,
};

export const SRB2_BITS: FlagTables = {
  linedef: `
0x0020 | skewtd
0x0040 | noclimb
0x0080 | noskew
0x0100 | midpeg
0x0200 | midsolid
0x0400 | wrapmidtex
0x0800 | netonly
0x1000 | nonet
0x2000 | effect6
0x4000 | bouncy
0x8000 | transfer`,
  thing: `
0x0001 | extra
0x0002 | flip
0x0004 | objectspecial
0x0008 | ambush`,
};

const TEN_ARGUMENTS = `# Special
${numberedFields('arg', 10, 'Argument', 'integer')}
${numberedFields('stringarg', 2, 'Text', 'string')}`;

export const SRB2_ARGUMENTS: FieldTables = { linedef: TEN_ARGUMENTS, thing: TEN_ARGUMENTS };

/** What SRB2 and its fork Ring Racers both read. */
export const SRB2_FAMILY_FIELDS: FieldTables = {
  linedef: `
# Tags
id | Line tag | line-tag
${LINE_FLAGS}
# Look
alpha       | Opacity  | float | 1
renderstyle | Blending | enum-string(translucent, add, subtract, reversesubtract, modulate, fog) | translucent`,
  sidedef: `
# Textures
repeatcnt | Middle repeats | integer`,
  sector: `
# Light
lightlevel | Level | integer | 255
# Special
id | Tag | sector-tag
# Colormap
lightcolor          | Tint          | color
lightalpha          | Tint strength | integer | 25
fadecolor           | Fade          | color
fadealpha           | Fade strength | integer | 25
fadestart           | Fade start    | integer
fadeend             | Fade end      | integer | 31
colormapfog         | Fog lighting
colormapfadesprites | Fades bright sprites
colormapprotected   | Protected
# Physics
gravity      | Gravity  | float | 1
friction     | Friction | float | 0.90625
gravityflip  | Flips things
doublestepup | Double step up
nostepdown   | No step down
# Effects
heatwave      | Heat haze
noclipcamera  | Camera passes
invertprecip  | Inverts weather
exit          | Exit
fan           | Fan
zoomtubestart | Zoom tube start
zoomtubeend   | Zoom tube end
# Effects apply
flipspecial_nofloor     | Not on the floor
flipspecial_ceiling     | On the ceiling
triggerspecial_touch    | At a touch
triggerspecial_headbump | On a head bump`,
  thing: `
# Thing
pitch | Pitch | angle
roll  | Roll  | angle
# Size
mobjscale | Physical scale | float | 1
scale     | Sprite scale   | float | 1
scalex    | Sprite scale X | float | 1
scaley    | Sprite scale Y | float | 1
# Flags
flip | Upside down`,
};

export const SRB2_FIELDS: FieldTables = {
  linedef: `
# Special
executordelay | Executor delay | integer
# Flags
bouncy | Bouncy`,
  sector: `
# Special
damagetype | Damage | enum-string(None, Generic, Water, Fire, Lava, Electric, Spike, DeathPitTilt, DeathPitNoTilt, Instakill, SpecialStage) | None
# Physics
jumpflip          | Jump flips gravity
gravityoverride   | Overrides flipped things
nophysics_floor   | Floor slope has no physics
nophysics_ceiling | Ceiling slope has no physics
# Effects
outerspace        | Space countdown
speedpad          | Speed pad
starpostactivator | Star post
specialstagepit   | Special stage pit
returnflag        | Returns the flag
redteambase       | Red base
blueteambase      | Blue base
supertransform    | Turns super
forcespin         | Forces a spin
finishline        | Finish line
ropehang          | Rope hang
# Trigger
triggertag        | Line tag   | line-tag
triggerer         | Set off by | enum-string(Player, AllPlayers, Mobj) | Player
triggerline_plane | Must touch a plane
triggerline_mobj  | Any object counts`,
  thing: `
# Thing
moreids | More tags | string
# Flags
absolutez | Absolute height`,
};
