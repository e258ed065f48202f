/** The UDMF that was drafted for SRB2 before 2.2: ZDoom's fields of the day, and some of its own. */
import type { Kind } from '../../base/elements';
import type { FieldSpec } from '../game';
import type { FieldTables } from '../profile';
import { numberedFields, parseFields } from '../tables/fieldTable';
import { wordsOf } from '../tables/notation';

/** The standard and ZDoom fields that the draft means to use, or leaves open. */
const ADOPTED: Partial<Record<Kind, string>> = {
  linedef: `
id v1 v2 blocking blockmonsters twosided dontpegtop dontpegbottom special arg0 arg1 arg2 arg3
arg4 sidefront sideback comment alpha clipmidtex wrapmidtex midtex3d arg0str moreids`,
  sidedef: `
offsetx offsety texturetop texturebottom texturemiddle sector comment scalex_top scaley_top
scalex_mid scaley_mid scalex_bottom scaley_bottom offsetx_top offsety_top offsetx_mid
offsety_mid offsetx_bottom offsety_bottom nofakecontrast smoothlighting wrapmidtex`,
  vertex: `
x y zfloor zceiling`,
  sector: `
heightfloor heightceiling texturefloor textureceiling lightlevel special id comment
xpanningfloor ypanningfloor xpanningceiling ypanningceiling xscalefloor yscalefloor
xscaleceiling yscaleceiling rotationfloor rotationceiling lightfloor lightceiling
lightfloorabsolute lightceilingabsolute gravity lightcolor fadecolor desaturation moreids
damagetype`,
  thing: `
id x y height angle type ambush comment pitch roll scale`,
};

/** Those that it recognizes but has no use for. */
const DECLINED: Partial<Record<Kind, string>> = {
  linedef: `
secret blocksound dontdraw mapped passuse translucent jumpover blockfloaters playercross
playeruse monstercross monsteruse impact playerpush monsterpush missilecross repeatspecial
renderstyle playeruseback anycross monsteractivate blockplayers blockeverything firstsideonly
zoneboundary midtex3dimpassible checkswitchrange blockprojectiles blockuse blocksight
blockhitscan locknumber transparent`,
  sidedef: `
light lightabsolute lightfog clipmidtex nodecals`,
  sector: `
ceilingplane_a ceilingplane_b ceilingplane_c ceilingplane_d floorplane_a floorplane_b
floorplane_c floorplane_d alphafloor alphaceiling renderstylefloor renderstyleceiling silent
nofallingdamage noattack dropactors norespawn soundsequence hidden waterzone damageamount
damageinterval leakiness damageterraineffect damagehazard floorterrain ceilingterrain
floor_reflect ceiling_reflect fogdensity floorglowcolor floorglowheight ceilingglowcolor
ceilingglowheight color_floor color_ceiling color_walltop color_wallbottom color_sprites
portal_ceil_blocksound portal_ceil_disabled portal_ceil_nopass portal_ceil_norender
portal_ceil_overlaytype portal_floor_blocksound portal_floor_disabled portal_floor_nopass
portal_floor_norender portal_floor_overlaytype`,
  thing: `
skill1 skill2 skill3 skill4 skill5 single dm coop friend dormant class1 class2 class3 standing
strifeally translucent invisible special arg0 arg1 arg2 arg3 arg4 skill6 skill7 skill8 skill9
skill10 skill11 skill12 skill13 skill14 skill15 skill16 class4 class5 class6 class7 class8
class9 class10 class11 class12 class13 class14 class15 class16 conversation countsecret arg0str
gravity health renderstyle fillcolor alpha score scalex scaley floatbobphase`,
};

const OWN_FIELDS: FieldTables = {
  linedef: `
# Special
arg5          | Argument 6     | integer
arg0str       | Text 1         | string
arg1str       | Text 2         | string
executordelay | Executor delay | integer
# Flags
skewtd         | Skews with slopes
noclimb        | Not climbable
noskew         | Middle does not skew
midpeg         | Middle pegged
netonly        | Netgames only
nonet          | Not in netgames
bouncy         | Bouncy
transferline   | Transfer line
horizoneffect  | Horizon
fogwall        | Wall of fog
notriggerorder | Triggers out of order`,
  sidedef: '# Textures\nrepeatcnt | Middle repeats | integer',
  sector: `
# Damage
damagetype | Type                | enum-string(None, Generic, Water, Fire, Electrical, Spikes, DeathPitTilt, DeathPitNoTilt, InstantKill, SpecialStage) | None
ringdrain  | Rings lost a second | integer
damagearea | Applies on          | enum(Floor, Ceiling, Floor and ceiling, Whole sector)
# Light
fadestart   | Fade start | integer
fadeend     | Fade end   | integer | 33
foglighting | Fog lighting
# Physics
friction     | Friction | float | 1
flip         | Flips players
doublestepup | Double step up
nostepdown   | No step down
# Effects
specialeffectplanes | Apply on  | enum(Floor, Ceiling, Both)
teambase            | Team base | enum(None, Red, Blue)
specialontouch      | Apply at a touch
heatwave            | Heat haze
spacecountdown      | Space countdown
eggcapsule          | Egg capsule
starpostactivator   | Star post
exitsector          | Exit
specialstagepit     | Special stage pit
returnflag          | Returns the flag
supertransform      | Turns super
forcespin           | Forces a spin
finishline          | Finish line
intangibletocamera  | Camera passes
# Trigger
triggersector | Triggers lines
triggerarea   | Set off on | enum(Floor, Ceiling, Floor and ceiling, Whole sector)
triggerobject | Set off by | enum(Any player, All players, A pushable, Any object)`,
  thing: `
# Special
${numberedFields('param', 6, 'Parameter', 'integer')}
param0str | Text 1 | string
param1str | Text 2 | string
# Flags
flip | Upside down
# Triggers
spawntrigger   | On spawning      | line-tag
seetrigger     | On seeing        | line-tag
paintrigger    | On pain          | line-tag
meleetrigger   | On melee         | line-tag
missiletrigger | On shooting      | line-tag
deathtrigger   | On death         | line-tag
xdeathtrigger  | On violent death | line-tag
raisetrigger   | On revival       | line-tag`,
};

/** The draft's fields, given ZDoom's. */
export function draftFields(kind: Kind, zdoom: readonly FieldSpec[]): FieldSpec[] {
  const among = (names = ''): FieldSpec[] =>
    zdoom.filter(({ name }) => wordsOf(names).includes(name));
  return [
    ...among(ADOPTED[kind]),
    ...parseFields(OWN_FIELDS[kind] ?? ''),
    ...among(DECLINED[kind]).map((spec) => ({ ...spec, group: 'Not used by SRB2' })),
  ];
}
