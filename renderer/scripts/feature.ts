import { MAX_SCRIPT_BYTES } from '@shared/base/limits';
import { shallowRef } from 'vue';
import type { FileRef } from '@shared/bridge/bridge';
import { mapCommand } from '../commands/command';
import type { Feature } from '../shell/features';
import { request } from '../workspace/bridge';
import { readFiles } from '../workspace/files';
import type { OpenMap } from '../workspace/openMap';

const FILTERS = [{ name: 'Scripts', extensions: ['mjs', 'js'] }];
const MENU = { menu: 'Tools', group: 80 };

const lastScript = shallowRef<FileRef>();

/** The file is read afresh each time, so that a script can be tried as it is being written. */
async function run(map: OpenMap, script: FileRef | undefined): Promise<void> {
  if (!script) return;
  lastScript.value = script;
  const [[file], { runScriptOn }] = await Promise.all([
    readFiles([script], MAX_SCRIPT_BYTES),
    import('./running'),
  ]);
  await runScriptOn(map, file);
}

export default {
  commands: [
    mapCommand({
      id: 'script.run',
      title: 'Run Script…',
      keys: ['F10'],
      ...MENU,
      async run(map) {
        const [script] = await request('chooseFiles', { title: 'Run Script', filters: FILTERS });
        await run(map, script);
      },
    }),
    mapCommand({
      id: 'script.run-again',
      title: 'Run Last Script Again',
      titleNow: () => `Run ${lastScript.value?.name ?? 'Last Script'} Again`,
      keys: ['Shift+F10'],
      ...MENU,
      enabled: () => lastScript.value !== undefined,
      run: (map) => run(map, lastScript.value),
    }),
  ],
} satisfies Feature;
