/** What a Doom-style line does when it is set off, in a form that can be simulated. */

/** `push` works the sector behind the line, and needs no tag. */
export type Trigger = 'walk' | 'switch' | 'gun' | 'push';

export type Speed = 'slow' | 'normal' | 'fast' | 'turbo';

/** Where a floor or ceiling stops. The first six are measured among the neighbouring sectors. */
export type Target =
  | 'highest-floor'
  | 'lowest-floor'
  /** The nearest in the direction of travel. */
  | 'next-floor'
  | 'highest-ceiling'
  | 'lowest-ceiling'
  | 'next-ceiling'
  | 'own-floor'
  | 'own-ceiling'
  /** The floor in front of the line. */
  | 'line-floor'
  /** Moves by the height of the shortest lower (or, for a ceiling, upper) texture around it. */
  | 'shortest-texture'
  /** Where it stands now, so `offset` is the whole movement. */
  | 'current';

/** An open door's ceiling is 4 below its lowest neighbour's. */
export interface DoorEffect {
  readonly kind: 'door';
  readonly motion: 'open-close' | 'open' | 'close' | 'close-open';
  readonly speed: Speed;
  readonly waitSeconds?: number;
}

export interface PlaneEffect {
  readonly kind: 'floor' | 'ceiling';
  readonly direction: 'up' | 'down';
  readonly target: Target;
  /** Added to the target's height, so negative is lower. */
  readonly offset: number;
  readonly speed: Speed;
  readonly crushes?: boolean;
  /** Takes another sector's flat, and perhaps its special. */
  readonly changesFlat?: boolean;
}

/** `perpetual` runs between the lowest and highest floors; `toggle` jumps to its ceiling and back. */
export interface LiftEffect {
  readonly kind: 'lift';
  readonly motion: 'down-up' | 'perpetual' | 'toggle';
  readonly target: Target;
  readonly speed: Speed;
  readonly waitSeconds?: number;
}

export interface StairsEffect {
  readonly kind: 'stairs';
  /** Each step's height above the last, so negative builds downwards. */
  readonly step: number;
  readonly speed: Speed;
  readonly ignoresFlats?: boolean;
}

interface TeleportEffect {
  readonly kind: 'teleport';
  /** A destination thing in a tagged sector, or another line with the same tag. */
  readonly to: 'thing' | 'line';
  readonly silent?: boolean;
  readonly reversed?: boolean;
}

export type Effect =
  | DoorEffect
  | PlaneEffect
  | LiftEffect
  | StairsEffect
  | TeleportEffect
  /** Floor and ceiling move together. Without a direction it goes whichever way the target lies. */
  | { readonly kind: 'elevator'; readonly target: Target; readonly direction?: 'up' | 'down' }
  | { readonly kind: 'crusher'; readonly speed: Speed; readonly silent?: boolean }
  | { readonly kind: 'donut' }
  | { readonly kind: 'exit'; readonly secret: boolean }
  | { readonly kind: 'stop'; readonly what: 'lift' | 'crusher' }
  | { readonly kind: 'light'; readonly level: number | 'brightest' | 'dimmest' | 'blinking' }
  | { readonly kind: 'flat'; readonly from: 'line' | 'neighbour' };

export interface Lock {
  /** As in "needs the blue key". */
  readonly title: string;
  /** One key from each group is needed. The names are those of `ThingSpec.key`. */
  readonly needs: readonly (readonly string[])[];
}

export interface LineAction {
  readonly trigger: Trigger;
  readonly repeatable: boolean;
  readonly by: 'players' | 'monsters' | 'both';
  readonly lock?: Lock;
  /** Nearly always one. */
  readonly effects: readonly Effect[];
}

/** What a sector's special means for a player in it. */
export interface SectorEffect {
  readonly secret?: boolean;
  /** Standing in it ends the level. */
  readonly exits?: boolean;
  /** It is a door that moves by itself some time after the start. */
  readonly timedDoor?: 'close' | 'open-close';
}
