import { Play } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { mapCommand } from '../commands/command';
import type { Feature } from '../shell/features';
import type { OpenMap } from '../workspace/openMap';
import TestButton from './TestButton.vue';

const MENU = { menu: 'Tools', group: 30 };

async function play(map: OpenMap, from: 'start' | 'here'): Promise<void> {
  const { playMap } = await import('./play');
  await playMap(map, from);
}

export default {
  commands: [
    mapCommand({
      id: 'test.map',
      title: 'Test Map',
      icon: Play,
      keys: ['F9'],
      ...MENU,
      run: (map) => play(map, 'start'),
    }),
    mapCommand({
      id: 'test.from-here',
      title: 'Test from Cursor or Camera',
      keys: ['Ctrl+F9'],
      ...MENU,
      run: (map) => play(map, 'here'),
    }),
  ],
  places: {
    actions: TestButton,
    preferences: defineAsyncComponent(() => import('./PortPreferences.vue')),
  },
} satisfies Feature;
