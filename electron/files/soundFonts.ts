import { homedir } from 'node:os';
import { join } from 'node:path';
import { namesIn } from './read';

/** A General MIDI bank that the system has, its default one if it names any. */
export function findSoundFont(
  env: NodeJS.ProcessEnv = process.env,
  home = homedir(),
): string | undefined {
  const folders = [
    join(env.XDG_DATA_HOME || join(home, '.local/share'), 'soundfonts'),
    join(home, 'Library/Audio/Sounds/Banks'),
    '/usr/share/sounds/sf2',
    '/usr/share/soundfonts',
    '/usr/local/share/soundfonts',
    '/System/Library/Components/CoreAudio.component/Contents/Resources',
    ...(env.SystemRoot ? [join(env.SystemRoot, 'System32/drivers')] : []),
  ];
  for (const folder of folders) {
    const banks = namesIn(folder).filter((name) => /\.(sf2|dls)$/i.test(name));
    const name = banks.find((each) => each.startsWith('default')) ?? banks.sort()[0];
    if (name) return join(folder, name);
  }
  return undefined;
}
