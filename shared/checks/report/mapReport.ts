/** Checking one map. Requests and reports are plain data, so that a worker can do it. */
import { readMap } from '../../formats/codec';
import type { MapDocument } from '../../map/document';
import { replayEdits, type MapEdits } from '../../map/edits';
import type { PackedMap } from '../../map/packed';
import type { AssetFacts } from '../assets';
import { findingsIn, isChosen, type CheckOptions } from '../check';
import { identityOf, type Finding } from '../finding';
import { limitsOf, type Limit } from '../headroom';
import { overflowsOf } from '../limits/heat';
import type { Overflows } from '../limits/samples';
import type { Progress } from '../progress/progress';
import { viewOverflows } from '../rules/engine/viewOverflow';
import { MapSurvey } from '../survey';
import { pictureOf } from './picture';
import { tallyOf, type Tally } from './tally';
import { verdictsOf } from './verdict';

export interface ReportOptions extends Pick<CheckOptions, 'only' | 'also'> {
  /** Findings to leave out, by their rule's id or by `identityOf`. */
  readonly ignore?: readonly string[];
  /** Also count what views need of the vanilla renderer, which takes a good part of a second. */
  readonly limits?: { readonly isInIwad: boolean };
  readonly wantsRoutes?: boolean;
  readonly wantsSheet?: boolean;
}

export interface CheckRequest extends ReportOptions {
  readonly map: PackedMap;
  /** Has the main process keep `map`, so that the next request with this key can leave out its lumps. */
  readonly originKey?: string;
  /** Made since `map` was read. With them, findings use the ids of the edited document. */
  readonly edits?: MapEdits;
  readonly stored?: PackedMap;
  readonly assets: AssetFacts;
}

/** What the HTML report shows of a map besides its findings. */
export interface Sheet {
  readonly game: string;
  /** An `<svg>` element. */
  readonly picture: string;
  readonly verdicts: readonly string[];
  readonly tally: Tally;
  readonly limits: readonly Limit[];
}

export interface MapReport {
  readonly name: string;
  /** It stands for a lump that cannot be read, and not for a map. */
  readonly isLump?: boolean;
  readonly findings: readonly Finding[];
  readonly routes?: readonly Progress[];
  readonly sheet?: Sheet;
}

/** `map` is the request's own document, for a caller that has read it already. */
export function reportOn(request: CheckRequest, map = documentOf(request)): MapReport {
  const ignored = new Set(request.ignore);
  const survey = new MapSurvey(map, request.assets, request.stored, overflowsFor(request));
  const findings = findingsIn(survey, request).filter(
    (finding) => !ignored.has(identityOf(finding)),
  );
  return {
    name: map.name,
    findings,
    routes: request.wantsRoutes ? survey.play({ wantsArea: true }) : undefined,
    sheet: request.wantsSheet ? sheetOf(survey, findings) : undefined,
  };
}

function overflowsFor(request: CheckRequest): Overflows | undefined {
  const { limits, stored, map, edits } = request;
  const isWanted = viewOverflows.some((rule) => isChosen(rule, request));
  const packed = stored ?? (edits ? undefined : map);
  return limits && isWanted && packed ? overflowsOf(packed, limits.isInIwad) : undefined;
}

function documentOf({ map, edits }: CheckRequest): MapDocument {
  const document = readMap(map);
  if (edits) replayEdits(document, edits, 'Edits');
  return document;
}

function sheetOf(survey: MapSurvey, findings: readonly Finding[]): Sheet {
  const { map } = survey;
  return {
    game: map.game.title,
    picture: pictureOf(map, findings),
    verdicts: verdictsOf(survey.progress()),
    tally: tallyOf(map),
    limits: limitsOf(survey),
  };
}
