import { shallowReactive } from 'vue';
import { activePane, type Pane } from '../commands/command';
import { preference } from '../workspace/preferences';

export type Layout = '2d' | 'split' | '3d';

export const layout = preference<Layout>('layout', 'split', ['2d', 'split', '3d']);
/** The 2D view's share of the width. */
export const splitShare = preference<number>('splitShare', 0.5);
export const showsSidebar = preference<boolean>('showsSidebar', true);
export const sidebarWidth = preference<number>('sidebarWidth', 250);
export const showsInspector = preference<boolean>('showsInspector', true);
export const inspectorWidth = preference<number>('inspectorWidth', 300);
export const showsPanel = preference<boolean>('showsPanel', false);
export const panelHeight = preference<number>('panelHeight', 190);
export const panelId = preference<string>('panel', 'problems');

export function giveKeysToMap(): void {
  activePane.value = layout.value === '3d' ? '3d' : '2d';
}

export function showPanel(id: string): void {
  panelId.value = id;
  showsPanel.value = true;
}

/** What one key or mouse button does just now, such as `{ keys: 'Right drag', does: 'move' }`. */
export interface Hint {
  readonly keys: string;
  readonly does: string;
}

/** Each pane sets its own; the status bar shows those of the pane that has the keys. */
export const hints = shallowReactive<Partial<Record<Pane, readonly Hint[]>>>({});
