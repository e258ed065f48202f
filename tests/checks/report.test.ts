import { expect, it } from 'vitest';
import { NO_ASSETS } from '@shared/checks/assets';
import { checkMap } from '@shared/checks/check';
import { identityOf } from '@shared/checks/finding';
import { archiveReportOf, findingsOf } from '@shared/checks/report/archiveReport';
import { htmlOf } from '@shared/checks/report/html';
import { reportOn } from '@shared/checks/report/mapReport';
import { stepsOf } from '@shared/checks/report/steps';
import { tallyOf } from '@shared/checks/report/tally';
import { textOf } from '@shared/checks/report/text';
import { deleteElements } from '@shared/edit/delete';
import { addThing } from '@shared/edit/things';
import { packMap, readMap } from '@shared/formats/codec';
import type { MapDocument } from '@shared/map/document';
import { editsOf } from '@shared/map/edits';
import { bareWalledLevel, soundLevel } from '../support/levels';
import { drawRoom, lineAt, rectangle } from '../support/maps';

const reportOf = (map: MapDocument, options = {}) =>
  reportOn({ map: packMap(map), assets: NO_ASSETS, wantsSheet: true, ...options });

it('finds in a twin what it finds in the edited map, under the same ids', () => {
  const packed = packMap(bareWalledLevel());
  const map = readMap(packed);
  map.edit('Edit', (edit) => {
    addThing(edit, { type: 3001, x: -500, y: 0 });
    deleteElements(edit, 'thing', [1]);
  });
  const { findings } = reportOn({ map: packed, edits: editsOf(map), assets: NO_ASSETS });
  expect(findings).toEqual(checkMap(map));
  expect(findings.find(({ rule }) => rule === 'thing-in-void')?.elements).toEqual([
    { kind: 'thing', id: 2 },
  ]);
});

it('leaves an ignored finding out of both the list and the picture', () => {
  const [first, ...rest] = reportOf(bareWalledLevel()).findings;
  const { findings, sheet } = reportOf(bareWalledLevel(), { ignore: [identityOf(first)] });
  expect(findings).toEqual(rest);
  expect(sheet?.picture.match(/class="mark error"/g)).toHaveLength(1);
});

it('counts what a single player meets on each skill', () => {
  const map = soundLevel();
  map.edit('Stock', (edit) => {
    const at = { x: 400, y: 400 };
    addThing(edit, { type: 3001, ...at });
    addThing(edit, { type: 3001, ...at, skill1: false, skill2: false });
    addThing(edit, { type: 3001, ...at, single: false });
    addThing(edit, { type: 2012, ...at, skill4: false, skill5: false });
    addThing(edit, { type: 2008, ...at });
  });
  expect(tallyOf(map).rows).toEqual([
    { what: 'Monsters', amounts: [1, 1, 2, 2, 2] },
    { what: 'Their hit points', amounts: [60, 60, 120, 120, 120] },
    { what: 'Health', amounts: [25, 25, 25, 0, 0] },
    { what: 'Ammo: shells', amounts: [4, 4, 4, 4, 4] },
  ]);
});

it('says in words whether the map can be finished', () => {
  const map = soundLevel();
  expect(reportOf(map).sheet?.verdicts).toEqual(['It can be finished.']);
  drawRoom(map, rectangle(1024, 0, 1280, 256));
  map.edit('Move the exit', (edit) => {
    edit.set('linedef', lineAt(map, 512, 256), { special: undefined });
    edit.set('linedef', lineAt(map, 1280, 128), { special: 11 });
  });
  expect(reportOf(map).sheet?.verdicts.join()).toMatch(/^It cannot be finished: .* walled off/);
});

it('makes one step of the lines round a pad, keeps switches in order and ends with the exit', () => {
  const line = (kind: 'switch' | 'exit', id: number, x: number) =>
    ({ kind, title: kind, element: { kind: 'linedef', id }, at: { x, y: 0 } }) as const;
  const switches = [0, 64, 900, 32].map((x, id) => line('switch', id, x));
  const steps = stepsOf({ milestones: [line('exit', 4, 0), ...switches, line('exit', 5, 64)] });
  expect(steps.map(({ elements }) => elements.map(({ id }) => id))).toEqual([
    [0, 1],
    [2],
    [3],
    [4, 5],
  ]);
});

it('says once that there is no IWAD', () => {
  const maps = [reportOf(soundLevel()), reportOf(soundLevel())];
  const notes = findingsOf(archiveReportOf('a.wad', maps)).filter(({ rule }) => rule === 'no-iwad');
  expect(notes).toMatchObject([{ message: expect.stringContaining('all 2 maps') }]);
});

it('keeps names from the file as text', () => {
  const name = '<img src=x>"\nMAP09: error';
  const map = reportOn({
    map: { ...packMap(bareWalledLevel()), name },
    assets: NO_ASSETS,
    wantsSheet: true,
  });
  const findings = map.findings.map((finding) => ({ ...finding, message: name }));
  const report = archiveReportOf(name, [map, { ...map, findings }]);
  expect(htmlOf(report)).toContain('&#60;img src=x&#62;&#34;');
  expect(htmlOf(report)).not.toMatch(/<img|<script|<link/);
  expect(textOf(report).join('')).not.toContain('\n');
});
