import type { App } from './launch';

/** Watches WebGL itself. The result gives the number of buffer uploads since it was last asked. */
export async function countUploads(app: App) {
  await app.page.evaluate(`{
    window.uploads = 0;
    for (const name of ['bufferData', 'bufferSubData']) {
      const real = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...args) {
        window.uploads++;
        return real.apply(this, args);
      };
    }
  }`);
  return () => app.page.evaluate<number>('[window.uploads, (window.uploads = 0)][0]');
}
