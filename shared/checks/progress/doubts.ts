/** The things outside our model that may get a player further than it does. */
import type { Archive } from '../../archive/archive';
import { shortName } from '../../archive/namespaces';
import { unlessFaulty } from '../../base/errors';
import { decodeText } from '../../base/text';
import { checkRules } from '../../games/rules/checking';
import { mayActInPorts } from '../../games/rules/progress';
import type { Explorer } from './explorer';

/** Lumps that can rewrite the rules, and what in them shows that they do. Most only change words. */
const RULE_CHANGERS: readonly (readonly [name: RegExp, sign: RegExp])[] = [
  [/^DEHACKED$/, /^\s*(Thing|Pointer)\s+\d|=\s*(A_)?(BossDeath|KeenDie|BrainDie|LineEffect)/im],
  [
    /^[UZE]?MAPINFO$/,
    /boss-?(action|specials)|specialaction|(map07|baron|cyberdemon|mastermind)special/i,
  ],
  [/^(DECORATE|ZSCRIPT|LOADACS|EDFROOT)$/, /\S/],
];

/** The names of an archive's lumps that may change how its levels are won. */
export function ruleChangersIn(archive: Archive): string[] {
  const names = archive.lumps.flatMap((lump) => {
    const name = shortName(archive, lump);
    const sign = RULE_CHANGERS.find(([pattern]) => pattern.test(name))?.[1];
    return sign?.test(unlessFaulty(() => decodeText(lump.read()).text) ?? '') ? name : [];
  });
  return [...new Set(names)];
}

/** Something that a player might do, though we would not count on it. */
interface Allowance {
  readonly title: string;
  grant(): void;
}

/** Doubts that we cannot put to the test, so that with any of them no dead end is certain. */
export function blindSpotsOf(
  { level, cast: { things } }: Explorer,
  ruleChangers: readonly string[],
): string[] {
  const { map, sectorsByTag } = level;
  const isOwn = (tag: number): boolean =>
    level.rules.bosses.some((boss) => boss.map === map.name && boss.tag === tag);
  const isMystery = (id: number): boolean => {
    const { special, id: tag = 0 } = map.need('linedef', id);
    if (!special || map.game.lineSpecials.get(special)) return false;
    return sectorsByTag.has(tag) && mayActInPorts(special);
  };
  // A map of a mod is often named by a file and given its bosses by a MAPINFO that is not at hand.
  const awaitsOtherBoss = level.rules.bosses.some(
    (boss) =>
      boss.map &&
      !isOwn(boss.tag) &&
      sectorsByTag.has(boss.tag) &&
      things.some(({ thing }) => thing.type === boss.type) &&
      !checkRules(map.game).hasVanillaRenderer,
  );
  return [
    ...ruleChangers.map((name) => `the ${name} lump`),
    ...(awaitsOtherBoss ? ["a boss's death under another map name"] : []),
    ...(map.ids('linedef').some(isMystery) ? ['line specials that this game lacks'] : []),
  ];
}

/** Each takes the explorer further once it is granted, so ask it all else first. */
export function allowancesFor(explorer: Explorer): Allowance[] {
  const { level, starts } = explorer;
  const { things } = explorer.cast;
  const { map, rules } = level;
  const carries = (id: number): boolean =>
    map.game.lineSpecials.get(map.need('linedef', id).special ?? 0)?.carries === true;
  const has = (type?: number): boolean =>
    type === undefined || things.some(({ thing }) => thing.type === type);
  return [
    { title: 'squeezing past bars or scenery', grant: () => explorer.learn({ squeezes: true }) },
    { title: 'snatching a key from afar', grant: () => explorer.learn({ snatches: true }) },
    { title: 'getting over a teleport line', grant: () => explorer.learn({ skips: true }) },
    starts.length > 1 && {
      title: 'voodoo dolls',
      grant: () => starts.forEach((doll) => explorer.exploreFrom(doll)),
    },
    map.ids('linedef').some(carries) && { title: 'conveyors', grant: () => explorer.deliverKeys() },
    things.some(({ spec }) => spec?.role === 'monster') && {
      title: 'lines that monsters trip',
      grant: () => explorer.letMonstersHelp(),
    },
    ...rules.boosts.map(
      ({ title, height, type }) =>
        has(type) && { title, grant: () => explorer.learn({ climb: height }) },
    ),
    { title: 'a blast that gets through to the boss', grant: () => explorer.killWalledIn() },
  ].filter((allowance) => allowance !== false);
}
