/** What sets a line off, between Doom's numbers and the flags of Hexen, UDMF and Doom 64. */
import type { Fields } from '../../base/elements';
import type { LineAction } from '../../games/actions';
import type { Draft } from '../binary/columns';

/** What players do to a line, each with what monsters do. */
const PAIRS = [
  ['playercross', 'monstercross'],
  ['playeruse', 'monsteruse'],
  ['playerpush', 'monsterpush'],
] as const;

export const TRIGGER_FIELDS: readonly string[] = [
  ...PAIRS.flat(),
  'impact',
  'missilecross',
  'monsteractivate',
  'repeatspecial',
];

/** As UDMF spells it. */
export function triggerFields({ trigger, repeatable, by }: LineAction): Draft {
  const [player, monster] =
    trigger === 'gun' ? ['impact', 'monsteractivate'] : PAIRS[trigger === 'walk' ? 0 : 1];
  return {
    ...(by !== 'monsters' && { [player]: true }),
    ...(by !== 'players' && { [monster]: true }),
    ...(repeatable && { repeatspecial: true }),
  };
}

/** The Hexen format has room for one kind of activation, and a flag that lets monsters share it. */
export function withOneActivation(line: Fields): Fields {
  const pair = PAIRS.find((fields) => fields.every((field) => line[field]));
  return pair ? { ...line, [pair[1]]: undefined, monsteractivate: true } : line;
}

/** Equal for lines that are set off alike, however they spell it. */
export function triggerKey(line: Fields): string {
  const plain = withOneActivation(line);
  return TRIGGER_FIELDS.filter((field) => plain[field]).join();
}
