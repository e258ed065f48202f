/**
 * Real maps: our counts against the targets, and our faults against ZDBSP's by an outside judge.
 */
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { once } from '@shared/base/remembered';
import { readFloorplan } from '@shared/builders/floorplan';
import type { BuildOptions } from '@shared/builders/options';
import { readTree } from '@shared/builders/read/tree';
import { isConsole } from '@shared/builders/records';
import { verifyMap } from '@shared/builders/verify/verify';
import type { PackedMap } from '@shared/map/packed';
import { build, packedMaps, wadOf } from '../support/building';
import { CORPUS, describeWith, FREEDOOM1, FREEDOOM2, JUDGE, tool } from '../support/outside';
import { scratchFile } from '../support/scratch';
import { corpusFiles } from '../support/wads';

const ZDBSP = tool('zdbsp');
const LARGE_MAP_LINEDEFS = 5000;
/**
 * The judge needs half a minute for the corpus's large maps, so they are judged only on request.
 */
const JUDGES_LARGE_MAPS = process.env.JUDGE_LARGE_MAPS === 'true';

const isLarge = (map: PackedMap) => readFloorplan(map).lineEnds.length / 2 >= LARGE_MAP_LINEDEFS;
const sum = <T>(items: readonly T[], of: (item: T) => number) =>
  items.reduce((total, item) => total + of(item), 0);
const freedoom2 = once(() => packedMaps(FREEDOOM2.path));
const builtFreedoom2 = once(() => freedoom2().map((map) => build(map)));

function countsOf(maps: ReturnType<typeof build>[]) {
  const subsectors = sum(maps, ({ stats }) => stats.subsectors);
  return {
    segs: sum(maps, ({ stats }) => stats.segs),
    meanDepth: sum(maps, ({ stats }) => stats.meanDepth * stats.subsectors) / subsectors,
  };
}

const countsWith = (options: BuildOptions) =>
  countsOf(freedoom2().map((map) => build(map, { reject: 'zero', ...options })));

describeWith([FREEDOOM2], 'the counts on Freedoom 2', () => {
  it('at normal', () => {
    const { segs, meanDepth } = countsOf(builtFreedoom2());
    expect(segs).toBeLessThanOrEqual(126_500);
    expect(meanDepth).toBeLessThanOrEqual(12.5);
  });

  it('at best', () => {
    const { segs, meanDepth } = countsWith({ quality: 'best' });
    expect(segs).toBeLessThan(123_791);
    expect(meanDepth).toBeLessThanOrEqual(16);
  });

  it('in GL nodes', () => {
    expect(countsWith({ nodes: 'xgl3' }).segs).toBeLessThan(226_323);
  });

  it('of rejected pairs', () => {
    const pairsOf = (map: PackedMap) => readFloorplan(map).sectorCount ** 2;
    const rejected = sum(builtFreedoom2(), (map) => map.stats.rejectedShare * pairsOf(map));
    expect(rejected / sum(builtFreedoom2(), pairsOf)).toBeGreaterThanOrEqual(0.878);
  });
});

const fileOf = (map: PackedMap) => scratchFile('map.wad', wadOf({ ...map, name: 'MAP01' }));

function byZdbsp(map: PackedMap) {
  const path = fileOf(map);
  execFileSync(ZDBSP.path, ['-R', '-o', `${path}.out`, path], { stdio: 'ignore' });
  return { ...packedMaps(`${path}.out`)[0], game: map.game };
}

async function judged(map: PackedMap) {
  const { judgeWad } = await import(pathToFileURL(JUDGE.path).href);
  const { blockmap, reject, ...tree } = judgeWad(fileOf(map)).faults as Record<string, number>;
  return { tables: blockmap + reject, tree: sum(Object.values(tree), Number) };
}

/** The judge is slow, so ZDBSP's trees are judged only until they have as many faults as ours. */
async function expectNoWorseThanZdbsp(maps: PackedMap[]) {
  const verdicts = [];
  for (const map of maps) verdicts.push({ map, ...(await judged(map)) });
  expect(verdicts.filter(({ tables }) => tables > 0).map(({ map }) => map.name)).toEqual([]);
  const ours = sum(verdicts, ({ tree }) => tree);
  let theirs = 0;
  for (const { map } of verdicts.toSorted((a, b) => b.tree - a.tree)) {
    if (theirs < ours) theirs += (await judged(byZdbsp(map))).tree;
  }
  expect(ours).toBeLessThanOrEqual(theirs);
}

describeWith([FREEDOOM1, FREEDOOM2, ZDBSP, JUDGE], 'the judge, on all 68 Freedoom maps', () => {
  it('finds no BLOCKMAP or REJECT fault, and no more tree faults than in ZDBSP', async () => {
    const maps = [...builtFreedoom2(), ...packedMaps(FREEDOOM1.path).map((map) => build(map))];
    expect(maps).toHaveLength(68);
    await expectNoWorseThanZdbsp(maps);
  }, 300_000);
});

describeWith([CORPUS, ZDBSP, JUDGE], 'the corpus', () => {
  const isJudged = (map: PackedMap) =>
    !isConsole(map.game.format) && (JUDGES_LARGE_MAPS || !isLarge(map));
  const built = once(() =>
    corpusFiles()
      .flatMap(packedMaps)
      .map((map) => build(map, isJudged(map) ? {} : { reject: 'zero' })),
  );

  it('verifies', () => {
    expect(built().flatMap((map) => verifyMap(map))).toEqual([]);
  });

  it("has at most 0.95 of ZDBSP's segs in each large map", () => {
    const large = built().filter(isLarge);
    expect(large.length).toBeGreaterThan(5);
    for (const map of large) {
      expect(
        map.stats.segs / readTree(byZdbsp(map))!.segStarts.length,
        map.name,
      ).toBeLessThanOrEqual(0.95);
    }
  });

  it('has no BLOCKMAP or REJECT fault, and no more tree faults than with ZDBSP', async () => {
    await expectNoWorseThanZdbsp(built().filter(isJudged));
  }, 300_000);
});
