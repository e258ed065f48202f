/** Which language a text lump is in. Paths are tried first, since `Lua/MAPINFO.lua` is Lua. */
const BY_PATH = [
  ['Lua', /\.lua$|^lua[/_]/i],
  ['SOC', /\.soc$|^soc[/_]|^(maincfg|objctcfg)\b/i],
  ['DEHACKED', /\.(deh|bex)$|^dehacked\b/i],
  ['ACS', /\.ac[sh]$|^script(s|\d\d)\b/i],
  ['DECORATE or ZScript', /\.(zs|zsc|zc|dec)$|^(decorate|zscript|actors)\b/i],
  ['TEXTMAP', /^textmap\b/i],
  ['MAPINFO', /^[zuer]?mapinfo\b/i],
  ['TEXTURES', /^(textures|animdefs|hirestex)\b/i],
] as const;

export type TextLanguage = (typeof BY_PATH)[number][0];

export const TEXT_LANGUAGES: readonly TextLanguage[] = BY_PATH.map(([language]) => language);

/** For a lump that another includes, which may have any name. */
const BY_CONTENTS: readonly (readonly [TextLanguage, RegExp])[] = [
  ['DECORATE or ZScript', /^(actor|class)[ \t]+\w+/im],
  ['ACS', /^(#library|#include "zcommon|script[ \t]+["\d])/im],
  ['DEHACKED', /^Patch File for DeHackEd/],
];

export function languageOf(path: string, text: string): TextLanguage | undefined {
  const start = text.slice(0, 4096);
  return (BY_PATH.find(([, pattern]) => pattern.test(path)) ??
    BY_CONTENTS.find(([, pattern]) => pattern.test(start)))?.[0];
}
