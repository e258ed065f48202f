import { BACK, FRONT, NONE, type Linedef, type Side } from '../../base/elements';
import { InputError } from '../../base/errors';
import {
  alignedSides,
  aligningFields,
  PLANE_PARTS,
  slopeRules,
  type PlanePart,
} from '../../games/rules/slopes';
import { planesOf } from '../../geometry/planes';
import type { MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import { linesOf, sectorsBeside } from '../elements';
import { NO_SPECIAL } from '../fields';
import { fillingWalls } from '../walls';
import { slopeThingType } from './vertexHeights';

/** The sectors beside a line that it slopes, one entry for each floor or ceiling. */
export function slopedBy(map: MapDocument, lineId: number): number[] {
  return sectorsBeside(map, [lineId]).flatMap((id) => {
    const makers = PLANE_PARTS.map((part) => planesOf(map).of(id)[part].source?.element);
    return makers.filter((maker) => maker?.kind === 'linedef' && maker.id === lineId).map(() => id);
  });
}

/** Takes a slope's special off its line. In a binary map, corner things that only it names go too. */
export function clearSlopeLine(edit: Edit, lineId: number): void {
  const { map } = edit;
  const line = map.get('linedef', lineId);
  if (!line) return;
  edit.set('linedef', lineId, NO_SPECIAL);
  const { lines, binaryFlags } = slopeRules(map.game);
  const namesCorners = (other?: Linedef): boolean =>
    other?.id === line.id && lines[other?.special ?? 0]?.action === 'three-things';
  if (!binaryFlags || !namesCorners(line) || map.table('linedef').some(namesCorners)) return;
  const type = slopeThingType(map.game, 'corner');
  map.each('thing', (thing, id) => {
    if (thing.type === type && thing.angle === line.id) edit.remove('thing', id);
  });
}

/** Slopes the sector on one side of a line to meet the other at it, or if it does, stops that. */
export function toggleLineSlope(edit: Edit, lineId: number, side: Side, part: PlanePart): void {
  const { map } = edit;
  const line = map.need('linedef', lineId);
  const current = alignedSides(map.game, line);
  if (map.sectorOf(lineId, BACK) === NONE) throw new InputError('a slope needs a two-sided line');
  if (line.special && !current) {
    throw new InputError(`linedef ${lineId} already has special ${line.special}`);
  }
  const sides = (current ?? [0, 0]).map((chosen, i) => {
    if (PLANE_PARTS[i] !== part) return chosen;
    return chosen === side + 1 ? 0 : side + 1;
  });
  const fields = sides.some(Boolean) ? aligningFields(map.game, sides) : NO_SPECIAL;
  if (!fields) throw new InputError(`${map.game.title} has no slopes`);
  fillingWalls(edit, linesOf(map, 'sector', sectorsBeside(map, [lineId])), () =>
    edit.set('linedef', lineId, fields),
  );
}

/** Makes the lines that slope a sector to meet its neighbour stop doing so. Tells whether any did. */
export function stopAligning(edit: Edit, sectorId: number, part: PlanePart): boolean {
  const { map } = edit;
  const stopped = new Set<number>();
  for (;;) {
    const { source } = planesOf(map).of(sectorId)[part];
    const lineId = source?.kind === 'line' ? (source.element?.id ?? NONE) : NONE;
    const rule = slopeRules(map.game).lines[map.get('linedef', lineId)?.special ?? 0];
    if (rule?.action !== 'align' || stopped.has(lineId)) return stopped.size > 0;
    stopped.add(lineId);
    toggleLineSlope(edit, lineId, map.sectorOf(lineId, FRONT) === sectorId ? FRONT : BACK, part);
  }
}
