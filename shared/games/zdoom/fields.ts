import type { FieldTables } from '../profile';

/** What ZDoom, Eternity and dsda-doom all read. */
export const PORT_FIELDS: FieldTables = {
  linedef: `
# Activation
locknumber    | Lock | integer
playeruseback | Player uses the back
firstsideonly | Front side only
# Flags
clipmidtex         | Clips middle texture
midtex3d           | Walkable middle texture
midtex3dimpassible | Middle lets shots pass
# Look
alpha | Opacity | float | 1`,
  sector: `
# Damage
damageamount        | Amount           | integer
damageinterval      | Interval in tics | integer | 32
leakiness           | Suit leak in 256 | integer
damagehazard        | Builds up
damageterraineffect | Splashes`,
  thing: `
# Behaviour
health | Health factor | float | 1`,
};

export const ZDOOM_AND_DSDA_FIELDS: FieldTables = {
  linedef: `
# Special
arg0str | Script name | string
# Breakable
health        | Hit points | integer
healthgroup   | Group      | integer
damagespecial | Triggers when damaged
deathspecial  | Triggers when destroyed
# Activation
anycross         | Anything crosses
checkswitchrange | Switch must be in reach
# Flags
wrapmidtex       | Repeats middle texture
blockprojectiles | Blocks missiles
blockuse         | Blocks use
blocksight       | Blocks sight
blockhitscan     | Blocks bullets
revealed         | Starts as seen
# Look
automapstyle | Automap style | enum(Automatic, One-sided, Two-sided, Floor step, Ceiling step, 3D floor, Special, Secret, Unseen, Locked, Teleporter, Level change, Unexplored secret, Portal)`,
  sidedef: `
# Light
nofakecontrast | No fake contrast
smoothlighting | Smooth contrast
# Flags
clipmidtex | Clips middle texture
wrapmidtex | Repeats middle texture
# Scrolling
xscroll       | Speed X  | float
yscroll       | Speed Y  | float
xscrolltop    | Upper X  | float
yscrolltop    | Upper Y  | float
xscrollmid    | Middle X | float
yscrollmid    | Middle Y | float
xscrollbottom | Lower X  | float
yscrollbottom | Lower Y  | float`,
  sector: `
# Physics
gravity        | Gravity  | float | 1
frictionfactor | Friction | float | 0.90625
movefactor     | Traction | float | 0.03125
# Flags
silent   | Silent
noattack | Monsters hold fire
hidden   | Not on automap
# Look
colormap   | Colormap lump | string
skyfloor   | Floor sky     | string
skyceiling | Ceiling sky   | string
# Scrolling
xscrollfloor      | Floor X       | float
yscrollfloor      | Floor Y       | float
scrollfloormode   | Floor moves   | bits(Texture, Objects, Players, Monsters)
xscrollceiling    | Ceiling X     | float
yscrollceiling    | Ceiling Y     | float
scrollceilingmode | Ceiling moves | bits(Texture, Objects, Players, Monsters)`,
  thing: `
# Special
arg0str | Script name | string
# Flags
countsecret | Counts as a secret
# Behaviour
gravity       | Gravity       | float   | 1
floatbobphase | Bobbing phase | integer | -1
# Look
alpha | Opacity | float | 1`,
};

export const ZDOOM_FIELDS: FieldTables = {
  linedef: `
# Special
arg1str | Second text | string
# Flags
zoneboundary   | Reverb boundary
noskywalls     | No sky walls
drawfullheight | Full height
# Look
renderstyle | Blending | enum-string(translucent, add) | translucent`,
  sidedef: `
# Light
lightfog | Lit in fog
# Flags
nodecals | No decals
# Upper texture
skew_top | Skew | enum(None, Front floor, Front ceiling, Back floor, Back ceiling)
# Middle texture
skew_middle | Skew | enum(None, Front floor, Front ceiling, Back floor, Back ceiling)
# Lower texture
skew_bottom | Skew | enum(None, Front floor, Front ceiling, Back floor, Back ceiling)
# Upper colour
nogradient_top    | No gradient
flipgradient_top  | Flips gradient
clampgradient_top | Clamps gradient
useowncolors_top  | Own colours
uppercolor_top    | Top    | color | 0xffffff
lowercolor_top    | Bottom | color | 0xffffff
# Middle colour
nogradient_mid    | No gradient
flipgradient_mid  | Flips gradient
clampgradient_mid | Clamps gradient
useowncolors_mid  | Own colours
uppercolor_mid    | Top    | color | 0xffffff
lowercolor_mid    | Bottom | color | 0xffffff
# Lower colour
nogradient_bottom    | No gradient
flipgradient_bottom  | Flips gradient
clampgradient_bottom | Clamps gradient
useowncolors_bottom  | Own colours
uppercolor_bottom    | Top    | color | 0xffffff
lowercolor_bottom    | Bottom | color | 0xffffff`,
  sector: `
# Light
lightcolor   | Colour       | color | 0xffffff
fadecolor    | Fog colour   | color
fogdensity   | Fog density  | integer
desaturation | Desaturation | float
# Damage
damagetype | Type | string | None
# Flags
nofallingdamage | No falling damage
dropactors      | Things fall with the floor
norespawn       | No respawning
waterzone       | Under water
noskywalls      | No sky walls
# Physics
soundsequence  | Sound sequence  | string
floorterrain   | Floor terrain   | string
ceilingterrain | Ceiling terrain | string
# Tints
color_floor      | Floor       | color | 0xffffff
color_ceiling    | Ceiling     | color | 0xffffff
color_walltop    | Wall top    | color | 0xffffff
color_wallbottom | Wall bottom | color | 0xffffff
color_sprites    | Things      | color | 0xffffff
# Glow and reflection
floorglowcolor    | Floor glow          | color
floorglowheight   | Floor glow height   | float
floor_reflect     | Floor reflection    | float
ceilingglowcolor  | Ceiling glow        | color
ceilingglowheight | Ceiling glow height | float
ceiling_reflect   | Ceiling reflection  | float
# Floor portal
alphafloor               | Opacity  | float                              | 1
renderstylefloor         | Blending | enum-string(translucent, add)      | translucent
portal_floor_overlaytype | Overlay  | enum-string(translucent, additive) | translucent
portal_floor_blocksound  | Blocks sound
portal_floor_disabled    | Disabled
portal_floor_nopass      | Blocks movement
portal_floor_norender    | Not drawn
# Ceiling portal
alphaceiling            | Opacity  | float                              | 1
renderstyleceiling      | Blending | enum-string(translucent, add)      | translucent
portal_ceil_overlaytype | Overlay  | enum-string(translucent, additive) | translucent
portal_ceil_blocksound  | Blocks sound
portal_ceil_disabled    | Disabled
portal_ceil_nopass      | Blocks movement
portal_ceil_norender    | Not drawn`,
  thing: `
# Thing
pitch | Pitch | angle
roll  | Roll  | angle
# Look
scale       | Scale          | float
scalex      | Scale X        | float
scaley      | Scale Y        | float
renderstyle | Blending       | string
fillcolor   | Stencil colour | color
# Behaviour
score        | Score        | integer
conversation | Conversation | integer
# More skills and classes
skill6  | Skill 6
skill7  | Skill 7
skill8  | Skill 8
skill9  | Skill 9
skill10 | Skill 10
skill11 | Skill 11
skill12 | Skill 12
skill13 | Skill 13
skill14 | Skill 14
skill15 | Skill 15
skill16 | Skill 16
class4  | Class 4
class5  | Class 5
class6  | Class 6
class7  | Class 7
class8  | Class 8
class9  | Class 9
class10 | Class 10
class11 | Class 11
class12 | Class 12
class13 | Class 13
class14 | Class 14
class15 | Class 15
class16 | Class 16`,
};

export const ETERNITY_FIELDS: FieldTables = {
  linedef: `
# Activation
monstershoot | Monster shoots
polycross    | Polyobject crosses
# Look
renderstyle | Blending         | enum-string(translucent, add) | translucent
tranmap     | Blend table lump | string
# Portal
portal      | Portal | integer
lowerportal | Lower part is a portal
upperportal | Upper part is a portal`,
  sector: `
# Flags
secret | Secret
# Damage
damagetype        | Type | string | Unknown
damage_endgodmode | Ends god mode
damage_exitlevel  | Exits when nearly dead
# Physics
friction       | Friction            | integer | -1
soundsequence  | Sound sequence      | string
floorterrain   | Floor terrain       | string
floorid        | Floor surface tag   | integer
attachfloor    | Floor follows       | integer
ceilingterrain | Ceiling terrain     | string
ceilingid      | Ceiling surface tag | integer
attachceiling  | Ceiling follows     | integer
# Light
phasedlight    | Phased
lightsequence  | Sequence step
lightseqalt    | Alternate step
colormaptop    | Colormap above  | string
colormapmid    | Colormap within | string
colormapbottom | Colormap below  | string
# Scrolling
scroll_floor_x    | Floor X       | float
scroll_floor_y    | Floor Y       | float
scroll_floor_type | Floor moves   | enum-string(none, visual, physical, both)
scroll_ceil_x     | Ceiling X     | float
scroll_ceil_y     | Ceiling Y     | float
scroll_ceil_type  | Ceiling moves | enum-string(none, visual, physical, both)
# Floor portal
portalfloor               | Portal  | integer
alphafloor                | Opacity | float | 1
portal_floor_overlaytype  | Overlay | string
portal_floor_blocksound   | Blocks sound
portal_floor_disabled     | Disabled
portal_floor_nopass       | Blocks movement
portal_floor_norender     | Not drawn
portal_floor_useglobaltex | Shared overlay
portal_floor_attached     | Moves with the surface
# Ceiling portal
portalceiling            | Portal  | integer
alphaceiling             | Opacity | float | 1
portal_ceil_overlaytype  | Overlay | string
portal_ceil_blocksound   | Blocks sound
portal_ceil_disabled     | Disabled
portal_ceil_nopass       | Blocks movement
portal_ceil_norender     | Not drawn
portal_ceil_useglobaltex | Shared overlay
portal_ceil_attached     | Moves with the surface`,
};

/** The two flags that ZDoom adds to the Hexen format and that no older game has. */
export const ZDOOM_HEXEN_FLAGS: FieldTables = {
  linedef: `
# Activation
monsteractivate | Monsters may activate
# Flags
blockeverything | Blocks everything`,
};
