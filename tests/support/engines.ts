/** Real engines as judges: they play a demo with no display and say what came of it. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FREEDOOM2, tool } from './outside';
import { scratchFolder } from './scratch';

export const DSDA_DOOM = tool('dsda-doom');
export const CHOCOLATE_DOOM = tool('chocolate-doom');
export const CRISPY_DOOM = tool('crispy-doom');

/** One tic of input. Strafing is positive to the right, and a turn of 64 is 90 degrees left. */
export interface Tic {
  forward?: number;
  strafe?: number;
  turn?: number;
  fire?: boolean;
  use?: boolean;
}

export const RUN: Tic = { forward: 50 };

export function tics(count: number, tic: Tic = {}) {
  return Array.from({ length: count }, () => tic);
}

const DOOM_1_9 = 109;
const ULTRA_VIOLENCE = 3;
const END_OF_DEMO = 0x80;

interface Level {
  episode?: number;
  map?: number;
}

/** A single-player demo without monsters. */
export function demoOf(input: Tic[], { episode = 1, map = 1 }: Level = {}) {
  const header = [DOOM_1_9, ULTRA_VIOLENCE, episode, map, 0, 0, 0, 1, 0, 1, 0, 0, 0];
  const body = input.flatMap(({ forward = 0, strafe = 0, turn = 0, fire, use }) => [
    forward,
    strafe,
    turn,
    (fire ? 1 : 0) | (use ? 2 : 0),
  ]);
  return Uint8Array.from([...header, ...body, END_OF_DEMO]);
}

/** Runs straight ahead, presses whatever is there, and waits for the level to end. */
export function runAndUse(runTics = 90, level?: Level) {
  return demoOf([...tics(runTics, RUN), { use: true }, ...tics(10)], level);
}

export interface Play {
  /** A PWAD, by its path or as its bytes. */
  wad?: string | Uint8Array;
  demo: Uint8Array;
  iwad?: string;
  /** Renders every frame, which is slower and finds what only the renderer trips over. */
  draws?: boolean;
  sounds?: boolean;
  /** Lines for the engine's configuration file. */
  settings?: string[];
}

function play(program: string, options: Play, flags: string[]) {
  const { wad, demo, iwad = FREEDOOM2.path, draws, sounds, settings } = options;
  const folder = scratchFolder();
  writeFileSync(join(folder, 'demo.lmp'), demo);
  if (settings) writeFileSync(join(folder, 'engine.cfg'), `${settings.join('\n')}\n`);
  if (wad instanceof Uint8Array) writeFileSync(join(folder, 'test.wad'), wad);
  const file = wad === undefined ? [] : ['-file', typeof wad === 'string' ? wad : 'test.wad'];
  const args = [
    '-iwad',
    iwad,
    ...file,
    sounds ? '-nomusic' : '-nosound',
    ...(draws ? [] : ['-nodraw']),
    ...flags,
  ];
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: folder,
    env: {
      HOME: folder,
      PATH: process.env.PATH,
      SDL_VIDEODRIVER: 'dummy',
      SDL_AUDIODRIVER: 'dummy',
    },
    encoding: 'latin1',
    timeout: 90_000,
    killSignal: 'SIGKILL',
  });
  const read = (name: string) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name)) : Buffer.alloc(0);
  return { status, log: `${stdout}${stderr}`, read };
}

const GHOST_HEADER_BYTES = 8;
const GHOST_TIC_BYTES = 36;

/** Where the player was in each tic, from the file that `-export_ghost` writes. */
export function pathOfGhost(ghost: Buffer) {
  const path = [];
  for (let at = GHOST_HEADER_BYTES; at + GHOST_TIC_BYTES <= ghost.length; at += GHOST_TIC_BYTES) {
    const [x, y, z] = [0, 4, 8].map((field) => ghost.readInt32LE(at + field) / 65536);
    path.push({ x, y, z });
  }
  return path;
}

/**
 * `finished`: the demo ran to its end. `exited`: a level was completed. `path`: the player, each
 * tic.
 */
export function playInDsda(options: Play, program = DSDA_DOOM.path) {
  const flags = ['-fastdemo', 'demo.lmp', '-no_message_box', '-config', 'engine.cfg'];
  const { status, log, read } = play(program, options, [
    ...flags,
    '-export_ghost',
    'ghost',
    '-levelstat',
  ]);
  const path = pathOfGhost(read('ghost.gst'));
  return { finished: status === 0, exited: read('levelstat.txt').length > 0, path, log };
}

export const FRAME = { width: 640, height: 480 };

/** The bare view, with the video sent to a file as raw frames instead of to an encoder. */
const FRAME_SETTINGS = [
  'screenblocks 11',
  'hud_displayed 0',
  'dsda_exhud 0',
  'dsda_hide_weapon 1',
  'show_messages 0',
  'render_wipescreen 0',
  'hudadd_demoprogressbar 0',
  'uncapped_framerate 0',
  'usegamma 0',
  'use_fullscreen 0',
  'cap_fps 35',
  'snd_samplerate 44100',
  'cap_muxcommand "true"',
  'cap_videocommand "dd of=frames.rgb status=none"',
  'cap_soundcommand "dd of=sound.pcm status=none"',
];

/**
 * `frame`: what dsda-doom's software renderer shows at a demo's end, as three bytes a pixel.
 * `sound`: with `sounds`, all that was heard, as 16-bit stereo.
 */
export function filmInDsda(options: Play) {
  const flags = [
    '-timedemo',
    'demo.lmp',
    '-viddump',
    'none.mkv',
    '-config',
    'engine.cfg',
    '-vidmode',
    'sw',
    '-no_message_box',
  ];
  const { log, read } = play(
    DSDA_DOOM.path,
    { ...options, draws: true, settings: [...FRAME_SETTINGS, ...(options.settings ?? [])] },
    flags,
  );
  const [frames, size] = [read('frames.rgb'), FRAME.width * FRAME.height * 3];
  if (frames.length === 0 || frames.length % size !== 0)
    throw new Error(`dsda-doom drew no frame: ${log}`);
  return { frame: frames.subarray(-size), sound: read('sound.pcm') };
}

export const frameInDsda = (options: Play) => filmInDsda(options).frame;

/** Both engines exit with 255 whether or not all went well, so their words decide. */
function playInChocolateFamily(program: string, options: Play) {
  const flags = [
    '-timedemo',
    'demo.lmp',
    '-nogui',
    '-config',
    'engine.cfg',
    '-statdump',
    'stats.txt',
  ];
  const { log, read } = play(program, options, flags);
  return {
    finished: /timed \d+ gametics/.test(log),
    exited: read('stats.txt').includes('Time:'),
    log,
  };
}

export function playInChocolate(options: Play) {
  return playInChocolateFamily(CHOCOLATE_DOOM.path, options);
}

export function playInCrispy(options: Play) {
  return playInChocolateFamily(CRISPY_DOOM.path, options);
}
