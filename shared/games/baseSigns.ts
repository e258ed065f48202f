/** Whose things and textures a map uses, by a vote among its flats, its things and its archives. */
import type { ArchiveClues, Clues } from './detection';
import type { BaseGame } from './game';
import { HEXEN_POLYOBJECTS } from './rules/nodes';

interface Signs {
  readonly base: BaseGame;
  readonly flats: RegExp;
  /** Any of these lumps marks the game's own data, or an add-on for it. */
  readonly lumps: readonly string[];
  /** Numbers that this game uses often and the others hardly at all. */
  isOwnThing(type: number, flags: number): boolean;
}

const among =
  (types: readonly number[]) =>
  (type: number): boolean =>
    types.includes(type);
/** Common in both games, with other meanings, so they speak only against the rest. */
const DOOM_AND_STRIFE = [3001, 3002, 3003, 3004, 3005, 3006, 2007, 2011, 2012, 2014, 2048];
/** Beside an anchor, the spots' numbers stand for no monsters. */
const [HEXEN_ANCHOR, ...HEXEN_SPOTS] = HEXEN_POLYOBJECTS;
const HARD_SKILL = 4;
const ALL_FLAGS = 0xffff;

/** A tie goes to the earlier. */
const SIGNS: readonly Signs[] = [
  {
    base: 'doom2',
    flats:
      /^((FLOOR|CEIL|TLITE|CONS)\d_\d|FLAT\d\d?(_\d)?|(RROCK|SLIME|NUKAGE|FWATER|MFLR8_|GRASS)\d+)$/,
    lumps: ['D_RUNNIN', 'D_E1M1'],
    isOwnThing: among([...DOOM_AND_STRIFE, 2008, 2013, 2015, 2022, 2023, 2049]),
  },
  {
    base: 'heretic',
    flats: /^(FLOOR\d\d|FLAT5\d\d|FLT[A-Z]{4}\d|FLATHUH\d)$/,
    lumps: ['MUS_E1M1'],
    isOwnThing: (type) => [90, 92, 94, 95, 96].includes(type) || (type >= 1200 && type <= 1209),
  },
  {
    base: 'hexen',
    flats: /^[FX]_\d{3}$/,
    lumps: ['WINNOWR'],
    isOwnThing: among([107, 114, 122, 124, HEXEN_ANCHOR, 8000, 8005, 8010, 10030, 10060]),
  },
  {
    base: 'strife',
    flats: /^F_(?!SKY)[A-Z]{3}/,
    lumps: ['ENDSTRF'],
    isOwnThing: among([...DOOM_AND_STRIFE, 130, 131, 142, 143, 144, 146, 147, 152, 186]),
  },
  {
    base: 'srb2',
    flats: /^(GFZ|THZ|DSZ|CEZ|ACZ|RVZ|ERZ)/,
    lumps: ['MAINCFG', 'SOC', 'S_SKIN', 'TRANS10'],
    // SRB2 has no skills, so the bit that nearly every thing has in Doom is nearly always clear.
    isOwnThing: (type, flags) => type >= 100 && type < 2000 && (flags & HARD_SKILL) === 0,
  },
];

/** Enough to settle a map that says nothing, and too few to overrule one that speaks for itself. */
const VOTES_OF_A_RESOURCE = 0.5;
const VOTES_OF_ITS_OWN_ARCHIVE = 20;
const VOTES_OF_A_THING = 3;

function isHome(signs: Signs, archive: ArchiveClues): boolean {
  return signs.lumps.some((name) => archive.has(name));
}

/** Each flat and each kind of thing votes once, so that one borrowed floor cannot carry a map. */
function winnerOf({ map, archive, resources }: Clues): Signs {
  const { flats, thingTypes, thingFlags } = map();
  const flagsByType = new Map<number, number>();
  thingTypes.forEach((type, index) => flagsByType.set(type, thingFlags[index] ?? ALL_FLAGS));
  if (flagsByType.has(HEXEN_ANCHOR)) for (const type of HEXEN_SPOTS) flagsByType.delete(type);
  const votes = SIGNS.map(
    (signs) =>
      [...new Set(flats)].filter((flat) => signs.flats.test(flat)).length +
      [...flagsByType].filter((thing) => signs.isOwnThing(...thing)).length * VOTES_OF_A_THING +
      (isHome(signs, archive) ? VOTES_OF_ITS_OWN_ARCHIVE : 0) +
      (resources.some((resource) => isHome(signs, resource)) ? VOTES_OF_A_RESOURCE : 0),
  );
  return SIGNS[votes.indexOf(Math.max(...votes))];
}

export function guessBase(clues: Clues): BaseGame {
  const { archive, name } = clues;
  const ofIwad = archive.isIwad ? SIGNS.find((signs) => isHome(signs, archive)) : undefined;
  const { base } = ofIwad ?? winnerOf(clues);
  return base === 'doom2' && /^E\d+M\d+$/.test(name) ? 'doom' : base;
}
