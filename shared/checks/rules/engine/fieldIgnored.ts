import { counted, KINDS, type Fields, type Kind } from '../../../base/elements';
import { remembered } from '../../../base/remembered';
import { checkRules } from '../../../games/rules/checking';
import { upgradeField } from '../../../games/srb2/upgrade';
import type { MapStore } from '../../../map/store';
import { about, fixEach, type Rule } from '../../rule';

/** What editors and mods keep for themselves, which nobody expects the engine to read. */
const PRIVATE = /^(user_|comment$)/;

export const fieldIgnored: Rule = {
  id: 'field-ignored',
  severity: 'warning',
  title: 'A field is one that the engine does not read',
  *check({ map }) {
    const { game } = map;
    if (game.format !== 'udmf') return;
    for (const kind of KINDS) {
      const users = new Map<string, number[]>();
      map.each(kind, (record, id) => {
        for (const name in record) {
          if (!game.fields[kind].has(name) && !PRIVATE.test(name))
            remembered(users, name, () => []).push(id);
        }
      });
      for (const [name, ids] of users) {
        const renamed = renameOf(map, kind, ids[0], name);
        const newNames = Object.keys(renamed ?? {}).filter((key) => key !== name);
        const advice = renamed
          ? ` It was the draft's name; the game reads ${newNames.join(', ') || 'another'}.`
          : '';
        yield {
          message: `${game.title} does not read the ${kind} field "${name}" (${counted(ids.length, kind)}), so it has no effect.${advice}`,
          elements: about(kind, ids),
          isUnfixable: !renamed,
        };
      }
    }
  },
  fix: fixEach('Rename it', (edit, id, kind) => {
    for (const name of Object.keys(edit.map.need(kind, id))) {
      const renamed = edit.map.game.fields[kind].has(name)
        ? undefined
        : renameOf(edit.map, kind, id, name);
      if (renamed) edit.set(kind, id, { [name]: undefined, ...renamed });
    }
  }),
};

function renameOf(map: MapStore, kind: Kind, id: number, name: string): Fields | undefined {
  return checkRules(map.game).hadDraft ? upgradeField(kind, map.need(kind, id), name) : undefined;
}
