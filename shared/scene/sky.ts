import type { Resources } from '../assets/resources';
import { unlessFaulty } from '../base/errors';
import { decodeText } from '../base/text';
import { isSkyFlat, usualSkies } from '../games/rules/look';
import type { MapDocument } from '../map/document';

const INFO_LUMPS = ['ZMAPINFO', 'UMAPINFO', 'MAPINFO', 'EMAPINFO'];
const COMMENTS = /\/\/.*|\/\*[^]*?(?:\*\/|$)|^[ \t]*[;#].*/gm;
/** The start of any block in the MAPINFO family, or of a level's header in an SRB2 SOC. */
const BLOCK_START = /^[ \t]*(?=(?:map|defaultmap|clusterdef|episode|level)\b(?![ \t]*=)|\[)/im;
const BLOCK_NAME = /^(?:(?:map|level)[ \t]+"?|\[)([^\s"{\]]+)/i;
const SKY_KEY = /\b(sky1|skytexture|skyname|skynum)[ \t]*=?[ \t]*"?([^\s",}]+)/i;

/** Hexen and SRB2 give a map by its number, which for SRB2 may be two letters. */
function namesMap(name: string | undefined, mapName: string): boolean {
  const wanted = mapName.toUpperCase();
  const given = name?.toUpperCase();
  return given !== undefined && (given === wanted || `MAP${given.padStart(2, '0')}` === wanted);
}

/** The sky that a MAPINFO of any dialect, or an SOC, gives a map. */
export function skyNamedIn(text: string, mapName: string): string | undefined {
  let fallback: string | undefined;
  for (const block of text.replace(COMMENTS, '').split(BLOCK_START)) {
    const [, key, value] = SKY_KEY.exec(block) ?? [];
    const sky = key?.toLowerCase() === 'skynum' ? `SKY${value}` : value;
    if (/^defaultmap/i.test(block)) fallback = sky;
    else if (namesMap(BLOCK_NAME.exec(block)?.[1], mapName)) return sky ?? fallback;
  }
  return undefined;
}

/** The textures that may be a map's sky, likeliest first. */
export function skyNames(map: MapDocument, resources: Resources): string[] {
  const socs = resources.archives
    .toReversed()
    .flatMap(({ lumps }) => lumps.filter(({ name }) => /^(SOC[_/]|MAINCFG$)/i.test(name)));
  const infos = INFO_LUMPS.flatMap((name) => resources.lump(name)?.lump ?? []);
  const named = [...infos, ...socs].flatMap(
    (lump) => unlessFaulty(() => skyNamedIn(decodeText(lump.read()).text, map.name)) ?? [],
  );
  const skySector = map
    .table('sector')
    .find((sector) => isSkyFlat(map.game, sector?.textureceiling));
  return [...named, ...usualSkies(map.game, map.name, skySector?.textureceiling)];
}
