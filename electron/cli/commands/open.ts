import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';

/** It finds or fetches Electron, which is no business of the bundle's. */
const LAUNCHER = fileURLToPath(new URL('../../build/launch.mjs', import.meta.url));

export function define(command: Command): void {
  command
    .description('start the app')
    .argument('[files...]', 'archives to open; flags go to Chromium')
    .allowUnknownOption()
    .action(openApp);
}

async function openApp(args: string[]): Promise<void> {
  const launcher = spawn(process.execPath, [LAUNCHER, ...args], { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => launcher.kill(signal));
  }
  const [code] = await once(launcher, 'exit');
  process.exitCode = code ?? 1;
}
