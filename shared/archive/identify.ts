import { hasSignature } from '../base/bytes';
import { unlessFaulty } from '../base/errors';
import type { Archive, Lump } from './archive';
import type { LumpType } from './lumpTypes';
import { isFolderEntry, isMarkerName, layoutOf, shortName, type Namespace } from './namespaces';
import {
  looksLikeDmxSound,
  looksLikeDoom64Screen,
  looksLikeDoom64Sprite,
  looksLikeDoom64Texture,
  looksLikePatch,
  looksLikeProse,
  looksLikePsxPicture,
  looksLikeSpeakerSound,
  looksLikeText,
} from './sniff';

const SCREEN_BYTES = 320 * 200;

const SIGNATURES: readonly (readonly [LumpType, string, number?])[] = [
  ['png', '\x89PNG\r\n\x1a\n'],
  ['jpeg', '\xff\xd8\xff\xe0'],
  ['jpeg', '\xff\xd8\xff\xe1'],
  ['jpeg', '\xff\xd8\xff\xdb'],
  ['wav', 'WAVEfmt ', 8],
  ['ogg', 'OggS\0'],
  ['flac', 'fLaC'],
  ['mp3', 'ID3\x02'],
  ['mp3', 'ID3\x03'],
  ['mp3', 'ID3\x04'],
  ['mus', 'MUS\x1a'],
  ['midi', 'MThd\0'],
  ['module', 'IMPM'],
  ['module', 'Extended Module:'],
  ['module', 'SCRM', 44],
  ['module', 'M.K.', 1080],
  ['acs', 'ACS\0'],
  ['acs', 'ACSE'],
  ['acs', 'ACSe'],
  ['genmidi', '#OPL_II#'],
  ['zip', 'PK\x03\x04'],
];

/** For each value of a first byte, the signatures that may fit: most lumps then try only three. */
const signaturesByStart: (typeof SIGNATURES)[] = [];

function bySignature(data: Uint8Array): LumpType | undefined {
  const possible = (signaturesByStart[data[0]] ??= SIGNATURES.filter(
    ([, signature, at]) => at !== undefined || signature.charCodeAt(0) === data[0],
  ));
  return possible.find((each) => hasSignature(data, each[1], each[2]))?.[0];
}

/** Signatures that a text could just as well begin with. */
const WORDY_SIGNATURES: readonly (readonly [LumpType, RegExp])[] = [
  ['wad', /^[IP]WAD/],
  ['wav', /^RIFF.{4}WAVE/s],
  ['font', /^FON[12]/],
  ['mp3', /^\xff[\xfa\xfb\xf2\xf3]/],
];

/** Lumps that an engine asks for by name, and reads without looking at what they hold. */
const BY_NAME: readonly (readonly [LumpType, RegExp])[] = [
  ['palette', /^(PLAYPAL|E2PAL|PAL[A-Z]{4}\d|PAL\d{4})$/],
  ['colormap', /^(COLORMAP|FOGMAP|TINTTAB|TRANMAP|XLATAB|TRANTBL.|TRANS\d0|CLM\d{4})$/],
  ['endoom', /^(ENDOOM|ENDTEXT|ENDSTRF|ENDBOOM|LOADING)$/],
  ['texture-list', /^TEXTURE[12]$/],
  ['patch-names', /^PNAMES$/],
  ['animated', /^ANIMATED$/],
  ['switches', /^SWITCHES$/],
  ['lights', /^LIGHTS$/],
  ['screen', /^AUTOPAGE$/],
  ['demo', /^DEMO\d+$/],
];

const ANY_NAMED = new RegExp(BY_NAME.map(([, pattern]) => pattern.source).join('|'));

function isSquare(data: Uint8Array): boolean {
  return Number.isInteger(Math.log2(data.length) / 2);
}

function byNamespace(data: Uint8Array, namespace: Namespace): LumpType | undefined {
  if (namespace !== 'flats' && namespace !== 'colormaps') return undefined;
  if (namespace === 'flats' && isSquare(data)) return 'flat';
  if (looksLikeProse(data)) return 'text';
  if (namespace === 'colormaps') return 'colormap';
  if (looksLikePatch(data)) return 'patch';
  return looksLikePsxPicture(data) ? 'psx-picture' : 'flat';
}

function byShape(data: Uint8Array, namespace: Namespace): LumpType {
  if (looksLikePatch(data)) return 'patch';
  if (looksLikeDmxSound(data)) return 'dmx';
  if (looksLikePsxPicture(data)) return 'psx-picture';
  if (looksLikeDoom64Sprite(data)) return 'doom64-sprite';
  if (looksLikeDoom64Screen(data)) return 'doom64-screen';
  if (namespace === 'textures' && looksLikeDoom64Texture(data)) return 'doom64-texture';
  if (looksLikeSpeakerSound(data)) return 'speaker';
  if (data.length === SCREEN_BYTES && !looksLikeProse(data)) return 'screen';
  if (namespace === 'textures' && isSquare(data) && !looksLikeProse(data)) return 'flat';
  if (looksLikeText(data)) return 'text';
  const start = String.fromCharCode(...data.subarray(0, 12));
  const wordy = WORDY_SIGNATURES.find(([, pattern]) => pattern.test(start));
  if (wordy) return wordy[0];

  // What stands among pictures is meant as one, and its viewer can say what is wrong with it.
  return ['sprites', 'patches', 'textures'].includes(namespace) ? 'patch' : 'unknown';
}

/** The type of some bytes, were they a lump of this short name in this namespace. */
export function identifyData(
  data: Uint8Array,
  name = '',
  namespace: Namespace = 'global',
): LumpType {
  if (data.length === 0) return isMarkerName(name) ? 'marker' : 'empty';
  const signed = bySignature(data);
  if (signed) return signed;
  const isNamed = namespace === 'global' && ANY_NAMED.test(name) && !looksLikePatch(data);
  const named = isNamed && BY_NAME.find(([, pattern]) => pattern.test(name));
  if (named) return named[0];
  if (namespace === 'sprites' && data.length === 520 && /^PAL.{4}\d$/.test(name)) return 'palette';
  return byNamespace(data, namespace) ?? byShape(data, namespace);
}

function identifyMapLump(lump: Lump): LumpType {
  const name = lump.name.toUpperCase();
  if (name === 'TEXTMAP') return 'textmap';
  if (name === 'BEHAVIOR') return 'acs';
  if (name === 'LIGHTS') return 'lights';
  if (name === 'SCRIPTS') return 'text';
  if (name === 'ENDMAP') return 'marker';
  const isBinary =
    /^(THINGS|LINEDEFS|SIDEDEFS|VERTEXES|SEGS|S?SECTORS|Z?NODES|REJECT|BLOCKMAP|LEAFS|MACROS|GL_(VERT|SEGS|SSECT|NODES|PVS))$/;
  return isBinary.test(name) ? 'map-data' : identifyStored(lump, name, 'maps');
}

/** Lumps are values, so what was learnt of one holds in every later version of its archive. */
const known = new WeakMap<Lump, { namespace: Namespace; type: LumpType }>();

/** The type of a lump that is no part of a map. Reads it the first time. */
export function identifyStored(lump: Lump, name: string, namespace: Namespace): LumpType {
  const remembered = known.get(lump);
  if (remembered?.namespace === namespace) return remembered.type;
  const type = unlessFaulty(() => identifyData(lump.read(), name, namespace)) ?? 'damaged';
  known.set(lump, { namespace, type });
  return type;
}

/** Gives each lump's type by its index. No lump is read until it is asked about. */
export function identifyLumps(archive: Archive): (index: number) => LumpType {
  return (index) => {
    const { namespaces, mapMarkers } = layoutOf(archive);
    const lump = archive.lumps[index];
    if (mapMarkers[index] === index) return 'map';
    if (mapMarkers[index] >= 0) return identifyMapLump(lump);
    if (isFolderEntry(archive, lump)) return 'folder';
    return identifyStored(lump, shortName(archive, lump), namespaces[index]);
  };
}
