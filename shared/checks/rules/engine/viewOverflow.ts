import { figure } from '../../../base/figures';
import { rendererLimits, type Measure } from '../../../games/rules/renderer';
import type { Severity } from '../../finding';
import { MEASURE_TITLES } from '../../limits/samples';
import type { Rule } from '../../rule';

function overflowRule(id: string, measure: Measure, severity: Severity, harm: string): Rule {
  const what = MEASURE_TITLES[measure].toLowerCase();
  return {
    id,
    severity,
    title: `A view needs more ${what} than the vanilla renderer has`,
    *check({ map, overflows }) {
      if (!overflows) return;
      const most = figure(rendererLimits(map.game)?.[measure] ?? 0);
      for (const { x, y, angle, count, doubt } of overflows[measure]) {
        const need = `Facing ${Math.round(angle)}°, the view needs ${figure(count)} ${what}`;
        const fact = `${need}, and vanilla ${map.game.title} has ${most}. ${harm}`;
        const message = doubt ? `${fact} ${doubt}` : fact;
        yield { message, at: { x, y }, angle, severity: doubt ? 'warning' : severity };
      }
    },
  };
}

export const viewOverflows: readonly Rule[] = [
  overflowRule('visplane-overflow', 'visplanes', 'error', 'The game crashes.'),
  overflowRule('opening-overflow', 'openings', 'error', 'The game crashes.'),
  overflowRule('drawseg-overflow', 'drawsegs', 'warning', 'The farthest walls are not drawn.'),
  overflowRule('solidseg-overflow', 'solidsegs', 'warning', 'The game may crash.'),
];
