import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuEntry } from '@shared/bridge/menu';

/** macOS routes a text field's editing keys through the menu, so they have to be in it. */
const TEXT_EDITING: MenuItemConstructorOptions[] = (
  ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const
).map((role) => ({ role, visible: false, acceleratorWorksWhenHidden: true }));

export function showMenu(entries: readonly MenuEntry[], run: (command: string) => void): void {
  const template = entries.map((entry) => itemFor(entry, run));
  if (process.platform === 'darwin') {
    const edit = template.find((item) => item.label === 'Edit')?.submenu;
    if (Array.isArray(edit)) edit.unshift(...TEXT_EDITING);
    template.unshift({ role: 'appMenu' });
  }
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

function itemFor(entry: MenuEntry, run: (command: string) => void): MenuItemConstructorOptions {
  if (entry === 'separator') return { type: 'separator' };
  // A lone ampersand would mark a mnemonic, and labels can hold users' file names.
  const label = entry.label.replaceAll('&', '&&');
  if ('entries' in entry) return { label, submenu: entry.entries.map((sub) => itemFor(sub, run)) };
  return {
    id: entry.command,
    label,
    type: entry.checked === undefined ? 'normal' : 'checkbox',
    checked: entry.checked,
    enabled: entry.enabled,
    accelerator: entry.accelerator,
    registerAccelerator: false,
    click: (item, _window, event) => {
      // Electron has just toggled it, but only the command knows whether that is right.
      if (entry.checked !== undefined) item.checked = entry.checked;
      // macOS fires accelerators whatever we ask, and without regard to which pane has the keys.
      if (!event.triggeredByAccelerator) run(entry.command);
    },
  };
}
