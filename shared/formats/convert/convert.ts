/** A whole map in another format, with a list of all that does not carry over. */
import type { Archive } from '../../archive/archive';
import type { NamedBytes } from '../../base/bytes';
import { perKind, type Fields, type Kind, type MapFormat, type Records } from '../../base/elements';
import type { Game, GameKey } from '../../games/game';
import { gameFor } from '../../games/games';
import { convertedKey, movesSrb2Settings, widestGame } from '../../games/rules/conversion';
import { newMap, type MapDocument } from '../../map/document';
import type { PackedMap } from '../../map/packed';
import type { Tables } from '../../map/store';
import { packMap, writeMap, type CodecOrigin } from '../codec';
import { numberMap } from '../numbering';
import { textureNumbersFor } from '../textureLists';
import { fitFields } from './fit';
import { tagsAimedAtLines } from './lineSpecials';
import { Losses, type Loss } from './losses';
import { convertRecord } from './records';
import { srb2Settings } from './srb2/settings';

export interface Conversion {
  /** Its nodes have still to be built. */
  readonly packed: PackedMap;
  readonly losses: readonly Loss[];
}

/** Lumps that the new format writes or builds for itself. */
const REMADE =
  /^(THINGS|LINEDEFS|SIDEDEFS|VERTEXES|SECTORS|TEXTMAP|ENDMAP|SEGS|SSECTORS|Z?NODES|BLOCKMAP|LEAFS|GL_.*)$/;

/** Lumps that only some formats can have, and the size up to which each says nothing. */
const BOUND: Readonly<Record<string, { formats: MapFormat[]; blankBytes: number } | undefined>> = {
  BEHAVIOR: { formats: ['hexen', 'udmf'], blankBytes: 16 },
  LIGHTS: { formats: ['doom64'], blankBytes: 0 },
  MACROS: { formats: ['doom64'], blankBytes: 7 },
};

/** The game that a map would belong to in `format`. `archives` may name a console's textures. */
export function targetOf(
  from: Game,
  format: MapFormat,
  archives: readonly Archive[],
  gameId?: string,
): GameKey {
  if (format === from.format && (gameId ?? from.key.id) === from.key.id) return from.key;
  const key = convertedKey(from, format, gameId);
  const textureNumbers = textureNumbersFor({ format, lumps: [] }, archives);
  return textureNumbers ? { ...key, textureNumbers } : key;
}

/** Refuses, as a save does, a map whose very shape or size the new format cannot hold. */
export function convertMap(map: MapDocument, key: GameKey): Conversion {
  if (gameFor(key) === map.game) return { packed: packMap(map), losses: [] };
  const to = widestGame(gameFor(key));
  const losses = new Losses();
  const tables = movesSrb2Settings(map.game, to)
    ? convertSrb2Tables(map, to, losses)
    : convertTables(map, gameFor(key), losses);
  const globals = convertGlobals(map, to, losses);
  const lumps = writeMap(newMap(map.name, to, { ...tables, globals }));
  const packed = { name: map.name, game: key, lumps: withCarried(lumps, map, to, losses) };
  return { packed, losses: losses.all };
}

function convertTables(map: MapDocument, port: Game, losses: Losses): Tables {
  const [from, to] = [map.game, widestGame(port)];
  const numbering = numberMap(map);
  const isGainingArguments = to.hasArguments && !from.hasArguments;
  const lines = isGainingArguments ? numbering.linedef.records : [];
  const route = { from, to, port, lineTags: tagsAimedAtLines(lines, widestGame(from)) };
  return perKind((kind) => {
    const { records, ids } = numbering[kind];
    return records.map((record, index) =>
      convertRecord(kind, record as Records[Kind], route, losses.of(kind, ids[index])),
    );
  }) as unknown as Tables;
}

/** A binary SRB2 setting may lie in another element, so converting a record takes the whole map. */
export function srb2Converter(
  map: MapDocument,
  to: Game,
  losses: Losses,
): (kind: Kind, record: Fields, id: number) => Fields {
  const changes = srb2Settings(map, losses);
  return (kind, record, id) =>
    fitFields(
      kind,
      { ...record, ...changes[kind].get(id) },
      { from: map.game, to },
      losses.of(kind, id),
    );
}

function convertSrb2Tables(map: MapDocument, to: Game, losses: Losses): Tables {
  const convert = srb2Converter(map, to, losses);
  const numbering = numberMap(map);
  return perKind((kind) => {
    const { records, ids } = numbering[kind];
    return records.map((record, index) => convert(kind, record, ids[index]));
  }) as unknown as Tables;
}

function convertGlobals(map: MapDocument, to: Game, losses: Losses): Fields {
  const { outline }: CodecOrigin = map.origin;
  if (outline?.hasUnknownBlocks) losses.ofMap('top-level blocks of unknown kinds are dropped');
  if (to.format === 'udmf') return { ...map.globals, namespace: to.namespace };
  for (const field of Object.keys(map.globals)) {
    if (field !== 'namespace') losses.ofMap(`the top-level field ${field} is dropped`);
  }
  return {};
}

/** Adds the old map's scripts and foreign lumps to the new map's own. */
function withCarried(own: NamedBytes[], map: MapDocument, to: Game, losses: Losses): NamedBytes[] {
  const lumps = [...own];
  for (const lump of map.origin.lumps) {
    const bound = BOUND[lump.name];
    const at = lumps.findIndex(({ name }) => name === lump.name);
    if (REMADE.test(lump.name) || (lump.name === 'REJECT' && at < 0)) continue;
    if (bound && !bound.formats.includes(to.format)) {
      if (lump.data.length > bound.blankBytes) losses.ofMap(`the ${lump.name} lump is dropped`);
    } else if (own.includes(lumps[at])) {
      if (lump.data.length > 0) lumps[at] = lump;
    } else {
      lumps.splice(to.format === 'udmf' ? -1 : lumps.length, 0, lump);
    }
  }
  return lumps;
}
