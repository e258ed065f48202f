import { identityOf, type Finding } from '@shared/checks/finding';
import type { OpenArchive } from '../workspace/openArchive';

const OPTION = 'ignoredFindings';

/** They are kept with our settings for the file, so ignoring never touches the map. */
export function ignoredIn(open: OpenArchive): string[] {
  const stored = open.option(OPTION);
  return Array.isArray(stored) ? stored.filter((each) => typeof each === 'string') : [];
}

export function setIgnored(
  open: OpenArchive,
  findings: readonly Finding[],
  isIgnored: boolean,
): Promise<void> {
  const identities = new Set(ignoredIn(open));
  for (const identity of findings.map(identityOf)) {
    if (isIgnored) identities.add(identity);
    else identities.delete(identity);
  }
  return open.setOption(OPTION, [...identities]);
}
