import { computed, effect, watch, type ComputedRef } from 'vue';
import { remembered } from '@shared/base/remembered';
import { MENU_BAR, type MenuEntry } from '@shared/bridge/menu';
import type { MenuItem } from '../ui/contextMenu';
import { onMainEvent, request } from '../workspace/bridge';
import { recentFiles } from '../workspace/environment';
import { openFiles, openingName } from '../workspace/opening';
import { keysOf, shortcutOf } from './bindings';
import { acceleratorOf } from './chords';
import { allCommands, findCommand, isEnabled, runCommand, titleOf, type Command } from './command';
import { commitTyping } from './dispatch';
import { groupOf } from './sections';
import { dialogs } from '../ui/dialogs';

const RECENT_PREFIX = 'recent:';
const REFRESH_AFTER_MS = 300;
/**
 * Each click changes what is enabled, and the system builds a menu whole. It need only be right by
 * the time that it is reached, which takes Alt or a pointer that leaves the page.
 */
const AT_WORK_REFRESH_AFTER_MS = 2000;
const LONGEST_EMPTY_MS = 1500;

/** Most edits have the menu worked out again, so what they cannot change is kept. */
const commandsByPath = new Map<string, Command[]>();
const accelerators = new Map<Command, ComputedRef<string | undefined>>();

export function startMenu(): void {
  onMainEvent('command', async (id) => {
    if (dialogs.length > 0) return;
    commitTyping();
    if (!id.startsWith(RECENT_PREFIX)) return runCommand(id);
    await openFiles(recentFiles.value.filter((file) => RECENT_PREFIX + file.handle === id));
  });
  // Nobody opens a menu before the first map is on the screen.
  const fillWhenIdle = (): number => requestIdleCallback(keepMenu, { timeout: LONGEST_EMPTY_MS });
  if (openingName.value) watch(openingName, fillWhenIdle, { once: true });
  else fillWhenIdle();
}

/** Keeps the native menu in step with the commands. */
function keepMenu(): void {
  let shown = '';
  let staleSinceMs: number | undefined;
  let timer: number | undefined;
  const refresh = effect(
    () => {
      staleSinceMs = undefined;
      const menu = JSON.stringify(menuBar());
      if (menu !== shown) void request('setMenu', menu);
      shown = menu;
    },
    {
      scheduler() {
        staleSinceMs = performance.now();
        timer ??= window.setTimeout(refreshIfDue, REFRESH_AFTER_MS);
      },
    },
  );
  function refreshIfDue(): void {
    timer = undefined;
    if (staleSinceMs === undefined) return;
    const pauseMs = page.matches(':hover') ? AT_WORK_REFRESH_AFTER_MS : REFRESH_AFTER_MS;
    const leftMs = staleSinceMs + pauseMs - performance.now();
    if (leftMs > 0) timer = window.setTimeout(refreshIfDue, leftMs);
    else refresh();
  }
  const refreshNow = (): void => {
    clearTimeout(timer);
    timer = undefined;
    if (staleSinceMs !== undefined) refresh();
  };
  const page = document.documentElement;
  page.addEventListener('pointerleave', refreshNow);
  window.addEventListener(
    'keydown',
    ({ key, ctrlKey }) => key === 'Alt' && !ctrlKey && refreshNow(),
  );
}

function menuBar(): MenuEntry[] {
  const menus = MENU_BAR.map((label) => ({ label, entries: entriesOf(label) }));
  const recent = recentFiles.value.map((file) => ({
    label: file.path,
    command: RECENT_PREFIX + file.handle,
    enabled: true,
  }));
  const [{ entries: fileMenu }] = menus;
  if (recent.length > 0) {
    fileMenu.splice(fileMenu.indexOf('separator'), 0, { label: 'Open Recent', entries: recent });
  }
  return menus.filter((menu) => menu.entries.length > 0);
}

/** A submenu stands where its first command would. */
function entriesOf(path: string): MenuEntry[] {
  const below = `${path}/`;
  const commands = remembered(commandsByPath, path, () =>
    allCommands()
      .filter(({ menu }) => menu === path || menu?.startsWith(below))
      .sort((a, b) => groupOf(a) - groupOf(b)),
  );
  const entries: MenuEntry[] = [];
  const submenus = new Set<string>();
  let group: number | undefined;
  for (const command of commands) {
    const [label] = (command.menu ?? '').slice(below.length).split('/');
    if (submenus.has(label)) continue;
    if (group !== undefined && group !== groupOf(command)) entries.push('separator');
    group = groupOf(command);
    if (label) submenus.add(label);
    entries.push(label ? { label, entries: entriesOf(below + label) } : entryFor(command));
  }
  return entries;
}

function entryFor(command: Command): MenuEntry {
  const accelerator = remembered(accelerators, command, () =>
    computed(() => keysOf(command).map(acceleratorOf).find(Boolean)),
  );
  return {
    label: titleOf(command),
    command: command.id,
    enabled: isEnabled(command),
    checked: command.checked?.(),
    accelerator: accelerator.value,
  };
}

/** Commands as the items of a context menu. `-` is a separator. */
export function menuItemsFor(ids: readonly string[]): MenuItem[] {
  return ids.flatMap((id): MenuItem[] => {
    const command = findCommand(id);
    if (!command) return id === '-' ? ['separator'] : [];
    return [
      {
        label: titleOf(command),
        icon: command.icon,
        keys: shortcutOf(command),
        disabled: !isEnabled(command),
        checked: command.checked?.(),
        run: () => runCommand(id),
      },
    ];
  });
}
