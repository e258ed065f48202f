import type { Query } from '@shared/edit/find';
import type { Game } from '@shared/games/game';
import { reactive } from 'vue';
import type { Mode } from '../workspace/openMap';

export const OTHER_FIELD = '';

/** What is typed in the Find panel. It outlives the panel, and serves every map. */
export const search = reactive({
  kind: 'linedef' as Mode,
  field: 'texture',
  otherField: '',
  value: '',
  replacement: '',
});

export function searchedQuery(): Query {
  const field = search.field === OTHER_FIELD ? search.otherField : search.field;
  return { kind: search.kind, field, value: search.value };
}

const USUAL_FIELDS: Record<Mode, Record<string, string>> = {
  linedef: { texture: 'Any texture', special: 'Special', tag: 'Tag', index: 'Index' },
  sector: { flat: 'Any flat', special: 'Special', tag: 'Tag', index: 'Index' },
  thing: { type: 'Type', tag: 'Tag', index: 'Index' },
  vertex: { index: 'Index' },
};

/** The usual ones, then all that the game has by their UDMF names, then one to type. */
export function fieldChoices(game: Game, kind: Mode): { name: string; title: string }[] {
  const usual = USUAL_FIELDS[kind];
  const names = [
    ...game.fields[kind].keys(),
    ...(kind === 'linedef' ? game.fields.sidedef.keys() : []),
  ];
  const others = [...new Set(names)].filter((name) => !(name in usual)).sort();
  return [
    ...Object.entries(usual).map(([name, title]) => ({ name, title })),
    ...others.map((name) => ({ name, title: name })),
    { name: OTHER_FIELD, title: 'Another field…' },
  ];
}
