import { joinLastSteps } from '@shared/edit/joinSteps';
import type { MapStep } from '@shared/map/document';
import { perMap, type OpenMap } from '../workspace/openMap';

/** A longer pause than this starts a new undo step. */
const PAUSE_MS = 1500;

interface Run {
  readonly what: string;
  readonly step: MapStep | undefined;
  readonly atMs: number;
}

const latestOf = perMap((): { run?: Run } => ({}));

/** Runs a command that edits, so that a spin of the wheel or a held key is undone in one go. */
export function runAsOneStep(map: OpenMap, commandId: string, work: () => unknown): void {
  const { history } = map.document;
  const latest = latestOf(map);
  const { run } = latest;
  const aim = map.selection.isEmpty ? map.hover.value : map.selectionRevision.value;
  const what = JSON.stringify([commandId, aim]);
  const before = history.nextUndo;
  const goesOn =
    run?.what === what && run.step === before && performance.now() - run.atMs < PAUSE_MS;
  work();
  if (history.nextUndo === before) return;
  if (goesOn) joinLastSteps(map.document);
  latest.run = { what, step: history.nextUndo, atMs: performance.now() };
}
