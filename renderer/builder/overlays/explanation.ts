import type { Ref } from 'vue';
import type { Token } from '../../map2d/colours';
import type { Overlay } from '../../map2d/overlay';

/** A few words on what is shown, with the colour that it has on the map. */
export interface Part {
  readonly text: string;
  readonly colour?: Token;
}

/** A button; without `run` it is greyed. */
export interface Step {
  readonly label: string;
  readonly run?: () => void;
}

/**
 * An overlay for one built lump, and what the panel says beside it. It repaints when `parts`
 * changes.
 */
export interface Explanation extends Overlay {
  readonly hint?: string;
  readonly parts: Readonly<Ref<readonly Part[]>>;
  readonly steps?: Readonly<Ref<readonly Step[]>>;
}
