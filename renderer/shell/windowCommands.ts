import {
  Box,
  Columns2,
  Command as CommandIcon,
  Keyboard,
  Map as MapIcon,
  PanelBottom,
  PanelLeft,
  PanelRight,
  Redo2,
  Settings,
  Undo2,
} from '@lucide/vue';
import type { Component, Ref } from 'vue';
import { mapCommand, runCommand, type Command } from '../commands/command';
import { showDialog } from '../ui/dialogs';
import { useWorkspace } from '../workspace/workspace';
import { scale, stepScale } from './appearance';
import {
  giveKeysToMap,
  layout,
  showsInspector,
  showsPanel,
  showsSidebar,
  type Layout,
} from './layout';
import { nextStep, stepHistory } from './undoing';

function layoutCommand(value: Layout, title: string, icon: Component, key: string): Command {
  return mapCommand({
    id: `view.layout-${value}`,
    title,
    icon,
    keys: [key],
    scope: 'app',
    menu: 'View',
    group: 10,
    checked: () => layout.value === value,
    run: () => (layout.value = value),
  });
}

function toggleCommand(
  name: string,
  title: string,
  icon: Component,
  key: string,
  flag: Ref<boolean>,
): Command {
  return {
    id: `view.${name}`,
    title,
    icon,
    keys: [key],
    menu: 'View',
    group: 80,
    checked: () => flag.value,
    run: () => (flag.value = !flag.value),
  };
}

/** The layout that Q comes back to. */
let layoutBefore3d: Layout = 'split';

function toggle3d(): void {
  if (layout.value !== '3d') layoutBefore3d = layout.value;
  layout.value = layout.value === '3d' ? layoutBefore3d : '3d';
  giveKeysToMap();
}

function stepTab(by: 1 | -1): void {
  const { tabs, activeTab, activate } = useWorkspace();
  const next = activeTab && tabs.at((tabs.indexOf(activeTab) + by) % tabs.length);
  if (next) activate(next);
}

async function showPalette(): Promise<void> {
  const id = await showDialog<string>(import('../commands/CommandPalette.vue'));
  if (id) await runCommand(id);
}

const HISTORY = { menu: 'Edit', group: 10, repeats: true };
const SCALING = { menu: 'View/Interface Size', group: 90 };
const TABS = {
  menu: 'View/Tabs',
  group: 90,
  enabled: () => useWorkspace().activeTab !== undefined,
};

export const windowCommands: Command[] = [
  {
    id: 'edit.undo',
    title: 'Undo',
    titleNow: () => `Undo ${nextStep(-1)?.label ?? ''}`.trim(),
    icon: Undo2,
    keys: ['Ctrl+Z'],
    ...HISTORY,
    enabled: () => nextStep(-1) !== undefined,
    run: () => stepHistory(-1),
  },
  {
    id: 'edit.redo',
    title: 'Redo',
    titleNow: () => `Redo ${nextStep(1)?.label ?? ''}`.trim(),
    icon: Redo2,
    keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
    ...HISTORY,
    enabled: () => nextStep(1) !== undefined,
    run: () => stepHistory(1),
  },
  {
    id: 'edit.preferences',
    title: 'Preferences…',
    icon: Settings,
    keys: ['Ctrl+,'],
    menu: 'Edit',
    group: 99,
    run: () => showDialog(import('./PreferencesDialog.vue')),
  },
  layoutCommand('2d', '2D Only', MapIcon, 'Ctrl+1'),
  layoutCommand('split', '2D and 3D', Columns2, 'Ctrl+2'),
  layoutCommand('3d', '3D Only', Box, 'Ctrl+3'),
  mapCommand({
    id: 'view.toggle-3d',
    title: 'Enter or Leave 3D',
    keys: ['Q'],
    menu: 'View',
    group: 10,
    run: toggle3d,
  }),
  toggleCommand('sidebar', 'Lump Browser', PanelLeft, 'Ctrl+B', showsSidebar),
  toggleCommand('inspector', 'Inspector', PanelRight, 'Ctrl+Alt+B', showsInspector),
  toggleCommand('panel', 'Bottom Panel', PanelBottom, 'Ctrl+Shift+B', showsPanel),
  { id: 'view.larger', title: 'Larger', keys: ['Ctrl+='], ...SCALING, run: () => stepScale(1) },
  { id: 'view.smaller', title: 'Smaller', keys: ['Ctrl+-'], ...SCALING, run: () => stepScale(-1) },
  {
    id: 'view.normal-size',
    title: 'Normal Size',
    keys: ['Ctrl+0'],
    ...SCALING,
    run: () => (scale.value = 1),
  },
  { id: 'tab.next', title: 'Next Tab', keys: ['Ctrl+Tab'], ...TABS, run: () => stepTab(1) },
  {
    id: 'tab.previous',
    title: 'Previous Tab',
    keys: ['Ctrl+Shift+Tab'],
    ...TABS,
    run: () => stepTab(-1),
  },
  {
    id: 'tab.close',
    title: 'Close Tab',
    keys: ['Ctrl+W'],
    ...TABS,
    run() {
      const { activeTab, dismissTab } = useWorkspace();
      if (activeTab) dismissTab(activeTab);
    },
  },
  {
    id: 'help.palette',
    title: 'Command Palette…',
    icon: CommandIcon,
    keys: ['Ctrl+K', 'Ctrl+Shift+P'],
    menu: 'Help',
    run: showPalette,
  },
  {
    id: 'help.shortcuts',
    title: 'Keyboard Shortcuts…',
    icon: Keyboard,
    keys: ['F1'],
    menu: 'Help',
    run: () => showDialog(import('../commands/ShortcutSheet.vue')),
  },
];
