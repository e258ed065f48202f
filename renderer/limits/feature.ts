import { Flame } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { rendererLimits } from '@shared/games/rules/renderer';
import { mapCommand } from '../commands/command';
import type { Feature } from '../shell/features';
import { showPanel } from '../shell/layout';
import type { OpenMap } from '../workspace/openMap';

const PANEL_ID = 'limits';

const hasLimits = (map: OpenMap): boolean => rendererLimits(map.document.game) !== undefined;

export default {
  commands: [
    mapCommand({
      id: 'limits.measure',
      title: 'Measure Vanilla Limits',
      icon: Flame,
      menu: 'Tools',
      group: 30,
      enabled: hasLimits,
      async run(map) {
        showPanel(PANEL_ID);
        const { measureMap } = await import('./measuring');
        await measureMap(map);
      },
    }),
  ],
  panels: [
    {
      id: PANEL_ID,
      title: 'Limits',
      order: 25,
      component: defineAsyncComponent(() => import('./LimitsPanel.vue')),
      shown: hasLimits,
    },
  ],
} satisfies Feature;
