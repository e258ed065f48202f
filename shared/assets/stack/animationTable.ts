import { unlessFaulty } from '../../base/errors';
import { decodeText } from '../../base/text';
import type { Game } from '../../games/game';
import { builtInAnimations, type AnimatedRange } from '../../games/rules/animations';
import { resourceRules } from '../../games/rules/resources';
import { readAnimated, readAnimdefs, type AnimatedSequence, type SurfaceKind } from '../animations';
import type { Catalog } from './catalog';
import { newest, type FileIndex } from './files';

export interface AnimationFrame {
  readonly name: string;
  /** There are 35 to a second. */
  readonly tics: number;
}

/** For each animated name, the frames of its cycle and which of them it starts on. */
export type AnimationTable = Record<
  SurfaceKind,
  Map<string, { readonly frames: readonly AnimationFrame[]; readonly start: number }>
>;

/** The newest list that holds all of `names`, among those of this kind if there is one. */
function runHolding(catalog: Catalog, kind: SurfaceKind, names: string[]): readonly string[] {
  const runs = [...catalog.runs[kind === 'flat' ? 'texture' : 'flat'], ...catalog.runs[kind]];
  return runs.findLast((run) => names.every((name) => run.includes(name))) ?? [];
}

function rangeFrames(catalog: Catalog, range: AnimatedRange): AnimationFrame[] {
  const ends = [range.first.toUpperCase(), range.last.toUpperCase()];
  const run = runHolding(catalog, range.kind, ends);
  const [from, to] = ends.map((name) => run.indexOf(name));
  const names = from <= to ? run.slice(from, to + 1) : run.slice(to, from + 1).reverse();
  return names.map((name) => ({ name, tics: Math.max(1, range.tics) }));
}

function sequenceFrames(catalog: Catalog, sequence: AnimatedSequence): AnimationFrame[] {
  const first = sequence.first.toUpperCase();
  const run = runHolding(catalog, sequence.kind, [first]);
  return sequence.frames.map(({ picture, tics }) => ({
    name:
      typeof picture === 'string'
        ? picture.toUpperCase()
        : (run[run.indexOf(first) + picture - 1] ?? first),
    tics: Math.max(1, tics),
  }));
}

function animationsIn(
  files: readonly FileIndex[],
  game?: Game,
): (AnimatedRange | AnimatedSequence)[] {
  const rules = resourceRules(game);
  const animated = rules.readsAnimated ? newest(files, 'ANIMATED') : undefined;
  const animdefs = rules.readsAnimdefs ? files.flatMap((file) => file.named('ANIMDEFS')) : [];
  return [
    ...((animated && unlessFaulty(() => readAnimated(animated.lump.read()))) ??
      builtInAnimations(game)),
    ...animdefs.flatMap(
      ({ lump }) => unlessFaulty(() => readAnimdefs(decodeText(lump.read()).text)) ?? [],
    ),
  ];
}

export function buildAnimationTable(
  files: readonly FileIndex[],
  catalog: Catalog,
  game?: Game,
): AnimationTable {
  const table: AnimationTable = { texture: new Map(), flat: new Map() };
  for (const animation of animationsIn(files, game)) {
    const isRange = 'last' in animation;
    const frames = isRange ? rangeFrames(catalog, animation) : sequenceFrames(catalog, animation);
    if (frames.length < 2) continue;
    // Every member of a range is animated, but of a sequence only the picture that heads it.
    const members = isRange ? frames.map(({ name }) => name) : [animation.first.toUpperCase()];
    members.forEach((name, start) => table[animation.kind].set(name, { frames, start }));
  }
  return table;
}
