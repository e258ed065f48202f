import { app, session } from 'electron';
import { ORIGIN } from './protocol';

/** Mouse look in 3D, and copy and paste. */
const ALLOWED_PERMISSIONS = ['pointerLock', 'clipboard-read', 'clipboard-sanitized-write'];

/** No page may go anywhere, open anything or reach the network. Call it once the app is ready. */
export function lockDown(): void {
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
  const pages = session.defaultSession;
  pages.setPermissionRequestHandler((_, permission, answer) =>
    answer(ALLOWED_PERMISSIONS.includes(permission)),
  );
  pages.setPermissionCheckHandler((_, permission) => ALLOWED_PERMISSIONS.includes(permission));
  pages.on('will-download', (event) => event.preventDefault());
  // The spell checker would download dictionaries.
  pages.setSpellCheckerEnabled(false);
  pages.setSpellCheckerLanguages([]);
  pages.webRequest.onBeforeRequest(({ url }, answer) => {
    const isOurs = [`${ORIGIN}/`, `blob:${ORIGIN}/`, 'data:', 'devtools:'].some((start) =>
      url.startsWith(start),
    );
    answer({ cancel: !isOurs });
  });
}
