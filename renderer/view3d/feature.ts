import type { Feature } from '../shell/features';
import { lookingCommands } from './commands/looking';
import { shapingCommands } from './commands/shaping';
import { slopeCommands } from './commands/slopes';
import { texturingCommands } from './commands/texturing';
import ScenePreferences from './ScenePreferences.vue';
import SceneView from './SceneView.vue';

export default {
  commands: [...lookingCommands, ...slopeCommands, ...shapingCommands, ...texturingCommands],
  places: { view3d: SceneView, preferences: ScenePreferences },
} satisfies Feature;
