/** The ways in which a lump can be shown, and what each of them needs decoded. */
import type { Archive } from '../archive/archive';
import { readArchive } from '../archive/container';
import { identifyLumps } from '../archive/identify';
import type { LumpType } from '../archive/lumpTypes';
import { casedShortName, layoutOf, shortName } from '../archive/namespaces';
import { looksLikeText } from '../archive/sniff';
import { readPalettes } from '../assets/palette';
import { isDecodable } from '../assets/pictures/formats';
import type { Resources } from '../assets/resources';
import { musToMidi } from '../assets/sound/mus';
import { pictureAt } from '../assets/stack/decoded';
import { spriteUses, type SpriteUse } from '../assets/stack/sprites';
import { readLights, readTextScreen } from '../assets/tables';
import { InputError, unlessFaulty } from '../base/errors';
import { decodeText } from '../base/text';
import { packEntry, readMap } from '../formats/codec';
import type { MapEntry } from '../formats/maps';
import { nestedWads } from '../formats/nested';
import type { GameKey } from '../games/game';
import type { PackedMap } from '../map/packed';
import { decodeSound } from './conversion';
import { StoredMap } from './tables/elements';
import { listLumpTable, mapLumpTables } from './tables/lumpTables';
import { isTextureLump, readTextureLump } from './textureLumps';

/** A lump and its surroundings. `archive` may be a WAD inside the file that holds `maps`. */
export interface LumpContext {
  readonly archive: Archive;
  readonly index: number;
  readonly resources: Resources;
  readonly maps: readonly MapEntry[];
  gameOf(entry: MapEntry): GameKey;
}

/** The map that a lump heads, holds or is part of. */
export function mapAround({ archive, index, maps }: LumpContext): MapEntry | undefined {
  const marker = layoutOf(archive).mapMarkers[index];
  if (marker >= 0) return maps.find(({ lumps }) => lumps[0].id === archive.lumps[marker + 1].id);
  return maps.find(({ lumpId }) => lumpId === archive.lumps[index].id);
}

function packedAround(context: LumpContext): PackedMap {
  const entry = mapAround(context);
  if (!entry) throw new InputError('it belongs to no map that can be read');
  return packEntry(entry, context.gameOf(entry));
}

const typeOf = ({ archive, index }: LumpContext): LumpType => identifyLumps(archive)(index);
const dataOf = ({ archive, index }: LumpContext): Uint8Array => archive.lumps[index].read();
const nameOf = ({ archive, index }: LumpContext): string =>
  shortName(archive, archive.lumps[index]);

function spriteOf({ archive, index, resources }: LumpContext): SpriteUse | undefined {
  if (layoutOf(archive).namespaces[index] !== 'sprites') return undefined;
  const lump = archive.lumps[index];
  const [use] = spriteUses(
    casedShortName(archive, lump),
    lump.name,
    resources.rules.casedSpriteFrames,
  );
  return use && resources.spriteFrames(use.sprite) && use;
}

function innerWad(context: LumpContext): Archive {
  const lump = context.archive.lumps[context.index];
  const opened = nestedWads(context.archive).wads.find(({ holder }) => holder === lump);
  return opened?.wad ?? readArchive(lump.name, lump.read());
}

/** Each gives the properties of its viewer, or throws an InputError that says why it cannot. */
const DECODERS = {
  picture: (context) => ({ picture: pictureAt(context.archive, context.index, typeOf(context)) }),
  sprite: (context) => ({ use: spriteOf(context) }),
  palettes: (context) => ({ palettes: readPalettes(dataOf(context)) }),
  colormap: (context) => {
    if (dataOf(context).length < 256) throw new InputError('it is shorter than one row of 256');
    return { rows: dataOf(context) };
  },
  lights: (context) => ({ lights: readLights(dataOf(context), mapAround(context) !== undefined) }),
  screen: (context) => ({ cells: readTextScreen(dataOf(context)) }),
  sound: (context) => ({ decoded: decodeSound(dataOf(context), typeOf(context)) }),
  music: (context) => ({
    midi: typeOf(context) === 'mus' ? musToMidi(dataOf(context)) : dataOf(context),
  }),
  text: (context) => decodeText(dataOf(context)),
  textures: ({ archive, index, resources }) => ({
    textures: readTextureLump(archive, index, resources),
  }),
  table: (context) => ({
    tables:
      typeOf(context) === 'map-data'
        ? mapLumpTables(new StoredMap(packedAround(context)), nameOf(context))
        : [listLumpTable(dataOf(context), typeOf(context))],
  }),
  matrix: (context) => ({
    reject: dataOf(context),
    sectorCount: new StoredMap(packedAround(context)).count('sector'),
  }),
  map: (context) => ({ map: readMap(packedAround(context)) }),
  lumps: (context) => ({ wad: innerWad(context) }),
  hex: (context) => ({ data: dataOf(context) }),
} satisfies Record<string, (context: LumpContext) => object>;

export type View = keyof typeof DECODERS;

const BY_TYPE: Partial<Record<LumpType, View>> = {
  palette: 'palettes',
  colormap: 'colormap',
  lights: 'lights',
  endoom: 'screen',
  dmx: 'sound',
  speaker: 'sound',
  wav: 'sound',
  ogg: 'sound',
  flac: 'sound',
  mp3: 'sound',
  mus: 'music',
  midi: 'music',
  text: 'text',
  textmap: 'text',
  empty: 'text',
  animated: 'table',
  switches: 'table',
  'patch-names': 'table',
};

function ownViews(context: LumpContext): View[] {
  const type = typeOf(context);
  if (isDecodable(type)) return spriteOf(context) ? ['picture', 'sprite'] : ['picture'];
  if (isTextureLump(context.archive, context.index)) {
    return type === 'texture-list' ? ['textures'] : ['textures', 'text'];
  }
  if (type === 'wad') return mapAround(context) ? ['map', 'lumps'] : ['lumps'];
  // Some ports keep a script in a map's marker.
  if (type === 'map') return looksLikeText(dataOf(context)) ? ['map', 'text'] : ['map'];
  if (type === 'map-data') return nameOf(context) === 'REJECT' ? ['matrix'] : ['table'];
  const view = BY_TYPE[type];
  return view ? [view] : [];
}

/** The best first. Hex serves anything. */
export function viewsOf(context: LumpContext): View[] {
  if (typeOf(context) === 'unknown') return ['hex', 'text'];
  return [...(unlessFaulty(() => ownViews(context)) ?? []), 'hex'];
}

export function decodeFor(view: View, context: LumpContext): object {
  return DECODERS[view](context);
}
