import type { NamedBytes } from '../base/bytes';
import type { BuiltMap } from '../builders/build';
import type { BuildOptions } from '../builders/options';
import type { CheckRequest, MapReport } from '../checks/report/mapReport';
import type { Heat, HeatRequest } from '../checks/limits/samples';
import type { Change } from '../exchange/compare/changes';
import type { Preview, PreviewRequest } from '../exchange/preview';
import type { Conversion } from '../formats/convert/convert';
import type { GameKey } from '../games/game';
import type { BuildFault } from '../builders/verify/faults';
import type { PackedMap } from '../map/packed';

/** The work that runs in the main process's workers. Inputs and outputs are plain data. */
export interface Jobs {
  build: { input: { map: PackedMap; options: BuildOptions }; output: BuiltMap };
  check: { input: CheckRequest; output: MapReport };
  previewImport: { input: PreviewRequest; output: Preview };
  /** Each side is an archive's name and bytes. */
  compare: { input: { before: NamedBytes; after: NamedBytes }; output: Change[] };
  convert: { input: { map: PackedMap; to: GameKey }; output: Conversion };
  heat: { input: { map: PackedMap; request: HeatRequest }; output: Heat };
  verify: { input: PackedMap; output: BuildFault[] };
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
