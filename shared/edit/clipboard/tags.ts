import type { Fields, Linedef, Sidedef, Thing } from '../../base/elements';
import { InputError } from '../../base/errors';
import { remembered } from '../../base/remembered';
import { withOwnId } from '../../formats/convert/lineIds';
import type { Game } from '../../games/game';
import { checkRules } from '../../games/rules/checking';
import { nodeRules } from '../../games/rules/nodes';
import { newMap } from '../../map/document';
import type { MapStore } from '../../map/store';
import { tagsOf, type Tagged } from '../../map/tags';
import {
  BOSS_TAGS,
  hasOnePoolOfTags,
  TAGGED,
  targetOfField,
  usedTags,
  type TagTarget,
} from '../fieldTags';
import { hasTagsInOffsets, isTaggedByAngle } from '../slopes/cornerTags';
import type { Clip } from './copy';

/** A special's argument is one byte. */
const HIGHEST_HEXEN_TAG = 0xff;
const TARGETS: readonly TagTarget[] = [...TAGGED, 'polyobject'];

/** Sector tags and line tags are one kind where lines have one field for both. */
function keyOf(game: Game, target: TagTarget | undefined, tag: number): string {
  return `${target === 'linedef' && hasOnePoolOfTags(game) ? 'sector' : target} ${tag}`;
}

/** The tags by which other lines know this one. */
function ownTagsOf(line: Linedef, game: Game, clip: Clip): number[] {
  if (game.format === 'hexen') {
    const { id } = withOwnId(line, game.engine === 'zdoom');
    const isLent = (name: string): boolean =>
      line[name] === id && targetOfField(game, 'linedef', line, name) === 'linedef';
    return Object.keys(line).some(isLent) ? tagsOf({ id }) : [];
  }
  if (!hasOnePoolOfTags(game)) return tagsOf(line);
  // One field both names and aims, so a line is a target only when another in the clip aims at it.
  const aimsHere = (other: Linedef): boolean =>
    other !== line &&
    other.id === line.id &&
    targetOfField(game, 'linedef', other, 'id') === 'linedef';
  return line.id && clip.linedef.some(aimsHere) ? tagsOf(line) : [];
}

/** The tags that name something in the clip. A boss's tag must stay what it is. */
function carriedTags(clip: Clip, game: Game): Set<string> {
  const carried = new Set<string>();
  const add = (target: TagTarget, tags: readonly number[]): void => {
    for (const tag of tags) carried.add(keyOf(game, target, tag));
  };
  const fitsOneArgument = (tag: number): boolean =>
    game.format !== 'hexen' || tag <= HIGHEST_HEXEN_TAG;
  for (const sector of clip.sector) add('sector', tagsOf(sector).filter(fitsOneArgument));
  for (const thing of clip.thing) {
    add('thing', tagsOf(thing));
    if (isTaggedByAngle(game, thing)) add('sector', tagsOf({ id: thing.angle }));
  }
  for (const line of clip.linedef) {
    add('linedef', ownTagsOf(line, game, clip));
    const isPolyobject = (line.special ?? 0) in checkRules(game).polyobjectLines;
    if (isPolyobject) add('polyobject', tagsOf({ id: line.arg0 }));
  }
  for (const tag of BOSS_TAGS) carried.delete(keyOf(game, 'sector', tag));
  return carried;
}

/** Renumbers the tags that the clip's elements carry. One that points outside the clip is kept. */
export function withFreshTags(clip: Clip, map: MapStore): Clip {
  const { game } = map;
  const carried = carriedTags(clip, game);
  const maps = [map, newMap('', game, clip)];
  const used = new Set(
    maps.flatMap((each) => TARGETS.flatMap((kind) => [...usedTags(each, kind)])),
  );
  for (const each of maps) {
    each.each('thing', (thing) => isTaggedByAngle(game, thing) && used.add(thing.angle ?? 0));
  }
  const fresh = new Map<number, number>();
  let last = 0;
  const nextUnused = (): number => {
    do last++;
    while (used.has(last));
    if (game.format === 'hexen' && last > HIGHEST_HEXEN_TAG)
      throw new InputError(
        `the Hexen format has no unused tag left under ${HIGHEST_HEXEN_TAG + 1}; paste without renumbering, or convert the map to UDMF`,
      );
    return last;
  };
  const renumber = (target: TagTarget | undefined, tag: number): number =>
    carried.has(keyOf(game, target, tag)) ? remembered(fresh, tag, nextUnused) : tag;

  const renumbered = <R extends Fields>(kind: Tagged, record: R): R => {
    const fields = Object.entries(record).map(([name, value]) => [
      name,
      typeof value === 'number' ? renumber(targetOfField(game, kind, record, name), value) : value,
    ]);
    const more = tagsOf({ moreids: record.moreids }).map((tag) => renumber(kind, tag));
    if (more.length > 0) fields.push(['moreids', more.join(' ')]);
    return Object.fromEntries(fields);
  };
  const { polyobjectThings } = nodeRules(game);
  const withAngle = (thing: Thing): Thing => {
    const isPolyobject = polyobjectThings.includes(thing.type);
    if (!thing.angle || !(isPolyobject || isTaggedByAngle(game, thing))) return thing;
    return { ...thing, angle: renumber(isPolyobject ? 'polyobject' : 'sector', thing.angle) };
  };
  const withTags = new Set(
    clip.linedef.flatMap((line) =>
      hasTagsInOffsets(game, line) ? [line.sidefront, line.sideback] : [],
    ),
  );
  const withOffsets = (side: Sidedef): Sidedef => ({
    ...side,
    offsetx: side.offsetx && renumber('sector', side.offsetx),
    offsety: side.offsety && renumber('sector', side.offsety),
  });
  return {
    ...clip,
    sidedef: clip.sidedef.map((side, rank) => (withTags.has(rank) ? withOffsets(side) : side)),
    sector: clip.sector.map((record) => renumbered('sector', record)),
    linedef: clip.linedef.map((record) => renumbered('linedef', record)),
    thing: clip.thing.map((record) => withAngle(renumbered('thing', record))),
  };
}
