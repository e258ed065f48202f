import type { GameKey } from '../games/game';
import type { PortId } from '../games/rules/ports';

export interface PortListing {
  readonly id: PortId;
  /** For show. Absent if the port was neither found nor chosen. */
  readonly path?: string;
  readonly isChosen: boolean;
}

/** The main process makes the command line from these, so the window names no program or option. */
export interface Playtest {
  readonly preferredPort?: PortId;
  readonly game: GameKey;
  readonly mapName: string;
  readonly skill: number;
  readonly hasMonsters: boolean;
  /** The archive to play, which is written to a temporary file of about this name. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** A handle, or `self` if the archive is one. */
  readonly iwad?: number | 'self';
  /** Handles, lowest first. */
  readonly resources: readonly number[];
}

export interface PlaytestOutcome {
  readonly port: PortId;
  /** How it ended, unless it ended well. */
  readonly failure?: string;
  readonly commandLine: readonly string[];
  /** The end of what it printed. */
  readonly output: string;
}
