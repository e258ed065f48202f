import { cancellation } from '@shared/base/errors';
import { encodeText } from '@shared/base/text';
import {
  archiveReportOf,
  prepareCheck,
  unreadable,
  type ArchiveReport,
  type Subject,
} from '@shared/checks/report/archiveReport';
import { htmlOf } from '@shared/checks/report/html';
import type { MapReport } from '@shared/checks/report/mapReport';
import { unreadableLumps } from '@shared/checks/report/unreadableLumps';
import { findMaps, unreadableMaps } from '@shared/formats/maps';
import { showPanel } from '../shell/layout';
import { showDialog } from '../ui/dialogs';
import { notify } from '../ui/notices';
import { withProgress, type TaskControl } from '../ui/tasks';
import { readyToPlay } from '../workspace/building';
import { exportFile } from '../workspace/files';
import { runJob } from '../workspace/jobs';
import type { OpenArchive } from '../workspace/openArchive';
import { useWorkspace } from '../workspace/workspace';
import { ignoredIn } from './ignoring';
import { inTurns, isIwadChosen } from './request';
import { optionalRules, PANEL_ID } from './settings';

/** Checks the archive as it would be saved now, and lists its maps with what is wrong in each. */
export async function checkArchive(open: OpenArchive): Promise<void> {
  if (open.maps.length + unreadableMaps(open.archive).length === 0)
    return notify(`${open.name} has no maps to check.`);
  const subject = await subjectOf(open);
  const report = await withProgress('Checking maps', (task) => reportOf(open, subject, task));
  const props = { report, onSave: () => saveReport(report) };
  const chosen = await showDialog<MapReport>(import('./ArchiveReportDialog.vue'), props);
  if (!chosen) return;
  // The report has the maps in the archive's order, and after them any that are too damaged to list.
  const entry = open.maps.at(report.maps.indexOf(chosen));
  if (!entry) return notify(chosen.findings[0].message, { tone: 'error' });
  await useWorkspace().showMap(open, entry);
  showPanel(PANEL_ID);
}

async function saveReport(report: ArchiveReport): Promise<void> {
  const name = `${report.name.replace(/\.[^.]*$/, '')}-check.html`;
  const filters = [{ name: 'Web page', extensions: ['html'] }];
  await exportFile('Save the Report', name, () => encodeText(htmlOf(report)), filters);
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
      maps.push(await runJob('check', request, { signal }));
    } catch (error) {
      maps.push(unreadable(error, entry.name));
    }
    onProgress(maps.length / entries.length);
  }
  const damaged = unreadableMaps(subject.archive).map((fault) => unreadable(fault));
  const lumps = await inTurns(unreadableLumps(subject.archive), signal);
  return archiveReportOf(open.name, [...maps, ...damaged, ...lumps.flat()]);
}
