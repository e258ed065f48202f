import { BACK, FRONT, NONE, type Fields } from '../base/elements';
import { InputError } from '../base/errors';
import type { Game } from '../games/game';
import { DOOR_LOOKS, doorKinds } from '../games/rules/doors';
import { slopeRules } from '../games/rules/slopes';
import { plainHeight } from '../geometry/slopes/own';
import type { Edit } from '../map/edit';
import type { MapStore } from '../map/store';
import { tagsOf } from '../map/tags';
import { connected } from './connected';
import { sectorsBeside } from './elements';
import { NO_SPECIAL } from './fields';
import { joinSectors } from './sectors';
import { equationFields, equationOf } from './slopes/equations';
import { reverseLine } from './stitch/reface';
import { stockTexture } from './walls';

export interface DoorOptions {
  /** A title from `doorKinds`, or its first word. Without it the door needs no key. */
  readonly key?: string;
  readonly face?: string;
  readonly track?: string;
}

const BARRIERS = ['blocking', 'blockplayers', 'blockeverything'];
const NO_OFFSETS = { offsetx: undefined, offsety: undefined };

/** Clears what would keep a door from being used, passed or seen to move. */
function plainLine(game: Game): Fields {
  const activations = [...game.fields.linedef.values()].filter(
    ({ group }) => group === 'Activation',
  );
  const names = [...activations.map(({ name }) => name), ...BARRIERS, 'dontpegtop'];
  return { ...NO_SPECIAL, ...Object.fromEntries(names.map((name) => [name, undefined])) };
}

function expectNoSlopeLine(map: MapStore, faces: readonly number[]): void {
  const id = faces.find(
    (face) => slopeRules(map.game).lines[map.need('linedef', face).special ?? 0],
  );
  if (id === undefined) return;
  throw new InputError(`linedef ${id} makes a slope, so it cannot also open a door`, {
    elements: [{ kind: 'linedef', id }],
  });
}

function shut(edit: Edit, sectorId: number): void {
  const sector = edit.map.need('sector', sectorId);
  const slope = equationFields('ceiling', equationOf(edit.map.game, sector, 'floor'));
  edit.set('sector', sectorId, { heightceiling: plainHeight(sector, 'floor'), ...slope });
}

/** A line opens only the sector behind it, so a door of several would open from neither end. */
function joinAdjoining(edit: Edit, sectorIds: readonly number[]): number[] {
  const { map } = edit;
  const chosen = new Set(sectorIds);
  const tagsIn = (id: number): string => tagsOf(map.need('sector', id)).join();
  const chosenBeside = (id: number): number[] =>
    sectorsBeside(map, map.linesOfSector(id)).filter((other) => chosen.has(other));
  return connected(sectorIds, chosenBeside).map((group) => {
    const tagged = group.filter(tagsIn);
    if (new Set(tagged.map(tagsIn)).size > 1)
      throw new InputError('sectors that adjoin make one door, but these have different tags', {
        elements: tagged.map((id) => ({ kind: 'sector', id })),
      });
    const [kept = group[0]] = tagged;
    joinSectors(edit, [kept, ...group]);
    return kept;
  });
}

/**
 * Shuts each sector and makes its openings door faces. Its walls become tracks that stay still.
 * Sectors that adjoin become one door. Returns the doors.
 */
export function makeDoor(
  edit: Edit,
  sectorIds: readonly number[],
  options: DoorOptions = {},
): number[] {
  const { map } = edit;
  const { game } = map;
  const wanted = options.key?.toLowerCase() ?? '';
  const kind = doorKinds(game).find(({ title }) => title.toLowerCase().startsWith(wanted));
  if (!kind) throw new InputError(`${game.title} has no ${wanted && `${wanted} `}doors`);
  const face = options.face ?? DOOR_LOOKS[game.base]?.face ?? stockTexture(map);
  const track = options.track ?? DOOR_LOOKS[game.base]?.track ?? stockTexture(map);

  const doors = joinAdjoining(edit, sectorIds);
  for (const id of doors) {
    const lines = map.linesOfSector(id);
    const isWall = (lineId: number): boolean => map.sectorOf(lineId, BACK) === NONE;
    if (lines.every(isWall)) {
      throw new InputError(`sector ${id} opens onto no other, so it cannot be a door`);
    }
    expectNoSlopeLine(
      map,
      lines.filter((lineId) => !isWall(lineId)),
    );
    shut(edit, id);
    for (const lineId of lines) {
      if (isWall(lineId)) {
        edit.set('linedef', lineId, { dontpegbottom: true });
        edit.setSide(lineId, FRONT, { texturemiddle: track, ...NO_OFFSETS });
      } else if (map.sectorOf(lineId, FRONT) !== map.sectorOf(lineId, BACK)) {
        // The engines open the sector behind the line that is used.
        if (map.sectorOf(lineId, FRONT) === id) reverseLine(edit, lineId);
        edit.set('linedef', lineId, { ...plainLine(game), ...kind.fields });
        edit.setSide(lineId, FRONT, { texturetop: face, ...NO_OFFSETS });
      }
    }
  }
  return doors;
}
