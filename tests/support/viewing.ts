import type { App } from './launch';

/** Shows each lump of the archive in front in its viewer, and gives what the viewers object to. */
export function viewEveryLump(app: App) {
  return app.inWorkspace(async (workspace) => {
    const { document } = globalThis as unknown as {
      document: { querySelector(query: string): { textContent: string } | null };
    };
    const open = workspace.activeArchive!;
    const faults: string[] = [];
    for (const { id, name } of open.archive.lumps) {
      workspace.showLump(open, id, { preview: true });
      await null;
      let body;
      const giveUpAt = Date.now() + 30_000;
      while (
        !(body = document.querySelector('[data-lump] > header + *')) ||
        /…$/.test(body.textContent)
      ) {
        if (Date.now() > giveUpAt) return [...faults, `${name}: its viewer never came`];
        await new Promise((resolve) => setTimeout(resolve));
      }
      if (document.querySelector('[data-lump] [role=alert]'))
        faults.push(`${name}: ${body.textContent}`);
    }
    return faults;
  });
}
