import type { Archive } from '../../archive/archive';
import type { Resources } from '../../assets/resources';
import { counted } from '../../base/elements';
import { InputError } from '../../base/errors';
import { packEntry, readMap } from '../../formats/codec';
import type { MapEntry } from '../../formats/maps';
import type { Game, GameKey } from '../../games/game';
import type { MapDocument } from '../../map/document';
import { assetFactsOf } from '../assets';
import type { Finding } from '../finding';
import { noIwad } from '../rules/textures/noIwad';
import { UNREADABLE_MAP } from './catalogue';
import type { CheckRequest, MapReport, ReportOptions } from './mapReport';

export interface ArchiveReport {
  readonly name: string;
  readonly maps: readonly MapReport[];
}

/** An archive, and what the window or the command line knows about it. */
export interface Subject {
  readonly archive: Archive;
  readonly isIwadChosen: boolean;
  gameOf(entry: MapEntry): GameKey;
  resourcesFor(game: Game): Promise<Resources>;
}

/** Throws if the map cannot be read. */
export async function prepareCheck(
  subject: Subject,
  entry: MapEntry,
  options: ReportOptions,
): Promise<[CheckRequest, MapDocument]> {
  const stored = packEntry(entry, subject.gameOf(entry));
  const map = readMap(stored);
  const assets = assetFactsOf(map, await subject.resourcesFor(map.game), subject);
  return [{ ...options, map: stored, stored, assets }, map];
}

/** Makes a fault in the input a finding, so that the other maps are still checked. */
export function unreadable(error: unknown, mapName?: string): MapReport {
  if (!(error instanceof InputError)) throw error;
  const name = mapName ?? error.place.map ?? error.place.lump ?? error.place.file ?? '';
  const finding: Finding = {
    rule: UNREADABLE_MAP.id,
    severity: UNREADABLE_MAP.severity,
    map: name,
    message: `It cannot be read, so nothing in it was checked: ${error.message}`,
    at: null,
    elements: [],
  };
  return { name, findings: [finding] };
}

/** A missing IWAD is the same news for every map, so only the first of them tells it. */
export function archiveReportOf(name: string, maps: readonly MapReport[]): ArchiveReport {
  const notes = findingsOf({ maps }).filter(({ rule }) => rule === noIwad.id);
  if (notes.length < 2) return { name, maps };
  const others = notes.slice(1).map((note) => note.map);
  const count = mapCountOf({ maps });
  const scope = notes.length === count ? `all ${counted(count, 'map')}` : others.join(', ');
  const once = (finding: Finding): Finding | [] => {
    if (finding.rule !== noIwad.id) return finding;
    if (finding !== notes[0]) return [];
    return { ...finding, message: `${finding.message} The same goes for ${scope}.` };
  };
  return { name, maps: maps.map((map) => ({ ...map, findings: map.findings.flatMap(once) })) };
}

export function mapCountOf({ maps }: Pick<ArchiveReport, 'maps'>): number {
  return maps.filter(({ isLump }) => !isLump).length;
}

export function findingsOf({ maps }: Pick<ArchiveReport, 'maps'>): Finding[] {
  return maps.flatMap((map) => map.findings);
}
