export const ZDOOM_THING_ARGUMENTS = {
  path: 'First point: thing-tag; Point high byte; Options: bits(Straight lines, Turns, Pitches, Faces ahead)',
  radii: 'Radius = 64; Second radius = 32',
  ambient: 'Sound; Volume; Full within; Silent beyond; Distance factor',
};

/** What ZDoom adds to every game. A game's own thing of the same number wins. */
export const ZDOOM_THINGS = `
# Starts
9044 | Teleport destination in the air | TFOGA |       | teleport-destination
9043 | Teleport destination that falls | TFOGA |       | teleport-destination
# Bridges: solid
118  | Glittering bridge | TLGLA | 32 2
5061 | Unseen bridge, 32 |       | 32 8
5064 | Unseen bridge, 16 |       | 16 8
5065 | Unseen bridge, 8  |       | 8 8
9990 | Unseen bridge     |       | 32 4 |  | Radius: thing-radius; Thickness: thing-height
9991 | Custom bridge     | TLGLA | 32 2 |  | Radius: thing-radius; Thickness: thing-height; Balls; Speed; Orbit
# Monsters
9037 | Beta lost soul | SKULA | 16 56 | monster=100
# Markers: marker
9001 | Map spot            |  |  | faces
9013 | Map spot that falls |  |  | faces
5004 | FraggleScript spot
9024 | Patrol point        |  |  |       | Next: thing-tag; Seconds
9047 | Patrol special
9076 | Target for monsters
9040 | Automap marker      |  |  |       | Follows: thing-tag; Only when seen?
9046 | Secret
9045 | Water zone
9038 | Sector colour       |  |  |       | rgb; Desaturation
9039 | Sector fog          |  |  |       | rgb
9041 | Sector flags        |  |  |       | Flags
9200 | Decal               |  |  | faces | Decal; Decal high byte
9988 | Custom sprite
# Cameras and paths: marker faces
9025 | Security camera |  |  |  | Pitch; Sweep; Octics
9073 | Aiming camera   |  |  |  | Pitch; Turn speed; Pitch speed; Target: thing-tag
9084 | Orthographic camera
9072 | Moving camera   |  |  |  | path; Looks at: thing-tag
9071 | Path follower   |  |  |  | path
9074 | Thing mover     |  |  |  | path; Moves: thing-tag
9070 | Path point      |  |  |  | Pitch; Travel octics; Hold octics; Next: thing-tag; Next high byte
9075 | Path special
# Skies and portals: marker
9080 | Skybox viewpoint                       |  |  | faces | Visibility
9081 | Skybox picker                          |  |  |       | Viewpoint: thing-tag; Planes: enum(Both, Floor, Ceiling)
9083 | Eternity skybox viewpoint              |  |  | faces
5006 | Eternity skybox viewpoint, Doom format |  |  | faces
9077 | Upper stacked sector                   |  |  |       | Flat opacity
9078 | Lower stacked sector                   |  |  |       | Flat opacity
# Polyobjects: marker
9300 | Polyobject anchor
9301 | Polyobject position
9302 | Polyobject position, crushing
9303 | Polyobject position, hurting
# Slopes: marker
1504 | Vertex floor height
1505 | Vertex ceiling height
1500 | Vavoom floor slope
1501 | Vavoom ceiling slope
9500 | Floor slopes to here   |  |  |       | line
9501 | Ceiling slopes to here |  |  |       | line
9502 | Floor tilt             |  |  | faces | Tilt = 90
9503 | Ceiling tilt           |  |  | faces | Tilt = 90
9510 | Copy floor plane       |  |  |       | tag!
9511 | Copy ceiling plane     |  |  |       | tag!
# Sector triggers: marker
9998 | On entering
9997 | On leaving
9999 | On hitting the floor
9996 | On hitting the ceiling
9989 | On hitting the fake floor
9995 | On use
9994 | On using a wall
9993 | On eyes below the fake floor
9992 | On eyes above the fake floor
9983 | On eyes below the fake ceiling
9982 | On eyes above the fake ceiling
9600 | On floor damaged
9601 | On ceiling damaged
9604 | On 3D floor damaged
9602 | On floor destroyed
9603 | On ceiling destroyed
9605 | On 3D floor destroyed
# Particles: marker
9026 | Sparks |  |  | faces | Count
9027 | Red fountain
9028 | Green fountain
9029 | Blue fountain
9030 | Yellow fountain
9031 | Purple fountain
9032 | Black fountain
9033 | White fountain
# Sounds: marker
14065 | Ambient sound            |  |  |  | ambient
14067 | Ambient sound in the air |  |  |  | ambient
14066 | Sound sequence           |  |  |  | Sequence; Choice
14165 | Music changer            |  |  |  | Track; Order
1411  | Sector's sound sequence  |  |  |  | Sequence
9048  | Reverb zone              |  |  |  | Major number; Minor number
9082  | Silent sector
# Lights: marker
1502 | Vavoom light             |  |  |  | Radius
1503 | Vavoom coloured light    |  |  |  | Radius; rgb
9825 | Vavoom light, base class |  |  |  | Radius; rgb
9876 | Baked point light
9881 | Baked spot light
9890 | Light baking settings`;

const LIGHT_SHAPES = [
  { first: 9800, title: 'Point light', color: 'rgb' },
  { first: 9840, title: 'Spot light', color: 'Colour: color = 0xffffff; -; -' },
];
const LIGHT_BLENDS = ['', ', additive', ', subtractive', ', attenuated'];
const LIGHT_KINDS = [
  ['', 'Radius = 64'],
  [', pulsing', 'radii'],
  [', flickering', 'radii'],
  [', by sector', 'Scale = 4'],
  [', random', 'radii'],
];

/** Within a shape, the tens of a light's number are its blend and the units its kind. */
export function dynamicLightRows(): string {
  const rows = LIGHT_SHAPES.flatMap(({ first, title, color }) =>
    LIGHT_BLENDS.flatMap((blend, tens) =>
      LIGHT_KINDS.map(
        ([kind, size], units) =>
          `${first + 10 * tens + units} | ${title}${kind}${blend} | | | | ${color}; ${size}`,
      ),
    ),
  );
  return ['# Lights: marker', ...rows].join('\n');
}

/** For Doom and Heretic. Hexen and Strife do not know these numbers. */
export const MORE_STARTS = `
# Starts
4001 | Player 5 start | PLAYA | 16 56 | player=5
4002 | Player 6 start | PLAYA | 16 56 | player=6
4003 | Player 7 start | PLAYA | 16 56 | player=7
4004 | Player 8 start | PLAYA | 16 56 | player=8`;

/** Doom's monsters, in the order of their stealthy kinds. */
export const STEALTH_MONSTERS = {
  first: 9050,
  types: [68, 64, 3003, 3005, 65, 3002, 69, 3001, 67, 66, 9, 3004],
};

/** What ZDoom adds to Doom alone, besides the stealth monsters. */
export const ZDOOM_DOOM_THINGS = `
# Weapons: weapon
5010 | Pistol | PISTA | 20 16 | bullets=20
# Obstacles
5050 | Grey stalagmite | SMT2A | 16 48 | solid
# Marines: monster=100
9100 | Marine                      | PLAYA | 16 56
9101 | Marine with fists           | PLAYA | 16 56
9102 | Marine gone berserk         | PLAYA | 16 56
9103 | Marine with chainsaw        | PLAYA | 16 56
9104 | Marine with pistol          | PLAYA | 16 56
9105 | Marine with shotgun         | PLAYA | 16 56
9106 | Marine with super shotgun   | PLAYA | 16 56
9107 | Marine with chaingun        | PLAYA | 16 56
9108 | Marine with rocket launcher | PLAYA | 16 56
9109 | Marine with plasma gun      | PLAYA | 16 56
9110 | Marine with railgun         | PLAYA | 16 56
9111 | Marine with BFG 9000        | PLAYA | 16 56`;
