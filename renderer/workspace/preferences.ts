import { computed, shallowReactive, type WritableComputedRef } from 'vue';
import type { Json } from '@shared/bridge/bridge';
import { request } from './bridge';

/** A dragged border changes its size on every frame, but is stored once. */
const STORE_AFTER_MS = 250;

const stored = shallowReactive(new Map<string, unknown>());
const waiting = new Set<string>();
let timer: number | undefined;

export function takePreferences(preferences: Record<string, Json>): void {
  for (const [name, value] of Object.entries(preferences)) stored.set(name, value);
}

/** Sends the changes that are still waiting. */
export async function storePreferences(): Promise<void> {
  const names = [...waiting];
  waiting.clear();
  await Promise.all(
    names.map((name) =>
      request('setPreference', { name, value: JSON.parse(JSON.stringify(stored.get(name))) }),
    ),
  );
}

/**
 * A setting that is remembered. Replace an object value whole to change it. A stored value of the
 * wrong type, or not among `choices`, gives the fallback.
 */
export function preference<T extends string | number | boolean | object>(
  name: string,
  fallback: T,
  choices?: readonly T[],
): WritableComputedRef<T> {
  return computed({
    get() {
      const value = stored.get(name) as T;
      const isSameType =
        value !== null &&
        typeof value === typeof fallback &&
        Array.isArray(value) === Array.isArray(fallback);
      return isSameType && (choices?.includes(value) ?? true) ? value : fallback;
    },
    set(value) {
      stored.set(name, value);
      waiting.add(name);
      clearTimeout(timer);
      timer = window.setTimeout(storePreferences, STORE_AFTER_MS);
    },
  });
}
