import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';

/** A virtual display of its own, so that windows neither share the focus nor disturb a desktop. */
export async function startDisplay(): Promise<{ env: Record<string, string>; stop(): void }> {
  if (process.platform !== 'linux') return { env: {}, stop() {} };
  const args = ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'];
  const xvfb = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const stop = () => {
    process.off('exit', stop);
    xvfb.kill();
  };
  process.on('exit', stop);
  const [number] = await once(xvfb.stdio[3] as Readable, 'data');
  const DISPLAY = `:${String(number).trim()}`;
  return { env: { DISPLAY, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' }, stop };
}
