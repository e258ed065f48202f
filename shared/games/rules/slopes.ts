import type { Fields } from '../../base/elements';
import type { Engine, Game } from '../game';

export type PlanePart = 'floor' | 'ceiling';
export const PLANE_PARTS: readonly PlanePart[] = ['floor', 'ceiling'];

/** The passes that an engine makes over a map after it has read the plane equations. */
export type SlopeStep =
  'slope-lines' | 'slope-things' | 'vertex-heights' | 'copy-things' | 'copy-lines' | 'anchors';

/** A number, or where a binary special finds it: the line's tag. */
type ArgTemplate = readonly (number | 'tag')[];

/**
 * What a line special does, with its arguments in UDMF's order. `args` stands in for them where
 * a binary format spends one special on each combination.
 */
export interface SlopeLine {
  readonly action: 'align' | 'three-things' | 'copy' | 'anchors';
  readonly args?: ArgTemplate;
}

export interface SlopeThing {
  readonly action: 'point-line' | 'tilt' | 'vavoom' | 'vertex' | 'copy' | 'corner' | 'anchor';
  readonly part: PlanePart;
}

export interface SlopeRules {
  /** In order. Each overwrites the ones before it, except as `copiesOnlyFill` says. */
  readonly steps: readonly SlopeStep[];
  /** GZDoom scales (a, b, c) to length 1 but leaves d alone. Absent where equations are unread. */
  readonly equations?: 'normal-scaled' | 'as-written';
  /** Vertices' `zfloor` and `zceiling` are read. */
  readonly vertexFields: boolean;
  readonly lines: Readonly<Record<number, SlopeLine | undefined>>;
  readonly things: Readonly<Record<number, SlopeThing | undefined>>;
  /** A copy takes only a slope, and only onto a plane that has none. */
  readonly copiesOnlyFill?: boolean;
  /** A line slope runs out on its sector's side of the line even if the far vertex is behind. */
  readonly alignsOnOwnSide?: boolean;
  /** Bits 2 and 3 of an aligning line's first argument can stand for its second. */
  readonly packedAlignArgs?: boolean;
  /** The bit of an aligning line's third argument that also copies the slope across the line. */
  readonly alignCopyBit?: number;
  /** Binary line flags that stand for `alignCopyBit`, and for "the offsets hold two more tags". */
  readonly binaryFlags?: { readonly alignCopy: number; readonly offsetsAreTags: number };
  /** Without an id field, these specials name their line by this argument. */
  readonly lineIdArgs?: Readonly<Record<number, number | undefined>>;
}

const align = (floor: number, ceiling: number): SlopeLine => ({
  action: 'align',
  args: [floor, ceiling],
});
const copy = (...args: ArgTemplate): SlopeLine => ({ action: 'copy', args });
const threeThings = (plane: number): SlopeLine => ({
  action: 'three-things',
  args: [plane, 'tag', 'tag', 'tag'],
});

/** GZDoom and Eternity spend eight specials in a row on the same eight combinations. */
function alignsFrom(first: number): Record<number, SlopeLine> {
  const front = [align(1, 0), align(0, 1), align(1, 1)];
  const back = [align(2, 0), align(0, 2), align(2, 2)];
  const all = [...front, ...back, align(2, 1), align(1, 2)];
  return Object.fromEntries(all.map((line, index) => [first + index, line]));
}

const NO_SLOPES: SlopeRules = { steps: [], vertexFields: false, lines: {}, things: {} };

const ZDOOM: SlopeRules = {
  steps: ['slope-lines', 'slope-things', 'vertex-heights', 'copy-things', 'copy-lines'],
  equations: 'normal-scaled',
  vertexFields: true,
  lines: { 181: { action: 'align' }, 118: { action: 'copy' } },
  things: {
    9500: { action: 'point-line', part: 'floor' },
    9501: { action: 'point-line', part: 'ceiling' },
    9502: { action: 'tilt', part: 'floor' },
    9503: { action: 'tilt', part: 'ceiling' },
    1500: { action: 'vavoom', part: 'floor' },
    1501: { action: 'vavoom', part: 'ceiling' },
    1504: { action: 'vertex', part: 'floor' },
    1505: { action: 'vertex', part: 'ceiling' },
    9510: { action: 'copy', part: 'floor' },
    9511: { action: 'copy', part: 'ceiling' },
  },
  packedAlignArgs: true,
  lineIdArgs: { 121: 0, 181: 2, 208: 0, 215: 0, 222: 0, 1: 3, 5: 4 },
};

const ETERNITY: SlopeRules = {
  ...NO_SLOPES,
  steps: ['slope-lines', 'copy-lines'],
  lines: ZDOOM.lines,
};

const SRB2: SlopeRules = {
  steps: ['vertex-heights', 'slope-lines', 'copy-lines'],
  equations: 'as-written',
  vertexFields: true,
  lines: { 700: { action: 'align' }, 704: { action: 'three-things' }, 720: { action: 'copy' } },
  things: { 750: { action: 'corner', part: 'floor' } },
  copiesOnlyFill: true,
  alignsOnOwnSide: true,
  alignCopyBit: 4,
};

const SRB2_BINARY: SlopeRules = {
  ...SRB2,
  binaryFlags: { alignCopy: 32768, offsetsAreTags: 8192 },
  lines: {
    700: align(1, 0),
    701: align(0, 1),
    702: align(1, 1),
    703: align(1, 2),
    710: align(2, 0),
    711: align(0, 2),
    712: align(2, 2),
    713: align(2, 1),
    704: threeThings(0),
    705: threeThings(1),
    714: threeThings(2),
    715: threeThings(3),
    720: copy('tag'),
    721: copy(0, 'tag'),
    722: copy('tag', 'tag'),
    723: copy(0, 0, 'tag'),
    724: copy(0, 0, 0, 'tag'),
    725: copy(0, 0, 'tag', 'tag'),
    730: copy(0, 0, 0, 0, 1),
    731: copy(0, 0, 0, 0, 4),
    732: copy(0, 0, 0, 0, 5),
    733: copy(0, 0, 0, 0, 2),
    734: copy(0, 0, 0, 0, 8),
    735: copy(0, 0, 0, 0, 10),
  },
};

const RING_RACERS: SlopeRules = {
  ...SRB2,
  steps: ['vertex-heights', 'slope-lines', 'anchors', 'copy-lines'],
  lines: { ...SRB2.lines, 777: { action: 'anchors' } },
  things: {
    ...SRB2.things,
    777: { action: 'anchor', part: 'floor' },
    778: { action: 'anchor', part: 'ceiling' },
  },
};

const ETERNITY_COPIES = { 394: copy('tag'), 395: copy(0, 'tag'), 396: copy('tag', 'tag') };

const BY_ENGINE: Partial<Record<Engine, { withArgs: SlopeRules; numbered: SlopeRules }>> = {
  zdoom: { withArgs: ZDOOM, numbered: { ...ZDOOM, lines: alignsFrom(340), lineIdArgs: {} } },
  eternity: {
    withArgs: ETERNITY,
    numbered: { ...ETERNITY, lines: { ...alignsFrom(386), ...ETERNITY_COPIES } },
  },
  srb2: { withArgs: SRB2, numbered: SRB2_BINARY },
  ringracers: { withArgs: RING_RACERS, numbered: SRB2_BINARY },
};

export function slopeRules(game: Game): SlopeRules {
  return BY_ENGINE[game.engine]?.[game.hasArguments ? 'withArgs' : 'numbered'] ?? NO_SLOPES;
}

/** For its floor and its ceiling, which side a line aligns: 1 the front, 2 the back, 0 neither. */
export function alignedSides(game: Game, line: Fields): number[] | undefined {
  const rules = slopeRules(game);
  const rule = rules.lines[Number(line.special ?? 0)];
  if (rule?.action !== 'align') return undefined;
  return sidesInArgs(rules, (rule.args ?? [line.arg0 ?? 0, line.arg1 ?? 0]).map(Number));
}

/** The same from an aligning line's arguments. */
export function sidesInArgs({ packedAlignArgs }: SlopeRules, args: readonly number[]): number[] {
  const [floor, ceiling] = args;
  return packedAlignArgs ? [floor & 3, ceiling & 3 || (floor >> 2) & 3] : [floor, ceiling];
}

/** The special and arguments that say the same, if the game has them. */
export function aligningFields(game: Game, sides: readonly number[]): Fields | undefined {
  const found = Object.entries(slopeRules(game).lines).find(
    ([, rule]) => rule?.action === 'align' && (rule.args ?? sides).join() === sides.join(),
  );
  if (!found) return undefined;
  const args = found[1]?.args ? {} : { arg0: sides[0] || undefined, arg1: sides[1] || undefined };
  return { special: Number(found[0]), ...args };
}
