import { counted, type Point } from '../../base/elements';
import type { Game } from '../../games/game';
import { playerBody } from '../../games/rules/look';
import { lengthOf, middleOf, type Span } from './lines';
import type { Placing } from './placing';
import { shortLayerName, type Role } from './styles';

/** What an import did with a drawing, as plain data. Lengths and places are in map units. */
export interface PlanReport {
  readonly scale: number;
  readonly scaleReason: string;
  readonly layers: readonly {
    readonly name: string;
    readonly role: Role;
    readonly shapes: number;
  }[];
  readonly leftOut: Readonly<Record<string, number>>;
  /** The names in the mapping file that nothing in the drawing has. */
  readonly unusedRules: readonly string[];
  /** One for each door swing that became a doorway. */
  readonly doorWidths: readonly number[];
  readonly gapsClosed: number;
  readonly solidWalls: number;
  /** Lines that bound nothing, and were dropped. */
  readonly dangling: readonly Span[];
  readonly nearestGap?: string;
  readonly thingsInVoid: number;
}

const MOST_NAMED = 6;

function spell({ x, y }: Point, digits = 0): string {
  return `(${Number(x.toFixed(digits))}, ${Number(y.toFixed(digits))})`;
}

function some(names: readonly string[]): string {
  return names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ' and more' : '');
}

export function describeGap(gap: Span, placing: Placing): string {
  const [from, to] = [gap.from, gap.to].map((end) => spell(placing.toDrawing(end), 3));
  const width = Number(lengthOf(gap).toFixed(1));
  return (
    `the nearest gap is ${width} map units wide, from ${from} to ${to} in the drawing; ` +
    `a gap setting of ${Math.floor(width) + 1} closes it`
  );
}

/** The report in sentences, with nothing said of what did not happen. */
export function describePlan(report: PlanReport, game: Game): string[] {
  const { doorWidths, gapsClosed, solidWalls, dangling, thingsInVoid } = report;
  const ignored = report.layers
    .filter((layer) => layer.role === 'ignore')
    .map((layer) => shortLayerName(layer.name));
  const leftOut = Object.entries(report.leftOut).map(([what, count]) => `${what} ${count}`);
  const narrow = doorWidths.filter((width) => width <= 2 * playerBody(game).radius).length;
  const places = some([...new Set(dangling.map((line) => spell(middleOf(line))))]);
  return [
    `Scale ${report.scale}, ${report.scaleReason}.`,
    ignored.length > 0 && `Ignored ${counted(ignored.length, 'layer')}: ${some(ignored)}.`,
    report.unusedRules.length > 0 &&
      `No layer or block matches ${some(report.unusedRules)} in the mapping file.`,
    leftOut.length > 0 && `Left out: ${leftOut.join(', ')}.`,
    gapsClosed > 0 && `Closed ${counted(gapsClosed, 'gap')}.`,
    solidWalls > 0 && `Made ${counted(solidWalls, 'thin strip')} solid.`,
    doorWidths.length > 0 && `Turned ${counted(doorWidths.length, 'door swing')} into doorways.`,
    narrow > 0 &&
      `The player is too wide for ${counted(narrow, 'doorway')}; a larger scale would help.`,
    dangling.length > 0 && `Dropped ${counted(dangling.length, 'dangling line')}, at ${places}.`,
    dangling.length > 0 && report.nearestGap !== undefined && `Still open: ${report.nearestGap}.`,
    thingsInVoid > 0 && `Dropped ${counted(thingsInVoid, 'thing')} outside every room.`,
  ].filter((sentence) => sentence !== false);
}
