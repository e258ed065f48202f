import { NONE, type Linedef } from '../../base/elements';
import { remembered } from '../../base/remembered';
import { gameFor } from '../../games/games';
import { newMap } from '../../map/document';
import { boxOfPoints, grownBox } from '../../map/boxes';
import type { Edit } from '../../map/edit';
import { applied, areaScale, keepsGrid, type Affine } from '../affine';
import { sectorsWhosePlanesMove } from '../carried';
import { stitchBlank } from '../draw';
import { sectorsBeside } from '../elements';
import { transformedThing } from '../move';
import { stepOf, storablePoint } from '../precision';
import { bothSides, lineOfKey, sidedefAt } from '../sides';
import { carriedEquations } from '../slopes/equations';
import { heightThingsAt, removeOutranked } from '../slopes/heightThings';
import { Loops } from '../stitch/loops';
import { settle, type Carried } from '../stitch/settle';
import { Survey } from '../stitch/survey';
import { Weld } from '../stitch/weld';
import { realignMirrored } from '../textures/mirrored';
import { adaptClip } from './adapt';
import type { Clip } from './copy';
import { keepSlopes } from './slopes';
import { withFreshTags } from './tags';

export interface PasteOptions {
  /** Gives what is tagged in the clip unused tags, and points the clip's specials at those. */
  readonly renumberTags?: boolean;
  /** False leaves it lying loose on the map, for a preview that will be rewound. */
  readonly stitch?: boolean;
}

export interface Pasted {
  readonly linedefs: number[];
  readonly sectors: number[];
  readonly things: number[];
  /** What the map's game or format could not take, in words. */
  readonly losses: readonly string[];
}

/** Puts a clip from any map down where `place` takes it, and stitches it in as a drag would. */
export function pasteClip(
  edit: Edit,
  source: Clip,
  place: Affine,
  { renumberTags = false, stitch = true }: PasteOptions = {},
): Pasted {
  const { map } = edit;
  const adapted = adaptClip(source, map.game);
  const clip = movedClip(renumberTags ? withFreshTags(adapted.clip, map) : adapted.clip, place);
  const box = stitch ? boxOfPoints(clip.vertex) : undefined;
  const survey = box && new Survey(map, [grownBox(box, stepOf(map.format))]);
  const things = clip.thing.map((thing) => edit.add('thing', thing));
  const sectors = clip.sector.map((sector) => edit.add('sector', sector));

  const { pillars, bounding, loose } = sortLines(clip);
  const placed = addLines(edit, clip, bounding, sectors);
  if (areaScale(place) < 0) realignMirrored(edit, placed.lines);
  const isPasted = (thingId: number): boolean => thingId >= things[0];
  if (stitch) removeOutranked(edit, heightThingsAt(map, placed.vertices).filter(isPasted));
  const isRigid = keepsGrid(place) && source.game.format === map.format;
  const weld =
    survey && new Weld(edit, { ...placed, rigid: new Set(isRigid ? placed.vertices : []) });
  if (weld) settle(weld, survey, pillars);
  const pastedLines = new Set(weld?.own ?? placed.lines);
  const slopesLost = keepSlopes(
    edit,
    new Map(sectors.map((id, rank) => [id, clip.slopes[rank]])),
    place,
    ({ kind, id }) => (kind === 'thing' ? isPasted(id) : pastedLines.has(id)),
  );
  const { lines, vertices } = addLines(edit, clip, loose, sectors);
  const drawn = stitch ? stitchBlank(edit, lines, vertices).linedefs : lines;
  return {
    linedefs: [...new Set([...pastedLines, ...drawn])].filter((id) => map.get('linedef', id)),
    sectors: sectors.filter((id) => map.get('sector', id)),
    things: things.filter((id) => map.get('thing', id)),
    losses: [...adapted.losses, ...(stitch ? slopesLost : [])],
  };
}

function movedClip(clip: Clip, place: Affine): Clip {
  const game = gameFor(clip.game);
  const piece = newMap('', game, clip);
  const sloped = new Set(sectorsWhosePlanesMove(piece, piece.ids('sector')));
  const turned = (line: Linedef): Linedef => ({ ...line, v1: line.v2, v2: line.v1 });
  return {
    ...clip,
    vertex: clip.vertex.map((each) => ({
      ...each,
      ...storablePoint(game.format, applied(place, each)),
    })),
    linedef: areaScale(place) < 0 ? clip.linedef.map(turned) : clip.linedef,
    sector: clip.sector.map((each, id) =>
      sloped.has(id) ? { ...each, ...carriedEquations(game, each, place) } : each,
    ),
    thing: clip.thing.map((each) => ({ ...each, ...transformedThing(game, each, place) })),
  };
}

/** `sectors` are the ids that the clip's sectors were given. */
function addLines(
  edit: Edit,
  clip: Clip,
  records: readonly Linedef[],
  sectors: readonly number[],
): { lines: number[]; vertices: number[] } {
  const vertices = new Map<number, number>();
  const addVertex = (rank: number): number =>
    remembered(vertices, rank, () => edit.add('vertex', clip.vertex[rank]));
  const addSide = (rank: number): number => {
    const side = clip.sidedef[rank];
    return side ? edit.add('sidedef', { ...side, sector: sectors[side.sector] ?? NONE }) : NONE;
  };
  const lines = records.map((line) =>
    edit.add('linedef', {
      ...line,
      v1: addVertex(line.v1),
      v2: addVertex(line.v2),
      sidefront: addSide(line.sidefront),
      sideback: addSide(line.sideback),
    }),
  );
  return { lines, vertices: [...vertices.values()] };
}

interface SortedLines {
  readonly pillars: Carried[];
  /** Lines of a sector or a pillar, which bring their inside along. */
  readonly bounding: Linedef[];
  /** Lines that are simply drawn where they land. */
  readonly loose: Linedef[];
}

function sortLines(clip: Clip): SortedLines {
  const piece = newMap('', gameFor(clip.game), clip);
  const loops = new Loops(piece);
  const lines = piece.ids('linedef');
  const backs = bothSides(lines.filter((id) => loops.isWalkable(id))).filter(
    (key) => !sidedefAt(piece, key),
  );
  const pillars = [...new Set(backs.map((key) => loops.whole(key)))].filter(
    ({ shape, sides }) => shape === 'outline' && sides.every((key) => !sidedefAt(piece, key)),
  );
  const ofPillars = new Set(pillars.flatMap(({ sides }) => sides.map(lineOfKey)));
  const isBounding = (id: number): boolean =>
    ofPillars.has(id) || sectorsBeside(piece, [id]).length > 0;
  return {
    pillars: pillars.map(({ points }) => ({ points, sector: NONE })),
    bounding: clip.linedef.filter((_, id) => isBounding(id)),
    loose: clip.linedef.filter((_, id) => !isBounding(id)),
  };
}
