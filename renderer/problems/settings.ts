import { ref } from 'vue';
import { SEVERITIES } from '@shared/checks/finding';
import { preference } from '../workspace/preferences';

export const PANEL_ID = 'problems';

/** The ids of the optional rules that are switched on. */
export const optionalRules = preference<readonly string[]>('problems.optionalRules', []);
export const shownSeverities = preference<readonly string[]>('problems.severities', SEVERITIES);
export const routeSkill = preference<number>('problems.skill', 4, [1, 2, 3, 4, 5]);
export const showsRoute = ref(false);

export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

export const marksViews = preference<boolean>('problems.marksViews', true);
