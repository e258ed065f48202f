import type { Box } from '../base/elements';
import { InputError } from '../base/errors';
import { packMap, readMap } from '../formats/codec';
import { gameFor } from '../games/games';
import { boxOfPoints } from '../map/boxes';
import { newMap, type MapDocument } from '../map/document';
import type { PackedMap } from '../map/packed';
import { sketchToPixels } from '../scene/mapPicture/pixels';
import { sketchMap, type Layer } from '../scene/mapPicture/sketch';
import { readDrawing } from './drawing/read';
import { isTerrainFile } from './defaults';
import { readRelief, type ImportRequest } from './importing';
import { importPlan, PlanRefusal } from './plan/import';
import { resolveLayers } from './plan/layers';
import type { Span } from './plan/lines';
import { describePlan } from './plan/report';
import type { Role } from './plan/styles';
import { describeTerrain, importTerrain, importTerrainInto } from './terrain/import';

export interface PreviewRequest extends ImportRequest {
  readonly mapName: string;
  /** For terrain that is to fill some of a map's sectors, which are given by their saved numbers. */
  readonly into?: { readonly map: PackedMap; readonly sectors: readonly number[] };
}

/** What an import would give, as plain data. It has either a map or a refusal. */
export interface Preview {
  readonly map?: PackedMap;
  readonly refusal?: string;
  readonly notes: readonly string[];
  readonly counts?: { readonly sectors: number; readonly linedefs: number };
  readonly scale?: number;
  readonly layers: readonly {
    readonly name: string;
    readonly role: Role;
    readonly shapes: number;
  }[];
  readonly picture?: {
    readonly width: number;
    readonly height: number;
    readonly rgba: Uint8ClampedArray;
  };
}

const PICTURE_SIZE = 900;
const DROPPED_COLOUR = 0xf2726f;
const GAP_COLOUR = 0xffe066;
const GAP_RADIUS = 6;

function pictureOf(
  map: MapDocument,
  dropped: readonly Span[] = [],
  gap?: Span,
  box?: Box,
): Preview['picture'] {
  const ends = dropped.flatMap(({ from, to }) => [from, to]);
  const sketch = sketchMap(map, {
    size: PICTURE_SIZE,
    box: box ?? boxOfPoints([...map.table('vertex'), ...ends]),
  });
  const gapEnds = gap ? [gap.from, gap.to].map(sketch.toPixels) : [];
  const extra: Layer[] = [
    {
      shape: 'line',
      colour: DROPPED_COLOUR,
      lineWidth: 1.4,
      numbers: ends.map(sketch.toPixels).flatMap(({ x, y }) => [x, y]),
    },
    {
      shape: 'disc',
      colour: GAP_COLOUR,
      lineWidth: 0,
      numbers: gapEnds.flatMap(({ x, y }) => [x, y, GAP_RADIUS]),
    },
  ];
  const rgba = sketchToPixels({ ...sketch, layers: [...sketch.layers, ...extra] });
  return { width: sketch.width, height: sketch.height, rgba };
}

function outcomeOf(map: MapDocument): Pick<Preview, 'map' | 'counts'> {
  return {
    map: packMap(map),
    counts: { sectors: map.count('sector'), linedefs: map.count('linedef') },
  };
}

function previewTerrain({ file, mapName, game, options, into }: PreviewRequest): Preview {
  const relief = readRelief(file);
  if (!into) {
    const { map, report } = importTerrain(relief, { name: mapName, game: gameFor(game) }, options);
    return {
      ...outcomeOf(map),
      notes: describeTerrain(report),
      scale: report.scale,
      layers: [],
      picture: pictureOf(map),
    };
  }
  const map = readMap(into.map);
  const box = boxOfPoints(
    into.sectors.flatMap((id) => map.linesOfSector(id)).flatMap((id) => map.endsOf(id) ?? []),
  );
  const report = map.edit('Import terrain', (edit) =>
    importTerrainInto(edit, into.sectors, relief, options),
  );
  return {
    ...outcomeOf(map),
    notes: describeTerrain(report),
    layers: [],
    picture: pictureOf(map, [], undefined, box),
  };
}

function previewPlan({ file, mapName, game: key, options }: PreviewRequest): Preview {
  const [drawing, game] = [readDrawing(file.data), gameFor(key)];
  const layers = [...resolveLayers(drawing, options).values()].map(({ name, role, shapes }) => ({
    name,
    role,
    shapes,
  }));
  try {
    const { map, report } = importPlan(drawing, { name: mapName, game }, options);
    const picture = pictureOf(map, report.dangling);
    return {
      ...outcomeOf(map),
      notes: describePlan(report, game),
      scale: report.scale,
      layers,
      picture,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const picture =
      error instanceof PlanRefusal
        ? pictureOf(newMap(mapName, game), error.lines, error.gap)
        : undefined;
    return { refusal: error.message, notes: [], layers, picture };
  }
}

/** Runs an import for the dialog. A drawing that is refused still shows its layers and its gap. */
export function previewImport(request: PreviewRequest): Preview {
  return isTerrainFile(request.file) ? previewTerrain(request) : previewPlan(request);
}
