/** For tests of the lump browser in the real window. */
import type { Archive } from '@shared/archive/archive';
import { writeArchive } from '@shared/archive/container';
import { buildMap } from '@shared/builders/build';
import { packMap } from '@shared/formats/codec';
import { addMap } from '@shared/formats/maps';
import { replaceEverywhere } from '@shared/workshop/usage';
import type { App } from './launch';
import { archiveOf, lumpNamed, type LumpSpec } from './lumps';
import { blankMap, roomWithDais } from './maps';

export const row = (app: App, name: string) =>
  app.page.getByRole('treeitem', { name, exact: true });
export const button = (app: App, name: string) =>
  app.page.getByRole('button', { name, exact: true });
export const namesIn = (app: App, archive = 0) =>
  app.inWorkspace(
    (workspace, at) => workspace.archives[at].archive.lumps.map(({ name }) => name).join(' '),
    archive,
  );
export const lumpIn = (archive: Archive, name: string) => lumpNamed(archive, name).read();

export function roomWad(wall: string, specs: LumpSpec[] = [], map = blankMap()) {
  roomWithDais(map);
  map.edit('Paint', (edit) =>
    replaceEverywhere(edit, ['texture'], String(map.game.starters.sidedef.texturemiddle), wall),
  );
  return writeArchive(addMap(archiveOf(specs), 'MAP01', buildMap(packMap(map), {}).lumps));
}

export async function answer(app: App, text: string) {
  await app.page.getByRole('dialog').getByRole('textbox').fill(text);
  await app.page.keyboard.press('Enter');
}

/** Only a file that was really chosen has a path, so the dropped one is taken from an input. */
export async function dropFile(app: App, path: string, rowName: string) {
  await app.page.evaluate(
    `void document.body.append(Object.assign(document.createElement('input'), { type: 'file', id: 'file', hidden: true }))`,
  );
  await app.page.locator('#file').setInputFiles(path);
  const dataTransfer = await app.page.evaluateHandle(
    `(() => { const data = new DataTransfer(); data.items.add(file.files[0]); file.remove(); return data; })()`,
  );
  for (const type of ['dragover', 'drop'])
    await row(app, rowName).dispatchEvent(type, { dataTransfer });
}
