import { describe, expect, it } from 'vitest';
import { KINDS, type Fields, type Kind } from '@shared/base/elements';
import { describeUpgrade, isDraft, upgradeDraft } from '@shared/edit/upgradeDraft';
import { gameFor } from '@shared/games/games';
import { blankMap, recordsOf, roomWithDais } from '../support/maps';

function upgraded(kind: Kind, fields: Fields, id = 'srb2-draft') {
  const map = roomWithDais(blankMap('udmf', id));
  map.edit('Plant', (edit) => edit.set(kind, 0, fields));
  const planted = map.need(kind, 0);
  const report = map.edit('Upgrade', upgradeDraft);
  const own = Object.entries(map.need(kind, 0)).filter(
    ([name]) => name in fields || !(name in planted),
  );
  return { map, report, fields: Object.fromEntries(own) };
}

describe('upgrading a draft map', () => {
  it("is offered for just as long as an element has one of a draft's names", () => {
    const map = roomWithDais(blankMap('udmf', 'srb2'));
    expect(isDraft(map)).toBe(false);
    map.edit('Plant', (edit) => edit.set('linedef', 0, { fogwall: true }));
    expect(isDraft(map)).toBe(true);
    map.edit('Upgrade', upgradeDraft);
    expect(isDraft(map)).toBe(false);
    map.undo();
    expect(isDraft(map)).toBe(true);
  });

  it.each([
    ['linedef', { transferline: true, arg0str: 'A', id: -1 }, { transfer: true, stringarg0: 'A' }],
    ['linedef', { fogwall: true }, { renderstyle: 'fog' }],
    ['thing', { param5: 7, param1str: 'B', scale: 2 }, { arg5: 7, stringarg1: 'B', mobjscale: 2 }],
    ['sector', { teambase: 2, damagetype: 'Spikes' }, { blueteambase: true, damagetype: 'Spike' }],
    [
      'sector',
      { specialeffectplanes: 1 },
      { flipspecial_nofloor: true, flipspecial_ceiling: true },
    ],
    ['sector', { id: 4, triggersector: true }, { id: 4, triggertag: 4, triggerline_plane: true }],
    [
      'sector',
      { triggerarea: 3, id: 4, triggersector: true, triggerobject: 1 },
      { id: 4, triggertag: 4, triggerer: 'AllPlayers' },
    ],
    ['sector', { desaturation: 0.4 }, { lightalpha: 10, fadealpha: 10 }],
    ['sector', { lightlevel: undefined, friction: 1, lightcolor: 0xffffff }, { lightlevel: 160 }],
  ] as [Kind, Fields, Fields][])('turns a %s with %o into %o', (kind, draft, shipped) => {
    expect(upgraded(kind, draft).fields).toEqual(shipped);
  });

  it('keeps and reports what has no counterpart, or would overwrite a shipped field', () => {
    const { fields, report } = upgraded('thing', {
      deathtrigger: 3,
      param0: 1,
      arg0: 2,
      param1: 5,
    });
    expect(fields).toEqual({ deathtrigger: 3, param0: 1, arg0: 2, arg1: 5 });
    expect(describeUpgrade(report)).toEqual(
      expect.arrayContaining([
        'param1 became arg1 (1 thing)',
        'deathtrigger has no counterpart, and SRB2 ignores it (1 thing)',
        'param0 has no counterpart, and SRB2 ignores it (1 thing)',
      ]),
    );
  });

  it('accounts for every field of the draft, and writes only fields that the game reads', () => {
    const [draft, shipped] = ['srb2-draft', 'srb2'].map(
      (id) => gameFor({ id, format: 'udmf' }).fields,
    );
    for (const kind of KINDS) {
      const gone = [...draft[kind].values()].filter(({ name }) => !shipped[kind].has(name));
      const sample = (fallback: unknown) =>
        typeof fallback === 'number' ? 2 : typeof fallback === 'string' ? 'x' : true;
      const planted = Object.fromEntries(gone.map((spec) => [spec.name, sample(spec.default)]));
      const { report } = upgraded(kind, kind === 'sector' ? { id: 1, ...planted } : planted);
      const named = [...report.upgraded, ...report.withoutCounterpart].map(({ field }) => field);
      expect(named).toEqual(expect.arrayContaining(Object.keys(planted)));
      expect(
        report.upgraded.flatMap(({ kind, to }) => to.filter((name) => !shipped[kind].has(name))),
      ).toEqual([]);
    }
  });

  it('leaves alone a map that already has the shipped names', () => {
    const { map, report } = upgraded('sector', { friction: 1, lightlevel: undefined }, 'srb2');
    expect(report).toEqual({ upgraded: [], withoutCounterpart: [] });
    expect(map.need('sector', 0).friction).toBe(1);
  });

  it('knows a draft by its names, and changes nothing the second time', () => {
    const { map, fields } = upgraded('sector', { exitsector: true, lightlevel: undefined }, 'srb2');
    expect(fields).toEqual({ exit: true, lightlevel: 160 });
    const once = recordsOf(map);
    map.edit('Again', upgradeDraft);
    expect(recordsOf(map)).toEqual(once);
  });

  it('refuses a map of another game', () => {
    expect(() => upgraded('thing', {}, 'zdoom')).toThrow(
      'only an SRB2 UDMF map can be upgraded, and this is for ZDoom',
    );
  });
});
