import { PORT_IDS, type PortId } from '@shared/games/rules/ports';
import { preference } from '../workspace/preferences';

export const SKILL_TITLES = ['Very easy', 'Easy', 'Medium', 'Hard', 'Nightmare'];

export const preferredPort = preference<PortId | 'auto'>('testPort', 'auto', ['auto', ...PORT_IDS]);
export const skill = preference<number>('testSkill', 4, [1, 2, 3, 4, 5]);
export const hasMonsters = preference<boolean>('testWithMonsters', true);
