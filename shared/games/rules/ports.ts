/** The source ports that a map can be tested in, and the command line that each takes. */
import type { MapFormat } from '../../base/elements';
import { InputError } from '../../base/errors';
import type { BaseGame, Engine, Game } from '../game';

export const PORT_IDS = ['dsda', 'woof', 'crispy', 'chocolate', 'gzdoom', 'srb2'] as const;
export type PortId = (typeof PORT_IDS)[number];

type Flags = readonly string[];

interface Port {
  readonly title: string;
  /** Its program's usual names, without an extension. */
  readonly programs: readonly string[];
  /** For the games that have a program of their own, which lies beside the first. */
  readonly siblings?: Partial<Record<BaseGame, string>>;
  readonly bases: readonly BaseGame[];
  readonly engines: readonly Engine[];
  readonly formats: readonly MapFormat[];
  /** Mostly to have errors printed, where we can show them, and not put in a box. */
  readonly flags: Flags;
  /** Those of a base take the place of those of an engine. */
  readonly baseFlags?: Partial<Record<BaseGame, Flags>>;
  readonly engineFlags?: Partial<Record<Engine, Flags>>;
  /** `-file` unless given. */
  readonly fileFlag?: string;
  /** It takes a map's name after this flag. The others take its numbers after `-warp`. */
  readonly mapNameFlag?: string;
  /** It finds its own data in the folder that this variable names, and has no skills. */
  readonly dataVariable?: string;
}

const DOOMS: readonly BaseGame[] = ['doom', 'doom2'];
const ALL_FOUR: readonly BaseGame[] = [...DOOMS, 'heretic', 'hexen', 'strife'];
const UP_TO_MBF21: readonly Engine[] = ['vanilla', 'boom', 'mbf21'];

function chocolateFamily(title: string, family: string): Port {
  return {
    title,
    programs: [`${family}-doom`],
    siblings: {
      heretic: `${family}-heretic`,
      hexen: `${family}-hexen`,
      strife: `${family}-strife`,
    },
    bases: ALL_FOUR,
    engines: ['vanilla'],
    formats: ['doom', 'hexen'],
    flags: ['-nogui', '-dehlump'],
    // With -file, a PWAD's sprites and flats would hide the IWAD's.
    fileFlag: '-merge',
  };
}

export const PORTS: Readonly<Record<PortId, Port>> = {
  dsda: {
    title: 'dsda-doom',
    programs: ['dsda-doom'],
    bases: [...DOOMS, 'heretic', 'hexen'],
    engines: UP_TO_MBF21,
    formats: ['doom', 'hexen', 'udmf'],
    flags: ['-no_message_box'],
    baseFlags: { heretic: ['-heretic'], hexen: ['-hexen'] },
    engineFlags: {
      vanilla: ['-complevel', '3'],
      boom: ['-complevel', '9'],
      mbf21: ['-complevel', '21'],
    },
  },
  woof: {
    title: 'Woof',
    programs: ['woof'],
    bases: DOOMS,
    engines: UP_TO_MBF21,
    formats: ['doom'],
    flags: ['-nogui'],
    engineFlags: {
      vanilla: ['-complevel', 'vanilla'],
      boom: ['-complevel', 'boom'],
      mbf21: ['-complevel', 'mbf21'],
    },
  },
  crispy: chocolateFamily('Crispy Doom', 'crispy'),
  chocolate: chocolateFamily('Chocolate Doom', 'chocolate'),
  gzdoom: {
    title: 'GZDoom',
    programs: ['gzdoom', 'uzdoom', 'lzdoom'],
    bases: ALL_FOUR,
    engines: [...UP_TO_MBF21, 'zdoom'],
    formats: ['doom', 'hexen', 'udmf'],
    flags: [],
    mapNameFlag: '+map',
  },
  srb2: {
    title: 'Sonic Robo Blast 2',
    programs: ['srb2', 'lsdl2srb2', 'srb2win'],
    bases: ['srb2'],
    engines: ['srb2'],
    formats: ['doom', 'udmf'],
    flags: [],
    mapNameFlag: '-warp',
    dataVariable: 'SRB2WADDIR',
  },
};

/** The ports that can play a game's maps, with `preferred` first if it is among them. */
export function portsFor({ base, engine, format }: Game, preferred?: string): PortId[] {
  return PORT_IDS.filter((id) => {
    const { bases, engines, formats } = PORTS[id];
    return bases.includes(base) && engines.includes(engine) && formats.includes(format);
  }).sort((a, b) => Number(b === preferred) - Number(a === preferred));
}

export interface Launch {
  readonly game: Game;
  readonly mapName: string;
  /** From 1 to 5. */
  readonly skill: number;
  readonly hasMonsters: boolean;
  /** Absolute paths, so that none can pass for an option. */
  readonly iwad: string | undefined;
  readonly files: readonly string[];
}

/** No port can take such a name for an option, or its console for a second command. */
const PLAIN_NAME = /^\w[\w-]*$/;

function warpOf({ title, mapNameFlag }: Port, mapName: string): string[] {
  if (mapNameFlag && PLAIN_NAME.test(mapName)) return [mapNameFlag, mapName];
  const numbers = (/^E(\d)M(\d+)$/.exec(mapName) ?? /^MAP(\d+)$/.exec(mapName))?.slice(1);
  if (numbers) return ['-warp', ...numbers.map((digits) => String(Number(digits)))];
  throw new InputError(`${title} cannot start at a map named ${mapName}; name it as MAP01 or E1M1`);
}

export function argumentsFor(id: PortId, launch: Launch): string[] {
  const port = PORTS[id];
  const { game, iwad, files, skill, hasMonsters } = launch;
  const load = files.length > 0 ? [port.fileFlag ?? '-file', ...files] : [];
  const warp = warpOf(port, launch.mapName);
  if (port.dataVariable) return [...load, ...warp, ...port.flags];
  if (!iwad) {
    throw new InputError(`${port.title} needs an IWAD for ${game.title}; add one in Preferences`);
  }
  return [
    ...['-iwad', iwad, ...load, ...warp, '-skill', String(skill)],
    ...(hasMonsters ? [] : ['-nomonsters']),
    ...(port.baseFlags?.[game.base] ?? port.engineFlags?.[game.engine] ?? []),
    ...port.flags,
  ];
}
