import type { NamedBytes } from '../base/bytes';
import type { MapFormat } from '../base/elements';
import { InputError, locating } from '../base/errors';
import { gameFor, gameInFormat, GAMES } from '../games/games';
import type { GameConfig, GameKey } from '../games/game';
import { freeMapName } from '../games/rules/mapNames';
import type { MapDocument } from '../map/document';
import { isTerrainFile } from './defaults';
import { readDrawing } from './drawing/read';
import { importPlan, type PlanOptions } from './plan/import';
import { describePlan, type PlanReport } from './plan/report';
import {
  describeTerrain,
  importTerrain,
  type TerrainOptions,
  type TerrainReport,
} from './terrain/import';
import { readSurface } from './terrain/obj';
import { readHeightmap, type Relief } from './terrain/relief';

export interface ImportRequest {
  readonly file: NamedBytes;
  /** The game's first by default. */
  readonly mapName?: string;
  readonly game: GameKey;
  readonly options: PlanOptions & TerrainOptions;
}

export interface Imported {
  readonly map: MapDocument;
  readonly report: PlanReport | TerrainReport;
  /** The report in sentences. */
  readonly notes: readonly string[];
}

export function readRelief({ name, data }: NamedBytes): Relief {
  return locating({ file: name }, () =>
    /\.obj$/i.test(name) ? readSurface(data) : readHeightmap(data),
  );
}

/** Unless told otherwise, a plan is for Doom II, which every port plays, and terrain for ZDoom. */
export function gameForImport(
  file: NamedBytes,
  choice?: string | GameConfig,
  format?: MapFormat,
): GameKey {
  if (typeof choice === 'object') {
    if (format && choice.format && format !== choice.format) {
      throw new InputError(
        `"${choice.title}" is for maps in the ${choice.format} format, not ${format}`,
      );
    }
    const own = format ?? choice.format;
    const fits = GAMES.some(
      ({ id, formats }) => id === choice.gameId && (!own || formats.includes(own)),
    );
    return { ...gameForImport(file, fits ? choice.gameId : undefined, own), config: choice };
  }
  const formatOf = (id: string): MapFormat =>
    GAMES.find((game) => game.id === id)?.formats[0] ?? 'udmf';
  if (choice !== undefined) return { id: choice, format: format ?? formatOf(choice) };
  const usual = isTerrainFile(file) ? 'zdoom' : 'doom2';
  // Doom II's own UDMF namespace is one that few ports load.
  const id = format === 'udmf' ? 'zdoom' : usual;
  return gameInFormat({ id, format: formatOf(id) }, format ?? formatOf(id));
}

/** Makes a new map of a drawing, a heightmap or a surface. Its nodes are not built yet. */
export function importFile({ file, mapName, game: key, options }: ImportRequest): Imported {
  const target = { name: mapName ?? freeMapName(gameFor(key)), game: gameFor(key) };
  return locating({ file: file.name }, () => {
    if (isTerrainFile(file)) {
      const { map, report } = importTerrain(readRelief(file), target, options);
      return { map, report, notes: describeTerrain(report) };
    }
    const { map, report } = importPlan(readDrawing(file.data), target, options);
    return { map, report, notes: describePlan(report, target.game) };
  });
}
