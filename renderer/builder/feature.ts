import { Hammer, ShieldCheck } from '@lucide/vue';
import { defineAsyncComponent, watchEffect } from 'vue';
import { hasTree } from '@shared/saving/mapLumps';
import { aimed, archiveCommand, frontMap, mapCommand, type Command } from '../commands/command';
import type { Feature } from '../shell/features';
import { panelId, showPanel, showsPanel } from '../shell/layout';
import { buildOptionsOf } from '../workspace/building';
import { reportsOf } from '../workspace/buildReports';
import type { OpenArchive } from '../workspace/openArchive';
import type { OpenMap } from '../workspace/openMap';
import { useWorkspace } from '../workspace/workspace';
import { build, entryOfMap, isBuilding, PANEL_ID, verifyStored } from './actions';
import BuildButton from './BuildButton.vue';
import { OVERLAY_TITLES, shownOverlay, type OverlayKind } from './overlays/shown';

const MENU = { menu: 'Tools', group: 10 };

const keepsNodes = (open: OpenArchive): boolean => buildOptionsOf(open).nodes === 'keep';
const canBuild = (open: OpenArchive): boolean => !keepsNodes(open) && !isBuilding(open);

function overlayCommand(kind: OverlayKind): Command {
  // An overlay lasts only as long as the panel that explains it is in view.
  const isShown = (): boolean =>
    shownOverlay.value === kind && showsPanel.value && panelId.value === PANEL_ID;
  return mapCommand({
    id: `build.show-${kind}`,
    title: `Show ${OVERLAY_TITLES[kind]}`,
    menu: 'View/Built Lumps',
    checked: isShown,
    run() {
      shownOverlay.value = isShown() ? undefined : kind;
      showPanel(PANEL_ID);
    },
  });
}

export default {
  commands: [
    // Not a `mapCommand`, whose button would ask again after every edit.
    aimed<OpenMap>(
      {
        id: 'build.map',
        title: 'Build Map',
        scope: 'map',
        icon: Hammer,
        keys: ['F6'],
        ...MENU,
        enabled: (map) => canBuild(map.archive),
        run: (map) => build(map.archive, map.key),
      },
      () => frontMap.value,
    ),
    archiveCommand({
      id: 'build.all',
      title: 'Build All Maps',
      keys: ['Shift+F6'],
      ...MENU,
      enabled: (open) => open.maps.length > 0 && canBuild(open),
      run: (open) => build(open),
    }),
    mapCommand({
      id: 'build.verify',
      title: 'Verify Built Lumps',
      icon: ShieldCheck,
      ...MENU,
      enabled(map) {
        const entry = entryOfMap(map);
        return entry !== undefined && hasTree(entry) && !isBuilding(map.archive);
      },
      run: verifyStored,
    }),
    ...(['tree', 'blockmap', 'reject'] as const).map(overlayCommand),
  ],
  places: { actions: BuildButton },
  panels: [
    {
      id: PANEL_ID,
      title: 'Build',
      order: 20,
      component: defineAsyncComponent(() => import('./BuildPanel.vue')),
      badge({ archive }) {
        const count = [...reportsOf(archive).values()].reduce(
          (sum, { faults }) => sum + faults.length,
          0,
        );
        return count > 0 ? { text: String(count), tone: 'error' } : undefined;
      },
    },
  ],
  start() {
    watchEffect(
      () => {
        for (const open of useWorkspace().archives) open.document.keepsNodes = keepsNodes(open);
      },
      { flush: 'sync' },
    );
  },
} satisfies Feature;
