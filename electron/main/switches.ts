import { existsSync } from 'node:fs';
import { app } from 'electron';
import { namesIn } from '../files/read';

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
  // Most code on the way to the first frame is run too few times to earn its caches otherwise.
  commandLine.appendSwitch('js-flags', '--no-lazy-feedback-allocation');
  // The network service only ever hands us our own files, which is not worth a process.
  commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
}
