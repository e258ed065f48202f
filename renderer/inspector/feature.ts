import { canUpgrade } from '@shared/edit/upgradeDraft';
import { mapCommand } from '../commands/command';
import type { Feature } from '../shell/features';
import { loadConfig, upgradeMap } from './gameChoice';
import InspectorPanel from './InspectorPanel.vue';

export default {
  places: { inspector: InspectorPanel },
  commands: [
    mapCommand({
      id: 'game.load-config',
      title: 'Load Game Configuration…',
      menu: 'Map',
      group: 80,
      run: loadConfig,
    }),
    mapCommand({
      id: 'game.upgrade-draft',
      title: 'Upgrade SRB2 Draft Fields',
      menu: 'Map',
      group: 80,
      enabled: (map) => canUpgrade(map.document.game),
      run: upgradeMap,
    }),
  ],
} satisfies Feature;
