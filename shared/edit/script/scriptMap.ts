import { NONE, type Fields, type Kind, type Records, type Thing } from '../../base/elements';
import { InputError } from '../../base/errors';
import { fieldOf, withDefaults, type Game } from '../../games/game';
import { sectorAt } from '../../geometry/locate';
import { heightAt } from '../../geometry/plane';
import { planesOf } from '../../geometry/planes';
import { EQUATION_FIELDS } from '../../geometry/slopes/own';
import type { Edit } from '../../map/edit';
import { deleteElements } from '../delete';
import { makeDoor } from '../door';
import { drawLines } from '../draw';
import { convertSelection } from '../elements';
import { tagIn, twinTagsAgree } from '../fields';
import { raiseSectors } from '../heights';
import { moveElements } from '../move';
import { triangulateForSlopes } from '../slopes/triangulate';
import { setVertexHeights } from '../slopes/vertexHeights';
import { addThing } from '../things';
import type { Elements, ScriptMap } from './api';
import {
  asFields,
  asId,
  asIds,
  asKind,
  asList,
  asNumber,
  asPart,
  asPoint,
  MANDATORY,
} from './arguments';

const EQUATIONS = Object.values(EQUATION_FIELDS);

export type Selected = Partial<Record<Kind, readonly number[]>>;

/** The object that a script works through: the tools' own operations, with arguments checked. */
export function scriptMapOf(edit: Edit, selected: Selected): ScriptMap {
  const { map } = edit;
  const idsOf = (kind: unknown, ids: unknown): number[] => asIds(map, asKind(kind), ids);
  return {
    name: map.name,
    format: map.format,
    game: map.game.key.id,
    ids: (kind) => map.ids(asKind(kind)),
    selected: (kind) => (selected[asKind(kind)] ?? []).filter((id) => map.get(kind, id)),
    get<K extends Kind>(kind: K, id: number) {
      const record = map.get(asKind(kind), asNumber(id));
      return record && (withDefaults(map.game, kind, record) as Elements[K]);
    },
    set: (kind, id, fields) => setFields(edit, asKind(kind), id, fields),
    add: (kind, fields) => addElement(edit, asKind(kind), fields),
    remove: (kind, ids) =>
      deleteElements(edit, asKind(kind), asList(ids, 'a list of ids').map(asNumber)),
    move: (kind, ids, by) => moveElements(edit, kind, idsOf(kind, ids), asPoint(by)),
    draw: (points, options) =>
      drawLines(edit, asList(points, 'a list of points').map(asPoint), {
        close: Boolean(optionsOf(options, 'close', 'boolean').close),
      }),
    convert: (from, ids, to) => convertSelection(map, from, idsOf(from, ids), asKind(to)),
    sectorAt: (point) => sectorAt(map, asPoint(point)),
    heightsAt(at) {
      const point = asPoint(at);
      const sector = sectorAt(map, point);
      if (sector === NONE) return undefined;
      const { floor, ceiling } = planesOf(map).of(sector);
      return { floor: heightAt(floor, point), ceiling: heightAt(ceiling, point) };
    },
    raise: (sectors, part, by) =>
      raiseSectors(edit, idsOf('sector', sectors), asPart(part), asNumber(by)),
    triangulate: (sectors, options) =>
      triangulateForSlopes(edit, idsOf('sector', sectors), { spacing: options?.spacing }),
    slope(part, heights) {
      const pairs = asList(heights, 'pairs of vertex and height').map((pair) => {
        const [id, z] = asList(pair, 'a pair of vertex and height');
        return [asId(map, 'vertex', id), z === undefined ? z : asNumber(z)] as const;
      });
      setVertexHeights(edit, asPart(part), new Map(pairs));
    },
    makeDoor(sectors, given) {
      const options = optionsOf(given, 'key', 'string');
      const [key, face, track] = [options.key, options.face, options.track].map((text) =>
        text === undefined ? text : String(text),
      );
      makeDoor(edit, idsOf('sector', sectors), { key, face, track });
    },
  };
}

/** A bare value where the options go can only mean the main one, as in `draw(points, true)`. */
function optionsOf<Options extends object>(
  given: Options | undefined,
  main: keyof Options,
  type: 'boolean' | 'string',
): Partial<Options> {
  return (typeof given === type ? { [main]: given } : (given ?? {})) as Partial<Options>;
}

/** A default that came out of `get` and is handed back leaves the element as it was. */
function setFields(edit: Edit, kind: Kind, id: unknown, given: unknown): void {
  const { map } = edit;
  const record: Fields = map.need(kind, asId(map, kind, id));
  const fields = withTwinTag(map.game, kind, record, asFields(map, kind, given));
  // Engines read an equation only if all of it is written, zeros included.
  const inUse: string[] = EQUATIONS.filter(([, , c]) => fields[c] ?? record[c]).flat();
  const changes = Object.entries(fields).filter(
    ([name, value]) => inUse.includes(name) || value !== fieldOf(map.game, kind, record, name),
  );
  edit.set(kind, Number(id), Object.fromEntries(changes));
}

/** Where UDMF spells a Doom line's one tag twice, setting either sets both, unless they differed. */
function withTwinTag(game: Game, kind: Kind, record: Fields, changes: Fields): Fields {
  if (!twinTagsAgree(game, kind, record)) return changes;
  if ('id' in changes) return { arg0: tagIn(changes.id), ...changes };
  return 'arg0' in changes ? { ...changes, id: tagIn(changes.arg0) } : changes;
}

function addElement(edit: Edit, kind: Kind, given: unknown): number {
  const { game } = edit.map;
  const starters: Partial<Record<Kind, Fields>> = {
    sector: game.starters.sector,
    linedef: { sideback: NONE },
  };
  const all = {
    ...starters[kind],
    ...withTwinTag(game, kind, {}, asFields(edit.map, kind, given)),
  };
  const unused = EQUATIONS.filter(([, , c]) => !all[c]).flat();
  const fields = { ...all, ...Object.fromEntries(unused.map((name) => [name, undefined])) };
  const missing = MANDATORY[kind].filter((name) => fields[name] === undefined);
  if (missing.length > 0) throw new InputError(`a new ${kind} needs ${missing.join(' and ')}`);
  return kind === 'thing'
    ? addThing(edit, fields as Thing)
    : edit.add(kind, fields as Records[Kind]);
}
