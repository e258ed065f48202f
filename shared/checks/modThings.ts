import type { Archive } from '../archive/archive';
import { shortName } from '../archive/namespaces';
import { unlessFaulty } from '../base/errors';
import { remembered } from '../base/remembered';
import { decodeText } from '../base/text';

/** The thing types that a mod adds, each with its author's reason if they marked it `$Obsolete`. */
export type ModThings = Readonly<Record<number, { readonly obsolete?: string } | undefined>>;

const DEFINING_LUMP =
  /^(DECORATE|Z?MAPINFO|DEHACKED|MAINCFG|OBJCTCFG|(SOC|LUA)_.*)$|^(soc|lua|decorate|actors)\//i;
/** How DEHACKED, SOC and Lua give a thing its number. */
const NUMBERING = /\b(?:ID #|MapThingNum|doomednum)\s*=\s*(\d+)/gi;

const known = new WeakMap<Archive, ModThings>();

/** Only the numbers are read, which is enough to know that a type exists. Nothing is run. */
export function modThingsIn(archive: Archive): ModThings {
  return remembered(known, archive, () => {
    const lumps = archive.lumps.filter((lump) =>
      [lump.name, shortName(archive, lump)].some((name) => DEFINING_LUMP.test(name)),
    );
    const texts = lumps.map((lump) => unlessFaulty(() => decodeText(lump.read()).text) ?? '');
    return Object.fromEntries(texts.flatMap(thingsIn));
  });
}

function thingsIn(text: string): [string, ModThings[number]][] {
  const actors = text
    .split(/^[ \t]*actor[ \t]/im)
    .slice(1)
    .flatMap((actor): [string, ModThings[number]][] => {
      const type = /^[^{\n/]*[ \t](\d+)\b/.exec(actor)?.[1];
      const obsolete = /\$Obsolete[ \t]*"?([^"\r\n]*)/i.exec(actor)?.[1];
      return type ? [[type, { obsolete }]] : [];
    });
  const numberBlock = /DoomEdNums\s*\{([^}]*)/i.exec(text)?.[1] ?? '';
  const numbered = [...text.matchAll(NUMBERING), ...numberBlock.matchAll(/^[ \t]*(\d+)[ \t]*=/gm)];
  return [...numbered.map(([, type]): [string, ModThings[number]] => [type, {}]), ...actors];
}
