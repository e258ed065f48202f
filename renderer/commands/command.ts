import { computed, ref, type Component } from 'vue';
import { reportError } from '../ui/notices';
import type { OpenArchive } from '../workspace/openArchive';
import type { OpenMap } from '../workspace/openMap';
import { useWorkspace } from '../workspace/workspace';
import { runAsOneStep } from './runs';

export type Pane = '2d' | '3d' | 'lumps';
/** Where a command's keys work: anywhere, in either view of a map, or in one pane. */
export type Scope = 'app' | 'map' | Pane;

/** The pane that has the keys. Between the two views it follows the pointer. */
export const activePane = ref<Pane>('2d');

/** Declared once; the menu, the palette, the shortcut sheet and buttons all derive from it. */
export interface Command<Target = void> {
  /** Stable, since users' key bindings are stored under it. */
  readonly id: string;
  readonly title: string;
  /** For a title that says more when there is more to say, as "Undo Draw lines" does. */
  titleNow?(): string;
  readonly icon?: Component;
  /** Modifiers in the order Ctrl, Alt, Shift: `Ctrl+Shift+D`, `[`, `PageUp`, `Shift+WheelUp`. */
  readonly keys?: readonly string[];
  /** `app` unless given. */
  readonly scope?: Scope;
  /** A menu of the bar and perhaps a submenu, as in `Edit` or `Map/Sectors`. */
  readonly menu?: string;
  /** Groups are ordered by number and parted by lines. 50 unless given. */
  readonly group?: number;
  /** Its keys fire again while they are held. */
  readonly repeats?: boolean;
  /** For a `mapCommand`: its edits in quick succession, on the same elements, are one undo step. */
  readonly accumulates?: boolean;
  /** These two read reactive state, and are cheap. */
  enabled?(target: Target): boolean;
  checked?(target: Target): boolean;
  run(target: Target): unknown;
}

/** What the shortcut sheet needs of anything that has keys. */
export type Bindable = Pick<Command, 'id' | 'title' | 'keys' | 'scope' | 'menu' | 'group'>;

export function aimed<Target>(command: Command<Target>, find: () => Target | undefined): Command {
  const withTarget = <R>(use: (target: Target) => R): R | false => {
    const target = find();
    return target !== undefined && use(target);
  };
  return {
    ...command,
    enabled: () => withTarget((target) => command.enabled?.(target) ?? true),
    checked: command.checked && (() => withTarget((target) => command.checked?.(target) ?? false)),
    run: () => withTarget((target) => command.run(target)),
  };
}

export const frontMap = computed(() => useWorkspace().activeMap);

/** A command on the map in front. `enabled` follows its edits and its selection. */
export function mapCommand(command: Command<OpenMap>): Command {
  const run = command.accumulates
    ? (map: OpenMap) => runAsOneStep(map, command.id, () => command.run(map))
    : command.run;
  const enabled = (map: OpenMap): boolean => {
    if (!command.enabled) return true;
    void [map.revision.value, map.selectionRevision.value];
    return command.enabled(map);
  };
  return aimed({ scope: 'map', ...command, enabled, run }, () => frontMap.value);
}

export function archiveCommand(command: Command<OpenArchive>): Command {
  return aimed(command, () => useWorkspace().activeArchive);
}

const registered = new Map<string, Command>();

export function registerCommands(commands: readonly Command[]): void {
  for (const command of commands) {
    if (registered.has(command.id)) throw new Error(`Two commands have the id ${command.id}`);
    registered.set(command.id, command);
  }
}

export function allCommands(): Command[] {
  return [...registered.values()];
}

export function findCommand(id: string): Command | undefined {
  return registered.get(id);
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true;
}

export function titleOf(command: Command): string {
  return command.titleNow?.() ?? command.title;
}

export async function runCommand(id: string): Promise<void> {
  try {
    const command = registered.get(id);
    if (!command) throw new Error(`No command has the id ${id}`);
    if (isEnabled(command)) await command.run();
  } catch (error) {
    reportError(error);
  }
}
