import { counted } from '@shared/base/elements';
import { fixFindings } from '@shared/checks/check';
import { identityOf, type Finding } from '@shared/checks/finding';
import { runCommand } from '../commands/command';
import { showPanel } from '../shell/layout';
import { notify } from '../ui/notices';
import type { OpenMap } from '../workspace/openMap';
import { checkerOf } from './checker';
import { PANEL_ID } from './settings';

const MENDED_BY_BUILDING = /^((missing|stale|unsupported)-nodes|bad-(blockmap|reject))$/;

export function needsBuild({ rule }: Finding): boolean {
  return MENDED_BY_BUILDING.test(rule);
}

/** Stays with the list, where the findings can be seen to go. */
export async function buildForFindings(): Promise<void> {
  const building = runCommand('build.map');
  showPanel(PANEL_ID);
  await building;
}

/** One undo step. Findings that are some edits behind are looked up again first. */
export async function fix(map: OpenMap, findings: readonly Finding[]): Promise<void> {
  const checker = checkerOf(map);
  await checker.catchUp();
  if (map.isClosed) return notify('The map was closed or read again, so nothing was changed.');
  if (map.document.isEditing) return notify('Finish or cancel the edit first.');
  const wanted = new Set(findings.map(keyOf));
  const current = checker.findings.value.heeded.filter(
    (finding) => finding.fix && wanted.has(keyOf(finding)),
  );
  const title = current.at(0)?.fix;
  if (!title) return notify('That problem has gone, or has changed.');
  const label = current.length > 1 ? `${title} (${counted(current.length, 'problem')})` : title;
  map.document.edit(label, (edit) => fixFindings(edit, current));
}

export function keyOf(finding: Finding): string {
  return `${identityOf(finding)} ${finding.message}`;
}
