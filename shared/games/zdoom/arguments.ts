import type { BaseGame } from '../game';

const DOOM_LOCKS =
  'Red card, Blue card, Yellow card, Red skull, Blue skull, Yellow skull, 129 Any red, Any blue, Any yellow, 100 Any key, All six keys, 229 One of each colour';

const LOCKS: Partial<Record<BaseGame, string>> = {
  doom: DOOM_LOCKS,
  doom2: DOOM_LOCKS,
  heretic: 'Green, Blue, Yellow, 100 Any key, All keys',
  hexen: 'Steel, Cave, Axe, Fire, Emerald, Dungeon, Silver, Rusted, Horn, Swamp, Castle',
};

/** The `lock` argument, whose numbers name the keys of the game that is being run. */
export function lockArgument(base: BaseGame): string {
  return LOCKS[base] ? `Lock: enum(None, ${LOCKS[base]})` : 'Lock';
}

const BLOCKING =
  'bits(Creatures, Monsters, Players, Flyers, Missiles, Everything, Railing, Use, Sight, Bullets, Sound, Walking monsters)';

/** What a mover copies. The ports disagree on which pair, 3 and 4 or 5 and 6, takes the special. */
function changeArgument(...pairs: [string, string]): string {
  const choices = pairs.map((what) => `${what} of trigger, ${what} of neighbour`).join(', ');
  return `Copies: enum(Nothing, Flat of trigger with no special, Flat of neighbour with no special, ${choices})`;
}

export const ETERNITY_ARGUMENTS = { change: changeArgument('Flat', 'Flat and special') };

/** Arguments that many Hexen-style specials share. Speeds are in eighths of a unit a tic. */
export const HEXEN_STYLE_ARGUMENTS: Record<string, string> = {
  tag: 'Sector tag: sector-tag',
  'tag!': 'Sector tag: sector-tag!',
  tid: 'Thing tag: thing-tag',
  'tid!': 'Thing tag: thing-tag!',
  line: 'Line tag: line-tag',
  poly: 'Polyobject: polyobject',
  speed: 'Speed = 16',
  down: 'Speed down = 8',
  up: 'Speed up = 8',
  wait: 'Wait in tics = 105',
  tics: 'Tics = 35',
  height: 'Height',
  eighths: 'Height / 8',
  step: 'Step height = 8',
  pause: 'Tics between steps',
  reset: 'Resets after tics',
  angle: 'Angle: angle-byte',
  light: 'Light tag: sector-tag',
  damage: 'Crush damage',
  mode: 'Crush mode: enum(As the game does, Doom, Hexen, Slows down)',
  gap: 'Gap left',
  negative: 'Below zero?',
  change: changeArgument('Flat and special', 'Flat'),
  destination: 'Destination: thing-tag',
  fog: 'Fog?',
  script: 'Script; $Script name',
  map: 'Map',
  spawn: 'Spawn number',
  newtid: 'New thing tag: thing-tag',
  side: 'Side: enum(Front, Back)',
  parts: 'Parts: bits(Upper, Middle, Lower, Adds)',
  plane: 'Plane: enum(Floor, Ceiling)',
  rgb: 'Red = 255; Green = 255; Blue = 255',
  xy: 'X; X hundredths; Y; Y hundredths',
  wave: 'Amplitude; Frequency; Phase; Seconds',
  control: 'Driven by: bits(Heights, Acceleration, This line)',
  blocks: `Sets: ${BLOCKING}; Clears: ${BLOCKING}`,
  genericMove:
    'Options: enum(Copies nothing, Flat only with no special, Flat, Flat and special) bits(4 Neighbour as model, Upwards, Crushes)',
};
