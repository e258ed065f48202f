import type { Effect, LineAction, PlaneEffect, Target, Trigger } from '../actions';
import type { FieldSpec, SpecialSpec } from '../game';

/** As mappers write them: the trigger, then 1 for once or R for repeatable. */
export const TRIGGER_LETTERS: Record<Trigger, string> = {
  walk: 'W',
  switch: 'S',
  gun: 'G',
  push: 'D',
};

const TARGETS: Record<Target, string> = {
  'highest-floor': 'highest floor',
  'lowest-floor': 'lowest floor',
  'next-floor': 'next floor',
  'highest-ceiling': 'highest ceiling',
  'lowest-ceiling': 'lowest ceiling',
  'next-ceiling': 'next ceiling',
  'own-floor': 'its floor',
  'own-ceiling': 'its ceiling',
  'line-floor': 'this floor',
  'shortest-texture': 'shortest texture',
  current: '',
};

const DOOR_MOTIONS = {
  'open-close': 'opens, then closes',
  open: 'opens and stays',
  close: 'closes and stays',
  'close-open': 'closes, then opens',
};

const LIGHT_LEVELS: Record<string, string> = {
  brightest: 'to brightest neighbour',
  dimmest: 'to dimmest neighbour',
  blinking: 'starts blinking',
};

const CATEGORIES: Record<Effect['kind'], string> = {
  door: 'Doors',
  floor: 'Floors',
  ceiling: 'Ceilings',
  lift: 'Lifts',
  elevator: 'Lifts',
  stairs: 'Stairs',
  crusher: 'Crushers',
  donut: 'Floors',
  teleport: 'Teleports',
  exit: 'Exits',
  stop: 'Stops',
  light: 'Lights',
  flat: 'Floors',
};

function describeMove({ kind, direction, target, offset }: PlaneEffect): string {
  const verb = `${kind === 'floor' ? 'Floor' : 'Ceiling'} ${direction === 'up' ? 'rises' : 'lowers'}`;
  if (target === 'current') return `${verb} by ${Math.abs(offset)}`;
  if (target === 'shortest-texture') return `${verb} by ${TARGETS[target]}`;
  const beyond = offset === 0 ? '' : `${Math.abs(offset)} ${offset > 0 ? 'above' : 'below'} `;
  return `${verb} to ${beyond}${TARGETS[target]}`;
}

function describeEffect(effect: Effect): string {
  switch (effect.kind) {
    case 'door':
      return `Door ${DOOR_MOTIONS[effect.motion]}`;
    case 'floor':
    case 'ceiling':
      return describeMove(effect);
    case 'lift':
      if (effect.motion === 'down-up') return `Lift to ${TARGETS[effect.target]} and back`;
      return effect.motion === 'toggle' ? 'Floor jumps to ceiling or back' : 'Lift runs for ever';
    case 'elevator':
      return ['Elevator', effect.direction, 'to', TARGETS[effect.target]].filter(Boolean).join(' ');
    case 'stairs':
      return `Stairs ${effect.step > 0 ? 'rise' : 'sink'} by ${Math.abs(effect.step)}`;
    case 'crusher':
      return 'Crusher starts';
    case 'donut':
      return 'Donut: pillar lowers, ring rises';
    case 'teleport':
      return effect.to === 'line' ? 'Teleport to line' : 'Teleport';
    case 'exit':
      return effect.secret ? 'Exit to secret level' : 'Exit';
    case 'stop':
      return effect.what === 'lift' ? 'Lift stops' : 'Crusher stops';
    case 'light':
      return `Light ${LIGHT_LEVELS[effect.level] ?? `to ${effect.level}`}`;
    case 'flat':
      return `Floor takes flat from ${effect.from === 'line' ? 'this line' : 'neighbour'}`;
  }
}

function detailsOf(effect: Effect): (string | false | undefined)[] {
  return [
    'speed' in effect && effect.speed !== 'slow' && effect.speed,
    'waitSeconds' in effect && effect.waitSeconds !== undefined && `${effect.waitSeconds} s`,
    'crushes' in effect && effect.crushes && 'crushes',
    'changesFlat' in effect && effect.changesFlat && 'changes flat',
    'ignoresFlats' in effect && effect.ignoresFlats && 'any flat',
    'silent' in effect && effect.silent && 'silent',
    'reversed' in effect && effect.reversed && 'reversed',
  ];
}

/** What happens, with its details and any `conditions` in brackets. */
export function describeEffects(
  effects: readonly Effect[],
  conditions: readonly (string | undefined)[] = [],
): string {
  const details = [...conditions, ...effects.flatMap(detailsOf)].filter(Boolean);
  const what = effects.map(describeEffect).join('; ');
  return details.length > 0 ? `${what} (${details.join(', ')})` : what;
}

function describeAction({ trigger, repeatable, by, lock, effects }: LineAction): string {
  const activators = { players: undefined, both: 'monsters too', monsters: 'monsters only' }[by];
  const code = TRIGGER_LETTERS[trigger] + (repeatable ? 'R' : '1');
  return `${code} ${describeEffects(effects, [lock?.title, activators])}`;
}

/** The one argument of a Doom-style special, in the field that this format keeps it in. */
function tagArgument(field: string, of: 'sector' | 'line'): FieldSpec {
  const title = of === 'line' ? 'Line tag' : 'Sector tag';
  return { name: field, title, type: `${of}-tag`, default: 0, required: true };
}

/** A special whose title, category and tag all follow from what it does. */
export function specialOf(special: number, action: LineAction, tagField: string): SpecialSpec {
  const [effect] = action.effects;
  const exits = effect?.kind === 'exit';
  const toLine = effect?.kind === 'teleport' && effect.to === 'line';
  const isTagged = !exits && action.trigger !== 'push';
  return {
    special,
    title: describeAction(action),
    category: action.lock ? 'Locked doors' : CATEGORIES[effect?.kind ?? 'floor'],
    args: isTagged ? [tagArgument(tagField, toLine ? 'line' : 'sector')] : [],
    action,
    ...(exits && { exits }),
  };
}
