import { join } from 'node:path';
import * as z from 'zod';
import { PREFERENCES_FILE, USUAL_WINDOW, WINDOW_FILE } from './firstLook';
import { Store } from './store';

export const JSON_VALUES = z.record(z.string(), z.json());
export const KEY_BINDINGS = z.record(z.string(), z.array(z.string()));

const PREFERENCES = z.object({ preferences: JSON_VALUES.default({}) });

/** Only the commands whose keys the user changed. */
const KEYS = z.object({ bindings: KEY_BINDINGS.default({}) });

const FILES = z.object({
  recent: z.array(z.string()).default([]),
  iwads: z.array(z.string()).default([]),
  soundFont: z.string().optional(),
  /** The programs that the user picked, by port. */
  ports: z.record(z.string(), z.string()).default({}),
  lastFolder: z.string().optional(),
  /** By the archive's path. */
  options: z
    .record(z.string(), z.object({ values: JSON_VALUES, resources: z.array(z.string()) }))
    .default({}),
});

const WINDOW = z.object({
  width: z.number().int().positive().default(USUAL_WINDOW.width),
  height: z.number().int().positive().default(USUAL_WINDOW.height),
  isMaximized: z.boolean().default(USUAL_WINDOW.isMaximized),
});

/** All that the app remembers, in separate files so that damage to one spares the others. */
export class Settings {
  readonly preferences: Store<z.infer<typeof PREFERENCES>>;
  readonly keys: Store<z.infer<typeof KEYS>>;
  readonly files: Store<z.infer<typeof FILES>>;
  readonly window: Store<z.infer<typeof WINDOW>>;

  constructor(folder: string) {
    this.preferences = new Store(join(folder, PREFERENCES_FILE), {
      version: 1,
      schema: PREFERENCES,
    });
    this.keys = new Store(join(folder, 'keys.json'), { version: 1, schema: KEYS });
    this.files = new Store(join(folder, 'files.json'), { version: 1, schema: FILES });
    this.window = new Store(join(folder, WINDOW_FILE), { version: 1, schema: WINDOW });
  }

  get notices(): string[] {
    const stores = [this.preferences, this.keys, this.files, this.window];
    return stores.flatMap((store) => store.notice ?? []);
  }
}
