import type { Component } from 'vue';
import { registerCommands, type Command } from '../commands/command';
import type { OpenMap } from '../workspace/openMap';

/** The parts of the window that features fill, with the props that each is given. */
export type Place =
  /** None. */
  | 'sidebar'
  | 'preferences'
  /** `archive: OpenArchive` and `lumpId: number`. */
  | 'lump'
  /** `map: OpenMap`. The component stays mounted when another map comes to the front. */
  | 'map2d'
  | 'view3d'
  | 'inspector'
  | 'modes'
  | 'actions'
  | 'status';

/** A tab of the strip below the views. Its component gets `map: OpenMap`. */
export interface Panel {
  readonly id: string;
  readonly title: string;
  readonly order: number;
  readonly component: Component;
  /** A count beside the title. */
  badge?(map: OpenMap): { text: string; tone: 'error' | 'warning' | 'note' } | undefined;
  /** For a panel that is there only now and then. */
  shown?(map: OpenMap): boolean;
}

/** What a folder of renderer/ adds to the window. Its `feature.ts` exports one by default. */
export interface Feature {
  readonly commands?: readonly Command[];
  readonly places?: Partial<Record<Place, Component>>;
  readonly panels?: readonly Panel[];
  /** Runs once, before the window is first drawn. */
  start?(): void;
}

let installed: readonly Feature[] = [];

export function installFeatures(features: readonly Feature[]): void {
  installed = features;
  registerCommands(features.flatMap((feature) => feature.commands ?? []));
  for (const feature of features) feature.start?.();
}

export function componentsAt(place: Place): Component[] {
  return installed.flatMap((feature) => feature.places?.[place] ?? []);
}

export function allPanels(): Panel[] {
  return installed.flatMap((feature) => feature.panels ?? []).sort((a, b) => a.order - b.order);
}
