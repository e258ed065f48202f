import type { ElementRef, Point } from '../base/elements';
import { heartOf } from '../geometry/triangles';
import { centreOf } from '../map/boxes';
import type { MapDocument } from '../map/document';
import type { Edit } from '../map/edit';
import type { PackedMap } from '../map/packed';
import { NO_ASSETS, type AssetFacts } from './assets';
import { SEVERITIES, type Finding } from './finding';
import type { Overflows } from './limits/samples';
import type { Fault, Rule } from './rule';
import { RULES } from './rules/all';
import { hasUsableIwad } from './rules/textures/noIwad';
import { MapSurvey } from './survey';

export interface CheckOptions {
  readonly assets?: AssetFacts;
  /** The map's lumps, for the rules on nodes, BLOCKMAP, REJECT and spelling. */
  readonly stored?: PackedMap;
  /** From `overflowsOf`, which takes too long to run unasked. */
  readonly overflows?: Overflows;
  /** Only these rules, optional or not. */
  readonly only?: readonly string[];
  /** Optional rules to run as well. */
  readonly also?: readonly string[];
  /** Rules not to run. */
  readonly ignore?: readonly string[];
}

/** The findings of one map, the gravest first. */
export function checkMap(map: MapDocument, options: CheckOptions = {}): Finding[] {
  const { assets = NO_ASSETS, stored, overflows } = options;
  return findingsIn(new MapSurvey(map, assets, stored, overflows), options);
}

type RuleChoice = Pick<CheckOptions, 'only' | 'also' | 'ignore'>;

export function isChosen(
  { id, isOptional }: Pick<Rule, 'id' | 'isOptional'>,
  { only, also = [], ignore }: RuleChoice,
): boolean {
  return !ignore?.includes(id) && (only?.includes(id) ?? (!isOptional || also.includes(id)));
}

export function findingsIn(survey: MapSurvey, choice: RuleChoice): Finding[] {
  const { map } = survey;
  const findings = RULES.filter((rule) => isChosen(rule, choice))
    .filter((rule) => !rule.needsIwad || hasUsableIwad(survey))
    .flatMap((rule) => [...rule.check(survey)].map((fault) => findingOf(map, rule, fault)));
  return findings.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

function findingOf(map: MapDocument, rule: Rule, fault: Fault): Finding {
  const { message, elements = [], severity = rule.severity } = fault;
  const at = fault.at ?? (elements[0] && placeOf(map, elements[0]));
  return {
    rule: rule.id,
    severity,
    map: map.name,
    message,
    at: at ? { x: at.x, y: at.y } : null,
    elements,
    ...(fault.angle !== undefined && { angle: fault.angle }),
    ...(rule.fix && !fault.isUnfixable && { fix: rule.fix.title }),
  };
}

function placeOf(map: MapDocument, { kind, id }: ElementRef): Point | undefined {
  const box = map.boxOf(kind, id);
  return (kind === 'sector' ? heartOf(map, id) : undefined) ?? (box && centreOf(box));
}

/** Applies the quick fixes of these findings, which must be of the map as it is now. */
export function fixFindings(edit: Edit, findings: readonly Finding[]): void {
  for (const { rule, fix, elements } of findings) {
    if (fix) RULES.find(({ id }) => id === rule)?.fix?.apply(edit, elements);
  }
}
