import { basename, extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { protocol, type ProtocolResponse } from 'electron';
import { pathWithin } from '../files/within';

const SCHEME = 'app';
export const ORIGIN = `${SCHEME}://wadwright`;
export const PAGE = `${ORIGIN}/index.html`;

const RENDERER_FOLDER = fileURLToPath(new URL('../renderer', import.meta.url));

/** Chromium's number for it. */
const FILE_NOT_FOUND = -6;

/** Nothing inline, nothing evaluated, and nowhere to connect to. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The worker that runs a user's script may load that script's text, and nothing else at all. */
const SCRIPT_WORKER = /^scriptWorker-[\w-]+\.js$/;
const SCRIPT_WORKER_POLICY = "default-src 'none'; script-src blob:; worker-src 'none'";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Must be called before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built page and its assets, and nothing else on the disk. */
export function servePage(onServed: () => void): void {
  // `protocol.handle` would first load Node's whole fetch library, and pipe each file through it.
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    answer(responseTo(url));
    onServed();
  });
}

function responseTo(url: string): ProtocolResponse {
  try {
    if (!url.startsWith(`${ORIGIN}/`)) throw new Error('Another origin');
    const path = pathWithin(RENDERER_FOLDER, new URL(url).pathname.slice(1));
    return {
      path,
      headers: {
        'Content-Type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Security-Policy': SCRIPT_WORKER.test(basename(path))
          ? SCRIPT_WORKER_POLICY
          : CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    };
  } catch {
    return { error: FILE_NOT_FOUND };
  }
}
