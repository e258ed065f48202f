import { cancellation } from '@shared/base/errors';
import { encodeText } from '@shared/base/text';
import { summaryOf } from '@shared/checks/finding';
import {
  archiveReportOf,
  findingsOf,
  prepareCheck,
  unreadable,
  type ArchiveReport,
  type Subject,
} from '@shared/checks/report/archiveReport';
import { htmlOf } from '@shared/checks/report/html';
import type { MapReport } from '@shared/checks/report/mapReport';
import { findMaps, unreadableMaps } from '@shared/formats/maps';
import { forSending } from '@shared/map/packed';
import { notify } from '../ui/notices';
import { withProgress, type TaskControl } from '../ui/tasks';
import { readyToPlay } from '../workspace/building';
import { exportFile } from '../workspace/files';
import { runJob } from '../workspace/jobs';
import type { OpenArchive } from '../workspace/openArchive';
import { ignoredIn } from './ignoring';
import { isIwadChosen } from './request';
import { optionalRules } from './settings';

/** Writes the HTML report on the archive as it would be saved now. */
export async function checkArchive(open: OpenArchive): Promise<void> {
  const name = `${open.name.replace(/\.[^.]*$/, '')}-check.html`;
  const make = async (): Promise<Uint8Array> => {
    const subject = await subjectOf(open);
    const report = await withProgress('Checking maps', (task) => reportOf(open, subject, task));
    notify(`${open.name}: ${summaryOf(findingsOf(report))}`);
    return encodeText(htmlOf(report));
  };
  await exportFile('Check Archive', name, make, [{ name: 'Web page', extensions: ['html'] }]);
}

async function subjectOf(open: OpenArchive): Promise<Subject> {
  await open.loadResources();
  return {
    archive: await readyToPlay(open),
    isIwadChosen: isIwadChosen(open),
    gameOf: open.gameOf,
    async resourcesFor(game) {
      await open.loadResources(game);
      return open.resourcesFor(game);
    },
  };
}

/** A map at a time, which leaves the window its frames and a save its workers. */
async function reportOf(
  open: OpenArchive,
  subject: Subject,
  { signal, onProgress }: TaskControl,
): Promise<ArchiveReport> {
  const limits = { isInIwad: subject.archive.container === 'iwad' };
  const options = { also: optionalRules.value, ignore: ignoredIn(open), limits, wantsSheet: true };
  const entries = findMaps(subject.archive);
  const maps: MapReport[] = [];
  for (const entry of entries) {
    if (signal.aborted) throw cancellation();
    try {
      const [request] = await prepareCheck(subject, entry, options);
      const map = forSending(request.map);
      maps.push(await runJob('check', { ...request, map, stored: map }, { signal }));
    } catch (error) {
      maps.push(unreadable(error, entry.name));
    }
    onProgress(maps.length / entries.length);
  }
  const damaged = unreadableMaps(subject.archive).map((fault) => unreadable(fault));
  return archiveReportOf(open.name, [...maps, ...damaged]);
}
