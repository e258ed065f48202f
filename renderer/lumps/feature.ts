import { defineAsyncComponent } from 'vue';
import type { Feature } from '../shell/features';
import { hints } from '../shell/layout';
import LumpBrowser from './browser/LumpBrowser.vue';
import { lumpCommands } from './commands';
import './parts/panes.css';

export default {
  commands: lumpCommands,
  places: {
    sidebar: LumpBrowser,
    lump: defineAsyncComponent(() => import('./viewers/LumpTab.vue')),
  },
  start() {
    hints.lumps = [
      { keys: 'Double click', does: 'open' },
      { keys: 'Drag', does: 'reorder, or copy to another archive' },
      { keys: 'Drop files', does: 'import' },
    ];
  },
} satisfies Feature;
