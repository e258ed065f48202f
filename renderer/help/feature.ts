import { BookOpen, Info } from '@lucide/vue';
import type { Feature } from '../shell/features';
import { showDialog } from '../ui/dialogs';

export default {
  commands: [
    {
      id: 'help.manual',
      title: 'Manual…',
      icon: BookOpen,
      keys: ['Shift+F1'],
      menu: 'Help',
      group: 10,
      run: () => showDialog(import('./ManualDialog.vue')),
    },
    {
      id: 'help.about',
      title: 'About Wadwright…',
      icon: Info,
      menu: 'Help',
      group: 90,
      run: () => showDialog(import('./AboutDialog.vue')),
    },
  ],
} satisfies Feature;
