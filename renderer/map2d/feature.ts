import type { Feature } from '../shell/features';
import { changingCommands } from './commands/changing';
import { clipboardCommands } from './commands/clipboard';
import { drawingCommands } from './commands/drawing';
import { selectingCommands } from './commands/selecting';
import { viewingCommands } from './commands/viewing';
import FindPanel from './FindPanel.vue';
import MapPane from './MapPane.vue';
import ModeBar from './ModeBar.vue';
import MousePreferences from './MousePreferences.vue';
import PointerStatus from './PointerStatus.vue';

export default {
  commands: [
    ...selectingCommands,
    ...drawingCommands,
    ...clipboardCommands,
    ...changingCommands,
    ...viewingCommands,
  ],
  places: { map2d: MapPane, modes: ModeBar, status: PointerStatus, preferences: MousePreferences },
  panels: [{ id: 'find', title: 'Find', order: 80, component: FindPanel }],
} satisfies Feature;
