import { watch } from 'vue';
import type { Feature } from '../shell/features';
import { useWorkspace } from '../workspace/workspace';
import { lookingCommands } from './commands/looking';
import { shapingCommands } from './commands/shaping';
import { slopeCommands } from './commands/slopes';
import { texturingCommands } from './commands/texturing';
import ScenePreferences from './ScenePreferences.vue';
import SceneView from './SceneView.vue';
import { toolName } from './settings';

export default {
  commands: [...lookingCommands, ...slopeCommands, ...shapingCommands, ...texturingCommands],
  places: { view3d: SceneView, preferences: ScenePreferences },
  start() {
    // The next map's game may have no slopes for the tool to work on.
    watch(
      () => useWorkspace().activeMap?.document.game,
      () => (toolName.value = 'select'),
    );
  },
} satisfies Feature;
