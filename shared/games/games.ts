import type { MapFormat } from '../base/elements';
import { InputError } from '../base/errors';
import { assembleGame } from './assemble';
import { withConfig } from './config/apply';
import type { BaseGame, Engine, Game, GameKey } from './game';
import type { Profile } from './profile';
import { PROFILES as P } from './profiles';

interface Definition {
  readonly title: string;
  readonly base: BaseGame;
  readonly engine: Engine;
  readonly namespace?: string;
  /** The usual format comes first. */
  readonly profiles: Partial<Record<MapFormat, Profile>>;
}

const VANILLA = { engine: 'vanilla', profiles: { doom: P.doom, udmf: P.doomUdmf } } as const;

const DEFINITIONS: Record<string, Definition> = {
  doom: { title: 'Doom', base: 'doom', namespace: 'doom', ...VANILLA },
  doom2: { title: 'Doom II', base: 'doom2', namespace: 'doom', ...VANILLA },
  boom: {
    title: 'Boom',
    base: 'doom2',
    engine: 'boom',
    namespace: 'doom',
    profiles: { doom: P.boom, udmf: P.boomUdmf },
  },
  mbf21: {
    title: 'MBF21',
    base: 'doom2',
    engine: 'mbf21',
    namespace: 'doom',
    profiles: { doom: P.mbf21, udmf: P.mbf21Udmf },
  },
  heretic: { title: 'Heretic', base: 'heretic', namespace: 'heretic', ...VANILLA },
  hexen: {
    title: 'Hexen',
    base: 'hexen',
    engine: 'vanilla',
    namespace: 'hexen',
    profiles: { hexen: P.hexen, udmf: P.hexenUdmf },
  },
  strife: {
    title: 'Strife',
    base: 'strife',
    engine: 'vanilla',
    namespace: 'strife',
    profiles: { doom: P.strife, udmf: P.strifeUdmf },
  },
  zdoom: {
    title: 'ZDoom',
    base: 'doom2',
    engine: 'zdoom',
    namespace: 'zdoom',
    profiles: { udmf: P.zdoom, hexen: P.zdoomHexen, doom: P.zdoomDoom },
  },
  eternity: {
    title: 'Eternity',
    base: 'doom2',
    engine: 'eternity',
    namespace: 'eternity',
    profiles: { udmf: P.eternity, hexen: P.zdoomHexen, doom: P.zdoomDoom },
  },
  dsda: {
    title: 'dsda-doom',
    base: 'doom2',
    engine: 'mbf21',
    namespace: 'dsda',
    profiles: { udmf: P.dsda, hexen: P.zdoomHexen },
  },
  srb2: {
    title: 'Sonic Robo Blast 2',
    base: 'srb2',
    engine: 'srb2',
    namespace: 'srb2',
    profiles: { udmf: P.srb2, doom: P.srb2Binary },
  },
  'srb2-draft': {
    title: 'SRB2 (UDMF draft)',
    base: 'srb2',
    engine: 'srb2',
    namespace: 'srb2',
    profiles: { udmf: P.srb2Draft },
  },
  ringracers: {
    title: 'Ring Racers',
    base: 'ringracers',
    engine: 'ringracers',
    namespace: 'ringracers',
    profiles: { udmf: P.ringracers },
  },
  psx: {
    title: 'PlayStation Doom',
    base: 'psx',
    engine: 'psx',
    profiles: { psx: P.psx, 'psx-final': P.psx },
  },
  doom64: { title: 'Doom 64', base: 'doom64', engine: 'doom64', profiles: { doom64: P.doom64 } },
};

interface GameListing {
  readonly id: string;
  readonly title: string;
  /** The usual format comes first. */
  readonly formats: readonly MapFormat[];
}

export const GAMES: readonly GameListing[] = Object.entries(DEFINITIONS).map(
  ([id, { title, profiles }]) => ({ id, title, formats: Object.keys(profiles) as MapFormat[] }),
);

function definitionOf(id: string): Definition {
  const definition = Object.hasOwn(DEFINITIONS, id) ? DEFINITIONS[id] : undefined;
  if (definition) return definition;
  const ids = GAMES.map((game) => game.id).join(', ');
  throw new InputError(`there is no game "${id}"; choose from ${ids}`);
}

const DOOM_STYLE_NAMESPACES = ['doom', 'heretic', 'strife', 'zdoomtranslated'];

/** Only a port that runs several games goes by the map's namespace as well as its own. */
function takesArguments({ id, format, namespace }: GameKey): boolean {
  if (format !== 'udmf') return format === 'hexen';
  const heeded = [definitionOf(id).namespace, id in OTHER_BASES ? namespace : undefined];
  return !DOOM_STYLE_NAMESPACES.some((name) => heeded.includes(name));
}

function makeGame(key: GameKey): Game {
  const { profiles, ...definition } = definitionOf(key.id);
  const profile = profiles[key.format];
  if (!profile) {
    const able = GAMES.filter((game) => game.formats.includes(key.format)).map((game) => game.id);
    throw new InputError(
      `${definition.title} has no maps in the ${key.format} format; choose from ${able.join(', ')}`,
    );
  }
  const base = key.base ?? definition.base;
  const namespace = key.namespace ?? definition.namespace;
  const identity = { ...definition, key, format: key.format, base, namespace };
  const game = assembleGame({ ...identity, hasArguments: takesArguments(key) }, profile);
  return key.config ? withConfig(game, key.config) : game;
}

const made = new Map<string, Game>();

/** Throws an InputError for an unknown game, or one that lacks the format. */
export function gameFor(key: GameKey): Game {
  const name = JSON.stringify([
    key.id,
    key.format,
    key.namespace,
    key.base,
    key.textureNumbers,
    key.config?.checksum,
  ]);
  const game = made.get(name) ?? makeGame(key);
  made.set(name, game);
  return game;
}

const USUAL_GAMES: Record<MapFormat, string> = {
  doom: 'boom',
  hexen: 'zdoom',
  udmf: 'zdoom',
  psx: 'psx',
  'psx-final': 'psx',
  doom64: 'doom64',
};

/** The game that a map belongs to once converted: its own if that has the format, else the nearest. */
export function gameInFormat(key: GameKey, format: MapFormat): GameKey {
  if (key.format === format) return key;
  const { profiles, base } = definitionOf(key.id);
  const id = profiles[format] ? key.id : USUAL_GAMES[format];
  return gameKey(id, format, { base: () => key.base ?? base });
}

/** The games whose data each port can run, apart from its usual one. */
const OTHER_BASES: Record<string, readonly BaseGame[]> = {
  boom: ['doom'],
  mbf21: ['doom'],
  dsda: ['doom', 'heretic', 'hexen'],
  eternity: ['doom', 'heretic'],
  zdoom: ['doom', 'heretic', 'hexen', 'strife'],
};

/** The games whose data this one can run, its usual one first. */
export function basesOf(id: string): BaseGame[] {
  return [definitionOf(id).base, ...(OTHER_BASES[id] ?? [])];
}

/** A key that holds only what differs from the game's usual. `base` is asked only for a port. */
export function gameKey(
  id: string,
  format: MapFormat,
  found: { base(): BaseGame; namespace?: string },
): GameKey {
  const { namespace } = found;
  const isUsualNamespace = namespace === undefined || namespace === definitionOf(id).namespace;
  const base = basesOf(id)
    .slice(1)
    .find((other) => other === found.base());
  return { id, format, ...(!isUsualNamespace && { namespace }), ...(base && { base }) };
}
