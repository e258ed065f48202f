import { shallowRef } from 'vue';
import { request } from '../workspace/bridge';
import { chordLabel } from './chords';
import type { Bindable, Command } from './command';

/** By command id, for the commands whose keys the user changed. */
const changed = shallowRef<Record<string, string[]>>({});

export function takeKeyBindings(bindings: Record<string, string[]>): void {
  changed.value = bindings;
}

export function keysOf(command: Pick<Command, 'id' | 'keys'>): readonly string[] {
  return changed.value[command.id] ?? command.keys ?? [];
}

/** The first of its keys, as people read it. */
export function shortcutOf(command: Pick<Command, 'id' | 'keys'>): string | undefined {
  const [first] = keysOf(command);
  return first && chordLabel(first);
}

export function isRebound(command: Bindable): boolean {
  return command.id in changed.value;
}

/** Undefined gives the command its own keys back. */
export function rebind(command: Bindable, keys: readonly string[] | undefined): Promise<void> {
  const others = Object.entries(changed.value).filter(([id]) => id !== command.id);
  changed.value = Object.fromEntries(keys ? [...others, [command.id, [...keys]]] : others);
  return request('setKeyBindings', changed.value);
}
