import { counted } from '../../base/elements';
import { summaryOf, type Finding } from '../finding';
import { findingsOf, mapCountOf, type ArchiveReport } from './archiveReport';
import { byKind, nameOfPlace } from './listing';

const MOST_OF_A_KIND = 20;

/** A line for each finding, in the form that compilers use, so that logs can be searched. */
export function textOf(report: ArchiveReport): string[] {
  const lines = report.maps.flatMap((map) => [...byKind(map.findings).values()].flatMap(linesOf));
  const maps = counted(mapCountOf(report), 'map');
  const summary = `${report.name}: ${summaryOf(findingsOf(report))} in ${maps}.`;
  // A name from the file must not be able to start a line of its own.
  return [...lines, summary].map((line) => line.replaceAll('\n', '\\x0a'));
}

function linesOf(alike: readonly Finding[]): string[] {
  const shown = alike.slice(0, MOST_OF_A_KIND);
  const left = alike.length - shown.length;
  const rest = { ...alike[0], at: null, message: `And ${left} more; --json lists them all.` };
  return (left > 0 ? [...shown, rest] : shown).map(({ map, at, severity, message, rule }) => {
    const place = at ? `${map} (${nameOfPlace(at)})` : map;
    return `${place}: ${severity}: ${message} [${rule}]`;
  });
}
