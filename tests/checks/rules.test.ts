import { describe, expect, it } from 'vitest';
import { NO_ASSETS } from '@shared/checks/assets';
import { checkMap, fixFindings } from '@shared/checks/check';
import { identityOf } from '@shared/checks/finding';
import { RULES } from '@shared/checks/rules/all';
import { room } from '../support/maps';
import { CASES } from './cases';
import { assetsFor, findingsOf, place, setLine, setSide } from './support';

function planted(rule: string, bad: boolean) {
  const { start = room, plant, options } = CASES[rule];
  const map = start();
  plant(map, bad);
  return { map, findings: findingsOf(map, rule, options?.(map, bad)) };
}

describe.each(RULES)('$id', ({ id, fix }) => {
  it('finds its fault', () => {
    expect(planted(id, true).findings[0]).toMatchObject({
      rule: id,
      map: 'MAP01',
      message: expect.stringMatching(/\.$/),
    });
  });

  it('passes a near miss', () => {
    expect(planted(id, false).findings).toEqual([]);
  });

  if (!fix) return;

  it('is mended by its fix, which breaks nothing else', () => {
    const { map, findings } = planted(id, true);
    const errors = () =>
      checkMap(map).filter((finding) => finding.severity === 'error' && finding.rule !== id);
    const before = errors().length;
    map.edit('Fix', (edit) => fixFindings(edit, findings));
    expect(findingsOf(map, id)).toEqual([]);
    expect(errors().length).toBeLessThanOrEqual(before);
  });
});

it('finds nothing above a note in a sound map', () => {
  const map = room();
  setLine(map, [0, 256], { special: 11 });
  expect(checkMap(map, { assets: assetsFor(map) }).map(({ rule }) => rule)).toEqual(['few-starts']);
});

it('without an IWAD, says so once and calls no texture unknown', () => {
  const map = room();
  setSide(map, [0, 256], 0, { texturemiddle: 'TYPO' });
  const rules = checkMap(map, { assets: NO_ASSETS }).map(({ rule }) => rule);
  expect(rules.filter((rule) => /iwad|unknown/.test(rule))).toEqual(['no-iwad']);
});

it('knows a finding again after its element has been renumbered', () => {
  const [one, other] = [room(), room()];
  place(other, 2001, [100, 100]);
  const [first, second] = [one, other].map((map) => {
    place(map, 2001, [-50, 0]);
    return findingsOf(map, 'thing-in-void')[0];
  });
  expect([first.elements[0].id, identityOf(first)]).toEqual([
    second.elements[0].id - 1,
    identityOf(second),
  ]);
});
