import type { BuiltMap } from '../builders/build';
import type { BuildOptions } from '../builders/options';
import type { PackedMap } from '../map/packed';

/** The work that runs in the main process's workers. Inputs and outputs are plain data. */
export interface Jobs {
  build: { input: { map: PackedMap; options: BuildOptions }; output: BuiltMap };
}

export type JobName = keyof Jobs;
export type JobInput<N extends JobName> = Jobs[N]['input'];
export type JobOutput<N extends JobName> = Jobs[N]['output'];

export interface JobControl {
  readonly onProgress?: (fraction: number) => void;
  /** The part of an AbortSignal that a job needs. */
  readonly signal?: {
    readonly aborted: boolean;
    addEventListener(type: 'abort', listener: () => void): void;
  };
}
