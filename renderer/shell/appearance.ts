import { watchEffect } from 'vue';
import { chooseTheme } from '../ui/theme';
import { request } from '../workspace/bridge';
import { preference } from '../workspace/preferences';

const THEMES = ['dark', 'light', 'system'] as const;
export const SCALES = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

export const themeChoice = preference<(typeof THEMES)[number]>('theme', 'dark', THEMES);
export const scale = preference<number>('scale', 1, SCALES);

export function stepScale(by: 1 | -1): void {
  scale.value = SCALES[SCALES.indexOf(scale.value) + by] ?? scale.value;
}

export function applyAppearance(): void {
  watchEffect(() => {
    chooseTheme(themeChoice.value);
    void request('setAppearance', { theme: themeChoice.value, scale: scale.value });
  });
}
