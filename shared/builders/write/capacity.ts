/** How much each node format can hold. */
import { counted } from '../../base/elements';
import { figure } from '../../base/figures';
import type { NodeFormat } from '../../games/rules/nodes';
import { linedefCount, type Floorplan } from '../floorplan';
import type { TreeSize } from '../tree';

export const MOST_SIGNED = 32767;
export const MOST_UNSIGNED = 65535;

type Counted = 'linedef' | 'subsector' | 'seg' | 'vertex' | 'map vertex' | 'new vertex';
export type Capacity = Partial<Record<Counted, number>>;

const NARROW_LINES: Capacity = { linedef: MOST_UNSIGNED };
const SHORT_INDICES: Capacity = { ...NARROW_LINES, subsector: MOST_SIGNED, seg: MOST_UNSIGNED };

export const CAPACITIES: Record<NodeFormat, Capacity> = {
  vanilla: { ...SHORT_INDICES, vertex: MOST_UNSIGNED },
  deepbsp: NARROW_LINES,
  xnod: NARROW_LINES,
  znod: NARROW_LINES,
  xgln: NARROW_LINES,
  zgln: NARROW_LINES,
  xgl2: {},
  zgl2: {},
  xgl3: {},
  zgl3: {},
  gl2: { ...SHORT_INDICES, 'map vertex': MOST_SIGNED, 'new vertex': MOST_SIGNED },
  gl5: NARROW_LINES,
};

/** Vanilla nodes, as an engine that reads them signed sees them. */
export const SIGNED_CAPACITY: Capacity = {
  linedef: MOST_SIGNED,
  seg: MOST_SIGNED,
  vertex: MOST_SIGNED,
};

/** The first limit that a tree passes, as in "70,000 segs, past the 65,535". */
export function excessOver(
  capacity: Capacity,
  plan: Floorplan,
  size: TreeSize,
): string | undefined {
  const mapVertices = plan.vertices.length / 2;
  const counts: [Counted, number][] = [
    ['linedef', linedefCount(plan)],
    ['subsector', size.subsectors],
    ['seg', size.segs],
    ['vertex', mapVertices + size.newVertices],
    ['map vertex', mapVertices],
    ['new vertex', size.newVertices],
  ];
  for (const [noun, count] of counts) {
    const most = capacity[noun] ?? Infinity;
    if (count > most) return `${counted(count, noun)}, past the ${figure(most)}`;
  }
  return undefined;
}
