import { shallowRef } from 'vue';
import { readInstruments, type Instruments } from '@shared/assets/sound/synthesizer';
import { locating } from '@shared/base/errors';
import type { FileRef } from '@shared/bridge/bridge';
import type { MenuItem } from '../../ui/contextMenu';
import { reportError } from '../../ui/notices';
import { request } from '../../workspace/bridge';
import { preference } from '../../workspace/preferences';
import { readBytes } from '../../workspace/reading';

const BUILT_IN = 'Built-in voice';

const prefersBuiltIn = preference<boolean>('builtInVoice', false);

/** The instruments in use, which are kept from one song to the next. */
export const bank = shallowRef<{ title: string; instruments: Instruments }>();

async function use(file: FileRef | undefined): Promise<void> {
  const data = file && (await readBytes(file.handle));
  bank.value = {
    title: file?.name ?? BUILT_IN,
    instruments: locating({ file: file?.name }, () => readInstruments(data)),
  };
}

/** The SoundFont that was last chosen, else one of the system's, else the built-in voice. */
export async function loadBank(): Promise<void> {
  if (bank.value) return;
  try {
    await use(prefersBuiltIn.value ? undefined : await request('findSoundFont', undefined));
  } catch (error) {
    reportError(error);
    await use(undefined);
  }
}

async function chooseSoundFont(): Promise<void> {
  const filters = [{ name: 'SoundFonts', extensions: ['sf2', 'dls'] }];
  const [file] = await request('chooseFiles', { title: 'Choose a SoundFont', filters });
  if (!file) return;
  await use(file);
  prefersBuiltIn.value = false;
  await request('rememberSoundFont', file.handle);
}

async function preferBuiltIn(prefers: boolean): Promise<void> {
  prefersBuiltIn.value = prefers;
  bank.value = undefined;
  await loadBank();
}

export function bankMenu(): MenuItem[] {
  return [
    { label: 'Choose a SoundFont…', run: chooseSoundFont },
    {
      label: BUILT_IN,
      checked: bank.value?.title === BUILT_IN,
      run: () => preferBuiltIn(!prefersBuiltIn.value),
    },
  ];
}
