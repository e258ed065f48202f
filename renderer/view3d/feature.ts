import type { Feature } from '../shell/features';
import { lookingCommands } from './commands/looking';
import { shapingCommands } from './commands/shaping';
import { slopeCommands } from './commands/slopes';
import { texturingCommands } from './commands/texturing';
import Preferences3d from './Preferences3d.vue';
import View3d from './View3d.vue';

export default {
  commands: [...lookingCommands, ...slopeCommands, ...shapingCommands, ...texturingCommands],
  places: { view3d: View3d, preferences: Preferences3d },
} satisfies Feature;
