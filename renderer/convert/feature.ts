import { ArrowRightLeft } from '@lucide/vue';
import { mapCommand } from '../commands/command';
import type { Feature } from '../shell/features';
import { showDialog } from '../ui/dialogs';

export default {
  commands: [
    mapCommand({
      id: 'map.convert',
      title: 'Convert Format…',
      icon: ArrowRightLeft,
      menu: 'Map',
      group: 80,
      enabled: (map) => !map.document.isEditing,
      run: (map) => showDialog(import('./ConvertDialog.vue'), { map }),
    }),
  ],
} satisfies Feature;
