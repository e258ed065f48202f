import { existsSync } from 'node:fs';
import { app } from 'electron';
import { namesIn } from '../files/read';

const V8_FLAGS = [
  // Most code on the way to the first frame is run too few times to earn its caches otherwise.
  '--no-lazy-feedback-allocation',
  // Nearly all that is made on that way is kept, so a full collection there would free nothing.
  '--initial-old-space-size=128',
];

/** Only Linux tells before the app is ready. The last two are NVIDIA's driver and WSL. */
function lacksGraphicsCard(): boolean {
  if (process.platform !== 'linux') return false;
  const hasRenderNode = namesIn('/dev/dri').some((name) => name.startsWith('renderD'));
  return !hasRenderNode && !['/dev/nvidiactl', '/dev/dxg'].some((path) => existsSync(path));
}

/** Must be called before the app is ready. */
export function setChromiumSwitches(): void {
  const { commandLine } = app;
  // Users have virtual machines and blocklisted drivers, and both views need WebGL.
  commandLine.appendSwitch('ignore-gpu-blocklist');
  commandLine.appendSwitch('enable-unsafe-swiftshader');
  // Panels and text are cheap to draw without it, and its caches grow by hundreds of megabytes.
  commandLine.appendSwitch('disable-gpu-rasterization');
  // Putting the window together through software GL is slower than doing it directly.
  if (lacksGraphicsCard()) commandLine.appendSwitch('disable-gpu-compositing');
  commandLine.appendSwitch('js-flags', V8_FLAGS.join(' '));
  // The network service only ever hands us our own files, which is not worth a process.
  commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
}
