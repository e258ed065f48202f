import { FileCheck, ListChecks, Route } from '@lucide/vue';
import { defineAsyncComponent, watch } from 'vue';
import { countBySeverity } from '@shared/checks/finding';
import { archiveCommand, mapCommand } from '../commands/command';
import type { Feature } from '../shell/features';
import { panelId, showPanel, showsPanel } from '../shell/layout';
import { useWorkspace } from '../workspace/workspace';
import CheckButton from './CheckButton.vue';
import { checkerOf } from './checker';
import { marksViews, PANEL_ID, showsRoute } from './settings';

const MENU = { menu: 'Tools', group: 12 };

/** The route is on the map only as long as the panel that explains it is in view. */
function isRouteShown(): boolean {
  return showsRoute.value && showsPanel.value && panelId.value === PANEL_ID;
}

export default {
  commands: [
    mapCommand({
      id: 'check.map',
      title: 'Check Map',
      icon: ListChecks,
      keys: ['F4'],
      ...MENU,
      run(map) {
        showPanel(PANEL_ID);
        return checkerOf(map).catchUp();
      },
    }),
    archiveCommand({
      id: 'check.archive',
      title: 'Check Archive…',
      icon: FileCheck,
      keys: ['Shift+F4'],
      ...MENU,
      run: async (open) => (await import('./checkArchive')).checkArchive(open),
    }),
    mapCommand({
      id: 'check.markers',
      title: 'Mark Problems in the Views',
      ...MENU,
      checked: () => marksViews.value,
      run: () => (marksViews.value = !marksViews.value),
    }),
    mapCommand({
      id: 'check.route',
      title: 'Show the Route to the Exit',
      icon: Route,
      ...MENU,
      checked: isRouteShown,
      async run(map) {
        showsRoute.value = !isRouteShown();
        showPanel(PANEL_ID);
        if (showsRoute.value) await checkerOf(map).catchUp();
      },
    }),
  ],
  places: { actions: CheckButton },
  panels: [
    {
      id: PANEL_ID,
      title: 'Problems',
      order: 10,
      component: defineAsyncComponent(() => import('./ProblemsPanel.vue')),
      badge(map) {
        const { error, warning } = countBySeverity(checkerOf(map).findings.value.heeded);
        if (error + warning === 0) return undefined;
        return { text: String(error + warning), tone: error > 0 ? 'error' : 'warning' };
      },
    },
  ],
  start() {
    watch(
      () => useWorkspace().activeMap,
      (map, _, onCleanup) => map && onCleanup(checkerOf(map).follow()),
    );
  },
} satisfies Feature;
