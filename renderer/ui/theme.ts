import { ref } from 'vue';

const prefersDark = window.matchMedia('(prefers-color-scheme: dark)');

/** The theme in force. Watch it to repaint a canvas. */
export const theme = ref<'dark' | 'light'>('dark');

let choice: 'system' | 'dark' | 'light' = 'system';

export function chooseTheme(chosen: typeof choice): void {
  choice = chosen;
  const next = chosen === 'system' ? (prefersDark.matches ? 'dark' : 'light') : chosen;
  document.documentElement.dataset.theme = next;
  theme.value = next;
}

prefersDark.addEventListener('change', () => chooseTheme(choice));

/** The value of one of theme.css's properties, such as `token('--map-wall')`. */
export function token(name: `--${string}`): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}
