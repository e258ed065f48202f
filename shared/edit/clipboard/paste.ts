import { NONE, type Linedef } from '../../base/elements';
import { remembered } from '../../base/remembered';
import { gameFor } from '../../games/games';
import { newMap } from '../../map/document';
import { boxOfPoints, grownBox } from '../../map/boxes';
import type { Edit } from '../../map/edit';
import { applied, areaScale, keepsGrid, type Affine } from '../affine';
import { stitchBlank } from '../draw';
import { sectorsBeside } from '../elements';
import { transformedThing } from '../move';
import { stepOf, storablePoint } from '../precision';
import { bothSides, lineOfKey, sidedefAt, startVertex } from '../sides';
import { carriedEquations } from '../slopes/equations';
import { Loops } from '../stitch/loops';
import { settle } from '../stitch/settle';
import { Survey } from '../stitch/survey';
import { Weld } from '../stitch/weld';
import { adaptClip } from './adapt';
import type { Clip } from './copy';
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
  const clip = renumberTags ? withFreshTags(adapted.clip, map) : adapted.clip;
  const points = clip.vertex.map((vertex) => storablePoint(map.format, applied(place, vertex)));
  const box = stitch ? boxOfPoints(points) : undefined;
  const survey = box && new Survey(map, [grownBox(box, stepOf(map.format))]);

  const things = clip.thing.map((thing) =>
    edit.add('thing', { ...thing, ...transformedThing(map.format, thing, place) }),
  );
  const sectors = clip.sector.map((sector) =>
    edit.add('sector', { ...sector, ...carriedEquations(map.game, sector, place) }),
  );
  const addSide = (rank: number): number => {
    const side = clip.sidedef[rank];
    return side ? edit.add('sidedef', { ...side, sector: sectors[side.sector] ?? NONE }) : NONE;
  };
  const addLines = (lines: readonly Linedef[]): [number[], number[]] => {
    const vertices = new Map<number, number>();
    const addVertex = (rank: number): number =>
      remembered(vertices, rank, () =>
        edit.add('vertex', { ...clip.vertex[rank], ...points[rank] }),
      );
    const added = lines.map((line) => {
      const [v1, v2] = (areaScale(place) < 0 ? [line.v2, line.v1] : [line.v1, line.v2]).map(
        addVertex,
      );
      const [sidefront, sideback] = [line.sidefront, line.sideback].map(addSide);
      return edit.add('linedef', { ...line, v1, v2, sidefront, sideback });
    });
    return [added, [...vertices.values()]];
  };

  const { pillars, bounding, loose } = sortLines(clip);
  const [placed, vertices] = addLines(bounding);
  let linedefs = placed;
  if (survey) {
    const rigid = new Set(keepsGrid(place) && source.game.format === map.format ? vertices : []);
    const weld = new Weld(edit, { lines: linedefs, vertices, rigid });
    const carried = pillars.map((corners) => corners.map((rank) => points[rank]));
    if (areaScale(place) < 0) for (const outline of carried) outline.reverse();
    settle(
      weld,
      survey,
      carried.map((outline) => ({ points: outline, sector: NONE })),
    );
    linedefs = [...weld.own];
  }
  const [blank, ends] = addLines(loose);
  const looseLines = stitch ? stitchBlank(edit, blank, ends).linedefs : blank;
  return {
    linedefs: [...new Set([...linedefs, ...looseLines])].filter((id) => map.get('linedef', id)),
    sectors: sectors.filter((id) => map.get('sector', id)),
    things,
    losses: adapted.losses,
  };
}

interface SortedLines {
  /** The corners of each. */
  readonly pillars: number[][];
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
    pillars: pillars.map(({ sides }) => sides.map((key) => startVertex(piece, key))),
    bounding: clip.linedef.filter((_, id) => isBounding(id)),
    loose: clip.linedef.filter((_, id) => !isBounding(id)),
  };
}
